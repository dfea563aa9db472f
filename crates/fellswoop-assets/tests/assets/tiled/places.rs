use fellswoop_assets::tiled::Tile;
use fellswoop_record::Rect;

use super::{load, xml};

const GRIDS: [&str; 8] = [
    "orientation='orthogonal' renderorder='left-up'",
    "orientation='isometric'",
    "orientation='staggered' staggeraxis='x' staggerindex='odd'",
    "orientation='staggered' staggeraxis='y' staggerindex='even'",
    "orientation='hexagonal' hexsidelength='12' staggeraxis='x' staggerindex='even'",
    "orientation='hexagonal' hexsidelength='12' staggeraxis='x' staggerindex='odd'",
    "orientation='hexagonal' hexsidelength='6' staggeraxis='y' staggerindex='even'",
    "orientation='hexagonal' hexsidelength='6' staggeraxis='y' staggerindex='odd'",
];

#[test]
fn a_place_has_the_pixels_round_its_middle_and_each_as_many_as_the_next() {
    for grid in GRIDS {
        let map =
            load(&[("a", &xml(&format!("{grid} tilewidth='32' tileheight='16'"), ""))]).unwrap();
        let pixels = (0..400 * 300).map(|i| [(i % 400) as f32 - 199.45, (i / 400) as f32 - 149.7]);
        let places: Vec<_> = pixels.map(|pixel| map.tile_at(pixel)).collect();
        let area = |place| places.iter().filter(|&&found| found == place).count();
        for place @ [column, row] in (0..25).map(|i| [i % 5 - 2, i / 5 - 2]) {
            let [x, y] = map.tile_center(column, row);
            for [right, down] in [[0.0, 0.0], [15.0, 0.0], [-15.0, 0.0], [0.0, 7.5], [0.0, -7.5]] {
                assert_eq!(map.tile_at([x + right, y + down]), place, "{grid}");
            }
            assert_eq!(area(place), area([0, 0]), "{grid}");
        }
    }
}

#[test]
fn an_infinite_map_is_the_blocks_that_have_tiles() {
    let chunks = "<chunk x='-17' y='3' width='2' height='1'>5,0</chunk>\
        <chunk x='4' y='20' width='2' height='1'>0,6</chunk><chunk x='999' y='0' width='1' height='1'>0</chunk>";
    for grid in GRIDS {
        let layer = format!("<layer><data encoding='csv'>{chunks}</data></layer>");
        let map = load(&[("a", &xml(&format!("{grid} infinite='1'"), &layer))]).unwrap();
        assert_eq!((map.first_tile(), map.size()), ([-32, 0], [48, 32]));
        let tiles =
            [[-17, 3], [5, 20], [4, 20], [999, 0]].map(|[column, row]| map.tile(0, column, row));
        assert_eq!(tiles, [Some(Tile(5)), Some(Tile(6)), None, None], "{grid}");
        let Rect { x, y, width, height } = map.bounds();
        for [across, down] in
            [[-32, 0], [15, 0], [-32, 31], [15, 31]].map(|[c, r]| map.tile_center(c, r))
        {
            assert!((x..x + width).contains(&across) && (y..y + height).contains(&down), "{grid}");
        }
    }
}

#[test]
fn isometric_objects_measure_along_the_edges_in_tile_heights() {
    let map =
        load(&[("a", &xml("orientation='isometric' tilewidth='32' tileheight='16'", ""))]).unwrap();
    assert_eq!(map.to_pixels([0.0, 0.0]), [32.0, 0.0]);
    assert_eq!(map.to_pixels([40.0, 24.0]), map.tile_center(2, 1));
}
