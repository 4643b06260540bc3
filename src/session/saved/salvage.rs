//! Reads a value whole or, where that fails, part by part, so that damage stays where it is.

use super::repairs::Repairs;
use crate::text::quoted;
use ron::error::SpannedResult;
use ron::value::RawValue;
use serde::Deserialize;
use serde::de::{DeserializeOwned, Deserializer, MapAccess, Visitor};
use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;

/// A type in the saved file. With neither method given, it is read whole or not at all.
pub trait Salvage: DeserializeOwned {
    /// Reads what it can of a text that cannot be read whole. `what` names the value in a repair.
    fn from_parts(_ron: &str, _what: &str, _repairs: &mut Repairs) -> Option<Self> {
        None
    }

    /// What keeps the place of a damaged item in a list. Without one, the item is left out.
    fn stand_in() -> Option<Self> {
        None
    }

    fn salvage(ron: &RawValue, what: &str, repairs: &mut Repairs) -> Option<Self> {
        ron.into_rust().ok().or_else(|| Self::from_parts(ron.get_ron(), what, repairs))
    }

    /// Reads a whole file.
    fn read(text: &str, repairs: &mut Repairs) -> SpannedResult<Self> {
        ron::from_str(text)
            .or_else(|error| Self::from_parts(text, "the file", repairs).ok_or(error))
    }
}

/// Declares structs of the saved file. A field is written in one of three ways:
///
/// - `name: Type => "what it is"` falls back to its type's default, and the repair names it so;
/// - `name: Type = value => "what it is"` falls back to that value;
/// - `name: Type` is essential: without it, the struct as a whole is damaged.
macro_rules! structs {
    ($(
        $(#[$attribute:meta])*
        pub struct $name:ident {$(
            $(#[$field_attribute:meta])*
            $field:ident: $type:ty $(= $fallback:expr)? $(=> $what:expr)?,
        )*}
    )*) => {$(
        $(#[$attribute])*
        #[derive(serde::Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct $name {$(
            $(#[$field_attribute])*
            // Otherwise a missing `Option` would be `None`, and nobody would be told.
            #[serde(deserialize_with = "serde::Deserialize::deserialize")]
            pub $field: $type,
        )*}

        impl Default for $name {
            fn default() -> Self {
                Self { $($field: structs!(@first $($fallback,)? Default::default()),)* }
            }
        }

        impl Salvage for $name {
            #[allow(unused_variables, reason = "only essential fields go by the struct's `what`")]
            fn from_parts(ron: &str, what: &str, repairs: &mut Repairs) -> Option<Self> {
                let [$($field,)*] = crate::session::saved::salvage::fields(ron, [$(stringify!($field),)*], repairs)?;
                Some(Self {$(
                    $field: $field
                        .and_then(|ron| {
                            Salvage::salvage(ron, structs!(@first $($what,)? what), repairs)
                        })
                        $(.or_else(|| {
                            repairs.note($what);
                            Some(Self::default().$field)
                        }))??,
                )*})
            }
        }
    )*};
    (@first $first:expr $(, $other:expr)?) => { $first };
}
pub(super) use structs;

/// The text of each of a struct's fields. Any other field is noted.
pub fn fields<'a, const N: usize>(
    ron: &'a str,
    names: [&str; N],
    repairs: &mut Repairs,
) -> Option<[Option<&'a RawValue>; N]> {
    let Entries::<String>(entries) = ron::from_str(ron).ok()?;
    let (mut found, mut strays) = ([None; N], Vec::new());
    for (place, (name, value)) in entries.iter().enumerate() {
        match names.iter().position(|known| known == name) {
            Some(index) if found[index].is_none() => found[index] = Some(*value),
            Some(_) => repairs.note(format!("the repeated field {}", quoted(name))),
            None => strays.push((place, name, *value)),
        }
    }
    for (place, name, value) in strays {
        match found.get_mut(place) {
            // It stands just where one is missing. Dropping a misspelt `machine` would cost it all.
            Some(missing @ None) if entries.len() == N => {
                *missing = Some(value);
                repairs.note(format!("the name {} (read as `{}`)", quoted(name), names[place]));
            }
            _ => repairs.note(format!("the unknown field {}", quoted(name))),
        }
    }
    Some(found)
}

/// The entries of a struct or a map, in order, with their values still unread.
struct Entries<'a, Key>(Vec<(Key, &'a RawValue)>);

impl<'a, Key: Deserialize<'a>> Deserialize<'a> for Entries<'a, Key> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(EntriesVisitor(PhantomData))
    }
}

struct EntriesVisitor<Key>(PhantomData<Key>);

impl<'a, Key: Deserialize<'a>> Visitor<'a> for EntriesVisitor<Key> {
    type Value = Entries<'a, Key>;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a struct or a map")
    }

    fn visit_map<Map: MapAccess<'a>>(self, mut map: Map) -> Result<Self::Value, Map::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect::<Result<_, _>>().map(Entries)
    }
}

impl Salvage for bool {}
impl Salvage for i8 {}
impl Salvage for i32 {}
impl Salvage for i64 {}
impl Salvage for u8 {}
impl Salvage for u16 {}
impl Salvage for u32 {}
impl Salvage for u64 {}
impl Salvage for usize {}
impl<A: Salvage, B: Salvage> Salvage for (A, B) {}

impl Salvage for String {
    /// It spells nothing, so a register or a step falls back in its place, and the rest keep theirs.
    fn stand_in() -> Option<Self> {
        Some(char::REPLACEMENT_CHARACTER.into())
    }
}

impl<T: Salvage> Salvage for Option<T> {
    fn from_parts(ron: &str, what: &str, repairs: &mut Repairs) -> Option<Self> {
        T::salvage(ron::from_str::<Option<_>>(ron).ok()??, what, repairs).map(Some)
    }
}

impl<T: Salvage> Salvage for Vec<T> {
    fn from_parts(ron: &str, what: &str, repairs: &mut Repairs) -> Option<Self> {
        let item = |ron| {
            T::salvage(ron, what, repairs).or_else(|| {
                repairs.note_part_of(what);
                T::stand_in()
            })
        };
        Some(ron::from_str::<Vec<_>>(ron).ok()?.into_iter().filter_map(item).collect())
    }
}

impl<Key: Salvage + Ord, T: Salvage> Salvage for BTreeMap<Key, T> {
    fn from_parts(ron: &str, what: &str, repairs: &mut Repairs) -> Option<Self> {
        let Entries(entries) = ron::from_str(ron).ok()?;
        let entry = |(key, value)| {
            Key::salvage(key, what, repairs).zip(T::salvage(value, what, repairs)).or_else(|| {
                repairs.note_part_of(what);
                None
            })
        };
        Some(entries.into_iter().filter_map(entry).collect())
    }
}
