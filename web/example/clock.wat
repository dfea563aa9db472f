;; Draws a clock's face and its hand: one call into JS a frame.
(module
  (import "fellswoop" "flush" (func $flush (param $address i32) (param $length i32) (result i32)))
  (memory (export "memory") 1)

  ;; The frame starts at address 0, and ends here.
  (global $end (mut i32) (i32.const 0))

  (func $byte (param $value i32)
    (i32.store8 (global.get $end) (local.get $value))
    (global.set $end (i32.add (global.get $end) (i32.const 1))))

  (func $number (param $value f32)
    (f32.store (global.get $end) (local.get $value))
    (global.set $end (i32.add (global.get $end) (i32.const 4))))

  (func $pair (param $x f32) (param $y f32)
    (call $number (local.get $x))
    (call $number (local.get $y)))

  (func $set_fill_rgb (param $r i32) (param $g i32) (param $b i32)
    (call $byte (i32.const 0x90))
    (call $byte (local.get $r))
    (call $byte (local.get $g))
    (call $byte (local.get $b))
    (call $byte (i32.const 255)))

  (func (export "draw") (param $angle f32) (result i32)
    (global.set $end (i32.const 0))

    (call $byte (i32.const 0xaa)) ;; reset_state
    (call $byte (i32.const 0x12)) ;; clear_rect
    (call $pair (f32.const 0) (f32.const 0))
    (call $pair (f32.const 200) (f32.const 200))
    (call $byte (i32.const 0x42)) ;; translate
    (call $pair (f32.const 100) (f32.const 100))

    (call $set_fill_rgb (i32.const 67) (i32.const 99) (i32.const 216))
    (call $byte (i32.const 0x24)) ;; arc
    (call $pair (f32.const 0) (f32.const 0))
    (call $number (f32.const 90))
    (call $pair (f32.const 0) (f32.const 6.3))
    (call $byte (i32.const 0))
    (call $byte (i32.const 0x28)) ;; fill

    (call $set_fill_rgb (i32.const 255) (i32.const 255) (i32.const 255))
    (call $byte (i32.const 0x44)) ;; rotate
    (call $number (local.get $angle))
    (call $byte (i32.const 0x10)) ;; fill_rect
    (call $pair (f32.const -4) (f32.const -80))
    (call $pair (f32.const 8) (f32.const 90))

    (call $flush (i32.const 0) (global.get $end))))
