//! Wording: includes, WGSL, and the inputs of a user's shader.

crate::diagnostic::kinds! {
    INCLUDE_SYNTAX: Error "include-syntax" {
        en: "`#include` needs a file name in plain double quotes" => "write it as `#include \"noise.glsl\"`",
        zh: "`#include` 后面要跟用半角双引号括起来的文件名" => "写成 `#include \"noise.glsl\"`",
    }
    INCLUDE_MISSING: Error "include-missing" {
        en: "the included file `{name}` does not exist"
            => "it was looked for at {path}: names are relative to the file that includes them",
        zh: "被包含的文件 `{name}` 不存在" => "查找的位置是 {path}：文件名是相对于写有 `#include` 的文件而言的",
    }
    INCLUDE_UNREADABLE: Error "include-unreadable" {
        en: "cannot include `{name}`: {cause}" => "name a text file of shader code",
        zh: "无法包含 `{name}`：{cause}" => "请指定一个内容为着色器代码的文本文件",
    }
    INCLUDE_OUTSIDE: Error "include-outside" {
        en: "the included file `{name}` is outside this folder" => "copy it into the folder, and include the copy",
        zh: "被包含的文件 `{name}` 在这个文件夹之外" => "把它复制到文件夹里，再包含这份副本",
    }
    INCLUDE_CYCLE: Error "include-cycle" {
        en: "these includes form a cycle: {chain}"
            => "remove this line, or move what the files share into a file of its own",
        zh: "这些文件循环包含：{chain}" => "删掉这一行，或者把共用的部分移到单独的文件里",
    }
    INCLUDE_LIMIT: Error "include-limit" {
        en: "the includes go past a limit: {depth} levels, {files} files or {size} MiB in all"
            => "include only the files that the shader needs",
        zh: "包含的内容超过了上限：{depth} 层、{files} 个文件或总共 {size} MiB" => "只包含着色器需要的文件",
    }

    MAIN_IMAGE_SIGNATURE: Error "main-image-signature" {
        en: "`mainImage` cannot be called as Shadertoy calls it"
            => "define it as `void mainImage(out vec4 fragColor, in vec2 fragCoord) { ... }`",
        zh: "无法按 Shadertoy 的方式调用 `mainImage`"
            => "把它定义成 `void mainImage(out vec4 fragColor, in vec2 fragCoord) { ... }`",
    }

    WGSL_SYNTAX: Error "wgsl-syntax" lesson 19 {
        en: "{cause}" => "mend the marked WGSL; anything after it has not been checked yet",
        zh: "WGSL 有误：{cause}" => "请修改标出的 WGSL；它后面的内容还没有检查",
    }
    WGSL_SEMICOLON: Error "wgsl-syntax" lesson 19 {
        en: "this statement has no `;` at its end" => "add `;`",
        zh: "这条语句末尾缺少 `;`" => "加上 `;`",
    }
    WGSL_DECLARATION: Error "wgsl-syntax" lesson 19 {
        en: "`{name}` is declared as in GLSL, with its type first" => "in WGSL, start with `var` or `let`; the type follows a colon",
        zh: "`{name}` 用了 GLSL 的声明方式，类型写在了前面" => "在 WGSL 里要以 `var` 或 `let` 开头，类型写在冒号后面",
    }
    WGSL_UNDECLARED: Error "wgsl-undeclared" lesson 19 {
        en: "nothing here is called `{name}`" => "declare it with `let`, `var`, `const` or `fn`",
        zh: "这里没有名为 `{name}` 的东西" => "先用 `let`、`var`、`const` 或 `fn` 声明它",
    }
    WGSL_MISSPELT: Error "wgsl-undeclared" lesson 19 {
        en: "nothing here is called `{name}`" => "you may mean `{meant}`",
        zh: "这里没有名为 `{name}` 的东西" => "你想写的可能是 `{meant}`",
    }
    WGSL_INVALID: Error "wgsl-invalid" lesson 19 {
        en: "{cause}"
            => "check the types and attributes here: WGSL never converts a variable's type by itself, and each input and output of an entry point needs `@location` or `@builtin`",
        zh: "不符合 WGSL 的规则：{cause}"
            => "检查这里的类型和属性：WGSL 不会自动转换变量的类型，入口函数的每个输入和输出都要有 `@location` 或 `@builtin`",
    }
    WGSL_LIMIT: Error "wgsl-limit" {
        en: "this WGSL goes past a limit: {size} MiB, {depth} operators in one expression, or {depth} `else` in one function"
            => "split it into smaller parts",
        zh: "这段 WGSL 超过了上限：{size} MiB、一个表达式里 {depth} 个运算符，或一个函数里 {depth} 个 `else`"
            => "把它拆成更小的部分",
    }
    WGSL_FAILED: Error "wgsl-untranslatable" {
        en: "naga, the WGSL translator, failed on this file" => "take out the latest change to find what it cannot handle",
        zh: "WGSL 翻译器 naga 处理这个文件时出错了" => "撤销最近的修改，找出它无法处理的写法",
    }
    WGSL_NO_FRAGMENT: Error "wgsl-no-fragment" lesson 19 {
        en: "this file has no `@fragment` function, so there is nothing to draw"
            => "add one, such as `@fragment fn fs_main() -> @location(0) vec4f { return vec4f(1.0); }`",
        zh: "这个文件没有 `@fragment` 函数，所以没有东西可画"
            => "加上一个，例如 `@fragment fn fs_main() -> @location(0) vec4f { return vec4f(1.0); }`",
    }
    WGSL_NO_VERTEX: Error "wgsl-no-vertex" lesson 19 {
        en: "this file has no `@vertex` function, and the step needs one" => "put it back, or delete the file to get a fresh copy",
        zh: "这个文件没有 `@vertex` 函数，而这一步需要它" => "把它加回去，或者删掉这个文件以得到一份新的副本",
    }
    WGSL_UNTRANSLATABLE: Error "wgsl-untranslatable" lesson 22 {
        en: "`{name}` is valid WGSL, but OpenGL ES 3.0 cannot run it: {cause}"
            => "ES 3.0 has no storage buffers or compute: pass data in uniforms, attributes or textures, and give each `override` a default",
        zh: "`{name}` 是合法的 WGSL，但 OpenGL ES 3.0 无法运行它：{cause}"
            => "ES 3.0 没有存储缓冲区和计算着色器：请用 uniform、attribute 或纹理传递数据，并给每个 `override` 一个默认值",
    }
    WGSL_BLOCK_TOO_LARGE: Error "wgsl-limit" lesson 20 {
        en: "the uniform `{name}` is larger than {limit} bytes" => "put large data in a texture",
        zh: "uniform `{name}` 超过了 {limit} 字节" => "把大量数据放进纹理",
    }
    WGSL_LAYOUT_DIFFERS: Note "wgsl-layout" lesson 20 {
        en: "GLSL lays `{name}` out differently from WGSL, so one buffer cannot serve both"
            => "avoid two-row matrices, `@align` and `@size` in uniforms; pad with plain fields",
        zh: "`{name}` 在 GLSL 和 WGSL 里的内存布局不同，同一份缓冲区不能两边通用"
            => "在 uniform 里避免使用两行的矩阵、`@align` 和 `@size`；改用普通字段来填充",
    }

    VARYING_NOT_SUPPLIED: Error "varying-not-supplied" lesson 9 {
        en: "nothing writes `{name}`: no vertex shader was given, and the default one does not know that name"
            => "name your .vert file after the .frag, or use one of {known}",
        zh: "没有着色器写入 `{name}`：你没有给出顶点着色器，而默认的顶点着色器不认识这个名字"
            => "在 .frag 后面写上你的 .vert 文件，或者改用 {known} 之一",
    }
    TEXTURE_NOT_GIVEN: Warning "texture-not-given" lesson 23 {
        en: "the sampler `{name}` has no image, so it reads black" => "add `--texture {name}=picture.png`",
        zh: "采样器 `{name}` 没有图片，读到的是黑色" => "加上 `--texture {name}=picture.png`",
    }
    TEXTURE_UNUSED: Warning "texture-unused" lesson 23 {
        en: "the shader has no sampler for `--texture {texture}`"
            => "declare one, such as `uniform sampler2D {name};`. Its samplers now: {known}",
        zh: "着色器里没有与 `--texture {texture}` 对应的采样器"
            => "声明一个，例如 `uniform sampler2D {name};`。现有的采样器：{known}",
    }
}
