//! The browser: a scene as a page of its own, and the course as a site.

mod html;
mod page;
mod stamp;

pub use page::Page;
pub use stamp::save;
