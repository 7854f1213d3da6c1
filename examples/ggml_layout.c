// One step of attention from C, on tensors laid out as ggml's GGML_OP_FLASH_ATTN_EXT has them: fp32 queries and output,
// a contiguous q8_0 cache for each sequence, and a padded fp16 mask. The result is checked on the CPU.
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include <segattn/segattn.h>

#ifdef EXAMPLE_USES_HIP
#include <hip/hip_runtime_api.h>
#define GPU(name) hip##name
#else
#include <cuda_runtime_api.h>
#define GPU(name) cuda##name
#endif

enum { DIM = 64, HEADS = 4, KV_HEADS = 2, SEQUENCES = 2, QUERIES = 3, N_KV = 80, CACHE_SIZE = 96, MASK_ROWS = 8 };
enum { HALF_MINUS_INFINITY = 0xfc00 };
static const float scale = 0.125f;
static const int used_keys[SEQUENCES] = {77, 20};  // only the mask tells of them

typedef struct {
  uint16_t d;  // fp16
  int8_t qs[32];
} block_q8_0;
typedef block_q8_0 cache[SEQUENCES][CACHE_SIZE][KV_HEADS][DIM / 32];

static float q[SEQUENCES][QUERIES][HEADS][DIM], out[SEQUENCES][QUERIES][HEADS][DIM];
static cache k, v;
static uint16_t mask[SEQUENCES][MASK_ROWS][N_KV];

// What matters here of a ggml_tensor: its strides, in bytes, by ggml's axes.
typedef struct {
  void* data;
  int64_t nb[4];
} tensor;

static void require(int ok, const char* what) {
  if (ok) return;
  fprintf(stderr, "error: %s\n", what);
  exit(2);
}

static void check(segattn_status status) { require(status == SEGATTN_OK, segattn_last_error()); }
static void check_gpu(GPU(Error_t) result) { require(result == GPU(Success), GPU(GetErrorString)(result)); }

// The memory is held until the program ends.
static void* upload(const void* host, size_t bytes) {
  void* device = NULL;
  check_gpu(GPU(Malloc)(&device, bytes));
  check_gpu(GPU(Memcpy)(device, host, bytes, GPU(MemcpyHostToDevice)));
  return device;
}

static void fill_row(block_q8_0* row) {
  for (int d = 0; d < DIM; ++d) {
    row[d / 32].d = (uint16_t)(0x2000 + rand() % 0x800);  // from 1/128 to 1/32
    row[d / 32].qs[d % 32] = (int8_t)(rand() % 255 - 127);
  }
}

static double element(const block_q8_0* row, int d) {
  const block_q8_0* block = &row[d / 32];
  return ldexp(1024 + (block->d & 1023), (block->d >> 10) - 25) * block->qs[d % 32];
}

static void fill_tensors(void) {
  for (int s = 0; s < SEQUENCES; ++s) {
    for (int i = 0; i < QUERIES * HEADS * DIM; ++i) {
      q[s][i / DIM / HEADS][i / DIM % HEADS][i % DIM] = (float)(rand() % 2001 - 1000) / 500;
    }
    for (int i = 0; i < CACHE_SIZE * KV_HEADS; ++i) {
      fill_row(k[s][i / KV_HEADS][i % KV_HEADS]);
      fill_row(v[s][i / KV_HEADS][i % KV_HEADS]);
    }
    for (int row = 0; row < MASK_ROWS; ++row) {
      const int visible = row < QUERIES ? used_keys[s] - QUERIES + row + 1 : 0;
      for (int key = visible; key < N_KV; ++key) mask[s][row][key] = HALF_MINUS_INFINITY;
    }
  }
}

// K and V are [dim, n_kv, kv_heads, sequences]. A block format's strides are bytes.
static segattn_cache cache_of(tensor t) {
  return (segattn_cache){.data = t.data, .block_stride = t.nb[3], .token_stride = t.nb[1], .head_stride = t.nb[2]};
}

// Q is [dim, queries, heads, sequences], the mask [n_kv, rows, 1, sequences], and dst [dim, heads, queries, sequences].
static void flash_attention(tensor Q, tensor K, tensor V, tensor M, tensor dst) {
  const segattn_layer layer = {.struct_size = sizeof layer,
                               .query_heads = HEADS,
                               .kv_heads = KV_HEADS,
                               .dim = DIM,
                               .page = SEGATTN_UNPAGED,
                               .dtype = SEGATTN_FP32,
                               .cache = SEGATTN_Q8_0,
                               .causality = SEGATTN_NOT_CAUSAL,
                               .mask = SEGATTN_MASK_ADDITIVE};
  const segattn_shape limits = {SEQUENCES, SEQUENCES * QUERIES, QUERIES, CACHE_SIZE};
  segattn_attention* attention = NULL;
  check(segattn_prepare(&layer, &limits, NULL, &attention));  // an engine does this once
  void* workspace = NULL;
  check_gpu(GPU(Malloc)(&workspace, segattn_workspace_bytes(attention)));

  const segattn_batch batch = {.struct_size = sizeof batch,
                               .shape = {SEQUENCES, SEQUENCES * QUERIES, QUERIES, N_KV},
                               .q = {.data = Q.data, .token_stride = Q.nb[1] / 4, .head_stride = Q.nb[2] / 4},
                               .out = {.data = dst.data, .token_stride = dst.nb[2] / 4, .head_stride = dst.nb[1] / 4},
                               .k = cache_of(K),
                               .v = cache_of(V),
                               .sm_scale = scale,
                               .mask = {.data = M.data, .token_stride = M.nb[1] / 2, .request_stride = M.nb[3] / 2},
                               .q_request_stride = Q.nb[3] / 4};
  check(segattn_run(attention, &batch, workspace, segattn_workspace_bytes(attention), NULL));
  check_gpu(GPU(DeviceSynchronize)());
  segattn_destroy(attention);
}

// The distance of one output row from attention in double precision, relative to the row's length.
static double row_error(int s, int query, int head) {
  const int kv_head = head / (HEADS / KV_HEADS);
  double expected[DIM] = {0}, total = 0, distance = 0, length = 0;
  for (int key = 0; key < N_KV; ++key) {
    if (mask[s][query][key] == HALF_MINUS_INFINITY) continue;
    double logit = 0;
    for (int d = 0; d < DIM; ++d) logit += q[s][query][head][d] * element(k[s][key][kv_head], d);
    const double weight = exp(scale * logit);
    total += weight;
    for (int d = 0; d < DIM; ++d) expected[d] += weight * element(v[s][key][kv_head], d);
  }
  for (int d = 0; d < DIM; ++d) {
    distance = hypot(distance, out[s][query][head][d] - expected[d] / total);
    length = hypot(length, expected[d] / total);
  }
  return isnan(distance) ? INFINITY : distance / length;
}

int main(void) {
  fill_tensors();
  // Q, K and V are permuted views, as in llama.cpp: in memory a token's heads lie together.
  const tensor Q = {upload(q, sizeof q), {4, sizeof q[0][0], sizeof q[0][0][0], sizeof q[0]}};
  const tensor K = {upload(k, sizeof k), {sizeof(block_q8_0), sizeof k[0][0], sizeof k[0][0][0], sizeof k[0]}};
  const tensor V = {upload(v, sizeof v), {sizeof(block_q8_0), sizeof v[0][0], sizeof v[0][0][0], sizeof v[0]}};
  const tensor M = {upload(mask, sizeof mask), {2, sizeof mask[0][0], sizeof mask[0], sizeof mask[0]}};
  const tensor dst = {upload(out, sizeof out), {4, sizeof out[0][0][0], sizeof out[0][0], sizeof out[0]}};
  flash_attention(Q, K, V, M, dst);
  check_gpu(GPU(Memcpy)(out, dst.data, sizeof out, GPU(MemcpyDeviceToHost)));

  double worst = 0;
  for (int row = 0; row < SEQUENCES * QUERIES * HEADS; ++row) {
    worst = fmax(worst, row_error(row / HEADS / QUERIES, row / HEADS % QUERIES, row % HEADS));
  }
  const int right = worst < 0.005;  // queries, keys, weights and values meet in fp16, which rounds by up to 0.05%
  printf("segattn %s: worst row off by %.2f%%, %s\n", segattn_version(), 100 * worst, right ? "right" : "WRONG");
  return right ? 0 : 1;
}
