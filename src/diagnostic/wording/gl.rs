//! Calls that WebGL refuses, and what a driver says when shaders do not build.

use crate::diagnostic::Text;

pub const READ_PAST_THE_END: Text = Text::new(
    "Chromium reads zeros past the end of a buffer, as we did here; other browsers refuse the draw",
    "Chromium 在缓冲区末尾之后读到的是 0，这里也是如此；其他浏览器则会拒绝这次绘制",
);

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
    NEEDS_EXTENSION: Error "needs-extension" lesson 18 {
        en: "{what} belongs to the extension `{extension}`, which has not been asked for"
            => "call `gl.getExtension(\"{extension}\")` first",
        zh: "{what} 属于扩展 `{extension}`，而程序还没有申请它"
            => "先调用 `gl.getExtension(\"{extension}\")`",
    }
    ONLY_WEBGL1: Error "only-webgl1" lesson 18 {
        en: "{what} belongs to an extension of WebGL1, and WebGL2 does not have it"
            => "use the form that WebGL2 has built in, such as `HALF_FLOAT` for `HALF_FLOAT_OES`",
        zh: "{what} 属于 WebGL1 的扩展，WebGL2 中没有"
            => "改用 WebGL2 内置的写法，例如用 `HALF_FLOAT` 代替 `HALF_FLOAT_OES`",
    }
    UNSUPPORTED: Note "unsupported" {
        en: "`{call}` uses {what}, which a browser may allow but glessons cannot run here"
            => "the call was left out, so the picture may differ from a browser's",
        zh: "`{call}` 用到了 {what}：浏览器可能支持，但 glessons 在这里无法运行"
            => "这次调用被略去了，画面可能与浏览器中的不同",
    }
    NONE_TO_PICK: Error "invalid-value" {
        en: "`{call}` was given {value} as its `{argument}`, and there is none to pick"
            => "check that the program has linked, and that it has any",
        zh: "传给 `{call}` 的 `{argument}` 是 {value}，但并没有可选的项"
            => "请检查程序是否链接成功，以及其中是否有这类项",
    }
    SHORT_LIST: Error "invalid-value" {
        en: "`{call}` was given {count} numbers, and needs {needed}"
            => "pass at least {needed}",
        zh: "传给 `{call}` 的是 {count} 个数，而它需要 {needed} 个"
            => "请至少传入 {needed} 个",
    }
    NO_DATA: Error "invalid-value" {
        en: "`{call}` was given no data: null or undefined"
            => "pass a typed array; if it is loaded from a file, wait until it has arrived",
        zh: "`{call}` 没有得到数据：传入的是 null 或 undefined"
            => "请传入类型化数组；数据若来自文件，要等它加载完成",
    }
    PAST_THE_ARRAY: Error "invalid-value" {
        en: "the offset and length given to `{call}` reach past the end of its array"
            => "both count the array's elements, not bytes",
        zh: "传给 `{call}` 的偏移和长度超出了数组的末尾"
            => "二者都按数组元素计数，而不是按字节",
    }
    TOO_FEW_ARGUMENTS: Error "wrong-arguments" {
        en: "`{call}` cannot be called with {count} arguments"
            => "compare the call with its documentation: an argument is missing",
        zh: "`{call}` 不能只用 {count} 个参数调用"
            => "对照文档检查这次调用：少了参数",
    }
    WRONG_ARGUMENT_TYPE: Error "wrong-arguments" {
        en: "argument {number} of `{call}` is {value}, which is no `{needed}`"
            => "check the order of the arguments, and where this value comes from",
        zh: "`{call}` 的第 {number} 个参数是 {value}，不是 `{needed}`"
            => "检查参数的顺序，以及这个值是从哪里来的",
    }
    FOREIGN_OBJECT: Error "foreign-object" {
        en: "`{call}` was given a {noun} that another canvas's context made"
            => "each context needs objects of its own",
        zh: "传给 `{call}` 的 {noun} 是另一个画布的上下文创建的"
            => "每个上下文都要创建自己的对象",
    }
    NEVER_BOUND: Error "nothing-bound" {
        en: "`{call}` cannot use {object}, which has never been given to `{bind}`"
            => "call `{bind}` with it first",
        zh: "`{call}` 不能使用 {object}：它从未传给过 `{bind}`"
            => "先对它调用 `{bind}`",
    }
    REVERSED_DEPTH_RANGE: Error "invalid-value" {
        en: "the depth range runs backwards, from {near} to {far}"
            => "put the smaller number first; to reverse depth, change `depthFunc`",
        zh: "深度范围是反的：从 {near} 到 {far}"
            => "较小的数写在前面；想反转深度，请修改 `depthFunc`",
    }
    BAD_LINE_WIDTH: Error "invalid-value" {
        en: "a line cannot be {width} pixels wide"
            => "pass a width above 0; browsers draw every line 1 pixel wide",
        zh: "线宽不能是 {width} 像素"
            => "请传入大于 0 的宽度；浏览器画出的线总是 1 像素宽",
    }
    MIXED_CONSTANT_FACTORS: Error "invalid-blend-factors" lesson 24 {
        en: "WebGL cannot blend with a constant colour and a constant alpha together"
            => "use `CONSTANT_COLOR` or `CONSTANT_ALPHA`, not both",
        zh: "WebGL 不能同时用常量颜色和常量 alpha 来混合"
            => "`CONSTANT_COLOR` 和 `CONSTANT_ALPHA` 只能用一种",
    }
    STENCIL_FACES_DIFFER: Error "stencil-faces-differ" {
        en: "front and back faces have different stencil references or masks"
            => "WebGL needs both alike; only the comparison and the actions may differ",
        zh: "正面和背面的模板参考值或掩码不同"
            => "WebGL 要求二者一致；只有比较方式和操作可以不同",
    }
    MIXED_COPY: Error "wrong-target" {
        en: "{source} cannot be copied to {target}: only one of them holds indices"
            => "copy indices only between index buffers",
        zh: "不能把 {source} 复制到 {target}：其中只有一个存放索引"
            => "索引只能在索引缓冲区之间复制",
    }
    OVERLAPPING_COPY: Error "invalid-value" {
        en: "the two spans of {buffer} overlap"
            => "copy by way of a second buffer",
        zh: "{buffer} 中的两段范围相互重叠"
            => "请借助另一个缓冲区来复制",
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
        zh: "`{name}` 的这个位置编号属于 {owner}，而正在使用的是 {current}" => "设置之前先调用 `useProgram({owner})`",
    }
    STALE_LOCATION: Error "stale-location" lesson 3 {
        en: "the program has been linked again since the location of `{name}` was asked for"
            => "call `getUniformLocation` after the last `linkProgram`",
        zh: "取得 `{name}` 的位置编号之后，程序又重新链接过" => "在最后一次 `linkProgram` 之后调用 `getUniformLocation`",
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
    OLD_LOCATION: Error "stale-location" lesson 3 {
        en: "`{call}` was given a location whose program has since been linked again or deleted"
            => "call `getUniformLocation` after the last `linkProgram`",
        zh: "传给 `{call}` 的位置编号已经失效：它所属的程序后来重新链接过，或已被删除"
            => "在最后一次 `linkProgram` 之后调用 `getUniformLocation`",
    }
    ATTRIBUTES_SHARE: Error "attribute-location-clash" lesson 10 {
        en: "`{other}` and `{name}` are both bound to location {location}"
            => "give each its own location; a matrix takes one for each column",
        zh: "`{other}` 和 `{name}` 都绑定到了位置编号 {location}"
            => "为它们各指定一个位置编号；矩阵的每一列各占一个",
    }
    ATTRIBUTE_PAST_THE_END: Error "attribute-location-clash" lesson 10 {
        en: "`{name}` is bound to location {location}, and its columns do not fit in the {count} that there are"
            => "bind it to a lower location",
        zh: "`{name}` 绑定在位置编号 {location}，而位置编号一共只有 {count} 个，放不下它的各列"
            => "把它绑定到更小的位置编号",
    }
    CONSTANT_TYPE: Error "attribute-type-mismatch" lesson 18 {
        en: "attribute {attribute} is a `{ty}` and is not enabled, so it reads a constant of another kind of number"
            => "enable it, or set its constant with `vertexAttrib4f`, `vertexAttribI4i` or `vertexAttribI4ui`, whichever suits its type",
        zh: "属性 {attribute} 的类型是 `{ty}`，它没有启用，读到的常量却是另一类数字"
            => "启用它；或者按它的类型，用 `vertexAttrib4f`、`vertexAttribI4i` 或 `vertexAttribI4ui` 设置常量",
    }
    ALL_PER_INSTANCE: Error "every-attribute-per-instance" lesson 22 {
        en: "`{call}` needs an attribute that advances with each vertex, and every one has a divisor"
            => "set the divisor of the shape's own positions back to 0",
        zh: "`{call}` 要求至少有一个属性逐顶点前进，而每个属性都设置了除数"
            => "把形状自身顶点坐标的除数改回 0",
    }
    OUTPUT_TYPE: Error "output-type-mismatch" lesson 28 {
        en: "`{name}` is another kind of number than the {internal} image that it is drawn into"
            => "write `vec4` to ordinary and float images, `ivec4` to `…I` ones and `uvec4` to `…UI` ones",
        zh: "`{name}` 的数字类型与它要写入的 {internal} 图像不符"
            => "普通图像和浮点图像用 `vec4`，`…I` 格式用 `ivec4`，`…UI` 格式用 `uvec4`",
    }
    NO_OUTPUT_THERE: Error "output-missing" lesson 28 {
        en: "`{call}` draws into colour buffer {index}, and the fragment shader has no output for it"
            => "give an output `layout(location = {index})`, or turn that buffer off with `drawBuffers`",
        zh: "`{call}` 要写入 {index} 号颜色缓冲，而片元着色器没有对应的输出"
            => "给某个输出加上 `layout(location = {index})`，或用 `drawBuffers` 关闭这个缓冲",
    }
    SAMPLER_TYPE: Error "sampler-type-mismatch" lesson 23 {
        en: "`{name}` cannot read {texture}, which is stored as {internal}"
            => "`sampler2D` reads ordinary and float images, `isampler2D` `…I` ones, `usampler2D` `…UI` ones, and a shadow sampler depth",
        zh: "`{name}` 无法读取以 {internal} 格式存储的 {texture}"
            => "`sampler2D` 读普通图像和浮点图像，`isampler2D` 读 `…I` 格式，`usampler2D` 读 `…UI` 格式，阴影采样器读深度",
    }
    SHADOW_MISMATCH: Error "sampler-type-mismatch" lesson 23 {
        en: "`{name}` does not suit the `TEXTURE_COMPARE_MODE` of the depth texture {texture}"
            => "a shadow sampler needs `COMPARE_REF_TO_TEXTURE`, and a plain `sampler2D` needs `NONE`",
        zh: "`{name}` 与深度纹理 {texture} 的 `TEXTURE_COMPARE_MODE` 不匹配"
            => "阴影采样器需要 `COMPARE_REF_TO_TEXTURE`，普通的 `sampler2D` 需要 `NONE`",
    }
    WRONG_ARRAY: Error "wrong-array-type" lesson 23 {
        en: "`{call}` was given a `{given}` for pixels of type {data_type}"
            => "pass `{needed}`, or change the type to suit the array",
        zh: "像素类型是 {data_type}，传给 `{call}` 的却是 `{given}`"
            => "请传入 `{needed}`，或把像素类型改成与数组相符",
    }
    FIXED_STORAGE: Error "texture-storage-fixed" lesson 23 {
        en: "`{call}` cannot make a new image in a texture that `texStorage2D` has sized for good"
            => "fill it with `texSubImage2D`, or create another texture",
        zh: "纹理的尺寸已由 `texStorage2D` 固定，`{call}` 不能再在其中新建图像"
            => "用 `texSubImage2D` 填入内容，或者另建一张纹理",
    }
    MISPLACED_DEPTH: Error "pixel-format-mismatch" lesson 28 {
        en: "`{call}` cannot make or fill this {internal} image"
            => "a 3D texture cannot hold depth; WebGL1 keeps depth only at level 0 of a `TEXTURE_2D`, made from null and then drawn into",
        zh: "`{call}` 无法创建或填充这张 {internal} 图像"
            => "3D 纹理不能存放深度；WebGL1 的深度纹理只能是 `TEXTURE_2D` 的第 0 级，用 null 创建，再通过绘制写入",
    }
    NO_COMPRESSED_FORMAT: Error "invalid-enum" {
        en: "`{call}` does not know the format {format}"
            => "each compressed format comes with an extension; ask for it with `getExtension`",
        zh: "`{call}` 不认识 {format} 这种格式"
            => "每种压缩格式都由某个扩展提供，请先用 `getExtension` 申请",
    }
    PIXEL_BUFFER_BOUND: Error "pixel-buffer-bound" {
        en: "`{call}` cannot use an array or an image while {buffer} is bound to {target}"
            => "bind null to {target} first, or pass an offset into that buffer",
        zh: "{buffer} 绑定在 {target} 上时，`{call}` 不能使用数组或图像"
            => "先把 null 绑定到 {target}，或者改为传入该缓冲区中的偏移",
    }
    CANNOT_FLIP: Error "pixel-store-mismatch" lesson 23 {
        en: "`{call}` cannot flip or premultiply a 3D array, or pixels from a buffer"
            => "turn `UNPACK_FLIP_Y_WEBGL` and `UNPACK_PREMULTIPLY_ALPHA_WEBGL` off for it",
        zh: "`{call}` 无法对三维数组或来自缓冲区的像素做翻转或预乘"
            => "调用前关闭 `UNPACK_FLIP_Y_WEBGL` 和 `UNPACK_PREMULTIPLY_ALPHA_WEBGL`",
    }
    SKIP_PAST_THE_ROW: Error "pixel-store-mismatch" lesson 23 {
        en: "the pixels that `{call}` skips and those that it moves do not fit in a row, or its rows in a layer"
            => "set the row length, and for layers the image height, to those of the whole image",
        zh: "`{call}` 跳过的像素加上传送的像素超出了一行，或者行数超出了一层"
            => "把行长度（分层时还有图像高度）设为整张图像的大小",
    }
    OUTSIDE_THE_IMAGE: Error "pixel-store-mismatch" lesson 23 {
        en: "`{call}` asks for a part that lies outside the {width}x{height} image"
            => "check its size and the `UNPACK_SKIP_…` settings; an image that has not loaded yet is 0x0",
        zh: "`{call}` 要取的部分超出了 {width}x{height} 的图像"
            => "检查尺寸和各项 `UNPACK_SKIP_…` 设置；尚未加载的图像尺寸是 0x0",
    }
    CANNOT_COPY: Error "pixel-format-mismatch" lesson 28 {
        en: "`{call}` cannot copy {source} pixels into a {target} image"
            => "give both the same format",
        zh: "`{call}` 无法把 {source} 像素复制到 {target} 图像中"
            => "让二者使用相同的格式",
    }
    COPY_ONTO_ITSELF: Error "feedback-loop" lesson 28 {
        en: "`{call}` would read and write the same image"
            => "read from one framebuffer and write to another",
        zh: "`{call}` 要读取和写入的是同一张图像"
            => "从一个帧缓冲读取，写入另一个",
    }
    NOTHING_TO_READ: Error "nothing-to-read" lesson 28 {
        en: "`{call}` reads an attachment that the read framebuffer does not have"
            => "attach an image there, or choose another with `readBuffer`",
        zh: "`{call}` 要读取的附件在读帧缓冲中并不存在"
            => "在那里附加一张图像，或用 `readBuffer` 另选一个",
    }
    MULTISAMPLED_READ: Error "multisample-mismatch" lesson 28 {
        en: "`{call}` cannot read a multisampled framebuffer"
            => "copy it to a plain one with `blitFramebuffer`, and read that",
        zh: "`{call}` 不能读取多重采样的帧缓冲"
            => "先用 `blitFramebuffer` 把它复制到普通帧缓冲，再从那里读取",
    }
    BLIT_INTO_SAMPLES: Error "multisample-mismatch" lesson 28 {
        en: "`blitFramebuffer` cannot write to a multisampled framebuffer"
            => "if that is the canvas, ask for its context with `antialias: false`",
        zh: "`blitFramebuffer` 不能写入多重采样的帧缓冲"
            => "如果目标是画布，获取上下文时请传入 `antialias: false`",
    }
    BLIT_MOVES_SAMPLES: Error "multisample-mismatch" lesson 28 {
        en: "a blit from a multisampled framebuffer can neither move nor scale"
            => "give both rectangles the same corners",
        zh: "从多重采样的帧缓冲复制时，不能平移，也不能缩放"
            => "让两个矩形的角点完全相同",
    }
    BLIT_FILTER: Error "invalid-blit-filter" lesson 28 {
        en: "depth, stencil and integers cannot be blitted with `LINEAR`"
            => "use `NEAREST`",
        zh: "深度、模板和整数图像不能用 `LINEAR` 复制"
            => "请改用 `NEAREST`",
    }
    WRONG_CLEAR: Error "wrong-clear" lesson 28 {
        en: "`{call}` cannot clear an image stored as {internal}"
            => "use `{right}`",
        zh: "`{call}` 不能清除以 {internal} 格式存储的图像"
            => "请改用 `{right}`",
    }
    WRONG_DRAW_BUFFERS: Error "wrong-color-buffer" lesson 28 {
        en: "`drawBuffers` was given a list that this framebuffer cannot take"
            => "entry number i must be `COLOR_ATTACHMENT0 + i` or `NONE`; the canvas takes `[BACK]` or `[NONE]`",
        zh: "传给 `drawBuffers` 的列表不适用于这个帧缓冲"
            => "第 i 项只能是 `COLOR_ATTACHMENT0 + i` 或 `NONE`；画布只接受 `[BACK]` 或 `[NONE]`",
    }
    WRONG_READ_BUFFER: Error "wrong-color-buffer" lesson 28 {
        en: "the read framebuffer has no {buffer}"
            => "the canvas has `BACK`, and a framebuffer has `COLOR_ATTACHMENT0` and onwards",
        zh: "读帧缓冲中没有 {buffer}"
            => "画布用 `BACK`，帧缓冲用 `COLOR_ATTACHMENT0` 及其后各项",
    }
    NO_SUCH_PROPERTY: Error "invalid-query" {
        en: "what is attached at {point} has no {parameter}"
            => "ask for `FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE` first",
        zh: "{point} 上的附件没有 {parameter} 这一项"
            => "先查询 `FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE`",
    }
    STILL_COUNTING: Error "query-active" {
        en: "`{call}` cannot be made while {query} is counting"
            => "call `endQuery` first",
        zh: "{query} 还在计数，此时不能调用 `{call}`"
            => "先调用 `endQuery`",
    }
    NOT_CAPTURING: Error "transform-feedback-state" {
        en: "`{call}` needs transform feedback to be running, and it is not"
            => "call `beginTransformFeedback` first, or resume it if it is paused",
        zh: "`{call}` 要求变换反馈正在进行，而现在并没有"
            => "先调用 `beginTransformFeedback`；若已暂停，请先恢复",
    }
    STILL_CAPTURING: Error "transform-feedback-state" {
        en: "`{call}` cannot be made while transform feedback is running"
            => "call `endTransformFeedback` first",
        zh: "变换反馈正在进行，此时不能调用 `{call}`"
            => "先调用 `endTransformFeedback`",
    }
    OTHER_CAPTURING_PROGRAM: Error "transform-feedback-state" {
        en: "transform feedback began with {program}, which is no longer in use"
            => "call `useProgram({program})` before resuming",
        zh: "变换反馈是用 {program} 开始的，而它已不在使用中"
            => "恢复之前先调用 `useProgram({program})`",
    }
    NOTHING_TO_CAPTURE: Error "transform-feedback-setup" {
        en: "{program} has no outputs to capture"
            => "name them with `transformFeedbackVaryings` before `linkProgram`",
        zh: "{program} 没有可捕获的输出"
            => "在 `linkProgram` 之前用 `transformFeedbackVaryings` 指定它们",
    }
    NO_CAPTURE_BUFFER: Error "transform-feedback-setup" {
        en: "no buffer is bound to take output {index}"
            => "call `bindBufferBase(TRANSFORM_FEEDBACK_BUFFER, {index}, …)`",
        zh: "没有绑定用来接收 {index} 号输出的缓冲区"
            => "调用 `bindBufferBase(TRANSFORM_FEEDBACK_BUFFER, {index}, …)`",
    }
    CAPTURE_BUFFER_SHARED: Error "transform-feedback-setup" {
        en: "{buffer} is bound to take outputs, and to {target} as well"
            => "bind null to one of the two",
        zh: "{buffer} 既绑定为接收输出，又绑定在 {target} 上"
            => "把其中一处改绑为 null",
    }
    UNCAPTURABLE_DRAW: Error "transform-feedback-setup" {
        en: "transform feedback began with {mode}, so it takes only `drawArrays` with that mode"
            => "draw with {mode} and no indices",
        zh: "变换反馈以 {mode} 开始，因此只接受同一模式的 `drawArrays`"
            => "用 {mode} 绘制，且不要使用索引",
    }
    CAPTURE_FULL: Error "transform-feedback-setup" {
        en: "this draw writes {written} vertices, and the buffers have room for {room} more"
            => "make the buffers larger with `bufferData`; its size counts bytes",
        zh: "这次绘制要写出 {written} 个顶点，而缓冲区只能再容纳 {room} 个"
            => "用 `bufferData` 加大缓冲区；它的大小按字节计",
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
