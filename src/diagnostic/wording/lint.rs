//! Shaders that compile and then bite.

crate::diagnostic::kinds! {
    COLOR_NEVER_WRITTEN: Warning "output-never-written" lesson 1 {
        en: "this fragment shader never writes a colour, so a browser draws nothing with it"
            => "end `main` with a line such as `{name} = vec4(1.0, 0.0, 0.0, 1.0);`",
        zh: "这个片元着色器从未写入颜色，浏览器用它什么也画不出来"
            => "在 `main` 的末尾加一行，例如 `{name} = vec4(1.0, 0.0, 0.0, 1.0);`",
    }
    POSITION_NEVER_WRITTEN: Warning "output-never-written" lesson 1 {
        en: "this vertex shader never writes `gl_Position`, so no vertex has a place"
            => "write it in `main`, as in `gl_Position = vec4(a_position, 0.0, 1.0);`",
        zh: "这个顶点着色器从未写入 `gl_Position`，顶点因此没有位置"
            => "在 `main` 中写入它，例如 `gl_Position = vec4(a_position, 0.0, 1.0);`",
    }
    VARYING_NEVER_WRITTEN: Warning "varying-never-written" lesson 9 {
        en: "`{name}` is never written, so the fragment shader gets 0 or rubbish"
            => "give it a value in `main`: `{name} = …;`",
        zh: "`{name}` 从未被写入，片元着色器只会得到 0 或者随机值" => "在 `main` 中给它赋值：`{name} = …;`",
    }
    LOOP_NEVER_ENDS: Warning "loop-never-ends" lesson 14 {
        en: "this loop never ends: its counter never fails the test `{test}`"
            => "check the direction and the size of the step; a browser would hang here, or lose its context",
        zh: "这个循环永远不会结束：计数器始终满足条件 `{test}`"
            => "检查步进的方向和大小；浏览器会卡在这里，或者丢失上下文",
    }
    LOOP_CUT_SHORT: Error "loop-cut-short" lesson 14 {
        en: "the picture is wrong: the driver ended this loop early, since llvmpipe allows one run of a shader only {limit} turns of all its loops together"
            => "take fewer turns, or run it on a GPU, which has no such limit; if the loop should have ended by then, check its test",
        zh: "画面不正确：驱动提前结束了这个循环，因为 llvmpipe 只允许着色器每次运行时所有循环合计执行 {limit} 轮"
            => "减少循环的轮数，或改在没有这个限制的 GPU 上运行；如果循环本应早已结束，请检查它的条件",
    }
    NOT_ALWAYS_WRITTEN: Warning "output-not-always-written" lesson 13 {
        en: "`{name}` is not written on every path through `main`; on the others its value is undefined"
            => "give it a value at the top of `main`, or in every branch",
        zh: "并非 `main` 的每条路径都写入了 `{name}`；在其余路径上它的值是未定义的"
            => "在 `main` 的开头先给它赋值，或者在每个分支里都赋值",
    }
    PARTLY_WRITTEN: Warning "output-not-always-written" lesson 13 {
        en: "`{name}.{components}` is left unwritten, so its value is undefined"
            => "write every component; a colour's alpha should usually be 1.0",
        zh: "`{name}.{components}` 没有被写入，它的值是未定义的" => "请写入每个分量；颜色的 alpha 通常应为 1.0",
    }
    READ_BEFORE_SET: Warning "read-before-set" lesson 14 {
        en: "`{name}` is read before it is given a value"
            => "give it a starting value; a browser would use 0, but other drivers use whatever was in memory",
        zh: "`{name}` 还没有赋值就被读取了" => "请给它一个初始值；浏览器会当作 0，别的驱动则可能是任意值",
    }
    MAYBE_READ_BEFORE_SET: Warning "read-before-set" lesson 14 {
        en: "`{name}` is read here, but only some paths to this line give it a value"
            => "give it a starting value where it is declared",
        zh: "这里读取了 `{name}`，但只有部分路径给它赋过值" => "请在声明处给它一个初始值",
    }
    MISSING_RETURN: Warning "missing-return" lesson 14 {
        en: "`{name}` can reach its end without returning a value" => "add a `return` after the last branch",
        zh: "`{name}` 可能执行到末尾也没有返回值" => "在最后一个分支之后加上 `return`",
    }
    INTEGER_DIVISION: Warning "integer-division" lesson 14 {
        en: "this divides two integers, so the fraction is dropped before the result becomes a float"
            => "make each side a float first; if a whole number is meant, keep it in an `int` variable",
        zh: "这是两个整数相除，结果在转成 float 之前就已丢掉了小数部分"
            => "先把两边都转成 float；如果要的就是整数，请先把它存入 `int` 变量",
    }
    HIDDEN_VARIABLE: Warning "hidden-variable" lesson 14 {
        en: "this declares a new `{name}`, so the outer `{name}` keeps its old value"
            => "drop the type to assign to the outer one",
        zh: "这里声明了一个新的 `{name}`，外层的 `{name}` 并没有改变" => "去掉类型名，才是给外层的变量赋值",
    }
    REVERSED_SMOOTHSTEP: Note "reversed-smoothstep" lesson 7 {
        en: "`smoothstep` with its first edge above its second is undefined, though most drivers mirror the ramp"
            => "write `1.0 - smoothstep(low, high, x)` to be sure of it everywhere",
        zh: "`smoothstep` 的第一个边界大于第二个时，结果是未定义的，尽管多数驱动会给出反向的过渡"
            => "写成 `1.0 - smoothstep(low, high, x)` 才能处处可靠",
    }
    MEDIUMP_OVERFLOW: Note "mediump-overflow" lesson 17 {
        en: "on phones `{precision}` may have only 16 bits, too few to compute with {number}"
            => "desktop browsers hide this; for phones, use `precision highp float;`",
        zh: "在手机上 `{precision}` 可能只有 16 位，不足以计算 {number} 这么大的数"
            => "桌面浏览器会掩盖这个问题；要在手机上运行，请使用 `precision highp float;`",
    }
}

pub mod role {
    use crate::diagnostic::Text;

    pub const DECLARED: Text = Text::new("declared here with no value", "在这里声明，但没有赋值");
    pub const OUTER: Text = Text::new("the outer one", "外层的变量");
}
