//! Shaders that were written for another tool.

crate::diagnostic::kinds! {
    CHANNELS_ASSUMED: Note "channels-assumed" lesson 28 {
        en: "these files do not say what each channel reads, so the usual wiring was assumed"
            => "to change it, put a line such as `#iChannel0 \"file://Buffer B.glsl\"` at the top of the tab, and perhaps `#iChannel0::WrapMode \"Repeat\"` or `#iChannel0::MinFilter \"Nearest\"`",
        zh: "这些文件没有说明各个通道读取什么，所以采用了最常见的接法"
            => "要修改，请在该页的开头加上一行，例如 `#iChannel0 \"file://Buffer B.glsl\"`；还可以加上 `#iChannel0::WrapMode \"Repeat\"` 或 `#iChannel0::MinFilter \"Nearest\"`",
    }
    MEDIA_STOOD_IN: Note "media-missing" lesson 23 {
        en: "`{name}` reads {media}, which is not here, so it gets coloured noise"
            => "nothing is fetched; add `--texture {name}=picture.png`",
        zh: "`{name}` 读取的是{media}，但这里没有，所以用彩色噪点代替" => "不会联网下载；可以加上 `--texture {name}=picture.png`",
    }
    TAB_LEFT_OUT: Note "pass-left-out" {
        en: "the tab `{name}` draws no picture, so it is not run" => "only Image, Common, the buffers and Cube A are",
        zh: "`{name}` 页不绘制画面，所以没有运行" => "只会运行 Image、Common、各个 Buffer 和 Cube A",
    }
    PASS_NOT_RUN: Warning "pass-left-out" {
        en: "glslViewer's `{name}` pass is not run, so its sampler reads black"
            => "only `BUFFER_0`, `DOUBLE_BUFFER_0`, their kin and `POSTPROCESSING` are",
        zh: "glslViewer 的 `{name}` 这一遍没有运行，所以对应的采样器读到的是黑色"
            => "只会运行 `BUFFER_0`、`DOUBLE_BUFFER_0` 这两类，以及 `POSTPROCESSING`",
    }
    MOVED_TO_300: Note "moved-to-300" lesson 18 {
        en: "this file is written for glslViewer, and WebGL1 would refuse it, so it runs as GLSL ES 3.00"
            => "`glessons check` says what a browser makes of the file as it stands",
        zh: "这个文件是为 glslViewer 写的，WebGL1 会拒绝它，所以改按 GLSL ES 3.00 运行"
            => "用 `glessons check` 可以看到浏览器如何对待这个文件本身",
    }
    EXPECTS_P5: Note "quad-differs" lesson 6 {
        en: "this seems to expect `aPosition` from 0 to 1, as p5 gives it, but here it runs from -1 to 1"
            => "add `--like p5`",
        zh: "这一行似乎认为 `aPosition` 的范围是 0 到 1（p5 就是这样），但这里的范围是 -1 到 1" => "请加上 `--like p5`",
    }
    FOREIGN_FORMAT: Error "foreign-format" {
        en: "this looks like a shader in the {name} format, which glessons does not run"
            => "rewrite it as a GLSL ES fragment shader with a `main`, or as a Shadertoy tab with a `mainImage`",
        zh: "这看起来是 {name} 格式的着色器，glessons 无法运行它"
            => "请把它改写成带 `main` 的 GLSL ES 片元着色器，或者带 `mainImage` 的 Shadertoy 页",
    }
}
