//! Legal calls that draw the wrong picture, and the causes behind refused ones.
//!
//! A note here may be raised to a warning when the picture is blank, or to an error when WebGL refuses a call.

crate::diagnostic::kinds! {
    // Objects and bindings.
    NEVER_LINKED: Error "program-not-linked" lesson 1 {
        en: "{program} was never linked" => "call `linkProgram` after attaching both shaders",
        zh: "{program} 从未链接" => "附加两个着色器之后，调用 `linkProgram`",
    }
    NULL_BOUND: Error "null-bound" lesson 1 {
        en: "`{bind}` was given null, so `{call}` has nothing to work on"
            => "make the object with `{create}`, and bind what that returns",
        zh: "传给 `{bind}` 的是 null，所以 `{call}` 没有可操作的对象" => "先用 `{create}` 创建对象，再绑定它的返回值",
    }
    OVERWRITTEN: Warning "data-overwritten" lesson 10 {
        en: "this `{call}` replaces what {object} was just given, because {object} is still bound"
            => "call `{bind}` with {other} before it: `{call}` always works on whatever is bound",
        zh: "这次 `{call}` 覆盖了 {object} 刚得到的内容，因为此时绑定的仍是 {object}"
            => "在它之前用 `{bind}` 绑定{other}：`{call}` 总是作用于当前绑定的对象",
    }
    NEVER_USED: Note "never-used" lesson 13 {
        en: "{object} is made ready, but no draw uses it" => "if a draw should, call `{bind}` with it before that draw",
        zh: "{object} 已经准备好，却没有任何绘制用到它" => "如果某次绘制应该用它，请在那之前用 `{bind}` 选中它",
    }

    // JavaScript's own slips.
    ODD_ARGUMENT: Warning "odd-argument" lesson 13 {
        en: "argument {number} of `{call}` is {value}, which WebGL takes as {taken}"
            => "check where this value comes from: JavaScript gives `undefined` for a name that is misspelt or not yet assigned, and NaN for sums made with it",
        zh: "`{call}` 的第 {number} 个参数是 {value}，WebGL 把它当成了 {taken}"
            => "请检查这个值的来源：名字拼错或尚未赋值时，JavaScript 给出 `undefined`，再用它计算就得到 NaN",
    }
    MISPLACED_ARGUMENT: Warning "odd-argument" lesson 13 {
        en: "argument {number} of `{call}` is {value}, where a number belongs, so WebGL takes it as {taken}"
            => "check the order of the arguments, and pass a number or a `gl.` constant here",
        zh: "`{call}` 的第 {number} 个参数是 {value}，而这里需要的是数字，WebGL 把它当成了 {taken}"
            => "请核对参数的顺序，在这里传入数字或 `gl.` 常量",
    }
    MISSPELT_CONSTANT: Warning "constant-misspelt" lesson 13 {
        en: "WebGL has no constant `{typed}`, so it is `undefined` and counts as 0"
            => "write `{meant}`",
        zh: "WebGL 没有 `{typed}` 这个常量，它的值是 `undefined`，会被当成 0"
            => "请写成 `{meant}`",
    }
    PLAIN_ARRAY: Warning "plain-array" lesson 1 {
        en: "`bufferData` is given a plain array, which it takes as a size of {size} bytes and not as data"
            => "wrap it: `new {array}(…)`",
        zh: "传给 `bufferData` 的是普通数组，它不会被当成数据，而是被当成 {size} 字节的大小"
            => "请把它包成 `new {array}(…)`",
    }
    CLEARS_NOTHING: Warning "odd-argument" lesson 1 {
        en: "this `clear` is given 0, so it clears nothing"
            => "join the bits with one `|`: `COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT`",
        zh: "这次 `clear` 的参数是 0，什么也不会清除"
            => "请用单个 `|` 连接各位：`COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT`",
    }
    ARRAY_MISREAD: Warning "wrong-data-type" lesson 10 {
        en: "this buffer is filled from a `{given}`, but `{name}` reads it as {ty}"
            => "use a `{needed}`, or pass the array's own type to `vertexAttribPointer`: WebGL copies bytes and converts nothing",
        zh: "这个缓冲区的数据来自 `{given}`，`{name}` 却按 {ty} 读取"
            => "请改用 `{needed}`，或者把数组本来的类型传给 `vertexAttribPointer`：WebGL 只复制字节，不做转换",
    }
    INDICES_MISREAD: Warning "wrong-data-type" lesson 15 {
        en: "the indices are in a `{given}`, but this draw reads them as {ty}"
            => "keep them in a `{needed}`: the array must match the type passed to `{call}`",
        zh: "索引存放在 `{given}` 里，这次绘制却按 {ty} 读取"
            => "请改用 `{needed}` 存放：数组必须与传给 `{call}` 的类型一致",
    }
    DATA_NOT_FINITE: Warning "data-not-finite" lesson 10 {
        en: "the data for `{name}` holds NaN, first at vertex {vertex}"
            => "a typed array turns `undefined`, an object or a nested array into NaN; flatten the list, and check how it is worked out",
        zh: "`{name}` 的数据里有 NaN，最先出现在顶点 {vertex}"
            => "类型化数组会把 `undefined`、对象和嵌套数组变成 NaN；请把列表展平，并检查它的计算过程",
    }
    EMPTY_ARRAY: Warning "buffer-has-no-data" lesson 1 {
        en: "the array given to `bufferData` holds {count} numbers, too few for one shape"
            => "fill the array before this call, which copies it at once; and write `new Float32Array([…])` with its square brackets",
        zh: "传给 `bufferData` 的数组只有 {count} 个数，连一个图形都不够"
            => "这个调用会立即复制数据，请先填好数组；另外 `new Float32Array([…])` 的方括号不能少",
    }

    // Order in time.
    DRAWN_BEFORE_LOAD: Warning "drawn-before-load" lesson 23 {
        en: "this draw comes before `{call}` brings its data, and nothing is drawn afterwards"
            => "draw again once the data is there, for example at the end of `onload`",
        zh: "这次绘制发生在 `{call}` 送来数据之前，而之后再也没有绘制"
            => "等数据到了再绘制一次，例如放在 `onload` 的末尾",
    }
    IMAGE_NOT_LOADED: Warning "image-not-loaded" lesson 23 {
        en: "the image given to `{call}` is 0x0: it has not loaded yet"
            => "upload it in its `onload`, and draw after that",
        zh: "传给 `{call}` 的图像尺寸是 0x0：它还没有加载完"
            => "请在它的 `onload` 里上传，然后再绘制",
    }
    IMAGE_STILL_EMPTY: Warning "image-not-loaded" lesson 23 {
        en: "the image that `{name}` reads was wholly transparent when this call copied it"
            => "upload it after it has been drawn or loaded: a texture is a copy, and does not follow later changes",
        zh: "这次调用复制图像时，`{name}` 读取的那张图像还是全透明的"
            => "请在它画好或加载完之后再上传：纹理只是一份副本，不会跟着原图变化",
    }
    SETTING_TOO_LATE: Warning "set-too-late" lesson 13 {
        en: "this `{call}` comes after the `{reader}` that it was meant for, so it changes nothing"
            => "move it before that `{reader}`: a setting applies only to the calls that follow it",
        zh: "这次 `{call}` 写在了它本该影响的 `{reader}` 之后，所以不起作用"
            => "把它移到那次 `{reader}` 之前：设置只对其后的调用有效",
    }
    STALE_MIPMAPS: Warning "mipmaps-out-of-date" lesson 23 {
        en: "these mipmaps are made before {texture} gets its picture, so `{name}` reads old ones wherever it is drawn small"
            => "call `generateMipmap` after each upload to the texture, and after each pass that draws into it",
        zh: "这些 mipmap 生成时 {texture} 还没有得到现在的画面，所以缩小显示时 `{name}` 读到的是旧内容"
            => "每次向纹理上传或绘制之后，都要调用 `generateMipmap`",
    }
    RESIZED_AWAY: Warning "resize-after-draw" lesson 2 {
        en: "setting the canvas's size here wipes it, and nothing is drawn afterwards"
            => "set the size first, or draw again after it",
        zh: "在这里设置画布尺寸会清空画布，而之后再也没有绘制"
            => "请先设置尺寸，或者在设置之后重新绘制",
    }
    RESIZED_PAST_VIEWPORT: Warning "viewport-mismatch" lesson 2 {
        en: "the canvas becomes {size} here, but the viewport stays {viewport}"
            => "call `viewport(0, 0, canvas.width, canvas.height)` after each change of size",
        zh: "画布在这里变成了 {size}，视口却仍是 {viewport}"
            => "每次改变尺寸之后，都要调用 `viewport(0, 0, canvas.width, canvas.height)`",
    }
    WIPED: Note "wiped-between-frames" lesson 13 {
        en: "this frame does not clear, but the browser has wiped what earlier frames left on the canvas"
            => "clear and draw everything in each frame, or pass `preserveDrawingBuffer: true` to `getContext`",
        zh: "这一帧没有清除画布，但浏览器已经擦掉了之前各帧留下的内容"
            => "每一帧都清除并重画全部内容，或者给 `getContext` 传入 `preserveDrawingBuffer: true`",
    }
    READ_AFTER_WIPE: Warning "wiped-between-frames" lesson 13 {
        en: "this `{call}` reads the canvas after the browser has shown and wiped it, so it gets zeros"
            => "read in the same frame as the draws, or pass `preserveDrawingBuffer: true` to `getContext`",
        zh: "这次 `{call}` 读取画布时，浏览器已经显示并擦除了它，所以读到的全是 0"
            => "请在绘制的同一帧里读取，或者给 `getContext` 传入 `preserveDrawingBuffer: true`",
    }

    // Data against its use.
    INDICES_UNUSED: Warning "indices-not-used" lesson 15 {
        en: "`{call}` takes the vertices in their stored order, and ignores the {count} indices in {buffer}"
            => "draw with `drawElements(mode, {count}, {ty}, 0)`",
        zh: "`{call}` 按存放顺序取顶点，没有用到 {buffer} 里的 {count} 个索引"
            => "请改用 `drawElements(mode, {count}, {ty}, 0)` 绘制",
    }
    WRONG_INDEX_COUNT: Warning "wrong-count" lesson 15 {
        en: "this draw asks for {count} indices, and the index buffer holds {held}"
            => "pass the number of indices, not of vertices, triangles or bytes",
        zh: "这次绘制要用 {count} 个索引，而索引缓冲区里有 {held} 个"
            => "这里要传索引的个数，而不是顶点、三角形或字节的个数",
    }
    INDICES_WRAPPED: Warning "index-out-of-range" lesson 15 {
        en: "the mesh has {held} vertices, but an index of type {ty} stops at {most}, so higher ones have wrapped round"
            => "keep the indices in a `{needed}`, and pass the matching type to the draw",
        zh: "网格有 {held} 个顶点，而 {ty} 类型的索引最大只到 {most}，更大的索引都绕回去了"
            => "请用 `{needed}` 存放索引，并给绘制调用传入相应的类型",
    }
    NOT_IN_BYTES: Warning "counts-bytes" lesson 11 {
        en: "`{call}` counts its {argument} in bytes, and {value} looks like a count of {unit}-byte numbers"
            => "pass {bytes}, which is {value} × {unit}",
        zh: "`{call}` 的 {argument} 按字节计，而 {value} 看起来是 {unit} 字节数字的个数"
            => "请传入 {bytes}，即 {value} × {unit}",
    }
    POINTER_REPLACED: Warning "pointer-not-updated" lesson 10 {
        en: "this draw reads `{name}` from {buffer}, because a later pointer replaced the one to {unread}, which no draw reads"
            => "bind the buffer and call `vertexAttribPointer` before each draw, or give each shape a vertex array: pointers belong to neither a program nor a buffer",
        zh: "这次绘制的 `{name}` 读的是 {buffer}：指向 {unread} 的指针被后来的指针替换了，没有任何绘制读到它"
            => "每次绘制之前都绑定缓冲区并调用 `vertexAttribPointer`，或者给每个图形一个顶点数组：指针既不属于程序，也不属于缓冲区",
    }
    INDICES_REPLACED: Warning "wrong-buffer-bound" lesson 15 {
        en: "this draw reads its indices from {buffer}, as another does, and no draw reads those in {unread}"
            => "bind each shape's own index buffer before its draw, or while its vertex array is bound",
        zh: "这次绘制和另一次一样从 {buffer} 读取索引，而 {unread} 里的索引没有任何绘制读到"
            => "在每个图形绘制之前，或在它的顶点数组处于绑定状态时，绑定它自己的索引缓冲区",
    }
    TEXTURE_REPLACED: Warning "texture-displaced" lesson 23 {
        en: "this draw reads {texture}, as another does, and no draw reads {unread}, which was bound to the same unit before it"
            => "call `bindTexture` before each draw: a texture is bound to a unit, not to a program or a shape",
        zh: "这次绘制和另一次一样读取 {texture}，而先前绑定在同一单元上的 {unread} 没有任何绘制读到"
            => "每次绘制之前都调用 `bindTexture`：纹理绑定在单元上，而不属于某个程序或图形",
    }
    IMAGE_MISDIRECTED: Warning "data-overwritten" lesson 23 {
        en: "this image goes into {texture}, which happens to be bound, while {waiting} keeps its 1x1 stand-in"
            => "call `bindTexture` again in `onload`: by then another texture may be bound",
        zh: "这张图像传给了恰好处于绑定状态的 {texture}，而 {waiting} 里还是 1x1 的占位图"
            => "请在 `onload` 里重新调用 `bindTexture`：到那时绑定的可能已是别的纹理",
    }
    DIVISOR_LEFT_ON: Warning "divisor-left-on" lesson 22 {
        en: "location {location} still has a divisor, so `{name}` reads its first value at every vertex of this draw"
            => "call `vertexAttribDivisor({location}, 0)` first: a divisor belongs to the location, not to a program",
        zh: "位置编号 {location} 上还留着除数，所以这次绘制的每个顶点读到的都是 `{name}` 的第一个值"
            => "请先调用 `vertexAttribDivisor({location}, 0)`：除数属于位置编号，而不属于程序",
    }
    LIST_JOINED_UP: Warning "wrong-mode" lesson 10 {
        en: "these vertices list each triangle in full, and {mode} adds more triangles between them"
            => "draw them as TRIANGLES",
        zh: "这些顶点把每个三角形都完整地列了出来，而 {mode} 会在它们之间再连出别的三角形"
            => "请改用 TRIANGLES 绘制",
    }
    CORNERS_CROSSED: Warning "corners-out-of-order" lesson 10 {
        en: "in this order the four corners make two triangles that overlap as a {mode}, and leave a notch"
            => "draw them as a {fitting}, or swap the last two corners",
        zh: "按这个顺序，四个顶点作为 {mode} 画出的两个三角形互相重叠，还留下一个缺口"
            => "请改用 {fitting} 绘制，或者交换最后两个顶点",
    }
    SAMPLERS_ALIKE: Warning "texture-displaced" lesson 23 {
        en: "`{first}` and `{second}` both read {texture}, and no draw reads {unread}"
            => "put each texture on its own unit with `activeTexture` and `bindTexture`, and give each sampler its unit's number with `uniform1i`",
        zh: "`{first}` 和 `{second}` 读的都是 {texture}，而 {unread} 没有任何绘制读到"
            => "用 `activeTexture` 和 `bindTexture` 把每张纹理放到各自的单元上，再用 `uniform1i` 把单元编号告诉各个采样器",
    }
    TEXEL_COORDINATES: Warning "texture-coordinates-in-pixels" lesson 23 {
        en: "`{name}` reaches {most}, but a texture's coordinates run from 0 to 1 whatever its size"
            => "divide them by the size, which here is {size}",
        zh: "`{name}` 最大到 {most}，而不论纹理多大，纹理坐标都是从 0 到 1"
            => "请除以尺寸，这里是 {size}",
    }
    FRACTION_AS_TEXEL: Warning "texture-coordinates-in-pixels" lesson 23 {
        en: "`texelFetch` counts whole texels, but `{name}` runs only from 0 to 1"
            => "multiply by `textureSize` first, or read with `texture`",
        zh: "`texelFetch` 按整数纹素计数，而 `{name}` 只从 0 到 1"
            => "请先乘以 `textureSize`，或者改用 `texture` 读取",
    }
    CLIP_COORDINATES: Warning "texture-coordinates-negative" lesson 23 {
        en: "`{name}` runs from -1 to 1, but a texture's coordinates run from 0 to 1, so the image fills one quarter"
            => "use `{name} * 0.5 + 0.5`",
        zh: "`{name}` 从 -1 到 1，而纹理坐标是从 0 到 1，所以图像只占了四分之一"
            => "请改用 `{name} * 0.5 + 0.5`",
    }
    NOT_NORMALIZED: Warning "color-out-of-range" lesson 10 {
        en: "`{name}` gets its bytes as they are, up to {most}, but colours run from 0 to 1"
            => "pass `true` as `normalized`",
        zh: "`{name}` 拿到的是原样的字节，最大到 {most}，而颜色的范围是 0 到 1"
            => "请给 `normalized` 传 `true`",
    }
    FRACTIONS_IN_BYTES: Warning "color-too-dark" lesson 10 {
        en: "no byte here is above 1, and `{name}` reads 255 as full brightness"
            => "write these colours from 0 to 255: an array of bytes drops fractions",
        zh: "这里没有一个字节大于 1，而 `{name}` 把 255 当作最亮"
            => "请把这些颜色写成 0 到 255：字节数组会丢掉小数",
    }
    EXTRA_CHANNELS: Warning "pixel-format-mismatch" lesson 23 {
        en: "this data has {given} bytes for each pixel, but {format} takes {taken}, so the channels slide out of step"
            => "pass the format that the data has, such as RGBA for four channels",
        zh: "这份数据每个像素有 {given} 字节，而 {format} 只取 {taken} 字节，通道会逐渐错位"
            => "请传入与数据相符的格式，例如四个通道用 RGBA",
    }
    CANNOT_HOLD: Warning "format-cannot-hold" lesson 28 {
        en: "{texture} is stored as {format}, which holds only 0 to 1, but the pass that fills it writes from {least} to {most}"
            => "give it a float format such as RGBA16F, or scale the values into 0 to 1 and back",
        zh: "{texture} 的存储格式是 {format}，只能保存 0 到 1，而写入它的那一遍输出的是 {least} 到 {most}"
            => "请改用 RGBA16F 等浮点格式，或者先把数值缩放到 0 到 1，读取时再还原",
    }

    // Matrices and cameras.
    WRITTEN_BY_ROWS: Warning "matrix-transposed" lesson 15 {
        en: "this matrix is written row by row, but `{ty}` takes columns, so the translation lands in its last row"
            => "put the translation in the last group of numbers",
        zh: "这个矩阵是按行写的，而 `{ty}` 按列取值，所以平移量落到了最后一行"
            => "请把平移量写在最后一组数里",
    }
    VECTOR_FIRST: Warning "matrix-order" lesson 15 {
        en: "the position is on the left of `{name}`, which applies that matrix transposed"
            => "write `matrix * position`: the matrix has its translation or perspective where that order needs it",
        zh: "位置写在了 `{name}` 的左边，相当于用了这个矩阵的转置"
            => "请写成 `矩阵 * 位置`：这个矩阵的平移或透视分量正是按这种顺序摆放的",
    }
    PROJECTION_INSIDE: Warning "matrix-order" lesson 15 {
        en: "`{name}` holds the projection, but `{outer}` is applied after it"
            => "multiply as `projection * view * model * position`: the matrix nearest the position acts first",
        zh: "`{name}` 里是投影矩阵，`{outer}` 却在它之后才作用"
            => "请按 `projection * view * model * position` 的顺序相乘：离位置最近的矩阵最先作用",
    }
    MULTIPLIED_BACKWARDS: Warning "matrix-order" lesson 15 {
        en: "`{name}` looks like a projection with a move applied after it: its last row is still {row}, but the rest is no camera"
            => "multiply as projection × view × model, in that order",
        zh: "`{name}` 像是先投影、后移动的结果：最后一行仍是 {row}，其余部分却不成一个相机"
            => "请按 投影 × 视图 × 模型 的顺序相乘",
    }
    FIELD_IN_DEGREES: Warning "wrong-field-of-view" lesson 15 {
        en: "`{name}` is the projection for a field of view of {typed} radians, which comes out as {degrees}°"
            => "pass `{typed} * Math.PI / 180`",
        zh: "`{name}` 是视角为 {typed} 弧度的投影，实际效果是 {degrees}°"
            => "请传入 `{typed} * Math.PI / 180`",
    }
    FIELD_TOO_NARROW: Warning "wrong-field-of-view" lesson 15 {
        en: "`{name}` has a field of view of only {degrees}°, which magnifies a tiny part of the scene"
            => "if the function takes degrees, pass about {meant}, and not radians",
        zh: "`{name}` 的视角只有 {degrees}°，只能看到场景里被放大的一小块"
            => "如果那个函数要的是角度，请传入约 {meant}，而不是弧度",
    }
    TURN_IN_DEGREES: Warning "degrees-for-radians" lesson 15 {
        en: "`{name}` turns by {typed} radians, which comes out as {degrees}°"
            => "sines and cosines take radians: multiply {typed} by π / 180 first",
        zh: "`{name}` 转过的是 {typed} 弧度，实际效果是 {degrees}°"
            => "正弦和余弦要的是弧度：请先把 {typed} 乘以 π / 180",
    }
    FIELD_AND_ASPECT_SWAPPED: Warning "wrong-field-of-view" lesson 15 {
        en: "`{name}` has the picture's aspect, {aspect}, as its field of view, and the radians of {degrees}° as its aspect"
            => "swap the two arguments: the field of view comes first",
        zh: "`{name}` 把画面的宽高比 {aspect} 当成了视角，又把 {degrees}° 的弧度值当成了宽高比"
            => "请交换这两个参数：视角在前",
    }
    WRONG_ASPECT: Warning "wrong-aspect" lesson 15 {
        en: "`{name}` is made for a picture {aspect} times as wide as it is tall, but this one is {size}, so shapes are stretched"
            => "pass width / height as the aspect, which here is {fitting}",
        zh: "`{name}` 是按宽高比 {aspect} 生成的，而画面是 {size}，所以图形被拉伸了"
            => "请把 宽 / 高 作为宽高比传入，这里是 {fitting}",
    }
    NEAR_IS_ZERO: Warning "bad-near-plane" lesson 15 {
        en: "`{name}` has its near plane at {near}, so depth no longer tells near from far"
            => "pass a near distance above 0 and below the far one, such as 0.1",
        zh: "`{name}` 的近平面在 {near}，深度因此分不出远近"
            => "近平面的距离要大于 0 且小于远平面，例如 0.1",
    }
    PLANES_SWAPPED: Warning "bad-near-plane" lesson 15 {
        en: "`{name}` has its near plane at {near} and its far plane at {far}, so far things hide near ones"
            => "pass the smaller distance first",
        zh: "`{name}` 的近平面在 {near}，远平面在 {far}，所以远处的东西会挡住近处的"
            => "请先传较小的距离",
    }
    NEAR_TOO_CLOSE: Warning "bad-near-plane" lesson 31 {
        en: "`{name}` has its near plane at {near}, so close that depth is too coarse to order surfaces far from it"
            => "move the near plane as far out as the scene allows",
        zh: "`{name}` 的近平面在 {near}，离得太近，深度精度不足以区分较远的表面"
            => "在场景允许的范围内，把近平面尽量放远",
    }
    FLAT_MATRIX: Warning "matrix-flattens" lesson 15 {
        en: "`{name}` has only zeros for {axis}, so it squashes every shape flat"
            => "start from the identity and not from zeros; check for a scale of 0, and for a camera that looks along its own up direction or at itself",
        zh: "`{name}` 中对应 {axis} 的部分全是 0，所有图形都会被压扁"
            => "请从单位矩阵而不是全 0 开始；检查是否有为 0 的缩放，以及相机是否正对着自己的上方向或自身位置",
    }
    CUT_BY_DEPTH: Warning "cut-by-near-or-far" lesson 15 {
        en: "{cut} of this shape's {count} vertices are beyond the near or the far plane, so part of it is cut away"
            => "keep z between -w and w: widen the near and far planes, or scale the shape down",
        zh: "这个图形的 {count} 个顶点中有 {cut} 个在近平面或远平面之外，所以有一部分被切掉了"
            => "让 z 保持在 -w 到 w 之间：放宽远近平面，或者把图形缩小",
    }

    // Alpha, blending, depth, stencil, and the canvas in its page.
    CLEAR_WRITES_DEPTH: Warning "transparent-writes-depth" lesson 25 {
        en: "this draw writes depth even where it is transparent, so it cuts holes in what is drawn behind it later"
            => "draw blended things last, from far to near, with `depthMask(false)`; or `discard` where alpha is near 0",
        zh: "这次绘制在透明的地方也写入了深度，之后画在它后面的东西就被挖出了洞"
            => "把需要混合的物体放到最后，由远及近绘制，并使用 `depthMask(false)`；或者在 alpha 接近 0 处 `discard`",
    }
    ALPHA_IGNORED: Warning "not-enabled" lesson 25 {
        en: "this colour has an alpha below 1, but blending is off, so it replaces what is under it"
            => "call `enable(BLEND)` and `blendFunc` to see through it, or make its alpha 1.0",
        zh: "这个颜色的 alpha 小于 1，但混合没有开启，所以它直接替换了下面的颜色"
            => "想透过它看到后面，请调用 `enable(BLEND)` 和 `blendFunc`；否则把 alpha 设为 1.0",
    }
    FACTORS_SWAPPED: Warning "wrong-blend-factors" lesson 25 {
        en: "these factors are the wrong way round: the more opaque a colour is, the less of it shows"
            => "pass `SRC_ALPHA` first, for the new colour, and then `ONE_MINUS_SRC_ALPHA`",
        zh: "这两个因子写反了：颜色越不透明，显示得反而越少"
            => "先传作用于新颜色的 `SRC_ALPHA`，再传 `ONE_MINUS_SRC_ALPHA`",
    }
    NOT_PREMULTIPLIED: Warning "wrong-blend-factors" lesson 25 {
        en: "a source factor of ONE needs colours already multiplied by alpha, and these are not, so they come out too bright"
            => "use `SRC_ALPHA`, or multiply by alpha in the shader or with `UNPACK_PREMULTIPLY_ALPHA_WEBGL`",
        zh: "源因子 ONE 要求颜色已经乘过 alpha，而这些颜色没有，所以显得过亮"
            => "请改用 `SRC_ALPHA`，或者在着色器里、或用 `UNPACK_PREMULTIPLY_ALPHA_WEBGL` 先乘上 alpha",
    }
    PREMULTIPLIED_TWICE: Warning "wrong-blend-factors" lesson 25 {
        en: "{texture} was multiplied by its alpha when it was uploaded, and `SRC_ALPHA` does so again, which darkens its soft edges"
            => "use `blendFunc(ONE, ONE_MINUS_SRC_ALPHA)` for premultiplied colours",
        zh: "{texture} 上传时已经乘过 alpha，`SRC_ALPHA` 又乘了一次，半透明的边缘因此发暗"
            => "预乘过的颜色请使用 `blendFunc(ONE, ONE_MINUS_SRC_ALPHA)`",
    }
    PAGE_SHOWS_THROUGH: Note "page-shows-through" lesson 25 {
        en: "blending also lowers the canvas's own alpha, to {alpha}, so the page shows through {share} of it"
            => "keep it opaque with `blendFuncSeparate(…, ONE, ONE_MINUS_SRC_ALPHA)`, or pass `alpha: false` to `getContext`",
        zh: "混合把画布自身的 alpha 也降到了 {alpha}，于是画布有 {share} 透出了网页"
            => "用 `blendFuncSeparate(…, ONE, ONE_MINUS_SRC_ALPHA)` 让它保持不透明，或者给 `getContext` 传入 `alpha: false`",
    }
    BRIGHTER_THAN_ALPHA: Warning "page-shows-through" lesson 25 {
        en: "the canvas holds {color}, brighter than its alpha, so the page behind is added to it and washes it out"
            => "make alpha 1, or multiply red, green and blue by it: a page takes the canvas's colours as premultiplied",
        zh: "画布里的颜色是 {color}，比它的 alpha 还亮，于是背后的网页被叠加上来，颜色发白"
            => "把 alpha 设为 1，或者把红、绿、蓝都乘以 alpha：网页会把画布的颜色当作已预乘的",
    }
    STRETCHED_BY_CSS: Warning "canvas-stretched" lesson 2 {
        en: "the canvas has the default {size} pixels, and CSS stretches them to {shown}"
            => "set `canvas.width` and `canvas.height` too: CSS changes only the size at which it is shown",
        zh: "画布只有默认的 {size} 个像素，被 CSS 拉伸到了 {shown}"
            => "请同时设置 `canvas.width` 和 `canvas.height`：CSS 只改变显示的大小",
    }
    CANVAS_WITHOUT_DEPTH: Warning "no-depth-buffer" lesson 15 {
        en: "the depth test is on, but the canvas has no depth buffer, so the last triangle drawn always wins"
            => "leave `depth: false` out of the options of `getContext`",
        zh: "深度测试已开启，但画布没有深度缓冲，所以总是最后画的三角形盖在上面"
            => "请从 `getContext` 的选项里去掉 `depth: false`",
    }
    NO_STENCIL_BUFFER: Warning "no-stencil-buffer" {
        en: "the stencil test is on, but {target} has no stencil buffer, so every pixel passes"
            => "pass `stencil: true` to `getContext`; a framebuffer needs a DEPTH_STENCIL attachment",
        zh: "模板测试已开启，但 {target} 没有模板缓冲，所以每个像素都能通过"
            => "请给 `getContext` 传入 `stencil: true`；帧缓冲则需要一个 DEPTH_STENCIL 附件",
    }
    DEPTH_NOT_TESTED: Warning "not-enabled" lesson 15 {
        en: "the depth test is off, so far triangles of this solid shape are painted over near ones"
            => "call `enable(DEPTH_TEST)`, and clear `DEPTH_BUFFER_BIT` in each frame",
        zh: "深度测试没有开启，这个立体图形远处的三角形盖住了近处的"
            => "请调用 `enable(DEPTH_TEST)`，并在每一帧清除 `DEPTH_BUFFER_BIT`",
    }
    DEPTH_NOT_WRITTEN: Warning "depth-not-written" lesson 15 {
        en: "`depthMask(false)` is in force at an opaque draw, so the depth test has nothing to compare with"
            => "call `depthMask(true)` before clearing and before opaque draws",
        zh: "绘制不透明物体时 `depthMask(false)` 仍然有效，深度测试没有可比较的值"
            => "在清除和绘制不透明物体之前调用 `depthMask(true)`",
    }
    CLEAR_MASKED: Warning "clear-masked" lesson 15 {
        en: "this `clear` leaves the {what} buffer as it is, because `{call}` has turned writing to it off"
            => "turn it on again with `{call}` before clearing: masks apply to `clear` too",
        zh: "这次 `clear` 没有清除 {what} 缓冲，因为 `{call}` 已禁止写入它"
            => "清除之前先用 `{call}` 重新允许写入：掩码对 `clear` 同样有效",
    }
    SHADOW_ACNE: Warning "shadow-acne" lesson 36 {
        en: "surfaces shade themselves: their depths are compared with those in `{name}` with too little to spare"
            => "subtract a small bias before comparing, or draw the map with `polygonOffset`",
        zh: "表面遮住了自己：它们的深度在与 `{name}` 里的深度比较时，留的余地太小"
            => "比较之前先减去一个小的偏移量，或者在绘制阴影贴图时使用 `polygonOffset`",
    }
    SAME_DEPTH: Warning "depth-test-fails" lesson 15 {
        en: "this draw is at exactly the depth that is already there, and LESS lets only nearer things through"
            => "use `depthFunc(LEQUAL)`, give it a nearer z, or turn the depth test off for flat drawing",
        zh: "这次绘制的深度与已有的深度完全相同，而 LESS 只放行更近的东西"
            => "请使用 `depthFunc(LEQUAL)`、给它更近的 z，或者在平面绘图时关掉深度测试",
    }
    INSIDE_OUT: Warning "faces-culled" lesson 16 {
        en: "culling drops the faces of this shape that are nearest the viewer, so its inside shows"
            => "list each triangle's corners anticlockwise as seen from outside, or change `frontFace`; a negative scale reverses them too",
        zh: "面剔除丢掉的是这个图形朝向观察者的面，于是露出了它的内侧"
            => "从外面看，每个三角形的顶点应按逆时针排列，或者修改 `frontFace`；负的缩放也会使顺序反转",
    }
    WIDE_LINES: Note "line-width-ignored" lesson 16 {
        en: "this asks for lines {width} pixels wide, but browsers draw them 1 pixel wide"
            => "draw a wide line as two triangles",
        zh: "这里要求线宽为 {width} 像素，但浏览器画出的线只有 1 像素宽"
            => "请用两个三角形来画粗线",
    }

    // Draws and their order.
    NO_DRAW: Warning "nothing-drawn" lesson 1 {
        en: "nothing is drawn: the frame has no draw call" => "call `{draw}` once everything is set up",
        zh: "什么也没有画：这一帧里没有绘制调用" => "一切设置妥当之后，调用 `{draw}`",
    }
    SELECTED_NOT_DRAWN: Note "draw-missing" lesson 13 {
        en: "this `{call}` selects {object}, but nothing is drawn with it" => "call `{draw}` while it is selected",
        zh: "这次 `{call}` 选中了 {object}，却没有用它绘制任何东西" => "趁它仍被选中时调用 `{draw}`",
    }
    SET_NOT_DRAWN: Note "draw-missing" lesson 13 {
        en: "no draw uses what this `{call}` sets" => "if something should be drawn with it, call `{draw}` after it",
        zh: "这次 `{call}` 设置的值没有被任何绘制用到" => "如果本想用它画点什么，请在它之后调用 `{draw}`",
    }
    LEFT_OVER: Warning "state-left-over" lesson 13 {
        en: "this draw counts on {what} from before the frame, but the frame changes it later on"
            => "call `{call}` before this draw in every frame: GL keeps its state from one frame to the next",
        zh: "这次绘制依赖进入这一帧之前的{what}，而这一帧稍后又改动了它"
            => "每一帧都要在这次绘制之前调用 `{call}`：GL 的状态会一直保留到下一帧",
    }
    WRONG_FIRST: Warning "wrong-count" lesson 1 {
        en: "this draw starts at vertex {first} and takes {count} vertices, which is not what the data holds"
            => "pass the mode, then the first vertex, which is usually 0, and then the count",
        zh: "这次绘制从第 {first} 号顶点起取 {count} 个顶点，与数据不符" => "参数依次是图元类型、起始顶点（通常是 0）和顶点个数",
    }
    TRIANGLES_COUNTED: Warning "wrong-count" lesson 1 {
        en: "this draw is given {count}, which is the number of triangles, and so leaves out two thirds of the {held} vertices"
            => "pass the number of vertices, {held}",
        zh: "这次绘制传入的 {count} 是三角形的个数，所以 {held} 个顶点里有三分之二没有画"
            => "请传入顶点的个数 {held}",
    }
    OTHER_SHAPE_BOUND: Warning "wrong-buffer-bound" lesson 10 {
        en: "this draw counts {count}, which fits {unread}, but it reads {read} and nothing ever reads {unread}"
            => "bind this shape's buffers, and set its pointers, before the draw",
        zh: "这次绘制的数量是 {count}，与 {unread} 相符，但它读的是 {read}，而 {unread} 始终没有被读取"
            => "请在绘制之前绑定这个图形的缓冲区，并设置好它的指针",
    }
    TOO_FEW_VERTICES: Warning "wrong-count" lesson 1 {
        en: "this draw is given {count} vertices, and {mode} needs {unit} for each shape"
            => "pass the number of vertices, not of triangles, floats or bytes",
        zh: "这次绘制的顶点数是 {count}，而 {mode} 的每个图形需要 {unit} 个顶点"
            => "这里要传顶点的个数，而不是三角形、浮点数或字节的个数",
    }

    // Attributes and buffers.
    NOT_ENABLED: Warning "attribute-not-enabled" lesson 10 {
        en: "attribute `{name}` is not enabled, so it ignores its buffer and reads (0, 0, 0, 1) at every vertex"
            => "call `enableVertexAttribArray` with its location, {location}, before the draw",
        zh: "属性 `{name}` 没有启用，所以它不读缓冲区，每个顶点得到的都是 (0, 0, 0, 1)"
            => "绘制之前，用它的位置编号 {location} 调用 `enableVertexAttribArray`",
    }
    NOT_FED: Warning "attribute-never-set" lesson 10 {
        en: "attribute `{name}` is given no data, so it reads (0, 0, 0, 1) at every vertex"
            => "point it at a buffer with `vertexAttribPointer` and enable it, or give it one value with `vertexAttrib4f`",
        zh: "属性 `{name}` 没有得到任何数据，每个顶点读到的都是 (0, 0, 0, 1)"
            => "用 `vertexAttribPointer` 让它指向缓冲区并启用它，或者用 `vertexAttrib4f` 给它一个固定值",
    }
    MISSPELT_ATTRIBUTE: Warning "attribute-misspelt" lesson 10 {
        en: "the shader has no attribute `{typed}`, so `{name}` is given no data" => "ask for `{name}`: the names must match exactly",
        zh: "着色器里没有属性 `{typed}`，所以 `{name}` 没有得到数据" => "请改为查询 `{name}`：名字必须完全一致",
    }
    WRONG_LOCATION: Warning "attribute-not-enabled" lesson 10 {
        en: "this enables location {stray}, which no shader reads, while `{name}` is at location {location} and stays off"
            => "ask `getAttribLocation` for the location, and pass that to both the enable and the pointer call",
        zh: "这里启用的是位置编号 {stray}，没有着色器读它；而 `{name}` 在位置编号 {location}，一直没有启用"
            => "用 `getAttribLocation` 查出位置编号，启用和设置指针时都传这个值",
    }
    NO_LOCATION: Warning "attribute-has-no-location" lesson 10 {
        en: "attribute `{name}` has no location: the shader lacks it, or never uses it so that the driver dropped it"
            => "check the name, and leave out the enable and pointer calls of an attribute with no location",
        zh: "属性 `{name}` 没有位置编号：着色器里没有它，或者从未用到它而被驱动丢弃了"
            => "请核对名字；没有位置编号的属性，不要为它调用启用和指针函数",
    }
    EMPTY_VERTEX_ARRAY: Warning "vertex-array-not-bound" lesson 18 {
        en: "this draw uses {array}, but the attributes were set up while {other} was bound"
            => "call `bindVertexArray` with the same vertex array before setting the attributes up and before drawing",
        zh: "这次绘制使用 {array}，而设置属性时绑定的是 {other}"
            => "设置属性之前和绘制之前，都要用 `bindVertexArray` 绑定同一个顶点数组",
    }
    STRAY_POINTER: Warning "attribute-has-no-pointer" lesson 10 {
        en: "this sets the pointer of location {stray}, which is not enabled, while `{name}` is at location {location} and has none"
            => "the location comes first, and then the size",
        zh: "这里设置的是位置编号 {stray} 的指针，它并没有启用；而 `{name}` 在位置编号 {location}，却没有指针"
            => "第一个参数是位置编号，第二个才是分量个数",
    }
    STALE_BUFFER: Warning "wrong-buffer-bound" lesson 10 {
        en: "this pointer takes {bound}, which is still bound from earlier, and nothing ever reads {unread}"
            => "call `bindBuffer(ARRAY_BUFFER, {unread})` before it: a pointer remembers the buffer bound at that moment",
        zh: "这个指针取到的是先前绑定的 {bound}，而 {unread} 始终没有被读取"
            => "在它之前调用 `bindBuffer(ARRAY_BUFFER, {unread})`：指针记住的是那一刻绑定的缓冲区",
    }
    BOUND_NOT_POINTED: Warning "pointer-not-updated" lesson 10 {
        en: "{buffer} is bound for a draw, but no attribute points at it"
            => "call `vertexAttribPointer` after binding it: binding alone does not change what an attribute reads",
        zh: "绘制前绑定了 {buffer}，却没有任何属性指向它"
            => "绑定之后还要调用 `vertexAttribPointer`：光是绑定，并不会改变属性读取的数据",
    }
    NEVER_FILLED: Warning "buffer-never-filled" lesson 10 {
        en: "{buffer} is given {bytes} bytes of room and no data, so the draw reads only zeros"
            => "fill it with `bufferSubData` before the draw",
        zh: "{buffer} 只分配了 {bytes} 字节的空间，没有填入数据，绘制时读到的全是 0" => "绘制之前用 `bufferSubData` 填入数据",
    }
    WRONG_SIZE: Warning "wrong-attribute-size" lesson 10 {
        en: "`{name}` is told to read {size} numbers for each vertex, but its data has {fitting}"
            => "pass {fitting} as the size",
        zh: "`{name}` 被设为每个顶点读 {size} 个数，而数据里每个顶点是 {fitting} 个" => "把 size 改为 {fitting}",
    }
    WRONG_STRIDE: Warning "wrong-stride" lesson 11 {
        en: "`{name}` steps {stride} bytes from one vertex to the next, but its data fits a step of {fitting}"
            => "pass {fitting} as the stride, and check the size; a stride counts the bytes of a whole vertex, and 0 means no gaps",
        zh: "`{name}` 每隔 {stride} 字节读一个顶点，而数据对应的间隔是 {fitting} 字节"
            => "把步长改为 {fitting}，并核对 size；步长是一整个顶点的字节数，0 表示紧密排列",
    }
    OVERLAP: Warning "wrong-offset" lesson 11 {
        en: "`{name}` starts at byte {offset} of each vertex, inside `{other}`, which ends at byte {end}"
            => "pass {end} as its offset; offsets count bytes, and one float takes 4",
        zh: "`{name}` 从每个顶点的第 {offset} 字节读起，落在了 `{other}` 里面（它到第 {end} 字节才结束）"
            => "把偏移改为 {end}；偏移按字节计，一个 float 占 4 字节",
    }
    PAST_THE_VERTEX: Warning "wrong-offset" lesson 11 {
        en: "`{name}` starts at byte {offset}, so it runs past the end of each {stride}-byte vertex"
            => "the offset is the number of bytes that come before it in a vertex: 0 for the first or only attribute",
        zh: "`{name}` 从第 {offset} 字节读起，超出了每个顶点的 {stride} 字节"
            => "偏移是一个顶点里排在它前面的字节数；第一个或唯一的属性应为 0",
    }
    TOO_LITTLE_DATA: Warning "buffer-too-small" lesson 10 {
        en: "the draw has {count} vertices, but `{name}` has data for only {held}"
            => "give it a value for every vertex, repeating where they are alike; one value for all is a uniform",
        zh: "这次绘制有 {count} 个顶点，而 `{name}` 只有 {held} 个顶点的数据"
            => "每个顶点都要有一份数据，相同的也要重复写；所有顶点共用的值应该用 uniform",
    }
    WRONG_COUNT: Warning "wrong-count" lesson 10 {
        en: "this draw asks for {count} vertices, but `{name}` has data for only {held}"
            => "draw {held}: the count is of vertices, not of the numbers in the buffer",
        zh: "这次绘制要读 {count} 个顶点，而 `{name}` 只有 {held} 个顶点的数据"
            => "把数量改为 {held}：它指顶点的个数，而不是缓冲区里数字的个数",
    }
    WRONG_INDEX: Warning "index-out-of-range" lesson 15 {
        en: "the indices go up to {index}, but `{name}` has data for only {held} vertices"
            => "indices count from 0; check too that the type passed to `{call}` is the type of the index data",
        zh: "索引最大到 {index}，而 `{name}` 只有 {held} 个顶点的数据"
            => "索引从 0 数起；另请确认传给 `{call}` 的类型与索引数据的类型一致",
    }
    WRONG_INDEX_TYPE: Warning "wrong-data-type" lesson 15 {
        en: "the indices are read as {size}-byte numbers, but the data has {fitting} bytes for each"
            => "make the type passed to `{call}` match the data: UNSIGNED_SHORT is `u16`, UNSIGNED_INT is `u32`",
        zh: "索引按每个 {size} 字节读取，而数据里每个索引占 {fitting} 字节"
            => "让传给 `{call}` 的类型与数据一致：UNSIGNED_SHORT 对应 `u16`，UNSIGNED_INT 对应 `u32`",
    }
    WRONG_DATA_TYPE: Warning "wrong-data-type" lesson 10 {
        en: "`{name}` reads 32-bit floats, but these bytes look like `{ty}` numbers"
            => "give the array the type `f32`; left alone, Rust makes `0.5` an `f64` and `1` an `i32`",
        zh: "`{name}` 读取的是 32 位浮点数，而这些字节看起来是 `{ty}`"
            => "把数组的类型写明为 `f32`；否则 Rust 会把 `0.5` 当作 `f64`，把 `1` 当作 `i32`",
    }
    FLOATS_MISREAD: Warning "wrong-data-type" lesson 10 {
        en: "`{name}` is read as {ty}, but its data looks like 32-bit floats" => "pass FLOAT as the type",
        zh: "`{name}` 按 {ty} 读取，而它的数据看起来是 32 位浮点数" => "把类型改为 FLOAT",
    }
    NEVER_DRAWN: Note "vertices-not-drawn" lesson 10 {
        en: "`{name}` has data for {held} vertices, and only {drawn} of them are drawn"
            => "if the rest should show, raise the count or draw them with another `{call}`; if there are only {drawn}, check the stride",
        zh: "`{name}` 有 {held} 个顶点的数据，只画了其中 {drawn} 个"
            => "如果其余的也该显示，请增大数量，或再调用一次 `{call}`；如果本来就只有 {drawn} 个，请检查步长",
    }
    NO_DIVISOR: Warning "divisor-missing" lesson 22 {
        en: "`{name}` moves on with each vertex, but its data has one entry for each of the {instances} instances"
            => "call `vertexAttribDivisor({location}, 1)`",
        zh: "`{name}` 随每个顶点前进，而它的数据是给 {instances} 个实例每个一份的" => "调用 `vertexAttribDivisor({location}, 1)`",
    }
    NO_POINT_SIZE: Warning "point-size-not-set" lesson 16 {
        en: "this draws POINTS, but the vertex shader never writes `gl_PointSize`, so their size is undefined"
            => "add a line such as `gl_PointSize = 8.0;`",
        zh: "这里绘制的是 POINTS，而顶点着色器从未写入 `gl_PointSize`，点的大小是未定义的" => "加一行，例如 `gl_PointSize = 8.0;`",
    }

    // Uniforms.
    NEVER_SET: Warning "uniform-never-set" lesson 3 {
        en: "uniform `{name}` is never set, so the shader reads 0" => "set it with `{setter}` between `useProgram` and the draw; on the command line, `--set {name}=…` does that",
        zh: "uniform `{name}` 从未设置，着色器读到的是 0" => "在 `useProgram` 之后、绘制之前用 `{setter}` 设置它；在命令行上可以用 `--set {name}=…`",
    }
    SET_TOO_LATE: Warning "uniform-set-too-late" lesson 3 {
        en: "uniform `{name}` is still 0 at this draw: it is set only afterwards" => "call `{setter}` before the draw",
        zh: "这次绘制时 uniform `{name}` 还是 0：它在绘制之后才被设置" => "把 `{setter}` 放到绘制之前",
    }
    SET_TOO_EARLY: Warning "uniform-set-too-early" lesson 3 {
        en: "uniform `{name}` is set here, but linking the program again puts it back to 0"
            => "get its location and call `{setter}` after the last `linkProgram`",
        zh: "uniform `{name}` 在这里设置过，但程序重新链接后它又变回了 0"
            => "在最后一次 `linkProgram` 之后再取位置编号并调用 `{setter}`",
    }
    MISSPELT_UNIFORM: Warning "uniform-misspelt" lesson 3 {
        en: "the shader has no uniform `{typed}`, so its location is null and `{name}` stays 0"
            => "use `{name}` in both places: GL ignores a null location without a word",
        zh: "着色器里没有 uniform `{typed}`，取到的位置编号是 null，`{name}` 因而一直是 0"
            => "两处都写成 `{name}`：GL 遇到 null 位置编号会直接忽略，不报任何错",
    }
    UNUSED_UNIFORM: Note "unused-uniform" lesson 3 {
        en: "the shader never reads {names}, and the driver drops what is not read"
            => "this does no harm: the location is null, and setting a null location does nothing",
        zh: "着色器从未读取 {names}，驱动会把它丢弃" => "这没有害处：它的位置编号是 null，而设置 null 位置编号不会有任何效果",
    }
    ZERO_RESOLUTION: Warning "resolution-is-zero" lesson 3 {
        en: "`{name}` is set to {value}, and dividing by 0 gives infinity or NaN" => "pass the size in pixels, which here is {size}",
        zh: "`{name}` 被设成了 {value}，而除以 0 会得到无穷大或 NaN" => "请传入以像素计的尺寸，这里是 {size}",
    }
    ZERO_DIVISOR: Warning "divided-by-zero" lesson 3 {
        en: "`{name}` is set to {value}, and the shader divides by it, which gives infinity or NaN"
            => "give it its real value; a size may have been read before it was known",
        zh: "`{name}` 被设成了 {value}，而着色器要除以它，结果是无穷大或 NaN" => "请传入真实的值；如果它是尺寸，可能是读得太早了",
    }
    OTHER_RESOLUTION: Note "resolution-mismatch" lesson 3 {
        en: "`{name}` is {value}, but the viewport is {size}"
            => "`gl_FragCoord` counts physical pixels; pass the same size to both, and again after a resize",
        zh: "`{name}` 是 {value}，而视口是 {size}" => "`gl_FragCoord` 按物理像素计；两处要传同样的尺寸，窗口大小改变后也要更新",
    }
    UNIFORM_NOT_FINITE: Warning "uniform-not-finite" lesson 13 {
        en: "`{name}` is set to {value}, which spoils whatever is computed from it"
            => "look for a division by 0, or a zero vector being normalised, where this value is worked out",
        zh: "`{name}` 被设成了 {value}，由它算出的结果都会出错" => "检查算出这个值的地方：是否除以了 0，或者对零向量做了归一化",
    }
    TIME_FROZEN: Warning "time-not-updated" lesson 5 {
        en: "`{name}` is set once, before the first frame, so it stays {value} and nothing moves"
            => "call `{setter}` in every frame, before the draw",
        zh: "`{name}` 只在第一帧之前设置了一次，它会一直是 {value}，画面不会动" => "每一帧都要在绘制之前调用 `{setter}`",
    }
    TIME_TOO_LARGE: Warning "time-too-large" lesson 13 {
        en: "`{name}` is {value}; a float that large moves in steps of {step}, so the animation freezes and jumps"
            => "pass the time since the program started, or wrap it to one period before making it a 32-bit float",
        zh: "`{name}` 是 {value}；这么大的 float 只能以 {step} 为单位变化，动画会停住再跳变"
            => "改传程序启动以来的时间，或者先对周期取余，再转成 32 位浮点数",
    }
    ROW_MAJOR: Warning "matrix-transposed" lesson 15 {
        en: "`{name}` looks as if it were given row by row: its last row is {row}, and its last column {column}"
            => "GL reads a matrix column by column, with the translation in the last column; transpose the data",
        zh: "`{name}` 像是按行给出的：它的最后一行是 {row}，最后一列是 {column}"
            => "GL 按列读取矩阵，平移量应在最后一列；请把数据转置",
    }
    TIGHT_BLOCK: Warning "block-packed-tightly" lesson 20 {
        en: "the data for this uniform block is packed into its first {used} bytes, but std140 spreads it over {size}"
            => "write each member at the offset that the driver reports: a vec3, a matrix column and an array element start every 16 bytes",
        zh: "这个 uniform 块的数据挤在前 {used} 字节里，而按 std140 它应分布在 {size} 字节中"
            => "把每个成员写到驱动报告的偏移处：vec3、矩阵的每一列、数组的每个元素都按 16 字节对齐",
    }
    BLOCK_NOT_ASSIGNED: Warning "block-binding-not-set" lesson 20 {
        en: "uniform block `{name}` reads binding point 0, the default, while nothing reads the buffer at point {point}"
            => "connect the two with `uniformBlockBinding(program, index, {point})`",
        zh: "uniform 块 `{name}` 读取的是默认的绑定点 0，而绑定点 {point} 上的缓冲区无人读取"
            => "用 `uniformBlockBinding(program, index, {point})` 把两者连起来",
    }

    // Textures and framebuffers.
    NO_TEXTURE: Warning "no-texture-bound" lesson 23 {
        en: "`{name}` reads texture unit {unit}, where no texture is bound, so it gets black"
            => "call `activeTexture(TEXTURE{unit})` and then `bindTexture` before the draw",
        zh: "`{name}` 读取纹理单元 {unit}，那里没有绑定纹理，所以读到的是黑色"
            => "绘制之前先调用 `activeTexture(TEXTURE{unit})`，再调用 `bindTexture`",
    }
    SAMPLER_NOT_SET: Warning "sampler-not-set" lesson 23 {
        en: "`{name}` is never set, so it reads texture unit 0, while nothing reads {texture} on unit {unit}"
            => "give it the unit's number with `uniform1i(location, {unit})`",
        zh: "`{name}` 从未设置，因而读取纹理单元 0，而单元 {unit} 上的 {texture} 无人读取"
            => "用 `uniform1i(location, {unit})` 把单元编号告诉它",
    }
    TEXTURE_DISPLACED: Warning "texture-displaced" lesson 23 {
        en: "this puts {texture} on unit {unit} in place of {displaced}, which was bound there for the same draw"
            => "a unit holds one texture; choose a unit for each with `activeTexture` before binding it",
        zh: "这里把 {texture} 绑到了单元 {unit}，顶掉了为同一次绘制绑定的 {displaced}"
            => "一个单元只能放一张纹理；绑定之前，先用 `activeTexture` 为每张纹理选好单元",
    }
    NO_IMAGE: Warning "texture-has-no-image" lesson 23 {
        en: "`{name}` reads {texture}, which has no image, so it gets black" => "call `texImage2D` while it is bound",
        zh: "`{name}` 读取的 {texture} 没有图像，所以读到的是黑色" => "在它处于绑定状态时调用 `texImage2D`",
    }
    UNEQUAL_FACES: Warning "cube-map-incomplete" lesson 23 {
        en: "`{name}` reads cube map {texture}, which has {faces} matching faces out of 6, so it gets black"
            => "call `texImage2D` for all six faces, with one size and format",
        zh: "`{name}` 读取的立方体贴图 {texture} 的 6 个面中只有 {faces} 个规格一致，所以读到的是黑色"
            => "对六个面都调用 `texImage2D`，尺寸和格式要相同",
    }
    NOT_POWER_OF_TWO: Warning "texture-not-power-of-two" lesson 23 {
        en: "`{name}` gets black: {texture} is {size}, and WebGL1 allows {setting} only when each side is a power of two"
            => "with `texParameteri`, set both wraps to CLAMP_TO_EDGE and TEXTURE_MIN_FILTER to LINEAR or NEAREST",
        zh: "`{name}` 读到的是黑色：{texture} 的尺寸是 {size}，而 WebGL1 只在每条边都是 2 的幂时才允许 {setting}"
            => "用 `texParameteri` 把两个方向的环绕都设为 CLAMP_TO_EDGE，并把 TEXTURE_MIN_FILTER 设为 LINEAR 或 NEAREST",
    }
    NO_MIPMAPS: Warning "texture-has-no-mipmaps" lesson 23 {
        en: "`{name}` gets black: {texture} has no mipmaps, and its TEXTURE_MIN_FILTER, {filter}, needs them"
            => "call `generateMipmap` after `texImage2D`, or set the filter to LINEAR or NEAREST with `texParameteri`",
        zh: "`{name}` 读到的是黑色：{texture} 没有 mipmap，而它的 TEXTURE_MIN_FILTER（{filter}）需要 mipmap"
            => "在 `texImage2D` 之后调用 `generateMipmap`，或者用 `texParameteri` 把过滤方式设为 LINEAR 或 NEAREST",
    }
    NOT_FILTERABLE: Warning "texture-not-filterable" lesson 23 {
        en: "`{name}` gets black: {texture} is stored as {format}, which cannot be filtered"
            => "set both of its filters to NEAREST with `texParameteri`; 32-bit floats can be filtered after `getExtension(\"OES_texture_float_linear\")`",
        zh: "`{name}` 读到的是黑色：{texture} 的格式是 {format}，不支持过滤" => "用 `texParameteri` 把两种过滤方式都设为 NEAREST；32 位浮点纹理在调用 `getExtension(\"OES_texture_float_linear\")` 之后才能过滤",
    }
    HALF_SET: Note "texture-half-set" lesson 23 {
        en: "{texture} has its {set} set, but its {unset} is still the default, {default}"
            => "if both should change, call `texParameteri` for each",
        zh: "{texture} 设置了 {set}，而 {unset} 仍是默认的 {default}" => "如果两者都要改，请分别调用 `texParameteri`",
    }
    NEVER_PAINTED: Warning "texture-is-empty" lesson 28 {
        en: "`{name}` reads {texture}, which is given no pixels and is never drawn into"
            => "fill it first; the step that is missing looks like `{call}`",
        zh: "`{name}` 读取的 {texture} 既没有传入像素，也从未被绘制过" => "先把它填好；缺少的一步看起来是 `{call}`",
    }
    OFF_CANVAS: Warning "nothing-on-canvas" lesson 28 {
        en: "every draw goes into a framebuffer, and none to the canvas"
            => "call `bindFramebuffer(FRAMEBUFFER, null)` before the last draw",
        zh: "所有绘制都进了帧缓冲，没有一次画到画布上" => "在最后一次绘制之前调用 `bindFramebuffer(FRAMEBUFFER, null)`",
    }
    ATTACHMENT_EMPTY: Warning "framebuffer-incomplete" lesson 28 {
        en: "{object} is attached to {framebuffer}, but has no storage to draw into" => "give it a size and a format with `{call}`",
        zh: "{object} 已附加到 {framebuffer}，却没有可供绘制的存储空间" => "用 `{call}` 为它指定尺寸和格式",
    }
    OUTPUT_DROPPED: Warning "output-dropped" lesson 38 {
        en: "`{name}` is thrown away: {object} is attached for it, but a framebuffer draws only into its first attachment until told otherwise"
            => "with the framebuffer bound, call `drawBuffers` with every attachment, COLOR_ATTACHMENT{index} among them",
        zh: "`{name}` 被丢弃了：{object} 是为它附加的，但帧缓冲区默认只绘制第一个附件"
            => "绑定这个帧缓冲区后调用 `drawBuffers`，列出每个附件，包括 COLOR_ATTACHMENT{index}",
    }
    NO_DEPTH_BUFFER: Warning "no-depth-buffer" lesson 28 {
        en: "the depth test is on, but {framebuffer} has no depth buffer, so the last triangle drawn always wins"
            => "attach a depth renderbuffer with `framebufferRenderbuffer`",
        zh: "深度测试已开启，但 {framebuffer} 没有深度缓冲，所以总是后画的三角形盖住先画的"
            => "用 `framebufferRenderbuffer` 附加一个深度渲染缓冲",
    }

    // The viewport, clearing and switches.
    EMPTY_BOX: Warning "nothing-in-view" lesson 1 {
        en: "`{call}` is set to {rectangle}, which holds no pixel of the {size} picture"
            => "pass x, y, width and height in pixels: `{call}(0, 0, {width}, {height})` takes in all of it",
        zh: "`{call}` 被设为 {rectangle}，不包含 {size} 画面中的任何像素"
            => "依次传入以像素计的 x、y、宽、高：`{call}(0, 0, {width}, {height})` 覆盖整个画面",
    }
    VIEWPORT_MISMATCH: Warning "viewport-mismatch" lesson 2 {
        en: "the viewport is {viewport}, but this draw goes to {target}, which is {size}"
            => "call `viewport(0, 0, {width}, {height})` before it: the viewport follows neither a resize nor `bindFramebuffer`",
        zh: "视口是 {viewport}，而这次绘制的目标（{target}）是 {size}"
            => "在它之前调用 `viewport(0, 0, {width}, {height})`：视口不会随窗口缩放或 `bindFramebuffer` 自动改变",
    }
    CLEARED_AWAY: Warning "clear-after-draw" lesson 1 {
        en: "this `clear` wipes out what was just drawn" => "clear once, at the start of the frame, and then draw",
        zh: "这次 `clear` 擦掉了刚画好的内容" => "只在一帧开始时清除一次，然后再绘制",
    }
    DEPTH_NOT_CLEARED: Warning "depth-not-cleared" lesson 15 {
        en: "the depth test is on, but the depth of {target} is not cleared, so each frame hides the next"
            => "start each frame with `clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT)`",
        zh: "深度测试已开启，但没有清除目标（{target}）的深度，前一帧会挡住后一帧"
            => "每一帧开始时调用 `clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT)`",
    }
    NOT_CLEARED: Note "never-cleared" lesson 1 {
        en: "this colour is never used: no `clear` follows it, so the background is transparent black"
            => "`clearColor` only chooses the colour; call `clear(COLOR_BUFFER_BIT)` after it",
        zh: "这个颜色没有被用到：它后面没有 `clear`，背景是透明的黑色" => "`clearColor` 只是选定颜色；之后还要调用 `clear(COLOR_BUFFER_BIT)`",
    }
    DEFAULT_CLEAR_COLOR: Note "default-clear-color" lesson 1 {
        en: "this clears to the default colour, transparent black, which lets a web page show through"
            => "choose a colour with `clearColor` before it",
        zh: "这里用默认颜色（透明的黑色）清除画面，网页的背景会透出来" => "在它之前用 `clearColor` 选定颜色",
    }
    CLEAR_COLOR_IN_BYTES: Warning "color-out-of-range" lesson 1 {
        en: "the clear colour is {value}, but colours run from 0 to 1" => "divide each number by 255.0",
        zh: "清除颜色是 {value}，而颜色的范围是 0 到 1" => "把每个数都除以 255.0",
    }
    SWITCH_OFF: Warning "not-enabled" lesson 25 {
        en: "this `{call}` has no effect, because {switch} is off at every draw" => "call `enable({switch})` before the draw",
        zh: "这次 `{call}` 不起作用，因为每次绘制时 {switch} 都是关闭的" => "绘制之前调用 `enable({switch})`",
    }
    NO_BLEND_FUNC: Warning "blend-func-not-set" lesson 25 {
        en: "blending is on, but its factors are still ONE and ZERO, which only replace the old colour"
            => "call `blendFunc(SRC_ALPHA, ONE_MINUS_SRC_ALPHA)`, or another pair, before the draw",
        zh: "混合已开启，但混合因子仍是 ONE 和 ZERO，效果只是覆盖原来的颜色"
            => "绘制之前调用 `blendFunc(SRC_ALPHA, ONE_MINUS_SRC_ALPHA)`，或选用别的因子",
    }
    COLOR_MASKED: Warning "color-masked" lesson 13 {
        en: "`colorMask` stops every draw from writing any colour" => "call `colorMask(true, true, true, true)` before drawing",
        zh: "`colorMask` 使每次绘制都无法写入颜色" => "绘制之前调用 `colorMask(true, true, true, true)`",
    }

    // Found by experiment.
    IN_PIXELS: Warning "vertices-in-pixels" lesson 1 {
        en: "the vertices lie outside clip space, which runs from -1 to 1: their positions look like pixels"
            => "convert them: `position / resolution * 2.0 - 1.0`",
        zh: "顶点落在裁剪空间（-1 到 1）之外：这些坐标看起来是像素" => "请做换算：`position / resolution * 2.0 - 1.0`",
    }
    ZERO_TO_ONE: Warning "vertices-zero-to-one" lesson 13 {
        en: "the vertices run from 0 to 1, but the canvas runs from -1 to 1, so only its top right quarter is drawn"
            => "use -1 and 1 as the corners, or write `position * 2.0 - 1.0` in the vertex shader",
        zh: "顶点坐标在 0 到 1 之间，而画布的范围是 -1 到 1，所以只画出了右上角的四分之一"
            => "把四角改成 -1 和 1，或者在顶点着色器里写 `position * 2.0 - 1.0`",
    }
    OFF_SCREEN: Warning "vertices-off-screen" lesson 13 {
        en: "everything that this draws lies outside clip space"
            => "only what has x, y and z between -w and w is drawn; check the positions, and any matrix that moves them",
        zh: "这次绘制的内容全都在裁剪空间之外" => "只有 x、y、z 都在 -w 到 w 之间的部分才会画出来；请检查顶点坐标和变换它们的矩阵",
    }
    OUT_OF_DEPTH: Warning "vertices-off-screen" lesson 15 {
        en: "every vertex is cut away by its z: it is nearer than the near plane, or farther than the far one"
            => "keep z between -w and w; with a camera, move the object or widen the near and far planes",
        zh: "每个顶点都因 z 值被裁掉了：它们比近平面更近，或比远平面更远"
            => "让 z 保持在 -w 到 w 之间；如果用了相机，请移动物体或放宽远近平面",
    }
    BEHIND_CAMERA: Warning "vertices-off-screen" lesson 15 {
        en: "every vertex has a negative w, so it is behind the camera"
            => "the camera looks along -z: put the object in front of it, and multiply as `projection * view * model`",
        zh: "每个顶点的 w 都是负数，也就是都在相机背后" => "相机朝 -z 方向看：把物体放到它前方，并按 `projection * view * model` 的顺序相乘",
    }
    W_IS_ZERO: Warning "position-w-zero" lesson 1 {
        en: "`gl_Position.w` is 0 at every vertex, and x, y and z are divided by it"
            => "make the fourth number 1.0, as in `vec4(x, y, 0.0, 1.0)`",
        zh: "每个顶点的 `gl_Position.w` 都是 0，而 x、y、z 都要除以它" => "把第四个数写成 1.0，例如 `vec4(x, y, 0.0, 1.0)`",
    }
    AT_THE_EYE: Warning "position-w-zero" lesson 15 {
        en: "`gl_Position.w` is 0 at every vertex: the shape is level with the camera, not in front of it"
            => "move it along -z, past the near plane; check too that the position's fourth number is 1.0",
        zh: "每个顶点的 `gl_Position.w` 都是 0：图形与相机齐平，而不在相机前方"
            => "把它沿 -z 方向移到近平面之外；另请确认位置的第四个数是 1.0",
    }
    POSITION_NOT_FINITE: Warning "position-not-finite" lesson 13 {
        en: "`gl_Position` is NaN or infinite, so the vertices have no place"
            => "look for a division by 0 in the vertex shader, often by a uniform that is 0",
        zh: "`gl_Position` 是 NaN 或无穷大，顶点无处可放" => "检查顶点着色器里是否除以了 0，常见的是某个值为 0 的 uniform",
    }
    DEGENERATE: Warning "degenerate-triangles" lesson 10 {
        en: "no triangle has any area: the corners of each lie on one line, or at one point"
            => "give each triangle three corners that are not in line; check the data, its size and stride, and any scale",
        zh: "所有三角形的面积都是 0：三个顶点共线或者重合" => "让每个三角形的三个顶点不共线；请检查数据、分量个数、步长和缩放系数",
    }
    TOO_SMALL: Warning "no-pixel-covered" lesson 13 {
        en: "the shapes are in view, but cover the centre of no pixel" => "make them larger: the whole canvas is 2 units wide",
        zh: "图形在视野之内，却没有盖住任何像素的中心" => "把它们放大：整个画布的宽度是 2 个单位",
    }
    CULLED: Warning "faces-culled" lesson 16 {
        en: "every triangle is culled: its corners run {winding}, and culling drops such faces"
            => "swap two corners of each triangle, or change `frontFace` or `cullFace`",
        zh: "所有三角形都被剔除了：它们的顶点按{winding}排列，而面剔除正好丢弃这样的面"
            => "交换每个三角形的两个顶点，或者修改 `frontFace`、`cullFace`",
    }
    PARTLY_CULLED: Note "faces-culled" lesson 16 {
        en: "of this flat shape's {count} triangles, {clockwise} run clockwise and the rest do not, so culling drops some"
            => "list the corners of every triangle anticlockwise, or turn CULL_FACE off",
        zh: "这个平面图形的 {count} 个三角形中，有 {clockwise} 个按顺时针排列，其余则不是，所以有一部分被剔除了"
            => "把每个三角形的顶点都按逆时针排列，或者关掉 CULL_FACE",
    }
    DEPTH_FAILS: Warning "depth-test-fails" lesson 15 {
        en: "every pixel fails the depth test, which is {comparison} against a depth cleared to {cleared}"
            => "the usual setting is LESS with the depth cleared to 1, and z below w",
        zh: "所有像素都没通过深度测试：比较方式是 {comparison}，深度被清除为 {cleared}" => "通常的设置是 LESS、深度清除为 1，并且 z 小于 w",
    }
    DEPTH_TEST_OFF: Warning "not-enabled" lesson 15 {
        en: "the depth is cleared but never tested, so far triangles are painted over near ones" => "call `enable(DEPTH_TEST)`",
        zh: "深度被清除了，却从未用于测试，远处的三角形盖住了近处的" => "调用 `enable(DEPTH_TEST)`",
    }
    NO_SCISSOR_BOX: Note "scissor-not-set" lesson 13 {
        en: "the scissor test is on, but no `scissor` call gives it a box, so it keeps the canvas's first size, {size}"
            => "call `scissor(x, y, width, height)`, or leave the test off",
        zh: "剪裁测试已开启，却没有用 `scissor` 指定范围，所以它一直是画布最初的大小 {size}"
            => "请调用 `scissor(x, y, width, height)`，或者不要开启这个测试",
    }
    SWITCH_HIDES: Warning "hidden-by-switch" lesson 13 {
        en: "{switch} hides everything that is drawn" => "check its settings, or turn it off with `disable({switch})`",
        zh: "{switch} 挡住了画出的全部内容" => "检查它的设置，或者用 `disable({switch})` 关掉它",
    }
    ALL_DISCARDED: Warning "all-discarded" lesson 16 {
        en: "the shader discards every one of the {count} pixels that the draw covers" => "check the condition before `discard`",
        zh: "这次绘制覆盖的 {count} 个像素全被着色器丢弃了" => "检查 `discard` 之前的条件",
    }
    COLOR_NOT_FINITE: Warning "color-not-finite" lesson 13 {
        en: "the colour is {value} at {share} of the pixels drawn"
            => "look for a division by 0, `normalize` of a zero vector, or `sqrt`, `pow` or `log` of a negative number",
        zh: "画出的像素中有 {share} 的颜色是 {value}"
            => "检查是否除以了 0、对零向量调用了 `normalize`，或者对负数调用了 `sqrt`、`pow`、`log`",
    }
    COLOR_NEGATIVE: Warning "color-out-of-range" lesson 13 {
        en: "the colour is 0 or below at every pixel, down to {least}, and that shows as black"
            => "colours run from 0 to 1; check the signs, or map -1 to 1 onto that with `value * 0.5 + 0.5`",
        zh: "每个像素的颜色都不大于 0，最小到 {least}，显示出来就是黑色"
            => "颜色的范围是 0 到 1；请检查正负号，或用 `value * 0.5 + 0.5` 把 -1 到 1 映射过来",
    }
    COLOR_IN_BYTES: Warning "color-out-of-range" lesson 1 {
        en: "the colour reaches {most}, but colours run from 0 to 1, not to 255"
            => "divide by 255.0; for bytes in a buffer, pass `normalized = true` to `vertexAttribPointer`",
        zh: "颜色最大到了 {most}，而颜色的范围是 0 到 1，不是 0 到 255"
            => "请除以 255.0；如果是缓冲区里的字节，就给 `vertexAttribPointer` 传 `normalized = true`",
    }
    COLOR_IN_PIXELS: Warning "color-out-of-range" lesson 2 {
        en: "the colour reaches {most}, and everything above 1 looks the same"
            => "`gl_FragCoord` counts pixels; divide it by the resolution to get 0 to 1",
        zh: "颜色最大到了 {most}，而超过 1 的值看起来都一样" => "`gl_FragCoord` 以像素计；除以分辨率才能得到 0 到 1",
    }
    TOO_DARK: Warning "color-too-dark" lesson 10 {
        en: "this divides by a distance in pixels, which leaves a colour too small to see"
            => "scale the result to run from 0 to 1: divide weights by their sum, or distances by the resolution",
        zh: "这里除以了一个以像素计的距离，得到的颜色小得看不见" => "把结果缩放到 0 到 1：权重要除以它们的总和，距离要除以分辨率",
    }
    COLOR_TINY: Note "color-too-dark" lesson 13 {
        en: "the colour is at most {most}, which is too dark to see"
            => "1.0 is full brightness; look for a division too many, such as by 255.0 or by the resolution",
        zh: "颜色最大只有 {most}，暗得看不见" => "1.0 才是最亮；请检查是不是多除了一次，比如除以 255.0 或分辨率",
    }
    COLOR_CLAMPED: Note "color-out-of-range" lesson 13 {
        en: "the colour reaches {most}, and everything above 1 looks the same, so the picture is flat"
            => "scale it to run from 0 to 1; for a coordinate that is `gl_FragCoord.xy / resolution`",
        zh: "颜色最大到了 {most}，而超过 1 的值看起来都一样，所以画面只有一种颜色"
            => "把它缩放到 0 到 1；坐标应写成 `gl_FragCoord.xy / resolution`",
    }
    BLENDED_AWAY: Warning "alpha-zero" lesson 25 {
        en: "alpha is 0 at every pixel and blending is on, so nothing of the colour is kept"
            => "make the fourth number of the colour 1.0 wherever it should be opaque",
        zh: "每个像素的 alpha 都是 0，又开启了混合，颜色一点也没有留下" => "需要不透明的地方，把颜色的第四个数设为 1.0",
    }
    TRANSPARENT: Warning "alpha-zero" lesson 25 {
        en: "the colour has alpha 0: it is shown opaque here, but a web page or a PNG with alpha would show something else"
            => "make the fourth number of the colour 1.0",
        zh: "颜色的 alpha 是 0：这里按不透明显示，但在网页上或带 alpha 的 PNG 里会是另一个样子" => "把颜色的第四个数设为 1.0",
    }

    // Lines of a shader that leave the picture flat.
    IMAGE_NOT_WRITTEN: Warning "output-never-written" lesson 1 {
        en: "`mainImage` never writes its colour, `{name}`" => "end it with a line such as `{name} = vec4(1.0, 0.0, 0.0, 1.0);`",
        zh: "`mainImage` 从未写入它的颜色 `{name}`" => "在它的末尾加一行，例如 `{name} = vec4(1.0, 0.0, 0.0, 1.0);`",
    }
    COUNTS_PIXELS: Warning "coordinates-in-pixels" lesson 2 {
        en: "`{name}` counts pixels, but this line treats it as running from 0 to 1"
            => "divide the pixel's coordinate by the resolution first, as in `gl_FragCoord.xy / u_resolution`",
        zh: "`{name}` 以像素计，这一行却把它当成了 0 到 1 之间的数"
            => "先把像素坐标除以分辨率，例如 `gl_FragCoord.xy / u_resolution`",
    }
    ALWAYS_ZERO_DIVISOR: Warning "divided-by-zero" lesson 13 {
        en: "this divides by `{divisor}`, which is always 0, so the result is undefined" => "give it another value before this line",
        zh: "这里除以了 `{divisor}`，而它始终是 0，结果是未定义的" => "请在这一行之前给它另一个值",
    }
    TIMES_ZERO: Warning "multiplied-by-zero" lesson 13 {
        en: "this multiplies by `{name}`, which is 0 at every pixel, so the result is 0 too"
            => "start a product from 1.0, or add where you meant to add",
        zh: "这里乘了 `{name}`，而它在每个像素上都是 0，结果也就总是 0" => "连乘要从 1.0 开始；如果本意是叠加，请改用加法",
    }
    VALUE_LOST: Note "picture-lost" lesson 13 {
        en: "the picture is lost on this line: `{name}` comes out as {value} at every pixel"
            => "compare the line's numbers with the range of what it reads; `glessons probe` shows one pixel in full",
        zh: "画面丢失在这一行：`{name}` 在每个像素上都算成了 {value}"
            => "请把这一行里的数字和它读到的值的范围对照一下；`glessons probe` 可以查看单个像素的全部计算",
    }
    VALUE_REPLACED: Note "picture-lost" lesson 13 {
        en: "this sets `{name}` to {value} at every pixel, which throws away what it held"
            => "only the last assignment counts; remove this one, or combine the two with `+` or `mix`",
        zh: "这里把每个像素的 `{name}` 都设成了 {value}，原来的值被丢掉了"
            => "只有最后一次赋值算数；请删掉这一行，或者用 `+`、`mix` 把两者合起来",
    }
    NEVER_RUNS: Note "picture-lost" lesson 13 {
        en: "this line runs at no pixel, so it adds nothing to the picture"
            => "check the tests that lead to it, and any `return` or `break` before it",
        zh: "没有任何像素会执行这一行，所以它对画面不起作用" => "请检查通往它的各个条件，以及它前面的 `return` 或 `break`",
    }
    VALUE_UNREAD: Note "picture-lost" lesson 13 {
        en: "`{name}` is worked out here, but never reaches the colour" => "use it in the line that writes the colour",
        zh: "这里算出了 `{name}`，却没有把它用到颜色上" => "请在写入颜色的那一行用上它",
    }
    RESULT_DROPPED: Note "no-effect" lesson 14 {
        en: "this line works out a value and then drops it" => "keep the result, as in `color = …;`",
        zh: "这一行算出了一个值，却没有保存它" => "请把结果存起来，例如 `color = …;`",
    }
    CHANGES_A_COPY: Note "no-effect" lesson 14 {
        en: "this call does nothing: `{function}` changes only its own copy of `{name}`"
            => "write `inout` before that parameter's type, or return the value",
        zh: "这次调用不起作用：`{function}` 修改的只是它自己那份 `{name}`" => "在这个参数的类型前面加上 `inout`，或者把值返回",
    }

    // A blank picture that may be meant.
    LIKE_BACKGROUND: Note "same-as-background" lesson 13 {
        en: "the shape is drawn, on {count} pixels, but in the background's own colour, {color}"
            => "give the shape or `clearColor` another colour",
        zh: "图形已经画出来了，共 {count} 个像素，但它和背景是同一种颜色（{color}）" => "给图形或 `clearColor` 换一种颜色",
    }
    ONLY_NOW: Note "blank-for-now" lesson 5 {
        en: "there is little to see while `{name}` is {now}, but there is a picture when it is {later}"
            => "if that is meant, nothing is wrong; try another `--time` or `--mouse`",
        zh: "`{name}` 为 {now} 时看不到什么，但它为 {later} 时就有画面" => "如果本意如此，那就没有问题；可以换一个 `--time` 或 `--mouse` 看看",
    }
    UNEXPLAINED: Note "blank-picture" lesson 13 {
        en: "the whole picture is {color}, and no fault was found"
            => "if that is not what you meant, follow the values at one pixel with `glessons probe`",
        zh: "整个画面都是同一种颜色（{color}），但没有查出错误" => "如果这不是你想要的，可以用 `glessons probe` 跟踪某个像素上的各个值",
    }
}
