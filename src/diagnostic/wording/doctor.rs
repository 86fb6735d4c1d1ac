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
            => "set both of its filters to NEAREST with `texParameteri`",
        zh: "`{name}` 读到的是黑色：{texture} 的格式是 {format}，不支持过滤" => "用 `texParameteri` 把两种过滤方式都设为 NEAREST",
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
