//! The two operations that `fearless_simd` lacks: a rounding multiply, and a gather.

#[cfg(target_arch = "aarch64")]
use std::arch::aarch64::*;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
use std::arch::wasm32::*;
#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::*;

use fearless_simd::prelude::*;

/// Calls a kernel for one level with vectors of any level, once they are known to be the same.
/// The copies between the two types compile to nothing.
#[allow(unused_macros, reason = "a processor without SIMD has no kernels")]
macro_rules! call {
    ($kernel:ident($token:ident, $a:ident, $b:ident) as $vector:ident) => {{
        use fearless_simd::$vector;
        let a = $vector::from_slice($token, $a.as_slice());
        let b = $vector::from_slice($token, $b.as_slice());
        let result = $vector::simd_from($token, $kernel($token, a.into(), b.into()));
        S::i16s::from_slice($a.token(), result.as_slice())
    }};
}

/// `(a × b + 2¹⁴) >> 15` in each lane, where `b` is not negative. Every level has it in one
/// instruction, and it rounds well enough to stand for a division by 255.
#[inline(always)]
pub(super) fn mul_q15<S: Simd>(a: S::i16s, b: S::i16s) -> S::i16s {
    match a.token().level() {
        #[cfg(target_arch = "x86_64")]
        fearless_simd::Level::Avx512(token) => {
            call!(mul_avx512(token, a, b) as i16x32)
        }
        #[cfg(target_arch = "x86_64")]
        fearless_simd::Level::Avx2(token) => {
            call!(mul_avx2(token, a, b) as i16x16)
        }
        #[cfg(target_arch = "x86_64")]
        fearless_simd::Level::Sse4_2(token) => {
            call!(mul_sse(token, a, b) as i16x8)
        }
        #[cfg(target_arch = "aarch64")]
        fearless_simd::Level::Neon(token) => {
            call!(mul_neon(token, a, b) as i16x8)
        }
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        fearless_simd::Level::WasmSimd128(token) => {
            call!(mul_wasm(token, a, b) as i16x8)
        }
        #[allow(unreachable_patterns, reason = "which levels exist depends on the target")]
        _ => {
            let (low, high) = a.widening_mul(b);
            ((low + (1 << 14)) >> 15).narrow((high + (1 << 14)) >> 15)
        }
    }
}

fearless_simd::kernel!(
    #[inline(always)]
    fn mul_avx512(_token: Avx512, a: __m512i, b: __m512i) -> __m512i {
        _mm512_mulhrs_epi16(a, b)
    }
);

fearless_simd::kernel!(
    #[inline(always)]
    fn mul_avx2(_token: Avx2, a: __m256i, b: __m256i) -> __m256i {
        _mm256_mulhrs_epi16(a, b)
    }
);

fearless_simd::kernel!(
    #[inline(always)]
    fn mul_sse(_token: Sse4_2, a: __m128i, b: __m128i) -> __m128i {
        _mm_mulhrs_epi16(a, b)
    }
);

fearless_simd::kernel!(
    #[inline(always)]
    fn mul_neon(_token: Neon, a: int16x8_t, b: int16x8_t) -> int16x8_t {
        vqrdmulhq_s16(a, b)
    }
);

fearless_simd::kernel!(
    #[inline(always)]
    fn mul_wasm(_token: WasmSimd128, a: v128, b: v128) -> v128 {
        i16x8_q15mulr_sat(a, b)
    }
);

/// The texel at each index. An index past the end reads the last one.
#[inline(always)]
pub(super) fn gather<S: Simd>(texels: &[u32], indices: S::u32s) -> S::u32s {
    let indices = indices.min(texels.len() as u32 - 1);
    let mut gathered = indices;
    for texel in gathered.as_mut_slice() {
        *texel = texels[*texel as usize];
    }
    gathered
}

/// The texel at each index, and the one after it.
#[inline(always)]
#[expect(unsafe_code, reason = "a check on each lane would double the cost of a rotated sprite")]
pub(super) fn gather_pairs<S: Simd>(texels: &[u32], indices: S::u32s) -> (S::u32s, S::u32s) {
    let last_pair = texels.len().checked_sub(2).expect("texels are padded");
    let indices = indices.min(last_pair as u32);
    let mut halves = [S::u64s::splat(indices.token(), 0); 2];
    for lane in 0..S::u32s::LEN {
        // SAFETY: the index is at most `len − 2`, so both texels are within the slice.
        let pair =
            unsafe { texels.as_ptr().add(indices[lane] as usize).cast::<u64>().read_unaligned() };
        halves[lane / S::u64s::LEN][lane % S::u64s::LEN] = pair;
    }
    halves[0].bitcast::<S::u32s>().deinterleave(halves[1].bitcast::<S::u32s>())
}
