//! Wording: files that cannot be used as they are.

crate::diagnostic::kinds! {
    UNREADABLE: Error "unreadable" {
        en: "passed over: {cause}" => "mend this path or leave it out; the others were not affected",
        zh: "已略过：{cause}" => "请修正或去掉这个路径；其他路径不受影响",
    }
    MARKDOWN_FENCE: Error "markdown-fence" {
        en: "this line is a Markdown code fence, copied along with the shader"
            => "keep only the lines between the two fences",
        zh: "这一行是 Markdown 的代码块标记，它和着色器一起被复制过来了" => "只保留两个标记之间的内容",
    }
    LINE_BREAKS_LOST: Error "line-breaks-lost" {
        en: "the shader was pasted as one line, so this `{mark}` swallows all the code after it"
            => "copy it again with its line breaks: a `//` comment or a `#` directive runs to the end of its line",
        zh: "着色器被粘贴成了一行，所以这个 `{mark}` 吞掉了后面所有的代码"
            => "请连同换行重新复制：`//` 注释和 `#` 指令都会一直延续到行尾",
    }
    NAME_CHANGED: Error "name-not-found" lesson 10 {
        en: "the calls look up `{typed}`, but the shader has `{name}`"
            => "a name must be the same on both sides, and this step's calls are fixed: call it `{typed}` again",
        zh: "调用查找的是 `{typed}`，而着色器里写的是 `{name}`"
            => "两边的名字必须一致，而这一步的调用是固定的：请把它改回 `{typed}`",
    }
    NAME_GONE: Error "name-not-found" lesson 10 {
        en: "the calls look up `{typed}`, but the shader does not declare it"
            => "this step's calls are fixed: declare `{typed}` again, and use it",
        zh: "调用查找的是 `{typed}`，但着色器里没有声明它" => "这一步的调用是固定的：请重新声明并使用 `{typed}`",
    }
    NAME_UNUSED: Error "name-not-found" lesson 10 {
        en: "the calls look up `{typed}`, but nothing that is drawn depends on it, so the compiler removed it"
            => "this step's calls need it: use `{typed}` in what the shader writes",
        zh: "调用查找的是 `{typed}`，但绘制结果与它无关，所以编译器把它删掉了"
            => "这一步的调用需要它：请在着色器的输出中用上 `{typed}`",
    }
    HTML: Error "not-a-shader" {
        en: "this is HTML, not a shader"
            => "give the whole page to `glessons run`, or save just the text inside the shader's `<script>` tags as a .frag or .vert file",
        zh: "这是 HTML，不是着色器"
            => "用 `glessons run` 运行整个页面，或者只把着色器的 `<script>` 标签之间的内容保存为 .frag 或 .vert 文件",
    }
    JAVASCRIPT: Error "not-a-shader" {
        en: "this is JavaScript, not a shader"
            => "give the whole script to `glessons run`, or save just the text inside the shader's quotes as a .frag or .vert file",
        zh: "这是 JavaScript，不是着色器"
            => "用 `glessons run` 运行整个脚本，或者只把着色器字符串引号之间的内容保存为 .frag 或 .vert 文件",
    }
    MODEL_FILE_MISSING: Note "media-missing" lesson 33 {
        en: "the model is drawn without a file that it names: {cause}" => "keep its materials and images in its own folder",
        zh: "模型引用的一个文件没有用上：{cause}" => "请把它的材质和图片放在它自己的文件夹里",
    }
}
