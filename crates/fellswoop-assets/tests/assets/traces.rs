use fellswoop_assets::Trace;
use fellswoop_record::{Canvas, Color};

fn trace(calls: &str) -> Trace {
    Trace::parse(format!(r#"{{"width": 4, "height": 4, "calls": [{calls}]}}"#).as_bytes()).unwrap()
}

/// The commands that `calls` record, without their arguments' names.
fn listing(calls: &str) -> String {
    let (trace, mut canvas) = (trace(calls), Canvas::new());
    assert_eq!(trace.omissions, []);
    trace.record(&mut canvas);
    let commands = canvas.frame().commands().map(|command| {
        let text = command.unwrap().1.to_string();
        text.split(' ').map(|word| word.rsplit('=').next().unwrap()).collect::<Vec<_>>().join(" ")
    });
    commands.collect::<Vec<_>>().join("; ").replace(".0", "")
}

#[track_caller]
fn assert_listings(cases: &[(&str, &str)]) {
    for (calls, expected) in cases {
        assert_eq!(listing(calls), *expected, "{calls}");
    }
}

#[test]
fn every_method_records_its_command() {
    assert_listings(&[
        (r#"["save"], ["restore"], ["resetTransform"]"#, "save; restore; reset_transform"),
        (r#"["reset"]"#, "reset_state; clear_rect 0 0 16384 16384"),
        (r#"["translate", 1, 2], ["scale", 3, 4]"#, "translate 1 2; scale 3 4"),
        (r#"["rotate", 1], ["transform", 1, 2, 3, 4, 5, 6]"#, "rotate 1; transform 1 2 3 4 5 6"),
        (r#"["setTransform", 1, 2, 3, 4, 5, 6]"#, "set_transform 1 2 3 4 5 6"),
        (r#"["beginPath"], ["closePath"]"#, "begin_path; close_path"),
        (r#"["moveTo", 1, 2], ["lineTo", 3, 4]"#, "move_to 1 2; line_to 3 4"),
        (r#"["quadraticCurveTo", 1, 2, 3, 4]"#, "quadratic_curve_to 1 2 3 4"),
        (r#"["bezierCurveTo", 1, 2, 3, 4, 5, 6]"#, "bezier_curve_to 1 2 3 4 5 6"),
        (r#"["arcTo", 1, 2, 3, 4, 5], ["rect", 1, 2, 3, 4]"#, "arc_to 1 2 3 4 5; rect 1 2 3 4"),
        (r#"["arc", 1, 2, 3, 4, 5, true]"#, "arc 1 2 3 4 5 true"),
        (r#"["ellipse", 1, 2, 3, 4, 5, 6, 7, true]"#, "ellipse 1 2 3 4 5 6 7 true"),
        (r#"["fill"], ["stroke"], ["clip"]"#, "fill; stroke; clip"),
        (r#"["fill", "evenodd"], ["clip", "evenodd"]"#, "fill_even_odd; clip_even_odd"),
        (r#"["fillRect", 1, 2, 3, 4]"#, "fill_rect 1 2 3 4"),
        (r#"["strokeRect", 1, 2, 3, 4]"#, "stroke_rect 1 2 3 4"),
        (r#"["clearRect", 1, 2, 3, 4]"#, "clear_rect 1 2 3 4"),
        (r#"["fillText", "a", 1, 2]"#, r#"fill_text "a" 1 2"#),
        (r#"["strokeText", "a", 1, 2]"#, r#"stroke_text "a" 1 2"#),
        (r#"["fillText", "a", 1, 2, 3]"#, "fill_text_within \"a\" 1 2 3"),
        (r#"["strokeText", "a", 1, 2, 3]"#, "stroke_text_within \"a\" 1 2 3"),
        (r#"["setLineDash", [1, "2"]]"#, "set_line_dash [1, 2]"),
    ]);
}

#[test]
fn every_property_records_its_command() {
    for (property, value, expected) in [
        ("fillStyle", r#""red""#, "set_fill_rgba #ff0000ff"),
        ("strokeStyle", r##""#0f08""##, "set_stroke_rgba #00ff0088"),
        ("fillStyle", r#""reddish""#, r#"set_fill "reddish""#),
        ("globalAlpha", "0.5", "set_global_alpha 0.5"),
        ("globalCompositeOperation", r#""xor""#, r#"set_global_composite_operation "xor""#),
        ("imageSmoothingEnabled", "0", "set_image_smoothing_enabled false"),
        ("lineWidth", "2", "set_line_width 2"),
        ("lineCap", r#""round""#, r#"set_line_cap "round""#),
        ("lineJoin", "null", r#"set_line_join "null""#),
        ("miterLimit", "3", "set_miter_limit 3"),
        ("lineDashOffset", "4", "set_line_dash_offset 4"),
        ("shadowColor", r#""blue""#, "set_shadow_rgba #0000ffff"),
        ("shadowBlur", "5", "set_shadow_blur 5"),
        ("shadowOffsetX", "6", "set_shadow_offset_x 6"),
        ("shadowOffsetY", "7", "set_shadow_offset_y 7"),
        ("font", r#""9px serif""#, r#"set_font "9px serif""#),
        ("textAlign", r#""end""#, r#"set_text_align "end""#),
        ("textBaseline", r#""top""#, r#"set_text_baseline "top""#),
        ("letterSpacing", r#""-2px""#, "set_letter_spacing -2"),
        ("letterSpacing", r#""3PT""#, "set_letter_spacing 4"),
        ("letterSpacing", r#""0em""#, "set_letter_spacing 0"),
    ] {
        assert_eq!(listing(&format!(r#"["=", "{property}", {value}]"#)), expected);
    }
}

#[test]
fn gradients_bring_their_stops() {
    assert_listings(&[
        (
            r#"["=", "fillStyle", {"linear": [1, 2, 3, 4], "stops": [[1, "red"], [0, "?"]]}]"#,
            "create_linear_gradient 65535 1 2 3 4; add_rgba_stop 65535 1 #ff0000ff; \
             add_color_stop 65535 0 \"?\"; set_fill_gradient 65535",
        ),
        (
            r#"["=", "strokeStyle", {"radial": [1, 2, 3, 4, 5, 6], "stops": []}]"#,
            "create_radial_gradient 65535 1 2 3 4 5 6; set_stroke_gradient 65535",
        ),
        (
            r#"["=", "fillStyle", {"conic": [1, 2, 3]}]"#,
            "create_conic_gradient 65535 1 2 3; set_fill_gradient 65535",
        ),
    ]);
}

#[test]
fn optional_arguments_take_their_defaults() {
    assert_listings(&[
        (r#"["arc", 1, 2, 3, 4, 5]"#, "arc 1 2 3 4 5 false"),
        (r#"["fill", null], ["fill", "nonzero"]"#, "fill; fill"),
        (r#"["fillText", "a", 1, 2, null]"#, r#"fill_text "a" 1 2"#),
        (r#"["setTransform"]"#, "reset_transform"),
        (r#"["setTransform", {"b": 2, "m41": 5}]"#, "set_transform 1 2 0 1 5 0"),
        (r#"["lineTo", 1, 2, "spare"]"#, "line_to 1 2"),
    ]);
}

#[test]
fn corner_radii_come_in_every_form() {
    for (radii, pairs) in [
        ("", "[[0, 0]]"),
        (", 5", "[[5, 5]]"),
        (r#", {"x": 5}"#, "[[5, 0]]"),
        (r#", [5, {"x": 6, "y": 7}, {"number": "NaN"}]"#, "[[5, 5], [6, 7], [NaN, NaN]]"),
        (", []", "[]"),
    ] {
        let call = format!(r#"["roundRect", 1, 2, 3, 4{radii}]"#);
        assert_eq!(listing(&call), format!("round_rect 1 2 3 4 {pairs}"));
    }
}

#[test]
fn values_convert_as_in_javascript() {
    // The JSON, then what `Number`, `String` and `Boolean` make of it.
    for (json, number, string, flag) in [
        ("null", "0", "null", false),
        ("true", "1", "true", true),
        ("-0.0", "-0", "0", false),
        ("1.5", "1.5", "1.5", true),
        ("1e-7", "1e-7", "1e-7", true),
        ("-1e300", "-3.4028235e38", "-1e+300", true),
        (r#""""#, "0", "", false),
        (r#"" 1e1 ""#, "10", " 1e1 ", true),
        (r#""0x1F""#, "31", "0x1F", true),
        (r#""2px""#, "NaN", "2px", true),
        (r#""inf""#, "NaN", "inf", true),
        (r#"{"number": "-Infinity"}"#, "-inf", "-Infinity", true),
        (r#"{"number": "NaN"}"#, "NaN", "NaN", false),
        ("[7]", "7", "7", true),
        ("[1, null, 2]", "NaN", "1,,2", true),
        ("{}", "NaN", "[object Object]", true),
    ] {
        let calls = format!(r#"["fillText", {json}, {json}, 0], ["arc", 0, 0, 0, 0, 0, {json}]"#);
        let expected = format!("fill_text {string:?} {number} 0; arc 0 0 0 0 0 {flag}");
        assert_eq!(listing(&calls), expected);
    }
}

#[test]
fn what_is_left_out_is_named_and_counted() {
    let trace = trace(
        r#"["=", "filter", "blur(2px)"], ["drawImage", {}, 0, 0], ["=", "filter", "sepia(1)"],
        ["lineTo", 1], ["fill", "EvenOdd"], ["=", "letterSpacing", "1em"]"#,
    );
    assert_eq!(
        trace.omissions.iter().map(ToString::to_string).collect::<Vec<_>>(),
        [
            "left out `filter` at calls[0] and 1 more: it is not supported",
            "left out `drawImage` at calls[1]: it is not supported",
            "left out `lineTo` at calls[3]: it needs 2 arguments",
            r#"left out `fill` at calls[4]: it takes "nonzero" or "evenodd""#,
            r#"left out `letterSpacing` at calls[5]: it takes an absolute length, such as "2px""#,
        ]
    );
}

#[test]
fn hints_defaults_and_questions_pass_quietly() {
    let calls = r#"["=", "textRendering", "optimizeSpeed"], ["=", "filter", "none"],
        ["=", "wordSpacing", "0px"], ["measureText", "a"]"#;
    assert_eq!(listing(calls), "");
}

#[test]
fn the_header_is_read_past_a_byte_order_mark() {
    let json = "\u{feff}{\"name\": \"n\", \"width\": 7.5, \"height\": 3,\r\n\"calls\": [],\r\n\
                \"expect\": [[1, 2.0, 10, 20, 30, 40, 2]]}\r\n";
    let trace = Trace::parse(json.as_bytes()).unwrap();
    assert_eq!((trace.name.as_str(), trace.width, trace.height), ("n", 7, 3));
    let [pixel] = trace.expect[..] else { panic!("{:?}", trace.expect) };
    assert_eq!((pixel.x, pixel.y), (1, 2));
    assert!(pixel.accepts(Color::rgba(8, 22, 30, 40)));
    assert!(!pixel.accepts(Color::rgba(10, 20, 30, 43)));
}

#[test]
fn a_fault_in_the_structure_is_located() {
    for (json, message) in [
        ("{\n\"calls\": [", "line 2"),
        ("[]", "`calls` must be a list"),
        (r#"{"calls": [], "width": 1}"#, "`height` must be a number"),
        (r#"{"calls": [], "width": -1, "height": 1}"#, "`width` must be a number"),
        (r#"{"calls": [], "width": 99999, "height": 1}"#, "past the limit"),
        (r#"{"calls": [["save"], ["=", "font"]]}"#, "calls[1]"),
        (r#"{"calls": [], "width": 1, "height": 1, "expect": [[0]]}"#, "expect[0]"),
    ] {
        let error = Trace::parse(json.as_bytes()).unwrap_err().to_string();
        assert!(error.contains(message), "{json}: {error}");
    }
}
