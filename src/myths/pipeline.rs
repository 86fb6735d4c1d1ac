//! Myths about GL's calls and the stages between the shaders.

use super::Verdict::{Depends, False};
use super::drawing::{Drawing, step};
use super::reading::{Observation, Reading};
use super::{Myth, Text};
use crate::diagnostic::fill;
use crate::gl::Gl;
use crate::lessons::colored_triangle::Triangle;
use crate::scene::{Frame, Scene, Shaders, Started};

fn varying_vectors(gl: &Gl) -> Option<Observation> {
    const SEEN: Text = Text::new("This driver has {count}.", "本机驱动有 {count} 个。");
    let count = gl.get_parameter_i32(glow::MAX_VARYING_VECTORS);
    Some(Observation { text: fill!(SEEN, count = count), holds_here: (8..=16).contains(&count) })
}

/// The coloured triangle, with the colours of only two corners.
fn short_colors(gl: &Gl, shaders: &Shaders, frame: &Frame) -> Started {
    let triangle = Triangle::setup(gl, shaders, frame)?;
    gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, bytemuck::cast_slice(&[1f32; 8]), glow::STATIC_DRAW);
    Ok(Box::new(triangle))
}

fn draw_refusal(gl: &Gl) -> Option<Observation> {
    const REFUSED: Text = Text::new(
        "Under WebGL's rules the draw was refused: {cause}.",
        "按照 WebGL 的规则，这次绘制被拒绝：{cause}。",
    );
    const DRAWN: Text =
        Text::new("The draw went ahead, and read past the end.", "绘制照常进行，读到了缓冲区之外。");
    let recording = gl.recording();
    let refusal = recording.calls.iter().find(|call| call.command.draw().is_some())?.refusal();
    let text = refusal.map_or(DRAWN, |refusal| fill!(REFUSED, cause = refusal.message));
    Some(Observation { text, holds_here: refusal.is_none() })
}

const MIDDLE_OF_TRIANGLE: [f32; 2] = [0.5, 0.417];

pub const MYTHS: &[Myth] = &[
    Myth {
        id: "C01",
        verdict: False,
        lesson: 25,
        claim: Text::new(
            "With multisampling, the fragment shader runs once for each sample.",
            "开启多重采样后，片元着色器会对每个采样点各执行一次。",
        ),
        rule: Text::new(
            "One result may serve all of a pixel's samples (OpenGL ES 2.0, 3.2), so only the edges of triangles are smoothed.",
            "一个像素的各个采样点可以共用同一个结果（OpenGL ES 2.0，3.2），所以被平滑的只有三角形的边。",
        ),
        drawings: &[Drawing { antialias: true, ..step("4.2").in_gles3() }],
        reading: Reading::Colors {
            what: Text::new(
                "A disc cut out with `if`, on a multisampled canvas",
                "在多重采样的画布上用 `if` 画出的圆",
            ),
            predicted: |count| count > 2,
        },
    },
    Myth {
        id: "C21",
        verdict: False,
        lesson: 13,
        claim: Text::new(
            "Vertices given from 0 to 1 end up in the bottom-left corner.",
            "顶点坐标取 0 到 1 时，图形会挤在左下角。",
        ),
        rule: Text::new(
            "In clip space 0 is the middle of the viewport (OpenGL ES 2.0, 2.12.1), so they fill the top-right quarter.",
            "裁剪空间的 0 是视口的中心（OpenGL ES 2.0，2.12.1），所以图形占据的是右上角的四分之一。",
        ),
        drawings: &[step("13.4")],
        reading: Reading::Extent(|extent| extent.center.iter().all(|center| *center < 0.5)),
    },
    Myth {
        id: "C48",
        verdict: False,
        lesson: 10,
        claim: Text::new(
            "If the buffer gives no alpha, it may become 0.",
            "缓冲区不提供 alpha 时，它可能变成 0。",
        ),
        rule: Text::new(
            "Missing components are filled in from (0, 0, 0, 1) (OpenGL ES 2.0, 2.8).",
            "缺少的分量按 (0, 0, 0, 1) 补齐（OpenGL ES 2.0，2.8）。",
        ),
        drawings: &[Drawing {
            vertex: Some(
                "attribute vec4 a_position; attribute vec4 a_color; varying vec4 v_color;
                void main() { gl_Position = a_position; v_color = a_color; }",
            ),
            fragment: Some(
                "precision highp float; varying vec4 v_color; void main() { gl_FragColor = v_color; }",
            ),
            ..step("11.1")
        }],
        reading: Reading::Pixel {
            what: Text::new("Three numbers a vertex, read as a `vec4`", "每个顶点只给三个数，按 `vec4` 读取"),
            at: MIDDLE_OF_TRIANGLE,
            predicted: |[.., alpha]| alpha < 255,
        },
    },
    Myth {
        id: "C51",
        verdict: False,
        lesson: 10,
        claim: Text::new(
            "An attribute that is not enabled holds random values.",
            "没有启用的属性，其值是随机的。",
        ),
        rule: Text::new(
            "It holds its current value, which starts as (0, 0, 0, 1) (OpenGL ES 2.0, 2.7): opaque black.",
            "它取的是当前值，初始为 (0, 0, 0, 1)（OpenGL ES 2.0，2.7），也就是不透明的黑色。",
        ),
        drawings: &[Drawing { skip: Some("enableVertexAttribArray:2"), ..step("10.1") }],
        reading: Reading::Pixel {
            what: Text::new("The triangle with `a_color` not enabled", "没有启用 `a_color` 时三角形的颜色"),
            at: MIDDLE_OF_TRIANGLE,
            predicted: |color| color != [0, 0, 0, 255],
        },
    },
    Myth {
        id: "C53",
        verdict: False,
        lesson: 10,
        claim: Text::new("Leaving out `clear` turns the triangle black.", "不调用 `clear`，三角形就会变黑。"),
        rule: Text::new(
            "Clearing only paints the background (OpenGL ES 2.0, 4.2.3). A browser also wipes the canvas between frames, to transparent black.",
            "清屏只是涂背景（OpenGL ES 2.0，4.2.3）。浏览器在两帧之间还会自动把画布清成透明的黑色。",
        ),
        drawings: &[Drawing { skip: Some("clear"), ..step("10.1") }],
        reading: Reading::Pixel {
            what: Text::new(
                "The middle of the triangle, with no `clear`",
                "不调用 `clear` 时三角形中心的颜色",
            ),
            at: MIDDLE_OF_TRIANGLE,
            predicted: |[r, g, b, _]| [r, g, b] == [0; 3],
        },
    },
    Myth {
        id: "C55",
        verdict: Depends,
        lesson: 10,
        claim: Text::new(
            "A colour buffer that is too short gives unpredictable results.",
            "颜色缓冲区太短时，结果无法预料。",
        ),
        rule: Text::new(
            "That is so in raw OpenGL ES, where it can crash. WebGL either refuses the draw or reads safe values, and glessons refuses it.",
            "在原生 OpenGL ES 中确实如此，甚至可能崩溃。WebGL 要么拒绝绘制，要么读到安全的值；glessons 选择拒绝。",
        ),
        drawings: &[Drawing { start: Some(short_colors), ..step("10.1") }],
        reading: Reading::Ask(draw_refusal),
    },
    Myth {
        id: "C59",
        verdict: Depends,
        lesson: 16,
        claim: Text::new(
            "There is usually room for 8 to 16 varying vectors.",
            "varying 向量的上限通常是 8 到 16 个。",
        ),
        rule: Text::new(
            "8 is the least that ES 2 allows (GLSL ES 1.00, 7.4), and ES 3 needs 15. Ask with MAX_VARYING_VECTORS.",
            "8 是 ES 2 允许的最小值（GLSL ES 1.00，7.4），ES 3 则至少是 15。请用 MAX_VARYING_VECTORS 查询。",
        ),
        drawings: &[step("1.1")],
        reading: Reading::Ask(varying_vectors),
    },
];
