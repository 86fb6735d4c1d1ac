//! Calls that WebGL refuses, and what a driver says when shaders do not build.

crate::diagnostic::kinds! {
    NEEDS_ES3: Error "needs-es3" lesson 18 {
        en: "{what} is part of OpenGL ES 3, and WebGL1 does not have it"
            => "run with `--api gles3`, or do without it",
        zh: "{what} 属于 OpenGL ES 3，WebGL1 中没有"
            => "用 `--api gles3` 运行，或者改用别的写法",
    }
    INVALID_ENUM: Error "invalid-enum" {
        en: "`{call}` does not take {value} as its `{argument}`" => "use one of: {allowed}",
        zh: "`{call}` 的 `{argument}` 不能是 {value}" => "请使用以下之一：{allowed}",
    }
    INVALID_VALUE: Error "invalid-value" {
        en: "`{call}` was given {value} as its `{argument}`" => "pass a value from {low} to {high}",
        zh: "传给 `{call}` 的 `{argument}` 是 {value}" => "请传入 {low} 到 {high} 之间的值",
    }
    MISALIGNED: Error "invalid-value" {
        en: "the `{argument}` of `{call}` is {value} bytes, which is not a multiple of {unit}"
            => "offsets and strides count bytes, not numbers; round this one up to a multiple of {unit}",
        zh: "`{call}` 的 `{argument}` 是 {value} 字节，不是 {unit} 的倍数"
            => "偏移和步长按字节计，而不是按数字的个数；请把它向上取整到 {unit} 的倍数",
    }
    BAD_ALIGNMENT: Error "invalid-value" lesson 23 {
        en: "rows of pixels cannot be aligned to {value} bytes" => "pass 1, 2, 4 or 8",
        zh: "像素行不能按 {value} 字节对齐" => "请传入 1、2、4 或 8",
    }
    BAD_NAME: Error "invalid-value" {
        en: "`{name}` cannot be the name of a shader variable"
            => "use ASCII letters, digits and `_`, and do not start with `gl_` or `webgl_`",
        zh: "`{name}` 不能用作着色器变量名"
            => "只能使用 ASCII 字母、数字和 `_`，且不能以 `gl_` 或 `webgl_` 开头",
    }
    NO_SUCH_OBJECT: Error "missing-object" lesson 1 {
        en: "`{call}` was given a {noun} that was never created, or has been deleted"
            => "make the {noun} with `{create}` first",
        zh: "传给 `{call}` 的 {noun} 从未创建，或者已被删除" => "先用 `{create}` 创建这个 {noun}",
    }
    NOTHING_BOUND: Error "nothing-bound" lesson 1 {
        en: "`{call}` works on whatever is bound to {target}, and nothing is"
            => "call `{bind}` before it",
        zh: "`{call}` 作用于绑定在 {target} 上的对象，而那里什么也没有绑定" => "在它之前调用 `{bind}`",
    }
    WRONG_TARGET: Error "wrong-target" lesson 15 {
        en: "{object} cannot be used as {target}: its first binding gave it another job"
            => "create a second object for {target}",
        zh: "{object} 不能用作 {target}：第一次绑定已经决定了它的用途" => "为 {target} 另建一个对象",
    }
    OUT_OF_MEMORY: Error "out-of-memory" {
        en: "there is not enough memory for `{call}`" => "use less data; one buffer or image holds at most 1 GiB",
        zh: "内存不足，无法执行 `{call}`" => "请减少数据量；单个缓冲区或图像最多 1 GiB",
    }

    STAGE_TAKEN: Error "wrong-attachment" lesson 1 {
        en: "{program} already has a shader for this stage"
            => "attach one vertex shader and one fragment shader, once each",
        zh: "{program} 已经附加了这个阶段的着色器" => "顶点着色器和片元着色器各附加一次即可",
    }
    NOT_ATTACHED: Error "wrong-attachment" lesson 1 {
        en: "{shader} is not attached to {program}" => "detach only what was attached",
        zh: "{shader} 没有附加到 {program} 上" => "只能分离已经附加的着色器",
    }
    NO_SOURCE: Error "shader-has-no-source" lesson 1 {
        en: "the {stage} was compiled before it was given any code" => "call `shaderSource` before `compileShader`",
        zh: "{stage}还没有源代码就被编译了" => "在 `compileShader` 之前调用 `shaderSource`",
    }
    NOT_COMPILED: Error "shader-not-compiled" lesson 1 {
        en: "the {stage} was never compiled" => "call `compileShader` on it before `linkProgram`",
        zh: "{stage}从未编译" => "在 `linkProgram` 之前对它调用 `compileShader`",
    }
    STAGE_MISSING: Error "shader-not-attached" lesson 1 {
        en: "the program was linked without a {stage}" => "call `attachShader` for both shaders before `linkProgram`",
        zh: "链接程序时缺少{stage}" => "在 `linkProgram` 之前，对两个着色器都调用 `attachShader`",
    }
    DRIVER_REFUSED_SHADER: Error "driver-compile-error" lesson 13 {
        en: "the driver did not compile this shader: {words}" => "its info log, below, has the full report",
        zh: "驱动未能编译这个着色器：{words}" => "完整的报告见下面的信息日志",
    }
    DRIVER_REFUSED_PROGRAM: Error "driver-link-error" lesson 13 {
        en: "the driver did not link the shaders: {words}" => "its info log, below, has the full report",
        zh: "驱动未能链接这两个着色器：{words}" => "完整的报告见下面的信息日志",
    }
    NOT_LINKED: Error "program-not-linked" lesson 1 {
        en: "`{call}` needs a linked program, and {program} is not one"
            => "call `linkProgram` first, and check its status and info log",
        zh: "`{call}` 需要一个已链接的程序，而 {program} 尚未链接成功"
            => "先调用 `linkProgram`，并检查链接状态和信息日志",
    }
    NO_PROGRAM: Error "no-program" lesson 1 {
        en: "no program is in use at `{call}`" => "call `useProgram` before it",
        zh: "调用 `{call}` 时没有正在使用的程序" => "在它之前调用 `useProgram`",
    }

    NO_COLOR_OUTPUT: Error "output-never-written" lesson 1 {
        en: "`{call}` draws nothing, because the fragment shader never writes a colour"
            => "write `gl_FragColor` in `main`, or in GLSL ES 3.00 an `out vec4` of your own",
        zh: "`{call}` 什么也画不出来，因为片元着色器从未写入颜色"
            => "在 `main` 中写入 `gl_FragColor`；GLSL ES 3.00 中则写入自己声明的 `out vec4`",
    }

    OTHER_PROGRAM: Error "uniform-of-other-program" lesson 3 {
        en: "this location of `{name}` belongs to {owner}, but {current} is in use"
            => "call `useProgram({owner})` before setting it",
        zh: "`{name}` 的这个位置属于 {owner}，而正在使用的是 {current}" => "设置之前先调用 `useProgram({owner})`",
    }
    STALE_LOCATION: Error "stale-location" lesson 3 {
        en: "the program has been linked again since the location of `{name}` was asked for"
            => "call `getUniformLocation` after the last `linkProgram`",
        zh: "取得 `{name}` 的位置之后，程序又重新链接过" => "在最后一次 `linkProgram` 之后调用 `getUniformLocation`",
    }
    WRONG_SETTER: Error "wrong-uniform-setter" lesson 3 {
        en: "`{name}` is a `{ty}`, which `{call}` cannot set" => "use `{setter}`",
        zh: "`{name}` 的类型是 `{ty}`，不能用 `{call}` 设置" => "请改用 `{setter}`",
    }
    WRONG_LENGTH: Error "wrong-uniform-length" lesson 3 {
        en: "`{name}` was given {count} numbers, and each `{ty}` takes {each}"
            => "pass exactly {each}, or for an array a multiple of it",
        zh: "传给 `{name}` 的是 {count} 个数，而一个 `{ty}` 需要 {each} 个"
            => "请正好传入 {each} 个；若是数组，则传入它的整数倍",
    }

    NO_POINTER: Error "attribute-has-no-pointer" lesson 10 {
        en: "attribute {attribute} is enabled, but was never told where its data is"
            => "bind its buffer, then call `vertexAttribPointer` for it",
        zh: "属性 {attribute} 已启用，却从未指定数据在哪里" => "先绑定它的缓冲区，再为它调用 `vertexAttribPointer`",
    }
    NO_ATTRIBUTE_BUFFER: Error "attribute-has-no-buffer" lesson 10 {
        en: "attribute {attribute} is enabled, but has no buffer to read"
            => "call `bindBuffer(ARRAY_BUFFER, …)` before `vertexAttribPointer`, which remembers the bound buffer",
        zh: "属性 {attribute} 已启用，却没有可读的缓冲区"
            => "在 `vertexAttribPointer` 之前调用 `bindBuffer(ARRAY_BUFFER, …)`：它记住的是当时绑定的缓冲区",
    }
    EMPTY_BUFFER: Error "buffer-has-no-data" lesson 1 {
        en: "{reader} reads {buffer}, which is empty" => "fill it with `bufferData` while it is bound",
        zh: "{reader} 读取的 {buffer} 是空的" => "在它处于绑定状态时，用 `bufferData` 填入数据",
    }
    SHORT_BUFFER: Error "buffer-too-small" lesson 10 {
        en: "{reader} needs {needed} bytes of {buffer}, which holds {held}"
            => "check the count, size, stride and offset against the data; one float takes 4 bytes",
        zh: "{reader} 需要 {buffer} 中的 {needed} 字节，而它只有 {held} 字节"
            => "对照数据检查数量、分量个数、步长和偏移；一个 float 占 4 字节",
    }
    ATTRIBUTE_TYPE: Error "attribute-type-mismatch" lesson 18 {
        en: "attribute {attribute} is a `{ty}`, but its data is set up as another kind of number"
            => "use `vertexAttribPointer` for floats, and `vertexAttribIPointer` with a type of the same sign for integers",
        zh: "属性 {attribute} 的类型是 `{ty}`，数据却按另一类数字设置"
            => "浮点数用 `vertexAttribPointer`；整数用 `vertexAttribIPointer`，且有无符号须一致",
    }
    NO_BLOCK_BUFFER: Error "block-has-no-buffer" lesson 20 {
        en: "uniform block `{name}` reads binding point {binding}, where no buffer is bound"
            => "call `bindBufferBase(UNIFORM_BUFFER, {binding}, …)`, or choose another point with `uniformBlockBinding`",
        zh: "uniform 块 `{name}` 读取绑定点 {binding}，而那里没有绑定缓冲区"
            => "调用 `bindBufferBase(UNIFORM_BUFFER, {binding}, …)`，或用 `uniformBlockBinding` 另选一个绑定点",
    }
    SHORT_BLOCK: Error "block-buffer-too-small" lesson 20 {
        en: "uniform block `{name}` takes {needed} bytes, but only {held} are bound"
            => "lay the data out by the std140 rules, padding included: a vec3, a matrix column and an array element start every 16 bytes",
        zh: "uniform 块 `{name}` 占 {needed} 字节，而绑定的只有 {held} 字节"
            => "按 std140 规则排布数据并保留填充：vec3、矩阵的每一列、数组的每个元素都按 16 字节对齐",
    }

    FORMAT_MISMATCH: Error "pixel-format-mismatch" lesson 23 {
        en: "`{call}` cannot move {format} pixels of type {data_type} to or from an image stored as {internal}"
            => "for ordinary colours use RGBA with UNSIGNED_BYTE throughout",
        zh: "`{call}` 无法在 {data_type} 类型的 {format} 像素与 {internal} 格式的图像之间传送数据"
            => "普通颜色请统一使用 RGBA 和 UNSIGNED_BYTE",
    }
    SHORT_PIXELS: Error "pixel-data-too-small" lesson 23 {
        en: "a {width}x{height} image needs {needed} bytes, and `{call}` was given {held}"
            => "rows are padded to {alignment} bytes; for tightly packed rows set the alignment to 1 with `pixelStorei`",
        zh: "{width}x{height} 的图像需要 {needed} 字节，而传给 `{call}` 的只有 {held} 字节"
            => "每行会补齐到 {alignment} 字节的倍数；数据若是紧密排列的，请用 `pixelStorei` 把对齐设为 1",
    }
    NO_IMAGE: Error "texture-has-no-image" lesson 23 {
        en: "`{call}` needs a texture that already has its image (a cube map needs six, all alike)"
            => "call `texImage2D` first",
        zh: "`{call}` 要求纹理已有图像（立方体贴图需要六张，且规格一致）" => "先调用 `texImage2D`",
    }
    NO_MIPMAPS_FOR_SIZE: Error "texture-not-power-of-two" lesson 23 {
        en: "WebGL1 has no mipmaps for a {width}x{height} texture: each side must be a power of two"
            => "resize the image, or use the LINEAR filter with CLAMP_TO_EDGE and no mipmaps",
        zh: "WebGL1 不能为 {width}x{height} 的纹理使用 mipmap：每条边都必须是 2 的幂"
            => "调整图像尺寸，或者不用 mipmap，改用 LINEAR 过滤和 CLAMP_TO_EDGE",
    }
    NO_MIPMAPS_FOR_FORMAT: Error "pixel-format-mismatch" lesson 23 {
        en: "mipmaps cannot be generated for an image stored as {internal}" => "store it as RGBA, or do without mipmaps",
        zh: "不能为 {internal} 格式的图像生成 mipmap" => "改用 RGBA 格式，或者不用 mipmap",
    }
    UNIT_SHARED: Error "texture-unit-shared" lesson 23 {
        en: "`{first}` and `{second}` are samplers of different types, and both read texture unit {unit}"
            => "give each its own unit with `uniform1i`",
        zh: "`{first}` 和 `{second}` 是不同类型的采样器，却都读取纹理单元 {unit}" => "用 `uniform1i` 为它们各指定一个纹理单元",
    }
    FEEDBACK_LOOP: Error "feedback-loop" lesson 28 {
        en: "`{name}` reads {texture} while this draw writes to it"
            => "bind another framebuffer or another texture; to build on the last frame, use two textures in turn",
        zh: "这次绘制正在写入 {texture}，而 `{name}` 又在读取它"
            => "换绑另一个帧缓冲或另一张纹理；要在上一帧的基础上绘制，请轮流使用两张纹理",
    }
    INCOMPLETE_FRAMEBUFFER: Error "framebuffer-incomplete" lesson 28 {
        en: "`{call}` cannot use {framebuffer}: it is {status}"
            => "attach a texture that has an RGBA image with `framebufferTexture2D`; a depth buffer must have the same size",
        zh: "`{call}` 无法使用 {framebuffer}：它的状态是 {status}"
            => "用 `framebufferTexture2D` 附加一张已有 RGBA 图像的纹理；深度缓冲的尺寸必须与之相同",
    }

    SETUP_FAILED: Error "setup-failed" {
        en: "the program stopped while setting up: {words}" => "mend the cause that it names, then run it again",
        zh: "程序在初始化时停止：{words}" => "请先解决它指出的问题，再重新运行",
    }
    UNUSED_SETTING: Note "unused-setting" lesson 3 {
        en: "`{name}` was not set: no shader here uses a uniform of that name"
            => "the driver drops a uniform that the shader never reads; those in use are: {known}",
        zh: "`{name}` 未被设置：这里的着色器都没有用到这个 uniform"
            => "着色器从不读取的 uniform 会被驱动丢弃；正在使用的有：{known}",
    }
    BAD_SETTING: Error "wrong-uniform-length" lesson 3 {
        en: "`--set` gave `{name}` the wrong count of numbers: {count}, where it takes {needed}" => "give that many, with commas between them",
        zh: "`{name}` 需要 {needed} 个数，而 `--set` 给了 {count} 个" => "请给出这么多个数，用逗号分隔",
    }
    TIMEOUT: Error "timeout" lesson 14 {
        en: "the frame was not finished after {seconds} seconds"
            => "look for a loop that never ends; if the shader is only slow, lower `--size` or raise `--timeout`",
        zh: "{seconds} 秒过去了，这一帧仍未画完"
            => "检查是否有无法结束的循环；如果只是着色器太慢，请减小 `--size` 或增大 `--timeout`",
    }
}
