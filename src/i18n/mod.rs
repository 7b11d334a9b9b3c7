//! Message ids to text, from the Fluent files in `assets/locales`.

mod command_names;
#[cfg(test)]
pub(crate) mod tests;

use std::fmt;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use include_dir::{Dir, File, include_dir};

/// A folder is named after Discord's tag for its language.
static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/locales");
static CATALOGS: LazyLock<Vec<Catalog>> =
    LazyLock::new(|| FILES.dirs().filter_map(Catalog::read).collect());

/// The languages that have every message. The others fall back to the first.
const COMPLETE: [&str; 2] = ["en-US", "pt-BR"];

struct Catalog {
    tag: &'static str,
    folder: &'static Dir<'static>,
    bundle: FluentBundle<FluentResource>,
}

impl Catalog {
    fn read(folder: &'static Dir<'static>) -> Option<Self> {
        let tag = folder.path().to_str()?;
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().ok()?]);
        // Isolation marks would end up inside mentions, notation and pictures.
        bundle.set_use_isolating(false);
        for file in folder.files() {
            let resource = FluentResource::try_new(file.contents_utf8()?.to_owned()).ok()?;
            bundle.add_resource(resource).ok()?;
        }
        Some(Self { tag, folder, bundle })
    }

    /// In Fluent, only a message starts a line with a letter.
    fn ids(&self) -> impl Iterator<Item = &'static str> {
        let lines = self.folder.files().filter_map(File::contents_utf8).flat_map(str::lines);
        let messages = lines.filter(|line| line.starts_with(|c: char| c.is_ascii_alphabetic()));
        messages.filter_map(|line| Some(line.split_once('=')?.0.trim_end()))
    }
}

/// A language that the bot speaks.
#[derive(Clone, Copy)]
pub(crate) struct Language {
    messages: &'static Catalog,
    /// The language of the reader's client, which decides the names of commands.
    client: &'static Catalog,
}

impl Language {
    fn of(catalog: &'static Catalog) -> Self {
        Self { messages: catalog, client: catalog }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        CATALOGS.iter().map(Self::of)
    }

    pub fn from_tag(tag: &str) -> Option<Self> {
        Self::all().find(|language| language.tag() == tag)
    }

    /// The closest to a locale such as `pt-PT` or `pt_BR.UTF-8`, or else English.
    pub fn closest_to(locale: &str) -> Self {
        let base = |tag: &str| tag.split(['-', '_', '.']).next().map(str::to_ascii_lowercase);
        Self::from_tag(locale)
            .or_else(|| Self::all().find(|language| base(language.tag()) == base(locale)))
            .unwrap_or_default()
    }

    pub fn tag(self) -> &'static str {
        self.messages.tag
    }

    pub fn is_complete(self) -> bool {
        COMPLETE.contains(&self.tag())
    }

    /// The ids of the messages that it shows in English.
    pub fn lacks(self) -> impl Iterator<Item = &'static str> {
        Self::default().messages.ids().filter(move |id| !self.messages.bundle.has_message(id))
    }

    pub fn text(self, id: &str) -> String {
        self.format(id, None)
    }

    /// The text of a message that need not exist.
    pub fn find(self, id: &str) -> Option<String> {
        self.has(id).then(|| self.text(id))
    }

    pub fn has(self, id: &str) -> bool {
        self.bundle_for(id).has_message(id)
    }

    fn bundle_for(self, id: &str) -> &'static FluentBundle<FluentResource> {
        let language = if self.messages.bundle.has_message(id) { self } else { Self::default() };
        &language.messages.bundle
    }

    /// Use [`t!`] to pass arguments.
    pub fn format(self, id: &str, arguments: Option<&FluentArgs<'_>>) -> String {
        let bundle = self.bundle_for(id);
        let mut errors = Vec::new();
        let text = (bundle.get_message(id).and_then(|message| message.value()))
            .map(|pattern| bundle.format_pattern(pattern, arguments, &mut errors).into_owned());
        // Tests stop at a faulty message; players get as much of it as there is.
        debug_assert!(text.is_some() && errors.is_empty(), "{id} in {self:?}: {errors:?}");
        text.map_or_else(|| id.to_owned(), |text| self.with_command_names(text, arguments))
    }
}

impl Default for Language {
    fn default() -> Self {
        Self::from_tag(COMPLETE[0]).expect("the English messages are part of the program")
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.tag() == other.tag()
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag())
    }
}

/// `t!(language, "id", name = value, …)` words a message. A variable can stand for `name = name`.
macro_rules! t {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($language:expr, $id:expr, $($name:ident $(= $value:expr)?),+ $(,)?) => {{
        let mut arguments = fluent_bundle::FluentArgs::new();
        $(arguments.set(stringify!($name), $crate::i18n::t!(@value $name $($value)?));)+
        $language.format($id, Some(&arguments))
    }};
}
pub(crate) use t;
