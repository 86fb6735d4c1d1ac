//! The browser: a scene as a page of its own, and the course as a site.

pub mod book;
mod html;
mod page;
mod stamp;

pub use page::{Carrier, Page};
pub use stamp::save;
