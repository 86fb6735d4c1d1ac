//! What the probe says of a pixel. It makes no findings: those are the doctor's.

use crate::diagnostic::Text;

pub const PIXEL: Text = Text::new("Pixel {x},{y} is {color}.", "像素 {x},{y} 的颜色是 {color}。");
pub const OFFSCREEN: Text = Text::new(
    "This draw goes to a framebuffer. As bytes, its pixel {x},{y} would be {color}.",
    "这次绘制的目标是帧缓冲区。换算成字节，它的像素 {x},{y} 是 {color}。",
);
pub const OUTPUT: Text = Text::new("The shader gave {color}.", "着色器的输出是 {color}。");
pub const NEVER_COVERED: Text = Text::new(
    "It was never covered by a shape, so no fragment shader ran here.",
    "没有任何图形覆盖这个像素，所以片元着色器没有在这里运行。",
);
pub const NOT_DRAWN: Text = Text::new(
    "The fragment was {fate}, so it does not show in the picture.",
    "这个片元{fate}，所以没有出现在画面上。",
);
pub const MIXED: Text = Text::new(
    "Blending, a colour mask or multisampling mixed that with what was there.",
    "混合、颜色掩码或多重采样把这个输出与原有的颜色合在了一起。",
);
pub const DIFFERS: Text = Text::new(
    "The two differ: the shader reads earlier frames, leaves a result undefined, or hangs on its last digits.",
    "两者不一致：着色器可能读取了更早的帧、含有未定义的结果，或者对数值的最后几位非常敏感。",
);
pub const WHICH_DRAW: Text = Text::new(
    "This is draw {number} of {count}, at {file}:{line}.",
    "这是 {count} 次绘制中的第 {number} 次，位于 {file}:{line}。",
);
pub const OTHER_DRAWS: Text = Text::new(
    "Other draws that land here, to pick with --draw: {draws}.",
    "落在这里的其他绘制（可用 --draw 选择）：{draws}。",
);
pub const OTHER_DRAW: Text = Text::new("{number} ({fate})", "第 {number} 次（{fate}）");
pub const NAN_AT: Text = Text::new(
    "NaN first appears in `{name}`, at {file}:{line}. Look there for 0.0 / 0.0, `normalize` of zero, or \
     `sqrt`, `log` or `pow` of a negative number.",
    "NaN 最早出现在 {file}:{line} 的 `{name}` 中。请检查那里是否有 0.0 / 0.0、对零向量做 `normalize`，\
     或对负数做 `sqrt`、`log`、`pow`。",
);
pub const INFINITY_AT: Text = Text::new(
    "Infinity first appears in `{name}`, at {file}:{line}. Look there for a division by zero or an overflow.",
    "无穷大最早出现在 {file}:{line} 的 `{name}` 中。请检查那里是否除以了零或发生了溢出。",
);

pub const UNCOVERED: Text = Text::new("never covered", "未被覆盖");
pub const DRAWN: Text = Text::new("drawn", "已绘制");
pub const DISCARDED: Text = Text::new("discarded", "被丢弃了");
pub const HIDDEN: Text = Text::new("hidden by the depth test", "没有通过深度测试");
pub const MASKED: Text = Text::new("kept out by the colour mask", "被颜色掩码挡住了");
pub const CLEARED: Text = Text::new("wiped by a later clear", "被之后的 clear 擦掉了");

pub const FIRST_NAN: Text = Text::new("first NaN", "第一个 NaN");
pub const FIRST_INFINITY: Text = Text::new("first infinity", "第一个无穷大");
pub const TESTED: Text = Text::new("the test is {value}", "条件为 {value}");
pub const RETURNS: Text = Text::new("returns {value}", "返回 {value}");
pub const CALLED: Text = Text::new("{name} is called", "调用 {name}");
pub const TURN: Text = Text::new("turn {number} of {count}", "第 {number} 轮，共 {count} 轮");
pub const NO_TURNS: Text = Text::new("no turns", "一轮也没有执行");
pub const SKIPPED_TURN: Text = Text::new("1 turn left out", "省略 1 轮");
pub const SKIPPED_TURNS: Text = Text::new("{count} turns left out", "省略 {count} 轮");
pub const DISCARDED_HERE: Text = Text::new("discarded here", "在这里被丢弃");
pub const CUT: Text = Text::new("the rest is too long to list", "其余部分太长，不再列出");

pub const SHOWN: Text = Text::new(
    "`{name}` ({ty}, {at}) runs from {low} to {high}.",
    "`{name}`（{ty}，{at}）的范围是 {low} 到 {high}。",
);
pub const SHOWN_NOWHERE: Text = Text::new(
    "`{name}` ({ty}, {at}) has no finite value at any pixel.",
    "`{name}`（{ty}，{at}）在任何像素上都没有有限的值。",
);
pub const COMPONENT_RANGE: Text = Text::new("{component}: {low} to {high}", "{component}：{low} 到 {high}");
pub const GREY_SCALE: Text =
    Text::new("Black is {low} and white is {high}.", "黑色表示 {low}，白色表示 {high}。");
pub const COLOR_SCALE: Text = Text::new(
    "Red, green and blue show x, y and z, each dark at {low} and full at {high}.",
    "红、绿、蓝分别表示 x、y、z：{low} 时最暗，{high} 时最亮。",
);
pub const NAN_PIXELS: Text =
    Text::new("Magenta marks NaN: {count} pixels.", "品红色表示 NaN，共 {count} 个像素。");
pub const INFINITE_PIXELS: Text =
    Text::new("Cyan marks an infinity: {count} pixels.", "青色表示无穷大，共 {count} 个像素。");
pub const UNSET_PIXELS: Text = Text::new(
    "The chequered {count} pixels have no value: not covered, discarded, or never assigned it.",
    "棋盘格部分的 {count} 个像素没有值：未被覆盖、被丢弃，或者从未给它赋值。",
);
pub const OTHER_LINES: Text = Text::new(
    "It is also set on lines {lines}; pick one with `{name}:LINE`.",
    "第 {lines} 行也给它赋了值，可以用 `{name}:行号` 选择其中一行。",
);
