<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
  <!-- Model-translated. No native speaker has checked it. -->
  <context>
    <name>Text</name>
    <message>
      <source>%1 (paused)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 About %2 left.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 Click a point to load it into the lab.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 GiB</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 It must also fit %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 MiB</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 The settings have changed since.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 and %2 are the nearest pair, %3 apart.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 at both ends: no trend here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 cannot be “%2”. %3</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 does not read %2, so it has no effect.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 does not read %2, so varying it would change nothing. It reads: %3.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 h</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 has %2 of the attention.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 is a parameter, not an option. Write %1=VALUE.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 is a parameter. Move it into set or try.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 is a parameter. Move it under [parameters].</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 is an experiment. Write “icl-lab run %1”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 is set twice. Keep one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 is set, but varying %2 would override it. Leave out one of the two.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 is varied twice. Put all of its values in one list.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 min</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 must be %2, not “%3”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 must be a length from %2 to %3 inches, such as 3.25in or 8.3cm, not “%4”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 must be true or false, not “%2”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 nats at $b$ = %2. Compare sets only at the same $b$ and the same number of states.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 needs a file. Give it as %2=FILE.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 of %2 runs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 points in %2 dimensions.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 s</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 scores %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 seeds from seed %2 do not fit the range of seed, which is %3.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 sweep</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 takes %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 topics by %2 classes make %3 words. The names are only for reading: the model sees numbers.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 topics by %2 classes, with %4 words in each cell, make %3 words. Subscripts tell a cell's words apart.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 was not found. Run this on a machine that can submit to Slurm, or split the sweep yourself with --shard I/N.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 · seed %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 · step %2 of %3</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 × %2 in, or %3 × %4 cm</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1, about %2 left</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1, shared among %2 words: %3 each.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1. Check its permissions.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1. Choose another place.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1: %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>--format needs --out DIR, to say where the files go.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>--out needs the name of a folder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>--plot names “%1”, which is no number of the summary. %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>--shard must be I/N, with I from 0 to N−1 and N at most %1, not “%2”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>--size must be like 1366x768, with each side from 400 to 8,000, not “%1”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>--step needs --lesson NAME.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>--theme must be light or dark, not “%1”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>0.3, or (1 + 1/$T$)/2 when $T$ ≤ 3</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>1, or one fewer than the weights</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>1,234.5</source>
      <extracomment>Not a phrase: write this number as your language does. All numbers then follow it.</extracomment>
      <translation type="unfinished" />
    </message>
    <message>
      <source>100</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>2, 4, 8, 16, 32 and 64, cut off at longest</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>7</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>95% from</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>95% interval %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A bar spans the lengths whose loss cannot be told from the best's, at 95%. A trend counts when the end bars do not meet.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A caution. States nearer than the bandwidth count as one, and we measure only 2,000 states. So the estimate can never pass ln 2,000 = [[ceiling]], the dotted line.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A colour is written as #rrggbb, not “%1”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A concept gives its own topic 30% of the time, and each other topic about 8%. Weaker concepts look more alike, so each sequence tells less about which one is at work.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A control: make every task exactly half the target. The tokens will still name a nearest and a farthest task, but only by chance.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A diagonal: each topic and class votes for itself</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A file with a label, or a row of labels, for each of your points.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A language model can learn a task from a few examples in its prompt, with no more training. To see why, we use a toy language with only these 100 words.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A lesson for ICL Lab. Open it with Lessons &gt; Open a lesson file, and test it with:
icl-lab lesson FILE

Each [[step]] needs a page and a text. The rest may be left out.
figures: the figures to show. point: a parameter or a figure to highlight.
set: the parameters that differ from the defaults. try: what the student changes.
question, choices, answer: the prediction. The first choice is number 1.
explanation: shown after the try. In any text, [[field]] or [[field%]] is a result.
claims_at_start, claims: what must be true before and after the try.
To list a page's parameters and figures: icl-lab describe NAME --json
To list its results: icl-lab run NAME</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A lesson sets its own parameters. Change them in a copy: icl-lab lesson NAME --copy FILE.toml</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A line needs lengths that differ in entropy and in loss.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A log range of %1 needs both ends above 0, not “%2”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A mask weighs each word's embedding. With $W^Q$ = $W^K$ = 0, all weigh the same.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A mask weighs each word, and BERT's residuals, norms and feed-forward layer follow.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A more local task</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A plateau at the ceiling</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A prediction needs a question, from 2 to %1 choices, and an answer: the number of the right choice, from 1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A small network sees the last $l$ bits of a history, and must say whether two particular bits differ. Which two depends on the subtask (right). A longer window hides fewer of them, so a perfect learner's loss, the green Bayes risk, only falls.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A steady rise, from the first example to the query</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A step cannot show the page “%1”. %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A sweep is running</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A sweep needs --out DIR, a folder in which to keep its runs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A sweep needs a parameter to vary, as in --vary contexts=0,1,2,4.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A table, under a [heading], must stand here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A uniform linear prompt ignores every input.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A wider network</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A word is a topic (its colour) and a class (its country). Dashed words are masked: the model must guess them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>About 10%, as by guessing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>About 20% of the time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>About half the time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>About the same</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>About three times as many</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Accuracy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Accuracy after fine-tuning</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Accuracy against $n$</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Accuracy against the query's weight</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Accuracy against the query's weight, if $n$ were 1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Accuracy on the target</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add an example to swap with</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add lengths to compare it with.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>After full training, will the free one do much better?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All %1 points are identical, so they share one place.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All five equal</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Almost nothing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Amazon</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>An Indian dish</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>An empty line of “%1” is read as a point with no label.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>An ideal learner was pre-trained on one task. That task is 80% the target concept and 20% a rival. Then it is given eight clean examples of the target, and it is right [[agreement%]] of the time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Answer 0</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Answer 1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Answer hidden</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Answer share</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Answer stands out, $ε$ (A5)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Approximation loss</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>As $N$ → ∞: a topic votes %1 for itself, %2 for others.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>As $c_1$ = %1 is not negative, no amount of pre-training is enough. Raise similarity, or add tasks with other rivals.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Assumption 6 fails: the concepts are too alike to tell apart.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Assumption 6 fails: the tasks favour topic %1 as much as the target.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Assumption 6 fails: the tasks favour topic %1 over the target.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Assumptions and conditions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>At $n$ = %1 it promises nothing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>At $n$ = %1: stacked %2, sharp linear %3.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>At $n_1H$ = %1 it promises nothing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>At %1 dpi this picture would pass %2 pixels, or 32,000 on a side. Lower the dpi or the size.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>At a strength of 20%, how many samples will the theorem ask for?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>At long lengths every state now counts as different, and the curve flattens at [[entropy.5]]. It looks as if the model had stopped gaining from context, but that plateau belongs to the measurement. Always check the ceiling.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Athens</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Attention</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Attention alone, or with the positions, residuals, layer norms and feed-forward layer of BERT, which takes far longer to train.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Attention, $a_i$</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Attention: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>BERT</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Back to 50 sequences. Pre-training and the prompt are both just evidence, and the learner adds them up.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Back to eight examples. Now suppose that there are nine tasks. Each is still only 30% the target, but each has a different rival.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Balsas</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bands: ±1 s.e.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bandwidth</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Barely rising weights</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bars: ±1 s.d. over %1 learnings.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Baseline</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Batch size</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bayes risk</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Before and after</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Before fine-tuning</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Beijing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Berlin</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Beside Song et al., Fig. 4</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Best length</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Best length and $γ$</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Best length and data</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Best length and width</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Best length, %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Better, or at least no worse</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Block</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Both are met, and it holds.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Both are met, but the exponent falls short.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Both stay right</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Brazil</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bring the loss near 0</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Brocken</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cairo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Can a longer prompt overrule the pre-training?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cancel</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cancelled</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cannot read “%1”: %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cannot run with these settings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cannot write to standard output. Is the disk full?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cannot write “%1”: %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cannot write “%1”: it is a folder or a device. Choose another name.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ceiling, ln $N$</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Chance, 1/$K$</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Chance, 1/$T$</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Change its class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Change its topic</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Changes to that prompt. q.3=t5c2 gives the query's third word topic 5 and class 2; 1.7=t2c0 changes the seventh word of example 1. Clicking a word writes these for you.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>China</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose what to vary, then press Run sweep.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choosing the bandwidth</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Claims that do not hold: %1 of %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Class coherence</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Class right</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Class right, in context</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Class-safe weight</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Classes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Closed form</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Colour by</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Column “%1” has more than %2 different labels, too many to colour or compare.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Column “%1” of “%2” is empty, and is left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Column “%1” of “%2” is read as a label, not as a coordinate.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Computing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Computing…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Concept strength</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Concept tokens</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Concept tokens (PCA)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Concept tokens (t-SNE)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Concepts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Concepts differ, $c_2$ (A6)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Condition</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Context drags the right class from %1 to %2 of %3 queries.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Context examples</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Context examples, $n$</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Context length</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Context length, $l$</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Context lengths</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Context lifts the right class from %1 to %2 of %3 queries.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Context lifts topic %4 from %1 to %2 of %3 queries.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Context lowers topic %4 from %1 to %2 of %3 queries.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Corpus</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cosine</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cosine distance</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Counted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cross-entropy (nats)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Default: %1. Takes %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Delhi</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Dev</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Dev loss</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Dev loss ends at %1 uniform, and %2 learned.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Dev, weights averaged</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Did you mean “%1”?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Did you mean “%1”? The choices are: %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Diego</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Distance</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Distance to the target</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Distances in the t-SNE picture change with the seed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag a bar, or choose one with Left and Right and move it with Up and Down.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag a bar, or set %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag or click to move this example.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drawing the corpus</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Draws training sequences word by word, and counts their topics, classes and masks (§2.1).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drop it here</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each example's weight is shared equally among its words.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each picture is the plane of greatest spread of %1 states. Equal states lie on one spot.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each subtask needs two bits. Subtasks that miss one, and can only guess: %1 of %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each task is part target and part rival. The model takes %1 Adam steps on a mix of tasks, and is then prompted with the target.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each task is part target and part rival. Tokens learned from its data alone should lie nearer the target's as $s_h$ grows.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Earlier examples, not drawn: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Edited words</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Edits that name a masked word, or one that this prompt lacks, are left out: %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Egypt</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Encoder</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Enough context, $n$</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Enough pre-training, $n_1H$</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Entropy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Entropy (nats)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Entropy against context length</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Entropy of your vectors</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Entropy, ±1 s.e.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Entry</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Equal</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Etna</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Euclidean</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Euclidean distance</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Evaluates Theorem 1's constants and thresholds, beside an exact failure bound and the exact posterior.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Every input matters a little. The hidden ones carry %1 of the signal.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Every word</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Every word has a topic and a class. Its topic is its row and colour: a city, a river, a dish. Its class is its column: a country. So “sushi” is the topic dish in the class Japan.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Evros</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Exact Bayes agreement</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Exact bound</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Exact. Stars mark the least.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Example %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Examples for entropy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Exponent beats log(1/$ε$)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Failure rate</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fewer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Finding neighbours</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Finding principal components</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fine-tunes on similar and dissimilar tasks, and tests in context on the target (Table 1).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fine-tuning and testing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fits the position weights by gradient descent, to see whether they rise as Assumption 2 has it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fitted line</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fitting least squares</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Floor</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Follows one prediction from words to scores, and compares stacked with linear prompts (§2.3, App. F).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>France</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>From $n$ = 1 to %3: topic %1 to %2, class %4 to %5.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>From %1 to %2, as claimed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>From %1 to %2, in a single repeat.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>From %1 to %2: against the claim.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>From %1 to %2: within the noise.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>From a sequence's mean column $x$, guess each masked word $u$.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fuji</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ganges</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Geometric</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Germany</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give --shard or --slurm, not both: Slurm runs the shards itself.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give a labels file, or clear it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Greece</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Halve it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hans</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hidden states</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hidden states as the context grows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hidden width</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How a training sequence gets its topics: mostly from one key topic, or evenly from a few.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How attention changes from the first example to the query.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How close do the runs end?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How does the entropy change as the context grows?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How far back</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How far each Adam step moves a weight.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How many Adam steps each set of concept tokens takes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How many Adam steps fit the position weights, when you ask the lab to learn them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How many Adam steps training takes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How many AdamW steps each network takes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How many classes each topic has. A word is one topic and one class.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How many concept tokens are learned for each task.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How many equally likely words share each topic and class, in the corpus and the encoder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How many examples stand before the query, in the prompt and in Theorem 1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How many examples the learner is trained on.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How many hidden states are measured at each length. The entropy cannot exceed the logarithm of this.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How many independent learners are trained at each length. More repeats give narrower bands.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How many inputs the whole history has, whether the learner sees them or not.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How many numbers the encoder's embedding of a word has.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How many parity rules there are. Each reaches further back than the one before.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How many samples Theorem 1 asks for</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How many sequences each step learns from.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How many sequences of each task pre-training saw.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How many sequences the training set has. The dev set has as many again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How many tasks the model was pre-trained on.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How many times each share is sampled. More trials give narrower intervals.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How many times the tasks are ranked and the model is fine-tuned afresh, for the intervals of Table 1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How many topics a word can be about. More topics make the right one harder to pick.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How many topics an example's input draws from. 0 means all of them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How many units each of the network's two hidden layers has.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How many words a task's sequence has.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How much each kind seen (a column) votes for each answer (a row).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How much of each task is the target concept, from 0 to 1. The list repeats if there are more tasks.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How near two states must be to count as alike. At 0 the lab chooses it, so that the longest length is halfway to its own ceiling.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How often will it win with a single example?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How often will the learner be right?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How points are laid out in the plane. t-SNE keeps neighbours together; PCA keeps the largest spread.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How quickly the past stops mattering. A larger value makes the task more local.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How strongly large weights are penalised in training.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How strongly the linear prompt favours examples whose input is like the query's. At 0 it ignores the inputs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How the distance table measures: between the vectors, by their angle, or in the picture.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>In %1 prompts, the least loss has a price: the topic is right less often.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>In %1 prompts, the topic is right no less often.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>In %1 words, a share misses its interval, as one in 20 will by chance.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>In %1 words, each share matches its setting.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>In the key-topic corpus, the chance that a word has its sequence's key topic.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>In the subset corpus, how many topics a sequence draws from.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>In this simpler world the answer is a weighted sum of past numbers, so every one of them is relevant. The learner has 40 examples, and still does best with only [[best_length]] inputs. Even relevant context can hurt.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>In “%1”, a comma in a number is read as grouping thousands.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>In “%1”, a comma in a number is read as the decimal mark.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>India</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>India wins the class by a mile. But nothing in the query says that a dish is wanted, so the topic goes to whichever happens to be commonest.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Inside a network, each input becomes a hidden state: a point in space. Here are the states of networks that see 2 to 64 bits of a history. Entropy is roughly the logarithm of how many clearly different states there are.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Interrupted.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Interval: %1 to %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Intrinsic entropy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It asks for [[min_pretraining_samples]] pre-training sequences and [[min_contexts]] examples. Each sequence gives a little evidence for the target, and some noise. Evidence adds up faster than noise, so enough sequences always win.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It closes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It falls from %1 to %2 nats, at $b$ = %3.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It falls, nearly in a straight line</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It falls: the network grows more certain</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It goes from %1 to %2 nats, in a single repeat.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It goes from %1 to %2 nats: within the noise.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It is %1 nats, at $b$ = %3.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It is nearly always wrong</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It is right about half the time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It is still [[loss_dev]], just above the floor of [[loss_floor]]. Each masked word is partly random, and no amount of training can predict that part.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It is topic %1 and class %2, but the model sees only a mask.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It predicts “%1”, not “%2”: both the topic and the class are wrong.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It predicts “%1”, not “%2”: the class is right, but another topic outvotes that of the answers.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It predicts “%1”, not “%2”: the topic is right, but the class is not that of the query's first word.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It predicts “%1”, which is right: the topic of the examples' answers (underlined), and the class of the query.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It reverses</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It rises from %1 to %2 nats, at $b$ = %3.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It rises from [[entropy.0]] to [[entropy.5]] nats. With 2 bits, most inputs look the same to the network, and land on a few spots. With more, it keeps more of what it saw.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It rises with it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It rises: the network tells more cases apart</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It shrinks to [[best_length]]. Far inputs now carry almost nothing, yet each costs as much to fit as before. The tab “Three claims” on this page tests data, width and locality side by side.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It stays</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Italy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Its loss jumps to [[loss.5]], no better than guessing. The 32 extra bits bring no news, only more patterns that fit its 2,000 examples by chance. That cost is the red approximation loss. The total is least at $l$ = [[best_length]].</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Japan</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>João</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>KL from the target, per token (nats)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Kamet</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Key topic</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Key topic share</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Label</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Labels</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lead to the target</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Learn the weights</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Learned</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Learned $W^V$</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Learned $a_i$</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Learned attention</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Learned attention on one sequence</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Learned distance against true KL</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Learned weights</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Learned: dev</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Learning concept tokens</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Learning rate</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Learning steps</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Learning the weights</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Learning the weights: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Learning them again, for the spread</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Learns concept tokens for each task, and compares their distances with the tasks' true KL divergence (Fig. 4).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Least distance between groups</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Least distance between tasks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Least squares needs more than $l$ + 1 examples. Raise $D$.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Length pictured</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lengths and training</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Let us put one solved example before the query. It will come from Brazil, and its answer will be a Brazilian dish. The model is not trained again: it only has more words to count.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Level examples, and one jump to the query</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Line %1 of “%2” has %3 values, and the other rows have %4. Mend that row or remove it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Line %1 of “%2” has “%3” in column %4, where a finite number (within ±1e100) must be. Mend that row or remove it; or, if that column holds labels, set label_column=%4.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Line %1 of “%2”: %3</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Linear</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Linear, $a_i$, $β$ = %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Linear, $β$ = %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Linear, $σ_i$</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Linear, uniform</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Locality</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Long contexts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Longer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Longest sequence</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Loss</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Loss (nats)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Loss against context length</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Loss against entropy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Loss, exact</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Loss, simulated</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lower %1 to %2 or less.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Luca</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Main</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Make it worse</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mask probability</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mask that asks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Masked loss</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Masked: the model cannot see it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mean over the seeds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mean, $x$</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Means of %1 seeds, 95% bands.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Means of %1 seeds.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Measured</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Measures how a stacked prompt moves the predicted topic and class (Claim 1, Fig. 3).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Measures the intrinsic entropy of hidden states at each context length, or of your own vectors.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Measuring distances</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Measuring entropy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Measuring the losses</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mend it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mexico</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Minimum</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mislead nine times as much</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Missing shards, of %1: %2. That is %3 of %4 runs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mix</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mixes of more tasks than $H$ = %1 are left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>More context than %1 hurts.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>More data</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>More data usually helps. On this map, darker blue means that the learner is right more often, and more pre-training lies to the right.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Move earlier</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Move later</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Moved by a new query</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Moved by your edits</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Much worse</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Name an experiment, as in “icl-lab describe shift”. “icl-lab list” shows them all.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Name an experiment, as in “icl-lab run shift”. “icl-lab list” shows them all.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nearly all the states are the same, so the automatic bandwidth aims at half of the most entropy that they can have.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nearly always</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Neblina</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Needed and seen</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Needed but hidden</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Needs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Needs $n_1H$ ≥ %1 and $n$ ≥ %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Network width</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>New here? “%1” takes about five minutes. All lessons are in the Lessons menu.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nikos</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nile</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No clear shift: topic %4 goes from %1 to %2 of %3 queries.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No length tried is too long.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No pattern at all</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No query weight gets both topic and class right 95% of the time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No run has a value for this yet.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No topics to learn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No word was masked in %1 sequences, so there is nothing to predict. Raise mask_probability (p_m), sequences or max_length.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No, never</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No: all tasks lie equally far</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No: dissimilar tasks alone do harm</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Noise</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Not quite. The answer: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Not reliably</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing: one example is enough</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Now [[agreement%]]. More of the wrong evidence only makes the learner surer of the wrong concept.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Now [[min_pretraining_samples]] sequences and [[min_contexts]] examples. The need grows with the square of noise over evidence, so a slightly fainter signal costs a great deal of data.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Now a test. This query ends in masks, and the right answer is a dish. But its visible words have every topic, and only their country agrees. The model counts them (Mean) and scores each topic and class.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Now fine-tune the model on some tasks, and test it on the target. Sim stands for the tasks nearest to the target, and Diff for the farthest: 1Diff2Sim is one far task and two near ones.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Now it is [[best_length]]. The Bayes risk has not moved, since the task is the same. But more data lowers the approximation loss, so the network can afford to look further back.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Now try it, in the panel on the right: %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Offset from the query's class (0 is right)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Olympus</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Omar</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>On average %1 of the attention has left uniform.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>On fresh prompts the loss is least near %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>On the dev set, Adam ends %1 above the ridge optimum.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>On the dev set, Adam ends %1 below the ridge optimum.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>On the left is that entropy against the length. On the right, each length is one point: its entropy across, and its loss up.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>On this seed, learning attention lowers the dev loss by %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>On this seed, learning attention raises the dev loss by %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One 1 says topic %1, and one says class %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One length, ±1 s.e.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One prediction</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One prediction, end to end</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One prompt</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One repeat cannot tell that from noise.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One seed, with 95% bands over its trials.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One seed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One seed: ask for more to see bands.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One similar task gives %1, and one dissimilar task %2. One seed cannot say whether that is noise.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One similar task gives %1, and one dissimilar task %2: the same, within the noise.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One similar task gives %1, and one dissimilar task only %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One similar task gives only %1, and one dissimilar task %2: the reverse of the paper.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One strong row: always the same answer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only %1 of the %2 points are distinct. Duplicates share a place.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only [[topic_accuracy_icl%]] of the time. In that corpus one word's topic says nothing about another's, so the model never learned to copy topics. A prompt can only use a habit that training has built.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only nearness has meaning (KL %1).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only the country</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only the topic</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Optimum</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Order of examples</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Orizaba</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Other topic</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Outside its corner the theorem promises nothing. The map's colour shows how often the ideal learner really is right. Take one example, and 5 sequences from each of the 6 tasks: 30, where the theorem asks for [[min_pretraining_samples]].</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Over 90% of the time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Overview</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>PC %1 (%2 of variance)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>PCA</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>PCA shows the two directions in which the points spread most.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Paper, Appendix D</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Paris</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Parity</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Perplexity</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Perplexity was lowered from %1 to %2, as there are only %3 distinct points.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Picks the random numbers. The same seed always gives the same result.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Picture an ideal learner. It must pick one target concept out of ten, using its pre-training sequences (across) and the prompt's examples (up). Theorem 1 promises success inside the black corner. The dot is this run.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pierre</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Plain</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Point at any stage to see what feeds it. Click a word to change it, or drag an example's name to move it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Position weights</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pre-training misleads</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pre-training sequences, $n_1H$</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pre-training tasks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Predicted class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Predicted topic</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Predicted topic, learned attention</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Predicted topic, uniform attention</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Predicted word</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Predicting</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Predictor</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Predicts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Priya</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Projected</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Projected distance</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Projection</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Projects your own vectors by t-SNE or PCA, and measures the distances between their groups.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Prompt</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Prompts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Puebla</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Put each value of %1 in brackets, as in %2=[1,2],[1,4].</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Put the drawn word back</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Query</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Query weighted too much</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Raise $n$ to see whether the examples' weights rise.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Raise task_signal.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ranges from %1 to %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rank correlation %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ranking needs tasks that differ in KL.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Read the bars: is any fine-tuning better than none?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Read the figure: how does the loss follow the entropy?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Read the figure: what happens at a weight of 0.95?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reading the vectors</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Recife</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Repeats</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Replaying the run</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Result</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Resuming: %1 of %2 runs are missing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rhine</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Right [[agreement%]] of the time. Each rival is backed by one task, and the target by all nine. Pre-training misleads when its errors agree; varied errors cancel.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Right only [[agreement%]] of the time. Pre-training now speaks for the rival, and its 50 sequences outvote the 8 examples. The theorem's assumption fails, so its corner has left the map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rome</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Roughly how many neighbours t-SNE keeps near each point. About 30 suits a large set.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Roughly the logarithm of how many different hidden states there are, if states nearer than $b$ count as one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Row %1 of “%2” (index %3) holds NaN, or a number beyond ±1e100. Mend that row or remove it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Row of the column: topics, then classes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Running t-SNE</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Runs are kept on disk, so a sweep resumes where it stopped.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Same topic</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sampling the posterior</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Saved “%1”. Edit it in any text editor; its first lines explain the format.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Scores</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Seed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Seed and trials</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Seeds of transfer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Seeing %1 votes %2 for %3.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Seen, $Ũ$</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Seine</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sequence %1: first class %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sequence %1: first class %2, key topic %3</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sequence length</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sequence shown</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sequences</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sequences per task</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Set</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Set and counted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Shard %1 of %2 is done.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share of queries</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share of the attention</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share of the signal, $w_j^2$</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share of words that</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sharpness</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Shi et al., panel 3</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Shi et al., panel 4</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Shinano</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Short sequences</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Shorter</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Shortest sequence</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Shown at %1 = %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sim tasks are those learned nearest to the target, and Diff the farthest. Seeds: %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Similar and dissimilar tasks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Similarity</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sinai</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Slope %1, correlation %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Slope %1. Two points always lie on a line.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Slurm did not take the job: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Slurm job %1 is still waiting or running. Run this again when it has ended.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>So context works by tilting a count. Until now the answer has been 30% of each example. Suppose that it is only a few words.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>So far, every word of a sequence got the same attention. A real transformer can learn which words to look at. Here are two larger models, one with its attention frozen uniform and one free to learn it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Some runs were refused. The column “refused” says why.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Song et al., Assumption 2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Song et al., Fig. 4</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Song et al., eq 6, App. D, Figs 6 and 7</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Song et al., §2.1, eq 1, Figs 2 and 5</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Song et al., §2.3 and App. F, eqs 8 and 43</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Song et al., §2.3, eqs 6 and 7</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Song et al., §3.2, Claim 1, Fig. 3</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Song et al., §3.2, eq 10</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Song et al., §4, Theorem 1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Song et al., §5.1, App. E, Fig. 4</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Song et al., §5.2, Table 1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Splits the loss at each context length into Bayes risk and approximation loss, and finds the best length.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Squared error</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stacked</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stacked or linear</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stacked, $a_i$</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stacked, uniform</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stars mark the least; ±1 s.e.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Step</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Step %1 FAILS: %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Step %1 holds: %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Step %1 of %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Step %1: %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Step %1: a topic votes %2 for itself, %3 for others.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Step %1: dev loss %2, against %3 at the optimum.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Step %1: the query has %2 of the attention.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Steps</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Steps to learn the weights</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Still only [[class_accuracy_icl%]]. Three tenths of the query are masks, which vote for no country. So the query casts 0.55 × 0.7 = 0.385 against the example's 0.45. Rising is not enough.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Still training.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stop learning</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Submitted shards %1 as Slurm job %2. Run this again to gather them. Their logs are in “%3”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Subset</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Subtask</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Subtasks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sweeping</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sweeps</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Table 1, in the task world</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tai</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Take a sample of the vectors.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Take any word: all are equally likely</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Take the commonest topic and country around it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Take the word just before it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Target</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Target topic</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Task %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Task %1 is learned nearest to the target, as its KL predicts.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Task %1 is learned nearest to the target, but task %2 has the least KL.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Task 1 is 80% the target, and task 6 is 0%. Do the tokens show that?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Task 1 lies [[distance.0]] from the target, and task 6 lies [[distance.5]]. The distances rank the tasks as their true divergence does (correlation [[rank_correlation]]). Trust the right-hand figure: t-SNE keeps only neighbours, not distances.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tasks and Theorem 1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tasks favour the target, $c_1$ (A6)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tasks fine-tuned on</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tasks, first seed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tests whether the best context length grows with the data and the width, and shrinks with the locality.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That lesson is done. The next is “%1”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The %1 axis is logarithmic, so it cannot reach %2. Raise that end, or make the axis linear.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The %1 axis must start below its end, not go from %2 to %3.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The Bayes risk $R$ is a perfect learner's loss, if it sees a share $v$ of the subtasks. The rest is what a real learner misses.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The Bayes risk $R$ is what cannot be known from $l$ inputs. The second term is the price of fitting $l$ weights.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The answer: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The attention of the words, added up by kind.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The attention that each example gets, and last the query. They are rescaled to sum to 1, and override the weighting.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The best length grows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The best length shrinks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The bound against the measured failure rate</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The bound is %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The bound is 1: no help.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The chance that a concept gives its own topic. It must be more than an even share.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The chance that a parity label is flipped, or the variance of the linear world's noise.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The chance that a word is hidden in training, for the model to guess.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The chance that a word keeps the class of its sequence's first word.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The chance that a word keeps the first word's class, and that it takes any one other.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The claims: the best length grows with the data and the model, and shrinks as the task gets more local.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The class is %1 right alone, and %2 with context.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The class is lost</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The class is right only [[class_accuracy_icl%]] of the time: the model now answers with the example's country. So later parts of a prompt must count for more. The paper assumes that they do.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The command for this page is on the clipboard.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The context length in the picture of the task. 0 follows the best length. Clicking a point of the loss sets it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The correlation is [[correlation]], and the slope [[slope]]. What the state gains in information, the prediction loses in error. So entropy measures how much of its context a model really uses.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The curve fills in as the learners finish.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The eight examples still win</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The empty lines and any title of “%1” are skipped.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The encoder's weights grew without bound. Lower learning_rate.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The entropy is within 10% of its ceiling, ln $N$ = %1. A plateau there is the estimator's, not the model's: raise the bandwidth, or use more states.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The errors are for these two trained models. The gap between them also changes with the seed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The example's answers (underlined) pile up on one topic, so dish wins. The query gets more attention than the example, so India still wins. That is in-context learning. Point at a score to see what feeds it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The example's own answer, a Brazilian dish</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The examples have no weight, so only the stacked prompt predicts.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The examples of that prompt by their numbers, from the first to the last. Any that are left out follow in their own order.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The examples' weights stay level, within the noise: they do not rise.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The fewest words in a sequence. Each sequence draws its own length.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The first of the sequences that the Corpus page spells out. Sequences count from 1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The first row of “%1” counts up, and is read as a header.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The first row of “%1” counts up, but is read as a point. If it is a header, remove it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The given $a_i$ are stretched to each $n$.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The intervals are for this one fitted model. Its small errors, which change with the seed, tilt the shares.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The lab did not close properly last time. This is where you were; Reset starts afresh.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The lab file's weights fit only one n, so they are dropped.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The label column that colours your points, by name or by number from 1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The last example's weight differs from the first's by %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The length of each example in the one prompt that the Prompts page follows. It is short, so that every word can be read.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The lengths to try: how many of the nearest inputs the learner may see.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The lesson reads well. Claims checked: %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The linear prompt mixes only the answers (underlined), favouring examples whose input is like the query's.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The linear prompt mixes only the answers (underlined). At $β$ = 0, no other word matters to it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The linear prompt's prediction. Click an input word to change it, and see which prompts notice.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The loss is least at $l$ = %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The loss is the sum of what cannot be known, which falls with the length, and what has not been learned, which rises. With only 500 training examples, the best length is [[best_length]].</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The loss stops at [[loss_dev]], far from 0. The dotted floor is the loss of a reader who knows each sequence's key topic and country.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The machine ran out of memory. Close other programs, or ask for less.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The mean column, times $W^V$.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model learns to copy: seeing a topic is a vote for that topic. Its loss, [[loss_dev]], matches that of the diagonal table that the paper derives, [[loss_closed_form]]. Press F5 to watch it form.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model never saw a prompt in training. It follows an example only because copying topics paid off in its corpus, where a sequence leans to one key topic. With a key share of 0.1, all ten topics are equally likely.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model shares its attention between the example and the query: these are the bars on the right. The example should give the topic, and the query the class. For now the query has two thirds, and both are right.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model was trained on sequences like these. Each keeps mostly to one country and leans towards one topic. Some words are masked (dashed), and the model had to guess them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The most words in a sequence.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The numbers of “%1” start on line %2. The title above is skipped.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The one task lies %1 from the target.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The paper assumes that the weights rise. Here they are fitted to the loss at the query's masks.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The paper's closed form</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The plane keeps %1 of their variance.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The pre-training sequences and the examples that the theorem needs. The clearer the evidence $c$, the fewer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The query gets [[query_weight]], and the examples share the rest equally, since each is as useful as any other. What matters is that the query stands out, not that the weights rise step by step.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The query learns a weight of %1, above the class-safe %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The query learns a weight of %1, below the class-safe %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The query learns a weight of %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The query's weight, $a_{n+1}$</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The range of %1 must be low:high:count or low:high:count:log, with a count from 1 to %2, not “%3”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The result has no field “%1”. %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The right topic now wins only [[topic_accuracy_icl%]] of the time. Context fails when its push is smaller than the chance differences among the other words. The next lesson shows another way to fail.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The rise beyond it is within the noise.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The same</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The same as before</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The same examples for both</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The scores mix each example's mean column with the query's. The highest topic and class win.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The share of an example that is its answer. In the query, that part is masked.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The share that the linear prompt gives an example's answer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The shift mostly vanishes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The task: the parity of two past bits, learned by a neural network; or a weighted sum of past numbers, learned by least squares.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The theory</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The topic</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The topic and the country</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The topic is lost</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The topic is right only [[topic_accuracy_icl%]] of the time, because the example is hardly heard. Both are right only in a window: enough weight on the query for its class, and enough on the example for its topic.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The topic of every example's answer, which the context should steer the model to. Topics count from 0.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The training examples of the networks whose states are measured. There are many, so that the networks come near to the best possible.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The true entropy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The two-hot column of “%1”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The whole model is one table, $W^V$. A column is a topic or class that is seen, and a row is one that is predicted. Each cell is a vote. Before training, all the votes are 0.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The word of the highest topic and the highest class.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The word whose two-hot column is shown, counted from 1 through the sequences shown. Clicking a word sets it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Then let the weights rise, so that the query counts for more than the example.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Theorem
holds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Theorem 1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Theorem 1 holds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Theorem 1: how many samples?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no command or file “%1”. %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no display to open the window on. Use “icl-lab run”, or --screenshot FILE.png.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no experiment “%1”. %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no finished sweep to export. Run one first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no format “%1”. %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no key “%1”. %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no lesson “%1”. %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no option “%1” here. %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no page “%1”. %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no parameter “%1”. %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no translation for “%1”. %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These files there are not from this run: %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>They are unrelated</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>They end at [[loss_dev_uniform]] and [[loss_dev_learned]]. In this language every word is an equally good clue, so there is nothing better to learn than uniform attention. That is why the simple model is enough here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>They now score [[accuracy.1Sim%]] and [[accuracy.1Diff%]], the same within the error bars. So the earlier gap came from real similarity, which the concept tokens had found.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>They will end very close</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This figure tries every weight for the query. The class is safe once the query's visible part outvotes the example. That happens at [[class_safe_weight]], the dotted line.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This is not TOML (%1). Write numbers as 0.5, text in straight "quotes", and paths with / between folders.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This page has no figure or parameter “%1” to point at. %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This page has no figure “%1”. %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This run</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This run fails in %1 of %2 draws.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This run has enough pre-training. How many examples does the theorem ask for?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This run needs about %1 of memory, and this machine can give it %2. %3</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This step is on another page.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This step needs a text.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This sweep has %1 runs, and the limit is %2. Use fewer values or seeds.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This text has %1 characters, and %2 fit. Split it over two steps.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This was saved by version %1 of the lab, and this is %2, so sampled numbers may differ.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Three claims</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Three predictors, when training ends</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tiber</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Times uniform</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tokens per task</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tokyo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Too few examples to compare.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Topic</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Topic and class are both 95% right from %1 to %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Topic and class are both 95% right only near a weight of %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Topic and class both right</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Topic right</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Topic right, in context</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Topic shift</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Topic, approx. theory</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Topics</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Topics per example</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Topics per sequence</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Topics:</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Train</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Train loss</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Trained</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Training</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Training examples</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Training loss</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Training networks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Training sequences</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Training steps</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Training two encoders</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Trains a one-layer encoder twice, with attention frozen uniform and with it learned (App. D, Figs 6 and 7).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Trains the one-layer transformer on masked words, and compares it with the ridge optimum and the paper's closed form.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Transfer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Trials</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>True, $U$</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Under geometric weighting, how many times more attention each example gets than the one before.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Undo my edits</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Unexpected error: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Unfinished: %1 runs are missing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Uniform</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Uniform against learned attention</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Uniform: dev</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Up to date</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Usage:
  icl-lab [FILE] [key=value…] [--page ID] [--screenshot FILE.png] [--size WxH]
          [--theme light|dark] [--present] [--lesson NAME|FILE [--step N]]
  icl-lab run EXPERIMENT [key=value…] [--out DIR] [OPTIONS]
  icl-lab sweep EXPERIMENT [key=value…] --vary key=VALUES… [--seeds N] --out DIR
                [--shard I/N | --slurm N] [--plot FIELD] [OPTIONS]
  icl-lab lesson [NAME|FILE] [--json | --copy FILE.toml]
  icl-lab list [--json]
  icl-lab describe EXPERIMENT [--json]

The first form opens the window; the others need no display. FILE is a lab file,
or an SVG, PDF or PNG that the lab exported. VALUES is a,b,c or low:high:count
or low:high:count:log. Every form takes --lang en, es or zh_CN.

Options of run and sweep:
  --config FILE      start from a lab file or an exported figure
  --json             print one JSON object
  --threads N        all cores by default; the result is the same
  --format LIST      of svg, pdf, png, csv and npy; svg,csv by default
  --width LENGTH     3.25in by default; also cm, mm and pt
  --height LENGTH    fits the figure by default
  --font-size POINTS 8 by default
  --dpi N            for png; 300 by default
  --no-title, --no-caption
</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Value</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Variance is bounded, $σ^2$ (A7)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Vary seed or ask for several seeds, not both.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Varying $n$</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Varying $n_1$</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Varying the bandwidth</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Varying the query's weight</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Vectors</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ventoux</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Verdict</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Vocabulary</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Was that luck? These bars count the predicted topic over 10,000 queries. The right one is topic 2, dish. With no example it wins [[topic_accuracy_plain%]] of the time: the model is guessing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Wei</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Weight</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Weight decay</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Weight ratio</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Weighting</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Weights</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What a window of %1 hides</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What can the model get from the query alone?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What context does</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What goes wrong if the two get equal attention?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What happens if the answer is 3% of the example?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What happens to the gap between 1Sim and 1Diff?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What if the task is more local, so that the past fades faster?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What if the task were only 30% the target?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What is a good way to guess a masked word?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What moves the scores</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What pattern will guessing masked words produce?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What the descent follows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What training learns</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What will a very small bandwidth show?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What will five times as much training do?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What will nine poor tasks do?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What will ten times the pre-training do?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What will the model predict for the Indian query?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What will the real network do if it may see all 64 bits?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>When more context hurts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>When pre-training misleads</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Where will the best length be with 8,000 examples?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Which of the encoder's two runs predicts: the one with attention frozen uniform, or the one that learns it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Which tasks are like the target? For each task we learn a few concept tokens: made-up words that best help the model with that task's data. The tokens are never told the similarities on the right.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Which value matrix predicts: the one trained by Adam, the best one for the training set, or the paper's formula.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Whole history</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Why the weights must rise</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Width %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Will 0.55 for the query bring the class back?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Will a model trained on that corpus follow the example?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>With $D$ = %1 examples, least squares has no finite expected loss at lengths of %2 or more, so those are left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>With %1 = %2, %3 must be %4, not %5. Change one of the two.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>With 32 examples it is right [[agreement%]] of the time. The examples must outweigh the misleading data, so the more of it there was, the longer the prompt must be.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>With context</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>With contexts (n) = %1, weights (a) must be %2 numbers, the last for the query, not %3. Change one of the two.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>With four examples, what shape will be learned?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>With no example, a linear prompt has nothing to copy.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>With no example, the query has all the attention. Raise $n$.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>With no fine-tuning the accuracy is [[accuracy.none%]]. One similar task lifts it to [[accuracy.1Sim%]], and one dissimilar task drops it to [[accuracy.1Diff%]]. Fine-tuning tilts the model towards its tasks' own topics, for better or worse.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>With one example, a linear prompt only copies its answer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>With the other settings as they are, %1 has no effect.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>With these parameters, the lab does not bear this step out: %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Without context</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Word attended to</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Word predicted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Word seen: topic, then class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Word selected</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Words per class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Words per example</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>World</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Would a model find such weights by itself? Here they were learned by gradient descent, starting from equal ones. With one example the query gets [[query_weight]], well above the class-safe line.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Wrote %1 files under “%2”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Yangtze</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Yes, it always helps</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Yes, much better</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Yes, with enough examples</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Yes: task 1 lies much nearer to the target</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Yes: the prompt has not changed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Yes: the query now has the majority</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You were right: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your own points, one to a row, as TSV, CSV or .npy. The Concepts and Entropy pages then show them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your own vectors</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your vectors</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your vectors (PCA)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your vectors (t-SNE)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Yuki</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Zero: below the range</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>[[agreement%]], with a quarter of the data and a seventh of the examples. The theorem is loose: it wants near certainty, and it asks pre-training and the examples each to be enough alone. Its numbers are sufficient, not necessary.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>[[key_topic_share%]] of the words have their sequence's key topic, and [[class_coherence%]] keep its country. So the model learns one simple habit: count what is around, and answer with more of the same.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>[[topic_accuracy_icl%]]. The other topics differ only by chance, while the example's answer adds many words to one topic. A small but steady push beats the noise.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a file's path</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a list of %1 to %2 numbers %3</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a list of %1 to %2 numbers %3, not all 0</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a list of %1 to %2 whole numbers %3</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a number %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a text of up to %1 bytes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a whole number %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>above %1 and at most %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>above %1 and below %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>ahlan</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>and %1 more</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>animal</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>are masked, $p_m$</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>axolotl</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>beret</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>camel</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>canga</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>chiton</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>ciao</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>cider</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>city</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>class safe above %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>clothes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>crane</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>crêpe</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>curry</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>dirndl</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>dish</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>dolphin</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>drag the query's bar to %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>drink</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>erhu</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>espresso</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>fails</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>falafel</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>feijoada</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>finite</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>from %1 to %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>galabeya</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>greeting</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>guaraná</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>gyros</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>hallo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>have no subscript</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>have the key topic</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>hola</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>holds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it is a folder or a device. Name a file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it or its folder is read-only. Choose another place.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>its folder does not exist. Create it, or choose another place.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>karkade</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>keep the first class, $Q$</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>kimono</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>koto</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>label_column names “%1”, and there is no such column. %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>lager</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>lassi</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>list takes no name. For one experiment, write “icl-lab describe %1”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>lyre</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>marimba</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>mask</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>matcha</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>musette</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>music</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>namaste</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>name</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>nihao</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>none</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>of at least %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>ohayo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>olá</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>one of %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>oolong</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>oud</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>out of reach</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>ouzo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>panda</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>peak</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>pizza</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>pretzel</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>qipao</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>query</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>restore the prompt</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>river</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>rooster</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>salut</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>samba</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>sarape</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>sari</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>set “%1” to %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>sitar</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>stork</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>sushi</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>t-SNE</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>t-SNE 1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>t-SNE 2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>t-SNE is pulling neighbours together: iteration %1 of %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>t-SNE places the points so that each keeps about %1 near neighbours.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>taco</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>tequila</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>there is no space left. Free some, or choose another disk.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>there is no such file. Check the path.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>tiger</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>to</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>toga</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>toucan</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>train</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>violin</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>weights (a) are set for one n, so contexts (n) cannot be varied. Choose a weighting in their place.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>wolf</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>wonton</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>word_edits cannot hold “%1”. Write q.3=t5c2 to give the query's third word topic 5 and class 2, or 1.3=t5c2 for example 1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>yassou</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>zither</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>± 95%</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>± error</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” already holds an export: %2. Replace its files?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” carries no parameters. Open a figure as the lab exported it: other programs may drop them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” does not fit %2 by %3 inches in %4 pt type. Make it larger, or the type smaller.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” does not hold plain real numbers. Before saving, convert vectors with .astype('float32'), and labels with .astype(str).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” exists. Choose another name, so that no edits are lost.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” exists. Replace it?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” has %2 labels for %3 vectors. Give one line per vector, with at most one header line.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” has changed since this was saved, so the result may differ.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” has format %2, and this version of the lab reads up to format %3. Update the lab to open it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” has more than %2 columns of labels. Is it the file of vectors?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” has no values. Write key=a,b,c or key=low:high:count.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” has one line more than there are vectors, so its first line is read as a header.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” has one line per vector, so its first line is read as a label. If it is a header, a label is missing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” has shape %2. Reshape it to (points, dimensions).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” holds a different sweep: it differs in %2. Choose another folder, or delete that one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” holds no coordinates. It needs a point with at least one number.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” holds no rows of numbers. Put one point on each row, with tabs, commas or semicolons between its numbers.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” holds results but no sweep.toml to say of what. Choose another folder, or delete that one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” is %2, and the limit for such a file is %3.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” is a cut-off or damaged .npy file. Save or copy it again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” is a file. Name a folder to write into.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” is not a claim. Compare two things with &lt;, &lt;=, &gt;, &gt;=, == or !=, as in loss_dev &lt; 0.9.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” is not a lab file: it is longer than %2, or nests too deeply.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” is not a lab file: its first line must be format = 1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” is not a lesson. It needs format = 1, a title, and from 1 to %2 steps, each under [[step]].</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” is not a lesson: it is longer than %2, or nests too deeply.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” is not a setting. Write key=value with no spaces, as in topics=20.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” is not a text file. Unpack an archive first, and save a spreadsheet as CSV.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” is too large: the limits are %2 points of %3 dimensions. Take a sample.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1”: topic %2 (%3), class %4 (%5)</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>icl::ui::Document</name>
    <message>
      <source>change %1</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>icl::ui::EquationStrip</name>
    <message>
      <source>Equation</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>icl::ui::ExportDialog</name>
    <message>
      <source>%1 files (*.%2)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Close</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Copied to the clipboard.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Copy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Copying</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Export figure</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Exporting</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Preview</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save %1…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Saved.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>icl::ui::ExportForm</name>
    <message>
      <source>%1 end</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 start</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Automatic</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Between dollar signs, _ lowers, ^ raises and \alpha is α, as in $a_{n+1}$.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Caption</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose colour…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Colours</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Custom</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Default</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Font size</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Font size, pt</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>From</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Height</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Horizontal axis</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Log</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One column</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>PNG resolution</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>PNG, dpi</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Preset</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Range</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Restore both axes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Series</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Show</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Slide</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Title</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>To</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Two columns</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Unit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Vertical axis</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Width</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>centimetres</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>inches</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>icl::ui::FigureCard</name>
    <message>
      <source>Copy image</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Export</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Export “%1”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Preview and edit…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save %1…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>change the export</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>icl::ui::FigureView</name>
    <message>
      <source>Figure</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>icl::ui::FileActions</name>
    <message>
      <source>%1 – ICL Lab</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Copy as command</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Export all…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Open…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Save</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose a file of vectors, and one of labels if there is one</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Export this page's figures, numbers and arrays into</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Exporting</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>ICL Lab</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lab files (*.toml)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lab files and exported figures (*.toml *.svg *.pdf *.png);;All files (*)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No files yet</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open &amp;recent</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open &amp;vectors…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Opening</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save &amp;as…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save the changes to “%1”?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Saving</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Vectors and labels (*.tsv *.csv *.npy *.txt);;All files (*)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>open a file</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>open vectors</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>icl::ui::LessonActions</name>
    <message>
      <source>&amp;Open a lesson file…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lessons (*.toml)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lessons (*.toml);;All files (*)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Not now</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open a lesson</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save a &amp;copy to edit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save a copy of the lesson</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Start the lesson</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>icl::ui::LessonBand</name>
    <message>
      <source>Back</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Close the lesson, and bring back your own parameters</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Do it for me</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Finish</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Go back to it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Leave</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Next</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Skip</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>icl::ui::LessonRun</name>
    <message>
      <source>go to a lesson's step</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>leave the lesson</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>try a lesson's step</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>icl::ui::MainWindow</name>
    <message>
      <source>&amp;About ICL Lab</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Dark theme</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;File</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Help</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Language</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Lessons</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Present</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Run</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;View</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&lt;h3&gt;ICL Lab %1&lt;/h3&gt;&lt;p&gt;Shows why in-context learning works, after Song, Li, Wang, Lu and Hong, &lt;i&gt;A Framework for Quantifying How Pre-Training and Context Benefit In-Context Learning&lt;/i&gt;, and Shi, Ma, Liu, Zhao, Hwang and Li, &lt;i&gt;Intrinsic Entropy of Context Length Scaling in LLMs&lt;/i&gt;.&lt;/p&gt;&lt;p&gt;The Spanish and Chinese texts were translated by a language model.&lt;/p&gt;&lt;p&gt;Free software, under the GNU General Public License, version 3.&lt;/p&gt;</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>About ICL Lab</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The system's language</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>← → step · F5 replay · Esc leave</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>icl::ui::Navigation</name>
    <message>
      <source>Explore</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>icl::ui::ParameterControl</name>
    <message>
      <source>Automatic</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose a file for “%1”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It has no effect on this page, as things are set.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>None</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Numbers, as in 1, 2, 4</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>icl::ui::ParameterPanel</name>
    <message>
      <source>Parameters</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Presets</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>load a preset</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>icl::ui::RunActions</name>
    <message>
      <source>%1 (%2)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cancel</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hold the replay, or a long computation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Keep a ghost of this result under the next</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>New seed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pause</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pause, and go one frame forward</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pin as baseline</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Put every parameter back to the paper's value</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Replay</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reset</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Run again with other random numbers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Step</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Watch training and t-SNE again from the start</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>reset</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>icl::ui::StatusLine</name>
    <message>
      <source>Cancel</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Progress</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Run again</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>icl::ui::SweepForm</name>
    <message>
      <source>A list such as 1,2,4, or a range such as 0:1:11 or 1:1000:4:log, which is low:high:count.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All else comes from the panel on the right.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each point is run with this many seeds, which give its 95% band.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Experiment</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing more</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Seeds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Values of varied parameter %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Varied parameter %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Vary</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>and</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>change the sweep</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>icl::ui::SweepPage</name>
    <message>
      <source>Cancel</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Click a heading to sort. Double-click a row to load it into the lab.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Folder</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Folder for the sweep</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Folder: automatic</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Folder: chosen</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Heat map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Keep runs in a folder I choose…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Keep runs in the lab's own folder</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Kind of figure</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lines</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Progress of the sweep</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Resume</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Run sweep</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Runs of the sweep</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Show this sweep's folder</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Value to draw</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>change the sweep</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>load a sweep's point</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>icl::ui::WeightsControl</name>
    <message>
      <source>A weight</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Custom</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Exact weight of the chosen bar</source>
      <translation type="unfinished" />
    </message>
  </context>
</TS>
