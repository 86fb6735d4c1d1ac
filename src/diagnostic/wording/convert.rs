//! Converting between the dialects.

crate::diagnostic::kinds! {
    RENAMED: Note "renamed" lesson 18 {
        en: "`{old}` is now `{new}`, because GLSL ES {version} has its own use for that name"
            => "nothing else needs to change",
        zh: "`{old}` 已改名为 `{new}`，因为 GLSL ES {version} 占用了这个名字" => "其他地方无需改动",
    }
    RENAMED_INTERFACE: Warning "renamed" lesson 18 {
        en: "`{old}` is now `{new}`, because GLSL ES {version} has its own use for that name"
            => "use the new name in host code that looks it up, and convert the other stage too",
        zh: "`{old}` 已改名为 `{new}`，因为 GLSL ES {version} 占用了这个名字"
            => "宿主代码查找它时请使用新名字，另一个阶段的着色器也要一并转换",
    }
    MOVED_INTO_MAIN: Note "initializer-moved" lesson 18 {
        en: "`{name}` now gets its value at the start of `main`"
            => "in GLSL ES 3.00 a global variable can only start with a constant",
        zh: "`{name}` 现在改在 `main` 的开头赋值" => "在 GLSL ES 3.00 中，全局变量只能用常量初始化",
    }
    LOCATION_DROPPED: Note "location-dropped" lesson 18 {
        en: "GLSL ES 1.00 cannot give `{name}` a location"
            => "ask for it with `getAttribLocation`, or set it with `bindAttribLocation` before linking",
        zh: "GLSL ES 1.00 无法为 `{name}` 指定位置编号"
            => "用 `getAttribLocation` 查询，或在链接之前用 `bindAttribLocation` 指定",
    }
    NEEDS_EXTENSION: Note "extension-needed" lesson 18 {
        en: "in GLSL ES 1.00 this needs an extension, so an `#extension` line was added"
            => "the page must also call `gl.getExtension(\"{name}\")` before compiling",
        zh: "在 GLSL ES 1.00 中这需要扩展，因此添加了一行 `#extension`"
            => "页面还须在编译之前调用 `gl.getExtension(\"{name}\")`",
    }
    OUTPUT_NOT_VEC4: Error "cannot-convert" lesson 18 {
        en: "`{name}` is a `{ty}`, and GLSL ES 1.00 can only output a `vec4`"
            => "make it a `vec4`, or keep this shader in 3.00",
        zh: "`{name}` 的类型是 `{ty}`，而 GLSL ES 1.00 只能输出 `vec4`" => "把它改成 `vec4`，或者继续使用 3.00",
    }
    NO_COUNTERPART: Error "cannot-convert" lesson 18 {
        en: "this cannot be converted to GLSL ES {version}: {cause}" => "{advice}",
        zh: "这里无法转换成 GLSL ES {version}：{cause}" => "建议：{advice}",
    }
}
