//! The form that `read --json` prints.

use serde_json::{Value, json};

use super::{Block, Section, Span, plain};
use crate::gl::Api;

impl Section {
    pub fn to_json(&self, api: Api) -> Value {
        json!({ "step": self.step.map(|step| step.to_string()), "blocks": blocks(&self.blocks, api) })
    }
}

fn blocks(blocks: &[Block], api: Api) -> Value {
    blocks.iter().map(|one| block(one, api)).collect()
}

fn block(block: &Block, api: Api) -> Value {
    match block {
        Block::Heading { level, text, .. } => {
            json!({ "type": "heading", "level": level, "text": plain(text) })
        }
        Block::Paragraph(text) => json!({ "type": "paragraph", "text": plain(text) }),
        Block::List { start, items } => {
            let items: Value = items.iter().map(|item| blocks(item, api)).collect();
            json!({ "type": "list", "start": start, "items": items })
        }
        Block::Quote(inner) => json!({ "type": "quote", "blocks": blocks(inner, api) }),
        Block::Table(table) => {
            let cells = |row: &Vec<Vec<Span>>| row.iter().map(|cell| plain(cell)).collect::<Value>();
            json!({ "type": "table", "rows": table.rows.iter().map(cells).collect::<Value>() })
        }
        Block::Rule => json!({ "type": "rule" }),
        Block::Fenced { text, .. } => json!({ "type": "code", "text": text }),
        Block::Include(include) => {
            let code = include.shown(api.dialect());
            json!({ "type": "code", "text": code.text, "file": code.file, "line": code.first_line })
        }
        Block::Contrast(step) => json!({ "type": "contrast", "command": format!("glessons compare {step}") }),
        Block::Picture { run, caption } => {
            json!({ "type": "picture", "text": plain(caption), "command": run.command(api) })
        }
        Block::Diagnosis(run) => json!({ "type": "diagnosis", "command": run.command(api) }),
        Block::Image { path, caption } => json!({ "type": "image", "text": plain(caption), "file": path }),
    }
}
