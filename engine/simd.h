// The three 128-bit operations that the compilers' portable vector types lack.
// TILTCHECK_SIMD, where defined, is the attribute for functions that use them.
#pragma once

#include <cstdint>

namespace tiltcheck::simd {

using Bytes = std::uint8_t __attribute__((vector_size(16)));
using Words = std::uint32_t __attribute__((vector_size(16)));

}  // namespace tiltcheck::simd

#ifdef __x86_64__
#include <tmmintrin.h>
#define TILTCHECK_SIMD [[gnu::target("ssse3")]]

namespace tiltcheck::simd {

// The first x86-64 processors have no byte shuffle.
inline bool available() { return __builtin_cpu_supports("ssse3"); }

// Byte i of the result is table[indices[i]]. Requires indices below 16.
TILTCHECK_SIMD inline Bytes shuffle(Bytes table, Bytes indices) {
  return Bytes(_mm_shuffle_epi8(__m128i(table), __m128i(indices)));
}

// The sum of the 16-bit numbers whose bytes are `low` and `high`.
inline std::int64_t sum(Bytes low, Bytes high) {
  const __m128i zero = _mm_setzero_si128();
  const __m128i sums = _mm_sad_epu8(__m128i(low), zero) + (_mm_sad_epu8(__m128i(high), zero) << 8);
  return (sums + _mm_unpackhi_epi64(sums, sums))[0];
}

// A bit for each byte whose top bit is set; only zero or not is portable.
inline int top_bits(Bytes bytes) { return _mm_movemask_epi8(__m128i(bytes)); }

}  // namespace tiltcheck::simd

#elif defined(__AARCH64EL__)
#include <arm_neon.h>
#define TILTCHECK_SIMD

namespace tiltcheck::simd {

inline bool available() { return true; }
inline Bytes shuffle(Bytes table, Bytes indices) { return vqtbl1q_u8(table, indices); }
inline std::int64_t sum(Bytes low, Bytes high) { return vaddlvq_u8(low) + 256 * vaddlvq_u8(high); }
inline int top_bits(Bytes bytes) { return vmaxvq_u8(bytes) >> 7; }

}  // namespace tiltcheck::simd
#endif
