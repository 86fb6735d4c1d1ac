//! What goes wrong while a fragment shader runs, though its picture may look right.

crate::diagnostic::kinds! {
    NEGATIVE_BASE: Warning "undefined-argument" lesson 14 {
        en: "the base of `pow` is below 0 on about {share} of the pixels, where the result is undefined, even for a whole power"
            => "for a square write `x * x`; otherwise pass `max(x, 0.0)` or `abs(x)`",
        zh: "在约 {share} 的像素上，`pow` 的底数小于 0；这时即使指数是整数，结果也是未定义的"
            => "求平方请写 `x * x`；其他情况请传入 `max(x, 0.0)` 或 `abs(x)`",
    }
    NEGATIVE_ROOT: Warning "undefined-argument" lesson 14 {
        en: "`sqrt` is given a number below 0 on about {share} of the pixels, where the result is undefined"
            => "test the number first, or pass `max(x, 0.0)`",
        zh: "在约 {share} 的像素上，`sqrt` 的参数小于 0，结果是未定义的" => "请先判断它的正负，或者传入 `max(x, 0.0)`",
    }
    NOT_POSITIVE: Warning "undefined-argument" lesson 14 {
        en: "`{function}` is given 0 or less on about {share} of the pixels, where the result is undefined"
            => "keep its argument above 0, as `max(x, 1e-6)` does",
        zh: "在约 {share} 的像素上，`{function}` 的参数不大于 0，结果是未定义的" => "让参数保持大于 0，例如 `max(x, 1e-6)`",
    }
    BEYOND_ONE: Warning "undefined-argument" lesson 14 {
        en: "`{function}` is given a number outside -1 to 1 on about {share} of the pixels, where the result is undefined"
            => "normalize the vectors of a dot product first, or pass `clamp(x, -1.0, 1.0)`",
        zh: "在约 {share} 的像素上，`{function}` 的参数超出了 -1 到 1，结果是未定义的"
            => "如果参数是点积，请先把向量归一化；也可以传入 `clamp(x, -1.0, 1.0)`",
    }
    NO_ANGLE: Note "undefined-argument" lesson 14 {
        en: "both arguments of `atan` are 0 on about {share} of the pixels, where the angle is undefined"
            => "check where the two come from",
        zh: "在约 {share} 的像素上，`atan` 的两个参数都是 0，角度是未定义的" => "请检查这两个值是怎么算出来的",
    }
    ZERO_VECTOR: Warning "undefined-argument" lesson 14 {
        en: "`normalize` is given a zero vector on about {share} of the pixels, and that has no direction"
            => "if it is a difference of two values, check that the step between them is not 0, or too small for a float",
        zh: "在约 {share} 的像素上，`normalize` 的参数是零向量，而零向量没有方向"
            => "如果它是两个值之差，请检查两者之间的步长是不是 0，或者小到 float 无法分辨",
    }
    CROSSED_BOUNDS: Warning "undefined-argument" lesson 14 {
        en: "the lower bound of `clamp` is above its upper bound on about {share} of the pixels, where the result is undefined"
            => "the order is `clamp(x, low, high)`",
        zh: "在约 {share} 的像素上，`clamp` 的下界大于上界，结果是未定义的" => "参数的顺序是 `clamp(x, low, high)`",
    }
    EQUAL_EDGES: Note "undefined-argument" lesson 7 {
        en: "the two edges of `smoothstep` are equal on about {share} of the pixels, where the result is undefined"
            => "move them apart, or use `step` for a hard edge",
        zh: "在约 {share} 的像素上，`smoothstep` 的两个边界相等，结果是未定义的" => "把两个边界分开；要硬边缘请用 `step`",
    }
    ZERO_DIVISOR: Warning "divided-by-zero" lesson 14 {
        en: "this divides by 0 on about {share} of the pixels, and an infinity or a NaN goes on from here"
            => "keep the divisor away from 0; if it is a loop's counter, start that at 1",
        zh: "在约 {share} 的像素上，这里的除数是 0，得到的无穷大或 NaN 会继续传下去"
            => "别让除数为 0；如果除数是循环计数器，就让它从 1 开始",
    }
    OVERFLOW: Warning "overflow" lesson 17 {
        en: "`exp` gives infinity on about {share} of the pixels, since its argument is above 88"
            => "check the argument's sign, or limit it with `min`",
        zh: "在约 {share} 的像素上，`exp` 的参数大于 88，结果是无穷大" => "请检查参数的正负号，或者用 `min` 限制它",
    }
    SHORT_VECTOR: Note "not-normalized" lesson 14 {
        en: "this vector is used as a direction, but its length is only about {length}"
            => "put `normalize(…)` around it",
        zh: "这个向量被当作方向使用，但它的长度只有约 {length}" => "请在它外面加上 `normalize(…)`",
    }
    LOOP_LEFT_AT_ONCE: Warning "loop-leaves-at-once" lesson 14 {
        en: "the loop is left here in its first turn, and no pixel gets to a second"
            => "check which way the test points, the values that it starts from, and what the `if` covers",
        zh: "循环在第一轮就从这里退出了，没有任何像素进入第二轮" => "请检查比较的方向、各个初始值，以及 `if` 管到哪一句",
    }
    LOOP_NEVER_STARTS: Warning "loop-leaves-at-once" lesson 14 {
        en: "this test fails before the loop's first turn, at every pixel"
            => "the loop goes on while the test holds, so a rising counter needs `<`, and a falling one `>`",
        zh: "在每个像素上，这个条件在第一轮之前就不成立" => "条件成立时循环才会继续，所以递增的计数器要用 `<`，递减的要用 `>`",
    }
    SUM_OVERWRITTEN: Warning "sum-overwritten" lesson 14 {
        en: "each turn of the loop replaces `{name}`, so its starting value and the turns before add nothing to it"
            => "to add them up, write `+=` in place of `=`",
        zh: "循环的每一轮都会覆盖 `{name}`，初始值和之前各轮都没有累加进去" => "要累加，请把 `=` 改成 `+=`",
    }
    NEVER_TRUE: Note "branch-never-runs" lesson 14 {
        en: "this test is true at no pixel, so its branch never runs"
            => "if it should, see the range of what it compares with `glessons probe --show NAME`",
        zh: "这个条件在任何像素上都不成立，它的分支从未执行" => "如果它本该执行，可以用 `glessons probe --show 变量名` 查看参与比较的值的范围",
    }
    ALWAYS_TRUE: Note "branch-never-runs" lesson 14 {
        en: "this test is false at no pixel, so its `else` never runs"
            => "if it should, see the range of what it compares with `glessons probe --show NAME`",
        zh: "这个条件在任何像素上都成立，它的 `else` 从未执行" => "如果它本该执行，可以用 `glessons probe --show 变量名` 查看参与比较的值的范围",
    }
    PARAMETER_IS_A_COPY: Warning "missing-inout" lesson 14 {
        en: "`{name}` is a copy, so what `{function}` puts in it never reaches the caller"
            => "write `inout` before the parameter's type",
        zh: "`{name}` 只是一份副本，`{function}` 写进去的值传不回调用处" => "请在这个参数的类型前面加上 `inout`",
    }
    COLOR_WRITTEN_IN_BYTES: Warning "color-out-of-range" lesson 1 {
        en: "the colour is within 1 of {color} on about {share} of the pixels, but colours run from 0 to 1, not to 255"
            => "divide it by 255.0",
        zh: "在约 {share} 的像素上，颜色与 {color} 相差不到 1，而颜色的范围是 0 到 1，不是 0 到 255" => "请把它除以 255.0",
    }
}
