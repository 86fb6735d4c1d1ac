//! Myths about arithmetic, precision and memory layout.

use super::Verdict::{Depends, False};
use super::drawing::{Drawing, fragment, step, triangle};
use super::language::across;
use super::reading::{Observation, Reading};
use super::{Myth, Text};
use crate::diagnostic::fill;
use crate::gl::Gl;

fn mediump_digits(gl: &Gl) -> Option<Observation> {
    const SEEN: Text = Text::new(
        "The driver reports {bits} bits for `mediump`: about {digits} decimal digits.",
        "驱动报告 `mediump` 有 {bits} 个二进制位，约合 {digits} 位十进制数字。",
    );
    let bits = gl.get_shader_precision_format(glow::FRAGMENT_SHADER, glow::MEDIUM_FLOAT)?.precision;
    let digits = (f64::from(bits) * 2f64.log10()).round();
    Some(Observation { text: fill!(SEEN, bits = bits, digits = digits), holds_here: digits >= 9.0 })
}

fn offset_after_vec3(gl: &Gl) -> Option<Observation> {
    const SEEN: Text = Text::new(
        "In a block, a float that follows a `vec3` starts {gap} bytes after it.",
        "在 uniform 块中，紧跟 `vec3` 的 float 从它之后 {gap} 字节处开始。",
    );
    let state = gl.state();
    let interface = state.programs.in_use()?.interface()?;
    let offset = |name| Some(interface.uniforms[interface.find_uniform(name)?.0].member?.offset);
    let gap = offset("opacity")? - offset("tint")?;
    Some(Observation { text: fill!(SEEN, gap = gap), holds_here: gap == 16 })
}

fn block_alignment(gl: &Gl) -> Option<Observation> {
    const SEEN: Text = Text::new(
        "This driver needs offsets that are multiples of {alignment}.",
        "本机驱动要求偏移是 {alignment} 的倍数。",
    );
    let alignment = gl.driver_info().uniform_buffer_alignment?;
    Some(Observation { text: fill!(SEEN, alignment = alignment), holds_here: 384 % alignment == 0 })
}

pub const MYTHS: &[Myth] = &[
    Myth {
        id: "C15",
        verdict: False,
        lesson: 4,
        claim: Text::new("Dividing by the resolution gives a circle of the same shape on any screen.", "除以分辨率之后，圆在任何屏幕上的形状都一样。"),
        rule: Text::new(
            "Width and height both become 1, so the circle is stretched like the canvas. Scale x by the aspect ratio.",
            "宽和高都变成了 1，圆就随画布一起被拉伸。应当给 x 乘上宽高比。",
        ),
        drawings: &[step("4.1")],
        reading: Reading::Extent(|extent| extent.size[0].abs_diff(extent.size[1]) <= 2),
    },
    Myth {
        id: "C28",
        verdict: Depends,
        lesson: 17,
        claim: Text::new("`mediump` can visibly shift coordinates.", "`mediump` 会让坐标出现肉眼可见的偏移。"),
        rule: Text::new(
            "Only minimum precisions are set (GLSL ES 1.00, 4.5.2). Phones often use 16 bits; desktop browsers use 32.",
            "规范只规定了最低精度（GLSL ES 1.00，4.5.2）。手机常用 16 位，桌面浏览器用 32 位。",
        ),
        drawings: &[Drawing { size: (1280, 720), ..step("9.3").left_to_the_driver() }, Drawing { size: (1280, 720), ..step("9.3") }],
        reading: Reading::Compare { what: Text::new("A grid in this driver's `mediump` and in `highp`", "同一个网格，用本机的 `mediump` 与用 `highp` 相比"), same: false },
    },
    Myth {
        id: "C33",
        verdict: Depends,
        lesson: 17,
        claim: Text::new("Seconds since the start, in a `mediump` uniform, animate smoothly.", "把运行的秒数放在 `mediump` 的 uniform 里，动画就会一直流畅。"),
        rule: Text::new(
            "`mediump` need only be right to 1 part in 1,024 (GLSL ES 1.00, 4.5.2): after an hour, to some seconds. Use `highp`, or wrap the time.",
            "`mediump` 只需精确到 1/1024（GLSL ES 1.00，4.5.2），一小时之后误差就达到秒级。请使用 `highp`，或者让时间循环。",
        ),
        drawings: &[Drawing { time: 3600.0, ..step("6.2").left_to_the_driver() }, Drawing { time: 3600.5, ..step("6.2").left_to_the_driver() }],
        reading: Reading::Compare { what: Text::new("Two frames half a second apart, an hour in", "运行一小时后，相隔半秒的两帧"), same: false },
    },
    Myth {
        id: "C37",
        verdict: False,
        lesson: 8,
        claim: Text::new("Scaling x by the aspect ratio and then subtracting 0.5 centres a circle.", "先给 x 乘上宽高比再减去 0.5，圆就在正中。"),
        rule: Text::new("After scaling, the middle is at half the aspect ratio. Subtract first, then scale.", "缩放之后，中心位于宽高比的一半处。应当先减，再缩放。"),
        drawings: &[step("8.1")],
        reading: Reading::Extent(|extent| (extent.center[0] - 0.5).abs() < 0.01),
    },
    Myth {
        id: "C49",
        verdict: False,
        lesson: 17,
        claim: Text::new("`mediump` carries about ten significant digits.", "`mediump` 约有十位有效数字。"),
        rule: Text::new(
            "It promises ten binary digits, which is three decimal ones (GLSL ES 1.00, 4.5.2).",
            "它保证的是十个二进制位，相当于三位十进制数字（GLSL ES 1.00，4.5.2）。",
        ),
        drawings: &[step("1.1")],
        reading: Reading::Ask(mediump_digits),
    },
    Myth {
        id: "C50",
        verdict: Depends,
        lesson: 17,
        claim: Text::new("`lowp` causes banding.", "`lowp` 会造成色带。"),
        rule: Text::new(
            "`lowp` may be as coarse as 1/256 (GLSL ES 1.00, 4.5.2), but most drivers treat it as `mediump`.",
            "`lowp` 最粗可以到 1/256（GLSL ES 1.00，4.5.2），但多数驱动把它当作 `mediump`。",
        ),
        drawings: &[across!("lowp float dim = x * 0.25; gl_FragColor = vec4(dim * 4.0);").left_to_the_driver()],
        reading: Reading::Colors { what: Text::new("A ramp of 256 greys, stored dimmed in `lowp`", "256 级灰度调暗后存入 `lowp` 再还原"), predicted: |count| count < 200 },
    },
    Myth {
        id: "C52",
        verdict: False,
        lesson: 10,
        claim: Text::new("Showing only the triangle's red and green leaves its top corner blue.", "只显示三角形的红、绿分量时，顶部仍是蓝色。"),
        rule: Text::new("The shader sets blue to 0, and that corner has no red or green.", "着色器把蓝色设成了 0，而那个顶点既没有红也没有绿。"),
        drawings: &[step("10.2")],
        reading: Reading::Pixel { what: Text::new("Just under the top corner", "顶点正下方的像素"), at: [0.5, 0.73], predicted: |[_, _, b, _]| b > 128 },
    },
    Myth {
        id: "C54",
        verdict: False,
        lesson: 10,
        claim: Text::new("Position shown as colour runs from red to cyan, and from green to purple.", "把位置当作颜色显示，会看到红到青、绿到紫的渐变。"),
        rule: Text::new(
            "A negative channel is clamped to 0, not turned into the opposite colour. Map -1..1 to 0..1 to see it all.",
            "负的分量会被截成 0，而不会变成补色。把 -1..1 映射到 0..1 才能看全。",
        ),
        drawings: &[step("10.4")],
        reading: Reading::Pixel {
            what: Text::new("Near the left corner, where x and y are negative", "左顶点附近（x、y 都为负）的像素"),
            at: [0.3, 0.28],
            predicted: |[_, _, b, _]| b > 32,
        },
    },
    Myth {
        id: "C57",
        verdict: False,
        lesson: 10,
        claim: Text::new("One over the distance to each corner shows the three weights of interpolation.", "到各顶点距离的倒数，就是插值的三个权重。"),
        rule: Text::new(
            "The weights are shares of the triangle's area, and add up to 1 (OpenGL ES 2.0, 3.5.1).",
            "权重是各部分占三角形面积的比例，三者之和为 1（OpenGL ES 2.0，3.5.1）。",
        ),
        drawings: &[Drawing { size: (600, 400), ..step("10.6") }, Drawing { size: (600, 400), ..step("10.1") }],
        reading: Reading::Compare { what: Text::new("Inverse distances against real interpolation", "距离的倒数与真正的插值相比"), same: true },
    },
    Myth {
        id: "C58",
        verdict: False,
        lesson: 24,
        claim: Text::new("Normalising in the vertex shader keeps interpolated normals at length 1.", "在顶点着色器里归一化，插值后的法线长度就仍是 1。"),
        rule: Text::new("A blend of unit vectors is shorter than 1. Normalise again in the fragment shader.", "单位向量混合之后长度会小于 1。请在片元着色器里再归一化一次。"),
        drawings: &[triangle(
            "attribute vec4 a_position; attribute vec4 a_color; varying vec3 v_normal;
            void main() { gl_Position = a_position; v_normal = normalize(a_color.rgb); }",
            "precision highp float; varying vec3 v_normal; void main() { gl_FragColor = vec4(vec3(length(v_normal)), 1.0); }",
        )],
        reading: Reading::Pixel {
            what: Text::new("The length in the middle of a triangle, as grey where 255 is 1", "三角形中心处的长度（以灰度显示，255 表示 1）"),
            at: [0.5, 0.417],
            predicted: |[length, ..]| length >= 253,
        },
    },
    Myth {
        id: "C63",
        verdict: False,
        lesson: 13,
        claim: Text::new("The clock's time in seconds, passed as a float, drives an animation.", "把系统时间的秒数作为 float 传入，就能驱动动画。"),
        rule: Text::new(
            "Near 1.8 billion, 32-bit floats are 128 apart, so the value changes once in two minutes. Subtract the starting time first.",
            "在 18 亿附近，相邻的 32 位浮点数相差 128，这个值两分钟才变一次。请先减去开始的时间。",
        ),
        drawings: &[step("13.9"), Drawing { time: 10.0, ..step("13.9") }],
        reading: Reading::Compare { what: Text::new("Two frames ten seconds apart", "相隔十秒的两帧"), same: false },
    },
    Myth {
        id: "C67",
        verdict: False,
        lesson: 20,
        claim: Text::new("A `vec3` always takes 16 bytes, and wastes 4.", "`vec3` 总是占 16 字节，浪费 4 字节。"),
        rule: Text::new(
            "It starts at a multiple of 16 but takes 12, and a float may follow in the gap (OpenGL ES 3.0, 2.12.6.4).",
            "它从 16 的倍数处开始，但只占 12 字节，剩下的空隙可以放一个 float（OpenGL ES 3.0，2.12.6.4）。",
        ),
        drawings: &[fragment(
            "#version 300 es\nprecision highp float; layout(std140) uniform Paint { vec3 tint; float opacity; };
            out vec4 color; void main() { color = vec4(tint, opacity); }",
        )
        .in_gles3()],
        reading: Reading::Ask(offset_after_vec3),
    },
    Myth {
        id: "C68",
        verdict: False,
        lesson: 21,
        claim: Text::new("A matrix alone can fold a gradient into a mirrored one.", "只靠一个矩阵就能把渐变折叠成镜像渐变。"),
        rule: Text::new(
            "A matrix keeps rising along a line, so it cannot give 0, 1, 0. Folding needs `abs`.",
            "矩阵变换沿直线是单调的，不可能给出 0、1、0。折叠需要用 `abs`。",
        ),
        drawings: &[
            across!("gl_FragColor = vec4((mat3(2, 0, 0, 0, 1, 0, 0, 0, 1) * vec3(x, 0.0, 1.0)).x);"),
            across!("gl_FragColor = vec4(1.0 - abs(x * 2.0 - 1.0));"),
        ],
        reading: Reading::Compare {
            what: Text::new("The only matrix that fits the left half, against `abs`", "唯一能吻合左半边的矩阵与 `abs` 写法相比"),
            same: true,
        },
    },
    Myth {
        id: "C69",
        verdict: Depends,
        lesson: 22,
        claim: Text::new("Records of 384 bytes can be picked out of one uniform buffer by their offsets.", "可以按 384 字节的偏移，从一个 uniform 缓冲区里逐条选取记录。"),
        rule: Text::new(
            "An offset must be a multiple of UNIFORM_BUFFER_OFFSET_ALIGNMENT, which may be 256 (OpenGL ES 3.0, 2.12.6.5). Round each record up.",
            "偏移必须是 UNIFORM_BUFFER_OFFSET_ALIGNMENT 的倍数，而它可能是 256（OpenGL ES 3.0，2.12.6.5）。请把每条记录向上取整。",
        ),
        drawings: &[step("1.1").in_gles3()],
        reading: Reading::Ask(block_alignment),
    },
];
