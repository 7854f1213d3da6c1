#include "tuner/workload/traces/trace.hpp"

#include <bit>
#include <deque>
#include <map>

#include "segattn/detail/distance.hpp"
#include "tests/support/sandbox.hpp"
#include "tests/tuner/support/refused.hpp"
#include "tuner/support/files.hpp"
#include "tuner/support/random.hpp"
#include "tuner/workload/traces/batching.hpp"
#include "tuner/workload/traces/csv.hpp"

namespace segattn::tuner {
namespace {

Trace parse(std::string_view text) { return parse_trace(text, "t"); }

TEST(Traces, AreTheSameHoweverTheyAreSaved) {
  const Trace clean{.requests = {{4808, 10}, {7, 0}}};
  for (const char* text : {
           "TIMESTAMP,ContextTokens,GeneratedTokens\n2023-11-16 18:17:03.9,4808,10\nlater,7,0",
           "sep=;\nOur \"batch\n\nOUTPUT LENGTH ; Input-Length;\n10;4.808;\n;;\n0,0;7,0\n\n",
           "id\tprompt_tokens\tcompletion_tokens\n# a note\n#1\t4 808\t1E1\n\t7\t0\nTotal\t4815\t10",
           "\"input_len\",note,\"output_len\"\n\"4,808\",\"a \"\"b\"\",\nc\",10.0\ninput_len,note,output_len\n 7 ,,0\n",
           "//\n{\"input_len\":4808, \"output_len\":10,\"id\":[1]}\n\n{\"Output_Len\":0, \"input_len\":\"7\"}",
           R"([{"input_tokens": 4808.0, "output_tokens": 10}, {"input_tokens": 7, "output_tokens": 0}])",
       }) {
    EXPECT_EQ(parse(text), clean) << text;
  }
}

TEST(Traces, AreRefusedWithThePlaceAndTheCause) {
  const std::string header = "\ninput_length,output_length\n";
  EXPECT_REFUSED(parse("ContextTokns,GeneratedTokens\n1,2"), R"(t:1: unknown name "ContextTokns"; did you mean "Con)");
  EXPECT_REFUSED(parse("{\"input_length\": 1, \"ouput_length\": 2}"), R"(did you mean "output_length"?)");
  EXPECT_REFUSED(parse("input_length,time\n1,2"), R"(t:1: there is no "output_length" or)");
  EXPECT_REFUSED(parse("input_len,prompt_len,output_len\n"), R"("input_len" and "prompt_len" mean the same)");
  EXPECT_REFUSED(parse("1,2\n3,4"), "t: no header");
  EXPECT_REFUSED(parse(std::string(kMaxTitleLines, '\n') + header + "1,2"), "in the first 101 lines");
  EXPECT_REFUSED(parse(header), "t: the trace is empty");
  EXPECT_REFUSED(parse(header + "1,2\n3"), R"(t:4: "output_length" must be a whole number from 0 to 67108864, not "")");
  for (const char* number : {"-1", "1.5", "1.234", "nan", "1e99", "67108865", "12x", "\"1,23\""}) {
    EXPECT_REFUSED(parse(header + number + ",2"), R"(t:3: "input_length" must be a whole number)") << number;
  }
  EXPECT_REFUSED(parse(header + "4,808,2"), "t:3: the row has 3 fields, and the header 2");
  EXPECT_REFUSED(parse(header + "1,2\n\"3,4\n5,6"), "t:4: a quote is never closed");
  EXPECT_REFUSED(parse(header + std::string(kMaxCsvColumns, ',')), "over 4096 columns");
  EXPECT_REFUSED(parse("input_len;output_len\n2.000;1"), "may or may not be thousands");
  EXPECT_REFUSED(parse(R"({"input_len": 1, "output_len": 1})"
                       "\n"
                       R"({"batch": 1, "tokens": 1, "max_query_len": 1, "max_seq_len": 1, "count": 1})"),
                 "t:2: a trace has requests or served shapes, not both");
}

TEST(Traces, KeepRecordsWhoseTextLooksLikeARemark) {
  const std::string header = "task,prompt_tokens,completion_tokens\n";
  const std::string rows =
      "chat,812,120\nsum,96,33\n# Notes for Monday,4031,9\nchat,377,410\nsum,1500,64\ncode,58,250\n";
  const Trace six{.requests = {{812, 120}, {96, 33}, {4031, 9}, {377, 410}, {1500, 64}, {58, 250}}};
  for (const char* remark : {"", "Total,6874,886", "TOTALS:,\"6,874\",", "Total,=SUM(B2:B7),=SUM(C2:C7)", "#note",
                             "# taken on May 5, 2025, by us, at noon"}) {
    EXPECT_EQ(parse(header + rows + remark), six) << remark;
  }
  const auto count = [&](const std::string& body) { return parse(header + body).requests.size(); };
  EXPECT_EQ(count("sum,5,5\nsum,5,5\nsum,10,10"), 3U);
  EXPECT_EQ(count("a,50,5\nb,60,5\ntotal,55,9"), 3U);
  EXPECT_EQ(count("a,1,2\nb,3,4\nSum,4,6\n" + header + "a,5,6\nb,7,8\nSum,12,14\nGrand Total,16,20"), 4U);
  EXPECT_EQ(parse("input_len,output_len\n# 5,6\n7,2\nTotal,2").requests.size(), 1U);
  EXPECT_REFUSED(count(rows + "Total,9000,900\n\n"), "t:8: the row looks like totals, but is not the sums");
  EXPECT_REFUSED(count("Total,6874,886\n" + rows), "t: the first row holds the sums");
  EXPECT_REFUSED(count("a,1,2\nsum,9x,3"), R"(t:3: "prompt_tokens" must be a whole number)");
}

TEST(Traces, RepeatARecordThatStandsForManyRequests) {
  const Trace batch{.requests = std::vector<TracedRequest>(32, {1024, 16})};
  for (const char* text : {
           R"({"run_name": "default", "batch_size": 32, "input_len": 1024, "output_len": 16, "prefill_latency": 0.9})",
           "Batch Size;Input Len;Output Len\n30;1024;16\n2;1024;16",
           "prompt_tokens,completion_tokens,count\n1024,16,32\n5,5,0",
           "num_prompts,batch_size,input_len,output_len\n32,8,1024,16",
       }) {
    EXPECT_EQ(parse(text), batch) << text;
  }
  EXPECT_EQ(parse("batch_size,prompt_tokens,completion_tokens\n1,7,2").requests.size(), 1U);
  EXPECT_REFUSED(parse("batch_size,prompt_tokens,completion_tokens\n8,7,2"), R"(t:2: if the record stands for "batch)");
  EXPECT_REFUSED(parse("count,input_len,output_len\n1,7,2\n16777216,7,2"), "t:3: the counts add up to over 16777216");
}

TEST(Traces, MayBeInAMarkdownFenceButNotAmidProse) {
  const TemporaryFolder folder;
  const auto read = [&](const std::string& text) {
    write_atomically(folder.path() / "t", text);
    return read_trace(folder.path() / "t");
  };
  const std::string record = R"({"input_length": 7, "output_length": 2})";
  for (const std::string& text : {record, "[" + record + "]", std::string("input_len,output_len\n7,2")}) {
    EXPECT_EQ(read("\n```json\r\n" + text + "\r\n```\r\n\n"), (Trace{.requests = {{7, 2}}})) << text;
  }
  EXPECT_REFUSED(read("```\n" + record + "\n{\n```"), "t:3: not valid JSON");
  EXPECT_REFUSED(read("Our tokens\n```json\n" + record + "\n```"), "t:3: this is JSON, but the file does not begin as");
  EXPECT_REFUSED(read("Ours:\n[\n {\n  \"input_length\": 7,\n  \"output_length\": 2\n }\n]"), "t:4: this is JSON");
  EXPECT_EQ(read("\"Run\": 1\ninput_len,output_len\n7,2").requests.size(), 1U);
}

TEST(Traces, OfTheRuntimeHaveAVersionAndCountTheirMisses) {
  const auto record = [](int version, int missed) {
    return fmt::format(
        R"({{"version":{},"batch":1,"tokens":1,"max_query_len":1,"max_seq_len":9,"count":5,"missed":{}}}{})", version,
        missed, '\n');
  };
  const Traffic traffic = play(parse(record(1, 2) + record(1, 5)), {});
  EXPECT_EQ(traffic.recorded_runs, 10);
  EXPECT_EQ(traffic.missed_runs, 7);
  EXPECT_REFUSED(parse(record(2, 0)), "t:1: the record has version 2");
  EXPECT_REFUSED(parse(record(1, 6)), R"("missed" must be a whole number from 0 to 5)");
  EXPECT_EQ(parse("version,input_len,output_len\nv3,7,2").requests.size(), 1U);
  EXPECT_REFUSED(read_trace(TemporaryFolder().path()), "the folder has no .jsonl files");
}

std::string random_text(Random& random, std::string_view letters, int longest) {
  std::string text;
  for (int left = random.between(0, longest); left > 0; --left) text += letters[random.below(letters.size())];
  return text;
}

std::string as_csv(std::string_view field) {
  if (field.find_first_of("\";\n") == std::string_view::npos) return std::string(field);
  std::string text = "\"";
  for (const char letter : field) text.append(letter == '"' ? 2 : 1, letter);
  return text + '"';
}

TEST(Csv, ReadsBackWhatWasWritten) {
  Random random(1);
  std::vector<std::pair<std::size_t, std::vector<std::string>>> records;
  std::string text;
  while (records.size() < 300) {
    auto& fields = records.emplace_back(1 + std::ranges::count(text, '\n'), random.between(1, 4)).second;
    for (std::string& field : fields) {
      field = random_text(random, "a1,;\"\n", 5);
      text += as_csv(field) + (&field == &fields.back() ? '\n' : ';');
    }
  }
  CsvReader reader(text, ';');
  std::vector<std::string> fields;
  for (const auto& record : records) {
    ASSERT_TRUE(reader.next(fields));
    ASSERT_EQ(std::pair(reader.line(), fields), record);
  }
  EXPECT_FALSE(reader.next(fields));
}

TEST(Csv, OfAnyBytesGivesATraceOrBadInput) {
  Random random(2);
  int accepted = 0;
  for (int round = 0; round < 500; ++round) {
    const std::string text = "input_len,output_len\n1,2" + random_text(random, "0019,,.\"\n\n e-#\xA0", 8);
    const std::string outcome = test::refusal([&] { parse(text); });
    accepted += outcome == "accepted" ? 1 : 0;
    ASSERT_TRUE(outcome == "accepted" || outcome.starts_with("t:")) << outcome;
  }
  EXPECT_GT(accepted, 50);
  EXPECT_LT(accepted, 450);
}

using Steps = std::map<std::array<unsigned, 4>, double>;

void count(Steps& steps, const Shape& shape, double more) {
  const auto end = [](int value) { return std::bit_ceil(static_cast<unsigned>(value)); };
  steps[{end(shape.batch), end(shape.max_query_len), end(shape.max_seq_len), detail::is_mixed(shape) ? 1U : 0U}] +=
      more;
}

// One step at a time, counting tokens down.
Steps play_slowly(const std::vector<TracedRequest>& requests, const Scheduler& scheduler) {
  std::deque<std::pair<TracedRequest, int>> queue;
  for (const TracedRequest& request : requests) queue.emplace_back(request, 0);
  Steps steps;
  while (!queue.empty()) {
    std::vector<Request> batch;
    int tokens = scheduler.max_tokens;
    for (auto& [left, keys] : queue) {
      if (tokens == 0 || std::ssize(batch) == scheduler.max_requests) break;
      const int queries = left.prompt > 0 ? std::min(left.prompt, tokens) : 1;
      left.prompt = std::max(left.prompt - queries, 0);
      if (left.prompt == 0) --left.output;
      tokens -= queries;
      keys += queries;
      batch.push_back({.query_len = queries, .seq_len = keys});
    }
    count(steps, shape_of(batch), 1);
    std::erase_if(queue, [](const auto& entry) { return entry.first.output == 0; });
  }
  return steps;
}

TEST(Batching, TakesTheStepsOfAPlainScheduler) {
  Random random(3);
  for (int round = 0; round < 100; ++round) {
    Trace trace;
    for (int left = random.between(1, 20); left > 0; --left) {
      trace.requests.push_back({.prompt = random.between(1, 150), .output = random.between(1, 80)});
    }
    const Scheduler scheduler{.max_tokens = random.between(1, 70), .max_requests = random.between(1, 9)};
    Steps steps;
    for (const Bucket& bucket : play(trace, scheduler).buckets) {
      count(steps, bucket.shape, bucket.steps);
      ASSERT_EQ(bucket.shape, shape_of(bucket.requests));
    }
    ASSERT_EQ(steps, play_slowly(trace.requests, scheduler)) << round;
  }
}

TEST(Batching, StopsAtTheContextAndPlaysLongOutputsAtOnce) {
  const Trace trace{.requests = {{0, 5}, {kMaxSeqLen, 1}, {1, kMaxSeqLen}}};
  const Traffic traffic = play(trace, {.context = kMaxSeqLen / 2});
  EXPECT_EQ(traffic.unserved, 2U);
  ASSERT_EQ(traffic.buckets.size(), 26U);
  EXPECT_EQ(traffic.buckets.back().steps, kMaxSeqLen / 4);
}

TEST(Batching, JoinsServedShapesAndDropsTheirPadding) {
  const Trace trace = parse(R"({"batch": 8, "tokens": 8, "max_query_len": 1, "max_seq_len": 600, "count": 1}
                               {"batch": 7, "tokens": 8, "max_query_len": 1, "max_seq_len": 900, "count": 50}
                               {"batch": 5, "tokens": 5, "max_query_len": 1, "max_seq_len": 520, "count": 2}
                               {"batch": 0, "tokens": 0, "max_query_len": 0, "max_seq_len": 0, "count": 9})");
  const std::vector<Bucket> buckets = play(trace, {}).buckets;
  ASSERT_EQ(buckets.size(), 1U);
  EXPECT_EQ(buckets[0].shape, (Shape{.batch = 7, .tokens = 7, .max_query_len = 1, .max_seq_len = 900}));
  EXPECT_EQ(buckets[0].steps, 53);
}

}  // namespace
}  // namespace segattn::tuner
