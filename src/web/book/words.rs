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

    PLAY "Play or pause" "播放或暂停";
    TIME "Time" "时间";
    EDIT "Edit" "编辑";
    RESET "Undo my edits" "撤销我的修改";
    SHADER "Source code" "源代码";
    NO_CONTEXT "This browser could not start WebGL." "浏览器无法启动 WebGL。";
    NEEDS_SCRIPT "The pictures are drawn with JavaScript, which is turned off." "画面要靠 JavaScript 绘制，而它现在被关闭了。";
    FROM_WGSL "A browser's WebGL cannot read WGSL, so this is the GLSL translated from it."
        "WebGL 不能读取 WGSL，所以这里是由它翻译而来的 GLSL。";
    BY_DRIVER "Drawn by the driver that made this book, since a desktop browser computes every precision with 32 bits. Edit or play it to see what yours does."
        "桌面浏览器一律按 32 位计算，所以这幅图是由生成本书的驱动绘制的。点“编辑”或播放，可以看到你的浏览器画出的结果。";

    HELP "Fix" "修改";
    SEEN "Seen" "依据";

    MYTHS "Myths" "常见误区";
    ABOUT_MYTHS "Tutorials repeat claims that are false, or true only on some drivers. Each of these has an experiment, which its command runs on your own driver."
        "教程里流传着一些说法，有的是错的，有的只在某些驱动上成立。下面每一条都配有一个实验，运行旁边的命令，就能在你自己的驱动上验证。";
}
