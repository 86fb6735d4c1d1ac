//! Wording: compiling and linking GLSL ES.

crate::diagnostic::kinds! {
    // Characters and numbers
    FULL_WIDTH: Error "full-width-character" {
        en: "`{found}` is a full-width or typographic character, not the `{meant}` that GLSL needs"
            => "switch the keyboard to English input and type `{meant}`",
        zh: "`{found}` 是全角或排版字符，GLSL 需要半角的 `{meant}`" => "切换到英文输入法，改为 `{meant}`",
    }
    ODD_SPACE: Error "full-width-character" {
        en: "this looks like a space, but is the character {code}"
            => "type an ordinary space, with the keyboard set to English input",
        zh: "这看似空格，实际是字符 {code}（如全角空格）" => "切换到英文输入法，改用普通空格",
    }
    STRAY_CHARACTER: Error "stray-character" {
        en: "`{found}` ({code}) can appear only in a comment"
            => "remove it, or start a comment with `//`; names use English letters, digits and `_`",
        zh: "`{found}`（{code}）只能出现在注释里"
            => "删掉它，或用 `//` 开始注释；名字只能用英文字母、数字和 `_`",
    }
    NO_STRINGS: Error "stray-character" {
        en: "GLSL has no strings or quotation marks"
            => "remove the quotes; if they belong to the JavaScript around the shader, keep only what is between them",
        zh: "GLSL 没有字符串，也不用引号"
            => "删掉引号；如果它们属于包裹着色器的 JavaScript，只保留引号之间的内容",
    }
    STRAY_HASH: Error "stray-character" {
        en: "`#` can only start a line"
            => "give the directive a line of its own; comments start with `//`, and macros cannot paste tokens with `##`",
        zh: "`#` 只能出现在行首" => "让指令独占一行；注释以 `//` 开头，宏不支持用 `##` 拼接",
    }
    UNCLOSED_COMMENT: Error "unclosed-comment" {
        en: "this comment never ends" => "close it with `*/`",
        zh: "这段注释没有结束" => "用 `*/` 结束它",
    }
    TOKEN_TOO_LONG: Error "name-too-long" {
        en: "this word has {length} characters, and the limit here is {limit}" => "shorten it",
        zh: "这个词有 {length} 个字符，此处的上限是 {limit}" => "把它改短",
    }
    INVALID_NUMBER: Error "invalid-number" lesson 14 {
        en: "`{text}` is not a number"
            => "write numbers as `2`, `2.0` or `2e-3`; a product needs its `*`, a name cannot start with a digit, and a leading 0 means octal",
        zh: "`{text}` 不是合法的数字"
            => "数字写作 `2`、`2.0` 或 `2e-3`；相乘要写 `*`，名字不能以数字开头，以 0 开头的整数是八进制",
    }
    FLOAT_SUFFIX: Error "float-suffix" lesson 14 {
        en: "GLSL ES 1.00 has no `f` suffix, as in `{text}`" => "write `{meant}`",
        zh: "GLSL ES 1.00 不支持 `{text}` 这样的 `f` 后缀" => "写成 `{meant}`",
    }
    SUFFIX_WITHOUT_POINT: Error "float-suffix" lesson 14 {
        en: "`{text}` lacks the decimal point that makes a float" => "write `{meant}`",
        zh: "`{text}` 缺少浮点数必需的小数点" => "写成 `{meant}`",
    }
    INTEGER_OVERFLOW: Error "integer-overflow" lesson 14 {
        en: "`{text}` does not fit in 32 bits" => "use a smaller integer, or a float: `{text}.0`",
        zh: "`{text}` 超出了 32 位的范围" => "改用较小的整数，或写成浮点数 `{text}.0`",
    }
    INTEGER_CLAMPED: Warning "integer-overflow" lesson 14 {
        en: "`{text}` does not fit in 32 bits, so its value is lost"
            => "use a smaller integer, or a float: `{text}.0`",
        zh: "`{text}` 超出了 32 位的范围，数值会丢失" => "改用较小的整数，或写成浮点数 `{text}.0`",
    }

    // Versions and extensions
    VERSION_NOT_ON_LINE_ONE: Error "version-not-first" lesson 1 {
        en: "`#version 300 es` must be on line 1"
            => "remove everything before it, even blank lines and comments; in a JavaScript string, put it right after the opening quote",
        zh: "`#version 300 es` 必须位于第 1 行"
            => "删掉它前面的所有内容，包括空行和注释；在 JavaScript 字符串里，让它紧跟开头的引号",
    }
    VERSION_NOT_FIRST: Error "version-not-first" lesson 1 {
        en: "`#version` must come before everything but comments" => "move it to the top, and keep only one",
        zh: "`#version` 之前只能有注释" => "把它移到最前面，并且只保留一条",
    }
    VERSION_MISSPELT: Error "version" lesson 1 {
        en: "`{written}` is not how this version is written" => "write `{meant}`, alone on its line",
        zh: "`{written}` 的写法不对" => "写成 `{meant}`，并独占一行",
    }
    VERSION_WITHOUT_HASH: Error "version" lesson 1 {
        en: "the version line lacks its `#`"
            => "write `#version`",
        zh: "版本行缺少 `#`"
            => "写成 `#version`",
    }
    DESKTOP_VERSION: Error "desktop-glsl" lesson 18 {
        en: "`{written}` is desktop GLSL, which browsers do not run"
            => "use `#version 300 es`, and in a fragment shader add `precision highp float;` after it; a file for glslViewer runs with `--like glslviewer`",
        zh: "`{written}` 是桌面版 GLSL，浏览器不支持"
            => "改用 `#version 300 es`；如果是片元着色器，再在其后加上 `precision highp float;`；为 glslViewer 写的文件可以加 `--like glslviewer` 运行",
    }
    UNKNOWN_VERSION: Error "version" lesson 18 {
        en: "WebGL has no `{written}`" => "use `#version 300 es` for WebGL2, or no version line for WebGL1",
        zh: "WebGL 不支持 `{written}`" => "WebGL2 用 `#version 300 es`，WebGL1 不写版本行",
    }
    VERSION_NEEDS_WEBGL2: Error "needs-es300" lesson 18 {
        en: "WebGL1 cannot compile GLSL ES 3.00"
            => "use a WebGL2 context (`--api gles3`), or `glessons convert --to 100`",
        zh: "WebGL1 不能编译 GLSL ES 3.00"
            => "改用 WebGL2 上下文（`--api gles3`），或运行 `glessons convert --to 100`",
    }
    NEEDS_ES300: Error "needs-es300" lesson 18 {
        en: "{feature} needs GLSL ES 3.00, and this shader is 1.00"
            => "do without it, or move to `#version 300 es`; `glessons convert --to 300` rewrites a 1.00 shader",
        zh: "{feature} 需要 GLSL ES 3.00，而这个着色器是 1.00"
            => "避免使用它，或改用 `#version 300 es`；`glessons convert --to 300` 可以改写 1.00 着色器",
    }
    FUNCTION_NEEDS_ES300: Error "needs-es300" lesson 18 {
        en: "`{name}` is built into GLSL ES 3.00, and this shader is 1.00"
            => "write `{older}`, or move to `#version 300 es`",
        zh: "`{name}` 是 GLSL ES 3.00 的内置函数，而这个着色器是 1.00"
            => "写成 `{older}`，或改用 `#version 300 es`",
    }
    IN_OUT_NEEDS_ES300: Error "needs-es300" lesson 13 {
        en: "a global `{keyword}` needs GLSL ES 3.00, and this shader is 1.00"
            => "make `#version 300 es` the first line, or stay with 1.00 and use `{older}`",
        zh: "全局的 `{keyword}` 需要 GLSL ES 3.00，而这个着色器是 1.00"
            => "在第一行写上 `#version 300 es`，或继续使用 1.00 并改用 `{older}`",
    }
    REMAINDER_NEEDS_ES300: Error "needs-es300" lesson 14 {
        en: "GLSL ES 1.00 has no `%`"
            => "use `mod(x, y)` on floats or `a - a / b * b` on ints, or move to `#version 300 es`",
        zh: "GLSL ES 1.00 没有 `%` 运算符"
            => "浮点数用 `mod(x, y)`，整数用 `a - a / b * b`，或改用 `#version 300 es`",
    }
    FRAG_COLOR_REMOVED: Error "removed-in-es300" lesson 1 {
        en: "`{name}` was removed in GLSL ES 3.00"
            => "declare `out vec4 fragColor;` above `main` and write to that; `glessons convert --to 300` does this for a 1.00 shader",
        zh: "GLSL ES 3.00 已移除 `{name}`"
            => "在 `main` 之前声明 `out vec4 fragColor;` 并写入它；`glessons convert --to 300` 可以替 1.00 着色器完成这一步",
    }
    RENAMED_IN_ES300: Error "removed-in-es300" lesson 18 {
        en: "`{name}` was removed in GLSL ES 3.00"
            => "write `{meant}`; `glessons convert --to 300` does this for a 1.00 shader",
        zh: "GLSL ES 3.00 已移除 `{name}`"
            => "改为 `{meant}`；`glessons convert --to 300` 可以替 1.00 着色器完成这一步",
    }
    NEEDS_EXTENSION: Error "needs-extension" lesson 18 {
        en: "in GLSL ES 1.00, `{name}` needs the extension `{extension}`"
            => "add `#extension {extension} : enable` at the top (a page must also call `getExtension(\"{webgl}\")`), or move to `#version 300 es`",
        zh: "在 GLSL ES 1.00 中，`{name}` 需要扩展 `{extension}`"
            => "在开头加上 `#extension {extension} : enable`（网页还要调用 `getExtension(\"{webgl}\")`），或改用 `#version 300 es`",
    }
    NEEDS_EXTENSION_IN_WEBGL2: Error "needs-extension" lesson 18 {
        en: "in GLSL ES 1.00, `{name}` needs `{extension}`, which WebGL2 does not offer"
            => "move to `#version 300 es`, or use WebGL1",
        zh: "在 GLSL ES 1.00 中，`{name}` 需要 `{extension}`，而 WebGL2 不提供该扩展"
            => "改用 `#version 300 es`，或使用 WebGL1",
    }
    NEEDS_EXTENSION_LINE: Error "needs-extension" lesson 18 {
        en: "`{name}` needs the extension `{extension}`"
            => "add `#extension {extension} : enable` after any `#version` line; a page must also call `getExtension(\"{webgl}\")`",
        zh: "`{name}` 需要扩展 `{extension}`"
            => "在 `#version` 行（如果有）之后加上 `#extension {extension} : enable`；网页还要调用 `getExtension(\"{webgl}\")`",
    }
    EXTENSION_NOT_ASKED_FOR: Error "extension-not-enabled" lesson 18 {
        en: "`{name}` needs `{webgl}`, and the program had not asked for that when it compiled this shader"
            => "call `gl.getExtension(\"{webgl}\")` before `compileShader`",
        zh: "`{name}` 需要 `{webgl}`，而编译这个着色器时程序还没有申请该扩展"
            => "在 `compileShader` 之前调用 `gl.getExtension(\"{webgl}\")`",
    }
    EXTENSION_LINE_IDLE: Note "extension-not-enabled" lesson 18 {
        en: "this line does nothing for `{name}`, since the program had not asked for `{webgl}`"
            => "call `gl.getExtension(\"{webgl}\")` before `compileShader`",
        zh: "程序还没有申请 `{webgl}`，所以这一行无法启用 `{name}`"
            => "在 `compileShader` 之前调用 `gl.getExtension(\"{webgl}\")`",
    }
    EXTENSION_SYNTAX: Error "extension" lesson 18 {
        en: "this `#extension` line is malformed"
            => "write `#extension NAME : enable`; `require`, `warn` and `disable` also work, and `all` takes only the last two",
        zh: "这行 `#extension` 的格式不对"
            => "写成 `#extension 名称 : enable`；也可用 `require`、`warn` 或 `disable`，`all` 只能配后两者",
    }
    EXTENSION_LATE: Error "extension" lesson 18 {
        en: "`#extension` must come before all code" => "move it up, above any `precision` line",
        zh: "`#extension` 必须位于所有代码之前" => "把它移到 `precision` 等语句之前",
    }
    EXTENSION_LATE_IN_WEBGL1: Note "extension" lesson 18 {
        en: "`#extension` comes after code, which only WebGL1 tolerates"
            => "move it up, above any `precision` line",
        zh: "`#extension` 出现在代码之后，只有 WebGL1 容忍这种写法" => "把它移到 `precision` 等语句之前",
    }
    EXTENSION_UNAVAILABLE: Error "extension" lesson 18 {
        en: "the extension `{name}` is not available" => "remove the line: {advice}",
        zh: "扩展 `{name}` 不可用" => "删掉这一行：{advice}",
    }
    EXTENSION_IGNORED: Note "extension" lesson 18 {
        en: "the extension `{name}` is not available, so this line does nothing"
            => "remove the line: {advice}",
        zh: "扩展 `{name}` 不可用，这一行不起作用" => "删掉这一行：{advice}",
    }

    // The preprocessor
    MISSPELT_DIRECTIVE: Error "directive" {
        en: "there is no `#{name}` directive" => "did you mean `#{meant}`?",
        zh: "没有 `#{name}` 这条指令" => "是不是想写 `#{meant}`？",
    }
    UNKNOWN_DIRECTIVE: Error "directive" {
        en: "there is no `#{name}` directive"
            => "a line that starts with `#` is for the preprocessor; comments start with `//`",
        zh: "没有 `#{name}` 这条指令" => "以 `#` 开头的行是预处理指令；注释以 `//` 开头",
    }
    INCLUDE_DIRECTIVE: Error "directive" {
        en: "GLSL has no `#include`" => "paste the other file's text here",
        zh: "GLSL 没有 `#include`" => "把另一个文件的内容粘贴到这里",
    }
    DIRECTIVE_LEFTOVER: Error "directive" {
        en: "`{text}` is left over at the end of this directive"
            => "remove it; a directive ends with its line, and takes no `;`",
        zh: "指令末尾多出了 `{text}`" => "删掉它；指令到行尾即结束，不需要 `;`",
    }
    ERROR_DIRECTIVE: Error "error-directive" {
        en: "the shader stops itself with `{text}`" => "see which condition leads to this line",
        zh: "着色器用 `{text}` 主动报错" => "检查是哪个条件导致执行到这一行",
    }
    LINE_SYNTAX: Error "directive" {
        en: "this `#line` is malformed" => "give it a whole number, and optionally a second for the file",
        zh: "这行 `#line` 的格式不对" => "给出一个整数行号，可再加一个文件编号",
    }
    PRAGMA_VALUE: Error "directive" {
        en: "`#pragma {name}` takes `on` or `off`" => "write `#pragma {name}(on)` or `#pragma {name}(off)`",
        zh: "`#pragma {name}` 只接受 `on` 或 `off`" => "写成 `#pragma {name}(on)` 或 `#pragma {name}(off)`",
    }
    PRAGMA_INVARIANT: Error "directive" {
        en: "a GLSL ES 3.00 fragment shader cannot make everything invariant"
            => "keep this line in the vertex shader only",
        zh: "GLSL ES 3.00 的片元着色器不能把所有输出设为 invariant" => "只在顶点着色器中保留这一行",
    }
    UNCLOSED_CONDITION: Error "condition" {
        en: "this condition has no `#endif`" => "add `#endif` after the lines that it governs",
        zh: "这个条件缺少 `#endif`" => "在它控制的代码之后加上 `#endif`",
    }
    UNOPENED_CONDITION: Error "condition" {
        en: "this `#{name}` has no `#if` before it" => "add the `#if` or `#ifdef`, or remove this line",
        zh: "这个 `#{name}` 之前没有 `#if`" => "补上 `#if` 或 `#ifdef`，或删掉这一行",
    }
    BRANCH_AFTER_ELSE: Error "condition" {
        en: "`#{name}` cannot follow `#else`" => "make `#else` the last branch before `#endif`",
        zh: "`#else` 之后不能再有 `#{name}`" => "让 `#else` 成为 `#endif` 之前的最后一个分支",
    }
    CONDITION_SYNTAX: Error "condition" {
        en: "the preprocessor cannot work out this condition"
            => "use only integers, macros, operators and `defined(NAME)` written in place, at most {depth} levels deep",
        zh: "预处理器无法计算这个条件"
            => "只能使用整数、宏、运算符和直接写出的 `defined(名称)`，嵌套不超过 {depth} 层",
    }
    CONDITION_UNDEFINED: Error "condition" {
        en: "`{name}` is not a macro for an integer, and GLSL ES does not take it as 0"
            => "`#define` it first, or test it with `#ifdef {name}`",
        zh: "`{name}` 不是表示整数的宏，GLSL ES 不会把它当作 0"
            => "先用 `#define` 定义它，或改用 `#ifdef {name}`",
    }
    CONDITION_ARITHMETIC: Error "condition" {
        en: "this has no value in 32 bits"
            => "avoid dividing by 0, shifting by more than 31, and larger numbers",
        zh: "这一步在 32 位整数中没有结果" => "不要除以 0、移位超过 31 位或使用过大的数",
    }
    MACRO_NAME_MISSING: Error "macro" {
        en: "this directive needs the name of a macro"
            => "write the name right after it, as in `#define PI 3.14159`",
        zh: "这条指令需要一个宏名" => "紧接着写出宏名，例如 `#define PI 3.14159`",
    }
    MACRO_RESERVED: Error "macro" {
        en: "`{name}` is reserved, and cannot be defined or undefined"
            => "choose a name that is not predefined and does not start with `GL_`",
        zh: "`{name}` 是保留名称，不能定义或取消定义" => "换一个非预定义且不以 `GL_` 开头的名字",
    }
    MACRO_PARAMETERS: Error "macro" {
        en: "the parameters of `{name}` must be different names, with commas between them"
            => "write `#define {name}(a, b) …`; if the bracket starts the value, put a space before it",
        zh: "`{name}` 的参数必须是互不相同、用逗号分隔的名字"
            => "写成 `#define {name}(a, b) …`；如果括号是值的开头，在它前面加一个空格",
    }
    MACRO_REDEFINED: Error "macro" {
        en: "`{name}` is already defined differently"
            => "remove one definition, or put `#undef {name}` between them",
        zh: "`{name}` 已有不同的定义" => "删掉其中一个，或在两者之间加上 `#undef {name}`",
    }
    MACRO_UNCLOSED: Error "macro" {
        en: "the arguments of `{name}` never end" => "add the missing `)`",
        zh: "`{name}` 的参数列表没有结束" => "补上缺少的 `)`",
    }
    MACRO_ARGUMENTS: Error "macro" {
        en: "`{name}` is given the wrong number of arguments: {found}, where it takes {expected}"
            => "pass one for each parameter in its `#define`",
        zh: "`{name}` 需要 {expected} 个参数，实际给了 {found} 个" => "按 `#define` 中的参数逐一传入",
    }

    // Syntax
    UNEXPECTED: Error "syntax" lesson 14 {
        en: "expected {expected}, found `{found}`"
            => "something is missing or left over here, or just before",
        zh: "此处应为{expected}，却是 `{found}`" => "此处或紧挨着的前面少写或多写了内容",
    }
    UNEXPECTED_END: Error "syntax" lesson 14 {
        en: "the shader ends here, where {expected} should follow" => "finish the statement",
        zh: "着色器在此结束，但后面还应有{expected}" => "把这条语句写完",
    }
    MISSING_SEMICOLON: Error "missing-semicolon" lesson 1 {
        en: "this statement lacks its `;`" => "add `;` at the end",
        zh: "这条语句缺少 `;`" => "在末尾加上 `;`",
    }
    STRAY_SEMICOLON: Error "syntax" lesson 14 {
        en: "a lone `;` is not allowed outside a function" => "remove it; the `}` of a function takes none",
        zh: "函数之外不能有单独的 `;`" => "删掉它；函数的 `}` 后面不加分号",
    }
    MISSING_SEPARATOR: Error "syntax" lesson 14 {
        en: "something is missing before `{found}`" => "add a comma, an operator or `{bracket}`",
        zh: "`{found}` 之前少了东西" => "补上逗号、运算符或 `{bracket}`",
    }
    TRAILING_COMMA: Error "syntax" lesson 14 {
        en: "nothing follows this comma" => "remove it, or add the missing argument",
        zh: "这个逗号后面没有内容" => "删掉它，或补上缺少的参数",
    }
    UNCLOSED_BRACKET: Error "unbalanced-brackets" lesson 14 {
        en: "a `{bracket}` is missing" => "add `{bracket}` where the bracketed part should end",
        zh: "缺少一个 `{bracket}`" => "在括号内容应当结束的地方加上 `{bracket}`",
    }
    UNOPENED_BRACKET: Error "unbalanced-brackets" lesson 14 {
        en: "this `{bracket}` closes nothing" => "remove it, or add its opening bracket",
        zh: "这个 `{bracket}` 没有对应的左括号" => "删掉它，或补上左括号",
    }
    UNCLOSED_BRACE: Error "unbalanced-brackets" lesson 14 {
        en: "a `}` is missing before this point" => "add `}` where the block should end",
        zh: "到这里为止少了一个 `}`" => "在代码块应当结束的地方加上 `}`",
    }
    UNOPENED_BRACE: Error "unbalanced-brackets" lesson 14 {
        en: "the function has already ended here: there is one `}` too many, or a `{` too few"
            => "remove the extra `}`, or add the missing `{`",
        zh: "函数在此之前已经结束：多了一个 `}`，或少了一个 `{`" => "删掉多余的 `}`，或补上缺少的 `{`",
    }
    STRAY_ELSE: Error "syntax" lesson 4 {
        en: "this `else` follows no `if`"
            => "put braces around the statements of the `if`, and no `;` after its condition or its `}`",
        zh: "这个 `else` 前面没有对应的 `if`" => "用花括号括起 `if` 的语句，条件和 `}` 之后都不要加 `;`",
    }
    STATEMENT_OUTSIDE_FUNCTION: Error "syntax" lesson 1 {
        en: "only declarations can stand outside a function"
            => "move this into `main`, or if it declares a variable, put the type first",
        zh: "函数之外只能写声明" => "把它移进 `main`；如果是在声明变量，先写出类型",
    }
    NESTED_FUNCTION: Error "syntax" lesson 14 {
        en: "this declares a function `{name}` inside another function"
            => "move the function above this one; a variable gets its value with `=`",
        zh: "这是在函数内部声明函数 `{name}`" => "把该函数移到当前函数之前；变量要用 `=` 赋初值",
    }
    MISSING_RESULT_TYPE: Error "syntax" lesson 1 {
        en: "`{name}` has no result type before it"
            => "start a function with its type, as in `void {name}()`; a call belongs inside a function",
        zh: "`{name}` 前面缺少返回类型" => "函数要以类型开头，例如 `void {name}()`；函数调用要写在函数内部",
    }
    MISSING_TYPE: Error "syntax" lesson 14 {
        en: "`{name}` has no type before it"
            => "give each variable and parameter a type, as in `float {name}`",
        zh: "`{name}` 前面缺少类型" => "每个变量和参数都要写类型，例如 `float {name}`",
    }

    // Habits from other languages
    FOREIGN_WORD: Error "foreign-habit" lesson 14 {
        en: "`{name}` is {language}, not GLSL ES" => "GLSL writes `{meant}`",
        zh: "`{name}` 是 {language} 的写法，不是 GLSL ES" => "GLSL 写作 `{meant}`",
    }
    DESKTOP_NAME: Error "desktop-glsl" lesson 9 {
        en: "`{name}` is built into desktop GLSL, not GLSL ES"
            => "pass the value in yourself, as an attribute, a varying or a uniform",
        zh: "`{name}` 是桌面版 GLSL 的内置名称，GLSL ES 没有"
            => "自己用 attribute、varying 或 uniform 传入这个值",
    }
    NO_PRINTING: Error "foreign-habit" lesson 13 {
        en: "a shader cannot print, so there is no `{name}`"
            => "show the value as a colour, or read it with `glessons probe`",
        zh: "着色器不能打印，没有 `{name}`" => "把数值显示为颜色，或用 `glessons probe` 读取",
    }
    NO_POWER_OPERATOR: Error "foreign-habit" lesson 14 {
        en: "GLSL has no operator for powers" => "write `pow(x, y)`, or `x * x` for a square",
        zh: "GLSL 没有乘方运算符" => "写成 `pow(x, y)`，平方可写 `x * x`",
    }
    NO_STRICT_EQUALITY: Error "foreign-habit" lesson 14 {
        en: "`===` and `!==` are JavaScript, not GLSL" => "write `==` or `!=`",
        zh: "`===` 和 `!==` 是 JavaScript 的写法，不是 GLSL" => "写成 `==` 或 `!=`",
    }
    NO_INITIALIZER_LIST: Error "foreign-habit" lesson 14 {
        en: "GLSL has no lists in braces or square brackets"
            => "use a constructor: `vec2(1.0, 2.0)`, or for an array in 3.00, `float[](1.0, 2.0)`",
        zh: "GLSL 不能用花括号或方括号列出初值"
            => "使用构造函数：`vec2(1.0, 2.0)`；3.00 的数组写作 `float[](1.0, 2.0)`",
    }
    NO_CASTS: Error "foreign-habit" lesson 14 {
        en: "`({ty}) x` is a cast from C, and GLSL has none" => "write `{ty}(x)`",
        zh: "`({ty}) x` 是 C 的强制转换，GLSL 不支持" => "写成 `{ty}(x)`",
    }
    NO_METHODS: Error "foreign-habit" lesson 14 {
        en: "`{text}` has no method `{name}`"
            => "call a function, as in `{name}({text})`; the only method is an array's `length()`",
        zh: "`{text}` 没有 `{name}` 方法"
            => "改为调用函数，如 `{name}({text})`；唯一的方法是数组的 `length()`",
    }
    REMAINDER_OF_FLOATS: Error "foreign-habit" lesson 14 {
        en: "`%` does not work on floats in GLSL, as it does in JavaScript and HLSL" => "write `mod(x, y)`",
        zh: "与 JavaScript 和 HLSL 不同，GLSL 的 `%` 不能用于浮点数" => "写成 `mod(x, y)`",
    }

    // Names
    UNDECLARED: Error "undeclared" lesson 14 {
        en: "`{name}` is not declared" => "declare it, with its type, above its first use",
        zh: "`{name}` 未声明" => "在首次使用之前声明它，并写明类型",
    }
    MISSPELT: Error "undeclared" lesson 14 {
        en: "`{name}` is not declared" => "did you mean `{meant}`?",
        zh: "`{name}` 未声明" => "是不是想写 `{meant}`？",
    }
    MISSPELT_KEYWORD: Error "undeclared" lesson 14 {
        en: "`{name}` is not a keyword or a type"
            => "did you mean `{meant}`?",
        zh: "`{name}` 不是关键字或类型"
            => "是不是想写 `{meant}`？",
    }
    ASSUMED_NAME: Error "undeclared" lesson 3 {
        en: "`{name}` is not built in, and this shader does not declare it"
            => "add `{declaration}` near the top",
        zh: "`{name}` 不是内置的，这个着色器也没有声明它" => "在开头附近加上 `{declaration}`",
    }
    DECLARED_LATER: Error "undeclared" lesson 14 {
        en: "`{name}` is used before it is declared"
            => "GLSL reads from the top down: move the declaration above this line",
        zh: "`{name}` 在声明之前就被使用" => "GLSL 自上而下读取：把声明移到这一行之前",
    }
    OUT_OF_SCOPE: Error "undeclared" lesson 14 {
        en: "`{name}` does not exist here: it belongs to a block that has ended"
            => "declare it before that block, or pass it in as a parameter",
        zh: "`{name}` 在此处不存在：它所在的代码块已经结束" => "在那个代码块之前声明它，或把它作为参数传入",
    }
    UNKNOWN_TYPE: Error "undeclared" lesson 14 {
        en: "`{name}` is not a type or a qualifier in GLSL ES"
            => "use a type such as `float`, `int`, `bool`, `vec3` or `mat4`, or a struct defined above",
        zh: "`{name}` 不是 GLSL ES 的类型或限定符"
            => "使用 `float`、`int`、`bool`、`vec3`、`mat4` 等类型，或前面定义过的结构体",
    }
    NOT_A_VARIABLE: Error "not-a-variable" lesson 14 {
        en: "`{name}` is not a variable" => "a function needs its arguments in brackets: `{name}(…)`",
        zh: "`{name}` 不是变量" => "调用函数要在括号里给出参数：`{name}(…)`",
    }
    NOT_A_FUNCTION: Error "not-a-function" lesson 14 {
        en: "`{name}` is a variable here, and cannot be called"
            => "to multiply, write `{name} * (…)`; if a function has this name too, rename one of them",
        zh: "`{name}` 在这里是变量，不能调用" => "相乘要写 `{name} * (…)`；如果有同名函数，给其中一个改名",
    }
    FUNCTION_HIDDEN: Error "not-a-function" lesson 14 {
        en: "the variable `{name}` hides the built-in function of that name" => "rename the variable",
        zh: "变量 `{name}` 遮蔽了同名的内置函数" => "给变量改名",
    }
    REDECLARED: Error "redeclared" lesson 14 {
        en: "`{name}` is already declared in this scope"
            => "choose another name; to assign to the first one, leave out the type",
        zh: "`{name}` 在此作用域中已经声明过" => "换一个名字；如果是想给原变量赋值，去掉类型",
    }
    RESERVED_WORD: Error "reserved-name" lesson 14 {
        en: "`{name}` is a reserved word, and cannot be a name" => "choose another name",
        zh: "`{name}` 是保留字，不能用作名字" => "换一个名字",
    }
    RESERVED_PREFIX: Error "reserved-name" lesson 16 {
        en: "`{name}` cannot be declared: names that start with `{prefix}` are reserved"
            => "choose another name; a built-in variable is used without declaring it",
        zh: "不能声明 `{name}`：以 `{prefix}` 开头的名字是保留的" => "换一个名字；内置变量无需声明即可使用",
    }
    DOUBLE_UNDERSCORE: Error "reserved-name" lesson 14 {
        en: "`{name}` has two underscores in a row, which WebGL reserves" => "use single underscores",
        zh: "`{name}` 含有连续两个下划线，这是 WebGL 保留的写法" => "只用单个下划线",
    }
    FRAGMENT_ONLY: Error "wrong-stage" lesson 16 {
        en: "`{name}` exists only in fragment shaders, and this is a vertex shader"
            => "move it to the fragment shader, or check that the two were not swapped",
        zh: "`{name}` 只存在于片元着色器，而这是顶点着色器" => "把它移到片元着色器，或检查两者是否弄反了",
    }
    VERTEX_ONLY: Error "wrong-stage" lesson 16 {
        en: "`{name}` exists only in vertex shaders, and this is a fragment shader"
            => "move it to the vertex shader, or check that the two were not swapped",
        zh: "`{name}` 只存在于顶点着色器，而这是片元着色器" => "把它移到顶点着色器，或检查两者是否弄反了",
    }
    ATTRIBUTE_IN_FRAGMENT: Error "wrong-stage" lesson 9 {
        en: "a fragment shader cannot have attributes"
            => "read the attribute in the vertex shader, and pass it on as a `varying`",
        zh: "片元着色器不能有 attribute" => "在顶点着色器中读取它，再通过 `varying` 传过来",
    }

    // Types
    INT_FOR_FLOAT: Error "int-for-float" lesson 14 {
        en: "`{text}` is an `{found}`, where a `{expected}` is needed"
            => "GLSL ES never turns an int into a float by itself: write `{meant}`",
        zh: "`{text}` 是 `{found}`，而此处需要 `{expected}`"
            => "GLSL ES 不会自动把整数转成浮点数：写成 `{meant}`",
    }
    INTS_FOR_FLOATS: Error "int-for-float" lesson 14 {
        en: "{form} needs floats, and is given ints"
            => "GLSL ES never turns an int into a float by itself: write `{meant}`",
        zh: "{form} 需要浮点数，传入的却是整数"
            => "GLSL ES 不会自动把整数转成浮点数：写成 `{meant}`",
    }
    TYPE_CONVERTIBLE: Error "type-mismatch" lesson 14 {
        en: "`{text}` has type `{found}`, where `{expected}` is needed"
            => "GLSL ES converts nothing by itself: write `{meant}`, or change the other type",
        zh: "`{text}` 的类型是 `{found}`，而此处需要 `{expected}`"
            => "GLSL ES 不做任何隐式转换：写成 `{meant}`，或修改另一方的类型",
    }
    TYPE_MISMATCH: Error "type-mismatch" lesson 14 {
        en: "`{text}` has type `{found}`, where `{expected}` is needed"
            => "give a value of type `{expected}`, or change the other type",
        zh: "`{text}` 的类型是 `{found}`，而此处需要 `{expected}`"
            => "给出 `{expected}` 类型的值，或修改另一方的类型",
    }
    ASSIGNMENT_CHANGES_TYPE: Error "type-mismatch" lesson 14 {
        en: "this gives `{found}`, which cannot be stored back in `{expected}`"
            => "make the right side smaller with a swizzle such as `.x`, or the variable larger",
        zh: "运算结果是 `{found}`，无法存回 `{expected}`" => "用 `.x` 等分量选择缩小右侧，或加大变量的类型",
    }
    OPERAND_TYPE: Error "operand-types" lesson 14 {
        en: "`{operator}` does not work on `{ty}`"
            => "use a value of another type; `!` takes a bool, and `-`, `++` and `--` take numbers",
        zh: "`{operator}` 不能用于 `{ty}`" => "换用其他类型的值；`!` 用于 bool，`-`、`++`、`--` 用于数值",
    }
    OPERAND_TYPES: Error "operand-types" lesson 14 {
        en: "`{operator}` does not work on `{left}` and `{right}`"
            => "arithmetic takes numbers, and `==` takes two values of one type; `float(b)` makes a number of a bool",
        zh: "`{operator}` 不能用于 `{left}` 和 `{right}`"
            => "算术运算需要数值，`==` 两侧类型必须相同；`float(b)` 可把 bool 转成数值",
    }
    OPERAND_SIZES: Error "operand-types" lesson 14 {
        en: "`{operator}` cannot combine `{left}` with `{right}`"
            => "make them match: a swizzle such as `.xy` drops components, and a constructor such as `vec4(v, 1.0)` adds them",
        zh: "`{operator}` 不能把 `{left}` 和 `{right}` 放在一起运算"
            => "让两者匹配：`.xy` 等分量选择可减少分量，`vec4(v, 1.0)` 等构造函数可增加分量",
    }
    LOGICAL_OPERANDS: Error "operand-types" lesson 14 {
        en: "`{operator}` takes two bools, not `{left}` and `{right}`"
            => "make each side a comparison, as in `x > 0.0 && x < 1.0`",
        zh: "`{operator}` 两侧都要是 bool，而不是 `{left}` 和 `{right}`"
            => "两侧各写一个比较，例如 `x > 0.0 && x < 1.0`",
    }
    BITWISE_ON_BOOLS: Error "operand-types" lesson 14 {
        en: "this operator works on the bits of integers, not on bools" => "write `{meant}`",
        zh: "这个运算符作用于整数的二进制位，不能用于 bool" => "写成 `{meant}`",
    }
    VECTOR_ORDER: Error "operand-types" lesson 14 {
        en: "`{operator}` compares single numbers, not `{left}` and `{right}`"
            => "compare one component such as `.x`, or all of them with `all(lessThan(a, b))`",
        zh: "`{operator}` 只能比较单个数值，不能比较 `{left}` 和 `{right}`"
            => "比较 `.x` 等单个分量，或用 `all(lessThan(a, b))` 比较全部分量",
    }
    CONDITION_TYPE: Error "condition-type" lesson 4 {
        en: "a condition must be a `bool`, and this has type `{found}`"
            => "compare it with something, as in `x != 0.0`",
        zh: "条件必须是 `bool`，而它的类型是 `{found}`" => "把它写成比较，例如 `x != 0.0`",
    }
    CONDITION_IS_VECTOR: Error "condition-type" lesson 4 {
        en: "a condition must be one `bool`, and this is a `{found}`" => "wrap it in `any(…)` or `all(…)`",
        zh: "条件必须是单个 `bool`，而它是 `{found}`" => "用 `any(…)` 或 `all(…)` 包起来",
    }
    ASSIGNMENT_AS_CONDITION: Error "condition-type" lesson 4 {
        en: "`=` assigns, and a condition must compare" => "write `==`",
        zh: "`=` 是赋值，而条件需要比较" => "写成 `==`",
    }
    TERNARY_TYPE: Error "operand-types" lesson 14 {
        en: "in WebGL, `?:` cannot choose between values of type `{ty}`" => "use `if` and `else`",
        zh: "在 WebGL 中，`?:` 不能用于 `{ty}` 类型的值" => "改用 `if` 和 `else`",
    }
    NOT_A_VALUE: Error "operand-types" lesson 14 {
        en: "`{ty}` cannot be made, copied or compared"
            => "use its members, or pass a sampler straight to a function",
        zh: "`{ty}` 不能被构造、复制或比较" => "使用它的成员；采样器只能直接传给函数",
    }
    WHOLE_ARRAY: Error "needs-es300" lesson 14 {
        en: "GLSL ES 1.00 cannot initialise, copy or compare a whole array, or a struct that holds one"
            => "work on one element at a time, or move to `#version 300 es`",
        zh: "GLSL ES 1.00 不能整体初始化、复制或比较数组及含数组的结构体"
            => "逐个元素处理，或改用 `#version 300 es`",
    }
    VOID_VARIABLE: Error "void-variable" lesson 14 {
        en: "only a function's result can be `void`" => "give it a type such as `float`",
        zh: "只有函数的返回类型可以是 `void`" => "改用 `float` 等类型",
    }
    READ_ONLY: Error "read-only" lesson 14 {
        en: "`{name}` is {what}, which a shader cannot change"
            => "copy it into a variable of your own, and change that",
        zh: "`{name}` 是{what}，着色器不能修改它" => "把它复制到自己的变量里再修改",
    }
    NOT_ASSIGNABLE: Error "read-only" lesson 14 {
        en: "`{text}` is not a variable, so nothing can be stored in it"
            => "use a variable here; to compare, write `==`",
        zh: "`{text}` 不是变量，不能存入值" => "在这里使用变量；比较要写 `==`",
    }
    SWIZZLE_REPEATS: Error "swizzle" lesson 14 {
        en: "`{text}` names a component twice, so it cannot be assigned to" => "name each component once",
        zh: "`{text}` 重复了同一个分量，不能被赋值" => "每个分量只写一次",
    }
    SWIZZLE_LETTERS: Error "swizzle" lesson 14 {
        en: "`{ty}` has no `.{name}`" => "pick up to four letters, all from one of {sets}",
        zh: "`{ty}` 没有 `.{name}`" => "最多选四个字母，且都取自 {sets} 中的同一组",
    }
    SCALAR_SWIZZLE: Error "swizzle" lesson 14 {
        en: "`{text}` is a single `{ty}`, and has no components"
            => "use it as it is, or spread it with a constructor such as `vec3({text})`",
        zh: "`{text}` 是单个 `{ty}`，没有分量" => "直接使用它，或用 `vec3({text})` 等构造函数扩展成向量",
    }
    NO_FIELDS: Error "no-such-field" lesson 14 {
        en: "`{ty}` has no `.{name}`" => "pick an element or a column first, as in `[0]`",
        zh: "`{ty}` 没有 `.{name}`" => "先用 `[0]` 这样的下标取出元素或列",
    }
    NO_SUCH_FIELD: Error "no-such-field" lesson 14 {
        en: "`{ty}` has no field `{name}`" => "its fields are {fields}",
        zh: "`{ty}` 没有字段 `{name}`" => "它的字段有 {fields}",
    }
    NOT_INDEXABLE: Error "index" lesson 14 {
        en: "`{ty}` cannot be indexed" => "`[]` works on arrays, vectors and matrices",
        zh: "`{ty}` 不能使用下标" => "`[]` 只能用于数组、向量和矩阵",
    }
    INDEX_RANGE: Error "index" lesson 14 {
        en: "the index {index} is outside this `{ty}`" => "its indices run from 0 to {last}",
        zh: "下标 {index} 超出了这个 `{ty}` 的范围" => "它的下标从 0 到 {last}",
    }
    INDEX_MUST_BE_CONSTANT: Error "index" lesson 18 {
        en: "`{text}` can be indexed only by a constant, not even by a loop counter"
            => "write out each index, and choose between them with `if`",
        zh: "`{text}` 只能用常量作下标，循环计数器也不行" => "逐个写出下标，再用 `if` 选择",
    }
    INDEX_NOT_CONSTANT: Error "index-not-constant" lesson 14 {
        en: "in WebGL1 an index may use only constants and loop counters, and `{text}` is neither"
            => "loop over every index and pick yours with `if (i == wanted)`, or move to `#version 300 es`",
        zh: "WebGL1 的下标只能由常量和循环计数器构成，而 `{text}` 两者都不是"
            => "遍历所有下标并用 `if (i == wanted)` 挑选，或改用 `#version 300 es`",
    }

    // Calls and constructors
    TOO_FEW_COMPONENTS: Error "constructor" lesson 14 {
        en: "`{ty}` needs {expected} components, and is given {found}"
            => "add the missing ones, or give one number to use for all",
        zh: "`{ty}` 需要 {expected} 个分量，实际只给了 {found} 个"
            => "补齐缺少的分量，或只给一个数用于全部分量",
    }
    TOO_MANY_COMPONENTS: Error "constructor" lesson 14 {
        en: "`{ty}` is given {found} components, and has room for {expected}"
            => "remove an argument, or shorten a vector with a swizzle such as `.xy`",
        zh: "`{ty}` 需要 {expected} 个分量，实际给了 {found} 个"
            => "删掉一个参数，或用 `.xy` 等分量选择缩短向量",
    }
    CONSTRUCTOR_ARGUMENT: Error "constructor" lesson 14 {
        en: "`{ty}` cannot be made from `{found}`" => "give it numbers, vectors or matrices",
        zh: "不能用 `{found}` 构造 `{ty}`" => "传入数值、向量或矩阵",
    }
    MATRIX_AMONG_ARGUMENTS: Error "constructor" lesson 15 {
        en: "a matrix made from a matrix takes no other argument"
            => "pass the matrix alone, or its columns one by one",
        zh: "用矩阵构造矩阵时不能再有其他参数" => "只传这个矩阵，或逐列传入",
    }
    ARGUMENT_COUNT: Error "arguments" lesson 14 {
        en: "`{name}` is given the wrong number of arguments: {found}, where it takes {expected}" => "call it as {forms}",
        zh: "`{name}` 需要 {expected} 个参数，实际给了 {found} 个" => "按以下形式调用：{forms}",
    }
    NO_OVERLOAD: Error "arguments" lesson 14 {
        en: "there is no {called}" => "the nearest forms are {forms}",
        zh: "不存在 {called}" => "最接近的形式有 {forms}",
    }
    TEXEL_OFFSET: Error "arguments" lesson 23 {
        en: "a texel offset must be a constant from {least} to {most}"
            => "for any other offset, add it to the coordinates",
        zh: "纹素偏移必须是 {least} 到 {most} 之间的常量" => "其他偏移请直接加到坐标上",
    }

    // Declarations
    NO_PRECISION: Error "no-precision" lesson 17 {
        en: "no precision is set for `{ty}`, and here it has no default"
            => "add `precision mediump {ty};` above this line, after any `#version` and `#extension` lines; a file for three.js runs with `--like three`",
        zh: "没有为 `{ty}` 设置精度，而它在这里没有默认精度"
            => "在这一行之前、`#version` 和 `#extension` 之后加上 `precision mediump {ty};`；为 three.js 写的文件可以加 `--like three` 运行",
    }
    PRECISION_NOT_APPLICABLE: Error "precision" lesson 17 {
        en: "`{ty}` has no precision" => "remove the qualifier; it is for numbers and samplers",
        zh: "`{ty}` 没有精度可言" => "删掉精度限定符；它只用于数值和采样器",
    }
    DEFAULT_PRECISION_TYPE: Error "precision" lesson 17 {
        en: "a default precision cannot be set for `{ty}`"
            => "name `float`, `int` or a sampler type; `float` covers its vectors and matrices",
        zh: "不能为 `{ty}` 设置默认精度" => "只能写 `float`、`int` 或采样器类型；`float` 已涵盖其向量和矩阵",
    }
    QUALIFIER_CLASH: Error "qualifier" lesson 14 {
        en: "`{second}` cannot go with `{first}`" => "keep one of them",
        zh: "`{second}` 不能与 `{first}` 同时使用" => "只保留其中一个",
    }
    QUALIFIER_ORDER: Error "qualifier" lesson 14 {
        en: "`{first}` must come before `{second}`" => "swap them",
        zh: "`{first}` 必须写在 `{second}` 之前" => "交换两者的位置",
    }
    QUALIFIER_MISPLACED: Error "qualifier" lesson 14 {
        en: "`{keyword}` cannot be used on {place}" => "remove it",
        zh: "`{keyword}` 不能用于{place}" => "删掉它",
    }
    GLOBAL_ONLY: Error "qualifier" lesson 3 {
        en: "`{keyword}` cannot be used inside a function" => "move the declaration above the function",
        zh: "`{keyword}` 不能在函数内部使用" => "把这条声明移到函数之前",
    }
    INTERPOLATION_MISPLACED: Error "qualifier" lesson 18 {
        en: "`{keyword}` is only for values passed between the stages"
            => "use it on a vertex shader's `out` or a fragment shader's `in`",
        zh: "`{keyword}` 只用于在两个阶段之间传递的值" => "把它用在顶点着色器的 `out` 或片元着色器的 `in` 上",
    }
    INVARIANT_MISPLACED: Error "qualifier" lesson 9 {
        en: "this cannot be `invariant`" => "use it on outputs, and in 1.00 on varyings",
        zh: "这里不能使用 `invariant`" => "它只用于输出变量，以及 1.00 的 varying",
    }
    UNKNOWN_LAYOUT: Error "layout" lesson 18 {
        en: "WebGL has no layout `{text}`"
            => "it has `location = N`, `std140`, `row_major` and `column_major`",
        zh: "WebGL 不支持布局 `{text}`" => "可用的有 `location = N`、`std140`、`row_major` 和 `column_major`",
    }
    LAYOUT_MISPLACED: Error "layout" lesson 18 {
        en: "this layout does not apply here"
            => "`location` is for vertex inputs and fragment outputs, and the others are for uniform blocks; varyings and uniforms are found by name",
        zh: "此处不能使用这个布局"
            => "`location` 用于顶点输入和片元输出，其余用于 uniform 块；varying 和 uniform 按名字匹配",
    }
    LOCATION_SHARED: Error "layout" lesson 18 {
        en: "a location belongs to one variable" => "declare each variable by itself",
        zh: "一个 location 只属于一个变量" => "分别声明每个变量",
    }
    LOCATION_RANGE: Error "layout" lesson 18 {
        en: "this needs a location past the last, which is {last}"
            => "use a lower location; a matrix takes one for each column, and an array for each element",
        zh: "所需的 location 超过了最大值 {last}"
            => "改用较小的 location；矩阵每列占一个，数组每个元素占一个",
    }
    LOCATION_MISSING: Error "layout" lesson 18 {
        en: "with several outputs each needs a location, and `{name}` has none"
            => "put `layout(location = N)` before each; a value from the vertex shader is an `in`",
        zh: "有多个输出时每个都要指定 location，而 `{name}` 没有"
            => "在每个输出前加上 `layout(location = N)`；来自顶点着色器的值应写 `in`",
    }
    LOCATION_CLASH: Error "layout" lesson 18 {
        en: "`{name}` and `{other}` share a location"
            => "give each its own; a matrix takes one for each column, and an array for each element",
        zh: "`{name}` 和 `{other}` 占用了同一个 location"
            => "分别指定不同的 location；矩阵每列占一个，数组每个元素占一个",
    }
    FRAG_COLOR_AND_DATA: Error "output" lesson 1 {
        en: "a shader cannot use both `gl_FragColor` and `gl_FragData`" => "keep to one of them",
        zh: "不能同时使用 `gl_FragColor` 和 `gl_FragData`" => "只用其中一个",
    }
    ATTRIBUTE_TYPE: Error "interface-type" lesson 10 {
        en: "a vertex input cannot have type `{ty}`"
            => "use a float, a vector of floats or a matrix; 3.00 also takes integers",
        zh: "顶点输入不能是 `{ty}` 类型" => "使用浮点数、浮点向量或矩阵；3.00 还可以用整数",
    }
    VARYING_TYPE: Error "interface-type" lesson 9 {
        en: "`{ty}` cannot pass between the stages"
            => "use floats, vectors of floats or matrices; 3.00 also takes `flat` integers and simple structs",
        zh: "`{ty}` 不能在两个阶段之间传递"
            => "使用浮点数、浮点向量或矩阵；3.00 还可以用 `flat` 整数和简单结构体",
    }
    VARYING_NOT_FLAT: Error "interface-type" lesson 18 {
        en: "integers cannot be interpolated, so this `{ty}` must be `flat`"
            => "put `flat` before the declaration, in both shaders",
        zh: "整数不能插值，所以这个 `{ty}` 必须是 `flat`" => "在两个着色器的声明前都加上 `flat`",
    }
    OUTPUT_TYPE: Error "interface-type" lesson 18 {
        en: "a fragment output cannot have type `{ty}`"
            => "use `vec4`, or another number or vector of numbers",
        zh: "片元输出不能是 `{ty}` 类型" => "使用 `vec4`，或其他数值、数值向量类型",
    }
    SAMPLER_MISPLACED: Error "sampler" lesson 23 {
        en: "a sampler can only be a uniform outside any block, or an `in` parameter"
            => "declare it at the top, as in `uniform sampler2D image;`",
        zh: "采样器只能是块以外的 uniform，或 `in` 参数" => "在开头声明它，例如 `uniform sampler2D image;`",
    }
    INTERFACE_INITIALIZED: Error "initializer" lesson 3 {
        en: "`{name}` is an input or an output, so its declaration cannot give it a value"
            => "remove the `= …`; for a fixed value, declare a `const`",
        zh: "`{name}` 是输入或输出，不能在声明时赋值" => "删掉 `= …`；固定的值请声明为 `const`",
    }
    CONST_WITHOUT_VALUE: Error "initializer" lesson 14 {
        en: "the constant `{name}` has no value" => "give it one with `= …`, or remove `const`",
        zh: "常量 `{name}` 没有值" => "用 `= …` 给出它的值，或去掉 `const`",
    }
    CONST_NOT_CONSTANT: Error "initializer" lesson 14 {
        en: "the constant `{name}` needs a value known when compiling, and `{text}` is not"
            => "remove `const`, or use only numbers, other constants and built-in functions",
        zh: "常量 `{name}` 的值必须在编译时确定，而 `{text}` 不是"
            => "去掉 `const`，或只使用数字、其他常量和内置函数",
    }
    GLOBAL_INITIALIZER: Error "global-initializer" lesson 14 {
        en: "the global `{name}` must start from a constant, and `{text}` is not one"
            => "declare `{name}` without a value, and set it at the start of `main`",
        zh: "全局变量 `{name}` 的初值必须是常量，而 `{text}` 不是"
            => "声明 `{name}` 时不赋值，改在 `main` 的开头赋值",
    }
    GLOBAL_INITIALIZER_UNPORTABLE: Note "global-initializer" lesson 14 {
        en: "the global `{name}` starts from `{text}`, which is not a constant: WebGL1 tolerates that, but 3.00 and many drivers do not"
            => "declare `{name}` without a value, and set it at the start of `main`",
        zh: "全局变量 `{name}` 的初值用到了非常量 `{text}`：WebGL1 容忍这种写法，但 3.00 和许多驱动不接受"
            => "声明 `{name}` 时不赋值，改在 `main` 的开头赋值",
    }
    ARRAY_SIZE: Error "array" lesson 14 {
        en: "an array's size must be a constant integer above 0, and `{text}` is not"
            => "use a number, a `const int` or a `#define`",
        zh: "数组大小必须是大于 0 的整数常量，而 `{text}` 不是" => "使用数字、`const int` 或 `#define`",
    }
    ARRAY_UNSIZED: Error "array" lesson 14 {
        en: "this array needs a size" => "write it in the brackets, as in `[4]`",
        zh: "这个数组需要指定大小" => "在方括号里写出大小，例如 `[4]`",
    }
    ARRAY_OF_ARRAYS: Error "array" lesson 14 {
        en: "WebGL has no arrays of arrays" => "use one array, indexed by `row * width + column`",
        zh: "WebGL 不支持多维数组" => "改用一维数组，下标写作 `row * width + column`",
    }
    STRUCT_DEFINITION_MISPLACED: Error "struct" lesson 14 {
        en: "a struct cannot be defined here" => "define it by itself above, and use its name here",
        zh: "不能在这里定义结构体" => "先在前面单独定义它，再在这里使用它的名字",
    }
    STRUCT_SIZE: Error "struct" lesson 14 {
        en: "a struct or block must have from 1 to {limit} fields" => "add a field, or split it up",
        zh: "结构体或块必须有 1 到 {limit} 个字段" => "添加字段，或把它拆开",
    }
    STRUCT_TOO_DEEP: Error "struct" lesson 14 {
        en: "WebGL lets structs nest only {limit} deep" => "flatten one level",
        zh: "WebGL 的结构体最多嵌套 {limit} 层" => "展开其中一层",
    }

    // Functions and control flow
    NO_MAIN: Error "no-main" lesson 1 {
        en: "this shader has no `main` function" => "a shader starts at `void main() { … }`",
        zh: "这个着色器没有 `main` 函数" => "着色器从 `void main() { … }` 开始执行",
    }
    MAIN_SIGNATURE: Error "no-main" lesson 1 {
        en: "`main` takes no parameters and returns nothing"
            => "write `void main()`, and give results through the shader's outputs",
        zh: "`main` 没有参数，也不返回值" => "写成 `void main()`，结果通过着色器的输出变量给出",
    }
    FUNCTION_REDEFINED: Error "redeclared" lesson 14 {
        en: "`{name}` is already defined with these parameter types" => "remove or rename one of the two",
        zh: "参数类型相同的 `{name}` 已经定义过" => "删掉其中一个，或给它改名",
    }
    PROTOTYPE_REPEATED: Error "redeclared" lesson 14 {
        en: "GLSL ES 1.00 allows only one prototype of `{name}`" => "remove this one",
        zh: "GLSL ES 1.00 只允许 `{name}` 有一个原型" => "删掉这一个",
    }
    PROTOTYPE_DIFFERS: Error "redeclared" lesson 14 {
        en: "`{name}` was declared with another result type or other parameter qualifiers"
            => "make the two agree",
        zh: "`{name}` 先前声明的返回类型或参数限定符与此不同" => "让两处保持一致",
    }
    BUILT_IN_REDEFINED: Error "redeclared" lesson 18 {
        en: "`{name}` is built in, and cannot be defined again" => "remove your version, or rename it",
        zh: "`{name}` 是内置函数，不能重新定义" => "删掉自己的版本，或给它改名",
    }
    NO_BODY: Error "no-body" lesson 14 {
        en: "`{name}` is called, but has no body" => "define it with the same parameter types",
        zh: "`{name}` 被调用了，却没有函数体" => "用相同的参数类型定义它",
    }
    RECURSION: Error "recursion" lesson 14 {
        en: "this call leads from `{name}` back to itself, and a shader cannot recurse" => "use a loop",
        zh: "这次调用使 `{name}` 又回到它自己，而着色器不能递归" => "改用循环",
    }
    NO_RETURN: Error "return" lesson 14 {
        en: "`{name}` must return `{ty}`" => "write `return` with a value, or make the function `void`",
        zh: "`{name}` 必须返回 `{ty}`" => "在 `return` 后给出值，或把函数改为 `void`",
    }
    RETURN_FROM_VOID: Error "return" lesson 14 {
        en: "`{name}` is `void`, and cannot return a value"
            => "give the function a result type; in `main`, assign to an output",
        zh: "`{name}` 是 `void` 函数，不能返回值" => "给函数指定返回类型；在 `main` 中应给输出变量赋值",
    }
    JUMP_OUTSIDE_LOOP: Error "jump" lesson 14 {
        en: "this `{name}` is not inside a loop" => "to leave the function, write `return`",
        zh: "这个 `{name}` 不在循环里" => "要退出函数，请写 `return`",
    }
    SWITCH_TYPE: Error "switch" lesson 18 {
        en: "`switch` takes an `int` or a `uint`, not `{ty}`" => "convert it with `int(…)`, or use `if`",
        zh: "`switch` 只接受 `int` 或 `uint`，不接受 `{ty}`" => "用 `int(…)` 转换，或改用 `if`",
    }
    LABEL_TYPE: Error "switch" lesson 18 {
        en: "this label must be a constant `{ty}`, like the value of the `switch`"
            => "use a number or a `const` of that type",
        zh: "这个标签必须是与 `switch` 的值同类型的 `{ty}` 常量" => "使用该类型的数字或 `const`",
    }
    LABEL_REPEATED: Error "switch" lesson 18 {
        en: "the `switch` already has this label" => "remove or change one of them",
        zh: "`switch` 里已经有这个标签" => "删掉或修改其中一个",
    }
    LABEL_OUTSIDE_SWITCH: Error "switch" lesson 18 {
        en: "a label must stand directly inside a `switch`" => "move it out of any inner block",
        zh: "标签必须直接位于 `switch` 之内" => "把它移出内层代码块",
    }
    STATEMENT_BEFORE_LABEL: Error "switch" lesson 18 {
        en: "this comes before the first `case`, and can never run"
            => "move it above the `switch`, or under a label",
        zh: "它位于第一个 `case` 之前，永远不会执行" => "把它移到 `switch` 之前或某个标签之下",
    }
    LABEL_AT_END: Error "switch" lesson 18 {
        en: "nothing follows this last label" => "add `break;`",
        zh: "最后这个标签后面没有语句" => "加上 `break;`",
    }
    ENDLESS_LOOP: Error "endless-loop" lesson 18 {
        en: "this loop can never end, and Chromium refuses it"
            => "give it a condition that changes, or a `break` or `return`",
        zh: "这个循环永远不会结束，Chromium 拒绝编译"
            => "给它一个会变化的条件，或加上 `break`、`return`",
    }
    LOOP_KIND: Error "loop-form" lesson 14 {
        en: "WebGL1 has no `{keyword}` loops"
            => "count to a constant and leave early, as in `for (int i = 0; i < 64; i++) { if (done) break; … }`, or move to `#version 300 es`",
        zh: "WebGL1 不支持 `{keyword}` 循环"
            => "循环到一个常量并提前退出，如 `for (int i = 0; i < 64; i++) { if (done) break; … }`，或改用 `#version 300 es`",
    }
    LOOP_INIT: Error "loop-form" lesson 14 {
        en: "in WebGL1 a loop must start by declaring one int or float counter"
            => "write `for (int i = 0; …`, or move to `#version 300 es`",
        zh: "WebGL1 的循环必须先声明一个 int 或 float 计数器"
            => "写成 `for (int i = 0; …`，或改用 `#version 300 es`",
    }
    LOOP_CONDITION: Error "loop-form" lesson 14 {
        en: "in WebGL1 the test must compare the counter `{name}`, on the left, with a constant"
            => "write `{name} < …`, and put any other test in the body, before a `break`",
        zh: "WebGL1 的循环条件必须是左侧的计数器 `{name}` 与常量比较"
            => "写成 `{name} < …`，其他判断放进循环体并配合 `break`",
    }
    LOOP_STEP: Error "loop-form" lesson 14 {
        en: "in WebGL1 the loop must step its counter `{name}` by a constant, and do nothing else here"
            => "write `{name}++`, `{name}--`, `{name} += …` or `{name} -= …`",
        zh: "WebGL1 的循环在此处只能让计数器 `{name}` 按常量步进"
            => "写成 `{name}++`、`{name}--`、`{name} += …` 或 `{name} -= …`",
    }
    LOOP_COUNTER_WRITTEN: Error "loop-form" lesson 14 {
        en: "in WebGL1 a loop's body cannot change its counter `{name}`"
            => "work on a copy, or use `break` or `continue`",
        zh: "WebGL1 的循环体不能修改计数器 `{name}`" => "使用它的副本，或改用 `break`、`continue`",
    }
    LOOP_START: Error "loop-bound" lesson 14 {
        en: "in WebGL1 a loop must start from a constant, and `{text}` is not one"
            => "start from a constant and skip turns with `if ({name} < {text}) continue;`, or move to `#version 300 es`",
        zh: "WebGL1 的循环必须从常量开始，而 `{text}` 不是常量"
            => "从常量开始，用 `if ({name} < {text}) continue;` 跳过，或改用 `#version 300 es`",
    }
    LOOP_LIMIT: Error "loop-bound" lesson 14 {
        en: "in WebGL1 a loop's limit must be a constant, and `{text}` is not one"
            => "loop to a constant such as {most} and leave early with `if ({name} >= {text}) break;`, or move to `#version 300 es` (GLSL ES 3.00)",
        zh: "WebGL1 的循环上限必须是常量，而 `{text}` 不是常量"
            => "循环到 {most} 这样的常量，用 `if ({name} >= {text}) break;` 提前退出，或改用 `#version 300 es`（GLSL ES 3.00）",
    }
    LOOP_STRIDE: Error "loop-bound" lesson 14 {
        en: "in WebGL1 a loop must step by a constant, and `{text}` is not one"
            => "count in ones and multiply `{name}` by `{text}` in the body, or move to `#version 300 es`",
        zh: "WebGL1 的循环步长必须是常量，而 `{text}` 不是常量"
            => "每次加一，在循环体里用 `{name}` 乘以 `{text}`，或改用 `#version 300 es`",
    }

    // Linking
    LINK_DIALECTS: Error "link-versions" lesson 18 {
        en: "{newer} is GLSL ES 3.00 and {older} is 1.00, so they cannot be linked"
            => "use one version for both; `glessons convert` rewrites either",
        zh: "{newer} 是 GLSL ES 3.00，而 {older} 是 1.00，两者无法链接"
            => "让两者使用同一版本；`glessons convert` 可以改写任意一个",
    }
    LINK_VARYING_MISSING: Error "link-varying" lesson 9 {
        en: "the fragment shader reads `{name}`, but the vertex shader has no varying of that name; it offers {offered}"
            => "use exactly the same name in both, or add `{declaration}` to the vertex shader and set it there",
        zh: "片元着色器读取了 `{name}`，但顶点着色器没有同名的 varying；它提供的有：{offered}"
            => "让两边的名字完全一致，或在顶点着色器中加上 `{declaration}` 并给它赋值",
    }
    LINK_TYPES: Error "link-type" lesson 9 {
        en: "`{name}` is `{vertex}` in the vertex shader and `{fragment}` in the fragment shader"
            => "give it the same type in both",
        zh: "`{name}` 在顶点着色器中是 `{vertex}`，在片元着色器中却是 `{fragment}`" => "让两边的类型一致",
    }
    LINK_FIELDS: Error "link-type" lesson 20 {
        en: "the two shaders define `{name}` differently"
            => "give it the same fields in both: names, order, types, precisions and layout",
        zh: "两个着色器对 `{name}` 的定义不同" => "让两边的字段完全一致：名字、顺序、类型、精度和布局",
    }
    LINK_PRECISION: Error "link-precision" lesson 17 {
        en: "the uniform `{name}` is `{vertex}` in the vertex shader and `{fragment}` in the fragment shader"
            => "write `uniform {fragment} {ty} {name}` in both; a vertex shader's default is `highp`",
        zh: "uniform `{name}` 在顶点着色器中是 `{vertex}`，在片元着色器中却是 `{fragment}`"
            => "两边都写成 `uniform {fragment} {ty} {name}`；顶点着色器的默认精度是 `highp`",
    }
    LINK_QUALIFIER: Error "link-qualifier" lesson 9 {
        en: "`{name}` is `{keyword}` in only one of the two shaders"
            => "write `{keyword}` in both, or in neither",
        zh: "`{name}` 只在一个着色器中是 `{keyword}`" => "两边都写 `{keyword}`，或都不写",
    }
    LINK_BUILT_IN_INVARIANT: Error "link-qualifier" lesson 16 {
        en: "`{input}` can be invariant only if `{output}` is"
            => "add `invariant {output};` to the vertex shader",
        zh: "只有 `{output}` 是 invariant 时，`{input}` 才能是 invariant"
            => "在顶点着色器中加上 `invariant {output};`",
    }
    LINK_NAME_CLASH: Error "link-name" lesson 20 {
        en: "the two shaders have different uniforms called `{name}`"
            => "put it in the same block in both, or rename one",
        zh: "两个着色器里名为 `{name}` 的 uniform 不是同一个"
            => "让它在两边属于同一个块，或给其中一个改名",
    }
    LINK_CAPACITY: Error "link-capacity" lesson 16 {
        en: "this goes past the {limit} {what} that a program can have"
            => "use fewer, or keep the data in a texture",
        zh: "这超出了一个程序最多 {limit} 个{what}的限制" => "减少用量，或把数据放进纹理",
    }

    // Limits
    SOURCE_TOO_LONG: Error "limit" {
        en: "this shader is larger than the limit of {limit} MiB" => "check that it is the right file",
        zh: "这个着色器超过了 {limit} MiB 的上限" => "检查是否选对了文件",
    }
    TOO_DEEP: Error "limit" {
        en: "statements and operators nest more than {limit} levels deep here"
            => "split it up, keeping partial results in variables or functions",
        zh: "此处语句和运算符的嵌套超过了 {limit} 层" => "把它拆开，用变量或函数保存中间结果",
    }
    MACRO_TOO_LARGE: Error "limit" {
        en: "macros go past a limit here: {each} tokens for one use, {all} for a shader, or {depth} levels of arguments"
            => "use functions instead",
        zh: "宏在此处超出了限制：单次展开 {each} 个记号、整个着色器 {all} 个，或参数嵌套 {depth} 层"
            => "改用函数",
    }
    VARIABLE_TOO_LARGE: Error "limit" {
        en: "this takes {bytes} bytes, and WebGL allows only less than {limit}"
            => "make it smaller, or keep the data in a texture",
        zh: "它占用 {bytes} 字节，而 WebGL 要求小于 {limit}" => "把它改小，或把数据放进纹理",
    }
    VARIABLES_TOO_LARGE: Error "limit" {
        en: "together the variables take more than WebGL's limit of {limit} bytes"
            => "make the arrays smaller, or keep the data in a texture",
        zh: "所有变量合计超过了 WebGL 的上限 {limit} 字节" => "把数组改小，或把数据放进纹理",
    }
    TOO_MANY_PARAMETERS: Error "limit" {
        en: "a function can have at most {limit} parameters" => "group some in a struct",
        zh: "一个函数最多有 {limit} 个参数" => "把其中一些合并成结构体",
    }
    CALLS_TOO_DEEP: Error "limit" {
        en: "calls from here nest more than {limit} deep" => "merge some of the functions",
        zh: "从这里开始的调用嵌套超过了 {limit} 层" => "合并其中一些函数",
    }
    TOO_MANY_ERRORS: Error "limit" {
        en: "there are more than {limit} errors, and the rest are not shown" => "mend these and check again",
        zh: "错误超过 {limit} 个，其余的不再显示" => "先改正这些，再重新检查",
    }
}

/// Labels, and words that fill the slots above.
pub mod phrase {
    use crate::diagnostic::Text;

    pub const MACRO_DEFINED_HERE: Text = Text::new("it comes from this macro", "来自这个宏");
    pub const FIRST_HERE: Text = Text::new("the first is here", "第一次出现在这里");
    pub const DECLARED_HERE: Text = Text::new("declared here", "在这里声明");
    pub const CALLED_HERE: Text = Text::new("called here", "在这里调用");
    pub const OPENED_HERE: Text = Text::new("opened here", "左括号在这里");
    pub const PROBABLY_UNCLOSED: Text =
        Text::new("this is probably the one left open", "很可能是这个没有闭合");
    pub const PROBABLY_UNOPENED: Text =
        Text::new("this is probably the one without a partner", "很可能是这个没有配对");
    pub const IN_VERTEX_SHADER: Text = Text::new("in the vertex shader", "顶点着色器中的声明");
    pub const ARGUMENTS_ARE: Text = Text::new("the arguments are ({types})", "参数的类型是 ({types})");
    pub const NEAREST_FORM: Text = Text::new("the function is {form}", "函数的形式是 {form}");
    pub const EXTENSION_IS_BUILT_IN: Text =
        Text::new("GLSL ES 3.00 has this built in", "GLSL ES 3.00 已内置该功能");
    pub const EXTENSION_NEEDS_WEBGL1: Text = Text::new(
        "only WebGL1 offers it, and GLSL ES 3.00 has it built in",
        "只有 WebGL1 提供该扩展，GLSL ES 3.00 已内置该功能",
    );
    pub const KNOWN_EXTENSIONS: Text =
        Text::new("this version of WebGL has only {known}", "这个版本的 WebGL 只有 {known}");
    pub const EXTENSION_NEEDS_WEBGL2: Text = Text::new(
        "only WebGL2 offers it, to shaders that start with `#version 300 es`",
        "只有 WebGL2 提供该扩展，且着色器须以 `#version 300 es` 开头",
    );
    pub const A_NAME: Text = Text::new("a name", "名字");
    pub const A_VALUE: Text = Text::new("a value", "一个值");
    pub const A_TYPE: Text = Text::new("a type", "类型");
    pub const A_DECLARATION: Text = Text::new("a declaration or a function", "声明或函数");
    pub const A_PRECISION: Text = Text::new("`lowp`, `mediump` or `highp`", "`lowp`、`mediump` 或 `highp`");
    pub const A_WHOLE_NUMBER: Text = Text::new("a whole number", "非负整数");
    pub const A_PARAMETER: Text = Text::new("a parameter", "函数参数");
    pub const A_FIELD: Text = Text::new("a field", "字段");
    pub const A_GLOBAL: Text = Text::new("a global variable", "全局变量");
    pub const A_LOCAL: Text = Text::new("a local variable", "局部变量");
    pub const A_FUNCTION: Text = Text::new("a function", "函数");
    pub const A_BLOCK: Text = Text::new("a uniform block", "uniform 块");
    pub const AN_INVARIANT_STATEMENT: Text = Text::new("an `invariant` statement", "`invariant` 语句");
    pub const A_CONSTANT: Text = Text::new("a constant", "常量");
    pub const A_UNIFORM: Text = Text::new("a uniform", "由程序设置的 uniform");
    pub const AN_INPUT: Text = Text::new("an input", "输入变量");
    pub const A_SAMPLER: Text = Text::new("a sampler", "采样器");
    pub const ARRAY_TYPES: Text = Text::new("a size written on the type", "把数组大小写在类型上");
    pub const ARRAY_CONSTRUCTORS: Text = Text::new("an array constructor", "数组构造函数");
    pub const RETURNING_ARRAYS: Text = Text::new("returning an array", "返回数组");
    pub const UNIFORM_BLOCKS: Text = Text::new("uniform blocks", "uniform 块");
    pub const BLOCK_BYTES: Text = Text::new("bytes in a uniform block", "uniform 块字节");
    pub const TOLERATED: Text = Text::new(
        "Chromium links it only because it is not used; other browsers and drivers may refuse",
        "只因它未被使用，Chromium 才允许链接；其他浏览器和驱动可能拒绝",
    );
    pub const NONE: Text = Text::new("none", "无");
    pub const ATTRIBUTE_SLOTS: Text = Text::new("attribute locations", "顶点属性的位置编号");
    pub const VARYING_VECTORS: Text = Text::new("vectors of varyings", "varying 向量");
    pub const UNIFORM_VECTORS: Text = Text::new("vectors of uniforms", "uniform 向量");
    pub const SAMPLERS: Text = Text::new("samplers", "采样器");
}
