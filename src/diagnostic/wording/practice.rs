//! Wording: why an exercise's answer fails.

crate::diagnostic::kinds! {
    ANSWER_MISSING: Error "answer-missing" {
        en: "{file} is missing" => "`glessons practice init` writes missing exercises, and leaves the others alone.",
        zh: "缺少 {file}" => "`glessons practice init` 会补上缺少的练习，不会改动已有的文件。",
    }
    ANSWER_MISNAMED: Warning "answer-misnamed" {
        en: "{file} was graded as {right}" => "Give the answer exactly that name, and keep one copy of it.",
        zh: "已把 {file} 当作 {right} 来评分" => "请把答案文件改成这个名字，并且只保留一份。",
    }
    ANSWER_PASSED_OVER: Warning "answer-misnamed" {
        en: "{file} looks like an answer to {right} too, but was not graded" => "If it is the one that counts, put it in that file's place.",
        zh: "{file} 看起来也是 {right} 的答案，但没有参与评分" => "如果应该以它为准，请用它替换那个文件。",
    }
    ANSWER_AMBIGUOUS: Error "answer-ambiguous" {
        en: "several different files could be {right}: {files}" => "Keep one. If they are different students' work, name each student's folder, as in `class/*`.",
        zh: "有好几个内容不同的文件都可能是 {right}：{files}" => "请只保留一个。如果它们属于不同的学生，请逐个指定学生的文件夹，例如 `class/*`。",
    }
    ANSWER_UNREADABLE: Error "answer-unreadable" {
        en: "{cause}" => "An answer is a UTF-8 text file inside the folder.",
        zh: "答案读不出来：{cause}" => "答案必须是练习文件夹里的 UTF-8 文本文件。",
    }
    ANSWER_UNUSABLE: Error "answer-unusable" {
        en: "{cause}" => "Keep the starter's declarations. `glessons practice reset` puts it back, and keeps a copy of your work.",
        zh: "这份答案无法运行：{cause}" => "请保留初始代码里的声明。`glessons practice reset` 可以恢复初始代码，并另存你写的内容。",
    }
    ANSWER_TIMED_OUT: Error "answer-timed-out" {
        en: "the answer was still running after {seconds} seconds" => "Look for a loop that never ends. `--timeout` allows more time.",
        zh: "这份答案运行了 {seconds} 秒还没有结束" => "找找有没有停不下来的循环。`--timeout` 可以放宽时限。",
    }
    ANSWER_CRASHED: Error "answer-crashed" {
        en: "the driver crashed on this answer" => "Look for a huge array, or loops that run for very long.",
        zh: "这份答案让驱动崩溃了" => "找找有没有特别大的数组，或者运行特别久的循环。",
    }
    NOT_ES300: Error "wrong-dialect" lesson 18 {
        en: "the answer must be in GLSL ES 3.00, and this file is read as 1.00" => "Make `#version 300 es` the very first line, above the comments too.",
        zh: "答案必须用 GLSL ES 3.00 来写，而这个文件会被当作 1.00" => "把 `#version 300 es` 放在第一行，注释也要排在它后面。",
    }
    NOT_ES100: Error "wrong-dialect" lesson 18 {
        en: "the answer must be in GLSL ES 1.00, and this file is read as 3.00" => "Take out the `#version 300 es` line, then replace what 1.00 lacks.",
        zh: "答案必须用 GLSL ES 1.00 来写，而这个文件会被当作 3.00" => "删掉 `#version 300 es` 这一行，再换掉 1.00 里没有的写法。",
    }
    SCRIPT_DIALECT: Error "wrong-dialect" lesson 18 {
        en: "the picture is right, but this draw uses a shader that is not in GLSL ES {dialect}" => "A shader is in 3.00 when its text starts with `#version 300 es`, and otherwise in 1.00.",
        zh: "画面是对的，但这次绘制用到的着色器不是 GLSL ES {dialect}" => "着色器的文本以 `#version 300 es` 开头才是 3.00，否则就是 1.00。",
    }
    WRONG_CONTEXT: Error "wrong-context" lesson 18 {
        en: "the picture is right, but the task asks for a `{name}` context" => "Pass that name to `getContext`.",
        zh: "画面是对的，但题目要求使用 `{name}` 上下文" => "请把这个名字传给 `getContext`。",
    }
    WRONG_COUNT: Error "wrong-count" {
        en: "the picture is right, but the number of {what} is {count}, and should be {wanted}" => "This exercise is about how the picture is drawn, so its calls are graded too.",
        zh: "画面是对的，但{what}有 {count} 个，而题目要求 {wanted} 个" => "这道练习考的是画法，所以调用也要评分。",
    }
    SHADER_CHANGED: Error "shader-changed" {
        en: "the picture is right, but this draw uses a shader that is not the starter's" => "Put the shaders back as they were, and get the picture with calls and data.",
        zh: "画面是对的，但这次绘制用的不是初始代码里的着色器" => "请把着色器恢复原样，只靠调用和数据画出目标。",
    }
    CALL_LACKING: Error "call-lacking" {
        en: "the picture is right, but the task asks for `{name}`, which is never called" => "This exercise is about how the picture is drawn, so its calls are graded too.",
        zh: "画面是对的，但题目要求用到 `{name}`，而它从未被调用" => "这道练习考的是画法，所以调用也要评分。",
    }
    CALL_BARRED: Error "call-barred" {
        en: "the picture is right, but the task is to do without `{name}`" => "This exercise is about how the picture is drawn, so its calls are graded too.",
        zh: "画面是对的，但题目要求不使用 `{name}`" => "这道练习考的是画法，所以调用也要评分。",
    }
    CALL_REPEATED: Error "call-repeated" {
        en: "the picture is right, but `{name}` is called again in later frames" => "Call it during set-up, outside the function that draws a frame.",
        zh: "画面是对的，但 `{name}` 在后面的帧里又被调用了" => "请在初始化时调用它，不要放在绘制每一帧的函数里。",
    }
    NOT_PROVIDED: Error "file-not-provided" {
        en: "the script asks for a file that this exercise does not provide" => "An answer is graded as one file. It can load only the image that its task names, spelt as it is there.",
        zh: "脚本要加载的文件，这道练习没有提供" => "答案是作为单个文件来评分的，只能加载题目提到的图片，文件名要与题目一致。",
    }
    CANVAS_RESIZED: Error "canvas-resized" {
        en: "the script made the canvas {found}, and the target is {given}" => "An answer is drawn at several sizes. Read `canvas.width` and `canvas.height`, and do not set them.",
        zh: "脚本把画布改成了 {found}，而目标是 {given}" => "答案会在几种尺寸下绘制。请读取 `canvas.width` 和 `canvas.height`，不要给它们赋值。",
    }
    GIVEN_EDITED: Warning "given-shader-edited" {
        en: "changes to {given} are not graded" => "Make yours in {file}. Delete the given file, and `glessons practice init` writes it again.",
        zh: "对 {given} 的修改不参与评分" => "请修改 {file}。删掉题目给定的文件后，`glessons practice init` 会重新写出它。",
    }
    NOT_SUPPLIED: Warning "uniform-not-supplied" lesson 3 {
        en: "nothing sets `{name}` in this exercise, so it reads 0" => "Use a uniform that is set: {supplied}. `u_resolution` is the picture's size in pixels.",
        zh: "这道练习不会给 `{name}` 赋值，所以读到的是 0" => "请改用会被赋值的 uniform：{supplied}。`u_resolution` 是画面的像素尺寸。",
    }
    CLAMPED: Warning "right-when-clamped" lesson 1 {
        en: "the output at pixel {x},{y} is {output}, which is right only once it is cut to the range 0 to 1" => "Each number of a colour runs from 0.0 to 1.0.",
        zh: "像素 {x},{y} 的输出是 {output}，被截到 0 到 1 之间以后才是对的" => "颜色的每个分量都应该在 0.0 到 1.0 之间。",
    }
    BAD_EXERCISE: Error "bad-exercise" {
        en: "{cause}" => "An exercise is a few header lines, a `# Title`, the task, `- ` hints, and a `diff` block from starter to solution.",
        zh: "这道练习读不出来：{cause}" => "练习文件依次是：几行设置、`# 标题`、题目、以 `- ` 开头的提示，以及从初始代码到答案的 `diff` 代码块。",
    }
    SOLUTION_FAILS: Error "solution-fails" {
        en: "the solution does not pass" => "It is the `diff` block without its `-` lines, and the line numbers below count within that.",
        zh: "参考答案没有通过" => "参考答案就是 `diff` 代码块去掉 `-` 行后的内容，下面的行号按它来计算。",
    }
    TARGET_LOST: Error "solution-fails" {
        en: "the driver crashed or hung while drawing the solution" => "Look for a loop that never ends. `glessons about` names the driver.",
        zh: "绘制参考答案时驱动崩溃或卡住了" => "找找有没有停不下来的循环。`glessons about` 可以查看当前驱动。",
    }
    STARTER_PASSES: Error "starter-passes" {
        en: "the starter passes as it is" => "Mark the starter's own lines with `-` and the solution's with `+`, and make their pictures differ.",
        zh: "初始代码不用修改就能通过" => "初始代码独有的行以 `-` 开头，答案独有的行以 `+` 开头，并且两者画出的图像要有区别。",
    }
    INPUT_UNREAD: Error "input-unread" {
        en: "the header gives values for `{name}`, which the solution never reads" => "A header line is `kind`, `dialect`, `points` or a uniform's name. Check its spelling.",
        zh: "开头给 `{name}` 列出了取值，但参考答案没有用到它" => "开头的每一行只能是 `kind`、`dialect`、`points` 或 uniform 的名字，请检查拼写。",
    }
    ONE_SIZE_ONLY: Error "right-at-one-size" lesson 3 {
        en: "the picture is right at one size only: it matches at {right}, but not at {wrong}" => "Work sizes and shapes out from the resolution uniform, not from fixed numbers.",
        zh: "画面只在一种尺寸下正确：{right} 时与目标一致，{wrong} 时就不对了" => "尺寸和宽高比要从分辨率 uniform 算出来，不要写死。",
    }
    STANDS_STILL: Error "does-not-move" lesson 5 {
        en: "the picture does not move: it is right at first, but by time {time} the target has changed" => "Make it depend on the time uniform.",
        zh: "画面没有动：一开始是对的，但到时间 {time} 时目标已经变了" => "让画面随时间 uniform 变化。",
    }
    ONE_TIME_ONLY: Error "right-at-one-time" lesson 5 {
        en: "the picture is right at time {right}, but not at time {wrong}" => "Check the speed and the direction of whatever moves.",
        zh: "画面在时间 {right} 时正确，到时间 {wrong} 就不对了" => "检查运动的速度和方向。",
    }
    UNIFORM_IGNORED: Error "uniform-ignored" lesson 3 {
        en: "the picture is right with {right}, but stays the same with {wrong}" => "Read `{name}` instead of writing its value into the shader.",
        zh: "{right} 时画面正确，但换成 {wrong} 后画面没有变化" => "请读取 `{name}`，不要把它的值写死在着色器里。",
    }
    ONE_VALUE_ONLY: Error "right-at-one-value" lesson 3 {
        en: "the picture is right with {right}, but not with {wrong}" => "Check each place where `{name}` is used, or should be.",
        zh: "{right} 时画面正确，{wrong} 时就不对了" => "检查每一处用到 `{name}`，或者本该用到它的地方。",
    }
    ONE_CASE_ONLY: Error "right-in-one-case" {
        en: "the picture is right at {right}, but not at {wrong}" => "Each input works by itself, so look at how they are combined.",
        zh: "画面在 {right} 时正确，在 {wrong} 时就不对了" => "每个输入单独变化时都没问题，请检查它们是怎样组合的。",
    }
    WRONG_ALPHA: Error "wrong-alpha" lesson 25 {
        en: "the colours are right, but alpha is not" => "Check the fourth number of the output: 1.0 is opaque. In a browser, the page shows through anything less.",
        zh: "颜色对了，但 alpha 不对" => "检查输出的第四个分量：1.0 表示不透明。小于 1.0 时，浏览器里会透出网页的底色。",
    }
    NOTHING_DRAWN: Error "nothing-drawn" lesson 13 {
        en: "the picture is empty" => "Check that the shape is in view, and that the output colour is written.",
        zh: "画面是空的" => "检查图形是否在可见范围内，以及有没有写入输出颜色。",
    }
    ALL_BLACK: Error "all-black" lesson 13 {
        en: "the whole picture is black" => "Follow the pixel's values, and find the first that is zero, negative or not a number.",
        zh: "整个画面都是黑的" => "顺着这个像素的各个值往下看，找出第一个变成零、负数或 NaN 的。",
    }
    NEARLY_BLACK: Error "all-black" lesson 13 {
        en: "the picture is black, but for {count} of its pixels" => "Follow the pixel's values, and find the first that is zero, negative or far too large.",
        zh: "除了 {count} 个像素，整个画面都是黑的" => "顺着这个像素的各个值往下看，找出第一个变成零、负数或大得离谱的。",
    }
    ONE_COLOR: Error "one-color" lesson 2 {
        en: "the whole picture is one colour, {color}, and the target is not" => "The colour has to depend on the pixel's place, and stay between 0 and 1.",
        zh: "整个画面只有一种颜色 {color}，目标却不是" => "颜色要随像素的位置变化，并且保持在 0 到 1 之间。",
    }
    WRONG_COLOR: Error "wrong-color" lesson 1 {
        en: "the colour is {color}, and should be {target}" => "The four numbers are red, green, blue and alpha, each from 0 to 1.",
        zh: "颜色是 {color}，应该是 {target}" => "这四个数依次是红、绿、蓝和 alpha，范围都是 0 到 1。",
    }
    FLIPPED_VERTICALLY: Error "flipped" {
        en: "the picture is flipped upside down" => "Check which way y runs. In GLSL it starts at the bottom; in WGSL, positions and UVs start at the top.",
        zh: "画面上下颠倒了" => "检查 y 的方向。GLSL 里 y 从底部算起；WGSL 里的位置和 UV 从顶部算起。",
    }
    FLIPPED_HORIZONTALLY: Error "flipped" {
        en: "the picture is flipped left to right" => "Look for a wrong sign on x, or two arguments in each other's place.",
        zh: "画面左右颠倒了" => "看看是不是 x 的符号反了，或者两个参数写反了。",
    }
    FLIPPED_BOTH_WAYS: Error "flipped" {
        en: "the picture is flipped both ways, as if turned half round" => "Look for a subtraction that is the wrong way round.",
        zh: "画面上下、左右都颠倒了，相当于转了半圈" => "看看是不是哪个减法写反了。",
    }
    AXES_SWAPPED: Error "flipped" {
        en: "the picture is flipped about its diagonal: x and y have changed places" => "x runs across the picture, and y up or down it.",
        zh: "画面沿对角线翻转了：x 和 y 用反了" => "x 是水平方向，y 是竖直方向。",
    }
    SHIFTED: Error "shifted" {
        en: "the picture is shifted: about {ways}" => "Check what is added to the coordinates. Subtracting from a pixel's position moves a shape the positive way.",
        zh: "画面的位置偏了：大约{ways}" => "检查坐标上加减的量。从像素位置里减去一个数，图形会朝正方向移动。",
    }
    STRETCHED: Error "stretched" lesson 8 {
        en: "the picture is stretched: about {across} times as wide as the target, and {up} times as tall" => "Check what x and y are multiplied or divided by. A round shape needs the same unit both ways.",
        zh: "画面被拉伸了：宽度约为目标的 {across} 倍，高度约为 {up} 倍" => "检查 x 和 y 各自乘除了什么。要画得圆，两个方向的单位必须一样。",
    }
    TOO_LARGE: Error "wrong-scale" {
        en: "what is drawn is too large: about {factor} times the target's size" => "Check the radius or the size, and the range of the coordinates.",
        zh: "画得太大了：约为目标的 {factor} 倍" => "检查半径或尺寸，以及坐标的取值范围。",
    }
    TOO_SMALL: Error "wrong-scale" {
        en: "what is drawn is too small: about {factor} times the target's size" => "Check the radius or the size, and the range of the coordinates.",
        zh: "画得太小了：约为目标的 {factor} 倍" => "检查半径或尺寸，以及坐标的取值范围。",
    }
    CHANNELS_SWAPPED: Error "channels-swapped" {
        en: "these channels are swapped: {channels}" => "The order is red, green, blue.",
        zh: "这些通道的顺序弄反了：{channels}" => "正确的顺序是红、绿、蓝。",
    }
    INVERTED: Error "inverted" {
        en: "the picture is inverted, high where the target is low, in: {channels}" => "Look for a missing `1.0 -`, or two arguments of `step` or `mix` in each other's place.",
        zh: "画面反相了，目标高的地方你的低，涉及的通道：{channels}" => "看看是不是漏了 `1.0 -`，或者 `step`、`mix` 的两个参数写反了。",
    }
    TOO_DARK: Error "too-dark" {
        en: "the pattern is right, but too dark in: {channels}" => "Check what the colour is multiplied by, and what is added to it.",
        zh: "图案对了，但这些通道太暗：{channels}" => "检查颜色乘了多少、加了多少。",
    }
    TOO_BRIGHT: Error "too-bright" {
        en: "the pattern is right, but too bright in: {channels}" => "Check what the colour is multiplied by, and what is added to it.",
        zh: "图案对了，但这些通道太亮：{channels}" => "检查颜色乘了多少、加了多少。",
    }
    COLORS_DIFFER: Error "colors-differ" {
        en: "the pattern is right, but its colours are not, in: {channels}" => "Check the colours, and the range of whatever mixes them.",
        zh: "图案对了，但颜色不对，涉及的通道：{channels}" => "检查用到的颜色，以及混合系数的取值范围。",
    }
    EDGE_TOO_HARD: Error "edge-too-hard" lesson 7 {
        en: "the edge is too hard: the target fades more gently" => "Use `smoothstep`, or move its two edges further apart.",
        zh: "边缘太硬：目标的过渡更柔和" => "改用 `smoothstep`，或者把它的两个边界拉开一些。",
    }
    EDGE_TOO_SOFT: Error "edge-too-soft" lesson 7 {
        en: "the edge is too soft: the target changes more sharply" => "Move the two edges of `smoothstep` closer together, or use `step`.",
        zh: "边缘太软：目标的过渡更锐利" => "把 `smoothstep` 的两个边界靠近一些，或者改用 `step`。",
    }
    EDGE_MISPLACED: Error "edge-misplaced" {
        en: "nearly right: the picture is out by a pixel or less" => "Check each number against the task.",
        zh: "很接近了：画面的偏差不超过一个像素" => "对照题目，逐个核对数值。",
    }
    PART_MISSING: Error "part-missing" {
        en: "part of the target is missing: {count} pixels between {from} and {to} show only the background" => "Look at where the target has something and yours does not, and find what decides that nothing is drawn there.",
        zh: "目标缺了一部分：{from} 到 {to} 之间有 {count} 个像素只有背景" => "看看目标里有、你的画面里却没有的地方，找出是哪一步决定了那里不画。",
    }
    PART_EXTRA: Error "part-extra" {
        en: "too much is drawn: {count} pixels between {from} and {to} should show only the background" => "Look at where yours has something and the target does not, and find what decides that it is drawn there.",
        zh: "画多了：{from} 到 {to} 之间有 {count} 个像素本应只有背景" => "看看你的画面里有、目标里却没有的地方，找出是哪一步决定了那里要画。",
    }
    PARTLY_DARK: Error "too-dark" {
        en: "{count} pixels between {from} and {to} are too dark, and none is too bright" => "Follow the worst pixel's values, and find the first that is too small.",
        zh: "{from} 到 {to} 之间有 {count} 个像素太暗，没有太亮的像素" => "顺着差得最多的那个像素往下看，找出第一个偏小的值。",
    }
    PARTLY_BRIGHT: Error "too-bright" {
        en: "{count} pixels between {from} and {to} are too bright, and none is too dark" => "Follow the worst pixel's values, and find the first that is too large.",
        zh: "{from} 到 {to} 之间有 {count} 个像素太亮，没有太暗的像素" => "顺着差得最多的那个像素往下看，找出第一个偏大的值。",
    }
    CHANNELS_DIFFER: Error "channels-differ" {
        en: "{percent}% of the pixels are wrong, and only in: {channels}" => "The other channels are right, so look at how these are worked out.",
        zh: "有 {percent}% 的像素不对，而且只错在这些通道：{channels}" => "其他通道都是对的，请检查这些通道是怎么算的。",
    }
    PIXELS_DIFFER: Error "pixels-differ" {
        en: "{count} of {total} pixels are wrong, between {from} and {to}" => "Follow the worst pixel's values, and find the first that you did not expect.",
        zh: "{total} 个像素里有 {count} 个不对，位于 {from} 到 {to} 之间" => "顺着差得最多的那个像素往下看，找出第一个和你预想不同的值。",
    }
}
