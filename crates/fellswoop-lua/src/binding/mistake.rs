//! What a script did wrong, in words.

use std::fmt::{self, Display};

use super::{
    Field, Function, MODULE,
    raw::{Slot, Type},
};

/// Boxed, so that a result stays small.
pub struct Mistake(Box<Account>);

struct Account {
    /// The function, or its argument.
    subject: String,
    /// The way from an argument to the element or field at fault, such as `.x[3]`.
    within: String,
    problem: String,
    /// The class of the object that was found.
    class: Option<String>,
}

impl Mistake {
    #[cold]
    pub fn new(problem: impl Display) -> Self {
        let (subject, within, problem) = (String::new(), String::new(), problem.to_string());
        Self(Box::new(Account { subject, within, problem, class: None }))
    }

    #[cold]
    pub fn expected(wanted: impl Display, found: Option<Slot<'_>>) -> Self {
        let mut mistake = Self::new(format_args!("expected {wanted}, got {}", describe(found)));
        mistake.0.class = found.and_then(class_name);
        mistake
    }

    /// The same mistake, as seen from the table that holds the value.
    #[cold]
    pub fn within(mut self, step: fmt::Arguments<'_>) -> Self {
        self.0.within.insert_str(0, &step.to_string());
        self
    }

    /// Blames the argument at `position`, from 1 and without `self`.
    #[cold]
    pub fn in_argument(mut self, function: &Function, position: usize) -> Self {
        let Account { subject, within, problem, class } = &mut *self.0;
        let name = (function.signature)().parameters.get(position - 1).map_or("", Field::lua_name);
        *subject = format!("bad argument #{position} ({name}{within}) to '{}'", function.name);
        if position == 1 && class.as_deref() == Some(MODULE) {
            *problem += &format!(" (write fs.{0}(…), not fs:{0}(…))", function.name);
        }
        self
    }

    /// Blames what the method was called on.
    #[cold]
    pub fn in_receiver(mut self, function: &Function, noun: &str) -> Self {
        let (name, class) = (function.name, noun.rsplit(' ').next().unwrap_or(noun));
        self.0.subject = format!("bad self to '{name}'");
        if self.0.class.is_some() || self.0.problem.starts_with("expected") {
            self.0.problem += &format!(" (write {class}:{name}(…), not {class}.{name}(…))");
        }
        self
    }

    /// Blames the call as a whole, unless a part of it is blamed already.
    #[cold]
    pub fn in_function(mut self, function: &Function) -> Self {
        if self.0.subject.is_empty() {
            self.0.subject = function.name.into();
        }
        self
    }
}

impl<E: std::error::Error> From<E> for Mistake {
    #[cold]
    fn from(error: E) -> Self {
        Self::new(error)
    }
}

impl Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &*self.0 {
            Account { subject, problem, .. } if subject.is_empty() => f.write_str(problem),
            Account { subject, problem, .. } => write!(f, "{subject}: {problem}"),
        }
    }
}

fn describe(value: Option<Slot<'_>>) -> String {
    const QUOTED_BYTES: usize = 40;
    let Some(value) = value else { return "nothing".into() };
    match value.kind() {
        Type::Nil => "nil".into(),
        Type::Boolean => value.is_true().to_string(),
        Type::Number => spell_number(value),
        Type::String => {
            let bytes = value.bytes().unwrap_or_default();
            format!("{:?}", String::from_utf8_lossy(&bytes[..bytes.len().min(QUOTED_BYTES)]))
        }
        Type::Table => match class_name(value).as_deref() {
            Some(MODULE) => "the module".into(),
            name => with_article(name.unwrap_or("table")),
        },
        Type::Function => "a function".into(),
        Type::Other => "a coroutine or userdata".into(),
    }
}

/// With the 14 digits that Lua gives a float.
pub fn spell_number(value: Slot<'_>) -> String {
    match value.integer().filter(|_| value.is_integer()) {
        Some(integer) => integer.to_string(),
        None => {
            let number = value.number().unwrap_or_default();
            format!("{:?}", format!("{number:.13e}").parse().unwrap_or(number))
        }
    }
}

pub fn with_article(noun: &str) -> String {
    format!("{} {noun}", if noun.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" })
}

/// The `__name` in a table's metatable.
pub fn class_name(value: Slot<'_>) -> Option<String> {
    let mut name = None;
    value.with_metatable(|metatable| {
        metatable.for_each_field(|key, value| {
            if key.bytes() == Some(b"__name") {
                name = value.bytes().map(|bytes| String::from_utf8_lossy(bytes).into());
            }
            Ok(())
        })
    });
    name
}
