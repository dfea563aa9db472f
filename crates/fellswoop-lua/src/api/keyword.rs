//! Canvas's keywords, where a call needs their meaning at once.

use fellswoop_record::{FillRule, LineCap, LineJoin, Repetition};

use crate::binding::{Argument, Mistake, Slot};

macro_rules! keywords {
    ($($type:ty),*) => {$(
        impl Argument<'_> for $type {
            fn kind() -> String {
                quoted(Self::ALL).join("|")
            }

            fn read(slot: Option<Slot<'_>>) -> Result<Self, Mistake> {
                (slot.and_then(Slot::bytes).and_then(Self::parse))
                    .ok_or_else(|| Mistake::expected(quoted(Self::ALL).join(" or "), slot))
            }
        }
    )*};
}

keywords!(FillRule, LineCap, LineJoin, Repetition);

fn quoted(keywords: &[impl AsRef<str>]) -> Vec<String> {
    keywords.iter().map(|keyword| format!("{:?}", keyword.as_ref())).collect()
}
