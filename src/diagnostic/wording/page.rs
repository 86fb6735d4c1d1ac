//! Wording: what goes wrong in a page outside WebGL.

crate::diagnostic::kinds! {
    EXCEPTION: Error "uncaught-exception" {
        en: "nothing caught this: {message}" => "mend this first: the code after it did not run",
        zh: "有异常未被捕获：{message}" => "请先解决它：它后面的代码都没有执行",
    }
    NULL_ELEMENT: Error "uncaught-exception" {
        en: "nothing caught this: {message}"
            => "the canvas was not found: check its id, and put the script after the `<canvas>` or give it `defer`",
        zh: "有异常未被捕获：{message}" => "没有找到画布：请核对它的 id，并把脚本放到 `<canvas>` 之后，或者给脚本加上 `defer`",
    }

    FILE_MISSING: Error "load-failed" {
        en: "`{name}` did not load: there is no such file"
            => "it was looked for at {path}; if it is outside {root}, name a folder that holds both it and the page, with `--root` or after `serve`",
        zh: "`{name}` 没有加载成功：这个文件不存在"
            => "查找的位置是 {path}；如果它在 {root} 之外，请用 `--root`（或在 `serve` 后面）指定一个同时包含它和页面的文件夹",
    }
    FILE_MISSPELT: Error "load-failed" {
        en: "`{name}` did not load: there is no such file" => "did you mean `{near}`? A server minds the letter case too",
        zh: "`{name}` 没有加载成功：这个文件不存在" => "你是想写 `{near}` 吗？服务器还会区分大小写",
    }
    FILE_HIDDEN: Error "load-failed" {
        en: "`{name}` did not load: files and folders whose names start with a dot are not served"
            => "rename it, or move it out of that folder",
        zh: "`{name}` 没有加载成功：名字以点开头的文件和文件夹不会提供给页面" => "请给它改名，或者把它移出那个文件夹",
    }
    FILE_OUTSIDE: Error "load-failed" {
        en: "`{name}` did not load: it is not among the files that are served"
            => "put the page and its files in a folder of their own, or name a folder that holds them all, with `--root` or after `serve`",
        zh: "`{name}` 没有加载成功：它不在允许提供的文件之列"
            => "请把页面和它的文件放进单独的文件夹，或者用 `--root`（或在 `serve` 后面）指定一个包含所有这些文件的文件夹",
    }
    FILE_UNUSABLE: Error "load-failed" {
        en: "`{name}` exists, but the browser could not use it"
            => "check that it holds what its name says; for a module, check what it imports",
        zh: "`{name}` 存在，但浏览器无法使用它" => "请检查文件内容是否与扩展名相符；如果是模块，请检查它导入的文件",
    }
    FILE_ON_DISK: Error "load-failed" {
        en: "`{name}` did not load: a page that is served cannot name a file by its place on the disk"
            => "copy the file beside the page, and write its name alone",
        zh: "`{name}` 没有加载成功：通过服务器打开的页面不能用磁盘路径来引用文件" => "请把文件复制到页面旁边，只写文件名",
    }
    REMOTE_FAILED: Warning "load-failed" {
        en: "`{name}` did not load"
            => "its server is out of reach (as all are with `--offline`), lacks the file or does not share it; keep a copy beside the page",
        zh: "`{name}` 没有加载成功"
            => "它的服务器连不上（使用 `--offline` 时都连不上）、没有这个文件，或者不允许跨域访问；请在页面旁边放一份副本",
    }
    DECORATION_FAILED: Note "load-failed" {
        en: "`{name}` did not load" => "it is an icon, a font or a style, so the drawing can do without it",
        zh: "`{name}` 没有加载成功" => "它只是图标、字体或样式，没有它也能绘制",
    }
    LIBRARY_FILE_FAILED: Note "load-failed" {
        en: "`{name}`, which a library asked for, did not load" => "if the page draws as it should, nothing needs mending",
        zh: "某个库请求的 `{name}` 没有加载成功" => "如果页面绘制正常，就不用处理",
    }
    STILL_LOADING: Warning "still-loading" {
        en: "the page was still loading when its picture was taken" => "give it longer with `--timeout`, or keep a copy of each file beside the page",
        zh: "截取画面时，页面还有内容没加载完" => "请用 `--timeout` 多给它一些时间，或者把每个文件都复制到页面旁边",
    }
    NEEDS_SERVER: Note "needs-a-server" lesson 23 {
        en: "`{name}` works as a texture here, but a browser refuses it when the page is opened from disk"
            => "open the page through a server, such as `glessons serve`",
        zh: "`{name}` 在这里可以用作纹理，但如果直接从磁盘打开页面，浏览器会拒绝它" => "请通过服务器打开页面，例如 `glessons serve`",
    }

    NO_CONTEXT: Error "no-context" lesson 1 {
        en: "the page never asked for a WebGL context"
            => "call `canvas.getContext(\"webgl\")`; if that is inside a function, check that something calls the function",
        zh: "页面从未请求 WebGL 上下文" => "请调用 `canvas.getContext(\"webgl\")`；如果它写在函数里，请确认这个函数确实被调用了",
    }
    CONTEXT_ELSEWHERE: Error "no-context" {
        en: "the page itself has no WebGL context, and one in a worker or an `<iframe>` is not recorded"
            => "run the page that the frame shows, or draw without the worker while you look for the fault",
        zh: "页面本身没有 WebGL 上下文，而 worker 或 `<iframe>` 里的上下文不会被记录"
            => "请直接运行框架里的那个页面，或者在排查问题期间不通过 worker 绘制",
    }
    UNKNOWN_CONTEXT: Error "no-context" lesson 1 {
        en: "`getContext(\"{name}\")` gave null: there is no such kind of context" => "write `\"webgl\"` or `\"webgl2\"`, in lower case",
        zh: "`getContext(\"{name}\")` 返回了 null：没有这种上下文" => "请写成小写的 `\"webgl\"` 或 `\"webgl2\"`",
    }
    CONTEXT_REFUSED: Error "no-context" lesson 1 {
        en: "`getContext(\"{name}\")` gave null"
            => "a canvas has one kind of context for life, so use another canvas for 2D; if this one has none, WebGL is switched off in this browser",
        zh: "`getContext(\"{name}\")` 返回了 null"
            => "一块画布自始至终只能有一种上下文，2D 绘图请另用一块画布；如果这块画布并没有别的上下文，那就是浏览器关闭了 WebGL",
    }
    OTHER_CONTEXT: Error "no-context" lesson 1 {
        en: "the page asked for a `{name}` context, and never for WebGL" => "call `canvas.getContext(\"webgl\")`; no other kind can be diagnosed here",
        zh: "页面请求的是 `{name}` 上下文，从未请求 WebGL" => "请调用 `canvas.getContext(\"webgl\")`；这里无法诊断其他种类的上下文",
    }

    ALERT: Note "page-alert" {
        en: "the page says: {message}" => "in your browser this is a dialog",
        zh: "页面弹出了消息：{message}" => "在你的浏览器里，这会是一个对话框",
    }
    PAGE_HANGS: Error "timeout" {
        en: "the page did not answer for {seconds} seconds"
            => "look for a loop that never ends, in a script or a shader; if it is only slow, raise `--timeout`",
        zh: "页面有 {seconds} 秒没有响应" => "请在脚本或着色器里查找不会结束的循环；如果只是比较慢，请调大 `--timeout`",
    }
    REPLAY_DIFFERS: Note "replay-differs" {
        en: "our replay of the calls differs from the browser's picture, so the browser's is shown"
            => "the calls and the state are still checked, but nothing is concluded from our pixels",
        zh: "重放这些调用得到的画面与浏览器的不同，所以显示的是浏览器的画面" => "调用和状态仍会检查，但不会根据重放的像素下任何结论",
    }
    CALLS_UNSUPPORTED: Note "unsupported" {
        en: "the page uses {names}, which cannot be replayed here" => "the page is not at fault; findings about what depends on it may be missing",
        zh: "页面用到了 {names}，这里无法重放" => "这不是页面的问题；依赖于它的诊断可能会缺失",
    }
}
