//! The book's own wording.

use crate::diagnostic::Text;

macro_rules! words {
    ($($name:ident $en:literal $zh:literal;)*) => { $(pub const $name: Text = Text::new($en, $zh);)* };
}

words! {
    COURSE "Raw WebGL and GLSL, one call at a time" "逐个调用，学透 WebGL 与 GLSL";
    PITCH "{count} lessons that start with one orange rectangle and end with water. Every GL call is in plain sight, the pictures are drawn by your own browser, and their shaders are yours to edit."
        "共 {count} 课，从一个橙色矩形画到一池水波。每个 GL 调用都摆在眼前，画面由你的浏览器当场绘制，着色器都可以直接修改。";
    START "Start with lesson 1" "从第 1 课开始";
    HOME "Overview" "总览";
    LESSON "Lesson {number}" "第 {number} 课";
    CONTENTS "Contents" "目录";
    SKIP "Skip to the text" "跳到正文";
    PREVIOUS "Previous" "上一页";
    NEXT "Next" "下一页";
    MORE "Look it up" "查阅";
    IN_ENGLISH "Reference" "参考手册（英文）";
    OTHER_LANGUAGE "中文" "English";
    API "The WebGL version of the code and pictures" "代码和画面使用的 WebGL 版本";
    SEARCH "Search" "搜索";
    NOT_FOUND "Nothing matches." "没有找到相关内容。";
    CLOSE "Close" "关闭";

    INSTALL "Install glessons" "安装 glessons";
    WHY_INSTALL "Reading this book and editing its pictures need nothing but a browser. The commands that start with `glessons` are for a terminal. They run the program that made this book, which also leaves calls out, shows a pixel's variables, runs WGSL and grades exercises."
        "阅读本书、修改书中的画面，有浏览器就够了。以 `glessons` 开头的命令则要在终端里运行。它就是生成本书的那个程序，还能跳过某个调用、查看像素上的变量、运行 WGSL，以及给练习评分。";
    HOW_TO_INSTALL "Get its source code from where you got this book, and run these commands in the folder that holds `Cargo.toml`. They need Rust {rust} or later:"
        "请从你获得本书的地方取得它的源代码，在 `Cargo.toml` 所在的文件夹里运行下面的命令。这需要 Rust {rust} 或更新的版本：";
    ON_LINUX "On Debian or Ubuntu, first run `apt install libegl1 libegl-mesa0 libgl1-mesa-dri libxkbcommon-x11-0`."
        "在 Debian 或 Ubuntu 上，请先运行 `apt install libegl1 libegl-mesa0 libgl1-mesa-dri libxkbcommon-x11-0 fonts-noto-cjk`。";
    HOW_TO_RUN "For a terminal: how to get glessons" "在终端里运行：如何安装 glessons";
    EDIT_HERE "Or edit step {step} here, as with the Edit button under its picture" "也可以就在这里修改第 {step} 步，效果与画面下方的“编辑”按钮相同";
    ONE_FORM "This step has only a {api} form, so the switch does not change it." "这一步只有 {api} 版本，不随顶部的开关切换。";
    ONE_API "This one always runs as {api}, whatever the switch says." "不论顶部的开关选哪个，这里都用 {api} 运行。";

    PLAY "Play or pause" "播放或暂停";
    TIME "Time" "时间";
    EDIT "Edit" "编辑";
    RESET "Undo my edits" "撤销我的修改";
    RESTORE "Bring my edits back" "恢复我的修改";
    RETRY "Draw again" "重新绘制";
    FRAGMENT "Fragment shader" "片元着色器";
    VERTEX "Vertex shader" "顶点着色器";
    OF_PASS "{stage} ({pass})" "{stage}（{pass}）";
    LINKING "Linking the shaders" "链接着色器";
    LOST "The browser took this picture's WebGL context away, as it does when a shader runs too long."
        "浏览器收回了这幅画面的 WebGL 上下文；着色器运行太久时就会这样。";
    UNSAVED "This browser will not store your edits. Copy them before you leave the page."
        "浏览器不允许保存你的修改。离开本页之前，请先把它们复制下来。";
    SHADER "Source code" "源代码";
    NO_CONTEXT "This browser could not start WebGL." "浏览器无法启动 WebGL。";
    NEEDS_SCRIPT "The pictures are drawn with JavaScript, which is turned off." "画面要靠 JavaScript 绘制，而它现在被关闭了。";
    FROM_WGSL "A browser's WebGL cannot read WGSL, so this is the GLSL translated from it. To change the WGSL, run the step with `--edit`."
        "WebGL 不能读取 WGSL，所以这里是由它翻译而来的 GLSL。要修改 WGSL，请加上 `--edit` 运行这一步。";
    BY_DRIVER "Drawn by the driver that made this book, since a desktop browser computes every precision with 32 bits. Edit or play it to see what yours does."
        "桌面浏览器一律按 32 位计算，所以这幅图是由生成本书的驱动绘制的。点“编辑”或播放，可以看到你的浏览器画出的结果。";


    MYTHS "Myths" "常见误区";
    MYTH_FOUND "Myth {id}. {verdict}: “{claim}”" "误区 {id}（{verdict}）：“{claim}”";
    ABOUT_MYTHS "Tutorials repeat claims that are false, or true only on some drivers. Each of these has a test, which its command runs on your own driver."
        "教程里流传着一些说法，有的是错的，有的只在某些驱动上成立。下面每一条都配有一个实验，运行旁边的命令，就能在你自己的驱动上验证。";
}
