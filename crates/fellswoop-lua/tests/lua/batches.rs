use fellswoop::{Anchor, Batch, Sprite, resource::Kind};

use crate::{BLUE, GREEN, RED, WHITE, draw, record};

/// The sprites that `batch` has after a piece of Lua.
#[track_caller]
fn sprites(body: &str) -> Vec<Sprite> {
    let canvas = record(&format!("local batch = fs.batch(bank) {body} canvas:draw_batch(batch)"));
    Batch::of(canvas.frame().attachments().last().unwrap()).unwrap().to_vec()
}

#[test]
fn any_order_of_edits_gives_what_a_plain_list_would() {
    record(
        "math.randomseed(7)
         local batch, list, next = fs.batch(bank), {}, 0
         local function new() next = next + 1 return next end
         for step = 1, 1500 do
           local choice, at, run = math.random(40), math.random(math.max(#list, 1)), math.random(300)
           if choice <= 10 then
             for _ = 1, run do list[#list + 1] = new() batch:push(0, next, 0) end
           elseif choice <= 25 then
             for i = at, math.min(at + run, #list) do list[i] = new() batch:set(i, 0, next, 0) end
           elseif choice <= 30 and #list > 0 then table.remove(list, at) batch:remove(at)
           elseif choice <= 32 then list = {} batch:clear()
           elseif choice <= 34 then canvas:draw_batch(batch)
           elseif choice == 35 then table.sort(list) batch:sort_by 'x'
           else for i, x in ipairs(list) do assert(batch:get(i).x == x, step) end end
           assert(#batch == #list, step)
         end",
    );
}

#[test]
fn the_last_of_many_sprites_is_drawn() {
    let pixels = draw(
        "local batch = fs.batch(bank)
         for i, count in ipairs { 256, 257, 65536, 65537 } do
           batch:clear()
           for _ = 2, count do batch:push(0, -5, 0) end
           batch:push(i - 1, i - 1, 0) canvas:draw_batch(batch)
         end",
    );
    assert_eq!(pixels, [RED, GREEN, BLUE, WHITE]);
}

#[test]
fn a_batch_of_any_size_is_one_command() {
    let canvas = record(
        "local batch = fs.batch(bank) for i = 1, 10000 do batch:push(0, i, 0) end canvas:draw_batch(batch)",
    );
    assert_eq!(canvas.frame().bytes().len(), 5);
}

#[test]
fn bulk_calls_fill_and_move() {
    let plain = [Sprite::new(1, 2.0, 3.0), Sprite::new(3, 5.0, 6.0)];
    assert_eq!(sprites("batch:push(0, 0, 0, 9) batch:fill { 1, 2, 3, 3, 5, 6 }"), plain);
    assert_eq!(sprites("batch:fill { cell = { 1, 3 }, x = { 2, 5 }, y = { 3, 6 } }"), plain);
    assert_eq!(sprites("batch:fill { cell = { 1, 3 } } batch:move({ 2, 5 }, { 3, 6 })"), plain);
    assert_eq!(sprites("batch:push(1, 0, 0) batch:push(3, 0, 0) batch:move { 2, 3, 5, 6 }"), plain);
    assert_eq!(sprites("batch:push(1, 0, 0) batch:fill {}"), []);

    let changed = sprites(
        "batch:fill { x = { 1, 2 }, cell = 3, scale = 2, scale_y = { 4, 5 }, anchor_y = 1 }
         batch:update { rotation = { 6, 7 }, cell = 1, anchor_x = 0.5, tint = { 'red', 0x0000ff } }",
    );
    let sprite = |x| Sprite::new(1, x, 0.0).anchored(Anchor::BOTTOM_CENTER);
    let first = sprite(1.0).scaled(2.0, 4.0).rotated(6.0).tinted(RED);
    assert_eq!(changed, [first, sprite(2.0).scaled(2.0, 5.0).rotated(7.0).tinted(BLUE)]);
}

#[test]
fn a_long_array_reaches_every_sprite() {
    let filled = sprites("local x = {} for i = 1, 1300 do x[i] = i end batch:fill { x = x }");
    assert_eq!(filled, Vec::from_iter((1..=1300).map(|x| Sprite::new(0, x as f32, 0.0))));
}

#[test]
fn a_call_that_fails_changes_nothing() {
    let kept = sprites(
        "batch:push(1, 2, 3)
         assert(not pcall(batch.push, batch, 4, 0, 0) and not pcall(batch.set, batch, 1, 0, 0, {}))
         assert(not pcall(batch.fill, batch, { 0, 0, 0, 9, 0, 0 }))
         assert(not pcall(batch.update, batch, { x = { 8 }, y = { 8, 8 } }))
         assert(not pcall(batch.set_bank, batch, fs.bank(image, 4, 1)))",
    );
    assert_eq!(kept, [Sprite::new(1, 2.0, 3.0)]);
}
