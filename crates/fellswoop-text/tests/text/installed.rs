//! Finds the fonts that tests need from outside the repository.

/// The variable that overrides each path, the path on Debian, and the package that has it.
const FONTS: [[&str; 3]; 3] = [
    ["FELLSWOOP_EMOJI_FONT", "noto/NotoColorEmoji.ttf", "fonts-noto-color-emoji"],
    ["FELLSWOOP_CJK_FONT", "wqy/wqy-microhei.ttc", "fonts-wqy-microhei"],
    ["FELLSWOOP_VARIABLE_FONT", "inter-vf/Inter.var.ttf", "fonts-inter-variable"],
];

/// Says so and gives `None` if the font is missing, or under CI, fails.
pub fn font(variable: &str) -> Option<Vec<u8>> {
    let [_, file, package] = FONTS.into_iter().find(|[name, ..]| *name == variable).unwrap();
    let path = std::env::var(variable).unwrap_or(format!("/usr/share/fonts/truetype/{file}"));
    let bytes = std::fs::read(&path).ok();
    if bytes.is_none() {
        let advice = format!("{path} is missing: install {package}, or set {variable}");
        assert!(std::env::var_os("CI").is_none(), "{advice}");
        // Written directly, since the harness hides what a passing test prints.
        let note = format!("left out a test, since {advice}\n");
        _ = std::io::Write::write_all(&mut std::io::stderr(), note.as_bytes());
    }
    bytes
}
