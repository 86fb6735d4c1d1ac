use super::*;
use crate::gl::Api;
use crate::language::Dialect;

fn parse(markdown: &str) -> Result<Document, Error> {
    Document::parse_with("lessons/07-shaping/en.md", markdown, |path| match path {
        "glsl/es100/a.frag" => Some("varying vec2 uv;\n"),
        "glsl/es300/a.frag" => Some("in vec2 uv;\n"),
        _ => None,
    })
}

fn blocks(markdown: &str) -> Vec<Block> {
    parse(markdown).unwrap().sections.remove(0).blocks
}

fn spans(markdown: &str) -> Vec<Span> {
    match blocks(markdown).remove(0) {
        Block::Paragraph(spans) => spans,
        other => panic!("{other:?}"),
    }
}

#[test]
fn text_belongs_to_the_step_whose_heading_came_last() {
    let markdown = "# A `mix`\n\nIntro\n\n## 1.1 One\n\n## Aside\n\n## 3.1 *Two*\n\nEnd\n";
    let [one, two] = ["1.1", "3.1"].map(|id| StepId::find(id).unwrap());
    let document = parse(markdown).unwrap();
    let shape = document.sections.iter().map(|section| (section.step, section.blocks.len()));
    assert_eq!(shape.collect::<Vec<_>>(), [(Some(one), 3), (Some(two), 2)]);
    let titles = Titles::scan(markdown);
    assert_eq!([&document.title, &titles.lesson, titles.step(two)], ["A mix", "A mix", "Two"]);
}

#[test]
fn chinese_lines_join_without_a_space_except_beside_latin_words() {
    assert_eq!(plain(&spans("顶点\n**着色器**，\n`vec4`\n类型\n“引号”")), "顶点着色器，vec4 类型“引号”");
    assert_eq!(plain(&spans("one\ntwo—\n“three”")), "one two— “three”");
}

#[test]
fn links_are_classified() {
    let text = "[a](../03-uniforms/zh.md#x) [b](myth:C21) [c](../../docs/check.md) [d](https://a.example/)";
    let links: Vec<Link> = spans(text).into_iter().filter_map(|span| span.link).collect();
    let lesson = Link::Lesson { number: 3, anchor: Some("x".into()) };
    let file = Link::File { path: "docs/check.md".into(), anchor: None };
    assert_eq!(links, [lesson, Link::Myth("C21".into()), file, Link::Web("https://a.example/".into())]);
}

#[test]
fn an_included_shader_follows_the_readers_dialect_unless_fixed() {
    let shown = |markdown| match blocks(markdown).remove(0) {
        Block::Include(include) => include.shown(Dialect::Es300).text.clone(),
        other => panic!("{other:?}"),
    };
    assert_eq!(shown("[include](../../glsl/es100/a.frag)"), "in vec2 uv;");
    assert_eq!(shown("[include](../../glsl/es100/a.frag \"fixed\")"), "varying vec2 uv;");
}

#[test]
fn a_picture_carries_its_run() {
    let [Block::Picture { run, caption }] = &blocks("![*Later*](3.1?time=1.5&skip=clear:2)")[..] else {
        panic!()
    };
    assert_eq!(run.command(Api::WebGl1), "glessons run 3.1 --time 1.5 --skip clear:2");
    let (plan, frame) = run.plan(Api::Gles3, Lang::En).unwrap();
    assert_eq!((plan.api, plan.skips[0].occurrence, frame.time), (Api::Gles3, Some(2), 1.5));
    assert!(caption[0].emphasis);
}

#[test]
fn a_directive_that_does_not_resolve_names_its_page() {
    let error = parse("- [include](missing.rs)").unwrap_err().to_string();
    assert_eq!(error, "lessons/07-shaping/en.md: there is no file lessons/07-shaping/missing.rs to include");
    for wrong in ["[diagnosis](soon)", "![a](1.99)", "![a](1.1?time=late)", "![a](1.1?speed=2)"] {
        assert!(parse(wrong).is_err(), "{wrong}");
    }
}

#[test]
fn lists_nest_and_tables_keep_their_cells() {
    let blocks = blocks("<!-- note -->\n\n2. a\n   - b\n3. c\n\n| x | y |\n|---|--:|\n| 1 |\n\n> q");
    let [Block::List { start: Some(2), items }, Block::Table(table), Block::Quote(_)] = &blocks[..] else {
        panic!("{blocks:?}")
    };
    assert!(matches!(items[0][..], [Block::Paragraph(_), Block::List { start: None, .. }]));
    assert_eq!((table.alignments[1], table.rows[1].len()), (Alignment::Right, 2));
}
