//! Stands in for `#[test]` on wasm, where Rust's own harness can neither choose nor report.

use proc_macro::{TokenStream, TokenTree};

/// Exports the function as `test module::name`, for a page to call.
#[proc_macro_attribute]
pub fn test(_: TokenStream, function: TokenStream) -> TokenStream {
    let is_fn = |token: &TokenTree| token.to_string() == "fn";
    let name = function.clone().into_iter().skip_while(|token| !is_fn(token)).nth(1);
    let name = name.expect("a test is a function");
    let export = format!(
        r#"const _: () = {{
            #[unsafe(export_name = concat!("test ", module_path!(), "::{name}"))]
            extern "C" fn run() {{ {name}() }}
        }};"#
    );
    function.into_iter().chain(export.parse::<TokenStream>().expect("it is Rust")).collect()
}
