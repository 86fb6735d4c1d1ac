//! Wording: what goes wrong in a script outside WebGL.

crate::diagnostic::kinds! {
    NEEDS_PAGE: Error "needs-a-page" {
        en: "`{what}` needs a real page, and a script here has only one canvas"
            => "load the script from an HTML file, and use `glessons run page.html`",
        zh: "`{what}` 需要真正的网页，而这里的脚本只有一块画布" => "请在 HTML 文件里加载这个脚本，然后用 `glessons run page.html` 运行",
    }
    SYNTAX: Error "uncaught-exception" {
        en: "this cannot be read as JavaScript: {message}" => "look at or just before this place for a missing bracket, quote or comma",
        zh: "这里无法按 JavaScript 解析：{message}" => "请检查此处或稍前的位置是否少了括号、引号或逗号",
    }
    NO_SUCH_METHOD: Error "uncaught-exception" {
        en: "the context has no method `{name}`" => "check its spelling against WebGL's",
        zh: "上下文没有 `{name}` 这个方法" => "请对照 WebGL 的写法检查拼写",
    }
    METHOD_MISSPELT: Error "uncaught-exception" {
        en: "the context has no method `{name}`" => "did you mean `{near}`?",
        zh: "上下文没有 `{name}` 这个方法" => "你是想写 `{near}` 吗？",
    }
    NOT_IN_THIS_VERSION: Error "uncaught-exception" lesson 18 {
        en: "this context has no method `{name}`: it belongs to WebGL2 or to an extension"
            => "ask for `getContext(\"webgl2\")`, or call the extension's method on what `getExtension` gives",
        zh: "这个上下文没有 `{name}` 方法：它属于 WebGL2 或某个扩展" => "请改用 `getContext(\"webgl2\")`，或者在 `getExtension` 返回的对象上调用扩展的方法",
    }

    NO_CONTEXT: Error "no-context" lesson 1 {
        en: "the script never asked for a WebGL context"
            => "start with `const gl = document.querySelector(\"canvas\").getContext(\"webgl\")`; if that is inside a function, check that something calls the function",
        zh: "脚本从未请求 WebGL 上下文"
            => "请以 `const gl = document.querySelector(\"canvas\").getContext(\"webgl\")` 开头；如果它写在函数里，请确认这个函数确实被调用了",
    }
    NO_WEBGL2: Error "no-context" {
        en: "`getContext(\"webgl2\")` gave null, since only WebGL1 is on offer here" => "ask for `\"webgl\"`, or run it with `--api gles3`",
        zh: "`getContext(\"webgl2\")` 返回了 null，因为这里只提供 WebGL1" => "请改为请求 `\"webgl\"`，或者用 `--api gles3` 运行",
    }

    FILE_MISSING: Error "load-failed" {
        en: "`{name}` did not load: there is no such file" => "a name is counted from the script's folder; check its spelling and letter case",
        zh: "`{name}` 没有加载成功：这个文件不存在" => "文件名是相对于脚本所在文件夹的；请检查拼写和大小写",
    }
    FILE_OUTSIDE: Error "load-failed" {
        en: "`{name}` did not load: a script reads only its own folder, and no name there that starts with a dot"
            => "copy the file beside the script, or name a folder that holds both with `--root`",
        zh: "`{name}` 没有加载成功：脚本只能读取自己所在的文件夹，且不能读取名字以点开头的文件"
            => "请把文件复制到脚本旁边，或者用 `--root` 指定一个同时包含两者的文件夹",
    }
    FILE_REMOTE: Error "load-failed" {
        en: "`{name}` did not load: a script has no network" => "keep a copy beside the script, or use `glessons run page.html`",
        zh: "`{name}` 没有加载成功：脚本不能访问网络" => "请在脚本旁边放一份副本，或者改用 `glessons run page.html`",
    }
    FILE_UNUSABLE: Error "load-failed" {
        en: "`{name}` did not load: {cause}" => "check that it holds what its name says",
        zh: "`{name}` 没有加载成功：{cause}" => "请检查文件内容是否与扩展名相符",
    }

    TOO_SLOW: Error "timeout" {
        en: "the script was stopped after {seconds} seconds in one frame"
            => "look for a loop that never ends, and animate with `requestAnimationFrame`; if it is only slow, raise `--timeout`",
        zh: "脚本在一帧里运行了 {seconds} 秒，已被终止" => "请查找不会结束的循环，动画要用 `requestAnimationFrame`；如果只是比较慢，请调大 `--timeout`",
    }
    TOO_DEEP: Error "script-too-deep" {
        en: "the script's calls are nested too deeply"
            => "look for a function that calls itself without end; write `requestAnimationFrame(draw)`, not `requestAnimationFrame(draw())`",
        zh: "脚本的函数调用嵌套得太深" => "请查找无休止地调用自身的函数；应写 `requestAnimationFrame(draw)`，而不是 `requestAnimationFrame(draw())`",
    }
    OUT_OF_MEMORY: Error "script-too-large" {
        en: "the script was stopped at its limit of {limit} MiB of memory" => "look for an array or a string that grows without end",
        zh: "脚本占用的内存达到 {limit} MiB 的上限，已被终止" => "请查找不断变大的数组或字符串",
    }
    HOLDS_TOO_MUCH: Error "script-too-large" {
        en: "the script was stopped at its limit of {limit} MiB in buffers, textures and other objects"
            => "make each object once, outside any loop, or delete it when you have done with it",
        zh: "脚本的缓冲区、纹理等对象达到 {limit} MiB 的上限，已被终止" => "每个对象只需在循环之外创建一次，或者用完后把它删除",
    }
}
