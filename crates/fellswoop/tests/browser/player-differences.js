// The rendering tests of promises that only our own rasteriser makes. docs/player.md tells users.

const BY_REASON = {
  "the browser does not average a reduced picture": [
    "images::a_smoothed_image_at_a_tenth_of_its_size_does_not_shimmer",
    "images::a_thin_line_in_a_reduced_image_keeps_its_weight_as_it_moves",
    "tile_maps::a_smoothed_map_at_a_tenth_of_its_size_does_not_shimmer",
  ],
  "the browser draws a path of over a million dashes solid": [
    "strokes::a_dashed_line_that_reaches_far_keeps_its_rhythm",
    "strokes::dashes_too_fine_to_see_are_an_even_tone",
  ],
  "the browser's ink for a dot under a pixel depends on where it is": [
    "fills::a_dot_smaller_than_a_pixel_has_its_area_wherever_it_is",
  ],
  "the browser leaves a hole in a circle whose pen is wider than itself": [
    "strokes::a_circle_stroked_wider_than_itself_has_no_hole",
  ],
  "the browser limits a blur": ["shadows::an_enormous_blur_spreads_a_figure_to_nothing"],
  "the browser does not limit clips": [
    "limits::the_depth_of_clips_not_counting_those_that_cut_nothing",
  ],
};

/** Each test's reason, by its name. */
export const NOT_FOR_THE_PLAYER = Object.fromEntries(
  Object.entries(BY_REASON).flatMap(([reason, names]) => names.map((name) => [name, reason])),
);
