//! A project whose tabs are files: named as the site's tabs are, or named by `#iChannel` lines.

use std::path::{Path, PathBuf};

use super::{CHANNELS, Channel, ChannelInput, Project, Role, Tab, directives, media};
use crate::diagnostic::wording::tools::CHANNELS_ASSUMED;
use crate::diagnostic::{Error, Text, fill};
use crate::language::files::scan::{tokens, without_comments};
use crate::language::files::{Loader, extension, is_shader};

const IMAGE: &str = "Image";
const COMMON: &str = "Common";
/// In the order in which the site draws them.
const PASSES: [&str; 5] = ["Buffer A", "Buffer B", "Buffer C", "Buffer D", "Cube A"];
const MOST_TABS: usize = 16;

const NO_IMAGE: Text = Text::new(
    "{path} is a folder with no Shadertoy image tab, such as Image.glsl; name a shader file in it",
    "{path} 是一个文件夹，里面没有 Shadertoy 的 Image 页（例如 Image.glsl）；请指定其中的一个着色器文件",
);
const TOO_MANY_TABS: Text = Text::new(
    "the `#iChannel` lines name more than {limit} shaders",
    "`#iChannel` 行引用的着色器超过了 {limit} 个",
);
const KEYBOARD: Text = Text::new("the keyboard", "键盘");
const READS: Text =
    Text::new("in {tab}, `iChannel{number}` reads {input}", "在 {tab} 中，`iChannel{number}` 读取 {input}");

/// The tab that a file is named for: `Buffer A.glsl`, `buffer-a.glsl`, `BufA.frag` and the like.
fn tab_named(path: &Path) -> Option<&'static str> {
    let stem = path.file_name()?.to_str()?.split('.').next()?.to_ascii_lowercase();
    let letters: String = stem.chars().filter(char::is_ascii_alphanumeric).collect();
    let is_text = is_shader(path) || extension(path).is_none_or(|extension| extension == "txt");
    let short = letters.replace("buffer", "buf").replace("cubemap", "cube");
    Some(match short.as_str() {
        _ if !is_text => return None,
        "image" | "mainimage" => IMAGE,
        "common" => COMMON,
        "bufa" => PASSES[0],
        "bufb" => PASSES[1],
        "bufc" => PASSES[2],
        "bufd" => PASSES[3],
        "cubea" | "cube" => PASSES[4],
        _ => return None,
    })
}

fn tab_in(folder: &Path, name: &str) -> Option<PathBuf> {
    let entries =
        std::fs::read_dir(if folder.as_os_str().is_empty() { Path::new(".") } else { folder }).ok()?;
    let paths = entries.flatten().map(|entry| folder.join(entry.file_name()));
    paths.filter(|path| tab_named(path) == Some(name) && path.is_file()).min()
}

pub fn image_in(folder: &Path) -> Result<PathBuf, Error> {
    tab_in(folder, IMAGE).ok_or_else(|| fill!(NO_IMAGE, path = folder.display()).into())
}

/// The Common tab, when this file is named as another tab.
pub fn common_beside(path: &Path) -> Option<PathBuf> {
    tab_named(path).filter(|name| *name != COMMON)?;
    tab_in(path.parent()?, COMMON)
}

/// The buffer and cube map tabs, when this file is named as the image tab.
fn tabs_beside(path: &Path) -> Vec<PathBuf> {
    let folder = path.parent().filter(|_| tab_named(path) == Some(IMAGE));
    folder.into_iter().flat_map(|folder| PASSES.iter().filter_map(|name| tab_in(folder, name))).collect()
}

struct Reader<'a> {
    loader: Loader<'a>,
    project: Project,
    /// The real path and the name of each tab that has been begun.
    begun: Vec<(PathBuf, String)>,
}

pub(super) fn load(path: &Path, loader: Loader) -> Result<Option<Project>, Error> {
    let text = loader.read(path)?;
    if !text.text().contains("mainImage") {
        return Ok(None);
    }
    let beside = tabs_beside(path);
    if beside.is_empty() && directives::read(text.text()).is_empty() {
        return Ok(None);
    }
    let mut reader = Reader { loader, project: Project::default(), begun: Vec::new() };
    reader.begin(path)?;
    for tab in &beside {
        reader.pass(tab)?;
    }
    reader.finish(path, IMAGE.to_owned())?;
    let mut project = reader.project;
    let order = |tab: &Tab| PASSES.iter().chain([&IMAGE]).position(|name| *name == tab.name);
    project.tabs.sort_by_key(order);
    project.files.sort_by_key(|file| file != path);
    assume_channels(&mut project);
    Ok(Some(project))
}

impl Reader<'_> {
    fn begin(&mut self, path: &Path) -> Result<String, Error> {
        if self.begun.len() == MOST_TABS {
            return Err(fill!(TOO_MANY_TABS, limit = MOST_TABS).into());
        }
        let is_free = |name: &&str| self.begun.iter().all(|(_, taken)| taken != name);
        let name = if self.begun.is_empty() { Some(IMAGE) } else { tab_named(path).filter(is_free) };
        let name = name.map_or_else(|| path.to_string_lossy().into(), str::to_owned);
        self.begun.push((path.canonicalize().unwrap_or_else(|_| path.to_owned()), name.clone()));
        Ok(name)
    }

    /// Reads a tab unless that has been begun, and gives its name.
    fn pass(&mut self, path: &Path) -> Result<String, Error> {
        let real = path.canonicalize().ok();
        if let Some((_, name)) = self.begun.iter().find(|(known, _)| Some(known) == real.as_ref()) {
            return Ok(name.clone());
        }
        let name = self.begin(path)?;
        self.finish(path, name.clone())?;
        Ok(name)
    }

    fn finish(&mut self, path: &Path, name: String) -> Result<(), Error> {
        let text = self.loader.read(path)?;
        let mut channels: [Option<Channel>; CHANNELS] = Default::default();
        let (settings, inputs): (Vec<_>, Vec<_>) =
            directives::read(text.text()).into_iter().partition(|line| line.is_setting);
        for line in inputs {
            let file = path.with_file_name("").join(line.value.trim_start_matches("file://"));
            let input = match line.value {
                "self" => ChannelInput::Tab(name.clone()),
                "keyboard" => ChannelInput::Keyboard,
                address if address.starts_with("http") && address.contains("://") => {
                    ChannelInput::Missing(address.to_owned())
                }
                _ if is_shader(&file) => ChannelInput::Tab(self.pass(&file)?),
                address => {
                    self.project.files.push(file.clone());
                    media(file, address)
                }
            };
            channels[line.channel] = Some(Channel::of(input));
        }
        for line in settings {
            channels[line.channel].iter_mut().for_each(|channel| channel.sampling.set(line.value));
        }
        let role = match Role::of(text.text()) {
            Role::Image if name != IMAGE => Role::Buffer,
            role => role,
        };
        let loaded = self.loader.assemble(text, path, role);
        self.project.findings.extend(loaded.errors);
        self.project.files.extend(loaded.files);
        self.project.tabs.push(Tab { name, role, source: loaded.source, channels });
        Ok(())
    }
}

/// A folder does not say how channels are wired, so the usual wiring is taken, and reported.
fn assume_channels(project: &mut Project) {
    let named =
        |role| project.tabs.iter().filter(|tab| tab.role == role).map(|tab| tab.name.clone()).collect();
    let (buffers, cubes): (Vec<String>, Vec<String>) = (named(Role::Buffer), named(Role::Cube));
    let mut assumed = Vec::new();
    for tab in &mut project.tabs {
        let code = without_comments(tab.source.text());
        let uses = |number: usize| {
            let name = format!("iChannel{number}");
            code.split('\n').filter(move |line| tokens(line).any(|word| word == name))
        };
        let reads_one = (1..CHANNELS).all(|number| uses(number).next().is_none());
        for number in (0..CHANNELS).filter(|number| uses(*number).next().is_some()) {
            let input = if uses(number).any(|line| line.contains("samplerCube")) {
                cubes.first().cloned().map(ChannelInput::Tab)
            } else if uses(number).any(|line| line.to_ascii_lowercase().contains("key")) {
                Some(ChannelInput::Keyboard)
            } else if tab.role == Role::Image && reads_one {
                buffers.last().cloned().map(ChannelInput::Tab)
            } else {
                buffers.iter().find(|name| *name == PASSES[number]).cloned().map(ChannelInput::Tab)
            };
            let (None, Some(input)) = (&tab.channels[number], input) else { continue };
            let name = if let ChannelInput::Tab(name) = &input { name.clone().into() } else { KEYBOARD };
            assumed.push(fill!(READS, tab = tab.name, number = number, input = name));
            tab.channels[number] = Some(Channel::of(input));
        }
    }
    if !assumed.is_empty() {
        project
            .findings
            .push(assumed.into_iter().fold(fill!(CHANNELS_ASSUMED), |note, line| note.with_evidence(line)));
    }
}
