//! Myths about what GLSL ES accepts and means.

use super::Verdict::{Depends, False};
use super::drawing::{Drawing, fragment, step, triangle};
use super::reading::{Build, Reading};
use super::{Myth, Text};

const PASS_COLOR: &str = "attribute vec4 a_position; attribute vec4 a_color; varying vec4 v_color;
    void main() { gl_Position = a_position; v_color = a_color; }";
const SHOW_COLOR: &str =
    "precision highp float; varying vec4 v_color; void main() { gl_FragColor = v_color; }";
const MISSPELT: &[Drawing] = &[triangle(
    PASS_COLOR,
    "precision highp float; varying vec4 v_Color; void main() { gl_FragColor = v_Color; }",
)];

/// A vertex shader that multiplies by `move`, a matrix that shifts things to the right.
macro_rules! moved {
    ($product:literal) => {
        triangle(
            concat!(
                "attribute vec4 a_position; attribute vec4 a_color; varying vec4 v_color; void main() {
                mat4 move = mat4(1.0); move[3].x = 0.4; v_color = a_color; gl_Position = ",
                $product,
                "; }"
            ),
            SHOW_COLOR,
        )
    };
}

/// A fragment shader whose `main` can use `x`, which runs from 0 to 1 across the canvas.
macro_rules! across {
    ($body:literal) => {
        $crate::myths::drawing::fragment(concat!(
            "precision highp float; uniform vec2 u_resolution;
            void main() { float x = gl_FragCoord.x / u_resolution.x; ",
            $body,
            " }"
        ))
    };
}
pub(super) use across;

pub const MYTHS: &[Myth] = &[
    Myth {
        id: "C04",
        verdict: False,
        lesson: 1,
        claim: Text::new(
            "The precision line is optional; only some devices object when it is left out.",
            "精度声明可写可不写，只有部分设备会因此报错。",
        ),
        rule: Text::new(
            "A fragment shader has no default precision for floats, so declaring one without it is an error everywhere (GLSL ES 1.00, 4.5.3).",
            "片元着色器的 float 没有默认精度，不声明精度就定义 float 变量，在哪里都是错误（GLSL ES 1.00，4.5.3）。",
        ),
        drawings: &[fragment("void main() { float gray = 0.5; gl_FragColor = vec4(gray); }")],
        reading: Reading::Build(Build::Works),
    },
    Myth {
        id: "C06",
        verdict: False,
        lesson: 13,
        claim: Text::new(
            "In WebGL2 and ES 3, `out vec4` works with no `#version` line.",
            "在 WebGL2 和 ES 3 中，不写 `#version` 也能使用 `out vec4`。",
        ),
        rule: Text::new(
            "A shader with no version line is GLSL ES 1.00 in any context (GLSL ES 3.00, 3.4).",
            "没有版本行的着色器，在任何上下文里都按 GLSL ES 1.00 处理（GLSL ES 3.00，3.4）。",
        ),
        drawings: &[
            fragment("precision highp float; out vec4 color; void main() { color = vec4(1.0); }").in_gles3()
        ],
        reading: Reading::Build(Build::Works),
    },
    Myth {
        id: "C07",
        verdict: False,
        lesson: 1,
        claim: Text::new(
            "In GLSL ES 3.00 an output of your own is only preferred; `gl_FragColor` still works.",
            "GLSL ES 3.00 只是推荐自定义输出变量，`gl_FragColor` 仍然可用。",
        ),
        rule: Text::new(
            "3.00 has no `gl_FragColor`; colours leave through declared outputs (GLSL ES 3.00, 4.3.6 and 7.2).",
            "3.00 没有 `gl_FragColor`，颜色只能通过声明的输出变量写出（GLSL ES 3.00，4.3.6 和 7.2）。",
        ),
        drawings: &[fragment("#version 300 es\nvoid main() { gl_FragColor = vec4(1.0); }").in_gles3()],
        reading: Reading::Build(Build::Works),
    },
    Myth {
        id: "C16",
        verdict: Depends,
        lesson: 7,
        claim: Text::new(
            "`smoothstep` with its edges reversed gives a falling ramp.",
            "把 `smoothstep` 的两个边界对调，就得到下降的过渡。",
        ),
        rule: Text::new(
            "The result is undefined unless the first edge is below the second (GLSL ES 1.00, 8.3). Write `1.0 - smoothstep(low, high, x)`.",
            "第一个边界不小于第二个时，结果是未定义的（GLSL ES 1.00，8.3）。请写成 `1.0 - smoothstep(low, high, x)`。",
        ),
        drawings: &[
            across!("gl_FragColor = vec4(smoothstep(0.8, 0.2, x));"),
            across!("gl_FragColor = vec4(1.0 - smoothstep(0.2, 0.8, x));"),
        ],
        reading: Reading::Compare {
            what: Text::new("Reversed edges against the portable form", "对调边界与可移植写法相比"),
            same: true,
        },
    },
    Myth {
        id: "C20",
        verdict: Depends,
        lesson: 13,
        claim: Text::new(
            "A path that never writes the colour comes out black.",
            "没有写入颜色的那条路径会显示为黑色。",
        ),
        rule: Text::new(
            "The colour is undefined (GLSL ES 1.00, 7.2). Browsers give transparent black, through which the page shows.",
            "这时的颜色是未定义的（GLSL ES 1.00，7.2）。浏览器给出的是透明的黑色，会透出页面背景。",
        ),
        drawings: &[across!("if (x < 0.5) gl_FragColor = vec4(1.0, 0.0, 0.0, 1.0);").left_to_the_driver()],
        reading: Reading::Pixel {
            what: Text::new(
                "The left half writes red. The right half, which writes nothing",
                "左半边写入红色。什么也没写的右半边",
            ),
            at: [0.75, 0.5],
            predicted: |[r, g, b, _]| [r, g, b] == [0; 3],
        },
    },
    Myth {
        id: "C25",
        verdict: False,
        lesson: 14,
        claim: Text::new(
            "`vec2(1, 2)` does not compile, because its numbers are integers.",
            "`vec2(1, 2)` 的参数是整数，所以无法编译。",
        ),
        rule: Text::new(
            "A constructor converts its arguments (GLSL ES 1.00, 5.4.2). It is `float x = 1;` that fails.",
            "构造函数会转换参数的类型（GLSL ES 1.00，5.4.2）。不能编译的是 `float x = 1;`。",
        ),
        drawings: &[across!("gl_FragColor = vec4(vec2(1, 2), x, 1.0);")],
        reading: Reading::Build(Build::CompileError),
    },
    Myth {
        id: "C26",
        verdict: False,
        lesson: 14,
        claim: Text::new("Every float must be written with a decimal point.", "浮点数必须带小数点。"),
        rule: Text::new(
            "An exponent is enough, as in `5e-1` (GLSL ES 1.00, 4.1.4). As a habit the claim does no harm.",
            "有指数就够了，例如 `5e-1`（GLSL ES 1.00，4.1.4）。不过把它当作习惯并无坏处。",
        ),
        drawings: &[across!("float gray = 5e-1; gl_FragColor = vec4(gray);")],
        reading: Reading::Build(Build::CompileError),
    },
    Myth {
        id: "C27",
        verdict: False,
        lesson: 15,
        claim: Text::new(
            "`vector * matrix` treats the vector as a column, and is the usual order.",
            "`向量 * 矩阵` 把向量当作列向量，是通常的写法。",
        ),
        rule: Text::new(
            "A vector on the left is a row, which amounts to transposing the matrix (GLSL ES 1.00, 5.11). Write `matrix * vector`.",
            "写在左边的向量是行向量，相当于把矩阵转置了（GLSL ES 1.00，5.11）。应当写 `矩阵 * 向量`。",
        ),
        drawings: &[moved!("a_position * move"), moved!("move * a_position")],
        reading: Reading::Compare {
            what: Text::new(
                "A triangle moved with `v * M` and with `M * v`",
                "分别用 `v * M` 和 `M * v` 平移三角形",
            ),
            same: true,
        },
    },
    Myth {
        id: "C31",
        verdict: False,
        lesson: 14,
        claim: Text::new(
            "The letters xyzw and rgba can be mixed in one swizzle.",
            "同一次分量选择中可以混用 xyzw 和 rgba。",
        ),
        rule: Text::new(
            "Each swizzle takes its letters from one set (GLSL ES 1.00, 5.5).",
            "一次分量选择只能使用同一组字母（GLSL ES 1.00，5.5）。",
        ),
        drawings: &[across!("gl_FragColor = vec4(x).xgzw;")],
        reading: Reading::Build(Build::Works),
    },
    Myth {
        id: "C41",
        verdict: False,
        lesson: 9,
        claim: Text::new("A varying cannot be an array or a matrix.", "varying 不能是数组或矩阵。"),
        rule: Text::new(
            "Floats, vectors, matrices and arrays of them are all allowed (GLSL ES 1.00, 4.3.5).",
            "float、向量、矩阵以及它们的数组都可以（GLSL ES 1.00，4.3.5）。",
        ),
        drawings: &[triangle(
            "attribute vec4 a_position; varying float pair[2]; varying mat2 turn;
            void main() { gl_Position = a_position; pair[0] = 0.2; pair[1] = 0.8; turn = mat2(1.0); }",
            "precision highp float; varying float pair[2]; varying mat2 turn;
            void main() { gl_FragColor = vec4(pair[0], pair[1], turn[0]); }",
        )],
        reading: Reading::Build(Build::CompileError),
    },
    Myth {
        id: "C42",
        verdict: False,
        lesson: 9,
        claim: Text::new(
            "Varyings must be written after `gl_Position`.",
            "varying 必须在 `gl_Position` 之后赋值。",
        ),
        rule: Text::new(
            "There is no such rule: outputs are taken when `main` ends.",
            "没有这条规则：各个输出都是在 `main` 结束时才被取走的。",
        ),
        drawings: &[
            triangle(PASS_COLOR, SHOW_COLOR),
            triangle(
                "attribute vec4 a_position; attribute vec4 a_color; varying vec4 v_color;
                void main() { v_color = a_color; gl_Position = a_position; }",
                SHOW_COLOR,
            ),
        ],
        reading: Reading::Compare { what: Text::new("The two orders", "两种顺序相比"), same: false },
    },
    Myth {
        id: "C44",
        verdict: Depends,
        lesson: 13,
        claim: Text::new(
            "A misspelt varying fails silently and delivers rubbish.",
            "varying 的名字拼错时不会报错，只会得到垃圾值。",
        ),
        rule: Text::new(
            "Reading a varying that the vertex shader does not declare is a link error (GLSL ES 1.00, 4.3.5). Browsers enforce it; some drivers do not.",
            "读取顶点着色器没有声明的 varying 是链接错误（GLSL ES 1.00，4.3.5）。浏览器严格执行，有些驱动则不然。",
        ),
        drawings: MISSPELT,
        reading: Reading::Build(Build::Works),
    },
    Myth {
        id: "C45",
        verdict: False,
        lesson: 13,
        claim: Text::new(
            "A misspelt varying is a compile error, with a line number.",
            "varying 的名字拼错是编译错误，日志会给出行号。",
        ),
        rule: Text::new(
            "Each stage is compiled alone, so only linking can see the mismatch. The 0 that starts a log line counts source strings, not shaders.",
            "两个阶段是分别编译的，只有链接时才能发现不匹配。日志行开头的 0 是源字符串的编号，并不表示哪个着色器。",
        ),
        drawings: MISSPELT,
        reading: Reading::Build(Build::CompileError),
    },
    Myth {
        id: "C46",
        verdict: False,
        lesson: 9,
        claim: Text::new(
            "A varying's two declarations must agree in precision, and even in spacing.",
            "varying 的两处声明必须连精度、甚至空格都完全一致。",
        ),
        rule: Text::new(
            "Only the name and type must match (GLSL ES 1.00, 4.3.5 and 4.5.3).",
            "只有名字和类型必须一致（GLSL ES 1.00，4.3.5 和 4.5.3）。",
        ),
        drawings: &[triangle(
            PASS_COLOR,
            "varying   lowp vec4   v_color ; void main() { gl_FragColor = v_color; }",
        )
        .left_to_the_driver()],
        reading: Reading::Build(Build::LinkError),
    },
    Myth {
        id: "C64",
        verdict: Depends,
        lesson: 14,
        claim: Text::new("A loop must run a constant number of times.", "循环的次数必须是常量。"),
        rule: Text::new(
            "ES 2 lets a driver accept only such loops (GLSL ES 1.00, appendix A), and WebGL1 makes that the rule. 3.00 allows any loop.",
            "ES 2 允许驱动只接受这样的循环（GLSL ES 1.00，附录 A），WebGL1 则把它定为硬性规定。3.00 不限制循环。",
        ),
        drawings: &[across!(
            "for (float i = 0.0; i < u_resolution.x; i++) x *= 0.999; gl_FragColor = vec4(x);"
        )],
        reading: Reading::Build(Build::CompileError),
    },
    Myth {
        id: "C65",
        verdict: Depends,
        lesson: 19,
        claim: Text::new(
            "Choosing with `mix` and `step` is faster than with `if`.",
            "用 `mix` 和 `step` 做选择比用 `if` 快。",
        ),
        rule: Text::new(
            "No specification promises it. Compilers turn a short `if` into a select, so measure before you rewrite.",
            "没有哪份规范作过这样的保证。编译器会把简短的 `if` 变成选择指令，所以改写之前请先测量。",
        ),
        drawings: &[
            across!(
                "for (int i = 0; i < 32; i++) x = mix(x * 1.9, 1.9 - x * 1.9, step(0.5, x)); gl_FragColor = vec4(x);"
            ),
            across!(
                "for (int i = 0; i < 32; i++) { if (x < 0.5) x *= 1.9; else x = 1.9 - x * 1.9; } gl_FragColor = vec4(x);"
            ),
        ],
        reading: Reading::Race { names: [Text::new("`mix`", "`mix`"), Text::new("`if`", "`if`")], by: 1.0 },
    },
    Myth {
        id: "C47",
        verdict: Depends,
        lesson: 10,
        claim: Text::new(
            "One `vec4` varying is at least 15% faster than three floats.",
            "用一个 `vec4` 的 varying 比用三个 float 至少快 15%。",
        ),
        rule: Text::new(
            "No specification promises it. Drivers pack small varyings together, so measure before you rewrite.",
            "没有哪份规范作过这样的保证。驱动会把小的 varying 打包在一起，所以改写之前请先测量。",
        ),
        drawings: &[
            Drawing { size: (1200, 800), ..step("10.5") },
            Drawing {
                size: (1200, 800),
                ..triangle(
                    "attribute vec4 a_position; attribute vec4 a_color; varying float r, g, b;
                    void main() { gl_Position = a_position; r = a_color.r; g = a_color.g; b = a_color.b; }",
                    "precision highp float; varying float r, g, b; void main() { gl_FragColor = vec4(r, g, b, 1.0); }",
                )
            },
        ],
        reading: Reading::Race {
            names: [Text::new("One `vec4`", "一个 `vec4`"), Text::new("Three floats", "三个 float")],
            by: 1.15,
        },
    },
];
