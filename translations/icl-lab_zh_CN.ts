<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
  <!-- Model-translated. No native speaker has checked it. -->
  <context>
    <name>Text</name>
    <message>
      <source>$A_t$ is the last token's attention to token $t$, as a mean over the heads. Point at a head or a word, and click a head to silence it.</source>
      <translation>$A_t$ 是最后一个词元对词元 $t$ 的注意力，取各头的平均值。指向某个头或词可查看，点击某个头可使其静默。</translation>
    </message>
    <message>
      <source>$K$ does little: the query's own words show its class, and outvote any one example, however many classes there are. Try it with uniform weights.</source>
      <translation>$K$ 影响很小：无论有多少类别，查询自己的词都能显示其类别，并胜过任何单个示例。试试均匀权重。</translation>
    </message>
    <message>
      <source>$Q$ is how many of a query's words reveal its class. It changes the class, and so the whole word, but not the topic.</source>
      <translation>$Q$ 决定查询中有多少词透露其类别。它影响类别，进而影响整词，但不影响主题。</translation>
    </message>
    <message>
      <source>$l$ = %1 does best, with %2, but the longest is within the noise at %3.</source>
      <translation>$l$ = %1 最好，为 %2，但最长的为 %3，差异在噪声范围内。</translation>
    </message>
    <message>
      <source>$l$ = %1 does best, with %2. The longest falls to %3.</source>
      <translation>$l$ = %1 最好，为 %2。最长的降至 %3。</translation>
    </message>
    <message>
      <source>$l$ = %1 gives %2.</source>
      <translation>$l$ = %1 时为 %2。</translation>
    </message>
    <message>
      <source>$m$ is 1 for shared labels, and else counts the tokens.</source>
      <translation>各行标签相同时 $m$ 为 1，否则为词元数。</translation>
    </message>
    <message>
      <source>$p_m$ acts only in training, so watch the loss: fewer words are left to guess from. The model still learns to repeat what it sees, so accuracy changes little.</source>
      <translation>$p_m$ 只在训练中起作用，请看损失：可用来猜测的词变少了。模型仍会学到重复所见，所以准确率变化不大。</translation>
    </message>
    <message>
      <source>$r_i$ is 1 where this run answers row $i$ rightly, and $r′_i$ where the other does. Rows that are hard for both cancel, so a small gap can still be clear.</source>
      <translation>本次运行答对第 $i$ 行时 $r_i$ 为 1，另一次答对时 $r′_i$ 为 1。对两者都难的行相互抵消，所以很小的差距也可能很明确。</translation>
    </message>
    <message>
      <source>%1 (%2 used)</source>
      <translation>%1（实际用 %2）</translation>
    </message>
    <message>
      <source>%1 (paused)</source>
      <translation>%1（已暂停）</translation>
    </message>
    <message>
      <source>%1 (prepared)</source>
      <translation>%1（预先算好）</translation>
    </message>
    <message>
      <source>%1 (target)</source>
      <translation>%1（目标）</translation>
    </message>
    <message>
      <source>%1 About %2 left.</source>
      <translation>%1还需约 %2。</translation>
    </message>
    <message>
      <source>%1 Choose another folder, move them, or add --overwrite.</source>
      <translation>%1 请另选文件夹、移走这些文件，或加上 --overwrite。</translation>
    </message>
    <message>
      <source>%1 Choose another folder, or move them.</source>
      <translation>%1 请另选文件夹，或移走这些文件。</translation>
    </message>
    <message>
      <source>%1 Click a point to load it into the lab.</source>
      <translation>%1点击某个点可载入该次运行。</translation>
    </message>
    <message>
      <source>%1 GiB</source>
      <translation>%1 GiB</translation>
    </message>
    <message>
      <source>%1 It must also fit %2.</source>
      <translation>%1还须与 %2 相匹配。</translation>
    </message>
    <message>
      <source>%1 Lower gpt2_lengths.</source>
      <translation>%1请减小 gpt2_lengths。</translation>
    </message>
    <message>
      <source>%1 MiB</source>
      <translation>%1 MiB</translation>
    </message>
    <message>
      <source>%1 Replace them?</source>
      <translation>%1 要替换它们吗？</translation>
    </message>
    <message>
      <source>%1 That length and longer ones are left out.</source>
      <translation>%1该长度及更长的长度已略去。</translation>
    </message>
    <message>
      <source>%1 The runs are from versions %2 of the lab.</source>
      <translation>%1 这些运行来自实验室的 %2 版本。</translation>
    </message>
    <message>
      <source>%1 The settings have changed since.</source>
      <translation>%1此后设置已有改动。</translation>
    </message>
    <message>
      <source>%1 and %2 are the nearest pair, %3 apart.</source>
      <translation>%1 与 %2 最近，相距 %3。</translation>
    </message>
    <message>
      <source>%1 cannot be drawn over its baseline, so it stands alone.</source>
      <translation>%1 无法与基线叠加，因此单独绘制。</translation>
    </message>
    <message>
      <source>%1 cannot be “%2”. %3</source>
      <translation>%1 不能是“%2”。%3</translation>
    </message>
    <message>
      <source>%1 concept tokens leave no room in the model's window of %2. Lower concept_tokens.</source>
      <translation>%1 个概念词元会占满模型长度为 %2 的窗口。请降低 concept_tokens。</translation>
    </message>
    <message>
      <source>%1 does not answer as Hugging Face does. Check HF_ENDPOINT, or whether the network wants you to sign in.</source>
      <translation>%1 的响应与 Hugging Face 不符。请检查 HF_ENDPOINT，或网络是否需要登录。</translation>
    </message>
    <message>
      <source>%1 does not read %2, so it has no effect.</source>
      <translation>%1 不使用 %2，因此它不起作用。</translation>
    </message>
    <message>
      <source>%1 does not read %2, so varying it would change nothing. It reads: %3.</source>
      <translation>%1 不使用 %2，扫描它不会有任何变化。它使用的参数有：%3。</translation>
    </message>
    <message>
      <source>%1 facts do not fit in the model's window.</source>
      <translation>模型的窗口容纳不下 %1 条事实。</translation>
    </message>
    <message>
      <source>%1 files (*.%2)</source>
      <translation>%1 文件 (*.%2)</translation>
    </message>
    <message>
      <source>%1 finds %2 of them among %3, and %4 among %5.</source>
      <translation>%1 在 %3 条中能找到 %2，在 %5 条中能找到 %4。</translation>
    </message>
    <message>
      <source>%1 fits only one value of %2, so that cannot be varied. Set %3 in its place.</source>
      <translation>%1 只适用于 %2 的一个取值，因此无法改变后者。请改用 %3。</translation>
    </message>
    <message>
      <source>%1 for training, %2 for testing</source>
      <translation>%1 用于训练，%2 用于测试</translation>
    </message>
    <message>
      <source>%1 h</source>
      <translation>%1 小时</translation>
    </message>
    <message>
      <source>%1 has %2 of the attention.</source>
      <translation>“%1”的注意力占比为 %2。</translation>
    </message>
    <message>
      <source>%1 has a part that the lab does not compute: %2. Choose another model.</source>
      <translation>%1 含有本实验室不计算的部分：%2。请另选模型。</translation>
    </message>
    <message>
      <source>%1 has no array. Use csv for its numbers.</source>
      <translation>%1 没有数组。请用 csv 导出其数值。</translation>
    </message>
    <message>
      <source>%1 has no effect. joiner and instruction need a template, and separator needs none.</source>
      <translation>%1 不起作用。joiner 和 instruction 需要模板，separator 则要求没有模板。</translation>
    </message>
    <message>
      <source>%1 has no effect: no panel reads it, or its runs differ in it.</source>
      <translation>%1 不起作用：没有子图读取它，或各次运行正以它相区别。</translation>
    </message>
    <message>
      <source>%1 has no slider. List its values, as in %2=a,b,c.</source>
      <translation>%1 没有滑块。请列出它的值，如 %2=a,b,c。</translation>
    </message>
    <message>
      <source>%1 has no tokenizer, or no weights as safetensors, and the lab never reads a pickle. Choose another model.</source>
      <translation>%1 缺少分词器或 safetensors 权重，而本程序从不读取 pickle。请换一个模型。</translation>
    </message>
    <message>
      <source>%1 heads are silenced in this test.</source>
      <translation>本次测试中有 %1 个头被静默。</translation>
    </message>
    <message>
      <source>%1 is a parameter, not an option. Write %1=VALUE.</source>
      <translation>%1 是参数，不是选项。请写成 %1=VALUE。</translation>
    </message>
    <message>
      <source>%1 is a parameter. Move it into set or try.</source>
      <translation>%1 是参数。请将它移到 set 或 try 中。</translation>
    </message>
    <message>
      <source>%1 is a parameter. Move it under [parameters].</source>
      <translation>%1 是参数。请将它移到 [parameters] 下。</translation>
    </message>
    <message>
      <source>%1 is a parameter. Write set = { %1 = … }.</source>
      <translation>%1 是参数。请写成 set = { %1 = … }。</translation>
    </message>
    <message>
      <source>%1 is an experiment. Write “icl-lab run %1”.</source>
      <translation>%1 是一个实验。请写成“icl-lab run %1”。</translation>
    </message>
    <message>
      <source>%1 is gated. Ask for access at %2, and set HF_TOKEN to a token of that account that may read gated models.</source>
      <translation>%1 是受限模型。请在 %2 申请访问权限，并把 HF_TOKEN 设为该账户可读取受限模型的令牌。</translation>
    </message>
    <message>
      <source>%1 is nearest to the target, at %2.</source>
      <translation>%1 离目标最近，为 %2。</translation>
    </message>
    <message>
      <source>%1 is not valid UTF-8. Set the terminal or the script to UTF-8.</source>
      <translation>%1 不是有效的 UTF-8。请将终端或脚本设为 UTF-8。</translation>
    </message>
    <message>
      <source>%1 is set twice. Keep one.</source>
      <translation>%1 设置了两次。请只保留一处。</translation>
    </message>
    <message>
      <source>%1 is set, but varying %2 would override it. Leave out one of the two.</source>
      <translation>已设置 %1，但扫描 %2 会将其覆盖。请去掉其中之一。</translation>
    </message>
    <message>
      <source>%1 is silenced in this test.</source>
      <translation>本次测试中，%1 被静默。</translation>
    </message>
    <message>
      <source>%1 is the longest tried. Lower $D$.</source>
      <translation>%1 已是所试的最大长度，请减小 $D$。</translation>
    </message>
    <message>
      <source>%1 is varied twice. Put all of its values in one list.</source>
      <translation>%1 被重复扫描。请把它的所有取值写在一个列表中。</translation>
    </message>
    <message>
      <source>%1 lies %2 from the target.</source>
      <translation>%1 与目标相距 %2。</translation>
    </message>
    <message>
      <source>%1 like</source>
      <translation>%1 相似</translation>
    </message>
    <message>
      <source>%1 like + %2 unlike</source>
      <translation>%1 相似 + %2 相异</translation>
    </message>
    <message>
      <source>%1 min</source>
      <translation>%1 分钟</translation>
    </message>
    <message>
      <source>%1 models can be compared. List fewer in other_models.</source>
      <translation>最多可比较 %1 个模型。请在 other_models 中少列一些。</translation>
    </message>
    <message>
      <source>%1 must be %2, not “%3”.</source>
      <translation>%1 必须是%2，不能是“%3”。</translation>
    </message>
    <message>
      <source>%1 must be a length from %2 to %3 inches, such as 3.25in or 8.3cm, not “%4”.</source>
      <translation>%1 必须是 %2 到 %3 英寸之间的长度，如 3.25in 或 8.3cm，不能是“%4”。</translation>
    </message>
    <message>
      <source>%1 must be true or false, not “%2”.</source>
      <translation>%1 必须是 true 或 false，不能是“%2”。</translation>
    </message>
    <message>
      <source>%1 nats at $b$ = %2. Compare sets only at the same $b$ and the same number of states.</source>
      <translation>$b$ = %2 时为 %1 奈特。只有 $b$ 和状态数都相同，不同集合才可比较。</translation>
    </message>
    <message>
      <source>%1 needs a file. Give it as %2=FILE.</source>
      <translation>%1 需要一个文件。请用 %2=FILE 指定。</translation>
    </message>
    <message>
      <source>%1 of %2 arrived damaged, and was thrown away. Try again.</source>
      <translation>%2 的 %1 在下载中损坏，已丢弃。请重试。</translation>
    </message>
    <message>
      <source>%1 of %2 runs.</source>
      <translation>已运行 %1 次，共 %2 次。</translation>
    </message>
    <message>
      <source>%1 of the %2 mixes</source>
      <translation>%2 个组合中的 %1 个</translation>
    </message>
    <message>
      <source>%1 on %2 (test rows: %3).</source>
      <translation>%1，任务 %2（测试行数：%3）。</translation>
    </message>
    <message>
      <source>%1 on %2 lists of facts.</source>
      <translation>%1，%2 份事实列表。</translation>
    </message>
    <message>
      <source>%1 other classes</source>
      <translation>其他 %1 个类别</translation>
    </message>
    <message>
      <source>%1 points in %2 dimensions.</source>
      <translation>%1 个点，%2 维。</translation>
    </message>
    <message>
      <source>%1 pt type</source>
      <translation>字号为 %1 pt</translation>
    </message>
    <message>
      <source>%1 reads “%2” most, with %3.</source>
      <translation>%1 读“%2”最多，占 %3。</translation>
    </message>
    <message>
      <source>%1 recalls facts</source>
      <translation>%1 正在回忆事实</translation>
    </message>
    <message>
      <source>%1 s</source>
      <translation>%1 秒</translation>
    </message>
    <message>
      <source>%1 scores %2.</source>
      <translation>“%1”的得分为 %2。</translation>
    </message>
    <message>
      <source>%1 seeds from seed %2 do not fit the range of seed, which is %3.</source>
      <translation>从种子 %2 起取 %1 个种子会超出范围：seed 必须是%3。</translation>
    </message>
    <message>
      <source>%1 sweep</source>
      <translation>扫描：%1</translation>
    </message>
    <message>
      <source>%1 takes %2.</source>
      <translation>%1 的取值：%2。</translation>
    </message>
    <message>
      <source>%1 to %2</source>
      <translation>%1 至 %2</translation>
    </message>
    <message>
      <source>%1 topics by %2 classes make %3 words. The names are only for reading: the model sees numbers.</source>
      <translation>%1 个主题乘 %2 个类别，共 %3 个词。名称只为便于阅读：模型看到的是数字。</translation>
    </message>
    <message>
      <source>%1 topics by %2 classes, with %4 words in each cell, make %3 words. Subscripts tell a cell's words apart.</source>
      <translation>%1 个主题乘 %2 个类别，每格 %4 个词，共 %3 个词。同一格中的词以下标区分。</translation>
    </message>
    <message>
      <source>%1 values × %2 seeds = %3 runs</source>
      <translation>%1 个取值 × %2 个种子 = %3 次运行</translation>
    </message>
    <message>
      <source>%1 was not found. Run this on a machine that can submit to Slurm, or split the sweep yourself with --shard I/N.</source>
      <translation>未找到 %1。请在能向 Slurm 提交作业的机器上运行，或用 --shard I/N 自行拆分扫描。</translation>
    </message>
    <message>
      <source>%1 was taken for training and %2 for testing.</source>
      <translation>已将 %1 用于训练，%2 用于测试。</translation>
    </message>
    <message>
      <source>%1 with no demonstrations.</source>
      <translation>没有演示时为 %1。</translation>
    </message>
    <message>
      <source>%1 with no demonstrations. Raise $k$ to see a curve.</source>
      <translation>无演示时为 %1。增大 $k$ 可看到曲线。</translation>
    </message>
    <message>
      <source>%1 · recap</source>
      <translation>%1 · 小结</translation>
    </message>
    <message>
      <source>%1 · seed %2</source>
      <translation>%1 · 种子 %2</translation>
    </message>
    <message>
      <source>%1 · step %2 of %3</source>
      <translation>%1 · 第 %2 步，共 %3 步</translation>
    </message>
    <message>
      <source>%1 × %2 in, or %3 × %4 cm</source>
      <translation>%1 × %2 英寸，即 %3 × %4 厘米</translation>
    </message>
    <message>
      <source>%1, 95% high</source>
      <translation>%1（95% 上限）</translation>
    </message>
    <message>
      <source>%1, 95% low</source>
      <translation>%1（95% 下限）</translation>
    </message>
    <message>
      <source>%1, about %2 left</source>
      <translation>%1，还需约 %2</translation>
    </message>
    <message>
      <source>%1, dev</source>
      <translation>%1，验证</translation>
    </message>
    <message>
      <source>%1, interval</source>
      <translation>%1（区间）</translation>
    </message>
    <message>
      <source>%1, item %2</source>
      <translation>%1，第 %2 项</translation>
    </message>
    <message>
      <source>%1, s.e.</source>
      <translation>%1（标准误）</translation>
    </message>
    <message>
      <source>%1, shared among %2 words: %3 each.</source>
      <translation>%1，由 %2 个词均分：每词 %3。</translation>
    </message>
    <message>
      <source>%1, split by the seed</source>
      <translation>%1，按种子划分</translation>
    </message>
    <message>
      <source>%1, then %3, then %2: no steady trend.</source>
      <translation>依次为 %1、%3、%2：没有一致的趋势。</translation>
    </message>
    <message>
      <source>%1, train</source>
      <translation>%1，训练</translation>
    </message>
    <message>
      <source>%1, with %2</source>
      <translation>%1，其中 %2</translation>
    </message>
    <message>
      <source>%1, with the default parameters</source>
      <translation>%1，使用默认参数</translation>
    </message>
    <message>
      <source>%1. Check its permissions.</source>
      <translation>%1。请检查其权限。</translation>
    </message>
    <message>
      <source>%1. Choose another place.</source>
      <translation>%1。请另选位置。</translation>
    </message>
    <message>
      <source>%1. Click a label to reword it.</source>
      <translation>%1。点击标签即可改写。</translation>
    </message>
    <message>
      <source>%1. It goes on while you look at other pages.</source>
      <translation>%1。查看其他页面时仍会继续。</translation>
    </message>
    <message>
      <source>%1. It is out of date: an input has changed since it started.</source>
      <translation>%1。已过时：开始后输入已有改动。</translation>
    </message>
    <message>
      <source>%1. It keeps the settings that it started with.</source>
      <translation>%1。仍沿用开始时的设置。</translation>
    </message>
    <message>
      <source>%1: %2</source>
      <translation>%1：%2</translation>
    </message>
    <message>
      <source>%1: %2 alone, and %3 after %4, which is within the noise.</source>
      <translation>%1：无示例时 %2，示例为%4时 %3，在噪声范围内。</translation>
    </message>
    <message>
      <source>%1: %2 alone, and %3 after %4.</source>
      <translation>%1：无示例时 %2，示例为%4时 %3。</translation>
    </message>
    <message>
      <source>%1: %2 alone, and only %3 after %4. Try another template.</source>
      <translation>%1：无示例时 %2，示例为%4时只有 %3。请试试别的模板。</translation>
    </message>
    <message>
      <source>%1: %2.</source>
      <translation>%1：%2。</translation>
    </message>
    <message>
      <source>%1: %2. Click to hear it again.</source>
      <translation>%1：%2。点击可恢复。</translation>
    </message>
    <message>
      <source>%1: %2. Click to silence it.</source>
      <translation>%1：%2。点击可将其静默。</translation>
    </message>
    <message>
      <source>%2 unlike</source>
      <translation>%2 相异</translation>
    </message>
    <message>
      <source>&amp;Discard</source>
      <translation>放弃(&amp;D)</translation>
    </message>
    <message>
      <source>&amp;Leave them out</source>
      <translation>略过(&amp;L)</translation>
    </message>
    <message>
      <source>&amp;Replace</source>
      <translation>替换(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Run them</source>
      <translation>运行(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Save</source>
      <translation>保存(&amp;S)</translation>
    </message>
    <message>
      <source>(%1 more examples)</source>
      <translation>（另有 %1 个示例）</translation>
    </message>
    <message>
      <source>--%1 is given twice. Keep one.</source>
      <translation>--%1 给出了两次。请只保留一个。</translation>
    </message>
    <message>
      <source>--%1 needs --handout or --answer-key.</source>
      <translation>--%1 需要与 --handout 或 --answer-key 一起使用。</translation>
    </message>
    <message>
      <source>--%1 needs --out DIR, to say where the files go.</source>
      <translation>--%1 需要 --out DIR 来指明文件的位置。</translation>
    </message>
    <message>
      <source>--%1 writes a PDF, so give it a name that ends in .pdf.</source>
      <translation>--%1 写出的是 PDF，请使用以 .pdf 结尾的文件名。</translation>
    </message>
    <message>
      <source>--animate needs the format gif or frames.</source>
      <translation>--animate 需要 gif 或 frames 格式。</translation>
    </message>
    <message>
      <source>--below needs --threshold X.</source>
      <translation>--below 需要 --threshold X。</translation>
    </message>
    <message>
      <source>--out must end in .pdf, .svg, .png, .csv, .tex or .gif, or in / for a folder of frames, unlike “%1”.</source>
      <translation>--out 必须以 .pdf、.svg、.png、.csv、.tex 或 .gif 结尾，或以 / 结尾表示帧文件夹，而不是“%1”。</translation>
    </message>
    <message>
      <source>--out needs the name of a folder.</source>
      <translation>--out 后需要文件夹名。</translation>
    </message>
    <message>
      <source>--paper takes a4 or letter, not “%1”.</source>
      <translation>--paper 只接受 a4 或 letter，而不是“%1”。</translation>
    </message>
    <message>
      <source>--plot names “%1”, which is no number of the summary. %2</source>
      <translation>--plot 指定的“%1”不是结果摘要中的数值。%2</translation>
    </message>
    <message>
      <source>--shard must be I/N, with I from 0 to N−1 and N at most %1, not “%2”.</source>
      <translation>--shard 必须形如 I/N，其中 I 从 0 到 N−1，N 不超过 %1，不能是“%2”。</translation>
    </message>
    <message>
      <source>--size must be like 1366x768, with each side from 400 to 8,000, not “%1”.</source>
      <translation>--size 必须形如 1366x768，且每边在 400 到 8,000 之间，不能是“%1”。</translation>
    </message>
    <message>
      <source>--step needs --lesson NAME.</source>
      <translation>--step 需要配合 --lesson NAME。</translation>
    </message>
    <message>
      <source>--theme must be light or dark, not “%1”.</source>
      <translation>--theme 必须是 light 或 dark，不能是“%1”。</translation>
    </message>
    <message>
      <source>-ing forms</source>
      <translation>-ing 形式</translation>
    </message>
    <message>
      <source>0.1, or 1 with a single head</source>
      <translation>0.1；只有一个头时为 1</translation>
    </message>
    <message>
      <source>0.3, or (1 + 1/$T$)/2 when $T$ ≤ 3</source>
      <translation>0.3；$T$ ≤ 3 时为 (1 + 1/$T$)/2</translation>
    </message>
    <message>
      <source>1, or one fewer than the weights</source>
      <translation>1，或权重个数减一</translation>
    </message>
    <message>
      <source>1,234.5</source>
      <extracomment>Not a phrase: write this number as your language does. All numbers then follow it.</extracomment>
      <translation>1,234.5</translation>
    </message>
    <message>
      <source>2, 4, 8, 16, 32 and 64, as far as $L$ allows</source>
      <translation>2、4、8、16、32 和 64，以 $L$ 为限</translation>
    </message>
    <message>
      <source>200, or 50 in retrieval</source>
      <translation>200，检索时为 50</translation>
    </message>
    <message>
      <source>95% from</source>
      <translation>95% 下限</translation>
    </message>
    <message>
      <source>95% interval</source>
      <translation>95% 区间</translation>
    </message>
    <message>
      <source>95% interval %1</source>
      <translation>95% 区间 %1</translation>
    </message>
    <message>
      <source>95% interval: a range around a measured number, drawn as a band or a bar. Ranges made this way hold the true value about 95 times in 100.</source>
      <translation>95% 区间：测量值周围的一个范围，画成误差带或误差线。这样得到的范围，100 次中约有 95 次包含真值。</translation>
    </message>
    <message>
      <source>A Brazilian dish</source>
      <translation>一种巴西美食</translation>
    </message>
    <message>
      <source>A [[ here is not closed. Write a result as [[field]] or [[field%]].</source>
      <translation>此处的 [[ 没有闭合。结果应写成 [[field]] 或 [[field%]]。</translation>
    </message>
    <message>
      <source>A bar covers the lengths that may be as good as the starred one, at 95%. A trend counts only if the first and last bars do not overlap.</source>
      <translation>误差线覆盖在 95% 水平下可能与星号处一样好的长度。只有首尾两条误差线不重叠，才算有趋势。</translation>
    </message>
    <message>
      <source>A caution. States nearer than the bandwidth count as one, and we measure only 2,000 states. So the estimate can never pass ln 2,000 = [[ceiling]], the dotted line.</source>
      <translation>有一点要当心。距离小于带宽的状态算作一个，而我们只测量 2,000 个状态。所以估计值不可能超过 ln 2,000 = [[ceiling]]，即图中的点线。</translation>
    </message>
    <message>
      <source>A colour is written as #rrggbb, not “%1”.</source>
      <translation>颜色应写成 #rrggbb，不能是“%1”。</translation>
    </message>
    <message>
      <source>A concept gives its own topic 30% of the time, and each other topic about 8%. Weaker concepts look more alike, so each sequence tells less about which one is at work.</source>
      <translation>一个概念生成自身主题的概率是 30%，生成其他每个主题的概率约为 8%。概念越弱，彼此就越相似，从每条序列中也就越难看出是哪个概念在起作用。</translation>
    </message>
    <message>
      <source>A concept is a hidden rule that favours one of ten topics. An ideal learner knows all ten rules, and must tell which one wrote the query. It is not the transformer of the other lessons. Give it no pre-training and no examples: only the query's nine words.</source>
      <translation>概念是一条隐藏的规则，偏向十个主题中的一个。理想学习器知道全部十条规则，要判断查询出自哪一条。它不是其他课程中的 Transformer。不给它预训练，也不给示例：只有查询的九个词。</translation>
    </message>
    <message>
      <source>A context of %1 needs more than %1 bytes to train on. Raise examples (D), or lower gpt2_lengths.</source>
      <translation>长度为 %1 的上下文需要多于 %1 字节的训练数据。请增大 examples (D)，或降低 gpt2_lengths。</translation>
    </message>
    <message>
      <source>A control: make every task exactly half the target. The tokens will still name a nearest and a farthest task, but only by chance.</source>
      <translation>做个对照实验：让每个任务都恰好有一半是目标。词元仍会选出最近和最远的任务，但这纯属偶然。</translation>
    </message>
    <message>
      <source>A diagonal: each topic and class votes for itself</source>
      <translation>一条对角线：每个主题和类别都投给自己</translation>
    </message>
    <message>
      <source>A few chains are easier to memorise than the rule is to learn. At 0, every sequence has a new one.</source>
      <translation>记住少数几条链比学会规则容易。设为 0 时，每个序列都用一条新链。</translation>
    </message>
    <message>
      <source>A figure holds at most %1 panels.</source>
      <translation>一幅图最多容纳 %1 个子图。</translation>
    </message>
    <message>
      <source>A file with a label, or a row of labels, for each of your points.</source>
      <translation>为你的每个点提供一个或一行标签的文件。</translation>
    </message>
    <message>
      <source>A gradient longer than this is shortened to it.</source>
      <translation>长度超过此值的梯度会被缩短到此值。</translation>
    </message>
    <message>
      <source>A head that attended evenly would have this score.</source>
      <translation>均匀分配注意力的头会得到这个分数。</translation>
    </message>
    <message>
      <source>A label with a backslash must stand in 'single quotes'.</source>
      <translation>含反斜杠的标签必须写在 '单引号' 中。</translation>
    </message>
    <message>
      <source>A label, then a text</source>
      <translation>先标签，后文本</translation>
    </message>
    <message>
      <source>A language model can learn a task from a few examples in its prompt, with no more training. To see why, we use a toy language with only these 100 words.</source>
      <translation>语言模型无需再训练，仅凭提示中的几个示例就能学会一项任务。为了弄清原因，我们使用一种只有这 100 个词的玩具语言。</translation>
    </message>
    <message>
      <source>A lesson for ICL Lab. Open it with Lessons &gt; Open a lesson file, and test it with:
icl-lab lesson FILE

Each [[step]] needs a page and a text. The rest may be left out.
figures: the figures to show. point: a parameter or a figure to highlight.
set: the parameters that differ from the defaults. try: what the student changes.
question, choices, answer: the prediction. The first choice is number 1.
A question with no choices is open: the student types an answer.
hide_figures = true: the figures wait until the question is answered.
explanation: shown after the try. In any text, [[field]] or [[field%]] is a result.
claims_at_start, claims: what must be true before and after the try.
recap, beside the title: what the student reads at the end.
Pages are named as in icl-lab list; vocabulary is part of corpus, and linear of prompts.
To list a page's parameters and figures: icl-lab describe NAME --json
To list its results: icl-lab run NAME</source>
      <translation>ICL Lab 课程文件。通过“课程 &gt; 打开课程文件”打开，并用以下命令测试：
icl-lab lesson FILE

每个 [[step]] 都需要 page 和 text，其余均可省略。
figures：要显示的图。point：要突出显示的参数或图。
set：与默认值不同的参数。try：由学生修改的参数。
question、choices、answer：预测题。第一个选项的编号为 1。
没有 choices 的问题是开放题：由学生输入回答。
hide_figures = true：回答问题之后才显示图。
explanation：在 try 之后显示。任何文字中的 [[field]] 或 [[field%]] 都表示一项结果。
claims_at_start、claims：在 try 之前和之后必须成立的论断。
recap（与 title 并列）：学生最后读到的小结。
页面名称同 icl-lab list；vocabulary 属于 corpus，linear 属于 prompts。
列出页面的参数和图：icl-lab describe NAME --json
列出页面的结果：icl-lab run NAME</translation>
    </message>
    <message>
      <source>A lesson needs a title, and from 1 to %1 steps.</source>
      <translation>课程需要一个标题，以及 1 到 %1 个步骤。</translation>
    </message>
    <message>
      <source>A lesson sets its own parameters. Change them in a copy: icl-lab lesson NAME --copy FILE.toml</source>
      <translation>课程自带参数。如需修改，请在副本中进行：icl-lab lesson NAME --copy FILE.toml</translation>
    </message>
    <message>
      <source>A line needs lengths that differ in entropy and in loss.</source>
      <translation>各长度的熵和损失都有差异，才能拟合直线。</translation>
    </message>
    <message>
      <source>A link cannot name a file or a model, as this one does in %1. Send a lab file instead.</source>
      <translation>链接不能指定文件或模型，而此链接在 %1 中指定了。请改为发送实验文件。</translation>
    </message>
    <message>
      <source>A link may have %1 characters, and this one has %2. Send a lab file instead.</source>
      <translation>链接最多可有 %1 个字符，而此链接有 %2 个。请改为发送实验文件。</translation>
    </message>
    <message>
      <source>A link with a step must also name a lesson, as in lesson=1&amp;step=2.</source>
      <translation>带步骤的链接还必须指定课程，例如 lesson=1&amp;step=2。</translation>
    </message>
    <message>
      <source>A list of tables must stand here, as under a [[heading]] in two pairs of brackets.</source>
      <translation>此处应为表的列表，如写在双层方括号的 [[heading]] 之下。</translation>
    </message>
    <message>
      <source>A log range of %1 needs both ends above 0, not “%2”.</source>
      <translation>%1 的对数范围两端都必须大于 0，不能是“%2”。</translation>
    </message>
    <message>
      <source>A map of the learned tasks (PCA)</source>
      <translation>学到的任务分布图（PCA）</translation>
    </message>
    <message>
      <source>A map of the learned tasks (t-SNE)</source>
      <translation>学到的任务分布图（t-SNE）</translation>
    </message>
    <message>
      <source>A mask weighs each word's embedding. With $W^Q$ = $W^K$ = 0, all weigh the same.</source>
      <translation>掩码对各词的嵌入加权。当 $W^Q$ = $W^K$ = 0 时，各词权重相同。</translation>
    </message>
    <message>
      <source>A mask weighs each word, and BERT's residuals, norms and feed-forward layer follow.</source>
      <translation>掩码对各词加权，随后经过 BERT 的残差连接、归一化和前馈层。</translation>
    </message>
    <message>
      <source>A model answer: %1</source>
      <translation>参考答案：%1</translation>
    </message>
    <message>
      <source>A model of the GPT-2, Llama, GPT-NeoX or Qwen family: its name on Hugging Face, or a folder that holds it.</source>
      <translation>GPT-2、Llama、GPT-NeoX 或 Qwen 系列的模型：它在 Hugging Face 上的名称，或存放它的文件夹。</translation>
    </message>
    <message>
      <source>A more local task</source>
      <translation>更局部的任务</translation>
    </message>
    <message>
      <source>A new run on a real model needs the desktop version of the lab.</source>
      <translation>在真实模型上进行新的运行需要桌面版实验室。</translation>
    </message>
    <message>
      <source>A new world. A small network sees the last $l$ bits of a history, and must say whether two particular bits differ. Which two depends on the subtask (right). A longer window hides fewer of them, so a perfect learner's loss, the green Bayes risk, only falls.</source>
      <translation>换一个世界。一个小网络能看到历史中最近的 $l$ 个比特，要判断其中特定的两个比特是否不同。是哪两个取决于子任务（右图）。窗口越长，被遮住的越少，所以完美学习器的损失，即绿色的贝叶斯风险，只会下降。</translation>
    </message>
    <message>
      <source>A panel holds at most %1 runs.</source>
      <translation>一个子图最多容纳 %1 次运行。</translation>
    </message>
    <message>
      <source>A paper shows a curve like this one, and concludes that its model gains nothing from contexts longer than where the curve flattens.</source>
      <translation>一篇论文给出了这样一条曲线，并得出结论：上下文超过曲线变平之处后，模型就不再获益。</translation>
    </message>
    <message>
      <source>A plain text file, or the bundled story, which is model-written.</source>
      <translation>纯文本文件，或内置的故事（由模型撰写）。</translation>
    </message>
    <message>
      <source>A plateau at long lengths</source>
      <translation>在较长处出现平台</translation>
    </message>
    <message>
      <source>A prediction needs a question, from 2 to %1 choices, and an answer: the number of the right choice, from 1.</source>
      <translation>预测题需要 question、choices（2 到 %1 个选项）和 answer（正确选项的编号，从 1 开始）。</translation>
    </message>
    <message>
      <source>A predictor that ignored the examples would have that divergence.</source>
      <translation>忽略示例的预测器会有这么大的散度。</translation>
    </message>
    <message>
      <source>A predictor that knew each sequence's concept and first class would have this expected loss.</source>
      <translation>已知每个序列的概念和首个类别的预测器的期望损失。</translation>
    </message>
    <message>
      <source>A prompt can be read word by word (stacked), or its answers can be copied (linear). Copying needs many more examples.</source>
      <translation>提示可以逐词阅读（堆叠），也可以只照抄其中的答案（线性）。照抄需要多得多的示例。</translation>
    </message>
    <message>
      <source>A query's class stands out only when $Q$ is well above 1/$K$. With more classes, the stray words spread more thinly.</source>
      <translation>只有 $Q$ 明显高于 1/$K$ 时，查询的类别才会突出。类别越多，零散的词就越分散。</translation>
    </message>
    <message>
      <source>A question with choices needs its words, two choices or more, and a mark at the right one.</source>
      <translation>选择题需要题干、至少两个选项，并标出正确的一项。</translation>
    </message>
    <message>
      <source>A real model can continue a pattern that it has never seen before. Which of its heads do that?</source>
      <translation>真实模型能接续从未见过的模式。这是它的哪些头做到的？</translation>
    </message>
    <message>
      <source>A real model continues one query, alone and after solved examples. Do they show it what kind of answer is wanted, and which?</source>
      <translation>真实模型续写同一个查询：单独续写，以及看过已解示例之后。示例能告诉它要哪种答案、哪个答案吗？</translation>
    </message>
    <message>
      <source>A real model knows many things about a word. Can one example tell it which of them you want?</source>
      <translation>真实模型对一个词知道很多事。一个示例能否告诉它你要的是哪一件？</translation>
    </message>
    <message>
      <source>A recap belongs to no run, so it cannot hold a [[field]].</source>
      <translation>小结不属于任何一次运行，因此不能包含 [[field]]。</translation>
    </message>
    <message>
      <source>A row may have %1 answers. Use fewer.</source>
      <translation>每行最多 %1 个答案。请减少。</translation>
    </message>
    <message>
      <source>A row may have %1 options. Use fewer.</source>
      <translation>每行最多 %1 个选项。请减少一些。</translation>
    </message>
    <message>
      <source>A run's summary holds these fields. A dot names a part of a list or a record, as in %1 or %2, and lists count from 0. A share lies between 0 and 1.</source>
      <translation>一次运行的结果摘要包含这些字段。用点号指明列表或记录中的一部分，如 %1 或 %2；列表从 0 起编号。占比介于 0 和 1 之间。</translation>
    </message>
    <message>
      <source>A silenced head adds nothing. What gets worse is what that head was for.</source>
      <translation>被静默的头不起任何作用。哪里变差，它原来就负责哪里。</translation>
    </message>
    <message>
      <source>A stacked prompt reads every word. A linear one, shown here, only mixes the examples' answers. Edit an input word, and see which notices.</source>
      <translation>堆叠提示读取每个词；这里的线性提示只混合各示例的答案。改一个输入词，看看哪种提示有反应。</translation>
    </message>
    <message>
      <source>A steady rise, from the first example to the query</source>
      <translation>从第一个示例到查询稳步上升</translation>
    </message>
    <message>
      <source>A step cannot show the page “%1”. %2</source>
      <translation>课程步骤无法显示页面“%1”。%2</translation>
    </message>
    <message>
      <source>A step shows one experiment, so it cannot show the Overview or Sweeps. Choose an experiment's page on the left, set its parameters, and add the step from there.</source>
      <translation>一个步骤只展示一个实验，因此不能展示“概览”或“扫描”。请在左侧选择某个实验的页面，设置好参数，再从那里添加步骤。</translation>
    </message>
    <message>
      <source>A sweep draws %1 unless --plot names another field.</source>
      <translation>除非 --plot 指定其他字段，扫描绘制的是 %1。</translation>
    </message>
    <message>
      <source>A sweep is running</source>
      <translation>扫描正在运行</translation>
    </message>
    <message>
      <source>A sweep is still running. If you quit, its finished runs are kept.</source>
      <translation>扫描仍在运行。退出后，已完成的运行均会保留。</translation>
    </message>
    <message>
      <source>A sweep needs --out DIR, a folder in which to keep its runs.</source>
      <translation>扫描需要用 --out DIR 指定文件夹，以保存各次运行。</translation>
    </message>
    <message>
      <source>A sweep needs a parameter to vary, as in --vary contexts=0,1,2,4.</source>
      <translation>扫描需要指定要改变的参数，如 --vary contexts=0,1,2,4。</translation>
    </message>
    <message>
      <source>A table has letters that pdfLaTeX lacks. Set it with LuaLaTeX or XeLaTeX, in a font that has them.</source>
      <translation>表格中有 pdfLaTeX 不支持的文字。请用 LuaLaTeX 或 XeLaTeX 及含有这些文字的字体排版。</translation>
    </message>
    <message>
      <source>A table, under a [heading], must stand here.</source>
      <translation>此处应为以 [heading] 开头的表。</translation>
    </message>
    <message>
      <source>A task file may have %1 fields. Remove those that it does not need.</source>
      <translation>任务文件最多 %1 个字段。请删除不需要的字段。</translation>
    </message>
    <message>
      <source>A task file may have %1 rows. Use a sample of it.</source>
      <translation>任务文件最多 %1 行。请抽取一部分使用。</translation>
    </message>
    <message>
      <source>A task is a source of training text. Can a model tell which are like its target? It learns a few made-up words (tokens) for each.</source>
      <translation>任务就是一种训练文本的来源。模型能看出哪些任务像它的目标吗？它为每个任务学习几个自造的词（词元）。</translation>
    </message>
    <message>
      <source>A task needs 2 to %1 different labels, and “%2” has %3. Name its label with label_field, or set label_form=open if they are open answers.</source>
      <translation>任务需要 2 到 %1 种不同的标签，而“%2”有 %3 种。请用 label_field 指定标签；若是开放式答案，请设置 label_form=open。</translation>
    </message>
    <message>
      <source>A team doubles its model's context window, and trains it on the same data as before. They say that it cannot get worse, since it may ignore what it does not need.</source>
      <translation>某团队把模型的上下文窗口加倍，并用与以前相同的数据训练。他们说模型不可能变差，因为它可以忽略不需要的内容。</translation>
    </message>
    <message>
      <source>A threshold is a number, such as 0.95 or 95%, not “%1”.</source>
      <translation>阈值应为数字，如 0.95 或 95%，而不是“%1”。</translation>
    </message>
    <message>
      <source>A transformer learns to learn</source>
      <translation>Transformer 学会学习</translation>
    </message>
    <message>
      <source>A typed example has no field “%1”. Write %2 in the template.</source>
      <translation>键入的示例没有字段“%1”。请在模板中写 %2。</translation>
    </message>
    <message>
      <source>A uniform linear prompt ignores every input.</source>
      <translation>均匀的线性提示会忽略所有输入。</translation>
    </message>
    <message>
      <source>A wider network</source>
      <translation>更宽的网络</translation>
    </message>
    <message>
      <source>A word is a topic (its colour) and a class (its country). Dashed words are masked: the model must guess them.</source>
      <translation>一个词由主题（颜色）和类别（国家）构成。虚线框中的词已被掩码，需要模型来猜。</translation>
    </message>
    <message>
      <source>A wrong example votes for its wrong topic as strongly as a right one votes for the target.</source>
      <translation>错误示例为错误主题投的票，与正确示例为目标投的票一样有力。</translation>
    </message>
    <message>
      <source>About 10% of the time</source>
      <translation>大约 10%</translation>
    </message>
    <message>
      <source>About 10%, as by guessing</source>
      <translation>约 10%，和瞎猜一样</translation>
    </message>
    <message>
      <source>About 20% of the time</source>
      <translation>约 20%</translation>
    </message>
    <message>
      <source>About 60% of the time</source>
      <translation>大约 60%</translation>
    </message>
    <message>
      <source>About 99% of the time</source>
      <translation>大约 99%</translation>
    </message>
    <message>
      <source>About as many as now</source>
      <translation>和现在差不多</translation>
    </message>
    <message>
      <source>About as often as the old ones</source>
      <translation>和旧概念差不多</translation>
    </message>
    <message>
      <source>About as well as counting</source>
      <translation>和计数差不多</translation>
    </message>
    <message>
      <source>About half as many as now</source>
      <translation>约为现在的一半</translation>
    </message>
    <message>
      <source>About half of the time</source>
      <translation>大约一半</translation>
    </message>
    <message>
      <source>About half the time</source>
      <translation>约一半</translation>
    </message>
    <message>
      <source>Above this weight on the query, 1/(2 − answer_fraction), no examples can flip the closed form's class in long sequences. It is null unless Q &gt; 1/K.</source>
      <translation>查询权重高于此值 1/(2 − answer_fraction) 时，在长序列中任何示例都无法改变闭式解预测的类别。除非 Q &gt; 1/K，否则为 null。</translation>
    </message>
    <message>
      <source>Accuracy</source>
      <translation>准确率</translation>
    </message>
    <message>
      <source>Accuracy after fine-tuning</source>
      <translation>微调后的准确率</translation>
    </message>
    <message>
      <source>Accuracy against $n$</source>
      <translation>准确率与 $n$</translation>
    </message>
    <message>
      <source>Accuracy against demonstrations</source>
      <translation>准确率与演示数</translation>
    </message>
    <message>
      <source>Accuracy against the query's weight</source>
      <translation>准确率与查询权重</translation>
    </message>
    <message>
      <source>Accuracy against the query's weight, if $n$ were 1</source>
      <translation>准确率与查询权重（假设 $n$ 为 1）</translation>
    </message>
    <message>
      <source>Accuracy is for</source>
      <translation>准确率针对</translation>
    </message>
    <message>
      <source>Accuracy on the target</source>
      <translation>目标上的准确率</translation>
    </message>
    <message>
      <source>Accuracy, linear</source>
      <translation>线性提示准确率</translation>
    </message>
    <message>
      <source>Accuracy, s.d.</source>
      <translation>准确率（标准差）</translation>
    </message>
    <message>
      <source>Accuracy, s.d. over orders</source>
      <translation>准确率在各顺序间的标准差</translation>
    </message>
    <message>
      <source>Accuracy, stacked</source>
      <translation>堆叠提示准确率</translation>
    </message>
    <message>
      <source>Accuracy: the share of answers that are right.</source>
      <translation>准确率：正确答案所占的比例。</translation>
    </message>
    <message>
      <source>Add a second line to your rows: one is shown, and one is tested.</source>
      <translation>请再添加一行：一行用作示例，一行用于测试。</translation>
    </message>
    <message>
      <source>Add an example to swap with</source>
      <translation>添加一个示例以便交换</translation>
    </message>
    <message>
      <source>After</source>
      <translation>之后</translation>
    </message>
    <message>
      <source>After %1 steps of guessing masked words, the error on new text is %2. The best fit gets %3.</source>
      <translation>猜被遮住的词 %1 步之后，新文本上的误差为 %2。最佳拟合为 %3。</translation>
    </message>
    <message>
      <source>After 0 to 7 examples, this lists the share of prompts on which the transformer predicts the concept's topic.</source>
      <translation>列出读过 0 到 7 个示例后，Transformer 预测出概念主题的提示所占的比例。</translation>
    </message>
    <message>
      <source>After 1,500 steps, how will it compare with Bayes?</source>
      <translation>1,500 步之后，它与贝叶斯相比如何？</translation>
    </message>
    <message>
      <source>After 7 examples: %1, and Bayes %2. Class: %3.</source>
      <translation>7 个示例后：%1，贝叶斯 %2。类别：%3。</translation>
    </message>
    <message>
      <source>After 7 examples: %1, and Bayes %2. On new concepts: %3, and Bayes %4.</source>
      <translation>7 个示例后：%1，贝叶斯 %2。新概念上：%3，贝叶斯 %4。</translation>
    </message>
    <message>
      <source>After Edelman et al. 2024</source>
      <translation>据 Edelman 等，2024</translation>
    </message>
    <message>
      <source>After Raventós et al. 2023</source>
      <translation>据 Raventós 等，2023</translation>
    </message>
    <message>
      <source>After full training, will the free one do much better?</source>
      <translation>充分训练后，自由学习的模型会好很多吗？</translation>
    </message>
    <message>
      <source>After seven examples it is right [[topic_accuracy.7%]] of the time, and Bayes [[topic_accuracy_bayes.7%]]. It has learned to learn from its prompt. Drag the slider under the figure to watch that happen.</source>
      <translation>七个示例之后，它的正确率为 [[topic_accuracy.7%]]，贝叶斯为 [[topic_accuracy_bayes.7%]]。它学会了从提示中学习。拖动图下方的滑块，看看这是如何发生的。</translation>
    </message>
    <message>
      <source>After the context examples, this share of the queries get both right.</source>
      <translation>在上下文示例之后，两者都正确的查询所占的比例。</translation>
    </message>
    <message>
      <source>After the context examples, this share of the queries get the class of their first word.</source>
      <translation>有上下文示例时，被预测为其首词类别的查询的占比。</translation>
    </message>
    <message>
      <source>After the context examples, this share of the queries get the target topic.</source>
      <translation>有上下文示例时，被预测为目标主题的查询的占比。</translation>
    </message>
    <message>
      <source>After the other task</source>
      <translation>在另一任务之后</translation>
    </message>
    <message>
      <source>After this pre-training, being 99% right takes about $n$ = %1.</source>
      <translation>经过这样的预训练，达到 99% 正确约需 $n$ = %1。</translation>
    </message>
    <message>
      <source>All %1 points are identical, so they share one place.</source>
      <translation>%1 个点完全相同，因此重合于一处。</translation>
    </message>
    <message>
      <source>All %1 tasks are equally like the target, so chance decides which lies nearest.</source>
      <translation>全部 %1 个任务与目标同样相似，谁最近全凭偶然。</translation>
    </message>
    <message>
      <source>All else is written, but not: %1.</source>
      <translation>其余文件均已写入，但以下未写入：%1。</translation>
    </message>
    <message>
      <source>All five equal</source>
      <translation>五个全部相等</translation>
    </message>
    <message>
      <source>All heads</source>
      <translation>所有头</translation>
    </message>
    <message>
      <source>All targets</source>
      <translation>所有目标</translation>
    </message>
    <message>
      <source>All tasks are equally similar, so only chance makes the nearest give %1, and the farthest %2.</source>
      <translation>所有任务的相似度相同，最近的得到 %1、最远的得到 %2，差异纯属偶然。</translation>
    </message>
    <message>
      <source>All tasks stay equally far</source>
      <translation>所有任务仍然一样远</translation>
    </message>
    <message>
      <source>All that can be proved is a rate of at most %1.</source>
      <translation>能证明的只是失败率至多为 %1。</translation>
    </message>
    <message>
      <source>All weights $W$ take %1 steps on a mix of tasks, never the target. Sim tasks are the first that you list, and Diff the last.</source>
      <translation>全部权重 $W$ 在不含目标的任务组合上训练 %1 步。Sim 是你列在最前的任务，Diff 是列在最后的任务。</translation>
    </message>
    <message>
      <source>All weights $W$ take %1 steps on a mix of tasks, never the target. Sim tasks lie nearest to it, and Diff the farthest.</source>
      <translation>全部权重 $W$ 在不含目标的任务组合上训练 %1 步。Sim 是离目标最近的任务，Diff 是最远的任务。</translation>
    </message>
    <message>
      <source>All words</source>
      <translation>所有词</translation>
    </message>
    <message>
      <source>Almost nothing</source>
      <translation>几乎没有变化</translation>
    </message>
    <message>
      <source>Alps</source>
      <translation>阿尔卑斯</translation>
    </message>
    <message>
      <source>Amazon</source>
      <translation>亚马孙河</translation>
    </message>
    <message>
      <source>An Indian dish</source>
      <translation>一种印度美食</translation>
    </message>
    <message>
      <source>An animation has at most %1 frames. Give fewer values.</source>
      <translation>动画最多有 %1 帧。请减少取值。</translation>
    </message>
    <message>
      <source>An answer's tokens</source>
      <translation>答案的词元</translation>
    </message>
    <message>
      <source>An empty line of “%1” is read as a point with no label.</source>
      <translation>“%1”中的空行按无标签的点读取。</translation>
    </message>
    <message>
      <source>An entropy near 0 at every length</source>
      <translation>各个长度的熵都接近 0</translation>
    </message>
    <message>
      <source>An example's answer (underlined) should have the topic “%1”, but may be wrong.</source>
      <translation>示例的答案（带下划线）应属于主题“%1”，但可能有错。</translation>
    </message>
    <message>
      <source>An ideal learner adds up the evidence of its pre-training, the examples and the query. Theorem 1 says how much is surely enough, and that grows fast as concepts get fainter. Far less is often enough in practice.</source>
      <translation>理想学习器把预训练、示例和查询的证据加在一起。定理 1 说明多少证据一定足够；概念越弱，这个量增长得越快。实际上往往少得多就够了。</translation>
    </message>
    <message>
      <source>An ideal learner was pre-trained on one task, or data set. 80% of its words follow the target concept, and 20% a rival that favours another topic. Then it is given eight clean examples of the target, and it is right [[agreement%]] of the time.</source>
      <translation>一个理想学习器在一个任务（即数据集）上做了预训练。其中 80% 的词遵循目标概念，20% 遵循偏向另一主题的对手概念。随后给它八个干净的目标示例，它的正确率为 [[agreement%]]。</translation>
    </message>
    <message>
      <source>An induction head finds an earlier copy of this token, and reads what came after it. Click a square to silence that head.</source>
      <translation>归纳头找到当前词元先前出现的位置，并读取其后的内容。点击方格可使该头静默。</translation>
    </message>
    <message>
      <source>An input has changed, so these figures are out of date. %1</source>
      <translation>输入已有改动，因此这些图已过时。%1</translation>
    </message>
    <message>
      <source>An open question, which the lab does not mark.</source>
      <translation>这是开放题，实验室不予评分。</translation>
    </message>
    <message>
      <source>Animating</source>
      <translation>正在生成动画</translation>
    </message>
    <message>
      <source>Another query moves the stacked prompt's scores by this Euclidean distance.</source>
      <translation>换一个查询后，堆叠提示的得分移动的欧氏距离。</translation>
    </message>
    <message>
      <source>Another run</source>
      <translation>另一次运行</translation>
    </message>
    <message>
      <source>Another sweep is still running. If this one takes its place, its finished runs are kept.</source>
      <translation>另一个扫描仍在运行。若由此扫描取代它，其已完成的运行均会保留。</translation>
    </message>
    <message>
      <source>Answer 0</source>
      <translation>答案为 0</translation>
    </message>
    <message>
      <source>Answer 1</source>
      <translation>答案为 1</translation>
    </message>
    <message>
      <source>Answer first. The lab then shows this step's figures.</source>
      <translation>请先作答，实验室随后会显示这一步的图。</translation>
    </message>
    <message>
      <source>Answer hidden</source>
      <translation>答案不可见</translation>
    </message>
    <message>
      <source>Answer key: %1</source>
      <translation>答案：%1</translation>
    </message>
    <message>
      <source>Answer noise</source>
      <translation>答案噪声</translation>
    </message>
    <message>
      <source>Answer share</source>
      <translation>答案占比</translation>
    </message>
    <message>
      <source>Answer stands out, $ε$ (A5)</source>
      <translation>答案足够突出，$ε$（A5）</translation>
    </message>
    <message>
      <source>Answered after the explanation was shown, so it does not count.</source>
      <translation>在显示讲解之后才作答，因此不计分。</translation>
    </message>
    <message>
      <source>Answers</source>
      <translation>答案</translation>
    </message>
    <message>
      <source>Answers to score</source>
      <translation>候选答案</translation>
    </message>
    <message>
      <source>Answers to the lesson “%1”</source>
      <translation>课程“%1”的作答</translation>
    </message>
    <message>
      <source>Approximation loss</source>
      <translation>近似损失</translation>
    </message>
    <message>
      <source>Are they right? Use the two parts of the loss in your answer.</source>
      <translation>他们说得对吗？请用损失的两个部分来回答。</translation>
    </message>
    <message>
      <source>As $N$ → ∞: a topic votes %1 for itself, %2 for others.</source>
      <translation>$N$ → ∞ 时：主题给自身投 %1，给其他主题投 %2。</translation>
    </message>
    <message>
      <source>As $c_1$ = %1 is not negative, no amount of pre-training is enough for the theorem.</source>
      <translation>由于 $c_1$ = %1 不是负数，再多的预训练也不能满足定理。</translation>
    </message>
    <message>
      <source>As in Theorem 1, context can only choose among the concepts $θ$ that pre-training has made likely. Memorising is Bayes over the pool alone.</source>
      <translation>与定理 1 一样，上下文只能在预训练认为可能的概念 $θ$ 中作选择。“记忆”是只针对链库的贝叶斯。</translation>
    </message>
    <message>
      <source>As in the toy, examples pick a task that the model already knows, the query picks the answer, and no weight changes. Unlike the toy, a real model learned its own attention: it parks much of it on the first token, and a few induction heads copy what followed a word before.</source>
      <translation>和玩具模型一样，示例挑出模型已会的任务，查询决定答案，权重没有任何改变。不同的是，真实模型的注意力是自己学到的：很大一部分停在第一个词元上，而少数归纳头会复制某个词先前后面跟的内容。</translation>
    </message>
    <message>
      <source>As listed</source>
      <translation>按所列顺序</translation>
    </message>
    <message>
      <source>As many others silenced</source>
      <translation>静默同样多的其他头</translation>
    </message>
    <message>
      <source>As the file shows</source>
      <translation>依文件而定</translation>
    </message>
    <message>
      <source>As the task gets more local, it grows from %1 to %2: against the claim.</source>
      <translation>任务越局部，它从 %1 增至 %2：与论断相反。</translation>
    </message>
    <message>
      <source>As the task gets more local, it shrinks from %1 to %2, as the poster claims.</source>
      <translation>任务越局部，它从 %1 缩短到 %2，与海报的论断一致。</translation>
    </message>
    <message>
      <source>As well as it did before</source>
      <translation>和之前一样好</translation>
    </message>
    <message>
      <source>As written</source>
      <translation>照原样</translation>
    </message>
    <message>
      <source>Asking for the model's size</source>
      <translation>正在获取模型大小</translation>
    </message>
    <message>
      <source>Assumption 5 fails: the target has no one likeliest topic.</source>
      <translation>假设 5 不成立：目标没有唯一最可能的主题。</translation>
    </message>
    <message>
      <source>Assumption 6 fails: the concepts are too alike to tell apart.</source>
      <translation>假设 6 不成立：各概念过于相似，无法区分。</translation>
    </message>
    <message>
      <source>Assumption 6 fails: the tasks favour “%1” as much as the target.</source>
      <translation>假设 6 不成立：任务对“%1”的偏向与目标相当。</translation>
    </message>
    <message>
      <source>Assumption 6 fails: the tasks favour “%1” over the target.</source>
      <translation>假设 6 不成立：任务更偏向“%1”而非目标。</translation>
    </message>
    <message>
      <source>Assumptions 5 to 7: what Theorem 1 needs. The target's favourite topic stands out; pre-training and the examples both favour the target; and the noise is bounded.</source>
      <translation>假设 5 至 7：定理 1 所需的条件。目标偏好的主题足够突出；预训练和示例都支持目标；噪声有界。</translation>
    </message>
    <message>
      <source>Assumptions and conditions</source>
      <translation>假设与条件</translation>
    </message>
    <message>
      <source>At $N$ = %3 places, it goes from %1 to %2 nats.</source>
      <translation>在 $N$ = %3 个位置上，从 %1 奈特变为 %2 奈特。</translation>
    </message>
    <message>
      <source>At $n$ = %1, about %2 sequences really make it 99% right.</source>
      <translation>$n$ = %1 时，实际约 %2 个序列就能达到 99% 正确。</translation>
    </message>
    <message>
      <source>At $n$ = %1, it is really 99% right with no sequences at all.</source>
      <translation>$n$ = %1 时，实际不需要任何序列就能达到 99% 正确。</translation>
    </message>
    <message>
      <source>At $n$ = %1: stacked %2, linear %3 at $β$ = %4.</source>
      <translation>$n$ = %1 时：堆叠 %2，线性 %3（$β$ = %4）。</translation>
    </message>
    <message>
      <source>At $n$ = %1: stacked %2. No example has any weight.</source>
      <translation>$n$ = %1 时：堆叠 %2。所有示例的权重均为 0。</translation>
    </message>
    <message>
      <source>At $n$ = 2: stacked %1, linear %2.</source>
      <translation>$n$ = 2 时：堆叠 %1，线性 %2。</translation>
    </message>
    <message>
      <source>At %1 dpi this picture would pass %2 pixels, or 32,000 on a side. Lower the dpi or the size.</source>
      <translation>在 %1 dpi 下，此图片将超过 %2 像素，或单边超过 32,000 像素。请降低 dpi 或减小尺寸。</translation>
    </message>
    <message>
      <source>At [[loss_fresh]]. One layer sees which letters came lately, but it cannot look up what followed a given letter.</source>
      <translation>在 [[loss_fresh]]。一层能看到最近出现了哪些字母，却查不到某个字母后面跟的是什么。</translation>
    </message>
    <message>
      <source>At a strength of 20%, how many samples will the theorem ask for?</source>
      <translation>概念强度为 20% 时，定理会要求多少样本？</translation>
    </message>
    <message>
      <source>At each length a small GPT learns from up to %1 bytes of the text, and is tested on its end.</source>
      <translation>在每个长度下，一个小型 GPT 从文本中至多 %1 字节学习，并在文本末尾上测试。</translation>
    </message>
    <message>
      <source>At long lengths every state now counts as different, and the curve flattens at [[entropy.5]]. It looks as if the model had stopped gaining from context, but that plateau belongs to the measurement. Always check the ceiling.</source>
      <translation>长度较大时，每个状态现在都被算作不同的状态，曲线在 [[entropy.5]] 处变平。看上去模型似乎不再从上下文中获益，但这个平台是测量方法造成的。务必留意上限。</translation>
    </message>
    <message>
      <source>At this n, the exact posterior is first 99% right with this many pre-training sequences in all. It is null if it never is, or with under 400 trials.</source>
      <translation>在当前 n 下，精确后验首次达到 99% 正确所需的预训练序列总数。始终达不到或试验少于 400 次时为空。</translation>
    </message>
    <message>
      <source>At this n₁, it is first 99% right with this many examples. It is null if 10,000 are too few, or with under 400 trials.</source>
      <translation>在当前 n₁ 下，首次达到 99% 正确所需的示例数。10,000 个仍不够或试验少于 400 次时为空。</translation>
    </message>
    <message>
      <source>Athens</source>
      <translation>雅典</translation>
    </message>
    <message>
      <source>Attention</source>
      <translation>注意力</translation>
    </message>
    <message>
      <source>Attention alone, or with the positions, residuals, layer norms and feed-forward layer of BERT, which takes far longer to train.</source>
      <translation>仅用注意力，或再加上 BERT 的位置编码、残差连接、层归一化和前馈层；后者训练要慢得多。</translation>
    </message>
    <message>
      <source>Attention of the last token</source>
      <translation>最后一个词元的注意力</translation>
    </message>
    <message>
      <source>Attention scale</source>
      <translation>注意力缩放</translation>
    </message>
    <message>
      <source>Attention spread</source>
      <translation>注意力的偏离</translation>
    </message>
    <message>
      <source>Attention to the first token</source>
      <translation>对第一个词元的注意力</translation>
    </message>
    <message>
      <source>Attention to the instruction</source>
      <translation>对指令的注意力</translation>
    </message>
    <message>
      <source>Attention, $a_i$</source>
      <translation>注意力 $a_i$</translation>
    </message>
    <message>
      <source>Attention: %1</source>
      <translation>注意力：%1</translation>
    </message>
    <message>
      <source>Attention: how much each word counts when the model adds up what it reads. The weight $a_i$ is the share of example $i$.</source>
      <translation>注意力：模型汇总所读内容时，每个词所占的分量。权重 $a_i$ 是示例 $i$ 所占的份额。</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>自动</translation>
    </message>
    <message>
      <source>BERT</source>
      <translation>BERT</translation>
    </message>
    <message>
      <source>Back to 50 sequences. Pre-training and the prompt are both just evidence, and the learner adds them up.</source>
      <translation>回到 50 条序列。预训练和提示都不过是证据，学习器会把它们累加起来。</translation>
    </message>
    <message>
      <source>Back to an answer of the usual length. These bars count the predicted class. The example comes from another country, and yet the class is right [[class_accuracy_icl%]] of the time.</source>
      <translation>回到通常长度的答案。这些柱子统计预测出的类别。示例来自另一个国家，类别的正确率却仍有 [[class_accuracy_icl%]]。</translation>
    </message>
    <message>
      <source>Back to eight examples. Now suppose that there are nine tasks. Each is still only 30% the target, but each has a different rival.</source>
      <translation>回到八个示例。现在假设有九个任务，每个仍然只有 30% 是目标，但各自的竞争概念都不同。</translation>
    </message>
    <message>
      <source>Back to one example. Three tenths of the query are masks, and the class is safe above a weight of [[class_safe_weight]]. Now suppose that the answer is longer, so that half of the query is masked.</source>
      <translation>回到一个示例。查询的十分之三是掩码，权重高于 [[class_safe_weight]] 时类别是安全的。现在假设答案更长，查询有一半被掩码。</translation>
    </message>
    <message>
      <source>Back to the one poor task. A colleague's model fails on your prompts, and the colleague plans to mend it with ten times more data from the same source.</source>
      <translation>回到只有一个差任务的情形。同事的模型在你的提示上失败了，他打算用同一来源的十倍数据来补救。</translation>
    </message>
    <message>
      <source>Back to two layers. The first head reads the previous letter. With that, the second finds what followed the boxed letter before. Point at any letter to see it.</source>
      <translation>回到两层。第一个头读前一个字母。借助它，第二个头找出加框字母先前后面跟过什么。指向任一字母即可看到。</translation>
    </message>
    <message>
      <source>Balanced</source>
      <translation>均衡</translation>
    </message>
    <message>
      <source>Balsas</source>
      <translation>巴尔萨斯</translation>
    </message>
    <message>
      <source>Bands: ±1 s.e.</source>
      <translation>误差带：±1 标准误。</translation>
    </message>
    <message>
      <source>Bands: ±1 s.e. over %1 seeds.</source>
      <translation>色带：%1 个种子的 ±1 标准误。</translation>
    </message>
    <message>
      <source>Bandwidth</source>
      <translation>带宽</translation>
    </message>
    <message>
      <source>Barely rising weights</source>
      <translation>权重略微递增</translation>
    </message>
    <message>
      <source>Bars: ±1 s.d. over %1 learnings.</source>
      <translation>误差棒：%1 次学习的 ±1 标准差。</translation>
    </message>
    <message>
      <source>Baseline</source>
      <translation>基线</translation>
    </message>
    <message>
      <source>Batch size</source>
      <translation>批量大小</translation>
    </message>
    <message>
      <source>Bayes</source>
      <translation>贝叶斯</translation>
    </message>
    <message>
      <source>Bayes floor</source>
      <translation>贝叶斯下限</translation>
    </message>
    <message>
      <source>Bayes risk</source>
      <translation>贝叶斯风险</translation>
    </message>
    <message>
      <source>Bayes risk: the loss of a perfect learner who sees the same context. The approximation loss is what a real learner adds to it.</source>
      <translation>贝叶斯风险：看到同样上下文的完美学习器的损失。近似损失是真实学习器在此之上多出的部分。</translation>
    </message>
    <message>
      <source>Bayes, the best possible predictor, uses how often $j$ has followed $i$; “Counting” only how common $j$ is. Intervals are for this one model, on up to 1,000 sequences. Click a head to silence it.</source>
      <translation>贝叶斯是最佳预测器，它利用 $j$ 跟在 $i$ 之后的次数；“计数”只看 $j$ 有多常见。区间只针对这一个模型，最多用 1,000 个序列。点击一个头可将其静默。</translation>
    </message>
    <message>
      <source>Bayes, the best possible predictor, weighs each concept $t$ by the answers so far. Intervals are for this one model. Click a head to silence it.</source>
      <translation>贝叶斯是最佳预测器，它按已有的答案给每个概念 $t$ 加权。区间只针对这一个模型。点击一个头可将其静默。</translation>
    </message>
    <message>
      <source>Before</source>
      <translation>之前</translation>
    </message>
    <message>
      <source>Before and after</source>
      <translation>学习前后</translation>
    </message>
    <message>
      <source>Before fine-tuning</source>
      <translation>微调前</translation>
    </message>
    <message>
      <source>Beijing</source>
      <translation>北京</translation>
    </message>
    <message>
      <source>Berlin</source>
      <translation>柏林</translation>
    </message>
    <message>
      <source>Beside Song et al., Fig. 4</source>
      <translation>参照 Song 等，图 4</translation>
    </message>
    <message>
      <source>Best fit</source>
      <translation>最佳拟合</translation>
    </message>
    <message>
      <source>Best length</source>
      <translation>最佳长度</translation>
    </message>
    <message>
      <source>Best length and $γ$</source>
      <translation>最佳长度与 $γ$</translation>
    </message>
    <message>
      <source>Best length and data</source>
      <translation>最佳长度与数据量</translation>
    </message>
    <message>
      <source>Best length and width</source>
      <translation>最佳长度与宽度</translation>
    </message>
    <message>
      <source>Best length, %1</source>
      <translation>最佳长度 %1</translation>
    </message>
    <message>
      <source>Best order</source>
      <translation>最佳顺序</translation>
    </message>
    <message>
      <source>Best step</source>
      <translation>最佳步数</translation>
    </message>
    <message>
      <source>Better</source>
      <translation>变好</translation>
    </message>
    <message>
      <source>Between examples</source>
      <translation>示例之间</translation>
    </message>
    <message>
      <source>Beyond %1, more context clearly hurts.</source>
      <translation>超过 %1 后，更多上下文明显有害。</translation>
    </message>
    <message>
      <source>Block</source>
      <translation>模块结构</translation>
    </message>
    <message>
      <source>Bonett and Price 2012</source>
      <translation>Bonett 与 Price 2012</translation>
    </message>
    <message>
      <source>Both minimums are met, but the exponent falls short.</source>
      <translation>两个最小值都已满足，但指数不够。</translation>
    </message>
    <message>
      <source>Both read every word evenly</source>
      <translation>两个头都均匀地读每个词</translation>
    </message>
    <message>
      <source>Both stay right</source>
      <translation>两者仍然正确</translation>
    </message>
    <message>
      <source>Brazil</source>
      <translation>巴西</translation>
    </message>
    <message>
      <source>Bring the loss near 0</source>
      <translation>损失接近 0</translation>
    </message>
    <message>
      <source>Brocken</source>
      <translation>布罗肯峰</translation>
    </message>
    <message>
      <source>By guessing masked words, the model learns one habit: answer with the topic and the class that it sees most.</source>
      <translation>通过猜被遮住的词，模型养成一个习惯：用它见得最多的主题和类别来回答。</translation>
    </message>
    <message>
      <source>Cairo</source>
      <translation>开罗</translation>
    </message>
    <message>
      <source>Calibration</source>
      <translation>校准</translation>
    </message>
    <message>
      <source>Can a longer context make a real model worse? Move $γ$, which says how near the end the needed fact tends to be.</source>
      <translation>更长的上下文会让真实模型变差吗？请拖动 $γ$，它表示所需事实通常离末尾有多近。</translation>
    </message>
    <message>
      <source>Can a longer prompt overrule the pre-training?</source>
      <translation>更长的提示能推翻预训练吗？</translation>
    </message>
    <message>
      <source>Can a real model tell how alike two tasks are? It learns a few tokens for each, and the map shows where they land.</source>
      <translation>真实模型能看出两个任务有多像吗？它为每个任务学习几个词元，图中显示它们落在哪里。</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Cancelled</source>
      <translation>已取消</translation>
    </message>
    <message>
      <source>Cancelled. It can go on from its last checkpoint.</source>
      <translation>已取消。可从上一个检查点继续。</translation>
    </message>
    <message>
      <source>Cancún</source>
      <translation>坎昆</translation>
    </message>
    <message>
      <source>Cannot download %1 from %2: %3. Check the network and try again, or give the model's folder. What has arrived is kept.</source>
      <translation>无法从 %2 下载 %1：%3。请检查网络后重试，或指定模型文件夹。已下载的部分会保留。</translation>
    </message>
    <message>
      <source>Cannot read “%1”: %2</source>
      <translation>无法读取“%1”：%2</translation>
    </message>
    <message>
      <source>Cannot run with these settings</source>
      <translation>当前设置无法运行</translation>
    </message>
    <message>
      <source>Cannot write to standard output. Is the disk full?</source>
      <translation>无法写入标准输出。磁盘是否已满？</translation>
    </message>
    <message>
      <source>Cannot write “%1”: %2</source>
      <translation>无法写入“%1”：%2</translation>
    </message>
    <message>
      <source>Cannot write “%1”: it is a folder or a device. Choose another name.</source>
      <translation>无法写入“%1”：这是文件夹或设备。请换个名称。</translation>
    </message>
    <message>
      <source>Ceiling, ln $N$</source>
      <translation>上限 ln $N$</translation>
    </message>
    <message>
      <source>Chains needed</source>
      <translation>所需链数</translation>
    </message>
    <message>
      <source>Chance</source>
      <translation>随机水平</translation>
    </message>
    <message>
      <source>Chance, 1/$K$</source>
      <translation>随机水平 1/$K$</translation>
    </message>
    <message>
      <source>Chance, 1/$T$</source>
      <translation>随机水平 1/$T$</translation>
    </message>
    <message>
      <source>Change its class</source>
      <translation>修改类别</translation>
    </message>
    <message>
      <source>Change its topic</source>
      <translation>修改主题</translation>
    </message>
    <message>
      <source>Change nothing</source>
      <translation>没有变化</translation>
    </message>
    <message>
      <source>Changes to that prompt. q.3=t5c2 gives the query's third word topic 5 and class 2; 1.7=t2c0 changes the seventh word of example 1. Clicking a word writes these for you.</source>
      <translation>对该提示的修改。q.3=t5c2 把查询的第三个词设为主题 5、类别 2；1.7=t2c0 修改示例 1 的第七个词。点击词即可自动填写。</translation>
    </message>
    <message>
      <source>Channel</source>
      <translation>信道</translation>
    </message>
    <message>
      <source>China</source>
      <translation>中国</translation>
    </message>
    <message>
      <source>Choose a smaller model, or a smaller run.</source>
      <translation>请选择更小的模型，或缩小运行规模。</translation>
    </message>
    <message>
      <source>Choose what to vary, then press Run sweep.</source>
      <translation>选择要改变的参数，然后点击“运行扫描”。</translation>
    </message>
    <message>
      <source>Choosing the bandwidth</source>
      <translation>正在选择带宽</translation>
    </message>
    <message>
      <source>Cities</source>
      <translation>城市</translation>
    </message>
    <message>
      <source>Claims that do not hold: %1 of %2.</source>
      <translation>%2 条论断中有 %1 条不成立。</translation>
    </message>
    <message>
      <source>Class</source>
      <translation>类别</translation>
    </message>
    <message>
      <source>Class accuracy</source>
      <translation>类别准确率</translation>
    </message>
    <message>
      <source>Class accuracy, with context</source>
      <translation>类别准确率（有上下文）</translation>
    </message>
    <message>
      <source>Class accuracy, without context</source>
      <translation>类别准确率（无上下文）</translation>
    </message>
    <message>
      <source>Class at full weight</source>
      <translation>类别取全权重</translation>
    </message>
    <message>
      <source>Class coherence</source>
      <translation>类别一致性</translation>
    </message>
    <message>
      <source>Class right</source>
      <translation>类别正确</translation>
    </message>
    <message>
      <source>Class right, in context</source>
      <translation>类别正确（有上下文）</translation>
    </message>
    <message>
      <source>Class “%1”</source>
      <translation>类别“%1”</translation>
    </message>
    <message>
      <source>Class-safe as $N$ → ∞</source>
      <translation>类别安全权重（$N$ → ∞）</translation>
    </message>
    <message>
      <source>Class-safe weight</source>
      <translation>类别安全权重</translation>
    </message>
    <message>
      <source>Classes</source>
      <translation>类别数</translation>
    </message>
    <message>
      <source>Classroom</source>
      <translation>课堂</translation>
    </message>
    <message>
      <source>Closed form</source>
      <translation>闭式解</translation>
    </message>
    <message>
      <source>Closed form: the value matrix as the paper's formula gives it, with no training.</source>
      <translation>闭式解：由论文公式直接给出的值矩阵，无需训练。</translation>
    </message>
    <message>
      <source>Colour by</source>
      <translation>着色依据</translation>
    </message>
    <message>
      <source>Column %1 of “%2” holds no numbers, and is left out.</source>
      <translation>“%2”的第 %1 列没有数字，已略去。</translation>
    </message>
    <message>
      <source>Column “%1” has more than %2 different labels, too many to colour or compare.</source>
      <translation>“%1”列的不同标签超过 %2 种，数量太多，无法着色或比较。</translation>
    </message>
    <message>
      <source>Column “%1” of “%2” is empty, and is left out.</source>
      <translation>“%2”的“%1”列为空，已略去。</translation>
    </message>
    <message>
      <source>Column “%1” of “%2” is read as a coordinate. If it holds labels, name it in label_column.</source>
      <translation>“%2”的“%1”列按坐标读取。如果该列是标签，请在 label_column 中指定它。</translation>
    </message>
    <message>
      <source>Column “%1” of “%2” is read as a label, not as a coordinate.</source>
      <translation>“%2”的“%1”列按标签读取，不作为坐标。</translation>
    </message>
    <message>
      <source>Column “%1” of “%2” starts with whole numbers, like ids, but has fractions further down. Write its first number with a decimal mark, or name it in label_column.</source>
      <translation>“%2”的“%1”列开头是像编号一样的整数，后面却有小数。请给它的第一个数加上小数点，或在 label_column 中指定它。</translation>
    </message>
    <message>
      <source>Comes with</source>
      <translation>附带</translation>
    </message>
    <message>
      <source>Commonest label</source>
      <translation>最常见标签</translation>
    </message>
    <message>
      <source>Compare</source>
      <translation>比较</translation>
    </message>
    <message>
      <source>Compare sizes</source>
      <translation>比较大小</translation>
    </message>
    <message>
      <source>Compare the plateau with the logarithm of the number of states measured, here [[ceiling]]. If they agree, measure again with more states or a wider bandwidth, and see whether the plateau moves. Check too whether the loss still falls there.</source>
      <translation>把平台与所测状态数的对数相比较，这里是 [[ceiling]]。若两者一致，就用更多状态或更大带宽重新测量，看平台是否移动。还要检查那里的损失是否仍在下降。</translation>
    </message>
    <message>
      <source>Compare with</source>
      <translation>比较对象</translation>
    </message>
    <message>
      <source>Computing</source>
      <translation>正在计算</translation>
    </message>
    <message>
      <source>Computing…</source>
      <translation>正在计算…</translation>
    </message>
    <message>
      <source>Concept file</source>
      <translation>概念文件</translation>
    </message>
    <message>
      <source>Concept strength</source>
      <translation>概念强度</translation>
    </message>
    <message>
      <source>Concept tokens</source>
      <translation>概念词元</translation>
    </message>
    <message>
      <source>Concept tokens (PCA)</source>
      <translation>概念词元（PCA）</translation>
    </message>
    <message>
      <source>Concept tokens (t-SNE)</source>
      <translation>概念词元（t-SNE）</translation>
    </message>
    <message>
      <source>Concept tokens, learned from each task's data alone, show which tasks are like the target. Fine-tuning on near tasks helps, and on far ones alone it harms. When all tasks are equally similar the gap closes, so similarity is its cause.</source>
      <translation>概念词元仅从各任务的数据中学得，却能显示哪些任务与目标相似。在近任务上微调有帮助，只在远任务上微调则有害。当所有任务同样相似时差距消失，可见差距源于相似度。</translation>
    </message>
    <message>
      <source>Concept tokens: made-up words that are trained to help the model with one task. Alike tasks should get tokens that lie close together.</source>
      <translation>概念词元：为帮助模型完成某个任务而训练出的人造词。相似任务的词元应当彼此靠近。</translation>
    </message>
    <message>
      <source>Concept: a hidden rule for drawing topics, which favours one of them. The target is the concept of the prompt, and the others are its rivals.</source>
      <translation>概念：抽取主题的隐含规则，它偏向其中一个主题。目标是提示所用的概念，其余概念是它的竞争概念。</translation>
    </message>
    <message>
      <source>Concepts</source>
      <translation>概念</translation>
    </message>
    <message>
      <source>Concepts differ, $c_2$ (A6)</source>
      <translation>概念可区分，$c_2$（A6）</translation>
    </message>
    <message>
      <source>Concepts seen</source>
      <translation>见过的概念数</translation>
    </message>
    <message>
      <source>Condition</source>
      <translation>条件</translation>
    </message>
    <message>
      <source>Conditions and bound</source>
      <translation>条件与上界</translation>
    </message>
    <message>
      <source>Conditions hold</source>
      <translation>条件成立</translation>
    </message>
    <message>
      <source>Context drags the right class from %1 to %2 of %3 queries.</source>
      <translation>在 %3 个查询中，上下文使类别准确率从 %1 降至 %2。</translation>
    </message>
    <message>
      <source>Context examples</source>
      <translation>上下文示例数</translation>
    </message>
    <message>
      <source>Context examples, $n$</source>
      <translation>上下文示例数 $n$</translation>
    </message>
    <message>
      <source>Context length</source>
      <translation>上下文长度</translation>
    </message>
    <message>
      <source>Context length, $l$</source>
      <translation>上下文长度 $l$</translation>
    </message>
    <message>
      <source>Context length: how many of the latest inputs a learner may see, $l$, out of a whole history of $L$.</source>
      <translation>上下文长度：在长度为 $L$ 的完整历史中，学习器能看到的最近输入的个数 $l$。</translation>
    </message>
    <message>
      <source>Context lengths</source>
      <translation>上下文长度</translation>
    </message>
    <message>
      <source>Context lifts the right class from %1 to %2 of %3 queries.</source>
      <translation>在 %3 个查询中，上下文使类别准确率从 %1 升至 %2。</translation>
    </message>
    <message>
      <source>Contextual</source>
      <translation>上下文校准</translation>
    </message>
    <message>
      <source>Contextual calibration divides each label's probability by its share for inputs with no content. That takes out the prompt's own bias.</source>
      <translation>上下文校准用每个标签在无内容输入下的份额去除它的概率，从而消除提示本身的偏向。</translation>
    </message>
    <message>
      <source>Contextual calibration needs method=direct, and labels that all rows share. Set calibration=none.</source>
      <translation>上下文校准需要 method=direct，且所有行共用同一组标签。请设置 calibration=none。</translation>
    </message>
    <message>
      <source>Cooling share</source>
      <translation>降温占比</translation>
    </message>
    <message>
      <source>Coordinate</source>
      <translation>坐标</translation>
    </message>
    <message>
      <source>Copying</source>
      <translation>正在复制</translation>
    </message>
    <message>
      <source>Corpus</source>
      <translation>语料</translation>
    </message>
    <message>
      <source>Correlation</source>
      <translation>相关系数</translation>
    </message>
    <message>
      <source>Correlation, for scaled states</source>
      <translation>缩放后状态的相关系数</translation>
    </message>
    <message>
      <source>Correlation: how closely two quantities follow a straight line, from −1 (one falls as the other rises) through 0 to 1 (they rise together).</source>
      <translation>相关系数：两个量的关系有多接近一条直线，从 −1（一升一降）经 0 到 1（同升同降）。</translation>
    </message>
    <message>
      <source>Cosine</source>
      <translation>余弦</translation>
    </message>
    <message>
      <source>Cosine distance</source>
      <translation>余弦距离</translation>
    </message>
    <message>
      <source>Counted</source>
      <translation>统计值</translation>
    </message>
    <message>
      <source>Counting</source>
      <translation>计数</translation>
    </message>
    <message>
      <source>Countries</source>
      <translation>国家</translation>
    </message>
    <message>
      <source>Cross-entropy (nats)</source>
      <translation>交叉熵（奈特）</translation>
    </message>
    <message>
      <source>Cross-entropy against context length</source>
      <translation>交叉熵与上下文长度</translation>
    </message>
    <message>
      <source>Date: %1</source>
      <translation>日期：%1</translation>
    </message>
    <message>
      <source>Default</source>
      <translation>默认值</translation>
    </message>
    <message>
      <source>Default: %1. Takes %2.</source>
      <translation>默认值：%1。取值：%2。</translation>
    </message>
    <message>
      <source>Delhi</source>
      <translation>德里</translation>
    </message>
    <message>
      <source>Demonstrations</source>
      <translation>演示数</translation>
    </message>
    <message>
      <source>Demonstrations in training</source>
      <translation>训练时演示数</translation>
    </message>
    <message>
      <source>Demonstrations lift it from %1 to %2.</source>
      <translation>演示使其从 %1 升至 %2。</translation>
    </message>
    <message>
      <source>Demonstrations lower it from %1 to %2.</source>
      <translation>演示使其从 %1 降至 %2。</translation>
    </message>
    <message>
      <source>Demonstrations used</source>
      <translation>所用演示数</translation>
    </message>
    <message>
      <source>Demonstrations used: %1, not %2.</source>
      <translation>实际使用的演示数为 %1，而非 %2。</translation>
    </message>
    <message>
      <source>Describe an experiment that would tell the two apart.</source>
      <translation>请描述一个能区分这两者的实验。</translation>
    </message>
    <message>
      <source>Describe the table that training will now produce, and say why.</source>
      <translation>请描述现在训练会得到怎样的表，并说明原因。</translation>
    </message>
    <message>
      <source>Dev loss</source>
      <translation>验证损失</translation>
    </message>
    <message>
      <source>Dev loss ends at %1 uniform, and %2 learned.</source>
      <translation>最终验证损失：均匀 %1，学得 %2。</translation>
    </message>
    <message>
      <source>Dev loss of the closed form</source>
      <translation>闭式解的验证损失</translation>
    </message>
    <message>
      <source>Dev loss of the optimum</source>
      <translation>最优解的验证损失</translation>
    </message>
    <message>
      <source>Dev loss, learned attention</source>
      <translation>验证损失（学得）</translation>
    </message>
    <message>
      <source>Dev loss, uniform attention</source>
      <translation>验证损失（均匀）</translation>
    </message>
    <message>
      <source>Dev loss, weights averaged</source>
      <translation>验证损失（权重平均）</translation>
    </message>
    <message>
      <source>Dev, weights averaged</source>
      <translation>验证（权重平均后）</translation>
    </message>
    <message>
      <source>Did you mean “%1”?</source>
      <translation>你是指“%1”吗？</translation>
    </message>
    <message>
      <source>Did you mean “%1”? The choices are: %2.</source>
      <translation>你是指“%1”吗？可选项有：%2。</translation>
    </message>
    <message>
      <source>Diego</source>
      <translation>迭戈</translation>
    </message>
    <message>
      <source>Dimensions</source>
      <translation>维数</translation>
    </message>
    <message>
      <source>Direct</source>
      <translation>直接</translation>
    </message>
    <message>
      <source>Direct scores the label after the input. Channel scores the input after the label.</source>
      <translation>“直接”为输入之后的标签打分。“信道”为标签之后的输入打分。</translation>
    </message>
    <message>
      <source>Distance</source>
      <translation>距离</translation>
    </message>
    <message>
      <source>Distance by chance</source>
      <translation>随机造成的距离</translation>
    </message>
    <message>
      <source>Distance, s.d.</source>
      <translation>距离（标准差）</translation>
    </message>
    <message>
      <source>Distances in the t-SNE picture change with the seed.</source>
      <translation>t-SNE 图中的距离会随种子变化。</translation>
    </message>
    <message>
      <source>Distinct points</source>
      <translation>不同的点数</translation>
    </message>
    <message>
      <source>Do examples teach a model something new, or only pick out what it already knows? In the desktop lab, with the model downloaded, you can try rows of your own on this page.</source>
      <translation>示例是教给模型新东西，还是只挑出它已知的东西？在桌面版实验室中下载模型后，你可以在此页面试用自己的行。</translation>
    </message>
    <message>
      <source>Do later examples get more weight, if $n$ were %1?</source>
      <translation>若 $n$ 为 %1，靠后的示例权重更大吗？</translation>
    </message>
    <message>
      <source>Do later examples get more weight?</source>
      <translation>靠后的示例权重更大吗？</translation>
    </message>
    <message>
      <source>Do your own vectors fall into groups? Each point is one of them.</source>
      <translation>你的向量会分成几组吗？每个点就是一个向量。</translation>
    </message>
    <message>
      <source>Does a real model predict text better when it may look further back?</source>
      <translation>能往回看得更远时，真实模型预测文本会更准吗？</translation>
    </message>
    <message>
      <source>Does extra training help in-context learning? Compare tasks that are like the target with tasks that are not.</source>
      <translation>额外训练有助于上下文学习吗？比较与目标相似的任务和不相似的任务。</translation>
    </message>
    <message>
      <source>Does extra training on similar tasks help a real model learn in context?</source>
      <translation>在相似任务上额外训练，能帮助真实模型进行上下文学习吗？</translation>
    </message>
    <message>
      <source>Does the best context length grow with more data or a larger network, and shrink when only recent words matter?</source>
      <translation>数据更多或网络更大时，最佳上下文长度会变长吗？只有最近的词重要时，它会变短吗？</translation>
    </message>
    <message>
      <source>Downloading %1</source>
      <translation>正在下载 %1</translation>
    </message>
    <message>
      <source>Drag a bar, or choose one with Left and Right and move it with Up and Down.</source>
      <translation>拖动柱条，或用左右键选择柱条、用上下键调整。</translation>
    </message>
    <message>
      <source>Drag a bar, or set %1</source>
      <translation>拖动柱条，或输入 %1 的值</translation>
    </message>
    <message>
      <source>Drag or click to move this example.</source>
      <translation>拖动或点击以移动此示例。</translation>
    </message>
    <message>
      <source>Drawing the corpus</source>
      <translation>正在采样语料</translation>
    </message>
    <message>
      <source>Drawn from the task. Or type your own, one to a line: text =&gt; label</source>
      <translation>从任务中抽取。也可自行输入，每行一条：text =&gt; label</translation>
    </message>
    <message>
      <source>Draws</source>
      <translation>采样次数</translation>
    </message>
    <message>
      <source>Draws training sequences word by word, and counts their topics, classes and masks (§2.1).</source>
      <translation>逐词采样训练序列，并统计其中的主题、类别和掩码（§2.1）。</translation>
    </message>
    <message>
      <source>Drop it here</source>
      <translation>拖放到此处</translation>
    </message>
    <message>
      <source>Each $c$ is the evidence that one sequence gives, and $σ$ is its noise. A5 to A7 are the paper's assumptions.</source>
      <translation>每个 $c$ 是一个序列提供的证据，$σ$ 是其噪声。A5 到 A7 是论文的假设。</translation>
    </message>
    <message>
      <source>Each about half the time</source>
      <translation>两者各占约一半</translation>
    </message>
    <message>
      <source>Each dot is the hidden state for one of %1 inputs, flattened by PCA. Equal states share a spot. Each picture is at its own scale.</source>
      <translation>每个点是 %1 个输入之一的隐状态，经 PCA 压到平面上。相同的状态重合。每幅图的比例各自独立。</translation>
    </message>
    <message>
      <source>Each example adds votes for the topic of its answer, but also for its own class, which is seldom the query's.</source>
      <translation>每个示例都为其答案的主题投票，但也为自己的类别投票，而那很少是查询的类别。</translation>
    </message>
    <message>
      <source>Each example's answer (underlined) has the topic “%1”.</source>
      <translation>每个示例的答案（带下划线）都属于主题“%1”。</translation>
    </message>
    <message>
      <source>Each example's weight is shared equally among its words.</source>
      <translation>每个示例的权重由其中的词均分。</translation>
    </message>
    <message>
      <source>Each figure shows its step after the change has been tried.</source>
      <translation>每幅图展示的都是该步骤尝试改动之后的结果。</translation>
    </message>
    <message>
      <source>Each mix is one fine-tuning run.</source>
      <translation>每个组合对应一次微调。</translation>
    </message>
    <message>
      <source>Each panel keeps its own settings</source>
      <translation>每个子图保留各自的设置</translation>
    </message>
    <message>
      <source>Each point has this many coordinates.</source>
      <translation>每个点的坐标数。</translation>
    </message>
    <message>
      <source>Each reads half of the examples</source>
      <translation>各读一半示例</translation>
    </message>
    <message>
      <source>Each row chooses among options of its own.</source>
      <translation>每一行在各自的选项中选择。</translation>
    </message>
    <message>
      <source>Each row is a subtask that needs two past bits. With one hidden, it can only be guessed: %1 of %2 here.</source>
      <translation>每行是一个子任务，需要过去的两个比特。有一个看不到就只能猜：这里 %2 个中有 %1 个如此。</translation>
    </message>
    <message>
      <source>Each sequence follows a new rule, a chain, for which symbol follows which. Can a transformer learn to work that rule out?</source>
      <translation>每个序列都遵循一条新规则（链），规定哪个符号跟在哪个之后。Transformer 能学会推断出这条规则吗？</translation>
    </message>
    <message>
      <source>Each sequence of letters follows its own random rule for which letter follows which: a chain. A transformer with two layers gets a loss of [[loss_fresh]] on new chains. Bayes gets [[loss_bayes]], and merely counting the letters [[loss_unigram]].</source>
      <translation>每个字母序列都遵循自己的随机规则（链），规定哪个字母跟在哪个之后。两层的 Transformer 在新链上的损失为 [[loss_fresh]]。贝叶斯为 [[loss_bayes]]，只对字母计数则为 [[loss_unigram]]。</translation>
    </message>
    <message>
      <source>Each shape is one source of training text.</source>
      <translation>每种形状代表一种训练文本来源。</translation>
    </message>
    <message>
      <source>Each small GPT learns from this many bytes of the text.</source>
      <translation>每个小型 GPT 用于学习的文本字节数。</translation>
    </message>
    <message>
      <source>Each square is a head, and the dark ones are induction heads.</source>
      <translation>每个方格是一个头，深色的是归纳头。</translation>
    </message>
    <message>
      <source>Each task is part target and part rival. The model takes %1 Adam steps on a mix of tasks, and is then prompted with the target.</source>
      <translation>每个任务都由目标概念与竞争概念混合而成。模型先在任务组合上用 Adam 训练 %1 步，再接受目标概念的提示。</translation>
    </message>
    <message>
      <source>Each task is part target and part rival. Tokens learned from its data alone should lie nearer the target's as $s_h$ grows.</source>
      <translation>每个任务都由目标概念与竞争概念混合而成。$s_h$ 越大，仅用该任务数据学到的词元应越靠近目标的词元。</translation>
    </message>
    <message>
      <source>Each task learns new words $θ$ to go before its examples, while the model stays frozen. All start alike, so distance shows what was learned.</source>
      <translation>模型保持冻结，每个任务学习一组放在其示例之前的新词 $θ$。它们起点相同，因此距离反映了学到的内容。</translation>
    </message>
    <message>
      <source>Earlier examples, not drawn: %1</source>
      <translation>前面另有 %1 个示例未画出</translation>
    </message>
    <message>
      <source>Earlier words, not drawn: %1.</source>
      <translation>未画出的更早的词：%1。</translation>
    </message>
    <message>
      <source>Early class weight</source>
      <translation>类别的早期权重</translation>
    </message>
    <message>
      <source>Edited words</source>
      <translation>已编辑的词</translation>
    </message>
    <message>
      <source>Edits that name a masked word, or one that this prompt lacks, are left out: %1.</source>
      <translation>以下编辑指向被掩码的词或此提示中不存在的词，已略去：%1。</translation>
    </message>
    <message>
      <source>Egypt</source>
      <translation>埃及</translation>
    </message>
    <message>
      <source>Eight tasks each learn a few concept tokens, from the same start. The target is film reviews; three tasks are other reviews, two are about topics and two about grammar.</source>
      <translation>八个任务从同一起点各自学习几个概念词元。目标是影评；三个任务是其他评论，两个关于主题，两个关于语法。</translation>
    </message>
    <message>
      <source>Emergence</source>
      <translation>涌现</translation>
    </message>
    <message>
      <source>Encoder</source>
      <translation>编码器</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>编码</translation>
    </message>
    <message>
      <source>Enough context, $n$</source>
      <translation>上下文充足，$n$</translation>
    </message>
    <message>
      <source>Enough evidence in all (exponent)</source>
      <translation>总证据足够（指数）</translation>
    </message>
    <message>
      <source>Enough pre-training, $n_1H$</source>
      <translation>预训练充足，$n_1H$</translation>
    </message>
    <message>
      <source>Entropy</source>
      <translation>熵</translation>
    </message>
    <message>
      <source>Entropy (nats)</source>
      <translation>熵（奈特）</translation>
    </message>
    <message>
      <source>Entropy against context length</source>
      <translation>熵与上下文长度</translation>
    </message>
    <message>
      <source>Entropy counts the situations that a network tells apart. Given ample data, does more context raise it, and lower the loss?</source>
      <translation>熵衡量网络能区分多少种情形。数据充足时，更多上下文会提高熵并降低损失吗？</translation>
    </message>
    <message>
      <source>Entropy of scaled states</source>
      <translation>缩放后状态的熵</translation>
    </message>
    <message>
      <source>Entropy of your vectors</source>
      <translation>你的向量的熵</translation>
    </message>
    <message>
      <source>Entropy, ±1 s.e.</source>
      <translation>熵，±1 标准误</translation>
    </message>
    <message>
      <source>Entry</source>
      <translation>元素值</translation>
    </message>
    <message>
      <source>Equal</source>
      <translation>相等</translation>
    </message>
    <message>
      <source>Equal factors cannot start or end at 0. Put both ends of “%1” above 0, or choose “evenly”.</source>
      <translation>等比取值不能以 0 为起点或终点。请让“%1”的两端都大于 0，或选择“等间距”。</translation>
    </message>
    <message>
      <source>Etna</source>
      <translation>埃特纳山</translation>
    </message>
    <message>
      <source>Euclidean</source>
      <translation>欧氏</translation>
    </message>
    <message>
      <source>Euclidean distance</source>
      <translation>欧氏距离</translation>
    </message>
    <message>
      <source>Evaluates Theorem 1's constants and thresholds, beside an exact failure bound and the exact posterior.</source>
      <translation>计算定理 1 的常数和阈值，并与精确的失败率上界和精确后验对照。</translation>
    </message>
    <message>
      <source>Even the farthest is no farther than chance makes it, so that order means little. Raise token_steps.</source>
      <translation>即使最远的任务也不比偶然造成的更远，因此该顺序意义不大。请增大 token_steps。</translation>
    </message>
    <message>
      <source>Even with the largest pool, it is not clearly nearer to Bayes than to counting on new chains.</source>
      <translation>即使用最大的链库，它在新链上也没有明显比计数更接近贝叶斯。</translation>
    </message>
    <message>
      <source>Evenness</source>
      <translation>均匀度</translation>
    </message>
    <message>
      <source>Everest</source>
      <translation>珠峰</translation>
    </message>
    <message>
      <source>Every condition is met, so the theorem promises the right answer.</source>
      <translation>所有条件都满足，因此定理保证答案正确。</translation>
    </message>
    <message>
      <source>Every draw shows at least this many demonstrations. The model's window or a small task can make it fewer than k.</source>
      <translation>每次采样至少展示的演示数。模型窗口或任务太小可能使它少于 k。</translation>
    </message>
    <message>
      <source>Every head gives the query about %1.</source>
      <translation>每个头给查询的权重都约为 %1。</translation>
    </message>
    <message>
      <source>Every head is silenced.</source>
      <translation>所有的头都已静默。</translation>
    </message>
    <message>
      <source>Every input matters, and none is hidden.</source>
      <translation>每个输入都有作用，且全部可见。</translation>
    </message>
    <message>
      <source>Every input matters. The hidden ones carry %1 of the signal.</source>
      <translation>每个输入都有作用。不可见的输入占信号的 %1。</translation>
    </message>
    <message>
      <source>Every label counts equally.</source>
      <translation>每个标签权重相同。</translation>
    </message>
    <message>
      <source>Every mix needs more tasks than the %1 besides the target. Add to datasets, or choose smaller mixes.</source>
      <translation>每种组合需要的任务都多于目标之外的 %1 个。请扩充 datasets，或选择更小的组合。</translation>
    </message>
    <message>
      <source>Every row chooses among the same %1 classes.</source>
      <translation>每一行都在相同的 %1 个类别中选择。</translation>
    </message>
    <message>
      <source>Every row gets the same answer under %1.</source>
      <translation>在 %1 下，每一行都得到同一个答案。</translation>
    </message>
    <message>
      <source>Every row gets the same answer, “%1”.</source>
      <translation>每一行都得到同一个答案：“%1”。</translation>
    </message>
    <message>
      <source>Every row gets the same answer: the model writes nothing.</source>
      <translation>每一行的答案都相同：模型什么也没写。</translation>
    </message>
    <message>
      <source>Every run of “%1” is hidden. Show one.</source>
      <translation>“%1”的所有运行都已隐藏。请显示其中一个。</translation>
    </message>
    <message>
      <source>Every test row is labelled “%1”.</source>
      <translation>所有测试行的标签都是“%1”。</translation>
    </message>
    <message>
      <source>Every text in “%1” is empty.</source>
      <translation>“%1”中的所有文本都为空。</translation>
    </message>
    <message>
      <source>Every topic is the target in turn, and is drawn as “%1”. The intervals are for this fitted model's mean over them.</source>
      <translation>每个主题轮流作为目标，并都画作“%1”。区间针对这个拟合模型在所有目标上的均值。</translation>
    </message>
    <message>
      <source>Every word</source>
      <translation>全部词</translation>
    </message>
    <message>
      <source>Every word has a topic and a class. Its topic is its row and colour: a city, a river, a dish. Its class is its column: a country. So “sushi” is the topic dish in the class Japan.</source>
      <translation>每个词都有一个主题和一个类别。主题对应它所在的行和颜色，如城市、河流、美食；类别对应它所在的列，即国家。所以“寿司”的主题是美食，类别是日本。</translation>
    </message>
    <message>
      <source>Evros</source>
      <translation>埃夫罗斯</translation>
    </message>
    <message>
      <source>Exact Bayes agreement</source>
      <translation>精确贝叶斯一致率</translation>
    </message>
    <message>
      <source>Exact bound</source>
      <translation>精确上界</translation>
    </message>
    <message>
      <source>Exact. Stars mark the lowest loss.</source>
      <translation>精确值。星号为最低损失。</translation>
    </message>
    <message>
      <source>Example</source>
      <translation>示例</translation>
    </message>
    <message>
      <source>Example %1</source>
      <translation>示例 %1</translation>
    </message>
    <message>
      <source>Example, or demonstration: an input together with its right answer, put in the prompt. Training examples are different: the model learned from those beforehand.</source>
      <translation>示例（演示）：放在提示中的一个输入及其正确答案。训练样本则不同，那是模型事先学过的数据。</translation>
    </message>
    <message>
      <source>Examples asked for</source>
      <translation>定理要求的示例数</translation>
    </message>
    <message>
      <source>Examples for entropy</source>
      <translation>测熵用样本数</translation>
    </message>
    <message>
      <source>Examples in the prompt, $k$ = %1</source>
      <translation>提示中的示例，$k$ = %1</translation>
    </message>
    <message>
      <source>Examples lift whole words from %1 right to %2 ± %4.</source>
      <translation>示例使整词正确率从 %1 升至 %2 ± %4。</translation>
    </message>
    <message>
      <source>Examples lower whole words from %1 right to %2 ± %4.</source>
      <translation>示例使整词正确率从 %1 降至 %2 ± %4。</translation>
    </message>
    <message>
      <source>Examples only pick among the concepts that pre-training showed. For Bayes too, no other can win.</source>
      <translation>示例只能在预训练展示过的概念中挑选。对贝叶斯而言，其他概念同样无法胜出。</translation>
    </message>
    <message>
      <source>Examples read</source>
      <translation>已读示例数</translation>
    </message>
    <message>
      <source>Examples really needed</source>
      <translation>实际需要的示例数</translation>
    </message>
    <message>
      <source>Examples, $n$</source>
      <translation>示例数，$n$</translation>
    </message>
    <message>
      <source>Explanation: %1</source>
      <translation>讲解：%1</translation>
    </message>
    <message>
      <source>Exponent</source>
      <translation>指数</translation>
    </message>
    <message>
      <source>Export figure</source>
      <translation>导出图</translation>
    </message>
    <message>
      <source>Exporting</source>
      <translation>正在导出</translation>
    </message>
    <message>
      <source>Fact in view</source>
      <translation>事实可见</translation>
    </message>
    <message>
      <source>Facts</source>
      <translation>事实数</translation>
    </message>
    <message>
      <source>Facts that the model sees, $l$</source>
      <translation>模型看到的事实数，$l$</translation>
    </message>
    <message>
      <source>Failure bound</source>
      <translation>失败率上界</translation>
    </message>
    <message>
      <source>Failure rate</source>
      <translation>失败率</translation>
    </message>
    <message>
      <source>Fall in the last quarter</source>
      <translation>最后四分之一的降幅</translation>
    </message>
    <message>
      <source>Far above both</source>
      <translation>远高于两者</translation>
    </message>
    <message>
      <source>Favour the query, but read all</source>
      <translation>偏重查询，但全都读</translation>
    </message>
    <message>
      <source>Field</source>
      <translation>字段</translation>
    </message>
    <message>
      <source>Fields</source>
      <translation>字段</translation>
    </message>
    <message>
      <source>Figure</source>
      <translation>图</translation>
    </message>
    <message>
      <source>Figures: %1</source>
      <translation>图：%1</translation>
    </message>
    <message>
      <source>Finding a fact that is in view</source>
      <translation>找到视野内的事实</translation>
    </message>
    <message>
      <source>Finding neighbours</source>
      <translation>正在查找近邻</translation>
    </message>
    <message>
      <source>Finding principal components</source>
      <translation>正在求主成分</translation>
    </message>
    <message>
      <source>Finding what is really needed</source>
      <translation>正在寻找实际所需的数量</translation>
    </message>
    <message>
      <source>Fine-tunes a real model on near and far tasks, and tests it in context on the target (Tables 1 and 2).</source>
      <translation>在相近和相远的任务上微调真实模型，再在目标任务上做上下文测试（表 1 和表 2）。</translation>
    </message>
    <message>
      <source>Fine-tunes on similar and dissimilar tasks, and tests in context on the target (Table 1).</source>
      <translation>在相似和不相似的任务上微调，再在目标上测试上下文学习（表 1）。</translation>
    </message>
    <message>
      <source>Fine-tuning and testing</source>
      <translation>正在微调和测试</translation>
    </message>
    <message>
      <source>Fine-tuning on %1</source>
      <translation>正在 %1 上微调</translation>
    </message>
    <message>
      <source>Fine-tuning rate</source>
      <translation>微调学习率</translation>
    </message>
    <message>
      <source>Fine-tuning: a little more training afterwards, on chosen data. It changes the weights, which in-context learning never does.</source>
      <translation>微调：之后在选定数据上追加的少量训练。它会改变权重，而上下文学习从不改变权重。</translation>
    </message>
    <message>
      <source>First find out whether that source favours the right concept. If it favours a rival, more of it moves the run to the right, deeper into failure. Add data from varied sources, whose errors cancel, or put more examples into the prompt.</source>
      <translation>先弄清该来源是否偏向正确的概念。如果它偏向竞争概念，更多数据只会使这次运行向右移动，失败得更彻底。应加入来源多样、错误能相互抵消的数据，或在提示中放入更多示例。</translation>
    </message>
    <message>
      <source>Fits the position weights by gradient descent, to see whether they rise as Assumption 2 has it.</source>
      <translation>用梯度下降拟合位置权重，看它们是否如假设 2 所说的那样递增。</translation>
    </message>
    <message>
      <source>Fitted</source>
      <translation>拟合值</translation>
    </message>
    <message>
      <source>Fitted line</source>
      <translation>拟合直线</translation>
    </message>
    <message>
      <source>Fitting least squares</source>
      <translation>正在进行最小二乘拟合</translation>
    </message>
    <message>
      <source>Floor</source>
      <translation>下限</translation>
    </message>
    <message>
      <source>Follows one prediction from words to scores, and compares stacked with linear prompts (§2.3, App. F).</source>
      <translation>追踪一次预测从词到得分的全过程，并比较堆叠提示与线性提示（§2.3，附录 F）。</translation>
    </message>
    <message>
      <source>For %3 it goes from %1 to %2, but the bands at the two ends overlap.</source>
      <translation>%3 的最佳长度从 %1 变为 %2，但两端的区间相互重叠。</translation>
    </message>
    <message>
      <source>For each head, layer by layer, this lists its mean attention to the previous symbol.</source>
      <translation>逐层列出每个头对前一个符号的平均注意力。</translation>
    </message>
    <message>
      <source>For each head, layer by layer, this lists the query's attention on each example, and last on itself.</source>
      <translation>逐层列出每个头中，查询对各示例的注意力，最后是对自身的注意力。</translation>
    </message>
    <message>
      <source>For each layer, this lists each head's mean attention to the token after the previous copy, on random tokens given twice. No head is silenced for it.</source>
      <translation>按层列出每个头对上一次出现之后那个词元的平均注意力，输入为重复两遍的随机词元。测量时不静默任何头。</translation>
    </message>
    <message>
      <source>For each mix, such as none or 1Sim, this holds the share of prompts that get the target topic, as the mean over transfer_seeds. A mix of more tasks than there are is null.</source>
      <translation>按组合（如 none 或 1Sim）给出被预测为目标主题的提示的占比，取 transfer_seeds 个种子的均值。所需任务多于现有任务的组合为 null。</translation>
    </message>
    <message>
      <source>For each mix, such as none or 1Sim, this holds the share of the target's test rows that are answered rightly, as the mean over the draws. A mix of more tasks than there are is null.</source>
      <translation>按组合（如 none 或 1Sim）给出目标测试行中回答正确的占比，取各次采样的均值。所需任务多于现有任务的组合为 null。</translation>
    </message>
    <message>
      <source>For each mix, this holds its accuracy less that of always answering with the commonest label, paired by row. It is null where the accuracy is.</source>
      <translation>对每种组合，给出其准确率减去总是回答最常见标签的准确率，按行配对。准确率为空时它也为空。</translation>
    </message>
    <message>
      <source>For each mix, this holds the mean F1 of the labels that occur in the test rows. It is null where the accuracy is.</source>
      <translation>按组合给出测试行中出现的各标签的平均 F1。准确率为 null 处它也为 null。</translation>
    </message>
    <message>
      <source>For each mix, this lists the names of its tasks. It is null where the accuracy is.</source>
      <translation>按组合列出其任务的名称。准确率为 null 处它也为 null。</translation>
    </message>
    <message>
      <source>For each of other_models, this lists a record of its accuracy, best_length and fall, with their intervals. Its less_harm is the first model's fall less its own, paired by list.</source>
      <translation>对 other_models 中的每个模型，列出一条含 accuracy、best_length、fall 及其区间的记录。其中 less_harm 是第一个模型的 fall 减去它自己的，按列表配对。</translation>
    </message>
    <message>
      <source>For each of the paper's comparisons that was run, such as 1Sim-1Diff, this holds the first mix's accuracy less the second's.</source>
      <translation>对已运行的论文中的每项比较（如 1Sim-1Diff），给出前一组合的准确率减去后一组合的准确率。</translation>
    </message>
    <message>
      <source>For each size, this lists that loss of induction, as a mean over the seeds.</source>
      <translation>对每种规模，列出 induction 的该项损失在各种子上的均值。</translation>
    </message>
    <message>
      <source>For each task of the pair, this lists the share of the test rows for which the model's likeliest tokens spell that task's answer, with no example.</source>
      <translation>对这一对中的每个任务，列出无示例时模型最可能的词元恰好拼出该任务答案的测试行比例。</translation>
    </message>
    <message>
      <source>For each task, this lists that loss at the start and after each quarter of the steps.</source>
      <translation>对每个任务，列出开始时以及每完成四分之一步数后的该损失。</translation>
    </message>
    <message>
      <source>For each task, this lists the least Euclidean distance from its tokens to the target's, in the first learning.</source>
      <translation>按任务列出第一次学习中其词元与目标词元之间的最小欧氏距离。</translation>
    </message>
    <message>
      <source>For each topic from 0, this lists the share of queries that get it after the context examples.</source>
      <translation>按主题（从 0 起）列出有上下文示例时被预测为该主题的查询的占比。</translation>
    </message>
    <message>
      <source>For each topic from 0, this lists the share of queries that get it without context.</source>
      <translation>按主题（从 0 起）列出无上下文时被预测为该主题的查询的占比。</translation>
    </message>
    <message>
      <source>For it: a single head learns to give the query the most. Against it: the examples get about equal weights, not rising ones, and two heads need no compromise at all.</source>
      <translation>支持之处：单个头学会给查询最多的注意力。相悖之处：各示例的权重大致相等，并不递增，而且两个头根本不需要折中。</translation>
    </message>
    <message>
      <source>Form of the labels</source>
      <translation>标签的形式</translation>
    </message>
    <message>
      <source>Found by name</source>
      <translation>按名称查找</translation>
    </message>
    <message>
      <source>France</source>
      <translation>法国</translation>
    </message>
    <message>
      <source>From %1 chains on, it is clearly nearer to Bayes than to counting, on chains that it never saw.</source>
      <translation>从 %1 条链起，它在从未见过的链上明显更接近贝叶斯而非计数。</translation>
    </message>
    <message>
      <source>From a sequence's mean column $x$, guess each masked word $u$.</source>
      <translation>根据序列的均值列 $x$，猜出每个被掩码的词 $u$。</translation>
    </message>
    <message>
      <source>From memorising to learning in context</source>
      <translation>从记忆到上下文学习</translation>
    </message>
    <message>
      <source>From the nearest to the farthest: %1.</source>
      <translation>由近到远：%1。</translation>
    </message>
    <message>
      <source>From the toy to a real model</source>
      <translation>从玩具到真实模型</translation>
    </message>
    <message>
      <source>From this size on, the transformer is clearly nearer to Bayes than to counting on new chains. It is null if it never is.</source>
      <translation>从这个大小起，Transformer 在新链上明显更接近贝叶斯而非计数。若从未如此，则为 null。</translation>
    </message>
    <message>
      <source>Fuji</source>
      <translation>富士山</translation>
    </message>
    <message>
      <source>Further notices will be in notices.txt.</source>
      <translation>其余提示将写入 notices.txt。</translation>
    </message>
    <message>
      <source>GPT-2 reads only “Japan:”, and the bars show what it expects next. Asked like this about 20 countries, it names the capital [[accuracy_alone.0%]] of the time.</source>
      <translation>GPT-2 只读到“Japan:”，柱形表示它预期接下来出现什么。这样问 20 个国家，它说出首都的比例是 [[accuracy_alone.0%]]。</translation>
    </message>
    <message>
      <source>GPT-2: the paper's Table 1</source>
      <translation>GPT-2：论文表 1</translation>
    </message>
    <message>
      <source>GPT-2: the paper's Table 2</source>
      <translation>GPT-2：论文表 2</translation>
    </message>
    <message>
      <source>Gain</source>
      <translation>增益</translation>
    </message>
    <message>
      <source>Gain over a constant answer</source>
      <translation>相对固定答案的增益</translation>
    </message>
    <message>
      <source>Gain over the other run</source>
      <translation>相对另一次运行的增益</translation>
    </message>
    <message>
      <source>Ganges</source>
      <translation>恒河</translation>
    </message>
    <message>
      <source>Gap</source>
      <translation>差距</translation>
    </message>
    <message>
      <source>Geometric</source>
      <translation>等比</translation>
    </message>
    <message>
      <source>Germany</source>
      <translation>德国</translation>
    </message>
    <message>
      <source>Give --shard or --slurm, not both: Slurm runs the shards itself.</source>
      <translation>--shard 与 --slurm 只能二选一：Slurm 会自行运行各分片。</translation>
    </message>
    <message>
      <source>Give a labels file, or clear label_column.</source>
      <translation>请提供标签文件，或清空 label_column。</translation>
    </message>
    <message>
      <source>Give concept_file or concept_table, not both.</source>
      <translation>请只给出 concept_file 和 concept_table 中的一个。</translation>
    </message>
    <message>
      <source>Give each class one line, with a number of its own and then its name.</source>
      <translation>请为每个类别写一行：先是其独有的编号，再是名称。</translation>
    </message>
    <message>
      <source>Give “%1” at least one value.</source>
      <translation>请至少给“%1”一个取值。</translation>
    </message>
    <message>
      <source>Glossary</source>
      <translation>术语表</translation>
    </message>
    <message>
      <source>Gradient clip</source>
      <translation>梯度裁剪</translation>
    </message>
    <message>
      <source>Greece</source>
      <translation>希腊</translation>
    </message>
    <message>
      <source>Groups</source>
      <translation>分组</translation>
    </message>
    <message>
      <source>Guaranteed</source>
      <translation>有保证</translation>
    </message>
    <message>
      <source>Guessing masked words teaches the model one habit: to copy the topics and classes around it. A prompt can use only such habits as the corpus rewarded. More training, or freer attention, cannot beat the randomness of the language.</source>
      <translation>猜被掩码的词让模型养成一个习惯：复制周围的主题和类别。提示只能利用语料奖励过的习惯。更多的训练或更自由的注意力，都无法战胜语言本身的随机性。</translation>
    </message>
    <message>
      <source>Halfway</source>
      <translation>中途</translation>
    </message>
    <message>
      <source>Halve it</source>
      <translation>损失减半</translation>
    </message>
    <message>
      <source>Hans</source>
      <translation>汉斯</translation>
    </message>
    <message>
      <source>Hardly ever</source>
      <translation>几乎从不</translation>
    </message>
    <message>
      <source>Harm of the longest context</source>
      <translation>最长上下文的损害</translation>
    </message>
    <message>
      <source>Head</source>
      <translation>头</translation>
    </message>
    <message>
      <source>Head %2</source>
      <translation>头 %2</translation>
    </message>
    <message>
      <source>Head and layer: a head is one choice of which earlier words to read. A layer has several side by side, and reads what the layers before it have written.</source>
      <translation>头与层：一个头就是一种“读哪些先前的词”的选择。一层有几个并列的头，并读取前面各层写下的内容。</translation>
    </message>
    <message>
      <source>Heads</source>
      <translation>头数</translation>
    </message>
    <message>
      <source>Hear all heads</source>
      <translation>恢复所有头</translation>
    </message>
    <message>
      <source>Held-out loss after pre-training</source>
      <translation>预训练后的留出损失</translation>
    </message>
    <message>
      <source>Here</source>
      <translation>此处</translation>
    </message>
    <message>
      <source>Here is the trained table of votes again, with a block for the topics and a block for the classes. Suppose once more that no topic stands out in a sequence, though it still keeps to one country.</source>
      <translation>这里再次给出训练好的投票表，一块对应主题，一块对应类别。再次假设序列中没有哪个主题突出，但序列仍保持同一个国家。</translation>
    </message>
    <message>
      <source>Here the order of the symbols tells little.</source>
      <translation>这里符号的顺序提供的信息很少。</translation>
    </message>
    <message>
      <source>Here the two differ. The first token gets [[first_token_attention%]], as a resting place for heads that have nothing to read, and the toy has no such place. Later examples do get more than earlier ones, but the early ones keep more than in the toy.</source>
      <translation>两者在此不同。第一个词元得到 [[first_token_attention%]]，它是无事可读的头的歇脚处，而玩具模型没有这样的地方。靠后的示例确实比靠前的得到更多，但靠前的示例保留的份额比玩具模型中多。</translation>
    </message>
    <message>
      <source>Hidden</source>
      <translation>隐藏</translation>
    </message>
    <message>
      <source>Hidden state: the list of numbers that a network makes of an input on the way to its answer.</source>
      <translation>隐状态：网络在得出答案的过程中，把输入变成的一串数字。</translation>
    </message>
    <message>
      <source>Hidden states</source>
      <translation>隐状态数</translation>
    </message>
    <message>
      <source>Hidden states as the context grows</source>
      <translation>隐状态随上下文增长的变化</translation>
    </message>
    <message>
      <source>Hidden width</source>
      <translation>隐藏层宽度</translation>
    </message>
    <message>
      <source>Himalaya</source>
      <translation>喜马拉雅</translation>
    </message>
    <message>
      <source>Hotel reviews lie [[distance.0.3]] from the target, and news topics [[distance.0.4]]. Learning the target twice gives [[distance_by_chance]], so read smaller gaps as chance. The reviews also share their label words, which is part of what the tokens learn.</source>
      <translation>酒店评论与目标相距 [[distance.0.3]]，新闻主题则相距 [[distance.0.4]]。把目标学两次也会相距 [[distance_by_chance]]，所以更小的差距应视为偶然。各类评论还使用相同的标签词，这也是词元学到的内容之一。</translation>
    </message>
    <message>
      <source>How a training sequence gets its topics: mostly from one key topic, or evenly from a few.</source>
      <translation>训练序列的主题如何产生：主要来自一个关键主题，或均匀地来自少数几个主题。</translation>
    </message>
    <message>
      <source>How attention changes from the first example to the query.</source>
      <translation>注意力从第一个示例到查询如何变化。</translation>
    </message>
    <message>
      <source>How close do the runs end?</source>
      <translation>两次运行最终有多接近？</translation>
    </message>
    <message>
      <source>How does the entropy change as the context grows?</source>
      <translation>随着上下文变长，熵会怎样变化？</translation>
    </message>
    <message>
      <source>How far back</source>
      <translation>回溯距离</translation>
    </message>
    <message>
      <source>How far each Adam step moves a weight.</source>
      <translation>Adam 每一步将权重移动多远。</translation>
    </message>
    <message>
      <source>How far each step moves a weight, at the peak of the schedule.</source>
      <translation>在调度的峰值处，每一步使权重移动多少。</translation>
    </message>
    <message>
      <source>How have the two heads shared the work?</source>
      <translation>两个头是如何分工的？</translation>
    </message>
    <message>
      <source>How is this model's failure like that, and what would mend it?</source>
      <translation>这个模型的失败与此有何相似？怎样才能补救？</translation>
    </message>
    <message>
      <source>How it works</source>
      <translation>如何起作用</translation>
    </message>
    <message>
      <source>How long should the context be?</source>
      <translation>上下文应该多长？</translation>
    </message>
    <message>
      <source>How many Adam steps each set of concept tokens takes.</source>
      <translation>每组概念词元用 Adam 训练多少步。</translation>
    </message>
    <message>
      <source>How many Adam steps each task's concept tokens take.</source>
      <translation>每个任务的概念词元用 Adam 训练多少步。</translation>
    </message>
    <message>
      <source>How many Adam steps fit the position weights, when you ask the lab to learn them.</source>
      <translation>让程序学习位置权重时，用 Adam 拟合多少步。</translation>
    </message>
    <message>
      <source>How many Adam steps training takes.</source>
      <translation>用 Adam 训练多少步。</translation>
    </message>
    <message>
      <source>How many AdamW steps each mix of tasks gets. The steps for concept tokens and for pre-training follow it, until they are set.</source>
      <translation>每个任务组合用 AdamW 训练多少步。概念词元和预训练的步数在单独设置前都跟随此值。</translation>
    </message>
    <message>
      <source>How many AdamW steps each network takes.</source>
      <translation>每个网络用 AdamW 训练多少步。</translation>
    </message>
    <message>
      <source>How many AdamW steps each small GPT takes.</source>
      <translation>每个小型 GPT 用 AdamW 训练多少步。</translation>
    </message>
    <message>
      <source>How many AdamW steps the transformer takes, each on fresh sequences.</source>
      <translation>Transformer 进行多少步 AdamW，每步都用新序列。</translation>
    </message>
    <message>
      <source>How many attention heads each layer has. The width is rounded up to a multiple of it.</source>
      <translation>每层有多少个注意力头。宽度会向上取整为它的倍数。</translation>
    </message>
    <message>
      <source>How many attention layers the transformer has.</source>
      <translation>Transformer 有多少个注意力层。</translation>
    </message>
    <message>
      <source>How many chains?</source>
      <translation>需要多少条链？</translation>
    </message>
    <message>
      <source>How many classes each topic has. A word is one topic and one class.</source>
      <translation>每个主题有多少个类别。一个词由一个主题和一个类别构成。</translation>
    </message>
    <message>
      <source>How many concept tokens are learned for each task.</source>
      <translation>为每个任务学习多少个概念词元。</translation>
    </message>
    <message>
      <source>How many equally likely words share each topic and class, in the corpus and the encoder.</source>
      <translation>在语料和编码器中，每个主题与类别的组合包含多少个等概率的词。</translation>
    </message>
    <message>
      <source>How many examples stand before the query, in the prompt and in Theorem 1.</source>
      <translation>查询之前有多少个示例，用于提示和定理 1。</translation>
    </message>
    <message>
      <source>How many examples the learner is trained on. In pre-training a GPT, they are bytes of the text.</source>
      <translation>学习器用多少示例训练。预训练 GPT 时指文本的字节数。</translation>
    </message>
    <message>
      <source>How many facts each list states. The one that is asked for is among them.</source>
      <translation>每份列表陈述多少条事实。被问到的那条就在其中。</translation>
    </message>
    <message>
      <source>How many hidden states are measured at each length. The entropy cannot exceed the logarithm of this.</source>
      <translation>每个长度下测量多少个隐状态。熵不会超过此数的对数。</translation>
    </message>
    <message>
      <source>How many independent learners are trained at each length. More repeats give narrower bands.</source>
      <translation>每个长度下训练多少个独立的学习器。重复越多，误差带越窄。</translation>
    </message>
    <message>
      <source>How many inputs the whole history has, whether the learner sees them or not.</source>
      <translation>完整历史中有多少个输入，无论学习器能否看到。</translation>
    </message>
    <message>
      <source>How many numbers the encoder's embedding of a word has.</source>
      <translation>编码器中词嵌入的维数。</translation>
    </message>
    <message>
      <source>How many numbers the transformer has for each word.</source>
      <translation>Transformer 用多少个数表示每个词。</translation>
    </message>
    <message>
      <source>How many of the last tokens the model may see. In pre-training they are bytes, and in retrieval facts.</source>
      <translation>模型可以看到最后多少个词元。预训练时指字节，检索时指事实。</translation>
    </message>
    <message>
      <source>How many of the task's test rows are drawn, if it has so many. 0 means all. The captions say how many were used.</source>
      <translation>从任务中抽取多少测试行（若有这么多）。0 表示全部。图注会给出实际使用的行数。</translation>
    </message>
    <message>
      <source>How many parity rules there are. Each reaches further back than the one before.</source>
      <translation>有多少条奇偶规则。每条都比前一条回溯得更远。</translation>
    </message>
    <message>
      <source>How many places in the text are scored, or in retrieval how many lists of facts. They are the same at every length.</source>
      <translation>对文本中的多少个位置评分；检索时则是多少份事实列表。各长度下都相同。</translation>
    </message>
    <message>
      <source>How many pools and models are drawn for each size, for the intervals.</source>
      <translation>为得到区间，每种规模抽取多少个链库和模型。</translation>
    </message>
    <message>
      <source>How many prompts each training step learns from.</source>
      <translation>每个训练步从多少条提示中学习。</translation>
    </message>
    <message>
      <source>How many samples Theorem 1 asks for</source>
      <translation>定理 1 需要多少样本</translation>
    </message>
    <message>
      <source>How many sequences each step learns from.</source>
      <translation>每一步用多少条序列来学习。</translation>
    </message>
    <message>
      <source>How many sequences of each task pre-training saw.</source>
      <translation>预训练时每个任务用了多少条序列。</translation>
    </message>
    <message>
      <source>How many sequences the training set has. The dev set has as many again.</source>
      <translation>训练集有多少条序列。验证集另有同样多条。</translation>
    </message>
    <message>
      <source>How many solved examples go before the one that is learned, in each fine-tuning prompt.</source>
      <translation>每条微调提示中，要学习的示例之前有多少个带答案的示例。</translation>
    </message>
    <message>
      <source>How many solved examples of the task go before each query.</source>
      <translation>每个查询之前有多少个该任务的带答案示例。</translation>
    </message>
    <message>
      <source>How many steps a sequence has.</source>
      <translation>一个序列有多少步。</translation>
    </message>
    <message>
      <source>How many symbols a chain moves among.</source>
      <translation>一条链在多少个符号之间转移。</translation>
    </message>
    <message>
      <source>How many tasks the model was pre-trained on.</source>
      <translation>模型在多少个任务上做过预训练。</translation>
    </message>
    <message>
      <source>How many times each share is sampled. More trials give narrower intervals.</source>
      <translation>估计每项占比时采样多少次。试验越多，区间越窄。</translation>
    </message>
    <message>
      <source>How many times the demonstrations are drawn. Scores are the mean over the draws.</source>
      <translation>演示采样多少次。得分取各次采样的均值。</translation>
    </message>
    <message>
      <source>How many times the tasks are ranked and the model is fine-tuned afresh, for the intervals of Table 1.</source>
      <translation>重新对任务排序并微调模型的次数，用于计算表 1 的区间。</translation>
    </message>
    <message>
      <source>How many topics a word can be about. A guess is right once in T times.</source>
      <translation>一个词可能属于多少个主题。随机猜测平均每 T 次猜中一次。</translation>
    </message>
    <message>
      <source>How many topics an example's input draws from. 0 means all of them.</source>
      <translation>一个示例的输入取自多少个主题。0 表示全部。</translation>
    </message>
    <message>
      <source>How many units each of the network's two hidden layers has.</source>
      <translation>网络的两个隐藏层各有多少个单元。</translation>
    </message>
    <message>
      <source>How many words a task's sequence has.</source>
      <translation>任务的一条序列有多少个词。</translation>
    </message>
    <message>
      <source>How much each kind seen (a column) votes for each answer (a row).</source>
      <translation>看到的每种主题或类别（列）给各答案（行）投多少票。</translation>
    </message>
    <message>
      <source>How much more often is a real model right when its prompt holds solved examples?</source>
      <translation>提示中带有已解示例时，真实模型的正确率能提高多少？</translation>
    </message>
    <message>
      <source>How much of each task is the target concept, from 0 to 1. The list repeats if there are more tasks.</source>
      <translation>目标概念在各任务中所占的比例，从 0 到 1。任务更多时，循环使用此列表。</translation>
    </message>
    <message>
      <source>How near two states must be to count as alike. At 0 the lab chooses it, so that the longest length is halfway to its own ceiling.</source>
      <translation>两个状态相距多近才算相同。为 0 时由程序自动选择，使最大长度下的熵达到其自身上限的一半。</translation>
    </message>
    <message>
      <source>How often will it find the right topic?</source>
      <translation>它找到正确主题的频率是多少？</translation>
    </message>
    <message>
      <source>How often will it name that new concept?</source>
      <translation>它说出那个新概念的频率是多少？</translation>
    </message>
    <message>
      <source>How often will it win with a single example?</source>
      <translation>只给一个示例，它胜出的比例会是多少？</translation>
    </message>
    <message>
      <source>How points are laid out in the plane. t-SNE keeps neighbours together; PCA keeps the largest spread.</source>
      <translation>各点在平面上如何排布。t-SNE 使近邻保持相邻；PCA 保留最大的方差。</translation>
    </message>
    <message>
      <source>How quickly the past stops mattering. A larger value makes the task more local. The simulated worlds take 0.05 to 10.</source>
      <translation>过去的内容多快变得无关紧要。值越大，任务越局部。模拟世界接受 0.05 到 10。</translation>
    </message>
    <message>
      <source>How slowly Adam's mean of the gradient forgets.</source>
      <translation>Adam 的梯度均值遗忘得有多慢。</translation>
    </message>
    <message>
      <source>How slowly Adam's mean of the squared gradient forgets.</source>
      <translation>Adam 的梯度平方均值遗忘得有多慢。</translation>
    </message>
    <message>
      <source>How strongly AdamW shrinks every weight.</source>
      <translation>AdamW 收缩每个权重的力度。</translation>
    </message>
    <message>
      <source>How strongly large weights are penalised in training.</source>
      <translation>训练时对较大权重的惩罚力度。</translation>
    </message>
    <message>
      <source>How strongly the linear prompt favours examples whose input is like the query's. At 0 it ignores the inputs.</source>
      <translation>线性提示在多大程度上偏重输入与查询相似的示例。为 0 时忽略输入。</translation>
    </message>
    <message>
      <source>How the distance table measures: between the vectors, by their angle, or in the picture.</source>
      <translation>距离表的度量方式：按向量间的距离、向量夹角，或图中的距离。</translation>
    </message>
    <message>
      <source>How the task was read</source>
      <translation>任务的读取方式</translation>
    </message>
    <message>
      <source>How the task's file is laid out. Name it where the lab cannot tell.</source>
      <translation>任务文件的布局。本程序无法判断时，请指定。</translation>
    </message>
    <message>
      <source>How the tasks were read</source>
      <translation>各任务的读取方式</translation>
    </message>
    <message>
      <source>How will it then do on new chains?</source>
      <translation>这时它在新链上的表现如何？</translation>
    </message>
    <message>
      <source>How will the loss follow the entropy?</source>
      <translation>损失会怎样随熵变化？</translation>
    </message>
    <message>
      <source>How would you choose the three, and how would you check your choice?</source>
      <translation>你会怎样选出这三个？又怎样检验你的选择？</translation>
    </message>
    <message>
      <source>ICL_LAB_MEMORY must be a number of bytes, such as 4e9, not “%1”.</source>
      <translation>ICL_LAB_MEMORY 必须是字节数，例如 4e9，而不是“%1”。</translation>
    </message>
    <message>
      <source>Ideal learner: a calculation that weighs all the evidence perfectly. It is the exact Bayesian posterior of Theorem 1, not the transformer. Its agreement is how often it picks the target.</source>
      <translation>理想学习器：完美权衡全部证据的一种计算。它是定理 1 中的精确贝叶斯后验，而不是 Transformer。一致率是它选中目标的频率。</translation>
    </message>
    <message>
      <source>If each doubled</source>
      <translation>若逐个翻倍</translation>
    </message>
    <message>
      <source>If it is text, save it as UTF-8, or name its encoding, as in encoding=utf-16le.</source>
      <translation>如果它是文本，请另存为 UTF-8，或指明其编码，例如 encoding=utf-16le。</translation>
    </message>
    <message>
      <source>If “%1” is a class, set unlabelled=none.</source>
      <translation>若“%1”是一个类别，请设置 unlabelled=none。</translation>
    </message>
    <message>
      <source>In %1 of the %2 draws, every row gets the same answer.</source>
      <translation>%2 次采样中有 %1 次，每一行都得到同一个答案。</translation>
    </message>
    <message>
      <source>In %1 of the %2 orders tested, every row gets the same answer.</source>
      <translation>在测试的 %2 种顺序中，有 %1 种对每一行都给出相同答案。</translation>
    </message>
    <message>
      <source>In %1 words, each share matches its setting, within the noise.</source>
      <translation>在 %1 个词中，各项占比均在噪声范围内与设定值相符。</translation>
    </message>
    <message>
      <source>In %1 words, shares that miss their interval: %2 of %3. One in 20 will by chance.</source>
      <translation>在 %1 个词中，%3 项占比中有 %2 项超出区间。每 20 项约有 1 项会偶然超出。</translation>
    </message>
    <message>
      <source>In %2 of the %3 draws, some label has no demonstration: %1.</source>
      <translation>%3 次采样中有 %2 次，某些标签没有演示：%1。</translation>
    </message>
    <message>
      <source>In 1,000 steps, the loss on fresh data (Dev) has fallen from 2 to [[loss_dev]]. That is still far from 0, the loss of a model that is never wrong.</source>
      <translation>经过 1,000 步，新数据（验证）上的损失从 2 降到了 [[loss_dev]]。这离 0 还很远，而 0 是从不出错的模型的损失。</translation>
    </message>
    <message>
      <source>In Theorem 1, an ideal learner chooses among the concepts that pre-training has made likely.</source>
      <translation>在定理 1 中，理想学习器在预训练认为可能的概念中作选择。</translation>
    </message>
    <message>
      <source>In accuracy, paired by test row. Another seed would fine-tune otherwise: sweep over seeds to see that.</source>
      <translation>以准确率计，按测试行配对。换个种子，微调结果会不同：可扫描种子来查看。</translation>
    </message>
    <message>
      <source>In how many orders each draw of demonstrations is tested.</source>
      <translation>每次采样的演示要按多少种顺序测试。</translation>
    </message>
    <message>
      <source>In nats. Row by row, it fell beyond the noise for %1 of the %2 tasks. It was still falling at the end for %3 of them.</source>
      <translation>单位为奈特。逐行比较，%2 个任务中有 %1 个的降幅超出噪声。其中 %3 个到最后仍在下降。</translation>
    </message>
    <message>
      <source>In some draws, every row gets the same answer under %1.</source>
      <translation>在 %1 下的部分采样中，每一行都得到同一个答案。</translation>
    </message>
    <message>
      <source>In the key-topic corpus, the chance that a word has its sequence's key topic.</source>
      <translation>在关键主题语料中，一个词属于所在序列关键主题的概率。</translation>
    </message>
    <message>
      <source>In the lab file, %1 fits only one value of %2, so it is dropped.</source>
      <translation>实验文件中的 %1 只适用于 %2 的一个取值，因此已舍弃。</translation>
    </message>
    <message>
      <source>In the other run: %1</source>
      <translation>在另一次运行中：%1</translation>
    </message>
    <message>
      <source>In the subset corpus, how many topics a sequence draws from.</source>
      <translation>在子集语料中，一条序列取自多少个主题。</translation>
    </message>
    <message>
      <source>In the template, the brace of “%1” holds no field's name. Write %2, or double a brace that should stand as it is.</source>
      <translation>模板中“%1”的花括号里没有字段名。请写 %2；要保留花括号本身，请写两遍。</translation>
    </message>
    <message>
      <source>In the toy we set the attention $a_i$ by hand, so that it doubles from each example to the next. GPT-2 learned its own. It now reads six examples and a query.</source>
      <translation>在玩具模型中，注意力 $a_i$ 是我们手动设定的，每往后一个示例就翻一倍。GPT-2 的注意力是自己学到的。现在它读六个示例和一个查询。</translation>
    </message>
    <message>
      <source>In this experiment, %1 must be %2, not %3.</source>
      <translation>在此实验中，%1 必须是%2，而不是 %3。</translation>
    </message>
    <message>
      <source>In this share of the trials, the exact posterior predicts the target topic.</source>
      <translation>精确后验预测出目标主题的试验的占比。</translation>
    </message>
    <message>
      <source>In this simpler world the answer is a weighted sum of past numbers, so every one is relevant. The learner has 40 training cases, too few to fit 64 inputs at all, and does best with only [[best_length]]. Even relevant context can hurt.</source>
      <translation>在这个更简单的世界里，答案是过去各个数的加权和，所以每个数都相关。学习器只有 40 个训练样本，根本拟合不了 64 个输入，只用 [[best_length]] 个时效果最好。即使是相关的上下文也可能有害。</translation>
    </message>
    <message>
      <source>In your own words: why does the example change the topic, but not the country?</source>
      <translation>用你自己的话说：为什么示例改变了主题，却没有改变国家？</translation>
    </message>
    <message>
      <source>In “%1”, a comma in a number is read as grouping thousands.</source>
      <translation>“%1”中数字里的逗号按千位分隔符读取。</translation>
    </message>
    <message>
      <source>In “%1”, a comma in a number is read as the decimal mark.</source>
      <translation>“%1”中数字里的逗号按小数点读取。</translation>
    </message>
    <message>
      <source>In “%1”, it is not clear whether “%2” is part of the text. Name the fields that are, as in text_fields=%3.</source>
      <translation>无法确定“%1”中的“%2”是否属于文本。请指定构成文本的字段，如 text_fields=%3。</translation>
    </message>
    <message>
      <source>In “%1”, several fields could be the label: %2. Name one, as in label_field=%3.</source>
      <translation>“%1”中有多个字段可能是标签：%2。请指定一个，如 label_field=%3。</translation>
    </message>
    <message>
      <source>In “%1”, the text is taken from %2, and the label from %3. text_fields and label_field name others.</source>
      <translation>“%1”的文本取自 %2，标签取自 %3。可用 text_fields 和 label_field 另行指定。</translation>
    </message>
    <message>
      <source>In-context learning (ICL): a model picks up what to do from a few solved examples in its input, with no further training. Shown “France: Paris, Japan: Tokyo, Peru:”, it answers “Lima”.</source>
      <translation>上下文学习（ICL）：模型不经额外训练，仅凭输入中几个已解答的示例就明白该做什么。看到“法国：巴黎，日本：东京，秘鲁：”，它会回答“利马”。</translation>
    </message>
    <message>
      <source>In-context learning: examples in the prompt teach a task, with no more training</source>
      <translation>上下文学习：提示中的示例教会一项任务，无需再训练</translation>
    </message>
    <message>
      <source>India</source>
      <translation>印度</translation>
    </message>
    <message>
      <source>India wins the class by a mile. But nothing in the query says that a dish is wanted, so the topic goes to whichever happens to be commonest.</source>
      <translation>在类别上，印度遥遥领先。但查询中没有任何线索表明要的是美食，所以哪个主题碰巧最常见，就选哪个。</translation>
    </message>
    <message>
      <source>Induction</source>
      <translation>归纳</translation>
    </message>
    <message>
      <source>Induction heads</source>
      <translation>归纳头</translation>
    </message>
    <message>
      <source>Induction score</source>
      <translation>归纳分数</translation>
    </message>
    <message>
      <source>Induction score by chance</source>
      <translation>随机水平的归纳分数</translation>
    </message>
    <message>
      <source>Initial spread</source>
      <translation>初始标准差</translation>
    </message>
    <message>
      <source>Inside a network, each input becomes a hidden state: a point in space. Here are the states of a network that sees 2 bits. It had 64,000 training cases, enough even for 64 bits. Entropy is roughly the logarithm of how many clearly different states there are.</source>
      <translation>在网络内部，每个输入都变成一个隐藏状态，即空间中的一个点。这里是一个只能看到 2 个比特的网络的状态。它有 64,000 个训练样本，即使对 64 个比特也足够。熵大致是明显不同的状态数目的对数。</translation>
    </message>
    <message>
      <source>Instruction</source>
      <translation>指令</translation>
    </message>
    <message>
      <source>Intercept</source>
      <translation>截距</translation>
    </message>
    <message>
      <source>Interrupted.</source>
      <translation>已中断。</translation>
    </message>
    <message>
      <source>Interval: %1 to %2</source>
      <translation>区间：%1 到 %2</translation>
    </message>
    <message>
      <source>Intrinsic entropy</source>
      <translation>内在熵</translation>
    </message>
    <message>
      <source>Intrinsic entropy counts how many cases a network's hidden states tell apart. It rises with the context, and the loss falls nearly in step with it. An estimate from a finite sample has a ceiling, which can look like a limit of the model.</source>
      <translation>内在熵衡量网络的隐藏状态能区分多少种情形。它随上下文上升，损失则几乎同步下降。用有限样本得到的估计存在上限，看起来可能像是模型的极限。</translation>
    </message>
    <message>
      <source>Intrinsic entropy: roughly the logarithm of how many clearly different hidden states a network has. States nearer than the bandwidth count as one.</source>
      <translation>内在熵：大致是网络中明显不同的隐状态数目的对数。距离小于带宽的状态算作一个。</translation>
    </message>
    <message>
      <source>Is more context always better? It reveals more, but it is also harder to learn from.</source>
      <translation>上下文越多越好吗？它揭示得更多，但也更难从中学习。</translation>
    </message>
    <message>
      <source>Is one prompt really better than another? Make this the other run, and then change a control.</source>
      <translation>一个提示真的比另一个好吗？先把本次设为对照，再改动一个控件。</translation>
    </message>
    <message>
      <source>It cannot hold a lesson of your own, so send its file too.</source>
      <translation>它无法包含你自己的课程，请一并发送课程文件。</translation>
    </message>
    <message>
      <source>It cannot hold this figure's panels, so send a lab file too.</source>
      <translation>它无法包含此图的各个面板，请一并发送实验文件。</translation>
    </message>
    <message>
      <source>It changes nothing</source>
      <translation>没有任何变化</translation>
    </message>
    <message>
      <source>It closes</source>
      <translation>消失</translation>
    </message>
    <message>
      <source>It does harm</source>
      <translation>反而有害</translation>
    </message>
    <message>
      <source>It expects “%1” next.</source>
      <translation>它预期接下来是“%1”。</translation>
    </message>
    <message>
      <source>It falls</source>
      <translation>下降</translation>
    </message>
    <message>
      <source>It falls from %1 to %2 nats, at bandwidth %3.</source>
      <translation>带宽为 %3 时，熵从 %1 降至 %2 奈特。</translation>
    </message>
    <message>
      <source>It falls, nearly in a straight line</source>
      <translation>几乎沿直线下降</translation>
    </message>
    <message>
      <source>It falls: the network grows more certain of its answer</source>
      <translation>下降：网络对答案更有把握</translation>
    </message>
    <message>
      <source>It gets [[loss_fresh]], where a blind guess gets 1.79, but [[loss_seen]] on its own four. It has memorised them, and takes every new chain for one of them.</source>
      <translation>它的损失为 [[loss_fresh]]，而盲猜为 1.79；但在自己那四条链上为 [[loss_seen]]。它记住了这四条链，并把每条新链都当成其中之一。</translation>
    </message>
    <message>
      <source>It gives the query [[weights.0.7]], and each example about [[weights.0.3]]. As the paper assumes, the query gets the most. It is the compromise of one head that has two jobs.</source>
      <translation>它给查询 [[weights.0.7]]，给每个示例约 [[weights.0.3]]。正如论文所假设的，查询得到的最多。这是一个头身兼两职的折中。</translation>
    </message>
    <message>
      <source>It goes from %1 to %2 nats, at $b$ = %3.</source>
      <translation>$b$ = %3 时，从 %1 变为 %2 奈特。</translation>
    </message>
    <message>
      <source>It goes from %1 to %2 nats, in a single repeat.</source>
      <translation>熵从 %1 变为 %2 奈特（仅一次实验）。</translation>
    </message>
    <message>
      <source>It goes from %1 to %2 nats: within the noise.</source>
      <translation>熵从 %1 变为 %2 奈特：在噪声范围内。</translation>
    </message>
    <message>
      <source>It goes from %1 to %2: within the noise.</source>
      <translation>从 %1 变为 %2：在噪声范围内。</translation>
    </message>
    <message>
      <source>It grows several times</source>
      <translation>增至数倍</translation>
    </message>
    <message>
      <source>It hardly moves</source>
      <translation>几乎不变</translation>
    </message>
    <message>
      <source>It has learned the topic, but no head reads the query's class. Try more steps.</source>
      <translation>它学会了主题，但没有头去读查询的类别。请尝试更多步数。</translation>
    </message>
    <message>
      <source>It has memorised its pool, and that misleads it on new chains.</source>
      <translation>它记住了自己的链库，这使它在新链上被误导。</translation>
    </message>
    <message>
      <source>It has not learned the rule. Try more chains or more steps.</source>
      <translation>它没有学会规则。试试更多的链或更多步数。</translation>
    </message>
    <message>
      <source>It has not learned the rule. Try more steps, more width or another rate.</source>
      <translation>它没有学会规则。试试更多步数、更大宽度或其他学习率。</translation>
    </message>
    <message>
      <source>It has not learned the topic, but even Bayes gains almost nothing from it here.</source>
      <translation>它没有学会主题，不过在这里连贝叶斯也几乎无从获益。</translation>
    </message>
    <message>
      <source>It has not learned the topic. Try more steps, more width or another rate.</source>
      <translation>它没有学会主题。试试更多步数、更大宽度或其他学习率。</translation>
    </message>
    <message>
      <source>It has not learned the topic: every head reads the query, where the class is easier.</source>
      <translation>它没有学会主题：每个头都在读查询，因为那里的类别更容易。</translation>
    </message>
    <message>
      <source>It has two heads. Each chooses for itself which earlier words to read. The right word needs the examples' topic and the query's country.</source>
      <translation>它有两个头，各自决定读哪些先前的词。正确的词需要示例的主题和查询的国家。</translation>
    </message>
    <message>
      <source>It helps, but less than a near task does</source>
      <translation>有帮助，但不如近任务</translation>
    </message>
    <message>
      <source>It is %1 at both ends: no trend shows.</source>
      <translation>两端均为 %1：未见趋势。</translation>
    </message>
    <message>
      <source>It is %1 nats, at bandwidth %3.</source>
      <translation>带宽为 %3 时，熵为 %1 奈特。</translation>
    </message>
    <message>
      <source>It is absent with %1.</source>
      <translation>%1 时没有此字段。</translation>
    </message>
    <message>
      <source>It is in panel (%1), on the Figure page.</source>
      <translation>已加入“图”页的子图 (%1)。</translation>
    </message>
    <message>
      <source>It is nearly always wrong</source>
      <translation>几乎总是答错</translation>
    </message>
    <message>
      <source>It is not clear which field of “%1” is the label. Name it with label_field. The fields are: %2.</source>
      <translation>无法确定“%1”的哪个字段是标签。请用 label_field 指定。字段有：%2。</translation>
    </message>
    <message>
      <source>It is not clear which fields of “%1” are the text. Name them with text_fields. The fields are: %2.</source>
      <translation>无法确定“%1”的哪些字段是文本。请用 text_fields 指定。字段有：%2。</translation>
    </message>
    <message>
      <source>It is right about half the time</source>
      <translation>大约能答对一半</translation>
    </message>
    <message>
      <source>It is still [[loss_dev]]. The dotted floor, at [[loss_floor]], is the loss of a reader who knows each sequence's key topic and country. Each masked word is partly random, and no amount of training can predict that part.</source>
      <translation>损失仍是 [[loss_dev]]。点线所示的下限 [[loss_floor]]，是知道每条序列关键主题和国家的读者的损失。每个被掩码的词都带有随机性，这部分无论怎样训练都无法预测。</translation>
    </message>
    <message>
      <source>It is topic %1 and class %2, but the model sees only a mask.</source>
      <translation>它属于主题 %1、类别 %2，但模型只看到掩码。</translation>
    </message>
    <message>
      <source>It leaves out %1, since a link names no file or model.</source>
      <translation>它省略了 %1，因为链接不指定文件或模型。</translation>
    </message>
    <message>
      <source>It moves from %1 to %2 in this world.</source>
      <translation>在这个世界中，它从 %1 变为 %2。</translation>
    </message>
    <message>
      <source>It moves from %1 to %2, as claimed.</source>
      <translation>从 %1 变为 %2，与论断一致。</translation>
    </message>
    <message>
      <source>It moves from %1 to %2, in a single repeat.</source>
      <translation>从 %1 变为 %2（仅一次实验）。</translation>
    </message>
    <message>
      <source>It moves from %1 to %2: against the claim.</source>
      <translation>从 %1 变为 %2：与论断相反。</translation>
    </message>
    <message>
      <source>It moves from %1 to %2: within the noise.</source>
      <translation>从 %1 变为 %2：在噪声范围内。</translation>
    </message>
    <message>
      <source>It multiplies the usual attention scores. A small one lets attention sharpen slowly.</source>
      <translation>它乘在通常的注意力分数上。较小的值让注意力慢慢变得集中。</translation>
    </message>
    <message>
      <source>It names the right capital for [[accuracy.0%]] of the countries. One line cannot teach geography. The example picked the topic, capitals, and the query picked the class, Japan.</source>
      <translation>它说对了 [[accuracy.0%]] 的国家的首都。一行字教不了地理。示例挑出了主题，即首都；查询挑出了类别，即日本。</translation>
    </message>
    <message>
      <source>It needs %1 of disk.</source>
      <translation>需要 %1 磁盘空间。</translation>
    </message>
    <message>
      <source>It needs more. The class is now safe only above [[class_safe_weight]]. Masks vote for no country, so only half of the query's weight counts. It takes twice the example's weight just to draw level.</source>
      <translation>需要更多。现在权重要高于 [[class_safe_weight]]，类别才安全。掩码不为任何国家投票，所以查询的权重只有一半起作用。要达到示例权重的两倍才能打平。</translation>
    </message>
    <message>
      <source>It predicts %1 with %2, to which Bayes gives %3.</source>
      <translation>它以 %2 预测 %1，贝叶斯给出 %3。</translation>
    </message>
    <message>
      <source>It predicts “%1” (%2, %3), with %4.</source>
      <translation>它以 %4 预测“%1”（%2，%3）。</translation>
    </message>
    <message>
      <source>It predicts “%1”, not “%2”: both the topic and the class are wrong.</source>
      <translation>预测为“%1”，而非“%2”：主题和类别都错了。</translation>
    </message>
    <message>
      <source>It predicts “%1”, not “%2”: the class is right, but another topic has more votes.</source>
      <translation>它预测“%1”而不是“%2”：类别正确，但另一个主题得票更多。</translation>
    </message>
    <message>
      <source>It predicts “%1”, not “%2”: the topic is right, but the class is not that of the query's first word.</source>
      <translation>预测为“%1”，而非“%2”：主题正确，但类别与查询的首词不同。</translation>
    </message>
    <message>
      <source>It predicts “%1”, which is right, though no example told it the topic.</source>
      <translation>预测为“%1”，正确，尽管没有示例告诉它主题。</translation>
    </message>
    <message>
      <source>It predicts “%1”, which is right: the target topic, and the class of the query.</source>
      <translation>预测为“%1”，正确：主题是目标主题，类别来自查询。</translation>
    </message>
    <message>
      <source>It predicts “%1”, which is right: the topic of the examples' answers (underlined), and the class of the query.</source>
      <translation>预测为“%1”，正确：主题来自示例的答案（带下划线），类别来自查询。</translation>
    </message>
    <message>
      <source>It resumes at %1.</source>
      <translation>将从 %1 处继续。</translation>
    </message>
    <message>
      <source>It reverses</source>
      <translation>反转</translation>
    </message>
    <message>
      <source>It rises from %1 to %2 nats, at bandwidth %3.</source>
      <translation>带宽为 %3 时，熵从 %1 升至 %2 奈特。</translation>
    </message>
    <message>
      <source>It rises from [[entropy.0]] to [[entropy.5]] nats. With 2 bits, most inputs look the same to the network, and land on a few spots. With more, it keeps more of what it saw.</source>
      <translation>熵从 [[entropy.0]] 升至 [[entropy.5]] 奈特。只有 2 个比特时，多数输入在网络看来都一样，落在少数几个点上。比特越多，网络保留的所见信息就越多。</translation>
    </message>
    <message>
      <source>It rises to [[repeat_loss]], while silencing five other heads gives [[repeat_loss_control]]. These induction heads are a second way to use a context, which the toy lacks.</source>
      <translation>它升至 [[repeat_loss]]，而静默另外五个头时只有 [[repeat_loss_control]]。这些归纳头是利用上下文的第二种方式，玩具模型没有。</translation>
    </message>
    <message>
      <source>It rises with it</source>
      <translation>随熵上升</translation>
    </message>
    <message>
      <source>It rises: the network tells more cases apart</source>
      <translation>上升：网络能区分更多情形</translation>
    </message>
    <message>
      <source>It says French</source>
      <translation>它说 French</translation>
    </message>
    <message>
      <source>It shrinks to [[best_length]]. Far inputs now carry almost nothing, yet each costs as much to fit as before. The poster finds the same in real language models, and so does the lab: after the lesson, open the Real context page and choose Retrieval.</source>
      <translation>它缩短到 [[best_length]]。远处的输入现在几乎不带信息，但拟合每一个的代价和以前一样。海报在真实语言模型中发现了同样的现象，本实验室也是：课后请打开“真实上下文”页面并选择“检索”。</translation>
    </message>
    <message>
      <source>It starts from the Paper preset, with: %1.</source>
      <translation>从“论文”预设开始，并设：%1。</translation>
    </message>
    <message>
      <source>It starts from the Paper preset.</source>
      <translation>从“论文”预设开始。</translation>
    </message>
    <message>
      <source>It stays</source>
      <translation>保持不变</translation>
    </message>
    <message>
      <source>It stays: the network keeps its size</source>
      <translation>不变：网络的大小没有变</translation>
    </message>
    <message>
      <source>It still says Tokyo</source>
      <translation>仍然回答“Tokyo”</translation>
    </message>
    <message>
      <source>It switches to Japanese</source>
      <translation>改答“Japanese”</translation>
    </message>
    <message>
      <source>It takes two: the first notes each symbol's predecessor, and the second looks for the places where that was the present symbol.</source>
      <translation>需要两层：第一层记下每个符号的前一个符号，第二层寻找前一个符号正是当前符号的位置。</translation>
    </message>
    <message>
      <source>It then gets the class right %2 of the time, and the topic %1: least loss is not most answers right.</source>
      <translation>这时类别的正确率为 %2，主题为 %1：损失最小不等于答对最多。</translation>
    </message>
    <message>
      <source>It too uses the context only to choose among what pre-training showed. With many chains, the cheapest way to fit them all is the general rule. The tab “How many chains?” finds where that turn lies.</source>
      <translation>它同样只用上下文在预训练展示过的内容中作选择。链很多时，拟合所有链最省力的办法就是通用规则。“需要多少条链？”标签页会找出这个转折点。</translation>
    </message>
    <message>
      <source>It will be about halfway there</source>
      <translation>大约达到一半</translation>
    </message>
    <message>
      <source>It will be nearly as good</source>
      <translation>几乎一样好</translation>
    </message>
    <message>
      <source>It will stay at chance</source>
      <translation>停留在随机水平</translation>
    </message>
    <message>
      <source>Italy</source>
      <translation>意大利</translation>
    </message>
    <message>
      <source>Its loss jumps to [[loss.5]], no better than guessing. The 32 extra bits bring no news, only more patterns that fit its 2,000 training cases by chance. That cost is the red approximation loss. The total is lowest between $l$ = [[best_length_interval.0]] and [[best_length_interval.1]].</source>
      <translation>损失跃升到 [[loss.5]]，和瞎猜差不多。多出的 32 个比特没有带来新信息，只带来更多碰巧符合它那 2,000 个训练样本的模式。这个代价就是红色的近似损失。总损失在 $l$ = [[best_length_interval.0]] 到 [[best_length_interval.1]] 之间最低。</translation>
    </message>
    <message>
      <source>Its own pool</source>
      <translation>自己的链库</translation>
    </message>
    <message>
      <source>Its rows share no labels.</source>
      <translation>它的各行没有共用的标签。</translation>
    </message>
    <message>
      <source>Its training</source>
      <translation>它的训练</translation>
    </message>
    <message>
      <source>JSON or JSON Lines</source>
      <translation>JSON 或 JSON Lines</translation>
    </message>
    <message>
      <source>Japan</source>
      <translation>日本</translation>
    </message>
    <message>
      <source>João</source>
      <translation>若昂</translation>
    </message>
    <message>
      <source>KL divergence</source>
      <translation>KL 散度</translation>
    </message>
    <message>
      <source>KL divergence: how unlike two sets of chances are, such as two tasks' chances for each topic. It is 0 when they are the same.</source>
      <translation>KL 散度：两组概率的差异程度，例如两个任务中各主题的概率。两者相同时为 0。</translation>
    </message>
    <message>
      <source>KL to Bayes</source>
      <translation>与贝叶斯的 KL</translation>
    </message>
    <message>
      <source>KL without context</source>
      <translation>无上下文时的 KL</translation>
    </message>
    <message>
      <source>Kept from earlier runs: %1 of the work.</source>
      <translation>沿用了先前运行的结果，占工作量的 %1。</translation>
    </message>
    <message>
      <source>Key topic</source>
      <translation>关键主题</translation>
    </message>
    <message>
      <source>Key topic share</source>
      <translation>关键主题占比</translation>
    </message>
    <message>
      <source>Label</source>
      <translation>标签</translation>
    </message>
    <message>
      <source>Label field</source>
      <translation>标签字段</translation>
    </message>
    <message>
      <source>Label words</source>
      <translation>标签词</translation>
    </message>
    <message>
      <source>Label: %1</source>
      <translation>标签：%1</translation>
    </message>
    <message>
      <source>Labels</source>
      <translation>标签</translation>
    </message>
    <message>
      <source>Language and examples</source>
      <translation>语言与示例</translation>
    </message>
    <message>
      <source>Layer</source>
      <translation>层</translation>
    </message>
    <message>
      <source>Layer %1, head %2</source>
      <translation>第 %1 层，头 %2</translation>
    </message>
    <message>
      <source>Layers</source>
      <translation>层数</translation>
    </message>
    <message>
      <source>Layout: %1</source>
      <translation>布局：%1</translation>
    </message>
    <message>
      <source>Lead to the target</source>
      <translation>把学习器引向目标</translation>
    </message>
    <message>
      <source>Learn concept tokens for the new task and for each data set, and take the three nearest. Then test on the new task against no fine-tuning, and against three far sets. Here one near task gives [[accuracy.1Sim%]], and no fine-tuning [[accuracy.none%]].</source>
      <translation>为新任务和每个数据集学习概念词元，取最近的三个。然后在新任务上测试，与不微调以及三个远数据集作比较。这里一个近任务得到 [[accuracy.1Sim%]]，不微调则是 [[accuracy.none%]]。</translation>
    </message>
    <message>
      <source>Learn the weights</source>
      <translation>学习权重</translation>
    </message>
    <message>
      <source>Learned</source>
      <translation>学得</translation>
    </message>
    <message>
      <source>Learned $W^V$</source>
      <translation>学得的 $W^V$</translation>
    </message>
    <message>
      <source>Learned $a_i$</source>
      <translation>学得的 $a_i$</translation>
    </message>
    <message>
      <source>Learned attention</source>
      <translation>可学习注意力</translation>
    </message>
    <message>
      <source>Learned distance</source>
      <translation>学到的距离</translation>
    </message>
    <message>
      <source>Learned distance against true difference</source>
      <translation>学到的距离与真实差异</translation>
    </message>
    <message>
      <source>Learned weights</source>
      <translation>学得的权重</translation>
    </message>
    <message>
      <source>Learning</source>
      <translation>学习</translation>
    </message>
    <message>
      <source>Learning concept tokens</source>
      <translation>正在学习概念词元</translation>
    </message>
    <message>
      <source>Learning from data</source>
      <translation>从数据中学习</translation>
    </message>
    <message>
      <source>Learning rate</source>
      <translation>学习率</translation>
    </message>
    <message>
      <source>Learning steps</source>
      <translation>学习步数</translation>
    </message>
    <message>
      <source>Learning the target twice gives a distance of %1.</source>
      <translation>把目标学习两次，所得距离为 %1。</translation>
    </message>
    <message>
      <source>Learning the weights</source>
      <translation>正在学习权重</translation>
    </message>
    <message>
      <source>Learning the weights: %1</source>
      <translation>正在学习权重：%1</translation>
    </message>
    <message>
      <source>Learning them again would move these a little.</source>
      <translation>重新学习会使这些值略有变化。</translation>
    </message>
    <message>
      <source>Learning them again, for the spread</source>
      <translation>正在重复学习，以估计离散程度</translation>
    </message>
    <message>
      <source>Learning to learn</source>
      <translation>学会学习</translation>
    </message>
    <message>
      <source>Learning within one new sequence</source>
      <translation>在一个新序列内学习</translation>
    </message>
    <message>
      <source>Learns concept tokens for each task on a real model, and measures how far apart they lie (Fig. 4).</source>
      <translation>在真实模型上为每个任务学习概念词元，并测量它们相距多远（图 4）。</translation>
    </message>
    <message>
      <source>Learns concept tokens for each task, and compares their distances with the tasks' true KL divergence (Fig. 4).</source>
      <translation>为每个任务学习概念词元，并将词元间的距离与任务的真实 KL 散度比较（图 4）。</translation>
    </message>
    <message>
      <source>Least distance between groups</source>
      <translation>组间最小距离</translation>
    </message>
    <message>
      <source>Least distance between tasks</source>
      <translation>任务间的最小距离</translation>
    </message>
    <message>
      <source>Least squares needs more than $l$ + 1 examples. Raise $D$.</source>
      <translation>最小二乘法需要多于 $l$ + 1 个样本。请增大 $D$。</translation>
    </message>
    <message>
      <source>Leave it guessing</source>
      <translation>让它只能瞎猜</translation>
    </message>
    <message>
      <source>Left out for their length: %1.</source>
      <translation>因过长而省略：%1。</translation>
    </message>
    <message>
      <source>Left out: copies of test rows</source>
      <translation>略去：与测试行重复</translation>
    </message>
    <message>
      <source>Left out: no label</source>
      <translation>略去：没有标签</translation>
    </message>
    <message>
      <source>Left out: no single right option</source>
      <translation>略去：没有唯一正确的选项</translation>
    </message>
    <message>
      <source>Left to itself, how would a model share its attention? The paper assumes that later examples get more.</source>
      <translation>让模型自己决定，它会如何分配注意力？论文假设靠后的示例得到更多。</translation>
    </message>
    <message>
      <source>Length pictured</source>
      <translation>图示长度</translation>
    </message>
    <message>
      <source>Lengths and training</source>
      <translation>长度与训练</translation>
    </message>
    <message>
      <source>Let us put one solved example before the query. It will come from Brazil, and its answer will be a Brazilian dish. The model is not trained again: it only has more words to count.</source>
      <translation>我们在查询前放一个带答案的示例。它来自巴西，答案是一种巴西美食。模型不会重新训练，只是多了一些词可数。</translation>
    </message>
    <message>
      <source>Letter, from A</source>
      <translation>字母，从 A 起</translation>
    </message>
    <message>
      <source>Level examples, and one jump to the query</source>
      <translation>各示例持平，到查询处陡升</translation>
    </message>
    <message>
      <source>Like the target</source>
      <translation>与目标相似</translation>
    </message>
    <message>
      <source>Line %1 of the demonstrations has no label. Write it as: text =&gt; label</source>
      <translation>演示的第 %1 行没有标签。请写成：text =&gt; label</translation>
    </message>
    <message>
      <source>Line %1 of your rows has another number of answers than the first. Give all lines one, or all two.</source>
      <translation>第 %1 行的答案个数与第一行不同。请让每行都有一个，或都有两个。</translation>
    </message>
    <message>
      <source>Line %1 of your rows needs a text and one or two answers. Write it as: France =&gt; Paris =&gt; French</source>
      <translation>第 %1 行需要一段文本和一到两个答案。请写成：France =&gt; Paris =&gt; French</translation>
    </message>
    <message>
      <source>Line %1 of “%2” has %3 in column %4, which would make a KL divergence infinite. Write a small number there, such as 0.001.</source>
      <translation>“%2”第 %1 行第 %4 列为 %3，这会使 KL 散度无穷大。请在那里写一个很小的数，如 0.001。</translation>
    </message>
    <message>
      <source>Line %1 of “%2” has %3 values, and the other rows have %4. Mend that row or remove it.</source>
      <translation>“%2”的第 %1 行有 %3 个值，而其他行有 %4 个。请修正或删除该行。</translation>
    </message>
    <message>
      <source>Line %1 of “%2” has a prior of %3 in column %4, which rules its concept out. Raise it, or remove the row.</source>
      <translation>“%2”第 %1 行第 %4 列的先验为 %3，这会排除该概念。请调高它，或删除该行。</translation>
    </message>
    <message>
      <source>Line %1 of “%2” has “%3” in column %4, where a finite number (within ±1e100) must be. Mend that row or remove it; or, if that column holds labels, set label_column=%5.</source>
      <translation>“%2”的第 %1 行第 %4 列是“%3”，而此处应为有限的数（±1e100 以内）。请修正或删除该行；如果该列是标签，请设置 label_column=%5。</translation>
    </message>
    <message>
      <source>Line %1 of “%2” has “%3” in column %4, where a positive number from 1e-50 to 1e50 must be.</source>
      <translation>“%2”第 %1 行第 %4 列为“%3”，那里必须是 1e-50 到 1e50 之间的正数。</translation>
    </message>
    <message>
      <source>Line %1 of “%2” is a title or a total, so it is left out.</source>
      <translation>“%2”的第 %1 行是标题或合计，已略去。</translation>
    </message>
    <message>
      <source>Line %1 of “%2”: %3</source>
      <translation>“%2”第 %1 行：%3</translation>
    </message>
    <message>
      <source>Line breaks</source>
      <translation>换行</translation>
    </message>
    <message>
      <source>Linear</source>
      <translation>线性</translation>
    </message>
    <message>
      <source>Linear world, few examples</source>
      <translation>线性世界，样本很少</translation>
    </message>
    <message>
      <source>Linear, $a_i$, $β$ = %1</source>
      <translation>线性，$a_i$，$β$ = %1</translation>
    </message>
    <message>
      <source>Linear, $β$ = %1</source>
      <translation>线性，$β$ = %1</translation>
    </message>
    <message>
      <source>Linear, $σ_i$</source>
      <translation>线性 $σ_i$</translation>
    </message>
    <message>
      <source>Linear, uniform</source>
      <translation>线性，均匀</translation>
    </message>
    <message>
      <source>Lines such as “Alice Paris” are followed by the name that lies $x$ from their end. The model sees the last $l$ lines: more of them bring that fact into view, and also more facts to confuse it with.</source>
      <translation>在“Alice Paris”这样的若干行之后，给出距末尾 $x$ 行的那个名字。模型看到最后 $l$ 行：行数越多，那条事实越可能进入视野，可与之混淆的事实也越多。</translation>
    </message>
    <message>
      <source>Locality</source>
      <translation>局部性</translation>
    </message>
    <message>
      <source>Locality: how quickly the past stops mattering. The more local a task, the more its answer depends on the latest inputs alone.</source>
      <translation>局部性：过去的信息多快变得无关紧要。任务越局部，答案就越只取决于最近的输入。</translation>
    </message>
    <message>
      <source>Log of the failure bound</source>
      <translation>失败率上界的对数</translation>
    </message>
    <message>
      <source>Log-probability</source>
      <translation>对数概率</translation>
    </message>
    <message>
      <source>Long contexts</source>
      <translation>长上下文</translation>
    </message>
    <message>
      <source>Longer</source>
      <translation>更长</translation>
    </message>
    <message>
      <source>Longer ones need more examples.</source>
      <translation>更长的长度需要更多样本。</translation>
    </message>
    <message>
      <source>Longest example</source>
      <translation>最长示例</translation>
    </message>
    <message>
      <source>Longest sequence</source>
      <translation>最长序列</translation>
    </message>
    <message>
      <source>Look at this step's figures in the lab. Here they would give away step %1.</source>
      <translation>请在实验室中查看这一步的图。印在这里会泄露第 %1 步的答案。</translation>
    </message>
    <message>
      <source>Loss</source>
      <translation>损失</translation>
    </message>
    <message>
      <source>Loss (nats per byte)</source>
      <translation>损失（奈特/字节）</translation>
    </message>
    <message>
      <source>Loss (nats)</source>
      <translation>损失（奈特）</translation>
    </message>
    <message>
      <source>Loss (nats), ±1 s.e.</source>
      <translation>损失（奈特），±1 标准误</translation>
    </message>
    <message>
      <source>Loss (squared error)</source>
      <translation>损失（平方误差）</translation>
    </message>
    <message>
      <source>Loss after</source>
      <translation>学习后损失</translation>
    </message>
    <message>
      <source>Loss against context length</source>
      <translation>损失与上下文长度</translation>
    </message>
    <message>
      <source>Loss against entropy</source>
      <translation>损失与熵</translation>
    </message>
    <message>
      <source>Loss as it trains</source>
      <translation>训练中的损失</translation>
    </message>
    <message>
      <source>Loss at the answers</source>
      <translation>答案处的损失</translation>
    </message>
    <message>
      <source>Loss before</source>
      <translation>学习前损失</translation>
    </message>
    <message>
      <source>Loss by quarter</source>
      <translation>每四分之一的损失</translation>
    </message>
    <message>
      <source>Loss gap</source>
      <translation>损失之差</translation>
    </message>
    <message>
      <source>Loss of Bayes</source>
      <translation>贝叶斯的损失</translation>
    </message>
    <message>
      <source>Loss of counting</source>
      <translation>计数的损失</translation>
    </message>
    <message>
      <source>Loss of memorising</source>
      <translation>记忆的损失</translation>
    </message>
    <message>
      <source>Loss on new chains</source>
      <translation>新链上的损失</translation>
    </message>
    <message>
      <source>Loss on the pool</source>
      <translation>链库上的损失</translation>
    </message>
    <message>
      <source>Loss on the second copy</source>
      <translation>第二遍的损失</translation>
    </message>
    <message>
      <source>Loss on the test rows</source>
      <translation>测试行上的损失</translation>
    </message>
    <message>
      <source>Loss over the control</source>
      <translation>超出对照的损失</translation>
    </message>
    <message>
      <source>Loss while the tokens learn</source>
      <translation>词元学习过程中的损失</translation>
    </message>
    <message>
      <source>Loss, equal weights</source>
      <translation>损失（权重相等）</translation>
    </message>
    <message>
      <source>Loss, exact</source>
      <translation>损失（精确）</translation>
    </message>
    <message>
      <source>Loss, simulated</source>
      <translation>损失（模拟）</translation>
    </message>
    <message>
      <source>Loss: how wrong the guesses are on average, so lower is better. Squared error and cross-entropy are two ways to measure it.</source>
      <translation>损失：猜测平均错得有多远，越低越好。平方误差和交叉熵是它的两种度量方式。</translation>
    </message>
    <message>
      <source>Losses are over %1 prompts, and shares over %2.</source>
      <translation>损失基于 %1 个提示，比例基于 %2 个。</translation>
    </message>
    <message>
      <source>Lower %1 to %2 or less.</source>
      <translation>请将 %1 降至 %2 或更低。</translation>
    </message>
    <message>
      <source>Lower %1.</source>
      <translation>请减小 %1。</translation>
    </message>
    <message>
      <source>Lower the sizes that you have raised.</source>
      <translation>请减小已调大的规模参数。</translation>
    </message>
    <message>
      <source>Lowest here, %1</source>
      <translation>此处最低 %1</translation>
    </message>
    <message>
      <source>Luca</source>
      <translation>卢卡</translation>
    </message>
    <message>
      <source>Macro-F1</source>
      <translation>宏 F1</translation>
    </message>
    <message>
      <source>Macro-F1 against demonstrations</source>
      <translation>宏 F1 与演示数</translation>
    </message>
    <message>
      <source>Macro-F1, s.d.</source>
      <translation>宏 F1（标准差）</translation>
    </message>
    <message>
      <source>Made by %1. For one experiment's, use %2.</source>
      <translation>由 %1 生成。若只看一个实验的参数，请用 %2。</translation>
    </message>
    <message>
      <source>Make each rival differ from the target.</source>
      <translation>请让每个对手概念都与目标不同。</translation>
    </message>
    <message>
      <source>Make it worse</source>
      <translation>情况更糟</translation>
    </message>
    <message>
      <source>Make this the other run</source>
      <translation>设为对照</translation>
    </message>
    <message>
      <source>Many of the states are the same, so the automatic bandwidth aims at half of the most entropy that they can have.</source>
      <translation>许多状态彼此相同，因此自动带宽以它们可能达到的最大熵的一半为准。</translation>
    </message>
    <message>
      <source>Markov chain: a random rule for which symbol follows which. An induction head continues one by finding what followed the present symbol before.</source>
      <translation>马尔可夫链：规定哪个符号跟在哪个之后的随机规则。归纳头通过查找当前符号先前后面跟过什么来续写它。</translation>
    </message>
    <message>
      <source>Marks for no label</source>
      <translation>无标签的标记</translation>
    </message>
    <message>
      <source>Mask probability</source>
      <translation>掩码概率</translation>
    </message>
    <message>
      <source>Mask: a hidden word, which the model must guess.</source>
      <translation>掩码：被遮住的词，模型必须把它猜出来。</translation>
    </message>
    <message>
      <source>Masked loss</source>
      <translation>掩码损失</translation>
    </message>
    <message>
      <source>Masked share</source>
      <translation>掩码占比</translation>
    </message>
    <message>
      <source>Masked: the model cannot see it.</source>
      <translation>已被掩码：模型看不到它。</translation>
    </message>
    <message>
      <source>Mathematics goes between dollar signs, as in %1.</source>
      <translation>数学式写在美元符号之间，如 %1。</translation>
    </message>
    <message>
      <source>Mean</source>
      <translation>均值</translation>
    </message>
    <message>
      <source>Mean of the repeats, ±1 s.e.</source>
      <translation>各次重复均值，±1 标准误</translation>
    </message>
    <message>
      <source>Mean, $x$</source>
      <translation>均值 $x$</translation>
    </message>
    <message>
      <source>Mean, 95% over rows and draws</source>
      <translation>均值，按行和采样 95% 区间</translation>
    </message>
    <message>
      <source>Mean, 95% over rows and orders</source>
      <translation>均值，95% 区间涵盖行与顺序</translation>
    </message>
    <message>
      <source>Meaning</source>
      <translation>含义</translation>
    </message>
    <message>
      <source>Means of %1 seeds, 95% bands.</source>
      <translation>%1 个种子的均值，95% 误差带。</translation>
    </message>
    <message>
      <source>Means of %1 seeds.</source>
      <translation>%1 个种子的均值。</translation>
    </message>
    <message>
      <source>Measured</source>
      <translation>实测</translation>
    </message>
    <message>
      <source>Measured, 95% over rows</source>
      <translation>实测，按行 95% 区间</translation>
    </message>
    <message>
      <source>Measured, ±1 s.e.</source>
      <translation>实测，±1 标准误</translation>
    </message>
    <message>
      <source>Measures how a stacked prompt moves the predicted topic and class (Claim 1, Fig. 3).</source>
      <translation>测量堆叠提示如何改变预测的主题和类别（论断 1，图 3）。</translation>
    </message>
    <message>
      <source>Measures the attention that a real model gives each example, and finds its induction heads.</source>
      <translation>测量真实模型给每个示例的注意力，并找出它的归纳头。</translation>
    </message>
    <message>
      <source>Measures the intrinsic entropy of hidden states at each context length, or of your own vectors.</source>
      <translation>测量各上下文长度下隐状态的内在熵，或你自己的向量的内在熵。</translation>
    </message>
    <message>
      <source>Measures what context length is worth to a real model: on your text, in pre-training, and in recalling a fact.</source>
      <translation>测量上下文长度对真实模型的价值：在你的文本上、在预训练中，以及在回忆事实时。</translation>
    </message>
    <message>
      <source>Measuring distances</source>
      <translation>正在测量距离</translation>
    </message>
    <message>
      <source>Measuring entropy</source>
      <translation>正在测量熵</translation>
    </message>
    <message>
      <source>Measuring the losses</source>
      <translation>正在测量损失</translation>
    </message>
    <message>
      <source>Memorising</source>
      <translation>记忆</translation>
    </message>
    <message>
      <source>Mend it</source>
      <translation>问题得到解决</translation>
    </message>
    <message>
      <source>Mexico</source>
      <translation>墨西哥</translation>
    </message>
    <message>
      <source>Min et al. 2022</source>
      <translation>Min 等 2022</translation>
    </message>
    <message>
      <source>Mislead nine times as much</source>
      <translation>九倍的误导</translation>
    </message>
    <message>
      <source>Missing shards, of %1: %2. That is %3 of %4 runs.</source>
      <translation>%1 个分片中尚缺：%2。即 %4 次运行中的 %3 次。</translation>
    </message>
    <message>
      <source>Mix</source>
      <translation>组合</translation>
    </message>
    <message>
      <source>Mixed</source>
      <translation>混合</translation>
    </message>
    <message>
      <source>Mixes</source>
      <translation>组合</translation>
    </message>
    <message>
      <source>Mixes of more tasks than $H$ = %1 are left out.</source>
      <translation>任务数超过 $H$ = %1 的组合已略去。</translation>
    </message>
    <message>
      <source>Mixes of more tasks than the %1 besides the target are left out.</source>
      <translation>除目标外只有 %1 个任务，超过此数的组合已略去。</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>模型</translation>
    </message>
    <message>
      <source>Momentum</source>
      <translation>动量</translation>
    </message>
    <message>
      <source>More data</source>
      <translation>更多数据</translation>
    </message>
    <message>
      <source>More entropy goes with less loss: slope %1, correlation %2.</source>
      <translation>熵越高，损失越低：斜率 %1，相关系数 %2。</translation>
    </message>
    <message>
      <source>More entropy goes with more loss: slope %1, correlation %2.</source>
      <translation>熵越高，损失越高：斜率 %1，相关系数 %2。</translation>
    </message>
    <message>
      <source>More examples now do little: under these weights, the earliest gets less than 2% of the attention.</source>
      <translation>再增加示例作用已不大：在这些权重下，最早的示例得到的注意力不足 2%。</translation>
    </message>
    <message>
      <source>More models are still training.</source>
      <translation>还有模型正在训练。</translation>
    </message>
    <message>
      <source>More models that recall the same facts, with commas between them.</source>
      <translation>回忆同一批事实的其他模型，用逗号分隔。</translation>
    </message>
    <message>
      <source>Most labels of “%1” never occur in the train file. Give it the true labels, or name only the train file, and the lab splits it.</source>
      <translation>“%1”的大多数标签从未出现在训练文件中。请填入真实标签，或只指定训练文件，由实验室划分。</translation>
    </message>
    <message>
      <source>Move a slider, and this box says what it does.</source>
      <translation>拖动滑块，这里会说明它的作用。</translation>
    </message>
    <message>
      <source>Move earlier</source>
      <translation>前移</translation>
    </message>
    <message>
      <source>Move later</source>
      <translation>后移</translation>
    </message>
    <message>
      <source>Moved by a new query</source>
      <translation>更换查询的影响</translation>
    </message>
    <message>
      <source>Moved by a new query, linear</source>
      <translation>换查询引起的变化（线性）</translation>
    </message>
    <message>
      <source>Moved by your edits</source>
      <translation>你的编辑的影响</translation>
    </message>
    <message>
      <source>Moved by your edits, linear</source>
      <translation>你的编辑引起的变化（线性）</translation>
    </message>
    <message>
      <source>Much the same as before</source>
      <translation>和之前差不多</translation>
    </message>
    <message>
      <source>Much worse</source>
      <translation>差得多</translation>
    </message>
    <message>
      <source>NAME_error is the standard error of NAME, and NAME_interval is its 95% interval, as a low and a high end. Each has an entry for every entry of NAME, and is null where NAME is or where there are too few values to estimate it.</source>
      <translation>NAME_error 是 NAME 的标准误，NAME_interval 是其 95% 区间，由下端和上端组成。两者都与 NAME 逐项对应；NAME 为 null 或数值太少而无法估计时为 null。</translation>
    </message>
    <message>
      <source>Name a lab file and a picture, as in “icl-lab figure panels.toml --out panels.pdf”.</source>
      <translation>请指定实验文件和图片，如“icl-lab figure panels.toml --out panels.pdf”。</translation>
    </message>
    <message>
      <source>Name an experiment, as in “icl-lab describe shift”. “icl-lab list” shows them all.</source>
      <translation>请指定实验，如“icl-lab describe shift”。“icl-lab list”可列出全部实验。</translation>
    </message>
    <message>
      <source>Name an experiment, as in “icl-lab run shift”. “icl-lab list” shows them all.</source>
      <translation>请指定实验，如“icl-lab run shift”。“icl-lab list”可列出全部实验。</translation>
    </message>
    <message>
      <source>Name: %1</source>
      <translation>姓名：%1</translation>
    </message>
    <message>
      <source>Nat: a unit of surprise, used for loss and entropy. A toss of a fair coin is 0.693 nats, or one bit.</source>
      <translation>奈特（nat）：衡量意外程度的单位，用于损失和熵。抛一次均匀硬币是 0.693 奈特，即一比特。</translation>
    </message>
    <message>
      <source>Near Bayes</source>
      <translation>接近贝叶斯</translation>
    </message>
    <message>
      <source>Near counting</source>
      <translation>接近计数</translation>
    </message>
    <message>
      <source>Nearly always</source>
      <translation>几乎每次都胜出</translation>
    </message>
    <message>
      <source>Nearness</source>
      <translation>远近依据</translation>
    </message>
    <message>
      <source>Needed and seen</source>
      <translation>需要且可见</translation>
    </message>
    <message>
      <source>Needed but hidden</source>
      <translation>需要但不可见</translation>
    </message>
    <message>
      <source>Needs</source>
      <translation>要求</translation>
    </message>
    <message>
      <source>Network width</source>
      <translation>网络宽度</translation>
    </message>
    <message>
      <source>New chains</source>
      <translation>新链</translation>
    </message>
    <message>
      <source>New concepts</source>
      <translation>新概念</translation>
    </message>
    <message>
      <source>New here? “%1” takes about five minutes. All lessons are in the Lessons menu.</source>
      <translation>初次使用？学完“%1”只需约五分钟。全部课程都在“课程”菜单中。</translation>
    </message>
    <message>
      <source>New text</source>
      <translation>新文本</translation>
    </message>
    <message>
      <source>Next token, query alone</source>
      <translation>下一个词元（仅查询）</translation>
    </message>
    <message>
      <source>Next token, with context</source>
      <translation>下一个词元（有上下文）</translation>
    </message>
    <message>
      <source>Next we draw that entropy against the length, on the left. On the right, each length will be one point: its entropy across, and its loss up.</source>
      <translation>接下来在左图画出熵随长度的变化。在右图中，每个长度是一个点：横轴是熵，纵轴是损失。</translation>
    </message>
    <message>
      <source>Nikos</source>
      <translation>尼科斯</translation>
    </message>
    <message>
      <source>Nile</source>
      <translation>尼罗河</translation>
    </message>
    <message>
      <source>No</source>
      <translation>不能</translation>
    </message>
    <message>
      <source>No better and no worse</source>
      <translation>不好也不坏</translation>
    </message>
    <message>
      <source>No clear gain: whole words go from %1 right to %2 ± %4.</source>
      <translation>没有明显提升：整词正确率从 %1 变为 %2 ± %4。</translation>
    </message>
    <message>
      <source>No demonstration fits beside the longest query in the model's window of %1 tokens. Set longest_example to cut long rows.</source>
      <translation>模型的窗口为 %1 个词元，放入最长的查询后容不下任何演示。请设置 longest_example 来截短长行。</translation>
    </message>
    <message>
      <source>No demonstration is labelled %1.</source>
      <translation>没有标签为 %1 的演示。</translation>
    </message>
    <message>
      <source>No demonstrations</source>
      <translation>无演示</translation>
    </message>
    <message>
      <source>No head of %1 gives even %3 to the token after the previous copy.</source>
      <translation>%1 没有哪个头给上一次出现之后那个词元的注意力达到 %3。</translation>
    </message>
    <message>
      <source>No length does clearly better than chance.</source>
      <translation>没有哪个长度明显好于随机猜测。</translation>
    </message>
    <message>
      <source>No length tried is clearly too long.</source>
      <translation>所试的长度都没有明显过长。</translation>
    </message>
    <message>
      <source>No number of examples up to %1 makes it 99% right.</source>
      <translation>即使示例多达 %1 个，也达不到 99% 正确。</translation>
    </message>
    <message>
      <source>No panel reads %1, so animating it would change nothing.</source>
      <translation>没有子图读取 %1，为它生成动画不会有任何变化。</translation>
    </message>
    <message>
      <source>No pattern at all</source>
      <translation>毫无规律</translation>
    </message>
    <message>
      <source>No pre-training</source>
      <translation>无预训练</translation>
    </message>
    <message>
      <source>No row of “%1” has a label. Use a file that has, such as the validation file.</source>
      <translation>“%1”的所有行都没有标签。请使用带标签的文件，如验证文件。</translation>
    </message>
    <message>
      <source>No row of “%1” has a single right option. Give each row one.</source>
      <translation>“%1”中没有任何一行有唯一正确的选项。请为每行给出一个。</translation>
    </message>
    <message>
      <source>No run has a value for this yet.</source>
      <translation>尚无运行给出此项的值。</translation>
    </message>
    <message>
      <source>No task is farther from the target than that.</source>
      <translation>没有任务比这离目标更远。</translation>
    </message>
    <message>
      <source>No task is named. Give a file or a folder, or one of %1.</source>
      <translation>未指定任务。请提供文件、文件夹或以下之一：%1。</translation>
    </message>
    <message>
      <source>No topics to learn</source>
      <translation>没有主题可学</translation>
    </message>
    <message>
      <source>No training step was taken.</source>
      <translation>没有进行任何训练步。</translation>
    </message>
    <message>
      <source>No weight has a clearly lower loss than another.</source>
      <translation>没有哪个权重的损失明显更低。</translation>
    </message>
    <message>
      <source>No weight is clearly better than another.</source>
      <translation>没有哪个权重明显更好。</translation>
    </message>
    <message>
      <source>No word was masked in %1 sequences, so there is nothing to predict. Raise mask_probability (p_m), sequences or max_length.</source>
      <translation>%1 条序列中没有任何词被掩码，因此无可预测。请增大 mask_probability (p_m)、sequences 或 max_length。</translation>
    </message>
    <message>
      <source>No, it will do much worse</source>
      <translation>不会，它会差得多</translation>
    </message>
    <message>
      <source>No, never</source>
      <translation>不能，永远不行</translation>
    </message>
    <message>
      <source>No, or only by accident</source>
      <translation>不会，除非碰巧</translation>
    </message>
    <message>
      <source>No, they will end very close</source>
      <translation>不会，两者最终非常接近</translation>
    </message>
    <message>
      <source>Nobody told this transformer how to use its prompt. Training alone made one head gather the examples' answers and another read the query, which is nearly all that Bayes does. One head must compromise, as the paper's weights do. And examples can only pick a concept that pre-training has shown.</source>
      <translation>没有人告诉这个 Transformer 该如何使用提示。仅靠训练，一个头就学会收集示例的答案，另一个头学会读查询，这几乎就是贝叶斯所做的全部。单个头必须折中，正如论文的权重那样。而示例只能挑选预训练展示过的概念。</translation>
    </message>
    <message>
      <source>Noise</source>
      <translation>噪声</translation>
    </message>
    <message>
      <source>Noisier answers are weaker evidence, so even Bayes needs more examples.</source>
      <translation>答案的噪声越大，证据越弱，连贝叶斯也需要更多示例。</translation>
    </message>
    <message>
      <source>None</source>
      <translation>无</translation>
    </message>
    <message>
      <source>Not answered.</source>
      <translation>未作答。</translation>
    </message>
    <message>
      <source>Not answered. The answer is “%1”.</source>
      <translation>未作答。答案是“%1”。</translation>
    </message>
    <message>
      <source>Not read: %1</source>
      <translation>未读取：%1</translation>
    </message>
    <message>
      <source>Not there yet. You can also type the value into its box.</source>
      <translation>还没到位。也可以在输入框中直接键入数值。</translation>
    </message>
    <message>
      <source>Nothing at all</source>
      <translation>什么问题也没有</translation>
    </message>
    <message>
      <source>Nothing: one example is enough</source>
      <translation>没有影响：一个示例就够了</translation>
    </message>
    <message>
      <source>Notices your edits</source>
      <translation>察觉你的编辑</translation>
    </message>
    <message>
      <source>Now [[agreement%]]. On the map, stronger blue means that the learner fails more often, and it deepens to the right. More of the wrong evidence only makes the learner surer of the wrong concept.</source>
      <translation>现在是 [[agreement%]]。图上蓝色越深，学习器失败得越多，而且越往右越深。错误的证据越多，学习器只会越确信错误的概念。</translation>
    </message>
    <message>
      <source>Now [[min_pretraining_samples]] sequences and [[min_contexts]] examples. The need grows with the square of noise over evidence, so a slightly fainter signal costs a great deal of data.</source>
      <translation>现在需要 [[min_pretraining_samples]] 条序列和 [[min_contexts]] 个示例。所需数量随噪声与证据之比的平方增长，所以信号稍弱一点，就要多用大量数据。</translation>
    </message>
    <message>
      <source>Now a test, called the query: a sequence from India that ends in masks. The right answer is a dish. The model counts the words that it sees (Mean), and its table of votes, $W^V$, turns the counts into scores.</source>
      <translation>现在来做一道测试题，称为查询：一个来自印度、以掩码结尾的序列，正确答案是一种美食。模型统计看到的词（均值），再由投票表 $W^V$ 把计数变成得分。</translation>
    </message>
    <message>
      <source>Now fine-tune the model: train it a little more on some tasks, and then test it on the target. A task counts as like the target if its tokens lie nearest, and as unlike if they lie farthest.</source>
      <translation>现在微调模型：在一些任务上再训练一会儿，然后在目标上测试。词元离目标最近的任务算“相似”，最远的算“相异”。</translation>
    </message>
    <message>
      <source>Now it is [[best_length]]. The Bayes risk has not moved, since the task is the same. But more data lowers the approximation loss, so the network can afford to look further back.</source>
      <translation>现在是 [[best_length]]。任务没变，所以贝叶斯风险也没变。但更多的数据降低了近似损失，网络因而有余力回溯得更远。</translation>
    </message>
    <message>
      <source>Now it names the language for [[accuracy.1%]] of the countries, and the capital for [[accuracy_swapped.0%]]. It knew both facts from pre-training. This is the toy's topic shift, in a real model.</source>
      <translation>现在它说出了 [[accuracy.1%]] 的国家的语言，说出首都的占 [[accuracy_swapped.0%]]。这两类事实它在预训练时就已知道。这就是玩具模型的主题偏移，发生在真实模型中。</translation>
    </message>
    <message>
      <source>Now let pre-training show only five of the ten concepts. Then give it seven examples of a concept that it has never seen.</source>
      <translation>现在让预训练只展示十个概念中的五个，再给它七个从未见过的概念的示例。</translation>
    </message>
    <message>
      <source>Now let that share fall from 80% for task 1 to 0% for task 6. What will the tokens do?</source>
      <translation>现在让这个比例从任务 1 的 80% 降到任务 6 的 0%。词元会怎样变化？</translation>
    </message>
    <message>
      <source>Now nobody sets the attention. Does a real transformer, trained from random weights, learn to use its examples?</source>
      <translation>现在没有人设定注意力。从随机权重开始训练的真正的 Transformer，能学会使用示例吗？</translation>
    </message>
    <message>
      <source>Now try it, in the boxes below: %1.</source>
      <translation>现在在下方的输入框中试一试：%1。</translation>
    </message>
    <message>
      <source>Now try it, in the panel on the right: %1.</source>
      <translation>现在到右侧面板试一试：%1。</translation>
    </message>
    <message>
      <source>Number, from 0</source>
      <translation>编号，从 0 起</translation>
    </message>
    <message>
      <source>Number, from 1</source>
      <translation>编号，从 1 起</translation>
    </message>
    <message>
      <source>Of the other concepts, the tasks favour this one most. Concepts count from 0.</source>
      <translation>在其他概念中，任务最偏向这一个。概念从 0 开始计数。</translation>
    </message>
    <message>
      <source>Of the paper's comparisons, with one fine-tuning run for each mix, %1 hold, %2 are reversed and %3 are within the noise.</source>
      <translation>每个组合微调一次；论文的各项比较中，%1 项成立，%2 项相反，%3 项在噪声范围内。</translation>
    </message>
    <message>
      <source>Olsson et al. 2022</source>
      <translation>Olsson 等 2022</translation>
    </message>
    <message>
      <source>Olympus</source>
      <translation>奥林匹斯</translation>
    </message>
    <message>
      <source>Omar</source>
      <translation>奥马尔</translation>
    </message>
    <message>
      <source>On a real model</source>
      <translation>真实模型</translation>
    </message>
    <message>
      <source>On a text</source>
      <translation>文本</translation>
    </message>
    <message>
      <source>On fresh prompts the loss is least between %1 and %2.</source>
      <translation>在新的提示上，损失在 %1 到 %2 之间最小。</translation>
    </message>
    <message>
      <source>On fresh prompts the loss is least near %1.</source>
      <translation>在新的提示上，损失在 %1 附近最小。</translation>
    </message>
    <message>
      <source>On new chains, Bayes under the Dirichlet prior has this loss.</source>
      <translation>在新链上，采用狄利克雷先验的贝叶斯有这么大的损失。</translation>
    </message>
    <message>
      <source>On new chains, predicting by the symbols' counts so far, plus one each, has this loss.</source>
      <translation>在新链上，按各符号已出现的次数各加一来预测，有这么大的损失。</translation>
    </message>
    <message>
      <source>On new text, training ends %1 above the best fit (the ridge optimum).</source>
      <translation>在新文本上，训练结束时比最佳拟合（岭回归最优解）高 %1。</translation>
    </message>
    <message>
      <source>On new text, training ends %1 below the best fit (the ridge optimum).</source>
      <translation>在新文本上，训练结束时比最佳拟合（岭回归最优解）低 %1。</translation>
    </message>
    <message>
      <source>On new text, training ends at the best fit (the ridge optimum), within the noise.</source>
      <translation>在新文本上，训练结束时在噪声范围内达到最佳拟合（岭回归最优解）。</translation>
    </message>
    <message>
      <source>On real models</source>
      <translation>看真实模型</translation>
    </message>
    <message>
      <source>On the pool's chains, Bayes over the pool has this loss. It is null with chains=0.</source>
      <translation>在链库的链上，针对链库的贝叶斯有这么大的损失。chains=0 时为空。</translation>
    </message>
    <message>
      <source>On the training rows. Steps in each point: %1.</source>
      <translation>在训练行上测得。每点步数：%1。</translation>
    </message>
    <message>
      <source>On this seed, learning attention lowers the dev loss by %1 ± %2.</source>
      <translation>在此种子下，学习注意力使验证损失降低 %1 ± %2。</translation>
    </message>
    <message>
      <source>On this seed, learning attention raises the dev loss by %1 ± %2.</source>
      <translation>在此种子下，学习注意力使验证损失升高 %1 ± %2。</translation>
    </message>
    <message>
      <source>On this seed, the two dev losses are equal, within the noise.</source>
      <translation>在这个种子下，两者的验证损失在噪声范围内相等。</translation>
    </message>
    <message>
      <source>One 1 says topic %1, and one says class %2.</source>
      <translation>一个 1 表示主题 %1，另一个表示类别 %2。</translation>
    </message>
    <message>
      <source>One draw</source>
      <translation>单次采样</translation>
    </message>
    <message>
      <source>One has the answers, one the query</source>
      <translation>一个读答案，一个读查询</translation>
    </message>
    <message>
      <source>One head gives the query %2, and another %1.</source>
      <translation>一个头给查询 %2，另一个给 %1。</translation>
    </message>
    <message>
      <source>One head must split its attention between the examples and the query. Two can share the work.</source>
      <translation>一个头必须把注意力分给示例和查询。两个头则可以分工。</translation>
    </message>
    <message>
      <source>One head spreads its attention over the underlined answers, and the other reads the query's first word, which shows its country. Click a head to silence it, and see how the prediction changes.</source>
      <translation>一个头把注意力分散在带下划线的答案上，另一个头读查询的第一个词，它显示了国家。点击一个头将其静默，看看预测如何变化。</translation>
    </message>
    <message>
      <source>One layer cannot look up what followed a symbol before.</source>
      <translation>一层无法查找某个符号先前后面跟过什么。</translation>
    </message>
    <message>
      <source>One length</source>
      <translation>单个长度</translation>
    </message>
    <message>
      <source>One length, ±1 s.e.</source>
      <translation>单个长度，±1 标准误</translation>
    </message>
    <message>
      <source>One of the row's options is empty. Fill it in, or remove it.</source>
      <translation>该行有一个选项为空。请填写或删除。</translation>
    </message>
    <message>
      <source>One order of a draw</source>
      <translation>一次采样的一种顺序</translation>
    </message>
    <message>
      <source>One prediction</source>
      <translation>单次预测</translation>
    </message>
    <message>
      <source>One prediction, end to end</source>
      <translation>一次预测的全过程</translation>
    </message>
    <message>
      <source>One prompt</source>
      <translation>单个提示</translation>
    </message>
    <message>
      <source>One query: %1</source>
      <translation>单个查询：%1</translation>
    </message>
    <message>
      <source>One repeat cannot tell that from noise.</source>
      <translation>仅一次实验无法将其与噪声区分。</translation>
    </message>
    <message>
      <source>One repeat. Stars: lowest loss.</source>
      <translation>仅一次重复。星号为最低损失。</translation>
    </message>
    <message>
      <source>One seed cannot say which differences are noise.</source>
      <translation>一个种子无法判断哪些差异是噪声。</translation>
    </message>
    <message>
      <source>One seed, with each run's own 95% interval.</source>
      <translation>一个种子，附每次运行自身的 95% 区间。</translation>
    </message>
    <message>
      <source>One seed.</source>
      <translation>单个种子。</translation>
    </message>
    <message>
      <source>One seed: ask for more to see bands.</source>
      <translation>单个种子：增加种子数可显示误差带。</translation>
    </message>
    <message>
      <source>One similar task gives %1, and one dissimilar task %2. One seed cannot say whether that is noise.</source>
      <translation>用一个相似任务得到 %1，用一个不相似任务得到 %2。仅凭一个种子无法判断这是否为噪声。</translation>
    </message>
    <message>
      <source>One similar task gives %1, and one dissimilar task %2: the same, within the noise.</source>
      <translation>用一个相似任务得到 %1，用一个不相似任务得到 %2：差异在噪声范围内。</translation>
    </message>
    <message>
      <source>One similar task gives %1, and one dissimilar task only %2.</source>
      <translation>用一个相似任务得到 %1，用一个不相似任务只有 %2。</translation>
    </message>
    <message>
      <source>One similar task gives only %1, and one dissimilar task %2: the reverse of the paper.</source>
      <translation>用一个相似任务只有 %1，用一个不相似任务却有 %2：与论文相反。</translation>
    </message>
    <message>
      <source>One slot for each topic, then for each class</source>
      <translation>先是各主题的位置，再是各类别</translation>
    </message>
    <message>
      <source>One strong row: the same answer, whatever is seen</source>
      <translation>一行特别强：无论看到什么，答案都一样</translation>
    </message>
    <message>
      <source>One target</source>
      <translation>单个目标</translation>
    </message>
    <message>
      <source>One to a line, as in: What a treat! =&gt; positive. They replace those drawn from the task.</source>
      <translation>每行一条，如：What a treat! =&gt; positive。它们会取代从任务中抽取的演示。</translation>
    </message>
    <message>
      <source>One to a line, with one answer or two, as in: France =&gt; Paris =&gt; French. The first half gives the examples, and the rest is tested.</source>
      <translation>每行一条，带一到两个答案，例如：France =&gt; Paris =&gt; French。前一半用作示例，其余用于测试。</translation>
    </message>
    <message>
      <source>Only $l$ = %1 was tried.</source>
      <translation>只尝试了 $l$ = %1。</translation>
    </message>
    <message>
      <source>Only $l$ = %1 was tried. Add lengths to compare it with.</source>
      <translation>只试了 $l$ = %1，请添加长度以便比较。</translation>
    </message>
    <message>
      <source>Only %1 gives it.</source>
      <translation>仅在 %1 时出现。</translation>
    </message>
    <message>
      <source>Only %1 of the %2 demonstrations fit in the model's window of %3 tokens, so the first were dropped.</source>
      <translation>模型的窗口为 %3 个词元，只能容纳 %2 条演示中的 %1 条，因此靠前的已舍弃。</translation>
    </message>
    <message>
      <source>Only %1 of the %2 points are distinct. Duplicates share a place.</source>
      <translation>%2 个点中只有 %1 个互不相同。重复的点重合于一处。</translation>
    </message>
    <message>
      <source>Only %1 was tried. Add lengths.</source>
      <translation>只试了 %1，请添加长度。</translation>
    </message>
    <message>
      <source>Only [[topic_accuracy_icl%]] of the time. In that corpus one word's topic says nothing about another's, so the model never learned to copy topics. Tiny accidents of training now decide, and mostly pick the same one. A prompt can only use a habit that training built.</source>
      <translation>只有 [[topic_accuracy_icl%]]。在那种语料中，一个词的主题与另一个词无关，所以模型从未学会照搬主题。现在起决定作用的是训练中微小的偶然因素，它们多半选中同一个主题。提示只能利用训练养成的习惯。</translation>
    </message>
    <message>
      <source>Only a step with a question can hide its figures.</source>
      <translation>只有带问题的步骤才能隐藏图。</translation>
    </message>
    <message>
      <source>Only for a perfect learner. The Bayes risk cannot rise with a longer window. But a real model must learn from its data what to ignore, so the approximation loss rises. If that outweighs the gain, the model gets worse.</source>
      <translation>只有对完美的学习器才成立。窗口变长时，贝叶斯风险不会上升。但真实的模型必须从数据中学会该忽略什么，所以近似损失会上升。若它超过了收益，模型就会变差。</translation>
    </message>
    <message>
      <source>Only nearness has meaning (KL %1).</source>
      <translation>只有邻近关系有意义（KL %1）。</translation>
    </message>
    <message>
      <source>Only the $S$ sequences with a mask count.</source>
      <translation>只计入含掩码的 $S$ 条序列。</translation>
    </message>
    <message>
      <source>Only the country</source>
      <translation>只有国家</translation>
    </message>
    <message>
      <source>Only the topic</source>
      <translation>只有主题</translation>
    </message>
    <message>
      <source>Only with thousands of examples</source>
      <translation>要有数千个示例才行</translation>
    </message>
    <message>
      <source>Open answer</source>
      <translation>开放式答案</translation>
    </message>
    <message>
      <source>Open questions answered: %1 of %2.</source>
      <translation>开放题已作答：%1 / %2。</translation>
    </message>
    <message>
      <source>Optimum</source>
      <translation>最优解</translation>
    </message>
    <message>
      <source>Optimum and floor: the best loss that this model could reach, and that of a reader who knows how each sequence was made.</source>
      <translation>最优解与下限：该模型能达到的最低损失，以及知道每个序列如何生成的读者的损失。</translation>
    </message>
    <message>
      <source>Option fields</source>
      <translation>选项字段</translation>
    </message>
    <message>
      <source>Options: %1</source>
      <translation>选项：%1</translation>
    </message>
    <message>
      <source>Order of examples</source>
      <translation>示例顺序</translation>
    </message>
    <message>
      <source>Orders</source>
      <translation>顺序数</translation>
    </message>
    <message>
      <source>Orizaba</source>
      <translation>奥里萨巴</translation>
    </message>
    <message>
      <source>Other class</source>
      <translation>其他类别</translation>
    </message>
    <message>
      <source>Other examples would give other shares.</source>
      <translation>换别的示例，比例会不同。</translation>
    </message>
    <message>
      <source>Other models</source>
      <translation>其他模型</translation>
    </message>
    <message>
      <source>Other tasks</source>
      <translation>其他任务</translation>
    </message>
    <message>
      <source>Other topic</source>
      <translation>其他主题</translation>
    </message>
    <message>
      <source>Out of date: an input has changed</source>
      <translation>已过时：输入已有改动</translation>
    </message>
    <message>
      <source>Over %1 prompts, the query gets %2, and the very first token %3.</source>
      <translation>在 %1 个提示中，查询得到 %2，最开头的词元得到 %3。</translation>
    </message>
    <message>
      <source>Over %1 sequences, learned attention is %2 away from even.</source>
      <translation>在 %1 个序列上，学到的注意力与均匀分配相差 %2。</translation>
    </message>
    <message>
      <source>Over 90% of the time</source>
      <translation>超过 90%</translation>
    </message>
    <message>
      <source>Overview</source>
      <translation>概览</translation>
    </message>
    <message>
      <source>PC %1 (%2 of variance)</source>
      <translation>主成分 %1（方差占比 %2）</translation>
    </message>
    <message>
      <source>PCA</source>
      <translation>PCA</translation>
    </message>
    <message>
      <source>PCA shows the two directions in which the points spread most.</source>
      <translation>PCA 显示各点分布最分散的两个方向。</translation>
    </message>
    <message>
      <source>Page %1 of %2</source>
      <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
      <source>Pair of tasks</source>
      <translation>任务对</translation>
    </message>
    <message>
      <source>Panel (%1): %2</source>
      <translation>子图 (%1)：%2</translation>
    </message>
    <message>
      <source>Paper</source>
      <translation>论文</translation>
    </message>
    <message>
      <source>Paper, Appendix D</source>
      <translation>论文附录 D</translation>
    </message>
    <message>
      <source>Paper, with GPT-2 large on tweets</source>
      <translation>论文：GPT-2 large，推文</translation>
    </message>
    <message>
      <source>Parameter</source>
      <translation>参数</translation>
    </message>
    <message>
      <source>Parameters</source>
      <translation>参数</translation>
    </message>
    <message>
      <source>Paris</source>
      <translation>巴黎</translation>
    </message>
    <message>
      <source>Paris again</source>
      <translation>还是 Paris</translation>
    </message>
    <message>
      <source>Parity</source>
      <translation>奇偶</translation>
    </message>
    <message>
      <source>Parity and subtask: the parity of two bits says whether they differ. Each subtask asks that of its own two bits of the history.</source>
      <translation>奇偶性与子任务：两个比特的奇偶性表示它们是否不同。每个子任务针对历史中特定的两个比特提出这个问题。</translation>
    </message>
    <message>
      <source>People</source>
      <translation>人物</translation>
    </message>
    <message>
      <source>Perplexity</source>
      <translation>困惑度</translation>
    </message>
    <message>
      <source>Perplexity was lowered from %1 to %2, as there are only %3 distinct points.</source>
      <translation>由于只有 %3 个不同的点，困惑度已从 %1 降至 %2。</translation>
    </message>
    <message>
      <source>Picks the random numbers. The same seed always gives the same result.</source>
      <translation>决定所用的随机数。种子相同，结果总是相同。</translation>
    </message>
    <message>
      <source>Pierre</source>
      <translation>皮埃尔</translation>
    </message>
    <message>
      <source>Places or lists tested</source>
      <translation>测试的位置或列表数</translation>
    </message>
    <message>
      <source>Plain</source>
      <translation>仅注意力</translation>
    </message>
    <message>
      <source>Playground</source>
      <translation>试验场</translation>
    </message>
    <message>
      <source>Point at any stage to see what feeds it. Click a word to change it, or drag an example's name to move it.</source>
      <translation>将鼠标指向任一环节，可查看其来源。点击词可修改它，拖动示例的名称可移动示例。</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>点数</translation>
    </message>
    <message>
      <source>Pool sizes</source>
      <translation>链库规模</translation>
    </message>
    <message>
      <source>Position weights</source>
      <translation>位置权重</translation>
    </message>
    <message>
      <source>Posterior: how likely each concept is once the evidence is counted, by Bayes' rule of probability.</source>
      <translation>后验：按概率论的贝叶斯法则计入证据之后，每个概念的可能性。</translation>
    </message>
    <message>
      <source>Pre-training</source>
      <translation>预训练</translation>
    </message>
    <message>
      <source>Pre-training and the prompt are both evidence, and an ideal learner adds them up. Data that favours a rival concept misleads, and more of it misleads more. A long enough prompt can overrule it, and the errors of varied tasks cancel.</source>
      <translation>预训练和提示都是证据，理想的学习器会把它们累加起来。偏向竞争概念的数据会造成误导，而且越多误导越深。足够长的提示可以压过它，多样任务的错误则会相互抵消。</translation>
    </message>
    <message>
      <source>Pre-training chains</source>
      <translation>预训练链数</translation>
    </message>
    <message>
      <source>Pre-training draws from a fixed pool of so many chains. With 0, every sequence has a new chain.</source>
      <translation>预训练从这么多条链组成的固定链库中抽取。为 0 时，每个序列都用一条新链。</translation>
    </message>
    <message>
      <source>Pre-training draws its concepts from the first so many topics. The others are tested apart.</source>
      <translation>预训练的概念取自前这么多个主题。其余的单独测试。</translation>
    </message>
    <message>
      <source>Pre-training is evidence too. The paper's Theorem 1 promises success from [[min_pretraining_samples]] pre-training sequences and [[min_contexts]] examples. Give the learner one example, and only 5 sequences from each of its 6 tasks.</source>
      <translation>预训练也是证据。论文的定理 1 保证：有 [[min_pretraining_samples]] 个预训练序列和 [[min_contexts]] 个示例就能成功。现在只给学习器一个示例，6 个任务各给 5 个序列。</translation>
    </message>
    <message>
      <source>Pre-training misleads</source>
      <translation>预训练产生误导</translation>
    </message>
    <message>
      <source>Pre-training sequences asked for</source>
      <translation>定理要求的预训练序列数</translation>
    </message>
    <message>
      <source>Pre-training sequences really needed</source>
      <translation>实际需要的预训练序列数</translation>
    </message>
    <message>
      <source>Pre-training sequences, $n_1H$</source>
      <translation>预训练序列数 $n_1H$</translation>
    </message>
    <message>
      <source>Pre-training steps</source>
      <translation>预训练步数</translation>
    </message>
    <message>
      <source>Pre-training takes at most %1 repeats. Lower repeats.</source>
      <translation>预训练最多重复 %1 次。请降低 repeats。</translation>
    </message>
    <message>
      <source>Pre-training tasks</source>
      <translation>预训练任务数</translation>
    </message>
    <message>
      <source>Pre-training: a model's first and main training, on plenty of data, before it sees any prompt.</source>
      <translation>预训练：模型在见到任何提示之前，用大量数据进行的最初也是最主要的训练。</translation>
    </message>
    <message>
      <source>Predicted class</source>
      <translation>预测类别</translation>
    </message>
    <message>
      <source>Predicted topic</source>
      <translation>预测主题</translation>
    </message>
    <message>
      <source>Predicted word</source>
      <translation>预测的词</translation>
    </message>
    <message>
      <source>Predicting</source>
      <translation>正在预测</translation>
    </message>
    <message>
      <source>Predictor</source>
      <translation>预测器</translation>
    </message>
    <message>
      <source>Predicts</source>
      <translation>预测</translation>
    </message>
    <message>
      <source>Previous-token score</source>
      <translation>前一词元分数</translation>
    </message>
    <message>
      <source>Priya</source>
      <translation>普丽娅</translation>
    </message>
    <message>
      <source>Probability</source>
      <translation>概率</translation>
    </message>
    <message>
      <source>Probe</source>
      <translation>测量项</translation>
    </message>
    <message>
      <source>Projected</source>
      <translation>投影</translation>
    </message>
    <message>
      <source>Projected distance</source>
      <translation>投影距离</translation>
    </message>
    <message>
      <source>Projection</source>
      <translation>投影</translation>
    </message>
    <message>
      <source>Projects your own vectors by t-SNE or PCA, and measures the distances between their groups.</source>
      <translation>用 t-SNE 或 PCA 投影你自己的向量，并测量各组之间的距离。</translation>
    </message>
    <message>
      <source>Prompt</source>
      <translation>提示</translation>
    </message>
    <message>
      <source>Prompt: all that the model reads at once: some solved examples (the context), and then the query.</source>
      <translation>提示：模型一次读入的全部内容，先是若干已解答的示例（上下文），然后是查询。</translation>
    </message>
    <message>
      <source>Prompts</source>
      <translation>提示</translation>
    </message>
    <message>
      <source>Put each value of %1 in brackets, as in %2=[1,2],[1,4].</source>
      <translation>请把 %1 的每个取值放在方括号中，如 %2=[1,2],[1,4]。</translation>
    </message>
    <message>
      <source>Put one line before it: “France: Paris”. What will it expect now?</source>
      <translation>在前面加一行：“France: Paris”。现在它会预期什么？</translation>
    </message>
    <message>
      <source>Put the drawn word back</source>
      <translation>恢复为原先采样的词</translation>
    </message>
    <message>
      <source>Quantity</source>
      <translation>指标</translation>
    </message>
    <message>
      <source>Query</source>
      <translation>查询</translation>
    </message>
    <message>
      <source>Query alone</source>
      <translation>仅查询</translation>
    </message>
    <message>
      <source>Query weight</source>
      <translation>查询权重</translation>
    </message>
    <message>
      <source>Query weighted too much</source>
      <translation>查询权重过大</translation>
    </message>
    <message>
      <source>Query: the last input of a prompt. Its answer is hidden, and the model must give it.</source>
      <translation>查询：提示中的最后一个输入。它的答案被遮住，需要模型给出。</translation>
    </message>
    <message>
      <source>Raise one of its topics.</source>
      <translation>请调高它的某一个主题。</translation>
    </message>
    <message>
      <source>Raise similarity, or add tasks with other rivals.</source>
      <translation>请增大 similarity，或添加竞争概念不同的任务。</translation>
    </message>
    <message>
      <source>Raise similarity.</source>
      <translation>请增大 similarity。</translation>
    </message>
    <message>
      <source>Raise task_signal.</source>
      <translation>请增大 task_signal。</translation>
    </message>
    <message>
      <source>Random</source>
      <translation>随机</translation>
    </message>
    <message>
      <source>Random tokens, given twice</source>
      <translation>重复两遍的随机词元</translation>
    </message>
    <message>
      <source>Ranges from %1 to %2.</source>
      <translation>范围从 %1 到 %2。</translation>
    </message>
    <message>
      <source>Rank correlation</source>
      <translation>秩相关</translation>
    </message>
    <message>
      <source>Rank correlation %1, but two tasks always give 1 or −1.</source>
      <translation>秩相关系数 %1，但两个任务总是得到 1 或 −1。</translation>
    </message>
    <message>
      <source>Rank correlation %1, which may be noise.</source>
      <translation>秩相关系数 %1，可能只是噪声。</translation>
    </message>
    <message>
      <source>Rank correlation %1.</source>
      <translation>秩相关系数 %1。</translation>
    </message>
    <message>
      <source>Rank correlation, s.d.</source>
      <translation>秩相关（标准差）</translation>
    </message>
    <message>
      <source>Ranking needs tasks that differ in KL.</source>
      <translation>各任务的 KL 不同才能排序。</translation>
    </message>
    <message>
      <source>Rate for tokens</source>
      <translation>词元学习率</translation>
    </message>
    <message>
      <source>Read by</source>
      <translation>读取者</translation>
    </message>
    <message>
      <source>Read the last example alone</source>
      <translation>只读最后一个示例</translation>
    </message>
    <message>
      <source>Read the query and nothing else</source>
      <translation>只读查询，别的都不读</translation>
    </message>
    <message>
      <source>Reading repeated tokens</source>
      <translation>正在读取重复的词元</translation>
    </message>
    <message>
      <source>Reading the demonstrations</source>
      <translation>正在读取演示</translation>
    </message>
    <message>
      <source>Reading the model</source>
      <translation>正在读取模型</translation>
    </message>
    <message>
      <source>Reading the numbers</source>
      <translation>读懂数字</translation>
    </message>
    <message>
      <source>Reading the vectors</source>
      <translation>正在读取向量</translation>
    </message>
    <message>
      <source>Reading with $l$ = %1</source>
      <translation>正在以 $l$ = %1 读取</translation>
    </message>
    <message>
      <source>Reading your files</source>
      <translation>读取你的文件</translation>
    </message>
    <message>
      <source>Reads the query</source>
      <translation>读取查询</translation>
    </message>
    <message>
      <source>Real accuracy</source>
      <translation>真实准确率</translation>
    </message>
    <message>
      <source>Real attention</source>
      <translation>真实注意力</translation>
    </message>
    <message>
      <source>Real context</source>
      <translation>真实上下文</translation>
    </message>
    <message>
      <source>Real tasks</source>
      <translation>真实任务</translation>
    </message>
    <message>
      <source>Real transfer</source>
      <translation>真实迁移</translation>
    </message>
    <message>
      <source>Really needed for 99%</source>
      <translation>99% 实际所需</translation>
    </message>
    <message>
      <source>Recall the toy. Alone, a query names the target topic only by chance. After one example it does so [[topic_accuracy_icl%]] of the time, and still keeps its own country.</source>
      <translation>回想一下玩具模型。单独的查询只是碰巧才说中目标主题。有一个示例之后，它说中的比例是 [[topic_accuracy_icl%]]，同时仍保持自己的国家。</translation>
    </message>
    <message>
      <source>Recalling a fact</source>
      <translation>回忆事实</translation>
    </message>
    <message>
      <source>Recap</source>
      <translation>小结</translation>
    </message>
    <message>
      <source>Remove step %1, with all that is written in it?</source>
      <translation>要删除第 %1 步及其中写下的全部内容吗？</translation>
    </message>
    <message>
      <source>Repeat the word that stands just before the mask</source>
      <translation>重复紧挨在掩码前面的那个词</translation>
    </message>
    <message>
      <source>Repeats</source>
      <translation>重复次数</translation>
    </message>
    <message>
      <source>Replaying the run</source>
      <translation>正在回放</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>结果</translation>
    </message>
    <message>
      <source>Resuming: %1 of %2 runs are missing.</source>
      <translation>继续扫描：%2 次运行中尚缺 %1 次。</translation>
    </message>
    <message>
      <source>Retrieval</source>
      <translation>检索</translation>
    </message>
    <message>
      <source>Rhine</source>
      <translation>莱茵河</translation>
    </message>
    <message>
      <source>Right [[agreement%]] of the time. Each rival is backed by one task, and the target by all nine. Pre-training misleads when its errors agree; varied errors cancel.</source>
      <translation>准确率为 [[agreement%]]。每个竞争概念只有一个任务支持，而目标得到全部九个任务的支持。预训练的错误方向一致时才会误导；各不相同的错误会相互抵消。</translation>
    </message>
    <message>
      <source>Right at the first try: %1 of %2.</source>
      <translation>首次作答正确：%1 / %2。</translation>
    </message>
    <message>
      <source>Right class</source>
      <translation>正确的类别</translation>
    </message>
    <message>
      <source>Right only [[agreement%]] of the time. Pre-training now speaks for the rival, and its 50 sequences outvote the 8 examples. The theorem assumes that pre-training favours the target (Assumption 6), so its corner has left the map.</source>
      <translation>正确率只有 [[agreement%]]。预训练现在支持竞争概念，它的 50 个序列压过了 8 个示例。定理假设预训练支持目标（假设 6），所以它的角已从图上消失。</translation>
    </message>
    <message>
      <source>Right.</source>
      <translation>正确。</translation>
    </message>
    <message>
      <source>Rio</source>
      <translation>里约</translation>
    </message>
    <message>
      <source>Rise of the weights</source>
      <translation>权重的增幅</translation>
    </message>
    <message>
      <source>Rome</source>
      <translation>罗马</translation>
    </message>
    <message>
      <source>Roughly how many neighbours t-SNE keeps near each point. About 30 suits a large set.</source>
      <translation>t-SNE 大致为每个点保留多少个近邻。数据量大时，30 左右较合适。</translation>
    </message>
    <message>
      <source>Roughly the logarithm of how many different hidden states $h$ there are, if states nearer than $b$ count as one.</source>
      <translation>把距离小于 $b$ 的状态算作一个，熵大致就是不同隐状态 $h$ 个数的对数。</translation>
    </message>
    <message>
      <source>Row %1 of “%2” (index %3) holds NaN, or a number beyond ±1e100. Mend that row or remove it.</source>
      <translation>“%2”的第 %1 行（索引 %3）含有 NaN 或超出 ±1e100 的数。请修正或删除该行。</translation>
    </message>
    <message>
      <source>Row by row, this run less the other is %1 points, with a 95% interval of %2 to %3. The other run has %4.</source>
      <translation>逐行比较，本次减去另一次为 %1 个百分点，95% 区间为 %2 到 %3。另一次运行：%4。</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>行</translation>
    </message>
    <message>
      <source>Rows cut</source>
      <translation>被截断的行数</translation>
    </message>
    <message>
      <source>Rows left out for having no label: %1.</source>
      <translation>因没有标签而略去的行：%1。</translation>
    </message>
    <message>
      <source>Rows of “%1” that have no label, and so are left out: %2. The first is number %3 in the file.</source>
      <translation>“%1”中没有标签、因而被略去的行数：%2。第一处是文件的第 %3 行。</translation>
    </message>
    <message>
      <source>Rows of “%1” that have no single right option, and so are left out: %2.</source>
      <translation>“%1”中没有唯一正确选项、因而被略去的行数：%2。</translation>
    </message>
    <message>
      <source>Rows of “%1” whose text is empty: %2.</source>
      <translation>“%1”中文本为空的行数：%2。</translation>
    </message>
    <message>
      <source>Rows that lost their end, to stay within %2 tokens: %1.</source>
      <translation>为不超过 %2 个词元而删去末尾的行数：%1。</translation>
    </message>
    <message>
      <source>Rows that lost their middle, to fit the model's window of %2 tokens: %1.</source>
      <translation>为放入模型 %2 个词元的窗口而删去中段的行数：%1。</translation>
    </message>
    <message>
      <source>Run %1</source>
      <translation>运行 %1</translation>
    </message>
    <message>
      <source>Running t-SNE</source>
      <translation>正在运行 t-SNE</translation>
    </message>
    <message>
      <source>Runs are kept on disk, so a sweep resumes where it stopped.</source>
      <translation>运行结果保存在磁盘上，因此扫描可从中断处继续。</translation>
    </message>
    <message>
      <source>Runs in the folder that are not part of this sweep, and stay unused: %1.</source>
      <translation>文件夹中不属于本次扫描、保留但未使用的运行：%1。</translation>
    </message>
    <message>
      <source>Runs left out for having no value: %1.</source>
      <translation>因没有数值而略去的运行：%1。</translation>
    </message>
    <message>
      <source>Runs that version %1 of the lab made, and that are kept: %2.</source>
      <translation>由实验室 %1 版生成并予以保留的运行：%2。</translation>
    </message>
    <message>
      <source>Runs to do: %1. %2</source>
      <translation>待运行次数：%1。%2</translation>
    </message>
    <message>
      <source>Runs: %1</source>
      <translation>运行次数：%1</translation>
    </message>
    <message>
      <source>S&amp;top it</source>
      <translation>停止(&amp;T)</translation>
    </message>
    <message>
      <source>Same topic</source>
      <translation>同一主题</translation>
    </message>
    <message>
      <source>Sample text</source>
      <translation>样例文本</translation>
    </message>
    <message>
      <source>Sampling the posterior</source>
      <translation>正在对后验采样</translation>
    </message>
    <message>
      <source>Save &amp;as…</source>
      <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
      <source>Save a GIF of</source>
      <translation>保存 GIF</translation>
    </message>
    <message>
      <source>Save a folder of frames in</source>
      <translation>将帧文件夹保存到</translation>
    </message>
    <message>
      <source>Save it as UTF-8, or name its encoding, as in encoding=windows-1252.</source>
      <translation>请另存为 UTF-8，或指明其编码，例如 encoding=windows-1252。</translation>
    </message>
    <message>
      <source>Save it as UTF-8.</source>
      <translation>请另存为 UTF-8。</translation>
    </message>
    <message>
      <source>Save the answer key</source>
      <translation>保存答案</translation>
    </message>
    <message>
      <source>Save the answers that you typed in “%1”?</source>
      <translation>要保存你在“%1”中输入的作答吗？</translation>
    </message>
    <message>
      <source>Save the changes to “%1”?</source>
      <translation>要保存对“%1”的更改吗？</translation>
    </message>
    <message>
      <source>Save the frames of</source>
      <translation>保存各帧</translation>
    </message>
    <message>
      <source>Save the handout</source>
      <translation>保存讲义</translation>
    </message>
    <message>
      <source>Save the lesson that you are writing?</source>
      <translation>要保存你正在编写的课程吗？</translation>
    </message>
    <message>
      <source>Save your changes in a lab file?</source>
      <translation>要将更改保存为实验文件吗？</translation>
    </message>
    <message>
      <source>Saved “%1”.</source>
      <translation>已保存“%1”。</translation>
    </message>
    <message>
      <source>Saved “%1”. Edit it in any text editor; its first lines explain the format.</source>
      <translation>已保存“%1”。可用任何文本编辑器编辑，文件开头几行说明了格式。</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>得分</translation>
    </message>
    <message>
      <source>Score, query alone</source>
      <translation>得分（仅查询）</translation>
    </message>
    <message>
      <source>Score, with context</source>
      <translation>得分（有上下文）</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>得分</translation>
    </message>
    <message>
      <source>Scores and testing</source>
      <translation>评分与测试</translation>
    </message>
    <message>
      <source>Scoring</source>
      <translation>评分方式</translation>
    </message>
    <message>
      <source>Second momentum</source>
      <translation>二阶动量</translation>
    </message>
    <message>
      <source>Seed</source>
      <translation>种子</translation>
    </message>
    <message>
      <source>Seed and trials</source>
      <translation>种子与试验</translation>
    </message>
    <message>
      <source>Seed: the number that fixes all random draws. A result that holds for one seed only is luck.</source>
      <translation>种子：决定所有随机抽样的数字。只对一个种子成立的结果只是运气。</translation>
    </message>
    <message>
      <source>Seeds for each size</source>
      <translation>每种规模的种子数</translation>
    </message>
    <message>
      <source>Seeds of transfer</source>
      <translation>迁移种子数</translation>
    </message>
    <message>
      <source>Seeing %1 votes %2 for %3.</source>
      <translation>看到“%1”，就给“%3”投 %2 票。</translation>
    </message>
    <message>
      <source>Seen, $Ũ$</source>
      <translation>所见 $Ũ$</translation>
    </message>
    <message>
      <source>Seine</source>
      <translation>塞纳河</translation>
    </message>
    <message>
      <source>Selection</source>
      <translation>选取</translation>
    </message>
    <message>
      <source>Separator</source>
      <translation>分隔符</translation>
    </message>
    <message>
      <source>Sequence %1: starts in %2</source>
      <translation>序列 %1：始于%2</translation>
    </message>
    <message>
      <source>Sequence %1: starts in %2, leans to “%3”</source>
      <translation>序列 %1：始于%2，偏向“%3”</translation>
    </message>
    <message>
      <source>Sequence and corpus: a sequence is a row of words, like a sentence. The corpus is all the sequences that the model is trained on.</source>
      <translation>序列与语料：序列是排成一行的词，就像一句话。语料是用来训练模型的全部序列。</translation>
    </message>
    <message>
      <source>Sequence length</source>
      <translation>序列长度</translation>
    </message>
    <message>
      <source>Sequence shown</source>
      <translation>显示的序列</translation>
    </message>
    <message>
      <source>Sequences</source>
      <translation>序列</translation>
    </message>
    <message>
      <source>Sequences per task</source>
      <translation>每任务序列数</translation>
    </message>
    <message>
      <source>Set</source>
      <translation>设定值</translation>
    </message>
    <message>
      <source>Set and counted</source>
      <translation>设定值与统计值</translation>
    </message>
    <message>
      <source>Set “Your task's text” to Shown to read the rows.</source>
      <translation>将“你的任务文本”设为“显示”即可阅读各行。</translation>
    </message>
    <message>
      <source>Setting</source>
      <translation>设置</translation>
    </message>
    <message>
      <source>Several tasks are nearest to the target, at %2.</source>
      <translation>有多个任务同为离目标最近，距离为 %2。</translation>
    </message>
    <message>
      <source>Shard %1 of %2 is done.</source>
      <translation>分片 %1 已完成（共 %2 个）。</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>比例</translation>
    </message>
    <message>
      <source>Share among the answers</source>
      <translation>在各答案中的占比</translation>
    </message>
    <message>
      <source>Share of %1 queries</source>
      <translation>在 %1 个查询中的比例</translation>
    </message>
    <message>
      <source>Share of queries</source>
      <translation>查询占比</translation>
    </message>
    <message>
      <source>Share of questions</source>
      <translation>问题占比</translation>
    </message>
    <message>
      <source>Share of the attention</source>
      <translation>注意力占比</translation>
    </message>
    <message>
      <source>Share of the signal, $w_j^2$</source>
      <translation>信号占比 $w_j^2$</translation>
    </message>
    <message>
      <source>Share of words that</source>
      <translation>词的占比</translation>
    </message>
    <message>
      <source>Share, query alone</source>
      <translation>选项占比（仅查询）</translation>
    </message>
    <message>
      <source>Share, with context</source>
      <translation>选项占比（有上下文）</translation>
    </message>
    <message>
      <source>Sharpness</source>
      <translation>锐度</translation>
    </message>
    <message>
      <source>Shi et al., poster §3</source>
      <translation>Shi 等，海报 §3</translation>
    </message>
    <message>
      <source>Shi et al., poster §4</source>
      <translation>Shi 等，海报 §4</translation>
    </message>
    <message>
      <source>Shi et al., poster, after OpenWebText</source>
      <translation>Shi 等，海报，仿照 OpenWebText</translation>
    </message>
    <message>
      <source>Shi et al., poster, after RULER</source>
      <translation>Shi 等，海报，仿照 RULER</translation>
    </message>
    <message>
      <source>Shinano</source>
      <translation>信浓川</translation>
    </message>
    <message>
      <source>Short sequences</source>
      <translation>短序列</translation>
    </message>
    <message>
      <source>Shorter</source>
      <translation>更短</translation>
    </message>
    <message>
      <source>Shortest sequence</source>
      <translation>最短序列</translation>
    </message>
    <message>
      <source>Showing a prepared result</source>
      <translation>正在显示预先算好的结果</translation>
    </message>
    <message>
      <source>Shown</source>
      <translation>显示</translation>
    </message>
    <message>
      <source>Shown at %1 = %2.</source>
      <translation>图中 %1 = %2。</translation>
    </message>
    <message>
      <source>Shows how one example tells a real model which of two tasks is meant.</source>
      <translation>展示一个示例如何告诉真实模型要做两个任务中的哪一个。</translation>
    </message>
    <message>
      <source>Shows what a real model answers to a query, with and without demonstrations.</source>
      <translation>展示真实模型在有演示和无演示时如何回答一个查询。</translation>
    </message>
    <message>
      <source>Silence the five darkest of its 144 heads. What happens to that loss?</source>
      <translation>让它 144 个头中颜色最深的五个静默。这个损失会怎样？</translation>
    </message>
    <message>
      <source>Silence the top %1</source>
      <translation>静默最强的 %1 个</translation>
    </message>
    <message>
      <source>Silenced</source>
      <translation>已静默</translation>
    </message>
    <message>
      <source>Silenced heads</source>
      <translation>静默的头</translation>
    </message>
    <message>
      <source>Similar and dissimilar tasks</source>
      <translation>相似与不相似的任务</translation>
    </message>
    <message>
      <source>Similar tasks</source>
      <translation>相似任务</translation>
    </message>
    <message>
      <source>Similarity</source>
      <translation>相似度</translation>
    </message>
    <message>
      <source>Sinai</source>
      <translation>西奈山</translation>
    </message>
    <message>
      <source>Slope</source>
      <translation>斜率</translation>
    </message>
    <message>
      <source>Slope %1, correlation %2. With %3 points, that may be noise.</source>
      <translation>斜率 %1，相关系数 %2。只有 %3 个点，可能只是噪声。</translation>
    </message>
    <message>
      <source>Slope %1. Two points always lie on a line.</source>
      <translation>斜率 %1。两点总是共线的。</translation>
    </message>
    <message>
      <source>Slope, for scaled states</source>
      <translation>缩放后状态的斜率</translation>
    </message>
    <message>
      <source>Slurm did not say whether job %1 has ended: %2</source>
      <translation>Slurm 未说明作业 %1 是否已结束：%2</translation>
    </message>
    <message>
      <source>Slurm did not take the job: %1</source>
      <translation>Slurm 未接受该作业：%1</translation>
    </message>
    <message>
      <source>Slurm job %1 is still waiting or running. Run this again when it has ended.</source>
      <translation>Slurm 作业 %1 仍在排队或运行。请在它结束后再次运行此命令。</translation>
    </message>
    <message>
      <source>So context works by tilting a count. Until now the answer has been 30% of each example. Suppose that it is only a few words.</source>
      <translation>可见，上下文的作用就是让计数偏向某一方。到目前为止，答案都占每个示例的 30%。假设答案只有寥寥几个词。</translation>
    </message>
    <message>
      <source>So far every training sequence had a new chain. Now let pre-training draw from a pool of only four.</source>
      <translation>到目前为止，每个训练序列都用一条新链。现在让预训练只从四条链的链库中抽取。</translation>
    </message>
    <message>
      <source>So far, every word of a sequence got the same attention. A real transformer can learn which words to look at. Here are two larger models, one with attention frozen uniform and one free to learn it. Their loss is on another scale.</source>
      <translation>到目前为止，序列中每个词得到的注意力都相同。真正的 Transformer 可以学会该看哪些词。这里有两个更大的模型：一个的注意力固定为均匀，另一个可以自由学习。它们的损失用的是另一种尺度。</translation>
    </message>
    <message>
      <source>So the model's scores are all 0, and it predicts at random.</source>
      <translation>因此模型的得分全为 0，只能随机预测。</translation>
    </message>
    <message>
      <source>Some characters are drawn as boxes, since no installed font has them. Install %1, and start the lab again.</source>
      <translation>有些字符显示为方框，因为已安装的字体都不包含它们。请安装 %1，然后重新启动实验室。</translation>
    </message>
    <message>
      <source>Some characters are drawn as boxes, since this page could not get a font for them.</source>
      <translation>部分字符显示为方框，因为此页面无法获取相应的字体。</translation>
    </message>
    <message>
      <source>Some labels of “%1” differ only in the white space around them, and are read as one. A .tsv file of labels keeps them apart.</source>
      <translation>“%1”中有些标签只有前后的空白不同，已按同一个标签读取。使用 .tsv 标签文件可以区分它们。</translation>
    </message>
    <message>
      <source>Some of their labels are wrong on purpose.</source>
      <translation>其中一些标签是故意写错的。</translation>
    </message>
    <message>
      <source>Some runs were refused. The column “refused” says why.</source>
      <translation>部分运行被拒绝，原因见“refused”列。</translation>
    </message>
    <message>
      <source>Some steps need runs that take about %1. Without those, they are printed with no figures or numbers.</source>
      <translation>有些步骤需要运行约 %1。若不运行，这些步骤将不带图和数字。</translation>
    </message>
    <message>
      <source>Song et al., Assumption 2</source>
      <translation>Song 等，假设 2</translation>
    </message>
    <message>
      <source>Song et al., Assumption 2 and §4</source>
      <translation>Song 等，假设 2 与 §4</translation>
    </message>
    <message>
      <source>Song et al., Assumption 2, on a real model</source>
      <translation>Song 等，假设 2，用于真实模型</translation>
    </message>
    <message>
      <source>Song et al., Fig. 3, on a real model</source>
      <translation>Song 等，图 3，使用真实模型</translation>
    </message>
    <message>
      <source>Song et al., Fig. 4</source>
      <translation>Song 等，图 4</translation>
    </message>
    <message>
      <source>Song et al., Fig. 4, Tables 3 and 4</source>
      <translation>Song 等，图 4，表 3 和表 4</translation>
    </message>
    <message>
      <source>Song et al., eq 6, App. D, Figs 6 and 7</source>
      <translation>Song 等，式 6，附录 D，图 6 和图 7</translation>
    </message>
    <message>
      <source>Song et al., §2.1, eq 1, Figs 2 and 5</source>
      <translation>Song 等，§2.1，式 1，图 2 和图 5</translation>
    </message>
    <message>
      <source>Song et al., §2.3 and App. F, eqs 8 and 43</source>
      <translation>Song 等，§2.3 和附录 F，式 8 和式 43</translation>
    </message>
    <message>
      <source>Song et al., §2.3, eqs 6 and 7</source>
      <translation>Song 等，§2.3，式 6 和式 7</translation>
    </message>
    <message>
      <source>Song et al., §3.2, Claim 1, Fig. 3</source>
      <translation>Song 等，§3.2，论断 1，图 3</translation>
    </message>
    <message>
      <source>Song et al., §3.2, eq 10</source>
      <translation>Song 等，§3.2，式 10</translation>
    </message>
    <message>
      <source>Song et al., §4, Theorem 1</source>
      <translation>Song 等，§4，定理 1</translation>
    </message>
    <message>
      <source>Song et al., §5.1, App. E, Fig. 4</source>
      <translation>Song 等，§5.1，附录 E，图 4</translation>
    </message>
    <message>
      <source>Song et al., §5.2, Table 1</source>
      <translation>Song 等，§5.2，表 1</translation>
    </message>
    <message>
      <source>Song et al., §5.2, Tables 1 and 2</source>
      <translation>Song 等，§5.2，表 1 和表 2</translation>
    </message>
    <message>
      <source>Song et al., §5; Min et al. 2022</source>
      <translation>Song 等，§5；Min 等，2022</translation>
    </message>
    <message>
      <source>Spaces</source>
      <translation>空格</translation>
    </message>
    <message>
      <source>Splits the loss at each context length into Bayes risk and approximation loss, and finds the best length.</source>
      <translation>将各上下文长度下的损失分解为贝叶斯风险和近似损失，并找出最佳长度。</translation>
    </message>
    <message>
      <source>Stacked</source>
      <translation>堆叠</translation>
    </message>
    <message>
      <source>Stacked and linear prompts: a stacked prompt puts all words in one row. A linear prompt pairs each input with its answer, and mixes only the answers.</source>
      <translation>堆叠提示与线性提示：堆叠提示把所有词排成一行；线性提示把每个输入与其答案配对，并且只混合答案。</translation>
    </message>
    <message>
      <source>Stacked or linear</source>
      <translation>堆叠与线性</translation>
    </message>
    <message>
      <source>Stacked, $a_i$</source>
      <translation>堆叠，$a_i$</translation>
    </message>
    <message>
      <source>Stacked, uniform</source>
      <translation>堆叠，均匀</translation>
    </message>
    <message>
      <source>Standard error</source>
      <translation>标准误</translation>
    </message>
    <message>
      <source>Standard error (s.e.): how far a measured average typically lies from the true one, by chance alone.</source>
      <translation>标准误：仅由于偶然，测得的均值通常偏离真值多远。</translation>
    </message>
    <message>
      <source>Stars: lowest loss. Bands: ±1 s.e.</source>
      <translation>星号：最低损失。误差带：±1 标准误。</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>步数</translation>
    </message>
    <message>
      <source>Step %1 FAILS: %2</source>
      <translation>第 %1 步【不成立】：%2</translation>
    </message>
    <message>
      <source>Step %1 holds: %2</source>
      <translation>第 %1 步成立：%2</translation>
    </message>
    <message>
      <source>Step %1 of %2.</source>
      <translation>第 %1 步，共 %2 步。</translation>
    </message>
    <message>
      <source>Step %1, on a new chain. A good guess at the next symbol is what followed the same symbol before.</source>
      <translation>第 %1 步，一条新链。猜下一个符号的好办法，是看同一符号先前后面跟过什么。</translation>
    </message>
    <message>
      <source>Step %1. The concept is “%2” (see the underlined answers), and the query starts in %3. So the next word should be “%4”.</source>
      <translation>第 %1 步。概念是“%2”（见带下划线的答案），查询始于%3，所以下一个词应为“%4”。</translation>
    </message>
    <message>
      <source>Step %1: %2</source>
      <translation>第 %1 步：%2</translation>
    </message>
    <message>
      <source>Step %1: %2 above the floor.</source>
      <translation>第 %1 步：高于下限 %2。</translation>
    </message>
    <message>
      <source>Step %1: %2 on new chains, where counting gets %3 and Bayes %4.</source>
      <translation>第 %1 步：新链上为 %2，计数为 %3，贝叶斯为 %4。</translation>
    </message>
    <message>
      <source>Step %1: a topic votes %2 for itself, %3 for others.</source>
      <translation>第 %1 步：主题给自身投 %2，给其他主题投 %3。</translation>
    </message>
    <message>
      <source>Step %1: the query has %2 of the attention.</source>
      <translation>第 %1 步：查询的注意力占比为 %2。</translation>
    </message>
    <message>
      <source>Steps</source>
      <translation>步数</translation>
    </message>
    <message>
      <source>Steps for tokens</source>
      <translation>词元学习步数</translation>
    </message>
    <message>
      <source>Steps to learn the weights</source>
      <translation>权重学习步数</translation>
    </message>
    <message>
      <source>Still short of %1</source>
      <translation>仍未达到 %1</translation>
    </message>
    <message>
      <source>Still training.</source>
      <translation>仍在训练。</translation>
    </message>
    <message>
      <source>Stop learning</source>
      <translation>停止学习</translation>
    </message>
    <message>
      <source>Strongest heads</source>
      <translation>最强的头</translation>
    </message>
    <message>
      <source>Strongest rival</source>
      <translation>最强竞争概念</translation>
    </message>
    <message>
      <source>Submitted shards %1 as Slurm job %2. Run this again to gather them. Their logs are in “%3”.</source>
      <translation>已将分片 %1 提交为 Slurm 作业 %2。再次运行此命令即可汇总结果。日志位于“%3”。</translation>
    </message>
    <message>
      <source>Subset</source>
      <translation>子集</translation>
    </message>
    <message>
      <source>Subtask</source>
      <translation>子任务</translation>
    </message>
    <message>
      <source>Subtasks</source>
      <translation>子任务数</translation>
    </message>
    <message>
      <source>Sugarloaf</source>
      <translation>面包山</translation>
    </message>
    <message>
      <source>Sum</source>
      <translation>求和</translation>
    </message>
    <message>
      <source>Summary fields</source>
      <translation>结果摘要的字段</translation>
    </message>
    <message>
      <source>Suppose that you have a little data for a new task of your own, and a hundred other data sets. You can afford to fine-tune on three of them.</source>
      <translation>假设你有自己新任务的少量数据，另有一百个数据集。你只负担得起在其中三个上微调。</translation>
    </message>
    <message>
      <source>Swap</source>
      <translation>对调</translation>
    </message>
    <message>
      <source>Sweep: one experiment run again and again with different settings, to see how its result changes.</source>
      <translation>扫描：用不同的设置反复运行同一个实验，看结果如何变化。</translation>
    </message>
    <message>
      <source>Sweeping</source>
      <translation>正在扫描</translation>
    </message>
    <message>
      <source>Sweeps</source>
      <translation>扫描</translation>
    </message>
    <message>
      <source>Sweeps run when you ask</source>
      <translation>扫描由你手动启动</translation>
    </message>
    <message>
      <source>Symbols</source>
      <translation>符号数</translation>
    </message>
    <message>
      <source>Symbols read</source>
      <translation>已读符号数</translation>
    </message>
    <message>
      <source>TREC lines</source>
      <translation>TREC 行</translation>
    </message>
    <message>
      <source>Table 1</source>
      <translation>表 1</translation>
    </message>
    <message>
      <source>Table 1: %1</source>
      <translation>表 1：%1</translation>
    </message>
    <message>
      <source>Table 2, measured and as published</source>
      <translation>表 2：实测值与发表值</translation>
    </message>
    <message>
      <source>Table with a header</source>
      <translation>带表头的表格</translation>
    </message>
    <message>
      <source>Table with no header</source>
      <translation>无表头的表格</translation>
    </message>
    <message>
      <source>Tables</source>
      <translation>表格</translation>
    </message>
    <message>
      <source>Take a sample of the vectors.</source>
      <translation>请先对向量抽样。</translation>
    </message>
    <message>
      <source>Take any word: all are equally likely</source>
      <translation>随便取一个：每个词的可能性都一样</translation>
    </message>
    <message>
      <source>Take the commonest topic and country around it</source>
      <translation>取周围最常见的主题和国家</translation>
    </message>
    <message>
      <source>Takes</source>
      <translation>取值</translation>
    </message>
    <message>
      <source>Target</source>
      <translation>目标</translation>
    </message>
    <message>
      <source>Target again</source>
      <translation>目标（重学）</translation>
    </message>
    <message>
      <source>Target topic</source>
      <translation>目标主题</translation>
    </message>
    <message>
      <source>Task</source>
      <translation>任务</translation>
    </message>
    <message>
      <source>Task %1</source>
      <translation>任务 %1</translation>
    </message>
    <message>
      <source>Task %1 is learned nearest to the target, but task %2 is the most like it.</source>
      <translation>学到的任务 %1 离目标最近，但最像目标的是任务 %2。</translation>
    </message>
    <message>
      <source>Task %1 is the most like the target, and it is learned nearest to it.</source>
      <translation>任务 %1 最像目标，学到的位置也离目标最近。</translation>
    </message>
    <message>
      <source>Task %1 lies nearest to the target here, but task %2 is as near, within the noise.</source>
      <translation>这里任务 %1 离目标最近，但任务 %2 在噪声范围内同样近。</translation>
    </message>
    <message>
      <source>Task 1 comes near, and task 6 moves off</source>
      <translation>任务 1 靠近，任务 6 远离</translation>
    </message>
    <message>
      <source>Task 1 lies [[distance.0]] from the target, and task 6 lies [[distance.5]]. The tokens were never told the similarities, yet their ranking follows the true one (correlation [[rank_correlation]]). Trust the right-hand figure: the map keeps neighbours, not distances.</source>
      <translation>任务 1 与目标相距 [[distance.0]]，任务 6 相距 [[distance.5]]。词元从未得知相似度，排序却与真实顺序相符（相关系数 [[rank_correlation]]）。请以右图为准：地图只保留近邻关系，不保留距离。</translation>
    </message>
    <message>
      <source>Task 6 comes near, and task 1 moves off</source>
      <translation>任务 6 靠近，任务 1 远离</translation>
    </message>
    <message>
      <source>Task layout</source>
      <translation>任务布局</translation>
    </message>
    <message>
      <source>Task: one kind of problem, with its own data. A toy task mixes the target concept with one rival, and a real one may be to tell good film reviews from bad.</source>
      <translation>任务：一类问题及其数据。玩具任务由目标概念和一个竞争概念混合而成；真实任务则可以是区分影评的褒贬。</translation>
    </message>
    <message>
      <source>Tasks</source>
      <translation>任务</translation>
    </message>
    <message>
      <source>Tasks and Theorem 1</source>
      <translation>任务与定理 1</translation>
    </message>
    <message>
      <source>Tasks and training</source>
      <translation>任务与训练</translation>
    </message>
    <message>
      <source>Tasks favour the target, $c_1$ (A6)</source>
      <translation>任务偏向目标，$c_1$（A6）</translation>
    </message>
    <message>
      <source>Tasks fine-tuned on</source>
      <translation>微调所用任务</translation>
    </message>
    <message>
      <source>Tasks, first seed</source>
      <translation>任务（首个种子）</translation>
    </message>
    <message>
      <source>Telling what is really needed takes %1 trials or more.</source>
      <translation>要判断实际需要多少，至少需要 %1 次试验。</translation>
    </message>
    <message>
      <source>Template</source>
      <translation>模板</translation>
    </message>
    <message>
      <source>Test</source>
      <translation>测试</translation>
    </message>
    <message>
      <source>Test rows</source>
      <translation>测试行数</translation>
    </message>
    <message>
      <source>Test rows, at most</source>
      <translation>测试行数上限</translation>
    </message>
    <message>
      <source>Testing after %1</source>
      <translation>正在测试（%1 之后）</translation>
    </message>
    <message>
      <source>Testing before fine-tuning</source>
      <translation>正在测试（微调前）</translation>
    </message>
    <message>
      <source>Testing the other run</source>
      <translation>正在测试另一次运行</translation>
    </message>
    <message>
      <source>Testing the tokens</source>
      <translation>正在测试词元</translation>
    </message>
    <message>
      <source>Testing with $k$ = %1</source>
      <translation>正在以 $k$ = %1 测试</translation>
    </message>
    <message>
      <source>Tests a real model on a task, with more and more demonstrations.</source>
      <translation>用越来越多的演示在一个任务上测试真实模型。</translation>
    </message>
    <message>
      <source>Tests whether the best context length grows with the data and the width, and shrinks with the locality.</source>
      <translation>检验最佳上下文长度是否随数据量和宽度增大而变长、随局部性增强而变短。</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>文本</translation>
    </message>
    <message>
      <source>Text and lengths</source>
      <translation>文本与长度</translation>
    </message>
    <message>
      <source>Text fields</source>
      <translation>文本字段</translation>
    </message>
    <message>
      <source>Text: %1</source>
      <translation>文本：%1</translation>
    </message>
    <message>
      <source>Texts, with a label file</source>
      <translation>文本，另附标签文件</translation>
    </message>
    <message>
      <source>That is by Euclidean distance.</source>
      <translation>此处按欧氏距离计算。</translation>
    </message>
    <message>
      <source>That lesson is done. The next is “%1”.</source>
      <translation>本课已完成。下一课是“%1”。</translation>
    </message>
    <message>
      <source>That prompt gets this class, counted from 0.</source>
      <translation>该提示所预测的类别，从 0 起编号。</translation>
    </message>
    <message>
      <source>The %1 axis is logarithmic, so it cannot reach %2. Raise that end, or make the axis linear.</source>
      <translation>%1 轴是对数轴，无法取到 %2。请调高该端点，或改用线性轴。</translation>
    </message>
    <message>
      <source>The %1 axis must start below its end, not go from %2 to %3.</source>
      <translation>%1 轴的起点必须小于终点，不能从 %2 到 %3。</translation>
    </message>
    <message>
      <source>The %1 tasks most like the target are learned nearest to it, in no clear order.</source>
      <translation>最像目标的 %1 个任务学到的位置离它最近，先后不明显。</translation>
    </message>
    <message>
      <source>The %2 axis of the figure %1 holds names, so it has no range or log scale.</source>
      <translation>图 %1 的 %2 轴是名称，因此没有范围或对数刻度。</translation>
    </message>
    <message>
      <source>The -ing form</source>
      <translation>-ing 形式</translation>
    </message>
    <message>
      <source>The Bayes risk $R$ is a perfect learner's loss, if it sees a share $v$ of the subtasks. A real one adds the approximation loss $A$.</source>
      <translation>贝叶斯风险 $R$ 是完美学习器在可见子任务占比为 $v$ 时的损失。实际学习器还要加上近似损失 $A$。</translation>
    </message>
    <message>
      <source>The Bayes risk $R$ is the noise plus the signal of the hidden inputs. The second term is the price of learning $l$ weights.</source>
      <translation>贝叶斯风险 $R$ 是噪声加上看不到的输入所含的信号。第二项是学习 $l$ 个权重的代价。</translation>
    </message>
    <message>
      <source>The Concepts tab learns a few made-up words for each task. Do they help the model on new examples of that task?</source>
      <translation>“概念”标签页为每个任务学习几个自造的词。它们能帮模型处理该任务的新示例吗？</translation>
    </message>
    <message>
      <source>The Dirichlet parameter of a chain's rows. A small one gives each symbol few successors.</source>
      <translation>链各行的狄利克雷参数。值越小，每个符号的后继越少。</translation>
    </message>
    <message>
      <source>The JSON that starts here is cut off or has a slip, such as a comma too many. Mend it, or write one row to a line.</source>
      <translation>从此处开始的 JSON 被截断或有笔误，如多了一个逗号。请修正，或每行写一条记录。</translation>
    </message>
    <message>
      <source>The answer</source>
      <translation>答案</translation>
    </message>
    <message>
      <source>The answer is “%1”.</source>
      <translation>答案是“%1”。</translation>
    </message>
    <message>
      <source>The answers are open: a row lists those that count as right.</source>
      <translation>答案是开放式的：每行列出算作正确的答案。</translation>
    </message>
    <message>
      <source>The answers to compare after the query, with commas between them. Put one that holds a comma in double quotes.</source>
      <translation>查询之后要比较的答案，以英文逗号分隔。含逗号的答案请用英文双引号括起。</translation>
    </message>
    <message>
      <source>The attention of the words, added up by kind.</source>
      <translation>各词的注意力，按主题和类别分别累加。</translation>
    </message>
    <message>
      <source>The attention that each example gets, and last the query. They are rescaled to sum to 1, and override the weighting.</source>
      <translation>各示例得到的注意力，最后一项属于查询。它们会被归一化为总和 1，并优先于加权方式。</translation>
    </message>
    <message>
      <source>The bars share the scores out among the answers.</source>
      <translation>条形把得分按比例分给各答案。</translation>
    </message>
    <message>
      <source>The bars show what “%1” (boxed) reads (percent, square-root scale).</source>
      <translation>条形显示“%1”（带框）读取的内容（百分比，平方根刻度）。</translation>
    </message>
    <message>
      <source>The bars show what “%1” (boxed) reads, as the heads' mean (percent, square-root scale).</source>
      <translation>条形显示“%1”（带框）读取的内容，取各头的平均（百分比，平方根刻度）。</translation>
    </message>
    <message>
      <source>The baseline is left out. %1</source>
      <translation>已省略基线。%1</translation>
    </message>
    <message>
      <source>The best length grows</source>
      <translation>最佳长度变长</translation>
    </message>
    <message>
      <source>The best length shrinks</source>
      <translation>最佳长度变短</translation>
    </message>
    <message>
      <source>The best length stays the same</source>
      <translation>最佳长度不变</translation>
    </message>
    <message>
      <source>The best score wins, and nothing is trained. Open answers must match exactly.</source>
      <translation>得分最高者胜出，不做任何训练。开放式答案须完全匹配。</translation>
    </message>
    <message>
      <source>The best scores tie, and chance picks “%1”. The right word is “%2”.</source>
      <translation>最高得分并列，随机选中了“%1”。正确的词是“%2”。</translation>
    </message>
    <message>
      <source>The bound against the measured failure rate</source>
      <translation>上界与实测失败率</translation>
    </message>
    <message>
      <source>The bound is 1: no help.</source>
      <translation>上界为 1，没有参考价值。</translation>
    </message>
    <message>
      <source>The bundled tasks</source>
      <translation>内置任务</translation>
    </message>
    <message>
      <source>The capital</source>
      <translation>首都</translation>
    </message>
    <message>
      <source>The cells show “%1”, with any interval in brackets.</source>
      <translation>各单元格为“%1”，如有区间则写在方括号内。</translation>
    </message>
    <message>
      <source>The chains</source>
      <translation>链</translation>
    </message>
    <message>
      <source>The chance that a concept gives its own topic. It must be more than an even share.</source>
      <translation>一个概念生成自身主题的概率，必须高于均匀分布时的概率。</translation>
    </message>
    <message>
      <source>The chance that a parity label is flipped, or the variance of the linear world's noise.</source>
      <translation>奇偶标签被翻转的概率，或线性世界中噪声的方差。</translation>
    </message>
    <message>
      <source>The chance that a word is hidden in training, for the model to guess.</source>
      <translation>训练时一个词被遮住、留给模型去猜的概率。</translation>
    </message>
    <message>
      <source>The chance that a word keeps the class of its sequence's first word.</source>
      <translation>一个词沿用所在序列首词类别的概率。</translation>
    </message>
    <message>
      <source>The chance that a word keeps the first word's class, and that it takes any one other.</source>
      <translation>一个词沿用首词类别的概率，以及取其他任一类别的概率。</translation>
    </message>
    <message>
      <source>The chance that an answer has any other topic than the prompt's concept.</source>
      <translation>答案的主题不同于提示概念的概率。</translation>
    </message>
    <message>
      <source>The chance that an example's whole answer has another topic than the target. On a real model, it is the chance that its label is another one.</source>
      <translation>一个示例的整个答案属于目标以外主题的概率。在真实模型上，则是其标签被换成另一个的概率。</translation>
    </message>
    <message>
      <source>The change to try is how the step starts. Choose another value.</source>
      <translation>要尝试的改动与这一步的初始设置相同。请另选一个值。</translation>
    </message>
    <message>
      <source>The class</source>
      <translation>类别</translation>
    </message>
    <message>
      <source>The class is %1 right alone, and %2 with context.</source>
      <translation>类别准确率：无上下文时 %1，有上下文时 %2。</translation>
    </message>
    <message>
      <source>The class is lost</source>
      <translation>类别出错</translation>
    </message>
    <message>
      <source>The class is right only [[class_accuracy_icl%]] of the time: the model now answers with the example's country. So later parts of a prompt must count for more. The paper behind this lab (Song et al.) assumes that they do.</source>
      <translation>类别的正确率只有 [[class_accuracy_icl%]]：模型现在用示例的国家来回答。所以提示中靠后的部分必须占更大分量。本实验室所依据的论文（Song 等）正是这样假设的。</translation>
    </message>
    <message>
      <source>The class is safe once the query's visible part outvotes the example. That happens at a weight of [[class_safe_weight]]. The next figure tries every weight for the query, far beyond that point.</source>
      <translation>只要查询的可见部分在票数上超过示例，类别就安全了。临界权重是 [[class_safe_weight]]。下一幅图会尝试查询的各种权重，远远超过这个临界点。</translation>
    </message>
    <message>
      <source>The class is still right only [[class_accuracy_icl%]] of the time. Three tenths of the query are masks, which vote for no country. So the query casts 0.55 × 0.7 = 0.385 against the example's 0.45. Rising is not enough.</source>
      <translation>类别的正确率仍然只有 [[class_accuracy_icl%]]。查询中有三成是掩码，它们不给任何国家投票。所以查询只投出 0.55 × 0.7 = 0.385，而示例有 0.45。光是递增还不够。</translation>
    </message>
    <message>
      <source>The closed form would have this topic accuracy with context if the topics' counts were Gaussian. It is null unless prompt_topics and wrong_examples are 0.</source>
      <translation>若各主题的计数服从高斯分布，闭式解在有上下文时的主题准确率。除非 prompt_topics 和 wrong_examples 都为 0，否则为空。</translation>
    </message>
    <message>
      <source>The command for this page is on the clipboard.</source>
      <translation>此页面的命令已复制到剪贴板。</translation>
    </message>
    <message>
      <source>The config.json of %1 is cut off or wrong, at “%2”. Copy or download it again.</source>
      <translation>%1 的 config.json 在“%2”处不完整或有误。请重新复制或下载。</translation>
    </message>
    <message>
      <source>The context length in the picture of the task. 0 follows the best length. Clicking a point of the loss sets it.</source>
      <translation>任务示意图所用的上下文长度。0 表示跟随最佳长度。点击损失曲线上的点即可设置。</translation>
    </message>
    <message>
      <source>The continent</source>
      <translation>大洲</translation>
    </message>
    <message>
      <source>The correlation is [[correlation]], and the slope [[slope]]. What the state gains in information, the prediction loses in error. So entropy measures how much of its context a model really uses.</source>
      <translation>相关系数为 [[correlation]]，斜率为 [[slope]]。状态中的信息增加，预测的误差就相应减少。所以熵衡量的是模型真正用上了多少上下文。</translation>
    </message>
    <message>
      <source>The country</source>
      <translation>国家</translation>
    </message>
    <message>
      <source>The curve fills in as the learners finish.</source>
      <translation>曲线将随各学习器训练完成而补全。</translation>
    </message>
    <message>
      <source>The demonstrations harm the right answer, “%1”.</source>
      <translation>演示损害了正确答案“%1”。</translation>
    </message>
    <message>
      <source>The demonstrations' labels</source>
      <translation>演示的标签</translation>
    </message>
    <message>
      <source>The dev curves use only %1 sequences.</source>
      <translation>验证曲线只使用 %1 个序列。</translation>
    </message>
    <message>
      <source>The eight examples still win</source>
      <translation>八个示例仍占上风</translation>
    </message>
    <message>
      <source>The eight of Table 1</source>
      <translation>表 1 的八种</translation>
    </message>
    <message>
      <source>The empty lines and any title of “%1” are skipped.</source>
      <translation>已跳过“%1”中的空行和标题（如有）。</translation>
    </message>
    <message>
      <source>The encoder's weights grew without bound. Lower learning_rate.</source>
      <translation>编码器的权重已发散。请降低 learning_rate。</translation>
    </message>
    <message>
      <source>The encoding of your own text files, such as windows-1252 or gb18030. A file that starts with a byte order mark is read as that mark says.</source>
      <translation>你的文本文件的编码，例如 windows-1252 或 gb18030。以字节顺序标记开头的文件按该标记读取。</translation>
    </message>
    <message>
      <source>The entropy is measured at this bandwidth: the one given, or else the automatic one.</source>
      <translation>测量熵所用的带宽：给定值，否则为自动选取的值。</translation>
    </message>
    <message>
      <source>The entropy is within 10% of its ceiling, ln $N$ = %1. A plateau there is the estimator's, not the model's: raise the bandwidth, or use more states.</source>
      <translation>熵与其上限 ln $N$ = %1 相差不到 10%。此处的平台来自估计方法，而非模型：请增大带宽或使用更多状态。</translation>
    </message>
    <message>
      <source>The entropy of N states cannot exceed this, which is ln N nats.</source>
      <translation>N 个状态的熵不会超过此值，即 ln N 奈特。</translation>
    </message>
    <message>
      <source>The exact loss is lowest at $l$ = %1.</source>
      <translation>$l$ = %1 时精确损失最低。</translation>
    </message>
    <message>
      <source>The exact posterior predicts a wrong topic with at most this probability, by a Chernoff and union bound.</source>
      <translation>由 Chernoff 界和联合界得到的、精确后验预测错误主题的概率上界。</translation>
    </message>
    <message>
      <source>The exact prompt</source>
      <translation>确切的提示</translation>
    </message>
    <message>
      <source>The example picks the topic, and the query picks the class. The toy was built to work like that. Next we ask a real model, which was trained only to guess the next piece of a text.</source>
      <translation>示例挑出主题，查询挑出类别。玩具模型本来就是这样设计的。接下来我们问一个真实模型，它受过的训练只是猜文本的下一小段。</translation>
    </message>
    <message>
      <source>The example supplies the topic, and the query the class, so attention must be shared between them. With too little on the query, the class is lost; with too much, the topic. The query must stand out, but the examples need not differ.</source>
      <translation>示例提供主题，查询提供类别，所以注意力必须在两者之间分配。给查询太少会丢掉类别，太多则会丢掉主题。查询必须突出，但各示例之间不必有差别。</translation>
    </message>
    <message>
      <source>The example's answers (underlined) pile up on one topic, so dish wins. The query's words count double (they get more attention), so India still wins. That is in-context learning. Point at a score to see what feeds it.</source>
      <translation>示例的答案（带下划线）都堆在同一个主题上，所以“美食”获胜。查询中的词按两倍计（得到更多注意力），所以印度仍然获胜。这就是上下文学习。把指针移到某个得分上，可以看到它的来源。</translation>
    </message>
    <message>
      <source>The example's country</source>
      <translation>示例的国家</translation>
    </message>
    <message>
      <source>The examples give the topic, and the query gives the class. Too little attention on either loses the whole word.</source>
      <translation>示例给出主题，查询给出类别。任何一方的注意力太少，整词都会出错。</translation>
    </message>
    <message>
      <source>The examples of that prompt by their numbers, from the first to the last. Any that are left out follow in their own order.</source>
      <translation>按先后顺序列出该提示中各示例的编号。未列出的示例按原顺序排在后面。</translation>
    </message>
    <message>
      <source>The examples show</source>
      <translation>示例展示</translation>
    </message>
    <message>
      <source>The examples supply the topic and the query supplies the class, so the right word needs attention on both.</source>
      <translation>示例提供主题，查询提供类别，所以要答对整词，两者都需要注意力。</translation>
    </message>
    <message>
      <source>The explanation needs a finished run. Start it, or go on without it.</source>
      <translation>讲解需要一次完成的运行。请开始运行，或者直接继续。</translation>
    </message>
    <message>
      <source>The fewest words in a sequence. Each sequence draws its own length.</source>
      <translation>一条序列最少有多少个词。每条序列的长度单独采样。</translation>
    </message>
    <message>
      <source>The field that holds a row's label or answer.</source>
      <translation>存放一行的标签或答案的字段。</translation>
    </message>
    <message>
      <source>The field that lists a row's options, or one field for each option.</source>
      <translation>列出一行各选项的字段，或每个选项各一个字段。</translation>
    </message>
    <message>
      <source>The field “%1” is named twice. Name it once, in text_fields, label_field or option_fields.</source>
      <translation>字段“%1”被指定了两次。请只在 text_fields、label_field 或 option_fields 中指定一次。</translation>
    </message>
    <message>
      <source>The fields that make a row's text, in order, with commas between them. A table's columns may be given by number, from 1.</source>
      <translation>构成一行文本的字段，按顺序以逗号分隔。表格的列可用从 1 开始的列号给出。</translation>
    </message>
    <message>
      <source>The figure %1 has no %2 axis.</source>
      <translation>图 %1 没有 %2 轴。</translation>
    </message>
    <message>
      <source>The figure %1 has no colour bar.</source>
      <translation>图 %1 没有色条。</translation>
    </message>
    <message>
      <source>The figure %1 has no series “%2”. Its series are: %3.</source>
      <translation>图 %1 没有序列“%2”。它的序列有：%3。</translation>
    </message>
    <message>
      <source>The figures and numbers are left out, because the model %1 is not downloaded. Open this step in the lab to download it.</source>
      <translation>模型 %1 尚未下载，因此略去了图和数字。请在实验室中打开这一步来下载。</translation>
    </message>
    <message>
      <source>The figures and numbers are left out, because they need a long run. Open this step in the lab to start it.</source>
      <translation>图和数字需要长时间运行，因此被略去。请在实验室中打开这一步来开始运行。</translation>
    </message>
    <message>
      <source>The figures and numbers are left out, because they need a new run on a real model. Print it from the desktop version of the lab.</source>
      <translation>图和数字已略去，因为它们需要在真实模型上重新运行。请用实验室的桌面版打印。</translation>
    </message>
    <message>
      <source>The first</source>
      <translation>最前面的</translation>
    </message>
    <message>
      <source>The first and the last example weigh the same, within the noise.</source>
      <translation>第一个与最后一个示例的权重在噪声范围内相同。</translation>
    </message>
    <message>
      <source>The first answer</source>
      <translation>第一个答案</translation>
    </message>
    <message>
      <source>The first is the target.</source>
      <translation>第一个是目标任务。</translation>
    </message>
    <message>
      <source>The first of the sequences that the Corpus page spells out. Sequences count from 1.</source>
      <translation>“语料”页面从第几条序列开始显示。序列从 1 开始编号。</translation>
    </message>
    <message>
      <source>The first row of “%1” counts up, and is read as a header.</source>
      <translation>“%1”的首行是递增序号，按表头读取。</translation>
    </message>
    <message>
      <source>The first row of “%1” counts up, but is read as a concept. If it is a header, remove it.</source>
      <translation>“%1”的第一行是递增的编号，但被读作一个概念。如果它是表头，请删除。</translation>
    </message>
    <message>
      <source>The first row of “%1” counts up, but is read as a point. If it is a header, remove it.</source>
      <translation>“%1”的首行是递增序号，但仍按一个点读取。如果它是表头，请将其删除。</translation>
    </message>
    <message>
      <source>The first row that is tested</source>
      <translation>测试的第一行</translation>
    </message>
    <message>
      <source>The first task</source>
      <translation>第一个任务</translation>
    </message>
    <message>
      <source>The fit has $C$ = %1, $A$ = %2 and $α$ = %3.</source>
      <translation>拟合得 $C$ = %1，$A$ = %2，$α$ = %3。</translation>
    </message>
    <message>
      <source>The fitted weights have a price: the topic is right less often.</source>
      <translation>拟合的权重是有代价的：主题正确率下降了。</translation>
    </message>
    <message>
      <source>The folder for models, “%1”, names a variable that is not set. Set it, or change HF_HOME or HF_HUB_CACHE.</source>
      <translation>模型文件夹“%1”引用了未设置的变量。请设置该变量，或修改 HF_HOME 或 HF_HUB_CACHE。</translation>
    </message>
    <message>
      <source>The folder “%1” needs a train and a test file, such as train.csv and test.csv. Or name one file, and the lab splits it.</source>
      <translation>文件夹“%1”需要 train 和 test 文件，如 train.csv 和 test.csv。也可只指定一个文件，由本程序划分。</translation>
    </message>
    <message>
      <source>The gap is within the noise.</source>
      <translation>差距在噪声范围内。</translation>
    </message>
    <message>
      <source>The given $a_i$ are stretched to each $n$.</source>
      <translation>给定的 $a_i$ 已按各个 $n$ 伸缩。</translation>
    </message>
    <message>
      <source>The grammar tasks</source>
      <translation>语法任务</translation>
    </message>
    <message>
      <source>The handout and the answer key need different names.</source>
      <translation>讲义和答案需要使用不同的文件名。</translation>
    </message>
    <message>
      <source>The head that is left gives the query %1.</source>
      <translation>剩下的头给查询 %1。</translation>
    </message>
    <message>
      <source>The hidden inputs carry less than a millionth of the signal.</source>
      <translation>不可见的输入不到信号的百万分之一。</translation>
    </message>
    <message>
      <source>The idea</source>
      <translation>基本思想</translation>
    </message>
    <message>
      <source>The intervals are for this one fitted model. Another seed trains another model, whose shares may lie outside them.</source>
      <translation>这些区间只针对这一个拟合出的模型。换一个种子会训练出另一个模型，其比例可能落在区间之外。</translation>
    </message>
    <message>
      <source>The lab cannot run %1: its architecture is “%2”. Choose a model of one of these families: %3.</source>
      <translation>本实验室无法运行 %1：它的架构是“%2”。请从这些系列中选择模型：%3。</translation>
    </message>
    <message>
      <source>The lab did not close properly last time. This is where you were; File ▸ New starts afresh.</source>
      <translation>程序上次未正常关闭。已恢复到当时的状态；选择“文件 ▸ 新建”可重新开始。</translation>
    </message>
    <message>
      <source>The label column that colours your points, by name or by number from 1.</source>
      <translation>用于给点着色的标签列，可写列名或列号（从 1 开始）。</translation>
    </message>
    <message>
      <source>The label is scored after the text. Put %1 last in the template, or set method=channel.</source>
      <translation>标签是在文本之后评分的。请把 %1 放在模板最后，或设置 method=channel。</translation>
    </message>
    <message>
      <source>The label “%1” has no name in “%2”. Add it there.</source>
      <translation>标签“%1”在“%2”中没有名称。请在其中添加。</translation>
    </message>
    <message>
      <source>The label “%1” is longer than %2 bytes. Shorten it.</source>
      <translation>标签“%1”超过 %2 字节。请缩短。</translation>
    </message>
    <message>
      <source>The label “%1” is not among the row's options. %2</source>
      <translation>标签“%1”不在该行的选项中。%2</translation>
    </message>
    <message>
      <source>The label “%1” names none of the row's %2 options under label_form=%3. Mend it, or set another form.</source>
      <translation>按 label_form=%3，标签“%1”不对应该行 %2 个选项中的任何一个。请修正，或改用其他形式。</translation>
    </message>
    <message>
      <source>The label “%1” occurs only once. Check its spelling.</source>
      <translation>标签“%1”只出现一次。请检查拼写。</translation>
    </message>
    <message>
      <source>The label “%1” uses %2, which the lab cannot set. Between dollar signs it knows %3, Greek letters and common signs.</source>
      <translation>标签“%1”使用了无法排版的 %2。美元符号之间可用 %3、希腊字母和常用符号。</translation>
    </message>
    <message>
      <source>The labels of “%1” could name the options in two ways. Set label_form=%2 or label_form=%3.</source>
      <translation>“%1”的标签与选项有两种可能的对应方式。请设置 label_form=%2 或 label_form=%3。</translation>
    </message>
    <message>
      <source>The labels that mean that a row has none, with commas between them. Such rows are left out. With none, only an empty label does.</source>
      <translation>表示一行没有标签的标记，以逗号分隔。这些行会被略去。设为 none 时，只有空标签才算没有标签。</translation>
    </message>
    <message>
      <source>The labels themselves</source>
      <translation>标签本身</translation>
    </message>
    <message>
      <source>The language</source>
      <translation>语言</translation>
    </message>
    <message>
      <source>The language has this many different words: T × K × words_per_class.</source>
      <translation>该语言中不同的词的数量：T × K × words_per_class。</translation>
    </message>
    <message>
      <source>The last capital</source>
      <translation>最后一个首都</translation>
    </message>
    <message>
      <source>The last demonstration gets this much more than the mean of the earlier ones. It is null with fewer than two.</source>
      <translation>最后一个演示比之前各演示的均值多得这么多。少于两个时为空。</translation>
    </message>
    <message>
      <source>The last example gets less than the earlier ones.</source>
      <translation>最后一个示例得到的比之前的少。</translation>
    </message>
    <message>
      <source>The last example gets more than the earlier ones.</source>
      <translation>最后一个示例得到的比之前的多。</translation>
    </message>
    <message>
      <source>The last example is not clearly above the mean of the earlier ones.</source>
      <translation>最后一个示例并不明显高于之前各示例的均值。</translation>
    </message>
    <message>
      <source>The last example's lead</source>
      <translation>最后一个示例的领先量</translation>
    </message>
    <message>
      <source>The last example's weight differs from the first's by %1.</source>
      <translation>最后一个示例与第一个示例的权重相差 %1。</translation>
    </message>
    <message>
      <source>The last text is scored after each label in turn.</source>
      <translation>最后一段文本依次接在每个标签之后评分。</translation>
    </message>
    <message>
      <source>The last two columns are the paper's, for GPT-2 XL on yelp_polarity and imdb.</source>
      <translation>最后两列来自论文，是 GPT-2 XL 在 yelp_polarity 和 imdb 上的结果。</translation>
    </message>
    <message>
      <source>The learning rate for concept tokens.</source>
      <translation>概念词元的学习率。</translation>
    </message>
    <message>
      <source>The learning rate for fine-tuning the whole model.</source>
      <translation>微调整个模型的学习率。</translation>
    </message>
    <message>
      <source>The least value tried at which “%1” falls to %2.</source>
      <translation>“%1”降至 %2 时所试的最小值。</translation>
    </message>
    <message>
      <source>The least value tried at which “%1” reaches %2.</source>
      <translation>“%1”达到 %2 时所试的最小值。</translation>
    </message>
    <message>
      <source>The length of each example in the one prompt that the Prompts page follows. It is short, so that every word can be read.</source>
      <translation>“提示”页面所追踪的那个提示中每个示例的长度。取值较小，以便看清每个词。</translation>
    </message>
    <message>
      <source>The lengths to try: how many of the nearest inputs the learner may see.</source>
      <translation>要尝试的长度，即学习器能看到最近的多少个输入。</translation>
    </message>
    <message>
      <source>The lesson has closed, and your answers are kept. Open it again, or save them from the Lessons menu.</source>
      <translation>课程已关闭，你的作答仍然保留。可以再次打开课程，或从“课程”菜单保存作答。</translation>
    </message>
    <message>
      <source>The lesson reads well. Claims checked: %1.</source>
      <translation>课程读取无误。已检验 %1 条论断。</translation>
    </message>
    <message>
      <source>The likeliest of all tokens is %1.</source>
      <translation>最可能的词元是 %1。</translation>
    </message>
    <message>
      <source>The likeliest token is %1. With the query alone it is %2.</source>
      <translation>最可能的词元是 %1。仅有查询时是 %2。</translation>
    </message>
    <message>
      <source>The line is not a label, a space and a text. Mend it, or name another layout.</source>
      <translation>该行不是“标签、空格、文本”的形式。请修正，或指定其他 layout。</translation>
    </message>
    <message>
      <source>The linear prompt mixes only the answers (underlined), favouring examples whose input is like the query's.</source>
      <translation>线性提示只混合答案（带下划线），并偏重输入与查询相似的示例。</translation>
    </message>
    <message>
      <source>The linear prompt mixes only the answers (underlined). At $β$ = 0, no other word matters to it.</source>
      <translation>线性提示只混合答案（带下划线）。$β$ = 0 时，其他词对它都没有影响。</translation>
    </message>
    <message>
      <source>The link is on the clipboard, and in the address bar.</source>
      <translation>链接已复制到剪贴板，并显示在地址栏中。</translation>
    </message>
    <message>
      <source>The longest context does best, with %2.</source>
      <translation>最长的上下文最好，为 %2。</translation>
    </message>
    <message>
      <source>The longest context does not clearly harm the largest model, %1, less than %2.</source>
      <translation>最长上下文对最大的模型 %1 的损害并不明显小于 %2。</translation>
    </message>
    <message>
      <source>The longest context harms the largest model, %1, less than %2, as the poster claims.</source>
      <translation>最长上下文对最大的模型 %1 的损害小于 %2，与海报的论断一致。</translation>
    </message>
    <message>
      <source>The longest context harms the largest model, %1, more than %2: against the poster's claim.</source>
      <translation>最长上下文对最大的模型 %1 的损害大于 %2：与海报的论断相反。</translation>
    </message>
    <message>
      <source>The loss is %1 nats on the first copy, and %2 on the second.</source>
      <translation>第一遍的损失是 %1 奈特，第二遍是 %2。</translation>
    </message>
    <message>
      <source>The loss is least at $l$ = %1, but lengths from %2 to %3 are within the noise.</source>
      <translation>损失在 $l$ = %1 时最小，但长度 %2 至 %3 的差异在噪声范围内。</translation>
    </message>
    <message>
      <source>The loss is least at $l$ = %1, but one repeat does not show the noise.</source>
      <translation>损失在 $l$ = %1 时最小，但仅一次重复看不出噪声。</translation>
    </message>
    <message>
      <source>The loss is least at $l$ = %1.</source>
      <translation>损失在 $l$ = %1 时最小。</translation>
    </message>
    <message>
      <source>The loss is least at this length, and the interval spans the lengths that cannot be told from it. With world=linear the exact loss decides, and it is null if every length has too few examples.</source>
      <translation>损失最小的长度；区间涵盖与它无法区分的各长度。world=linear 时由精确损失决定；所有长度的样本都不足时为 null。</translation>
    </message>
    <message>
      <source>The loss is lowest at $l$ = %1.</source>
      <translation>$l$ = %1 时损失最低。</translation>
    </message>
    <message>
      <source>The loss is the sum of what cannot be known, which falls with the length, and what has not been learned, which rises. With only 500 training examples, the best length is [[best_length]].</source>
      <translation>损失是两部分之和：无法得知的部分随长度下降，尚未学到的部分随长度上升。只有 500 个训练样本时，最佳长度为 [[best_length]]。</translation>
    </message>
    <message>
      <source>The loss is what cannot be known plus what has not been learned. A longer context lowers the first and raises the second, so there is a best length. It grows with more training data, and shrinks when the task is more local.</source>
      <translation>损失等于无法得知的部分加上尚未学到的部分。更长的上下文使前者下降、后者上升，所以存在最佳长度。训练数据越多它越长，任务越局部它越短。</translation>
    </message>
    <message>
      <source>The loss rises to [[loss_fresh]]. The second head was searching for what the first had written. The pair is called an induction circuit.</source>
      <translation>损失升至 [[loss_fresh]]。第二个头寻找的正是第一个头写下的内容。这一对头称为归纳回路。</translation>
    </message>
    <message>
      <source>The machine ran out of memory. Close other programs, or ask for less.</source>
      <translation>内存不足。请关闭其他程序，或减小计算规模。</translation>
    </message>
    <message>
      <source>The mean column, times $W^V$.</source>
      <translation>均值列乘以 $W^V$。</translation>
    </message>
    <message>
      <source>The mixes, in the task world</source>
      <translation>任务世界中的各种组合</translation>
    </message>
    <message>
      <source>The model %1 is not in “%2”, and %3 forbids a download. Unset that, or give the model's folder.</source>
      <translation>模型 %1 不在“%2”中，且 %3 禁止下载。请取消该变量，或给出模型所在的文件夹。</translation>
    </message>
    <message>
      <source>The model %1 is not on this computer. It is a download of %2 from %3, into “%4”.</source>
      <translation>本机没有模型 %1。需从 %3 下载 %2，存入“%4”。</translation>
    </message>
    <message>
      <source>The model %1 is not on this computer. Open the GPT-2 tasks page to download it first.</source>
      <translation>本机没有模型 %1。请先打开“GPT-2 任务”页面下载。</translation>
    </message>
    <message>
      <source>The model adds up words. The query leans to no topic, so the example's answer is enough to decide that. But the query's words nearly all share one country, and they count double, so they outvote the example's.</source>
      <translation>模型把词累加起来。查询不偏向任何主题，所以示例的答案足以决定主题。但查询中的词几乎都属于同一个国家，而且按双倍计，所以票数超过了示例。</translation>
    </message>
    <message>
      <source>The model can see at most %1 tokens, so longer lengths are left out.</source>
      <translation>模型最多能看到 %1 个词元，更大的长度已略去。</translation>
    </message>
    <message>
      <source>The model can see at most %1 tokens. Lower gpt2_lengths.</source>
      <translation>模型最多能看到 %1 个词元。请降低 gpt2_lengths。</translation>
    </message>
    <message>
      <source>The model goes on from its end.</source>
      <translation>模型从它的末尾接着写。</translation>
    </message>
    <message>
      <source>The model has no head %1. Its last is %2. Change ablate.</source>
      <translation>该模型没有头 %1，它的最后一个是 %2。请修改 ablate。</translation>
    </message>
    <message>
      <source>The model in “%1” changed while the lab was using it. Run again.</source>
      <translation>“%1”中的模型在使用过程中发生了变化。请重新运行。</translation>
    </message>
    <message>
      <source>The model is not needed to see it.</source>
      <translation>查看它不需要模型。</translation>
    </message>
    <message>
      <source>The model learns from this toy language. Each word is a kind of thing (its topic) from a country (its class).</source>
      <translation>模型从这种玩具语言中学习。每个词都是某个国家（类别）的某类事物（主题）。</translation>
    </message>
    <message>
      <source>The model learns to copy: seeing a topic is a vote for that topic. Its loss, [[loss_dev]], matches that of the diagonal table that the paper derives, [[loss_closed_form]]. Press F5 to watch it form.</source>
      <translation>模型学会了复制：看到某个主题，就给它投票。模型的损失为 [[loss_dev]]，与论文推导出的对角表的损失 [[loss_closed_form]] 相当。按 F5 可观看它的形成过程。</translation>
    </message>
    <message>
      <source>The model never saw a prompt in training. It follows an example only because copying topics paid off in its corpus, where a sequence leans to one key topic. With a key share of 0.1, all ten topics are equally likely.</source>
      <translation>模型在训练中从未见过提示。它会仿照示例，只是因为语料中的序列偏向一个关键主题，复制主题行之有效。当关键主题占比为 0.1 时，十个主题的概率完全相同。</translation>
    </message>
    <message>
      <source>The model of the run that this one is compared with.</source>
      <translation>与本次比较的那次运行所用的模型。</translation>
    </message>
    <message>
      <source>The model only counts the words that it sees, and answers with more of the same. An example tilts that count towards its own topic, while the query keeps the class. No weight changes. The tilt works only while it is larger than chance.</source>
      <translation>模型只是统计看到的词，再给出同类的词。示例使计数偏向自己的主题，而查询保住类别。没有任何权重发生变化。只有当这种偏移大于随机波动时，它才起作用。</translation>
    </message>
    <message>
      <source>The model predicts the same tokens of the text, and sees only the $l$ before each.</source>
      <translation>模型预测文本中同一批词元，每次只看到它之前的 $l$ 个。</translation>
    </message>
    <message>
      <source>The model reads dots here. Set “Your task's text” to Shown for the rows.</source>
      <translation>此处模型读到的是省略点。将“你的任务文本”设为“显示”即可使用各行。</translation>
    </message>
    <message>
      <source>The model shares its attention between the example and the query: see the highlighted weights in the panel. The example should give the topic, and the query the class. For now the query has two thirds, and both are right.</source>
      <translation>模型在示例和查询之间分配注意力：请看面板中高亮的权重。主题应由示例给出，类别应由查询给出。目前查询占三分之二，两者都正确。</translation>
    </message>
    <message>
      <source>The model was trained on sequences like these. Each keeps mostly to one country and leans towards one topic. Some words are masked (dashed), and the model had to guess them.</source>
      <translation>模型就是用这样的序列训练的。每条序列大体围绕一个国家，并偏向一个主题。有些词被掩码（虚线框），模型必须把它们猜出来。</translation>
    </message>
    <message>
      <source>The model writes its likeliest word, and no weight changes. As in the toy, the examples pick the topic and the query picks the class.</source>
      <translation>模型写出它最可能的词，权重没有任何改变。和玩具模型一样，示例挑出主题，查询挑出类别。</translation>
    </message>
    <message>
      <source>The model's own $a_i$</source>
      <translation>模型自己的 $a_i$</translation>
    </message>
    <message>
      <source>The model's scores are all 0, so the weights stay as they began.</source>
      <translation>模型的得分全为 0，因此权重保持初始值。</translation>
    </message>
    <message>
      <source>The more even a chain is, the less its past tells of its future, even to Bayes.</source>
      <translation>链越均匀，它的过去就越难预示未来，对贝叶斯也是如此。</translation>
    </message>
    <message>
      <source>The most tokens that an example may have: a longer input loses its end. MetaICL has 254. With 0, only what passes the model's window is cut, and it loses its middle.</source>
      <translation>一个示例最多可有的词元数：更长的输入会删去末尾。MetaICL 取 254。取 0 时，只截短超出模型窗口的输入，删去其中段。</translation>
    </message>
    <message>
      <source>The most words in a sequence.</source>
      <translation>一条序列最多有多少个词。</translation>
    </message>
    <message>
      <source>The nationality</source>
      <translation>国籍</translation>
    </message>
    <message>
      <source>The next token</source>
      <translation>下一个词元</translation>
    </message>
    <message>
      <source>The numbers of pre-training chains that are compared.</source>
      <translation>要比较的各种预训练链数。</translation>
    </message>
    <message>
      <source>The numbers of “%1” start on line %2. The title above is skipped.</source>
      <translation>“%1”的数字从第 %2 行开始，已跳过上方的标题。</translation>
    </message>
    <message>
      <source>The one head gives the query %1, and the examples the rest.</source>
      <translation>这一个头给查询 %1，其余给示例。</translation>
    </message>
    <message>
      <source>The one prompt that is followed word by word gets this topic, counted from 0.</source>
      <translation>被逐词跟踪的那个提示所预测的主题，从 0 起编号。</translation>
    </message>
    <message>
      <source>The one task lies %1 from the target.</source>
      <translation>唯一的任务与目标相距 %1。</translation>
    </message>
    <message>
      <source>The only task is both the nearest and the farthest. Raise $H$.</source>
      <translation>唯一的任务既是最近的也是最远的。请增大 $H$。</translation>
    </message>
    <message>
      <source>The option “%1” leaves no room for an input, in the %2 tokens that an example may have. Raise longest_example.</source>
      <translation>每个示例最多 %2 个词元，选项“%1”没有给输入留下空间。请调高 longest_example。</translation>
    </message>
    <message>
      <source>The option “%1” leaves no room for an input, in the %2 tokens that an example may have. Shorten it.</source>
      <translation>每个示例最多 %2 个词元，选项“%1”没有给输入留下空间。请缩短它。</translation>
    </message>
    <message>
      <source>The other pages assume that a model attends evenly to all words. Does it do better if it may choose?</source>
      <translation>其他页面假设模型对所有词一视同仁。如果让它自己选择，会更好吗？</translation>
    </message>
    <message>
      <source>The other reviews</source>
      <translation>其他评论</translation>
    </message>
    <message>
      <source>The other run</source>
      <translation>另一次运行</translation>
    </message>
    <message>
      <source>The other run is better.</source>
      <translation>另一次运行更好。</translation>
    </message>
    <message>
      <source>The other run's model</source>
      <translation>另一次运行的模型</translation>
    </message>
    <message>
      <source>The pale figures were prepared for other settings (%1). %2</source>
      <translation>浅色的图是按其他设置预先算好的（%1）。%2</translation>
    </message>
    <message>
      <source>The panel already has a run with these settings. Move a slider first.</source>
      <translation>该子图已有使用这些设置的运行。请先移动滑块。</translation>
    </message>
    <message>
      <source>The paper assumes that a model's attention rises from the first example to the query.</source>
      <translation>论文假设模型的注意力从第一个示例到查询逐步上升。</translation>
    </message>
    <message>
      <source>The paper finds</source>
      <translation>论文结论</translation>
    </message>
    <message>
      <source>The paper's closed form</source>
      <translation>论文的闭式解</translation>
    </message>
    <message>
      <source>The paper's comparisons</source>
      <translation>论文中的比较</translation>
    </message>
    <message>
      <source>The paper's figures are for GPT-2 large on tweet_eval-hate, one run each.</source>
      <translation>论文的数值来自 GPT-2 large 在 tweet_eval-hate 上的结果，各运行一次。</translation>
    </message>
    <message>
      <source>The past tense</source>
      <translation>过去式</translation>
    </message>
    <message>
      <source>The plane keeps %1 of their variance.</source>
      <translation>该平面保留了 %1 的方差。</translation>
    </message>
    <message>
      <source>The plane keeps this share of the points' variance. It is null unless projection=pca.</source>
      <translation>该平面保留的方差占比。除非 projection=pca，否则为 null。</translation>
    </message>
    <message>
      <source>The points are coloured by column “%1”. label_column chooses another.</source>
      <translation>各点按“%1”列着色。可用 label_column 选择其他列。</translation>
    </message>
    <message>
      <source>The poster shows the claim on data by training, as here. It shows the other two on frozen language models, so a flat line for them here refutes nothing.</source>
      <translation>海报和这里一样，通过训练来展示关于数据的论断。另外两个论断是在冻结的语言模型上展示的，所以这里的平直线并不能反驳它们。</translation>
    </message>
    <message>
      <source>The poster tests this on real models.</source>
      <translation>海报是在真实模型上检验这一点的。</translation>
    </message>
    <message>
      <source>The profession</source>
      <translation>职业</translation>
    </message>
    <message>
      <source>The prompt's first token gets this share.</source>
      <translation>提示的第一个词元得到这一份额。</translation>
    </message>
    <message>
      <source>The prompts</source>
      <translation>提示</translation>
    </message>
    <message>
      <source>The query gets [[query_weight]], and the examples share the rest equally, since each is as useful as any other. The topic is back at [[topic_accuracy%]]. What matters is that the query stands out, not that the weights rise step by step.</source>
      <translation>查询得到 [[query_weight]]，其余由各示例平分，因为每个示例同样有用。主题正确率回升到 [[topic_accuracy%]]。关键在于查询要突出，而不在于权重逐级上升。</translation>
    </message>
    <message>
      <source>The query has %1 tokens, and the model's window holds %2, so it read only the end.</source>
      <translation>查询有 %1 个词元，而模型的窗口只能容纳 %2 个，因此只读取了末尾。</translation>
    </message>
    <message>
      <source>The query learns a weight of %1, about the class-safe %2.</source>
      <translation>查询学得的权重为 %1，与类别安全权重 %2 相当。</translation>
    </message>
    <message>
      <source>The query learns a weight of %1, above the class-safe %2.</source>
      <translation>查询学得的权重为 %1，高于类别安全权重 %2。</translation>
    </message>
    <message>
      <source>The query learns a weight of %1, below the class-safe %2.</source>
      <translation>查询学得的权重为 %1，低于类别安全权重 %2。</translation>
    </message>
    <message>
      <source>The query learns a weight of %1.</source>
      <translation>查询学得的权重为 %1。</translation>
    </message>
    <message>
      <source>The query learns this share of the attention, as the mean of five learnings.</source>
      <translation>查询学得的注意力占比，取五次学习的均值。</translation>
    </message>
    <message>
      <source>The query stays “Japan:”. Only the example changes, from “France: Paris” to “France: French”.</source>
      <translation>查询仍是“Japan:”。只有示例变了，从“France: Paris”变为“France: French”。</translation>
    </message>
    <message>
      <source>The query's country</source>
      <translation>查询中的国家</translation>
    </message>
    <message>
      <source>The query's own class (0), and the others</source>
      <translation>查询自己的类别（0）及其他类别</translation>
    </message>
    <message>
      <source>The query's own country</source>
      <translation>查询自己的国家</translation>
    </message>
    <message>
      <source>The query's weight, $a_{n+1}$</source>
      <translation>查询权重 $a_{n+1}$</translation>
    </message>
    <message>
      <source>The range of %1 must be low:high:count or low:high:count:log, with a count from 1 to %2, not “%3”.</source>
      <translation>%1 的范围必须形如 low:high:count 或 low:high:count:log，其中 count 从 1 到 %2，不能是“%3”。</translation>
    </message>
    <message>
      <source>The rate falls to 0 over this last share of the steps.</source>
      <translation>学习率在最后这一比例的步数内降到 0。</translation>
    </message>
    <message>
      <source>The rate rises from 0 over this many steps.</source>
      <translation>学习率在这么多步内从 0 升起。</translation>
    </message>
    <message>
      <source>The replay</source>
      <translation>回放</translation>
    </message>
    <message>
      <source>The rest of the instruction gets this share. With the two above, it sums to 1.</source>
      <translation>指令的其余部分得到这一份额。与上面两项相加为 1。</translation>
    </message>
    <message>
      <source>The result has no field “%1”. %2</source>
      <translation>结果中没有字段“%1”。%2</translation>
    </message>
    <message>
      <source>The right choices, by step: %1.</source>
      <translation>各步骤的正确选项：%1。</translation>
    </message>
    <message>
      <source>The right topic now wins only [[topic_accuracy_icl%]] of the time. Context fails when its push is smaller than the chance differences among the other words. The next lesson shows another way to fail.</source>
      <translation>现在正确主题胜出的比例只有 [[topic_accuracy_icl%]]。当上下文的推力小于其他词之间的随机差异时，它就会失效。下一课将介绍另一种失效方式。</translation>
    </message>
    <message>
      <source>The row has more than %1 cells. Put a text that holds “%2” in double quotes.</source>
      <translation>该行的单元格超过 %1 个。含“%2”的文本请用英文双引号括起。</translation>
    </message>
    <message>
      <source>The row has no field “%1”. Add it, or remove the row.</source>
      <translation>该行没有字段“%1”。请添加，或删除该行。</translation>
    </message>
    <message>
      <source>The row has no options for label_form=%1 to count. Name them with option_fields.</source>
      <translation>该行没有可供 label_form=%1 计数的选项。请用 option_fields 指定。</translation>
    </message>
    <message>
      <source>The row has several labels. Keep one, or set label_form=open if any of them is right.</source>
      <translation>该行有多个标签。请只保留一个；若任一个都算对，请设置 label_form=open。</translation>
    </message>
    <message>
      <source>The row's options are not a list. Export the task as JSON Lines.</source>
      <translation>该行的选项不是列表。请将任务导出为 JSON Lines。</translation>
    </message>
    <message>
      <source>The rows' texts pass %1. Use a sample of the file.</source>
      <translation>各行文本合计超过 %1。请抽取文件的一部分使用。</translation>
    </message>
    <message>
      <source>The run of “%1” has stopped. %2</source>
      <translation>“%1”的运行已停止。%2</translation>
    </message>
    <message>
      <source>The runs differ in %1, so moving it would make them alike. Animate another parameter, or keep one run.</source>
      <translation>各次运行的区别在于 %1，移动它会使它们变得相同。请改用其他参数，或只保留一次运行。</translation>
    </message>
    <message>
      <source>The runs of “%1” measure different things. Give each run a panel of its own.</source>
      <translation>“%1”各次运行衡量的量不同。请让每次运行各占一个子图。</translation>
    </message>
    <message>
      <source>The same</source>
      <translation>不变</translation>
    </message>
    <message>
      <source>The same as before</source>
      <translation>和之前一样</translation>
    </message>
    <message>
      <source>The same examples for both</source>
      <translation>两种提示使用相同示例</translation>
    </message>
    <message>
      <source>The same table as a concept file holds, kept among the parameters. Dragging the concepts' bars writes it for you.</source>
      <translation>与概念文件相同的表格，保存在参数中。拖动概念的柱条会自动写入它。</translation>
    </message>
    <message>
      <source>The same, with all heads</source>
      <translation>同上，保留所有头</translation>
    </message>
    <message>
      <source>The same, with every coordinate scaled alike</source>
      <translation>同上，各坐标缩放一致</translation>
    </message>
    <message>
      <source>The same, without other heads</source>
      <translation>同上，静默其他头</translation>
    </message>
    <message>
      <source>The scores mix each example's mean column with the query's. The highest topic and class win.</source>
      <translation>得分由各示例与查询的均值列混合而来。得分最高的主题和类别胜出。</translation>
    </message>
    <message>
      <source>The second answer</source>
      <translation>第二个答案</translation>
    </message>
    <message>
      <source>The second copy starts</source>
      <translation>第二遍开始</translation>
    </message>
    <message>
      <source>The second loses its way too</source>
      <translation>第二个头也会迷失</translation>
    </message>
    <message>
      <source>The second takes on both jobs</source>
      <translation>第二个头会身兼两职</translation>
    </message>
    <message>
      <source>The second task</source>
      <translation>第二个任务</translation>
    </message>
    <message>
      <source>The second works as before</source>
      <translation>第二个头照常工作</translation>
    </message>
    <message>
      <source>The seed splits “%1” into training rows and test rows.</source>
      <translation>“%1”按种子划分为训练行和测试行。</translation>
    </message>
    <message>
      <source>The sets of tasks to fine-tune on. 1Diff2Sim is the task farthest from the target and the two nearest to it.</source>
      <translation>用于微调的任务组合。1Diff2Sim 指离目标最远的一个任务加最近的两个。</translation>
    </message>
    <message>
      <source>The share of an example that is its answer. In the query, that part is masked.</source>
      <translation>答案在一个示例中所占的比例。在查询中，这部分被掩码。</translation>
    </message>
    <message>
      <source>The share of words that have their sequence's key topic is counted over the training set. It is null with corpus=subset.</source>
      <translation>训练集中具有所在序列关键主题的词的占比。corpus=subset 时为 null。</translation>
    </message>
    <message>
      <source>The share that the linear prompt gives an example's answer.</source>
      <translation>线性提示分给一个示例的答案的比重。</translation>
    </message>
    <message>
      <source>The shift grows</source>
      <translation>偏移变得更大</translation>
    </message>
    <message>
      <source>The shift mostly vanishes</source>
      <translation>偏移基本消失</translation>
    </message>
    <message>
      <source>The spread covers the noise, at 95%, and the steps between the values tried.</source>
      <translation>范围涵盖 95% 的噪声以及所试各值之间的间隔。</translation>
    </message>
    <message>
      <source>The standard deviation of the random weights that training starts from.</source>
      <translation>训练开始时随机权重的标准差。</translation>
    </message>
    <message>
      <source>The steps of “%1” must be a whole number from 1 to %2, not “%3”.</source>
      <translation>“%1”的步数必须是 1 到 %2 的整数，而不是“%3”。</translation>
    </message>
    <message>
      <source>The strongest induction heads of %1 are %2, written as layer.head.</source>
      <translation>%1 最强的归纳头是 %2，写作“层.头”。</translation>
    </message>
    <message>
      <source>The sweep has stopped. %1</source>
      <translation>扫描已停止。%1</translation>
    </message>
    <message>
      <source>The sweep that was running has stopped. Its finished runs are kept.</source>
      <translation>正在运行的扫描已停止，已完成的运行均已保留。</translation>
    </message>
    <message>
      <source>The target is concept %1, but your concepts count from 0 to %2. Set target to one of those.</source>
      <translation>目标是概念 %1，但你的概念编号为 0 到 %2。请把 target 设为其中之一。</translation>
    </message>
    <message>
      <source>The target task has this many rows to train on or to show as demonstrations.</source>
      <translation>目标任务中可用于训练或作为演示的行数。</translation>
    </message>
    <message>
      <source>The target task: a bundled one, which is model-written and model-labelled; a CSV, TSV or JSON Lines file; or a folder with a train and a test file.</source>
      <translation>目标任务：内置任务（由模型撰写并标注）；CSV、TSV 或 JSON Lines 文件；或含 train 和 test 文件的文件夹。</translation>
    </message>
    <message>
      <source>The target topic alone, or the mean with every topic as the target in turn. The mean evens out one trained model's small biases.</source>
      <translation>只针对目标主题，或让每个主题轮流作目标后取均值。均值能抵消单个已训练模型的小偏差。</translation>
    </message>
    <message>
      <source>The target's tokens end this far apart when they are learned twice, from rows in another order.</source>
      <translation>以不同的行顺序把目标的词元学习两次，两次结果之间的距离。</translation>
    </message>
    <message>
      <source>The target's tokens end this far apart when they are learned twice. It is null when distance is empty.</source>
      <translation>把目标的词元学习两次，两次结果之间的距离。distance 为空时为 null。</translation>
    </message>
    <message>
      <source>The task %1 has no rows to train on besides its test rows. Add more.</source>
      <translation>任务 %1 除测试行外没有可训练的行。请再添加一些。</translation>
    </message>
    <message>
      <source>The task %1 has open answers, so the channel method has no labels to try before an input. Set method=direct.</source>
      <translation>任务 %1 的答案是开放式的，信道方法没有可放在输入之前的标签。请设置 method=direct。</translation>
    </message>
    <message>
      <source>The task has only %1 training rows, so there are not %2 demonstrations.</source>
      <translation>该任务只有 %1 个训练行，不足 %2 条演示。</translation>
    </message>
    <message>
      <source>The task is still only 30% the target. But more data usually helps, so let us give the learner 500 of its sequences in place of 50.</source>
      <translation>这个任务仍然只有 30% 是目标。不过更多数据通常有帮助，那就给学习器 500 条序列，而不是 50 条。</translation>
    </message>
    <message>
      <source>The task's own</source>
      <translation>任务自带的</translation>
    </message>
    <message>
      <source>The task: the parity of two past bits, learned by a neural network; or a weighted sum of past numbers, learned by least squares.</source>
      <translation>任务类型：由神经网络学习历史中两个比特的奇偶性，或用最小二乘法学习历史数值的加权和。</translation>
    </message>
    <message>
      <source>The tasks to compare with the target, with commas between them: names, files, folders, or a folder of tasks.</source>
      <translation>要与目标比较的任务，以英文逗号分隔：名称、文件、文件夹，或含多个任务的文件夹。</translation>
    </message>
    <message>
      <source>The template names the field “%1”, which gives the answer away. Write %2 for the label.</source>
      <translation>模板用到了字段“%1”，它会泄露答案。标签请写 %2。</translation>
    </message>
    <message>
      <source>The template “%4” needs %1 once, and %2 or another field, as in “%3”. In a sweep, put one with a comma in double quotes.</source>
      <translation>模板“%4”需要恰好一个 %1，以及 %2 或其他字段，例如“%3”。在扫描中，含逗号的模板请加双引号。</translation>
    </message>
    <message>
      <source>The text has %1 bytes, and a context of %2 needs %3. Choose a longer text, or lower gpt2_lengths.</source>
      <translation>文本有 %1 字节，而长度为 %2 的上下文需要 %3 字节。请选择更长的文本，或降低 gpt2_lengths。</translation>
    </message>
    <message>
      <source>The text has %1 tokens, and a context of %2 needs more. Choose a longer text, or lower gpt2_lengths.</source>
      <translation>文本有 %1 个词元，而长度为 %2 的上下文需要更多。请选择更长的文本，或降低 gpt2_lengths。</translation>
    </message>
    <message>
      <source>The text has only %1 bytes to train on, besides those held out.</source>
      <translation>除留出部分外，文本只有 %1 字节可供训练。</translation>
    </message>
    <message>
      <source>The text has room for only %1 places.</source>
      <translation>文本只够测试 %1 个位置。</translation>
    </message>
    <message>
      <source>The text has “%1”, a token that the tokenizer knows and the model does not. Remove it, or choose another model.</source>
      <translation>文本中含有“%1”，分词器有这个词元，但模型没有。请删除它，或选择其他模型。</translation>
    </message>
    <message>
      <source>The text that the model continues, alone and after the demonstrations.</source>
      <translation>模型要续写的文本：分别单独给出和接在演示之后。</translation>
    </message>
    <message>
      <source>The theorem asks</source>
      <translation>定理要求</translation>
    </message>
    <message>
      <source>The theorem asks for %1 sequences and $n$ = %2.</source>
      <translation>定理要求 %1 个序列且 $n$ = %2。</translation>
    </message>
    <message>
      <source>The theorem needs at least this many context examples. It is null unless c2 is below 0.</source>
      <translation>定理所需的最少上下文示例数。除非 c2 小于 0，否则为 null。</translation>
    </message>
    <message>
      <source>The theorem needs at least this many pre-training sequences in all, n₁H. It is null unless c1 is below 0.</source>
      <translation>定理所需的最少预训练序列总数 n₁H。除非 c1 小于 0，否则为 null。</translation>
    </message>
    <message>
      <source>The theorem promises nothing unless every condition holds. How often does the learner really fail, and what can be proved?</source>
      <translation>只要有一个条件不成立，定理就不作保证。学习器实际多久失败一次，又能证明什么？</translation>
    </message>
    <message>
      <source>The theorem says what is enough, and nothing about what happens with less. Here the learner is right [[agreement%]] of the time.</source>
      <translation>定理只说多少足够，没有说更少时会怎样。这里学习器的正确率为 [[agreement%]]。</translation>
    </message>
    <message>
      <source>The tokenizer in “%1” has %2 tokens, and the model only %3. Take all files from one model.</source>
      <translation>“%1”中的分词器有 %2 个词元，而模型只有 %3 个。请使用同一模型的全部文件。</translation>
    </message>
    <message>
      <source>The tokenizer in “%1” has a part that the lab does not compute: %2. Choose another model.</source>
      <translation>“%1”中的分词器含有本程序不支持的部分：%2。请选择其他模型。</translation>
    </message>
    <message>
      <source>The tokenizer in “%1” is cut off or wrong, at “%2”. Copy or download its files again.</source>
      <translation>“%1”中的分词器不完整或有误，位置在“%2”。请重新复制或下载它的文件。</translation>
    </message>
    <message>
      <source>The tokenizer's pattern cannot cut this text into words. Shorten the text, or choose another model.</source>
      <translation>分词器的模式无法把这段文本切分成词。请缩短文本，或另选模型。</translation>
    </message>
    <message>
      <source>The tokens of the first of %1 learnings.</source>
      <translation>%1 次学习中第一次的词元。</translation>
    </message>
    <message>
      <source>The topic</source>
      <translation>主题</translation>
    </message>
    <message>
      <source>The topic and the country</source>
      <translation>主题和国家</translation>
    </message>
    <message>
      <source>The topic is lost</source>
      <translation>主题出错</translation>
    </message>
    <message>
      <source>The topic is right as often, within the noise.</source>
      <translation>主题正确率在噪声范围内不变。</translation>
    </message>
    <message>
      <source>The topic is right only [[topic_accuracy_icl%]] of the time, because the example is hardly heard. Both are right only in a window: enough weight on the query for its class, and enough on the example for its topic.</source>
      <translation>主题的准确率只有 [[topic_accuracy_icl%]]，因为示例的声音几乎被淹没了。只有在一段区间内两者才都正确：查询的权重要足以确定类别，示例的权重要足以确定主题。</translation>
    </message>
    <message>
      <source>The topic of every example's answer, which the context should steer the model to. Topics count from 0.</source>
      <translation>各示例答案的主题，上下文应将模型引向该主题。主题从 0 开始编号。</translation>
    </message>
    <message>
      <source>The topics</source>
      <translation>主题任务</translation>
    </message>
    <message>
      <source>The topics' diagonal fades, because a topic that is seen no longer says anything about a masked word. The classes' diagonal stays, because sequences still keep to one country. Training stores only what helps it to guess.</source>
      <translation>主题的对角线消失了，因为看到某个主题不再能说明被掩码的词是什么。类别的对角线还在，因为序列仍保持同一个国家。训练只保存有助于猜词的东西。</translation>
    </message>
    <message>
      <source>The toy assumes that later examples get more attention. Where does a real model look?</source>
      <translation>玩具模型假定靠后的示例得到更多注意力。真实模型看的是哪里？</translation>
    </message>
    <message>
      <source>The toy language and its model</source>
      <translation>玩具语言及其模型</translation>
    </message>
    <message>
      <source>The toy only counts words, so it cannot follow their order. GPT-2 can: it reads random tokens twice, and its loss on the second copy is only [[repeat_loss]]. The dark squares are the few heads that look at what followed the same token before.</source>
      <translation>玩具模型只会数词，无法跟踪词序。GPT-2 可以：它把随机词元读两遍，第二遍的损失只有 [[repeat_loss]]。深色方格就是那几个查看同一词元先前后面跟着什么的头。</translation>
    </message>
    <message>
      <source>The toy's, at the same sum</source>
      <translation>玩具模型的，总和相同</translation>
    </message>
    <message>
      <source>The training examples of the networks whose states are measured. There are many, so that the networks come near to the best possible.</source>
      <translation>被测量状态的网络所用的训练样本数。取值较大，以使网络接近最优。</translation>
    </message>
    <message>
      <source>The training set has this many words.</source>
      <translation>训练集的总词数。</translation>
    </message>
    <message>
      <source>The transformer</source>
      <translation>Transformer</translation>
    </message>
    <message>
      <source>The true entropy</source>
      <translation>真实的熵</translation>
    </message>
    <message>
      <source>The two templates read the task's file otherwise, so the runs have other test rows. Set text_fields.</source>
      <translation>两个模板读取任务文件的方式不同，所以两次运行的测试行不一样。请设置 text_fields。</translation>
    </message>
    <message>
      <source>The usual ones, such as -1 and NA</source>
      <translation>常见标记，如 -1 和 NA</translation>
    </message>
    <message>
      <source>The very first token</source>
      <translation>最开头的词元</translation>
    </message>
    <message>
      <source>The weight of the class in the loss, over the first third of training. A low one keeps all heads from settling on the class, which is easier than the topic.</source>
      <translation>训练前三分之一期间，类别在损失中的权重。较低的值可避免所有头都停在比主题更容易的类别上。</translation>
    </message>
    <message>
      <source>The weights are fitted to the loss at the query's masks.</source>
      <translation>权重按查询掩码处的损失来拟合。</translation>
    </message>
    <message>
      <source>The weights grew without bound at step %1. Lower transformer_rate.</source>
      <translation>权重在第 %1 步无限增大。请调低 transformer_rate。</translation>
    </message>
    <message>
      <source>The weights in “%1” do not fit its config.json, at %2. Take all files from one model.</source>
      <translation>“%1”中的权重在 %2 处与其 config.json 不符。请使用同一模型的全部文件。</translation>
    </message>
    <message>
      <source>The whole model is one table of votes, $W^V$. A column is a topic or class that is seen, and a row is one that is predicted. All votes start at 0. Training changes them to lower the loss: how wrong the guesses are.</source>
      <translation>整个模型就是一张投票表 $W^V$。每一列是看到的主题或类别，每一行是预测的主题或类别。所有票数从 0 开始。训练通过改变它们来降低损失，即猜错的程度。</translation>
    </message>
    <message>
      <source>The window has the same parameters as this step's start. Make the change there first, and then take it.</source>
      <translation>窗口中的参数与这一步的初始设置相同。请先在窗口中做出改动，再来读取。</translation>
    </message>
    <message>
      <source>The word of the highest topic and the highest class.</source>
      <translation>由得分最高的主题和类别确定的词。</translation>
    </message>
    <message>
      <source>The word that the model answers, alone and after the examples.</source>
      <translation>模型要回答的词，先单独给出，再放在示例之后。</translation>
    </message>
    <message>
      <source>The word whose two-hot column is shown, counted from 1 through the sequences shown. Clicking a word sets it.</source>
      <translation>显示哪个词的双热列向量，在所显示的序列中从 1 开始连续编号。点击词即可设置。</translation>
    </message>
    <message>
      <source>The words around each example, with text, label or any other field of a row in braces. Left empty, a bundled task has its own, and yours has none. With none, the format is MetaICL's: the text, then the label.</source>
      <translation>每个示例周围的文字，花括号中可写 text、label 或一行的任何其他字段。留空时，内置任务用自带的模板，你的任务则没有模板。设为 none 时采用 MetaICL 的格式：先文本，后标签。</translation>
    </message>
    <message>
      <source>The words that the model reads in place of the labels, as in positive:great,negative:terrible. A label that follows a task's name and a slash is reworded only in that task.</source>
      <translation>模型读到的、用来代替标签的词，例如 positive:great,negative:terrible。写在任务名和斜杠之后的标签只在该任务中替换。</translation>
    </message>
    <message>
      <source>Then let the weights rise, so that the query counts for more than the example.</source>
      <translation>那就让权重递增，使查询的分量超过示例。</translation>
    </message>
    <message>
      <source>Then try it in the lab: %1.</source>
      <translation>然后在实验室中试一试：%1。</translation>
    </message>
    <message>
      <source>Theorem 1</source>
      <translation>定理 1</translation>
    </message>
    <message>
      <source>Theorem 1 holds</source>
      <translation>定理 1 成立</translation>
    </message>
    <message>
      <source>Theorem 1's threshold</source>
      <translation>定理 1 的阈值</translation>
    </message>
    <message>
      <source>Theorem 1: what an ideal learner needs</source>
      <translation>定理 1：理想学习器需要多少</translation>
    </message>
    <message>
      <source>Theorem, for 99.9%</source>
      <translation>定理（99.9%）</translation>
    </message>
    <message>
      <source>There are only two concepts, so the second is the target.</source>
      <translation>只有两个概念，因此以第二个为目标。</translation>
    </message>
    <message>
      <source>There is no command or file “%1”. %2</source>
      <translation>没有名为“%1”的命令或文件。%2</translation>
    </message>
    <message>
      <source>There is no display to open the window on. Use “icl-lab run”, or --screenshot FILE.png.</source>
      <translation>没有可用的显示环境，无法打开窗口。请使用“icl-lab run”或 --screenshot FILE.png。</translation>
    </message>
    <message>
      <source>There is no encoding “%1”. Name one such as utf-8, utf-16le, windows-1252 or gb18030.</source>
      <translation>没有编码“%1”。请指定 utf-8、utf-16le、windows-1252 或 gb18030 等编码。</translation>
    </message>
    <message>
      <source>There is no experiment “%1”. %2</source>
      <translation>没有实验“%1”。%2</translation>
    </message>
    <message>
      <source>There is no figure “%1” here. %2</source>
      <translation>这里没有图“%1”。%2</translation>
    </message>
    <message>
      <source>There is no file “%1”. Check the path, or use the bundled text: %2.</source>
      <translation>没有文件“%1”。请检查路径，或使用内置文本：%2。</translation>
    </message>
    <message>
      <source>There is no finished sweep to export. Run one first.</source>
      <translation>没有已完成的扫描可供导出。请先运行扫描。</translation>
    </message>
    <message>
      <source>There is no folder “%1”, and %2 has no public model of that name. Check the spelling, as in openai-community/gpt2. For a private model, set HF_TOKEN.</source>
      <translation>没有文件夹“%1”，%2 上也没有这个名称的公开模型。请检查拼写，例如 openai-community/gpt2。如果是私有模型，请设置 HF_TOKEN。</translation>
    </message>
    <message>
      <source>There is no folder “%1”, and %2 shows no model of that name to your token. Check the spelling, and that HF_TOKEN or your login is valid.</source>
      <translation>没有文件夹“%1”，用你的访问令牌在 %2 上也找不到这个名称的模型。请检查拼写，并确认 HF_TOKEN 或登录信息有效。</translation>
    </message>
    <message>
      <source>There is no folder “%1”. Give a model's folder, or its name on Hugging Face, such as openai-community/gpt2.</source>
      <translation>没有文件夹“%1”。请提供模型的文件夹或它在 Hugging Face 上的名称，如 openai-community/gpt2。</translation>
    </message>
    <message>
      <source>There is no format “%1”. %2</source>
      <translation>没有格式“%1”。%2</translation>
    </message>
    <message>
      <source>There is no key “%1”. %2</source>
      <translation>没有键“%1”。%2</translation>
    </message>
    <message>
      <source>There is no lesson “%1”. %2</source>
      <translation>没有课程“%1”。%2</translation>
    </message>
    <message>
      <source>There is no option “%1” here. %2</source>
      <translation>此处没有选项“%1”。%2</translation>
    </message>
    <message>
      <source>There is no page “%1”. %2</source>
      <translation>没有页面“%1”。%2</translation>
    </message>
    <message>
      <source>There is no parameter “%1”. %2</source>
      <translation>没有参数“%1”。%2</translation>
    </message>
    <message>
      <source>There is no replay of %1. Name a slider to move, as in --animate n.</source>
      <translation>%1 没有回放。请指定要移动的滑块，如 --animate n。</translation>
    </message>
    <message>
      <source>There is no style “%1”. %2</source>
      <translation>没有样式“%1”。%2</translation>
    </message>
    <message>
      <source>There is no table in %1, nor a plot that is short enough to make one. Use csv for its numbers.</source>
      <translation>%1 中没有表格，也没有短到可以制表的图。请用 csv 导出其数值。</translation>
    </message>
    <message>
      <source>There is no task, file or folder “%1”. %2</source>
      <translation>没有名为“%1”的任务、文件或文件夹。%2</translation>
    </message>
    <message>
      <source>There is no translation for “%1”. %2</source>
      <translation>没有“%1”的翻译。%2</translation>
    </message>
    <message>
      <source>There is nothing to export until this page's run has finished.</source>
      <translation>本页运行完成后才有内容可导出。</translation>
    </message>
    <message>
      <source>There is only one answer, so it has the whole share. List more under “Answers to score”, with commas between them.</source>
      <translation>只有一个答案，因此它占全部份额。请在答案框中列出更多，用逗号分隔。</translation>
    </message>
    <message>
      <source>There may be %1 demonstrations. Remove some.</source>
      <translation>演示最多 %1 条。请删除一些。</translation>
    </message>
    <message>
      <source>There may be %1 mixes. List fewer.</source>
      <translation>组合最多 %1 个。请少列一些。</translation>
    </message>
    <message>
      <source>There may be %1 rows. Remove some.</source>
      <translation>最多可有 %1 行。请删去一些。</translation>
    </message>
    <message>
      <source>These are the best %1 of %2 answers.</source>
      <translation>这是 %2 个答案中最好的 %1 个。</translation>
    </message>
    <message>
      <source>These are the numbers behind the Transfer tab, laid out for comparison with the paper.</source>
      <translation>这些是“迁移”标签页背后的数字，按便于与论文对照的方式排列。</translation>
    </message>
    <message>
      <source>These are the paper's names. Sim tasks are those learned nearest to the target, and Diff the farthest. Seeds: %1.</source>
      <translation>这些是论文中的名称。Sim 是学到的位置离目标最近的任务，Diff 是最远的。种子数：%1。</translation>
    </message>
    <message>
      <source>These bars add up each head's attention by example. They are the weights $a_i$ that you drag on other pages, but here they were learned.</source>
      <translation>这些柱条按示例累加每个头的注意力。它们就是你在其他页面拖动的权重 $a_i$，但这里是学出来的。</translation>
    </message>
    <message>
      <source>These fields of “%1” are not read: %2.</source>
      <translation>“%1”的这些字段未被读取：%2。</translation>
    </message>
    <message>
      <source>These files of an earlier run stay, since they were edited or are in use: %1.</source>
      <translation>先前运行的这些文件已被编辑或正在使用，因此予以保留：%1。</translation>
    </message>
    <message>
      <source>These heads are switched off after training. 1.0 is head 0 of layer 1, and both count from 0. Clicking a head writes it for you.</source>
      <translation>这些头在训练后被关闭。1.0 表示第 1 层的头 0，两者都从 0 开始计数。点击一个头会自动写入。</translation>
    </message>
    <message>
      <source>These heads' output is zero. 5.1 is head 1 of layer 5, and both count from 0. Clicking a head writes it for you.</source>
      <translation>这些头的输出为零。5.1 是第 5 层的头 1，两者都从 0 数起。点击某个头即可自动填入。</translation>
    </message>
    <message>
      <source>These lines of “%1” sum up other rows, and are left out: %2.</source>
      <translation>“%1”的以下各行是其他行的汇总，已略去：%2。</translation>
    </message>
    <message>
      <source>These points do not settle a power law.</source>
      <translation>这些点不足以确定幂律。</translation>
    </message>
    <message>
      <source>They are unrelated</source>
      <translation>两者无关</translation>
    </message>
    <message>
      <source>They end at [[loss_dev_uniform]] and [[loss_dev_learned]]. In this language every word is an equally good clue, so there is nothing better to learn than uniform attention. That is why the simple model is enough here.</source>
      <translation>两者的最终损失分别为 [[loss_dev_uniform]] 和 [[loss_dev_learned]]。在这种语言中，每个词都是同样好的线索，所以学不到比均匀注意力更好的方案。正因如此，这里用简单模型就够了。</translation>
    </message>
    <message>
      <source>They now score [[accuracy.1Sim%]] and [[accuracy.1Diff%]], the same within the error bars. So the earlier gap came from real similarity, which the concept tokens had found.</source>
      <translation>两者现在分别为 [[accuracy.1Sim%]] 和 [[accuracy.1Diff%]]，在误差范围内相同。可见先前的差距来自真实的相似性，而概念词元发现了它。</translation>
    </message>
    <message>
      <source>This browser will not store your work, so save it before you reload or close the page.</source>
      <translation>此浏览器不会存储你的工作，请在重新加载或关闭页面之前保存。</translation>
    </message>
    <message>
      <source>This changes how well the class can be guessed, and so the floor of the loss. It tells nothing of the topic.</source>
      <translation>这会改变类别有多好猜，从而改变损失的下限。它不提供任何主题信息。</translation>
    </message>
    <message>
      <source>This encoder is another model than that of the other pages. The errors are for these two runs. The gap between them also changes with the seed.</source>
      <translation>这个编码器与其他页面的模型不同。误差针对这两次运行。两者的差距也会随种子变化。</translation>
    </message>
    <message>
      <source>This figure has no panels. Add a [[figure.panel]] with an experiment and a figure.</source>
      <translation>这幅图没有子图。请添加带有 experiment 和 figure 的 [[figure.panel]]。</translation>
    </message>
    <message>
      <source>This file holds a page of panels. Draw it with “icl-lab figure FILE --out FILE.pdf”.</source>
      <translation>此文件包含一页组图。请用“icl-lab figure FILE --out FILE.pdf”绘制。</translation>
    </message>
    <message>
      <source>This is A of that law, in nats, and is null when C is.</source>
      <translation>该幂律中的 A，单位为奈特；C 为 null 时它也为 null。</translation>
    </message>
    <message>
      <source>This is C of the power law C + A·l^−α that fits the losses, in nats. It is null with fewer than three lengths.</source>
      <translation>拟合损失的幂律 C + A·l^−α 中的 C，单位为奈特。长度少于三个时为 null。</translation>
    </message>
    <message>
      <source>This is Pearson's correlation of loss with entropy, over the lengths. It is null if either is constant.</source>
      <translation>各长度上损失与熵的皮尔逊相关系数。任一方为常数时为 null。</translation>
    </message>
    <message>
      <source>This is Spearman's correlation of distance with kl, over the tasks. It is null if all tasks have the same KL.</source>
      <translation>各任务的 distance 与 kl 之间的斯皮尔曼相关系数。所有任务的 KL 相同时为 null。</translation>
    </message>
    <message>
      <source>This is a preview. To go on writing, choose Lessons ▸ Lesson editor.</source>
      <translation>这是预览。要继续编写，请选择“课程 ▸ 课程编辑器”。</translation>
    </message>
    <message>
      <source>This is its standard deviation over five learnings, and is null when it is.</source>
      <translation>它在五次学习中的标准差；它为 null 时此项也为 null。</translation>
    </message>
    <message>
      <source>This is its standard deviation over the draws. It is null with one draw, or with k = 0.</source>
      <translation>它在各次采样间的标准差。只采样一次或 k = 0 时为 null。</translation>
    </message>
    <message>
      <source>This is loss_dev_learned less loss_dev_uniform, paired by sequence. Below 0, learning attention helps.</source>
      <translation>loss_dev_learned 减去 loss_dev_uniform，按序列配对。小于 0 表示学习注意力有帮助。</translation>
    </message>
    <message>
      <source>This is not TOML (%1). Put a text with a backslash in 'single quotes', and write paths with / between folders.</source>
      <translation>这不是 TOML（%1）。含反斜杠的文本请写在 '单引号' 中，路径中的文件夹用 / 分隔。</translation>
    </message>
    <message>
      <source>This is not TOML (%1). Write numbers as 0.5, text in straight "quotes", and paths with / between folders. Inside a text, use “curly” quotes.</source>
      <translation>这不是有效的 TOML（%1）。数字请写成 0.5 的形式，文本请用半角直引号 "…" 括起，路径中的文件夹请用 / 分隔。文本内部请使用“全角”引号。</translation>
    </message>
    <message>
      <source>This is not a whole JSON object. Write one to a line, as in %1.</source>
      <translation>这不是完整的 JSON 对象。请每行写一个，如 %1。</translation>
    </message>
    <message>
      <source>This is repeat_loss less repeat_loss_control, paired by text.</source>
      <translation>这是 repeat_loss 减去 repeat_loss_control，按文本配对。</translation>
    </message>
    <message>
      <source>This is that bound's natural logarithm, which stays exact where the bound rounds to 0.</source>
      <translation>该上界的自然对数；上界舍入为 0 时它仍然精确。</translation>
    </message>
    <message>
      <source>This is that line's loss at an entropy of 0, in nats. It is null when the slope is.</source>
      <translation>该直线在熵为 0 处的损失，单位为奈特。斜率为 null 时它也为 null。</translation>
    </message>
    <message>
      <source>This is that run's dev loss with a running average of its weights. The accuracies and histograms use those weights too.</source>
      <translation>该次运行使用权重滑动平均时的验证损失。准确率和直方图也使用这些权重。</translation>
    </message>
    <message>
      <source>This is the KL divergence of the predicted topic from Bayes', in nats, as a mean over all answers.</source>
      <translation>预测主题相对于贝叶斯预测的 KL 散度，单位为奈特，对所有答案取均值。</translation>
    </message>
    <message>
      <source>This is the KL divergence that t-SNE ends with, in nats. It is null with projection=pca.</source>
      <translation>t-SNE 结束时的 KL 散度，单位为奈特。projection=pca 时为 null。</translation>
    </message>
    <message>
      <source>This is the accuracy at the best length less that at the longest, paired by list.</source>
      <translation>这是最佳长度的准确率减去最长长度的准确率，按列表配对。</translation>
    </message>
    <message>
      <source>This is the accuracy less the other run's, paired by row and by draw. It is absent without versus or versus_model.</source>
      <translation>这是准确率减去另一次运行的准确率，按行和采样配对。没有 versus 或 versus_model 时不存在。</translation>
    </message>
    <message>
      <source>This is the accuracy of 1Sim less that of 1Diff, paired by seed. It is null with one task.</source>
      <translation>1Sim 的准确率减去 1Diff 的准确率，按种子配对。只有一个任务时为 null。</translation>
    </message>
    <message>
      <source>This is the accuracy of each draw's worst order, as the mean over the draws.</source>
      <translation>这是每次采样中最差顺序的准确率，取各次采样的均值。</translation>
    </message>
    <message>
      <source>This is the accuracy's standard deviation over the orders of one draw, pooled over the draws. It is null with one order, or with k = 0.</source>
      <translation>这是同一次采样的各顺序之间准确率的标准差，对各次采样合并计算。只有一种顺序或 k = 0 时为空。</translation>
    </message>
    <message>
      <source>This is the class of its query's first word, which is the right one.</source>
      <translation>其查询首词的类别，即正确的类别。</translation>
    </message>
    <message>
      <source>This is the cross-entropy at a masked word of the training set, in nats. It is for the last weights of the run that the parameter attention chooses.</source>
      <translation>训练集掩码词处的交叉熵，单位为奈特。它对应参数 attention 所选那次运行的最终权重。</translation>
    </message>
    <message>
      <source>This is the dev loss of the paper's closed form.</source>
      <translation>论文中闭式解的验证损失。</translation>
    </message>
    <message>
      <source>This is the dev loss of the ridge optimum, the best value matrix for the training set.</source>
      <translation>岭回归最优解（即对训练集最优的值矩阵）的验证损失。</translation>
    </message>
    <message>
      <source>This is the dev loss of the run that learns its attention, in nats.</source>
      <translation>学习注意力的那次运行的验证损失，单位为奈特。</translation>
    </message>
    <message>
      <source>This is the dev loss of the run whose attention is frozen uniform, in nats.</source>
      <translation>注意力固定为均匀的那次运行的验证损失，单位为奈特。</translation>
    </message>
    <message>
      <source>This is the expected cross-entropy of an answer's topic plus that of its class, in nats.</source>
      <translation>答案主题的期望交叉熵加上其类别的期望交叉熵，单位为奈特。</translation>
    </message>
    <message>
      <source>This is the expected log-likelihood ratio of the strongest rival to the target, in nats per pre-training sequence. Assumption 6 needs it below 0.</source>
      <translation>最强竞争概念相对于目标的期望对数似然比，单位为奈特/预训练序列。假设 6 要求它小于 0。</translation>
    </message>
    <message>
      <source>This is the last example's learned weight less the first's. It is null with fewer than two examples.</source>
      <translation>最后一个示例学得的权重减去第一个示例的。示例少于两个时为 null。</translation>
    </message>
    <message>
      <source>This is the mean F1, from 0 to 1, of the labels that occur in the test rows, averaged over the draws.</source>
      <translation>测试行中出现的各标签的平均 F1（0 到 1），再对各次采样取平均。</translation>
    </message>
    <message>
      <source>This is the mean loss on the second copy after its first token, in nats, with the heads of ablate silenced.</source>
      <translation>这是第二遍中除第一个词元外的平均损失，单位为奈特，ablate 中的头已静默。</translation>
    </message>
    <message>
      <source>This is the mean total variation, from 0 to 1, between a mask's attention and uniform attention. It is 0 with attention=uniform, and null if the first 200 dev sequences have no mask.</source>
      <translation>掩码的注意力与均匀注意力之间的平均全变差，取值 0 到 1。attention=uniform 时为 0；前 200 个验证序列中没有掩码时为 null。</translation>
    </message>
    <message>
      <source>This is the other run's accuracy. It is absent without versus or versus_model.</source>
      <translation>这是另一次运行的准确率。没有 versus 或 versus_model 时不存在。</translation>
    </message>
    <message>
      <source>This is the perplexity that t-SNE used, which few points lower. It is null with projection=pca.</source>
      <translation>t-SNE 实际使用的困惑度，点数少时会降低。projection=pca 时为 null。</translation>
    </message>
    <message>
      <source>This is the same as correlation, for that entropy.</source>
      <translation>与 correlation 相同，但针对该熵。</translation>
    </message>
    <message>
      <source>This is the same as option_scores, after the demonstrations.</source>
      <translation>与 option_scores 相同，但在演示之后。</translation>
    </message>
    <message>
      <source>This is the same as slope, for that entropy.</source>
      <translation>与 slope 相同，但针对该熵。</translation>
    </message>
    <message>
      <source>This is the same as top, after the demonstrations.</source>
      <translation>与 top 相同，但在演示之后。</translation>
    </message>
    <message>
      <source>This is the same for Bayes, on the same prompts.</source>
      <translation>贝叶斯在相同提示上的同一指标。</translation>
    </message>
    <message>
      <source>This is the same for the best order.</source>
      <translation>同上，针对最佳顺序。</translation>
    </message>
    <message>
      <source>This is the same for the linear prompt. It is null if no example has any weight.</source>
      <translation>线性提示的同一量。所有示例都没有权重时为 null。</translation>
    </message>
    <message>
      <source>This is the same loss on the dev set.</source>
      <translation>验证集上的同一损失。</translation>
    </message>
    <message>
      <source>This is the same loss with the learned weights.</source>
      <translation>使用学得权重时的同一损失。</translation>
    </message>
    <message>
      <source>This is the same on the pool's chains. It is null with chains=0.</source>
      <translation>链库各链上的同一指标。chains=0 时为空。</translation>
    </message>
    <message>
      <source>This is the same ratio for a context example, which the target generates. Assumption 6 needs it below 0.</source>
      <translation>由目标生成的上下文示例的同一比值。假设 6 要求它小于 0。</translation>
    </message>
    <message>
      <source>This is the same record for three localities.</source>
      <translation>针对三个局部性取值的同样记录。</translation>
    </message>
    <message>
      <source>This is the same record for three widths. It is absent with world=linear.</source>
      <translation>针对三个宽度的同样记录。world=linear 时没有此字段。</translation>
    </message>
    <message>
      <source>This is the same with as many other heads of the same layers silenced. They are drawn anew for each text, and are none of the strongest.</source>
      <translation>同上，但静默的是相同层中同样多的其他头。每段文本重新抽取，且都不属于最强的头。</translation>
    </message>
    <message>
      <source>This is the same with no head silenced.</source>
      <translation>同上，但不静默任何头。</translation>
    </message>
    <message>
      <source>This is the slope of the least-squares line of loss on entropy, over the lengths. It is null if they all have the same entropy.</source>
      <translation>各长度上损失对熵的最小二乘直线的斜率。各长度的熵都相同时为 null。</translation>
    </message>
    <message>
      <source>This is the squared error at the query's masks with equal weights, over at most 4,000 fresh prompts.</source>
      <translation>权重相等时查询掩码处的平方误差，在至多 4,000 个新提示上测得。</translation>
    </message>
    <message>
      <source>This is the trained model's squared error at a masked word, averaged within and then over the training sequences. It leaves out the weight decay.</source>
      <translation>训练后的模型在掩码词处的平方误差，先在每个训练序列内平均，再对各序列平均。不含权重衰减项。</translation>
    </message>
    <message>
      <source>This is the transformer's expected cross-entropy for each symbol of a new chain, in nats.</source>
      <translation>Transformer 在新链上每个符号的期望交叉熵，单位为奈特。</translation>
    </message>
    <message>
      <source>This is the transformer's on the concepts that pre-training left out. It is null if there are none.</source>
      <translation>Transformer 在预训练未包含的概念上的同一指标。没有这样的概念时为空。</translation>
    </message>
    <message>
      <source>This is true if both minimums are met and the exponent is large enough. A sweep counts true as 1.</source>
      <translation>两个最小值都满足且指数足够大时为 true。扫描中 true 记为 1。</translation>
    </message>
    <message>
      <source>This is where you were; File ▸ New starts afresh.</source>
      <translation>这是你上次所在的位置；“文件 ▸ 新建”可重新开始。</translation>
    </message>
    <message>
      <source>This is α of that law, and is null when C is. At its limits, 0.01 and 5, the losses do not settle a law.</source>
      <translation>该幂律中的 α；C 为 null 时它也为 null。取到界限 0.01 或 5 表示这些损失不足以确定幂律。</translation>
    </message>
    <message>
      <source>This is ε of Assumption 5: the lead in probability of the target's likeliest topic over its second, times the target's prior.</source>
      <translation>这是假设 5 的 ε：目标最可能的主题比第二名高出的概率，乘以目标的先验。</translation>
    </message>
    <message>
      <source>This is σ² of Assumption 7: the largest variance of a sequence's log-likelihood ratio, in nats squared.</source>
      <translation>假设 7 中的 σ²：单个序列的对数似然比的最大方差，单位为奈特的平方。</translation>
    </message>
    <message>
      <source>This is −(n₁H·c1 + 3σ√(n₁H) + n·c2 + 3σ√n), in nats. The theorem needs it above ln(1/ε).</source>
      <translation>即 −(n₁H·c1 + 3σ√(n₁H) + n·c2 + 3σ√n)，单位为奈特。定理要求它大于 ln(1/ε)。</translation>
    </message>
    <message>
      <source>This learner is not the transformer of the other pages. It knows every possible concept, and weighs them by Bayes' rule.</source>
      <translation>这个学习器不是其他页面的 Transformer。它知道所有可能的概念，并用贝叶斯法则权衡它们。</translation>
    </message>
    <message>
      <source>This length has the least loss, or with probe=retrieval the highest accuracy. The interval spans the lengths that cannot be told from it, and is absent with probe=text.</source>
      <translation>这个长度的损失最小；probe=retrieval 时则是准确率最高。区间涵盖无法与它区分的长度，probe=text 时不存在。</translation>
    </message>
    <message>
      <source>This link cannot be opened. %1</source>
      <translation>无法打开此链接。%1</translation>
    </message>
    <message>
      <source>This lists a perfect learner's loss at each length. Losses are cross-entropies in nats, or squared errors with world=linear.</source>
      <translation>列出完美学习器在每个长度上的损失。损失是以奈特为单位的交叉熵；world=linear 时为平方误差。</translation>
    </message>
    <message>
      <source>This lists accuracy less accuracy_alone, paired by row.</source>
      <translation>列出 accuracy 减去 accuracy_alone，按行配对。</translation>
    </message>
    <message>
      <source>This lists each answer's log-probability after the query alone, or with method=channel the query's after the answer. It is in nats, summed or averaged over the tokens as scoring says, and calibrated if calibration is set.</source>
      <translation>列出每个答案在单独查询之后的对数概率；method=channel 时则是查询在答案之后的对数概率。单位为奈特，按 scoring 对词元求和或取平均；设置了 calibration 时已经校准。</translation>
    </message>
    <message>
      <source>This lists each distance's standard deviation over five learnings.</source>
      <translation>列出每个距离在五次学习中的标准差。</translation>
    </message>
    <message>
      <source>This lists each head's mean attention to what followed the same symbol before, where anything did.</source>
      <translation>列出每个头对“同一符号先前的后继”的平均注意力（仅在存在时统计）。</translation>
    </message>
    <message>
      <source>This lists each point's two coordinates in the plane, in the file's order.</source>
      <translation>按文件顺序列出每个点在平面中的两个坐标。</translation>
    </message>
    <message>
      <source>This lists each task's mean loss on its test rows with the untrained tokens, in nats per scored token.</source>
      <translation>列出使用未训练词元时每个任务在其测试行上的平均损失，单位为奈特/被评分词元。</translation>
    </message>
    <message>
      <source>This lists each task's true KL divergence from the target, in nats per token.</source>
      <translation>列出每个任务相对于目标的真实 KL 散度，单位为奈特/词元。</translation>
    </message>
    <message>
      <source>This lists how far that loss fell in the last quarter of the steps, paired by row. Near 0, it has levelled off.</source>
      <translation>列出该损失在最后四分之一步数中的降幅，按行配对。接近 0 表示已趋平。</translation>
    </message>
    <message>
      <source>This lists how many rows of each task were tested.</source>
      <translation>列出每个任务被测试的行数。</translation>
    </message>
    <message>
      <source>This lists its scores: for the mask and the T topics, and then for the mask and the K classes.</source>
      <translation>列出其得分：先是掩码和 T 个主题，再是掩码和 K 个类别。</translation>
    </message>
    <message>
      <source>This lists loss less bayes_risk, and is null where loss is.</source>
      <translation>列出 loss 减去 bayes_risk；loss 为 null 处它也为 null。</translation>
    </message>
    <message>
      <source>This lists the answers that were scored. The scores and shares follow its order.</source>
      <translation>列出被评分的答案。得分和占比与其顺序一致。</translation>
    </message>
    <message>
      <source>This lists the context lengths that were tried, ascending. The other lists follow its order.</source>
      <translation>按升序列出所尝试的上下文长度。其他列表与其顺序一致。</translation>
    </message>
    <message>
      <source>This lists the entropy of the model's final hidden states, in nats.</source>
      <translation>列出模型最终隐状态的熵，单位为奈特。</translation>
    </message>
    <message>
      <source>This lists the entropy once each coordinate is scaled to a variance of 1. It has its own automatic bandwidth.</source>
      <translation>列出把每个坐标缩放到方差为 1 之后的熵。它有自己的自动带宽。</translation>
    </message>
    <message>
      <source>This lists the expected loss of least squares, and is null where loss is. It is present only with world=linear.</source>
      <translation>列出最小二乘的期望损失；loss 为 null 处它也为 null。仅在 world=linear 时出现。</translation>
    </message>
    <message>
      <source>This lists the five heads with the highest scores, as ablate takes them.</source>
      <translation>列出分数最高的五个头，写法与 ablate 相同。</translation>
    </message>
    <message>
      <source>This lists the hidden states' entropy at each length, in nats, as the mean over the repeats. With vectors=FILE it is one number, for your points.</source>
      <translation>列出每个长度上隐状态的熵，单位为奈特，取各次重复的均值。vectors=FILE 时是一个数，即你的点的熵。</translation>
    </message>
    <message>
      <source>This lists the ids of the query's tokens, after any that the model expects before a text.</source>
      <translation>列出查询各词元的 id，前面带有模型要求置于文本之前的词元（如有）。</translation>
    </message>
    <message>
      <source>This lists the labels of the groups. It is absent with fewer than two groups.</source>
      <translation>列出各组的标签。少于两组时没有此字段。</translation>
    </message>
    <message>
      <source>This lists the last token's attention, summed over each demonstration and then the query, as a mean over the heads and the prompts. The first token is left out.</source>
      <translation>列出最后一个词元对每个演示以及查询的注意力之和，取各头和各提示的均值。不含第一个词元。</translation>
    </message>
    <message>
      <source>This lists the least distances from their tokens to the target's, by the chosen metric. It is empty with task_order=listed or mixes=none.</source>
      <translation>列出它们的词元与目标词元之间按所选度量的最小距离。task_order=listed 或 mixes=none 时为空。</translation>
    </message>
    <message>
      <source>This lists the mean cross-entropy at the places tested, in nats per token, or per byte with probe=pretrain. It is absent with probe=retrieval.</source>
      <translation>列出所测位置上的平均交叉熵，单位为奈特/词元；probe=pretrain 时为奈特/字节。probe=retrieval 时没有此字段。</translation>
    </message>
    <message>
      <source>This lists the natural log-probability of each token after the first. It is null where the model's window left out a token, or all that came before it.</source>
      <translation>列出首个词元之后每个词元的自然对数概率。某词元或其之前的全部内容落在模型窗口之外时为 null。</translation>
    </message>
    <message>
      <source>This lists the networks' mean cross-entropy at each length, in nats.</source>
      <translation>列出各网络在每个长度上的平均交叉熵，单位为奈特。</translation>
    </message>
    <message>
      <source>This lists the other tasks' names, from the nearest to the target to the farthest. With task_order=listed or mixes=none they stay as listed.</source>
      <translation>按离目标由近到远列出其他任务的名称。task_order=listed 或 mixes=none 时保持所列顺序。</translation>
    </message>
    <message>
      <source>This lists the pools' sizes, in rising order.</source>
      <translation>按升序列出各链库的规模。</translation>
    </message>
    <message>
      <source>This lists the same after k examples of that task, as the mean over the draws.</source>
      <translation>列出在该任务的 k 个示例之后的同一比例，取各次采样的均值。</translation>
    </message>
    <message>
      <source>This lists the same after k examples of the other task, if there is one.</source>
      <translation>列出在另一任务（如果有）的 k 个示例之后的同一比例。</translation>
    </message>
    <message>
      <source>This lists the same loss with the task's learned tokens.</source>
      <translation>列出使用该任务学得词元时的同一损失。</translation>
    </message>
    <message>
      <source>This lists the share of attention that each example gets, and last the query's.</source>
      <translation>列出每个示例所得的注意力占比，最后一项是查询的。</translation>
    </message>
    <message>
      <source>This lists the share of the questions that are answered rightly, when the fact's distance follows the locality. The interval is over the lists of facts.</source>
      <translation>列出事实的距离服从该局部性时答对的问题比例。区间按事实列表计算。</translation>
    </message>
    <message>
      <source>This lists the share of the questions whose fact lies within the context.</source>
      <translation>列出所问事实位于上下文之内的问题的占比。</translation>
    </message>
    <message>
      <source>This lists the share of the states' variance that lies in their three widest coordinates.</source>
      <translation>列出状态的方差中落在最宽的三个坐标上的比例。</translation>
    </message>
    <message>
      <source>This lists the softmax of those scores, which sums to 1.</source>
      <translation>列出这些得分的 softmax，总和为 1。</translation>
    </message>
    <message>
      <source>This lists the step at which the dev loss was least and the loss was taken, as the mean over the repeats.</source>
      <translation>列出验证损失最小、并据以测量损失的那一步，取各次重复的均值。</translation>
    </message>
    <message>
      <source>This lists the target task's classes. It is empty if the options differ by row, or the answers are open.</source>
      <translation>列出目标任务的类别。选项因行而异或答案为开放式时为空。</translation>
    </message>
    <message>
      <source>This lists the tasks' names, with the target first. The other lists follow its order.</source>
      <translation>列出各任务的名称，目标排在最前。其他列表与其顺序一致。</translation>
    </message>
    <message>
      <source>This lists the ten likeliest tokens after the query alone, each with its id, text and probability.</source>
      <translation>列出仅有查询时最可能的十个后续词元，每个带有 id、text 和 probability。</translation>
    </message>
    <message>
      <source>This lists the trained learners' mean loss on new data. With world=linear it is null at lengths of D − 1 or more.</source>
      <translation>列出训练后的学习器在新数据上的平均损失。world=linear 时，长度不小于 D − 1 处为 null。</translation>
    </message>
    <message>
      <source>This many demonstrations fit before the query.</source>
      <translation>查询之前能容纳的演示数。</translation>
    </message>
    <message>
      <source>This many of its rows were left out for having no label.</source>
      <translation>其中因没有标签而被略去的行数。</translation>
    </message>
    <message>
      <source>This many of the points are distinct.</source>
      <translation>互不相同的点的数量。</translation>
    </message>
    <message>
      <source>This many of the rows that were used were cut, to fit the model's window or longest_example.</source>
      <translation>所用的行中，为适应模型窗口或 longest_example 而被截断的行数。</translation>
    </message>
    <message>
      <source>This many prompts were read, each with its own test row and demonstrations.</source>
      <translation>读取了这么多个提示，每个都有自己的测试行和演示。</translation>
    </message>
    <message>
      <source>This many test rows were graded.</source>
      <translation>参与评分的测试行数。</translation>
    </message>
    <message>
      <source>This model lacks these heads, so they cannot be silenced: %1.</source>
      <translation>这个模型没有以下的头，无法将其静默：%1。</translation>
    </message>
    <message>
      <source>This needs %1 in “%2”, and that disk has %3 free. Free some space first.</source>
      <translation>“%2”中需要 %1 空间，而该磁盘只剩 %3。请先释放一些空间。</translation>
    </message>
    <message>
      <source>This one draw lifts it from %1 to %2.</source>
      <translation>这一次采样使其从 %1 升至 %2。</translation>
    </message>
    <message>
      <source>This one draw lowers it from %1 to %2.</source>
      <translation>这一次采样使其从 %1 降至 %2。</translation>
    </message>
    <message>
      <source>This page has no figure or parameter “%1” to point at. %2</source>
      <translation>此页面没有可指向的图或参数“%1”。%2</translation>
    </message>
    <message>
      <source>This page has no figure “%1”. %2</source>
      <translation>此页面没有图“%1”。%2</translation>
    </message>
    <message>
      <source>This page puts figures side by side, ready for a paper or a slide. On any figure, open Export and choose “Add to figure”.</source>
      <translation>本页把多幅图并排组合，可直接用于论文或幻灯片。在任一图上打开“导出”，选择“加入组图”。</translation>
    </message>
    <message>
      <source>This record gives its layout, training_files, test_files (empty if the seed split the rows), text_fields, label_field, option_fields, unused_fields, and whether it has open_answers. It counts each class's rows in training_counts and test_counts, and those left out in undecided_rows (no single right option) and copied_rows (copies of test rows).</source>
      <translation>此记录给出其 layout、training_files、test_files（由种子划分各行时为空）、text_fields、label_field、option_fields、unused_fields，以及是否有 open_answers。training_counts 和 test_counts 是各类别的行数；undecided_rows（没有唯一正确选项）和 copied_rows（测试行的副本）是被略去的行数。</translation>
    </message>
    <message>
      <source>This record lists three values of D under values, and context-length's results for them under best_length and best_length_interval. Its trend is 1 or −1 if the best length clearly rises or falls, 0 if neither, and null with one repeat of a network, too few examples, or both ends best at the longest length.</source>
      <translation>此记录在 values 中列出 D 的三个取值，在 best_length 和 best_length_interval 中列出 context-length 对它们的结果。最佳长度明显上升或下降时 trend 为 1 或 −1，否则为 0；网络只重复一次、样本不足或两端都在最大长度处最佳时为 null。</translation>
    </message>
    <message>
      <source>This result was prepared beforehand (%1). %2</source>
      <translation>此结果是预先算好的（%1）。%2</translation>
    </message>
    <message>
      <source>This run</source>
      <translation>本次运行</translation>
    </message>
    <message>
      <source>This run could not keep its progress or its weights. %1 ICL_LAB_CACHE names the folder.</source>
      <translation>本次运行未能保存进度或权重。%1 该文件夹由 ICL_LAB_CACHE 指定。</translation>
    </message>
    <message>
      <source>This run could use only %1.</source>
      <translation>本次运行只能使用 %1 个。</translation>
    </message>
    <message>
      <source>This run fails in %1 of %2 draws.</source>
      <translation>本次运行在 %2 次采样中失败 %1 次。</translation>
    </message>
    <message>
      <source>This run is better.</source>
      <translation>本次运行更好。</translation>
    </message>
    <message>
      <source>This run lies outside the black corner. A colleague concludes that the learner must fail here.</source>
      <translation>本次运行位于黑色角区之外。一位同事据此断定学习器在这里必定失败。</translation>
    </message>
    <message>
      <source>This run needs about %1 of memory, and this machine can give it %2. %3</source>
      <translation>本次运行约需 %1 内存，而本机只能提供 %2。%3</translation>
    </message>
    <message>
      <source>This run takes about %1 and %2 of memory.</source>
      <translation>本次运行约需 %1，占用 %2 内存。</translation>
    </message>
    <message>
      <source>This share of the linear prompts get both right, at the given sharpness. It is null if no example has any weight.</source>
      <translation>在给定的 sharpness 下，两者都正确的线性提示的占比。所有示例都没有权重时为 null。</translation>
    </message>
    <message>
      <source>This share of the queries get the class of their first word.</source>
      <translation>得到其第一个词类别的查询所占的比例。</translation>
    </message>
    <message>
      <source>This share of the stacked prompts get both the topic and the class right.</source>
      <translation>主题和类别都正确的堆叠提示的占比。</translation>
    </message>
    <message>
      <source>This share of the test rows have their commonest label, so always answering with it scores this.</source>
      <translation>测试行中最常见标签的占比，即总是回答该标签所得的准确率。</translation>
    </message>
    <message>
      <source>This share of the words after a sequence's first keep that word's class. It estimates Q.</source>
      <translation>序列首词之后的词中，保持首词类别的占比。它是 Q 的估计。</translation>
    </message>
    <message>
      <source>This share of the words are masked. It estimates mask_probability.</source>
      <translation>被掩码的词的占比。它是 mask_probability 的估计。</translation>
    </message>
    <message>
      <source>This square table holds the least distance between any two groups, by the chosen metric. It is absent with fewer than two groups.</source>
      <translation>此方阵给出任意两组之间按所选度量的最小距离。少于两组时没有此字段。</translation>
    </message>
    <message>
      <source>This square table holds the least distance between any two tasks' tokens, by the chosen metric. The target comes first.</source>
      <translation>此方阵给出任意两个任务的词元之间按所选度量的最小距离。目标排在最前。</translation>
    </message>
    <message>
      <source>This step is on another page.</source>
      <translation>这一步在另一个页面上。</translation>
    </message>
    <message>
      <source>This step needs a text.</source>
      <translation>此步骤缺少 text。</translation>
    </message>
    <message>
      <source>This step reads “%1”. Your students need it at the same place.</source>
      <translation>这一步会读取“%1”。你的学生需要把它放在相同的位置。</translation>
    </message>
    <message>
      <source>This step's results were prepared beforehand.</source>
      <translation>这一步的结果是事先准备好的。</translation>
    </message>
    <message>
      <source>This sweep has %1 runs, and the limit is %2. Use fewer values or seeds.</source>
      <translation>此扫描共有 %1 次运行，而上限为 %2 次。请减少取值或种子。</translation>
    </message>
    <message>
      <source>This sweep varies more parameters than the lab has. Name each once.</source>
      <translation>此扫描变化的参数比实验室拥有的还多。每个参数只写一次。</translation>
    </message>
    <message>
      <source>This text has %1 characters, and %2 fit. Split it over two steps.</source>
      <translation>这段文字有 %1 个字符，而最多只能容纳 %2 个。请拆成两步。</translation>
    </message>
    <message>
      <source>This transformer has random weights. Its prompts have seven examples, whose answers mostly share one topic. The dashed curve is Bayes, the best that anyone could do. We will train it only to guess the answers.</source>
      <translation>这个 Transformer 的权重是随机的。它的提示有七个示例，答案大多属于同一主题。虚线是贝叶斯，即任何人能做到的最好水平。我们只训练它猜答案。</translation>
    </message>
    <message>
      <source>This typical query's class (country) is %1, so its right word is “%2”.</source>
      <translation>这个典型查询的类别（国家）是%1，所以正确的词是“%2”。</translation>
    </message>
    <message>
      <source>This was saved by version %1 of the lab, and this is %2, so sampled numbers may differ.</source>
      <translation>此文件由本程序的 %1 版保存，当前为 %2 版，因此采样得到的数值可能不同。</translation>
    </message>
    <message>
      <source>This would remove the weights that another experiment trained in “%1”: %2.</source>
      <translation>这会删除另一个实验在“%1”中训练的权重：%2。</translation>
    </message>
    <message>
      <source>This would replace files in “%1” that are your own, have been edited, or belong to another kind of run: %2.</source>
      <translation>这会替换“%1”中属于你自己、已被编辑或属于另一类运行的文件：%2。</translation>
    </message>
    <message>
      <source>This would replace “%1”, which is one of its inputs. Write somewhere else.</source>
      <translation>这会替换“%1”，而它是输入之一。请写到别处。</translation>
    </message>
    <message>
      <source>Three claims</source>
      <translation>三个论断</translation>
    </message>
    <message>
      <source>Three predictors, when training ends</source>
      <translation>训练结束时的三种预测器</translation>
    </message>
    <message>
      <source>Three times as many</source>
      <translation>现在的三倍</translation>
    </message>
    <message>
      <source>Tiber</source>
      <translation>台伯河</translation>
    </message>
    <message>
      <source>Times an even share</source>
      <translation>均匀份额的倍数</translation>
    </message>
    <message>
      <source>To continue a new chain, a model must look up what followed the present symbol before. That takes two layers: one notes each symbol's predecessor, and the next searches for it. It learns to do so only if pre-training has too many chains to memorise.</source>
      <translation>要续写一条新链，模型必须查找当前符号先前后面跟过什么。这需要两层：一层记下每个符号的前一个符号，下一层去搜索它。只有预训练的链多到记不住时，它才会学会这样做。</translation>
    </message>
    <message>
      <source>To fill the blank, the model counts the topics and the classes in its prompt, and answers with the winners.</source>
      <translation>为了填空，模型统计提示中的主题和类别，并用胜出者作答。</translation>
    </message>
    <message>
      <source>To fit its size, %1 is drawn with %2.</source>
      <translation>为适应尺寸，%1：%2。</translation>
    </message>
    <message>
      <source>To print, name one lesson, and leave out --copy and --json: icl-lab lesson NAME --handout FILE.pdf</source>
      <translation>要打印，请指定一门课程，并去掉 --copy 和 --json：icl-lab lesson NAME --handout FILE.pdf</translation>
    </message>
    <message>
      <source>Together, word_edits and example_order move the stacked prompt's scores by this Euclidean distance.</source>
      <translation>word_edits 和 example_order 共同使堆叠提示的得分移动的欧氏距离。</translation>
    </message>
    <message>
      <source>Token</source>
      <translation>词元</translation>
    </message>
    <message>
      <source>Token: a word or a piece of one, as a real model such as GPT-2 reads text.</source>
      <translation>词元：一个词或词的一部分，GPT-2 等真实模型以它为单位读文本。</translation>
    </message>
    <message>
      <source>Tokens in all: %1</source>
      <translation>词元总数：%1</translation>
    </message>
    <message>
      <source>Tokens per task</source>
      <translation>每任务词元数</translation>
    </message>
    <message>
      <source>Tokyo</source>
      <translation>东京</translation>
    </message>
    <message>
      <source>Too few examples to compare.</source>
      <translation>样本太少，无法比较。</translation>
    </message>
    <message>
      <source>Topic</source>
      <translation>主题</translation>
    </message>
    <message>
      <source>Topic (%1): %2. Class: %3.</source>
      <translation>主题（%1）：%2。类别：%3。</translation>
    </message>
    <message>
      <source>Topic accuracy</source>
      <translation>主题准确率</translation>
    </message>
    <message>
      <source>Topic accuracy of Bayes</source>
      <translation>贝叶斯的主题准确率</translation>
    </message>
    <message>
      <source>Topic accuracy on new concepts</source>
      <translation>新概念上的主题准确率</translation>
    </message>
    <message>
      <source>Topic accuracy, approximated</source>
      <translation>主题准确率（近似）</translation>
    </message>
    <message>
      <source>Topic accuracy, with context</source>
      <translation>主题准确率（有上下文）</translation>
    </message>
    <message>
      <source>Topic accuracy, without context</source>
      <translation>主题准确率（无上下文）</translation>
    </message>
    <message>
      <source>Topic and class are both 95% right at %1.</source>
      <translation>权重为 %1 时，主题和类别的准确率都达到 95%。</translation>
    </message>
    <message>
      <source>Topic and class are both 95% right from %1 to %2.</source>
      <translation>权重在 %1 到 %2 之间时，主题和类别的准确率都达到 95%。</translation>
    </message>
    <message>
      <source>Topic and class both right</source>
      <translation>主题和类别均正确</translation>
    </message>
    <message>
      <source>Topic and class: the two parts of a toy word. The topic is a kind of thing, and the class is a country.</source>
      <translation>主题与类别：玩具词的两个组成部分。主题是事物的种类，类别是国家。</translation>
    </message>
    <message>
      <source>Topic right</source>
      <translation>主题正确</translation>
    </message>
    <message>
      <source>Topic right, in context</source>
      <translation>主题正确（有上下文）</translation>
    </message>
    <message>
      <source>Topic share, with context</source>
      <translation>主题占比（有上下文）</translation>
    </message>
    <message>
      <source>Topic share, without context</source>
      <translation>主题占比（无上下文）</translation>
    </message>
    <message>
      <source>Topic shift</source>
      <translation>主题偏移</translation>
    </message>
    <message>
      <source>Topic, in theory</source>
      <translation>主题（理论）</translation>
    </message>
    <message>
      <source>Topics</source>
      <translation>主题数</translation>
    </message>
    <message>
      <source>Topics per example</source>
      <translation>每示例主题数</translation>
    </message>
    <message>
      <source>Topics per sequence</source>
      <translation>每序列主题数</translation>
    </message>
    <message>
      <source>Topics:</source>
      <translation>主题：</translation>
    </message>
    <message>
      <source>Train loss</source>
      <translation>训练损失</translation>
    </message>
    <message>
      <source>Trained</source>
      <translation>训练所得</translation>
    </message>
    <message>
      <source>Trained on</source>
      <translation>训练对象</translation>
    </message>
    <message>
      <source>Trained on %1 bytes, and tested at $N$ = %2 places.</source>
      <translation>用 %1 字节训练，在 $N$ = %2 个位置上测试。</translation>
    </message>
    <message>
      <source>Training</source>
      <translation>训练</translation>
    </message>
    <message>
      <source>Training bytes</source>
      <translation>训练字节数</translation>
    </message>
    <message>
      <source>Training examples</source>
      <translation>训练样本数</translation>
    </message>
    <message>
      <source>Training loss</source>
      <translation>训练损失</translation>
    </message>
    <message>
      <source>Training networks</source>
      <translation>正在训练网络</translation>
    </message>
    <message>
      <source>Training ran away to numbers too large to hold. Lower %1.</source>
      <translation>训练已发散，数值大到无法表示。请降低 %1。</translation>
    </message>
    <message>
      <source>Training rows</source>
      <translation>训练行数</translation>
    </message>
    <message>
      <source>Training rows of %1 that are also test rows of %2, and so are left out: %3.</source>
      <translation>%1 的训练行中同时是 %2 的测试行、因而被略去的有：%3。</translation>
    </message>
    <message>
      <source>Training sequences</source>
      <translation>训练序列</translation>
    </message>
    <message>
      <source>Training set and dev set: the data that a model learns from, and fresh data that is kept back to test it. A low loss on the dev set shows that it did more than memorise.</source>
      <translation>训练集与验证集：模型用来学习的数据，以及留出来检验它的新数据。验证集上损失低，说明它不只是死记硬背。</translation>
    </message>
    <message>
      <source>Training steps</source>
      <translation>训练步数</translation>
    </message>
    <message>
      <source>Training text</source>
      <translation>训练文本</translation>
    </message>
    <message>
      <source>Training the model</source>
      <translation>正在训练模型</translation>
    </message>
    <message>
      <source>Training the transformer</source>
      <translation>正在训练 Transformer</translation>
    </message>
    <message>
      <source>Training the transformers</source>
      <translation>正在训练多个 Transformer</translation>
    </message>
    <message>
      <source>Training two encoders</source>
      <translation>正在训练两个编码器</translation>
    </message>
    <message>
      <source>Training: changing a model's numbers, its weights, in many small steps so that it guesses better. Adam is the rule that chooses each step.</source>
      <translation>训练：一小步一小步地调整模型中的数字（权重），让它猜得更准。Adam 是决定每一步怎么走的规则。</translation>
    </message>
    <message>
      <source>Trains a one-layer encoder twice, with attention frozen uniform and with it learned (App. D, Figs 6 and 7).</source>
      <translation>将单层编码器训练两次：一次把注意力固定为均匀，一次让它参与学习（附录 D，图 6 和图 7）。</translation>
    </message>
    <message>
      <source>Trains a small transformer from random weights on the paper's prompts, and compares it with Bayes.</source>
      <translation>在论文的提示上从随机权重训练一个小型 Transformer，并与贝叶斯比较。</translation>
    </message>
    <message>
      <source>Trains a small transformer on Markov chains, and compares it with three exact predictors.</source>
      <translation>在马尔可夫链上训练一个小型 Transformer，并与三个精确预测器比较。</translation>
    </message>
    <message>
      <source>Trains a transformer on pools of more and more chains, to find where memorising turns into learning in context.</source>
      <translation>在越来越大的链库上训练 Transformer，找出记忆转变为上下文学习的位置。</translation>
    </message>
    <message>
      <source>Trains the one-layer transformer on masked words, and compares it with the ridge optimum and the paper's closed form.</source>
      <translation>用掩码词训练单层 Transformer，并与岭回归最优解和论文的闭式解比较。</translation>
    </message>
    <message>
      <source>Transfer</source>
      <translation>迁移</translation>
    </message>
    <message>
      <source>Transformer</source>
      <translation>Transformer</translation>
    </message>
    <message>
      <source>Transformer, on its pool</source>
      <translation>Transformer（自己的链库）</translation>
    </message>
    <message>
      <source>Transformer, on new chains</source>
      <translation>Transformer（新链）</translation>
    </message>
    <message>
      <source>Transformer: a kind of neural network that guesses a word by taking a weighted mix of the words that it reads. The lab's own has one layer, and GPT-2 is a real one, trained on English text.</source>
      <translation>Transformer：一种神经网络，它把读到的词加权混合，据此猜词。本实验室自己的模型只有一层；GPT-2 是用英文文本训练的真实模型。</translation>
    </message>
    <message>
      <source>Trials</source>
      <translation>试验次数</translation>
    </message>
    <message>
      <source>Trials per point: %1.</source>
      <translation>每点试验次数：%1。</translation>
    </message>
    <message>
      <source>True difference (KL, nats)</source>
      <translation>真实差异（KL，奈特）</translation>
    </message>
    <message>
      <source>True, $U$</source>
      <translation>真实 $U$</translation>
    </message>
    <message>
      <source>Try %1, or another template or model.</source>
      <translation>请试试%1，或换一个模板或模型。</translation>
    </message>
    <message>
      <source>Try another template or model.</source>
      <translation>请换一个模板或模型试试。</translation>
    </message>
    <message>
      <source>Try countries</source>
      <translation>试试国家</translation>
    </message>
    <message>
      <source>Try more rows and examples, or a larger model.</source>
      <translation>请试试更多的行和示例，或更大的模型。</translation>
    </message>
    <message>
      <source>Try their mean on Topic shift</source>
      <translation>在“主题偏移”中试用均值</translation>
    </message>
    <message>
      <source>Try them on Topic shift</source>
      <translation>在“主题偏移”中试用</translation>
    </message>
    <message>
      <source>Try verbs</source>
      <translation>试试动词</translation>
    </message>
    <message>
      <source>Two bundled tasks on the same words. They are model-written and model-labelled.</source>
      <translation>针对同一批词的两个内置任务。它们由模型编写和标注。</translation>
    </message>
    <message>
      <source>Two layers find a rule</source>
      <translation>两层找出规则</translation>
    </message>
    <message>
      <source>Two runs on the same rows</source>
      <translation>同一批行上的两次运行</translation>
    </message>
    <message>
      <source>Two-hot: a word written as a column of zeros with two ones, one for its topic and one for its class.</source>
      <translation>双热编码：把一个词写成一列 0，其中只有两个 1，分别标出它的主题和类别。</translation>
    </message>
    <message>
      <source>Type two or more lines, such as: Italy =&gt; Rome =&gt; Italian</source>
      <translation>键入两行或更多，例如：Italy =&gt; Rome =&gt; Italian</translation>
    </message>
    <message>
      <source>Typical word</source>
      <translation>典型的词</translation>
    </message>
    <message>
      <source>Under geometric weighting, how many times more attention each example gets than the one before.</source>
      <translation>等比加权时，每个示例得到的注意力是前一个的多少倍。</translation>
    </message>
    <message>
      <source>Undo my edits</source>
      <translation>撤销我的编辑</translation>
    </message>
    <message>
      <source>Unexpected error: %1</source>
      <translation>意外错误：%1</translation>
    </message>
    <message>
      <source>Unfinished: %1 runs are missing.</source>
      <translation>未完成：尚缺 %1 次运行。</translation>
    </message>
    <message>
      <source>Uniform</source>
      <translation>均匀</translation>
    </message>
    <message>
      <source>Uniform against learned attention</source>
      <translation>均匀注意力与可学习注意力</translation>
    </message>
    <message>
      <source>Unlike the target</source>
      <translation>与目标相异</translation>
    </message>
    <message>
      <source>Unsaved work from an earlier window is waiting under File ▸ Recover unsaved work.</source>
      <translation>之前的窗口留有未保存的工作，可通过“文件 ▸ 恢复未保存的工作”找回。</translation>
    </message>
    <message>
      <source>Unscaled, 3 of the %1 coordinates hold %2 of the variance.</source>
      <translation>未缩放时，%1 个坐标中的 3 个占了方差的 %2。</translation>
    </message>
    <message>
      <source>Up to date</source>
      <translation>已是最新</translation>
    </message>
    <message>
      <source>Usage:
  icl-lab [FILE] [key=value…] [--page ID] [--screenshot FILE.png] [--size WxH]
          [--theme light|dark] [--present] [--lesson NAME|FILE [--step N]]
  icl-lab run EXPERIMENT [key=value…] [--out DIR] [--animate KEY] [OPTIONS]
  icl-lab sweep EXPERIMENT [key=value…] --vary key=VALUES… [--seeds N] --out DIR
                [--shard I/N | --slurm N] [--plot FIELD…] [--threshold X [--below]]
                [OPTIONS]
  icl-lab figure FILE --out FILE.pdf|svg|png|csv|tex|gif… [--animate KEY] [OPTIONS]
  icl-lab lesson [NAME|FILE] [--json | --copy FILE.toml]
  icl-lab lesson NAME|FILE [--handout FILE.pdf] [--answer-key FILE.pdf]
                 [--paper a4|letter] [--skip-long] [--overwrite]
  icl-lab list [--json | --parameters | --fields]
  icl-lab describe EXPERIMENT [--json]

The first form opens the window; the others need no display. FILE is a lab file,
or an SVG, PDF or PNG that the lab exported. VALUES is a,b,c or low:high:count
or low:high:count:log. Every form takes --lang en, es or zh_CN.

Options of run and sweep, of which figure takes all but the first four:
  --config FILE      start from a lab file or an exported figure
  --json             print one JSON object
  --format LIST      of svg, pdf, png, csv, tex, gif, frames, npy; svg,csv by default
  --figure ID        write only this figure; it may be repeated
  --threads N        all cores by default; the result is the same
  --overwrite        also replace files that the lab did not write
  --width LENGTH     3.25in by default; also cm, mm and pt
  --height LENGTH    fits the figure by default
  --font-size POINTS 8 by default
  --dpi N            for png; 300 by default
  --no-title, --no-caption, --no-metadata
</source>
      <translation>用法：
  icl-lab [FILE] [key=value…] [--page ID] [--screenshot FILE.png] [--size WxH]
          [--theme light|dark] [--present] [--lesson NAME|FILE [--step N]]
  icl-lab run EXPERIMENT [key=value…] [--out DIR] [--animate KEY] [OPTIONS]
  icl-lab sweep EXPERIMENT [key=value…] --vary key=VALUES… [--seeds N] --out DIR
                [--shard I/N | --slurm N] [--plot FIELD…] [--threshold X [--below]]
                [OPTIONS]
  icl-lab figure FILE --out FILE.pdf|svg|png|csv|tex|gif… [--animate KEY] [OPTIONS]
  icl-lab lesson [NAME|FILE] [--json | --copy FILE.toml]
  icl-lab lesson NAME|FILE [--handout FILE.pdf] [--answer-key FILE.pdf]
                 [--paper a4|letter] [--skip-long] [--overwrite]
  icl-lab list [--json | --parameters | --fields]
  icl-lab describe EXPERIMENT [--json]

第一种形式会打开窗口，其余形式无需显示环境。FILE 是实验文件，
或本程序导出的 SVG、PDF 或 PNG。VALUES 可写成 a,b,c、low:high:count
或 low:high:count:log。每种形式都可加 --lang en、es 或 zh_CN。

run 和 sweep 的选项（除前四项外，figure 也可使用）：
  --config FILE      以实验文件或导出的图为起点
  --json             输出一个 JSON 对象
  --format LIST      可选 svg、pdf、png、csv、tex、gif、frames 和 npy；默认为 svg,csv
  --figure ID        只写出这幅图；可重复
  --threads N        默认使用全部核心；不影响结果
  --overwrite        也替换并非实验室写入的文件
  --width LENGTH     默认为 3.25in；也可用 cm、mm 和 pt
  --height LENGTH    默认随图自动调整
  --font-size POINTS 默认为 8
  --dpi N            用于 png；默认为 300
  --no-title, --no-caption, --no-metadata
</translation>
    </message>
    <message>
      <source>Use a rule that pre-training cannot have taught, such as each country with the next country's capital. Compare it with the familiar rule, at the same number of examples. If only the familiar rule works, the examples pick rather than teach.</source>
      <translation>使用一条预训练不可能教过的规则，例如给每个国家配上下一个国家的首都。在示例数相同时，把它与熟悉的规则相比较。如果只有熟悉的规则奏效，示例就是在挑选，而不是在传授。</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>值</translation>
    </message>
    <message>
      <source>Value matrix: the table $W^V$ of votes, which turns what was seen into a score for each answer.</source>
      <translation>值矩阵：投票表 $W^V$，它把看到的内容变成每个答案的得分。</translation>
    </message>
    <message>
      <source>Variance in three coordinates</source>
      <translation>三个坐标上的方差</translation>
    </message>
    <message>
      <source>Variance is bounded, $σ^2$ (A7)</source>
      <translation>方差有界，$σ^2$（A7）</translation>
    </message>
    <message>
      <source>Variance kept</source>
      <translation>保留的方差</translation>
    </message>
    <message>
      <source>Vary seed or ask for several seeds, not both.</source>
      <translation>扫描 seed 与使用多个种子只能二选一。</translation>
    </message>
    <message>
      <source>Varying $n$</source>
      <translation>正在改变 $n$</translation>
    </message>
    <message>
      <source>Varying $n_1$</source>
      <translation>正在改变 $n_1$</translation>
    </message>
    <message>
      <source>Varying the bandwidth</source>
      <translation>正在改变带宽</translation>
    </message>
    <message>
      <source>Varying the query's weight</source>
      <translation>正在改变查询权重</translation>
    </message>
    <message>
      <source>Vectors</source>
      <translation>向量</translation>
    </message>
    <message>
      <source>Verbs</source>
      <translation>动词</translation>
    </message>
    <message>
      <source>Verdict</source>
      <translation>结论</translation>
    </message>
    <message>
      <source>Version of the lab</source>
      <translation>实验室版本</translation>
    </message>
    <message>
      <source>Vocabulary</source>
      <translation>词表</translation>
    </message>
    <message>
      <source>Waiting %1 s to ask %2 again</source>
      <translation>等待 %1 秒后再次请求 %2</translation>
    </message>
    <message>
      <source>Waiting for you to start it</source>
      <translation>等待你点击开始</translation>
    </message>
    <message>
      <source>Warm-up steps</source>
      <translation>预热步数</translation>
    </message>
    <message>
      <source>Was that luck? These bars count the predicted topic over 10,000 queries. The right one is dish. With no example it wins [[topic_accuracy_plain%]] of the time: the model is guessing.</source>
      <translation>这是运气吗？这些柱条统计了 10,000 个查询的预测主题。正确的是美食。没有示例时，它只在 [[topic_accuracy_plain%]] 的情况下胜出：模型在猜。</translation>
    </message>
    <message>
      <source>Wei</source>
      <translation>小伟</translation>
    </message>
    <message>
      <source>Weight</source>
      <translation>权重</translation>
    </message>
    <message>
      <source>Weight decay</source>
      <translation>权重衰减</translation>
    </message>
    <message>
      <source>Weight ratio</source>
      <translation>权重公比</translation>
    </message>
    <message>
      <source>Weighting</source>
      <translation>加权方式</translation>
    </message>
    <message>
      <source>Weights</source>
      <translation>权重</translation>
    </message>
    <message>
      <source>What %1 answers</source>
      <translation>%1 的回答</translation>
    </message>
    <message>
      <source>What a label is: a class or an option as it is written, the number or letter of an option, or an open answer.</source>
      <translation>标签的含义：照原样书写的类别或选项、选项的编号或字母，或开放式答案。</translation>
    </message>
    <message>
      <source>What a second run on the same test rows does otherwise, as in calibration=contextual,k=4. The two are compared row by row.</source>
      <translation>在同一批测试行上的第二次运行有哪些不同，例如 calibration=contextual,k=4。两者逐行比较。</translation>
    </message>
    <message>
      <source>What a window of %1 hides</source>
      <translation>长度为 %1 的窗口看不到什么</translation>
    </message>
    <message>
      <source>What all tasks share is left out of the picture.</source>
      <translation>图中略去了所有任务共有的部分。</translation>
    </message>
    <message>
      <source>What context does</source>
      <translation>上下文的作用</translation>
    </message>
    <message>
      <source>What counts is how often each symbol has been seen: the length over the number of symbols.</source>
      <translation>关键在于每个符号出现过多少次：即长度除以符号数。</translation>
    </message>
    <message>
      <source>What does fine-tuning on one far task do?</source>
      <translation>在一个远任务上微调会怎样？</translation>
    </message>
    <message>
      <source>What does this experiment say for that assumption, and what against it?</source>
      <translation>这个实验在哪些方面支持该假设，哪些方面与之相悖？</translation>
    </message>
    <message>
      <source>What each example adds</source>
      <translation>每个示例的贡献</translation>
    </message>
    <message>
      <source>What each head reads</source>
      <translation>每个头读什么</translation>
    </message>
    <message>
      <source>What each kind of prompt reacts to</source>
      <translation>各种提示对什么有反应</translation>
    </message>
    <message>
      <source>What goes wrong if the two get equal attention?</source>
      <translation>如果两者得到的注意力相等，什么会出错？</translation>
    </message>
    <message>
      <source>What happened?</source>
      <translation>结果如何？</translation>
    </message>
    <message>
      <source>What happens at a weight of 0.95?</source>
      <translation>权重为 0.95 时会怎样？</translation>
    </message>
    <message>
      <source>What happens if the answer is 3% of the example?</source>
      <translation>如果答案只占示例的 3%，会怎样？</translation>
    </message>
    <message>
      <source>What happens to the gap between one like task and one unlike?</source>
      <translation>一个相似任务与一个相异任务之间的差距会怎样？</translation>
    </message>
    <message>
      <source>What happens?</source>
      <translation>会发生什么？</translation>
    </message>
    <message>
      <source>What if the first head is silenced?</source>
      <translation>如果把第一个头静默会怎样？</translation>
    </message>
    <message>
      <source>What if the task is more local, so that the past fades faster?</source>
      <translation>如果任务更局部，历史的影响衰减得更快呢？</translation>
    </message>
    <message>
      <source>What if the task were only 30% the target?</source>
      <translation>如果该任务只有 30% 是目标呢？</translation>
    </message>
    <message>
      <source>What is a good way to guess a masked word?</source>
      <translation>怎样猜被掩码的词比较好？</translation>
    </message>
    <message>
      <source>What is measured at each length: the model on a text, a small GPT trained on that text from scratch, or the model recalling a fact.</source>
      <translation>在每个长度上测量什么：模型读一段文本、在该文本上从头训练的小型 GPT，或模型回忆一条事实。</translation>
    </message>
    <message>
      <source>What is wrong with that conclusion?</source>
      <translation>这个结论错在哪里？</translation>
    </message>
    <message>
      <source>What it takes to reach %1</source>
      <translation>达到 %1 所需的条件</translation>
    </message>
    <message>
      <source>What joins the parts of a prompt: single spaces; or one line break inside an example, and three between examples.</source>
      <translation>提示各部分如何连接：用单个空格；或示例内用一个换行，示例间用三个。</translation>
    </message>
    <message>
      <source>What pattern will guessing masked words produce?</source>
      <translation>猜掩码词的训练会形成什么图案？</translation>
    </message>
    <message>
      <source>What pre-training saw decides what context can do. How many different chains does it take to learn the rule?</source>
      <translation>预训练见过什么，决定了上下文能做什么。需要多少条不同的链才能学会规则？</translation>
    </message>
    <message>
      <source>What says which tasks are near the target: their concept tokens, or the order in which you list them, nearest first.</source>
      <translation>依据什么判断哪些任务靠近目标：其概念词元，或你列出的顺序（最近的在前）。</translation>
    </message>
    <message>
      <source>What stands before all examples of a template. The joiner follows it, unless it ends in white space.</source>
      <translation>放在模板所有示例之前的文字。其后会接上示例间的分隔符，除非它以空白结尾。</translation>
    </message>
    <message>
      <source>What stands between two examples of a template. A backslash and n is a line break, and with t it is a tab.</source>
      <translation>放在模板两个示例之间的内容。反斜杠加 n 是换行，加 t 是制表符。</translation>
    </message>
    <message>
      <source>What the descent follows</source>
      <translation>梯度下降所沿的曲线</translation>
    </message>
    <message>
      <source>What the heads of %1 read</source>
      <translation>%1 的各个头在读什么</translation>
    </message>
    <message>
      <source>What training learns</source>
      <translation>训练学到了什么</translation>
    </message>
    <message>
      <source>What will a single head do?</source>
      <translation>单个头会怎么做？</translation>
    </message>
    <message>
      <source>What will a very small bandwidth show?</source>
      <translation>带宽非常小时，会看到什么？</translation>
    </message>
    <message>
      <source>What will five times as much training do?</source>
      <translation>把训练量增至五倍，会怎样？</translation>
    </message>
    <message>
      <source>What will nine poor tasks do?</source>
      <translation>九个劣质任务会带来什么？</translation>
    </message>
    <message>
      <source>What will ten times the pre-training do?</source>
      <translation>把预训练量增至十倍，会怎样？</translation>
    </message>
    <message>
      <source>What will the model predict for the Indian query?</source>
      <translation>对这个印度的查询，模型会预测什么？</translation>
    </message>
    <message>
      <source>What will the real network do if it may see all 64 bits?</source>
      <translation>如果实际的网络能看到全部 64 个比特，表现会怎样？</translation>
    </message>
    <message>
      <source>What would you advise, and why?</source>
      <translation>你会给出什么建议？为什么？</translation>
    </message>
    <message>
      <source>What would you check before you believe that?</source>
      <translation>在相信这个结论之前，你会检查什么？</translation>
    </message>
    <message>
      <source>When it works</source>
      <translation>何时起作用</translation>
    </message>
    <message>
      <source>When pre-training misleads</source>
      <translation>预训练何时会误导</translation>
    </message>
    <message>
      <source>Where is “%1”?</source>
      <translation>“%1”在哪里？</translation>
    </message>
    <message>
      <source>Where the noise reaches past the largest value tried, it ends there.</source>
      <translation>若噪声超出所试的最大值，则止于该值。</translation>
    </message>
    <message>
      <source>Where will one layer end?</source>
      <translation>只有一层时，损失会停在哪里？</translation>
    </message>
    <message>
      <source>Where will the best length be with 8,000 examples?</source>
      <translation>有 8,000 个样本时，最佳长度会怎样？</translation>
    </message>
    <message>
      <source>Whether an answer's score is the sum or the mean of its tokens' log-probabilities. Automatic sums where the rows share their labels, and takes the mean where the options differ by row.</source>
      <translation>答案的得分取其各词元对数概率之和还是均值。自动：各行标签相同时求和，选项因行而异时取均值。</translation>
    </message>
    <message>
      <source>Whether the rows of your own task may appear on screen and in figures. Some data sets hold slurs, so they start hidden.</source>
      <translation>你的任务中的各行是否可以出现在屏幕和图中。有些数据集含侮辱性用语，因此默认隐藏。</translation>
    </message>
    <message>
      <source>Whether the training loss covers only the answers, or every word.</source>
      <translation>训练损失只涵盖答案，还是涵盖每个词。</translation>
    </message>
    <message>
      <source>Which heads look for the previous copy</source>
      <translation>哪些头在找上一次出现</translation>
    </message>
    <message>
      <source>Which of the encoder's two runs predicts: the one with attention frozen uniform, or the one that learns it.</source>
      <translation>用编码器的哪次运行来预测：注意力固定为均匀的那次，还是学习注意力的那次。</translation>
    </message>
    <message>
      <source>Which of the pair's two tasks the examples before the query show.</source>
      <translation>查询之前的示例展示的是这一对任务中的哪一个。</translation>
    </message>
    <message>
      <source>Which part of the answer can the query alone reveal?</source>
      <translation>单凭查询，能看出答案的哪一部分？</translation>
    </message>
    <message>
      <source>Which single token do you think gets the most attention?</source>
      <translation>你认为哪一个词元得到的注意力最多？</translation>
    </message>
    <message>
      <source>Which tasks are Sim and which Diff is within chance.</source>
      <translation>哪些任务是 Sim、哪些是 Diff，与偶然无异。</translation>
    </message>
    <message>
      <source>Which tasks are like the target? For each we learn a few concept tokens: made-up words that best help the model with that task's data. On the left they are drawn as a map. On the right, their distance is set against the true difference (KL). For now, every task is half the target.</source>
      <translation>哪些任务与目标相似？我们为每个任务学习几个概念词元：最能帮助模型处理该任务数据的虚构词。左图把它们画成一张地图；右图把它们的距离与真实差异（KL）作对照。目前每个任务都有一半是目标。</translation>
    </message>
    <message>
      <source>Which tasks will end nearest to the target?</source>
      <translation>哪些任务最终会离目标最近？</translation>
    </message>
    <message>
      <source>Which training rows are shown: random ones, equally many of each label, or the first ones in the file's order.</source>
      <translation>展示哪些训练行：随机的、每个标签一样多的，或按文件顺序最前面的。</translation>
    </message>
    <message>
      <source>Which value matrix predicts: the one trained by Adam, the best one for the training set, or the paper's formula.</source>
      <translation>用哪个值矩阵来预测：Adam 训练所得的、训练集上最优的，还是论文公式给出的。</translation>
    </message>
    <message>
      <source>Which words does it attend to?</source>
      <translation>它关注哪些词？</translation>
    </message>
    <message>
      <source>Whole history</source>
      <translation>历史总长</translation>
    </message>
    <message>
      <source>Whole word</source>
      <translation>整词</translation>
    </message>
    <message>
      <source>Whole word: an answer that has both the topic and the class right.</source>
      <translation>整词：主题和类别都正确的答案。</translation>
    </message>
    <message>
      <source>Whole words and topics, learned attention</source>
      <translation>整词与主题，学到的注意力</translation>
    </message>
    <message>
      <source>Whole words and topics, uniform attention</source>
      <translation>整词与主题，均匀注意力</translation>
    </message>
    <message>
      <source>Whole words do best from %1 to %2, at up to %3.</source>
      <translation>整词在 %1 到 %2 之间表现最好，最高 %3。</translation>
    </message>
    <message>
      <source>Whole words do best near %1, at %3.</source>
      <translation>整词在 %1 附近表现最好，为 %3。</translation>
    </message>
    <message>
      <source>Whole words right, and topics</source>
      <translation>整词正确率与主题</translation>
    </message>
    <message>
      <source>Whole words: %1 right with no example, %2 with one, and %3 with %4.</source>
      <translation>整词正确率：无示例 %1，一个示例 %2，%4 个示例 %3。</translation>
    </message>
    <message>
      <source>Whole-word accuracy, with context</source>
      <translation>整词准确率（有上下文）</translation>
    </message>
    <message>
      <source>Whole-word accuracy, without context</source>
      <translation>整词准确率（无上下文）</translation>
    </message>
    <message>
      <source>Why examples help</source>
      <translation>示例为何有用</translation>
    </message>
    <message>
      <source>Why it did not run</source>
      <translation>未运行的原因</translation>
    </message>
    <message>
      <source>Why the weights must rise</source>
      <translation>权重为何必须递增</translation>
    </message>
    <message>
      <source>Width</source>
      <translation>宽度</translation>
    </message>
    <message>
      <source>Width %1</source>
      <translation>宽度 %1</translation>
    </message>
    <message>
      <source>Will a model trained on that corpus follow the example?</source>
      <translation>用这种语料训练的模型还会仿照示例吗？</translation>
    </message>
    <message>
      <source>Will the query need more weight or less to keep its class? Say why.</source>
      <translation>要保住类别，查询需要更多还是更少的权重？请说明原因。</translation>
    </message>
    <message>
      <source>With $D$ = %1 examples, least squares has no finite expected loss at lengths of %2 or more, so those are left out.</source>
      <translation>样本数 $D$ = %1 时，最小二乘法在长度不小于 %2 处的期望损失不是有限值，因此略去这些长度。</translation>
    </message>
    <message>
      <source>With $k$ = %1</source>
      <translation>$k$ = %1 时</translation>
    </message>
    <message>
      <source>With %1 = %2, %3 must be %4, not %5. Change one of the two.</source>
      <translation>当 %1 = %2 时，%3 必须是%4，不能是 %5。请修改其中之一。</translation>
    </message>
    <message>
      <source>With 0.55 for the query, which country will the model name?</source>
      <translation>查询的权重为 0.55 时，模型会给出哪个国家？</translation>
    </message>
    <message>
      <source>With 32 examples it is right [[agreement%]] of the time. The examples must outweigh the misleading data, so the more of it there was, the longer the prompt must be.</source>
      <translation>有 32 个示例时，准确率为 [[agreement%]]。示例必须压过误导性的数据，所以这类数据越多，提示就得越长。</translation>
    </message>
    <message>
      <source>With contexts (n) = %1, weights (a) must be %2 numbers, the last for the query, not %3. Change one of the two.</source>
      <translation>当 contexts (n) = %1 时，weights (a) 必须有 %2 个数（最后一个属于查询），而不是 %3 个。请修改其中之一。</translation>
    </message>
    <message>
      <source>With enough pre-training on similar tasks, and enough examples, an ideal learner almost surely finds the right answer.</source>
      <translation>只要在相似任务上的预训练和示例都足够多，理想学习器几乎必定能找到正确答案。</translation>
    </message>
    <message>
      <source>With examples</source>
      <translation>有示例</translation>
    </message>
    <message>
      <source>With far less than the theorem asks, how often is it right?</source>
      <translation>远少于定理的要求时，它的正确率是多少？</translation>
    </message>
    <message>
      <source>With four examples, what shape will be learned?</source>
      <translation>有四个示例时，会学到什么形状？</translation>
    </message>
    <message>
      <source>With k demonstrations, this share of the test rows are answered rightly, as the mean over the draws. An open answer must match an accepted one.</source>
      <translation>有 k 个演示时回答正确的测试行的占比，取各次采样的均值。开放式答案必须与某个可接受的答案一致。</translation>
    </message>
    <message>
      <source>With label_words, two labels read “%1”. Give each its own word.</source>
      <translation>按 label_words，有两个标签都读作“%1”。请给每个标签各自的词。</translation>
    </message>
    <message>
      <source>With more topics there is more to learn, but wrong answers agree less often by chance.</source>
      <translation>主题越多，要学的越多，但错误答案碰巧一致的机会也越少。</translation>
    </message>
    <message>
      <source>With more topics, a guess is right less often.</source>
      <translation>主题越多，越难猜中。</translation>
    </message>
    <message>
      <source>With more topics, a guess is right less often. But stray words spread more thinly, so the examples' topic stands out more.</source>
      <translation>主题越多，越难猜中。但零散的词也更分散，所以示例的主题更突出。</translation>
    </message>
    <message>
      <source>With no data at all it is %1 right, above chance: the query's own words are evidence too.</source>
      <translation>完全没有数据时，它的正确率为 %1，高于随机水平：查询自己的词也是证据。</translation>
    </message>
    <message>
      <source>With no data at all it is %1 right, from its prior and the query's own words.</source>
      <translation>完全没有数据时，它凭先验和查询自己的词达到 %1 的正确率。</translation>
    </message>
    <message>
      <source>With no data at all it is %1 right: the query's own words are its only evidence.</source>
      <translation>完全没有数据时，它的正确率为 %1：查询自己的词是唯一的证据。</translation>
    </message>
    <message>
      <source>With no example to attend to, %2 of whole words are right.</source>
      <translation>没有可关注的示例时，整词正确率为 %2。</translation>
    </message>
    <message>
      <source>With no example to attend to, the class is %1 right.</source>
      <translation>没有可关注的示例时，类别正确率为 %1。</translation>
    </message>
    <message>
      <source>With no example to attend to, the linear prompt has nothing to copy.</source>
      <translation>没有可关注的示例，线性提示无从复制。</translation>
    </message>
    <message>
      <source>With no example, a linear prompt has nothing to copy.</source>
      <translation>没有示例时，线性提示没有可复制的内容。</translation>
    </message>
    <message>
      <source>With no example, nothing says that the topic “%1” is wanted.</source>
      <translation>没有示例，就无从知道要的是主题“%1”。</translation>
    </message>
    <message>
      <source>With no example, the query has all the attention. Raise $n$.</source>
      <translation>没有示例时，查询独占全部注意力。请增大 $n$。</translation>
    </message>
    <message>
      <source>With no fine-tuning the accuracy is [[accuracy.none%]]. One similar task lifts it to [[accuracy.1Sim%]], and one dissimilar task drops it to [[accuracy.1Diff%]]. Fine-tuning tilts the model towards its tasks' own topics, for better or worse.</source>
      <translation>不微调时，准确率为 [[accuracy.none%]]。一个相似任务使它升至 [[accuracy.1Sim%]]，一个不相似任务则使它降至 [[accuracy.1Diff%]]。微调会让模型偏向所用任务自身的主题，结果可好可坏。</translation>
    </message>
    <message>
      <source>With no more training, its loss goes from %1 after one symbol to %2 after %3.</source>
      <translation>不再训练，它的损失从读一个符号后的 %1 变为读 %3 个后的 %2。</translation>
    </message>
    <message>
      <source>With one example to attend to, the linear prompt copies its answer (underlined), whatever the inputs.</source>
      <translation>只有一个可关注的示例时，无论输入如何，线性提示都复制它的答案（带下划线）。</translation>
    </message>
    <message>
      <source>With one example, a linear prompt only copies its answer.</source>
      <translation>只有一个示例时，线性提示只会复制其答案。</translation>
    </message>
    <message>
      <source>With the fitted weights the topic is right more often.</source>
      <translation>使用拟合的权重，主题正确率提高了。</translation>
    </message>
    <message>
      <source>With the learned weights, this share of the queries get the class of their first word.</source>
      <translation>使用学得权重时，被预测为其首词类别的查询的占比。</translation>
    </message>
    <message>
      <source>With the learned weights, this share of the queries get the target topic.</source>
      <translation>使用学得权重时，被预测为目标主题的查询的占比。</translation>
    </message>
    <message>
      <source>With the other settings as they are, %1 has no effect.</source>
      <translation>在当前的其他设置下，%1 不起作用。</translation>
    </message>
    <message>
      <source>With the template and the instruction, the option “%1” leaves no room for an input in the model's window. Shorten them.</source>
      <translation>加上模板和指令后，选项“%1”使模型的窗口没有余地容纳输入。请缩短它们。</translation>
    </message>
    <message>
      <source>With them</source>
      <translation>有示例时</translation>
    </message>
    <message>
      <source>With these parameters, the lab does not bear this step out: %1.</source>
      <translation>在当前参数下，实验结果不支持这一步的论断：%1。</translation>
    </message>
    <message>
      <source>With these settings there is no figure “%1”.</source>
      <translation>在这些设置下没有图“%1”。</translation>
    </message>
    <message>
      <source>With these weights an example can outvote the query's class. The more classes there are, the less often the two are the same by luck.</source>
      <translation>在这些权重下，示例的类别可能压过查询的类别。类别越多，两者碰巧相同的机会就越少。</translation>
    </message>
    <message>
      <source>With this much noise, the concept is no likelier an answer than any other topic, so even Bayes does not favour it.</source>
      <translation>噪声这么大时，概念并不比其他主题更可能成为答案，所以连贝叶斯也不偏向它。</translation>
    </message>
    <message>
      <source>With too few examples, the theorem promises nothing.</source>
      <translation>示例太少，定理不作任何保证。</translation>
    </message>
    <message>
      <source>With too little pre-training, the theorem promises nothing.</source>
      <translation>预训练太少，定理不作任何保证。</translation>
    </message>
    <message>
      <source>With your heads silenced it is %1. Silencing as many others gives %2: within the noise.</source>
      <translation>静默你选的头后为 %1。静默同样多的其他头则为 %2：在噪声范围内。</translation>
    </message>
    <message>
      <source>With your heads silenced it is %1. Silencing as many others gives even %2.</source>
      <translation>静默你选的头后为 %1。静默同样多的其他头甚至达到 %2。</translation>
    </message>
    <message>
      <source>With your heads silenced it is %1. Silencing as many others gives only %2.</source>
      <translation>静默你选的头后为 %1。静默同样多的其他头则只有 %2。</translation>
    </message>
    <message>
      <source>With “%1”, the shards pass %2. Use fewer of them.</source>
      <translation>加上“%1”后，各分片合计超过 %2。请减少分片。</translation>
    </message>
    <message>
      <source>Within the noise of %1</source>
      <translation>与 %1 之差在噪声内</translation>
    </message>
    <message>
      <source>Within the noise, the lowest loss lies anywhere from $l$ = %1 to %2.</source>
      <translation>在噪声范围内，最低损失可能在 $l$ = %1 到 %2 之间。</translation>
    </message>
    <message>
      <source>Within the noise: a difference so small that chance could have made it. It may still be real, and more trials can tell.</source>
      <translation>在噪声范围内：差异小到可能只是偶然。它也可能是真实的，增加试验次数有助于分辨。</translation>
    </message>
    <message>
      <source>Without context, this share of the queries get both the topic and the class right.</source>
      <translation>无上下文时，主题和类别都正确的查询所占的比例。</translation>
    </message>
    <message>
      <source>Without context, this share of the queries get the class of their first word.</source>
      <translation>无上下文时，被预测为其首词类别的查询的占比。</translation>
    </message>
    <message>
      <source>Without context, this share of the queries get the target topic.</source>
      <translation>无上下文时，被预测为目标主题的查询的占比。</translation>
    </message>
    <message>
      <source>Without examples</source>
      <translation>无示例</translation>
    </message>
    <message>
      <source>Without examples it predicts</source>
      <translation>无示例时预测</translation>
    </message>
    <message>
      <source>Word predicted</source>
      <translation>预测的词</translation>
    </message>
    <message>
      <source>Word seen: topic, then class</source>
      <translation>看到的词：先主题，后类别</translation>
    </message>
    <message>
      <source>Word selected</source>
      <translation>选中的词</translation>
    </message>
    <message>
      <source>Wording and examples</source>
      <translation>措辞与示例</translation>
    </message>
    <message>
      <source>Words</source>
      <translation>词数</translation>
    </message>
    <message>
      <source>Words per class</source>
      <translation>每类别词数</translation>
    </message>
    <message>
      <source>Words per example</source>
      <translation>每示例词数</translation>
    </message>
    <message>
      <source>World</source>
      <translation>世界</translation>
    </message>
    <message>
      <source>Worse than a blind guess</source>
      <translation>比盲猜还差</translation>
    </message>
    <message>
      <source>Worst order</source>
      <translation>最差顺序</translation>
    </message>
    <message>
      <source>Would a model find such weights by itself? Here they were trained to make its scores as exact as possible. With one example the query gets [[query_weight]]. That is class-safe, but past the window: the topic is only [[topic_accuracy%]] right.</source>
      <translation>模型自己能找到这样的权重吗？这里对权重做了训练，使得分尽量准确。只有一个示例时，查询得到 [[query_weight]]。类别是安全了，但已超出合适的范围：主题正确率只有 [[topic_accuracy%]]。</translation>
    </message>
    <message>
      <source>Write true or false here, without quotes.</source>
      <translation>这里请写 true 或 false，不加引号。</translation>
    </message>
    <message>
      <source>Wrong example %1</source>
      <translation>错误示例 %1</translation>
    </message>
    <message>
      <source>Wrong examples</source>
      <translation>错误示例</translation>
    </message>
    <message>
      <source>Wrong. The answer is “%1”.</source>
      <translation>错误。答案是“%1”。</translation>
    </message>
    <message>
      <source>Wrote %1 files under “%2”.</source>
      <translation>已在“%2”下写入 %1 个文件。</translation>
    </message>
    <message>
      <source>Yangtze</source>
      <translation>长江</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>是</translation>
    </message>
    <message>
      <source>Yes, and better</source>
      <translation>会，而且更好</translation>
    </message>
    <message>
      <source>Yes, much better</source>
      <translation>会，好很多</translation>
    </message>
    <message>
      <source>Yes, with a few dozen examples</source>
      <translation>能，几十个示例就够</translation>
    </message>
    <message>
      <source>Yes: the prompt has not changed</source>
      <translation>会：提示并没有变</translation>
    </message>
    <message>
      <source>You predict “%1”.</source>
      <translation>你的预测是“%1”。</translation>
    </message>
    <message>
      <source>You said “%2”, but it is “%1”.</source>
      <translation>你选了“%2”，但答案是“%1”。</translation>
    </message>
    <message>
      <source>You were right: “%1”.</source>
      <translation>答对了：“%1”。</translation>
    </message>
    <message>
      <source>You wrote: “%1”</source>
      <translation>你写的是：“%1”</translation>
    </message>
    <message>
      <source>Your demonstrations</source>
      <translation>你的演示</translation>
    </message>
    <message>
      <source>Your file has this many points.</source>
      <translation>你的文件中的点数。</translation>
    </message>
    <message>
      <source>Your heads silenced</source>
      <translation>静默你选的头</translation>
    </message>
    <message>
      <source>Your later rows repeat the earlier ones. Add a new one to test.</source>
      <translation>后面的行与前面的重复。请添加一行新的用于测试。</translation>
    </message>
    <message>
      <source>Your own concepts</source>
      <translation>你自己的概念</translation>
    </message>
    <message>
      <source>Your own concepts, as CSV or TSV: a row for each concept, a column for each topic, and perhaps a column headed prior. The target is a row, counted from 0.</source>
      <translation>你自己的概念，CSV 或 TSV 格式：每个概念一行，每个主题一列，还可以有一列标题为 prior。目标是从 0 起数的某一行。</translation>
    </message>
    <message>
      <source>Your own points, one to a row, as TSV, CSV or .npy. The Concepts and Entropy pages then show them.</source>
      <translation>你自己的点，每行一个，格式为 TSV、CSV 或 .npy。载入后将显示在“概念”和“熵”页面。</translation>
    </message>
    <message>
      <source>Your own rows</source>
      <translation>你自己的行</translation>
    </message>
    <message>
      <source>Your own vectors</source>
      <translation>你自己的向量</translation>
    </message>
    <message>
      <source>Your task's text</source>
      <translation>你的任务文本</translation>
    </message>
    <message>
      <source>Your vectors</source>
      <translation>你的向量</translation>
    </message>
    <message>
      <source>Your vectors (PCA)</source>
      <translation>你的向量（PCA）</translation>
    </message>
    <message>
      <source>Your vectors (t-SNE)</source>
      <translation>你的向量（t-SNE）</translation>
    </message>
    <message>
      <source>Yuki</source>
      <translation>由纪</translation>
    </message>
    <message>
      <source>Zero: below the range</source>
      <translation>零：低于显示范围</translation>
    </message>
    <message>
      <source>[[agreement%]]. The query was written by the target concept too, so its own words are evidence. Each example adds more of the same, as the curve shows.</source>
      <translation>[[agreement%]]。查询同样出自目标概念，所以它自己的词就是证据。如曲线所示，每个示例都会再添同样的证据。</translation>
    </message>
    <message>
      <source>[[agreement%]]. The theorem's promise holds in the black corner, but failures (blue) are rare from the dashed line on. It wants near certainty, and asks pre-training and the examples each to be enough alone. Its numbers are sufficient, not necessary.</source>
      <translation>[[agreement%]]。定理的保证适用于黑色角区，但从虚线往外，失败（蓝色）就已很少。定理追求近乎确定，还要求预训练和示例各自单独就足够。它的数字是充分的，而非必要的。</translation>
    </message>
    <message>
      <source>[[key_topic_share%]] of the words have their sequence's key topic, and [[class_coherence%]] keep its country. So the model learns one simple habit: count what is around, and answer with more of the same.</source>
      <translation>[[key_topic_share%]] 的词属于所在序列的关键主题，[[class_coherence%]] 的词沿用该序列的国家。于是模型养成了一个简单的习惯：数一数周围有什么，什么多就答什么。</translation>
    </message>
    <message>
      <source>[[topic_accuracy_icl%]]. The other topics differ only by chance, while the example's answer adds many words to one topic. A small but steady push beats the noise.</source>
      <translation>[[topic_accuracy_icl%]]。其他主题之间只有随机差异，而示例的答案为同一个主题添了许多词。推力虽小，只要方向稳定，就能压过噪声。</translation>
    </message>
    <message>
      <source>[[topic_accuracy_unseen.7%]]. Bayes fails in the same way, since it gives no weight to a concept that it has never met. Examples pick a concept; they do not create one.</source>
      <translation>[[topic_accuracy_unseen.7%]]。贝叶斯也同样失败，因为它不给从未见过的概念任何权重。示例只是挑选概念，并不创造概念。</translation>
    </message>
    <message>
      <source>[export.figures] names “%1”, and there is no such figure. Name one of: %2.</source>
      <translation>[export.figures] 指定了“%1”，但没有这个图。请指定以下之一：%2。</translation>
    </message>
    <message>
      <source>a balanced selection</source>
      <translation>均衡选取</translation>
    </message>
    <message>
      <source>a file's path</source>
      <translation>文件路径</translation>
    </message>
    <message>
      <source>a list of %1 to %2 numbers %3</source>
      <translation>含 %1 至 %2 个数的列表（各项取值%3）</translation>
    </message>
    <message>
      <source>a list of %1 to %2 numbers %3, not all 0</source>
      <translation>含 %1 至 %2 个数的列表（各项取值%3，不全为 0）</translation>
    </message>
    <message>
      <source>a list of %1 to %2 whole numbers %3</source>
      <translation>含 %1 至 %2 个整数的列表（各项取值%3）</translation>
    </message>
    <message>
      <source>a list of names and paths</source>
      <translation>名称和路径的列表</translation>
    </message>
    <message>
      <source>a name or a path</source>
      <translation>名称或路径</translation>
    </message>
    <message>
      <source>a number %1</source>
      <translation>实数（%1）</translation>
    </message>
    <message>
      <source>a text of up to %1 bytes</source>
      <translation>不超过 %1 字节的文本</translation>
    </message>
    <message>
      <source>a whole number %1</source>
      <translation>整数（%1）</translation>
    </message>
    <message>
      <source>above %1 and at most %2</source>
      <translation>大于 %1 且不超过 %2</translation>
    </message>
    <message>
      <source>above %1 and below %2</source>
      <translation>大于 %1 且小于 %2</translation>
    </message>
    <message>
      <source>accordion</source>
      <translation>手风琴</translation>
    </message>
    <message>
      <source>ahlan</source>
      <translation>阿赫兰</translation>
    </message>
    <message>
      <source>an induction head, with a score of %1</source>
      <translation>归纳头，分数为 %1</translation>
    </message>
    <message>
      <source>and %1 more</source>
      <translation>另有 %1 项</translation>
    </message>
    <message>
      <source>animal</source>
      <translation>动物</translation>
    </message>
    <message>
      <source>another program has it open. Close it there, or choose another name.</source>
      <translation>另一个程序正打开着它。请在那里关闭它，或换一个名称。</translation>
    </message>
    <message>
      <source>are masked, $p_m$</source>
      <translation>被掩码 $p_m$</translation>
    </message>
    <message>
      <source>axolotl</source>
      <translation>美西螈</translation>
    </message>
    <message>
      <source>açaí</source>
      <translation>巴西莓</translation>
    </message>
    <message>
      <source>beret</source>
      <translation>贝雷帽</translation>
    </message>
    <message>
      <source>by row</source>
      <translation>因行而异</translation>
    </message>
    <message>
      <source>camel</source>
      <translation>骆驼</translation>
    </message>
    <message>
      <source>capitals</source>
      <translation>首都</translation>
    </message>
    <message>
      <source>ciao</source>
      <translation>恰奥</translation>
    </message>
    <message>
      <source>cider</source>
      <translation>苹果酒</translation>
    </message>
    <message>
      <source>city</source>
      <translation>城市</translation>
    </message>
    <message>
      <source>class safe above %1</source>
      <translation>高于 %1 则类别安全</translation>
    </message>
    <message>
      <source>clothes</source>
      <translation>服饰</translation>
    </message>
    <message>
      <source>concept %1</source>
      <translation>概念 %1</translation>
    </message>
    <message>
      <source>contextual calibration</source>
      <translation>上下文校准</translation>
    </message>
    <message>
      <source>continents</source>
      <translation>大洲</translation>
    </message>
    <message>
      <source>countries</source>
      <translation>国家</translation>
    </message>
    <message>
      <source>crane</source>
      <translation>丹顶鹤</translation>
    </message>
    <message>
      <source>crêpe</source>
      <translation>可丽饼</translation>
    </message>
    <message>
      <source>curry</source>
      <translation>咖喱</translation>
    </message>
    <message>
      <source>datasets names %1 tasks, and the limit is %2. List fewer.</source>
      <translation>datasets 指定了 %1 个任务，而上限为 %2。请少列一些。</translation>
    </message>
    <message>
      <source>datasets names no task besides the target. Add at least one.</source>
      <translation>datasets 未指定目标以外的任务。请至少添加一个。</translation>
    </message>
    <message>
      <source>dirndl</source>
      <translation>少女裙</translation>
    </message>
    <message>
      <source>dish</source>
      <translation>美食</translation>
    </message>
    <message>
      <source>dolphin</source>
      <translation>海豚</translation>
    </message>
    <message>
      <source>drag the query's bar to %1</source>
      <translation>把查询的柱条拖到 %1</translation>
    </message>
    <message>
      <source>drink</source>
      <translation>饮品</translation>
    </message>
    <message>
      <source>entropy</source>
      <translation>熵</translation>
    </message>
    <message>
      <source>espresso</source>
      <translation>浓缩咖啡</translation>
    </message>
    <message>
      <source>fails</source>
      <translation>不成立</translation>
    </message>
    <message>
      <source>falafel</source>
      <translation>炸豆丸子</translation>
    </message>
    <message>
      <source>fastText lines</source>
      <translation>fastText 行</translation>
    </message>
    <message>
      <source>finds what followed before</source>
      <translation>查找先前的后继</translation>
    </message>
    <message>
      <source>finite</source>
      <translation>有限</translation>
    </message>
    <message>
      <source>first answers</source>
      <translation>第一个答案</translation>
    </message>
    <message>
      <source>from %1 to %2</source>
      <translation>从 %1 到 %2</translation>
    </message>
    <message>
      <source>gong</source>
      <translation>锣</translation>
    </message>
    <message>
      <source>greeting</source>
      <translation>问候</translation>
    </message>
    <message>
      <source>guaraná</source>
      <translation>瓜拉纳</translation>
    </message>
    <message>
      <source>gyros</source>
      <translation>旋转烤肉</translation>
    </message>
    <message>
      <source>hallo</source>
      <translation>哈啰</translation>
    </message>
    <message>
      <source>have no subscript</source>
      <translation>不带下标</translation>
    </message>
    <message>
      <source>have the key topic</source>
      <translation>属于关键主题</translation>
    </message>
    <message>
      <source>hibiscus</source>
      <translation>洛神花茶</translation>
    </message>
    <message>
      <source>hola</source>
      <translation>哦啦</translation>
    </message>
    <message>
      <source>holds</source>
      <translation>成立</translation>
    </message>
    <message>
      <source>it is a folder or a device. Name a file.</source>
      <translation>这是文件夹或设备。请指定一个文件。</translation>
    </message>
    <message>
      <source>it or its folder is read-only. Choose another place.</source>
      <translation>该文件或其所在文件夹为只读。请另选位置。</translation>
    </message>
    <message>
      <source>its folder does not exist. Create it, or choose another place.</source>
      <translation>所在文件夹不存在。请先创建，或另选位置。</translation>
    </message>
    <message>
      <source>its induction score is %1</source>
      <translation>它的归纳分数为 %1</translation>
    </message>
    <message>
      <source>kaftan</source>
      <translation>长袍</translation>
    </message>
    <message>
      <source>keep the first class, $Q$</source>
      <translation>沿用首词类别 $Q$</translation>
    </message>
    <message>
      <source>kimono</source>
      <translation>和服</translation>
    </message>
    <message>
      <source>label_column names “%1”, and there is no such column. %2</source>
      <translation>label_column 指定的“%1”列不存在。%2</translation>
    </message>
    <message>
      <source>label_words names “%1”, which is not a label of the task. %2</source>
      <translation>label_words 中的“%1”不是该任务的标签。%2</translation>
    </message>
    <message>
      <source>lager</source>
      <translation>拉格啤酒</translation>
    </message>
    <message>
      <source>languages</source>
      <translation>语言</translation>
    </message>
    <message>
      <source>lassi</source>
      <translation>拉西</translation>
    </message>
    <message>
      <source>list takes no name. For one experiment, write “icl-lab describe %1”.</source>
      <translation>list 后不接名称。要查看某个实验，请用“icl-lab describe %1”。</translation>
    </message>
    <message>
      <source>loss</source>
      <translation>损失</translation>
    </message>
    <message>
      <source>lyre</source>
      <translation>里拉琴</translation>
    </message>
    <message>
      <source>marimba</source>
      <translation>马林巴</translation>
    </message>
    <message>
      <source>mask</source>
      <translation>掩码</translation>
    </message>
    <message>
      <source>matcha</source>
      <translation>抹茶</translation>
    </message>
    <message>
      <source>method=channel scores the text after the label. Put %1 first in the template, or set method=direct.</source>
      <translation>method=channel 对标签之后的文本评分。请把 %1 放在模板最前，或设置 method=direct。</translation>
    </message>
    <message>
      <source>music</source>
      <translation>音乐</translation>
    </message>
    <message>
      <source>namaste</source>
      <translation>纳玛斯特</translation>
    </message>
    <message>
      <source>name</source>
      <translation>人名</translation>
    </message>
    <message>
      <source>nationalities</source>
      <translation>国籍</translation>
    </message>
    <message>
      <source>nihao</source>
      <translation>你好</translation>
    </message>
    <message>
      <source>no</source>
      <translation>否</translation>
    </message>
    <message>
      <source>no caption</source>
      <translation>省略说明</translation>
    </message>
    <message>
      <source>no clear role</source>
      <translation>没有明确分工</translation>
    </message>
    <message>
      <source>no demonstrations</source>
      <translation>无演示</translation>
    </message>
    <message>
      <source>no title</source>
      <translation>省略标题</translation>
    </message>
    <message>
      <source>none</source>
      <translation>无</translation>
    </message>
    <message>
      <source>of at least %1</source>
      <translation>不小于 %1</translation>
    </message>
    <message>
      <source>ohayo</source>
      <translation>哦哈哟</translation>
    </message>
    <message>
      <source>olá</source>
      <translation>奥拉</translation>
    </message>
    <message>
      <source>one of %1</source>
      <translation>下列选项之一（%1）</translation>
    </message>
    <message>
      <source>only %1 demonstrations used</source>
      <translation>只用了 %1 个演示</translation>
    </message>
    <message>
      <source>oolong</source>
      <translation>乌龙茶</translation>
    </message>
    <message>
      <source>open answers</source>
      <translation>开放式答案</translation>
    </message>
    <message>
      <source>other label words</source>
      <translation>别的标签词</translation>
    </message>
    <message>
      <source>oud</source>
      <translation>乌德琴</translation>
    </message>
    <message>
      <source>out of reach</source>
      <translation>无法达到</translation>
    </message>
    <message>
      <source>ouzo</source>
      <translation>乌佐酒</translation>
    </message>
    <message>
      <source>panda</source>
      <translation>熊猫</translation>
    </message>
    <message>
      <source>past tenses</source>
      <translation>过去式</translation>
    </message>
    <message>
      <source>peak</source>
      <translation>山峰</translation>
    </message>
    <message>
      <source>pizza</source>
      <translation>比萨</translation>
    </message>
    <message>
      <source>pretzel</source>
      <translation>碱水面包</translation>
    </message>
    <message>
      <source>professions</source>
      <translation>职业</translation>
    </message>
    <message>
      <source>qipao</source>
      <translation>旗袍</translation>
    </message>
    <message>
      <source>query</source>
      <translation>查询</translation>
    </message>
    <message>
      <source>reads examples and query</source>
      <translation>读示例和查询</translation>
    </message>
    <message>
      <source>reads itself</source>
      <translation>读自身</translation>
    </message>
    <message>
      <source>reads the examples' answers</source>
      <translation>读示例的答案</translation>
    </message>
    <message>
      <source>reads the previous symbol</source>
      <translation>读前一个符号</translation>
    </message>
    <message>
      <source>reads the query</source>
      <translation>读查询</translation>
    </message>
    <message>
      <source>restore the prompt</source>
      <translation>还原提示</translation>
    </message>
    <message>
      <source>reversed</source>
      <translation>相反</translation>
    </message>
    <message>
      <source>right</source>
      <translation>正确</translation>
    </message>
    <message>
      <source>river</source>
      <translation>河流</translation>
    </message>
    <message>
      <source>rooster</source>
      <translation>公鸡</translation>
    </message>
    <message>
      <source>s.e.</source>
      <translation>标准误</translation>
    </message>
    <message>
      <source>salut</source>
      <translation>萨吕</translation>
    </message>
    <message>
      <source>samba</source>
      <translation>桑巴</translation>
    </message>
    <message>
      <source>sandals</source>
      <translation>凉鞋</translation>
    </message>
    <message>
      <source>sari</source>
      <translation>纱丽</translation>
    </message>
    <message>
      <source>second answers</source>
      <translation>第二个答案</translation>
    </message>
    <message>
      <source>set “%1” to %2</source>
      <translation>把“%1”设为 %2</translation>
    </message>
    <message>
      <source>silenced</source>
      <translation>已静默</translation>
    </message>
    <message>
      <source>sitar</source>
      <translation>西塔琴</translation>
    </message>
    <message>
      <source>sombrero</source>
      <translation>宽檐帽</translation>
    </message>
    <message>
      <source>start</source>
      <translation>开头</translation>
    </message>
    <message>
      <source>stork</source>
      <translation>白鹳</translation>
    </message>
    <message>
      <source>sushi</source>
      <translation>寿司</translation>
    </message>
    <message>
      <source>t-SNE</source>
      <translation>t-SNE</translation>
    </message>
    <message>
      <source>t-SNE 1</source>
      <translation>t-SNE 1</translation>
    </message>
    <message>
      <source>t-SNE 2</source>
      <translation>t-SNE 2</translation>
    </message>
    <message>
      <source>t-SNE and PCA: ways to draw points of many dimensions on a plane. t-SNE keeps neighbours together, and PCA keeps the largest spread.</source>
      <translation>t-SNE 与 PCA：把高维点画到平面上的方法。t-SNE 让近邻保持相邻，PCA 保留最大的离散方向。</translation>
    </message>
    <message>
      <source>t-SNE is pulling neighbours together: iteration %1 of %2.</source>
      <translation>t-SNE 正在聚拢近邻：第 %1 次迭代，共 %2 次。</translation>
    </message>
    <message>
      <source>t-SNE places the points so that each keeps up to about %1 near neighbours.</source>
      <translation>t-SNE 排布各点，使每个点保留至多约 %1 个近邻。</translation>
    </message>
    <message>
      <source>taco</source>
      <translation>塔可</translation>
    </message>
    <message>
      <source>taiko</source>
      <translation>太鼓</translation>
    </message>
    <message>
      <source>tequila</source>
      <translation>龙舌兰酒</translation>
    </message>
    <message>
      <source>the same settings</source>
      <translation>相同的设置</translation>
    </message>
    <message>
      <source>there is no space left. Free some, or choose another disk.</source>
      <translation>空间不足。请释放空间，或另选磁盘。</translation>
    </message>
    <message>
      <source>there is no such file. Check the path.</source>
      <translation>文件不存在。请检查路径。</translation>
    </message>
    <message>
      <source>this page</source>
      <translation>本页</translation>
    </message>
    <message>
      <source>tiger</source>
      <translation>老虎</translation>
    </message>
    <message>
      <source>to</source>
      <translation>上限</translation>
    </message>
    <message>
      <source>toga</source>
      <translation>托加袍</translation>
    </message>
    <message>
      <source>toucan</source>
      <translation>巨嘴鸟</translation>
    </message>
    <message>
      <source>tunic</source>
      <translation>束腰衣</translation>
    </message>
    <message>
      <source>two line breaks, or one in the bundled pairs</source>
      <translation>两个换行；内置任务对中为一个</translation>
    </message>
    <message>
      <source>unclear</source>
      <translation>不明确</translation>
    </message>
    <message>
      <source>versus cannot change %1. Name another model with versus_model, or change some of these: %2.</source>
      <translation>versus 不能更改 %1。请用 versus_model 指定另一个模型，或更改以下各项：%2。</translation>
    </message>
    <message>
      <source>violin</source>
      <translation>小提琴</translation>
    </message>
    <message>
      <source>wolf</source>
      <translation>灰狼</translation>
    </message>
    <message>
      <source>wonton</source>
      <translation>馄饨</translation>
    </message>
    <message>
      <source>word_edits cannot hold “%1”. Write q.3=t5c2 to give the query's third word topic 5 and class 2, or 1.3=t5c2 for example 1.</source>
      <translation>word_edits 不能包含“%1”。q.3=t5c2 表示把查询的第三个词设为主题 5、类别 2；要修改示例 1，则写 1.3=t5c2。</translation>
    </message>
    <message>
      <source>wrong</source>
      <translation>错误</translation>
    </message>
    <message>
      <source>yassou</source>
      <translation>雅苏</translation>
    </message>
    <message>
      <source>yes</source>
      <translation>是</translation>
    </message>
    <message>
      <source>zither</source>
      <translation>齐特琴</translation>
    </message>
    <message>
      <source>± 95%</source>
      <translation>± 95%</translation>
    </message>
    <message>
      <source>± error</source>
      <translation>± 误差</translation>
    </message>
    <message>
      <source>“%1”</source>
      <translation>“%1”</translation>
    </message>
    <message>
      <source>“%1” (%2) does not fit %3 by %4 inches in %5 pt type. Make it larger, or the type smaller.</source>
      <translation>“%1”（%2）在 %5 pt 字号下放不进 %3 × %4 英寸。请加大尺寸或减小字号。</translation>
    </message>
    <message>
      <source>“%1” already holds an export: %2. Replace its files?</source>
      <translation>“%1”中已有导出内容：%2。要替换这些文件吗？</translation>
    </message>
    <message>
      <source>“%1” and “%2” are two groups. If they are one, spell them alike.</source>
      <translation>“%1”和“%2”是两个组。如果它们是同一组，请统一写法。</translation>
    </message>
    <message>
      <source>“%1” and “%2” give different shapes for “%3”. Remove one.</source>
      <translation>“%1”和“%2”为“%3”给出的形状不同。请删除其中一个。</translation>
    </message>
    <message>
      <source>“%1” and “%4” are level, with %2 each.</source>
      <translation>“%1”与“%4”持平，各为 %2。</translation>
    </message>
    <message>
      <source>“%1” as the model gets it</source>
      <translation>模型收到的“%1”</translation>
    </message>
    <message>
      <source>“%1” can show only one run. Give each run a panel of its own.</source>
      <translation>“%1”只能显示一次运行。请让每次运行各占一个子图。</translation>
    </message>
    <message>
      <source>“%1” cannot be opened in a browser, which takes files of up to %2 and no folders. Use the desktop version.</source>
      <translation>“%1”无法在浏览器中打开：浏览器只接受不超过 %2 的文件，且不接受文件夹。请使用桌面版。</translation>
    </message>
    <message>
      <source>“%1” carries no parameters. Open a figure as the lab exported it: other programs may drop them.</source>
      <translation>“%1”不含参数。请打开本程序导出的原图：其他程序可能会丢弃参数。</translation>
    </message>
    <message>
      <source>“%1” changed while it was in use, so the lab has stopped and kept nothing that it made since. Run it again.</source>
      <translation>“%1”在使用期间发生了变化，因此实验室已停止，且未保留此后的任何结果。请重新运行。</translation>
    </message>
    <message>
      <source>“%1” does not fit on the paper. Leave it out of the step's figures.</source>
      <translation>纸上放不下“%1”。请把它从这一步的图中去掉。</translation>
    </message>
    <message>
      <source>“%1” does not give a label its word. Write label_words as in positive:great,negative:terrible.</source>
      <translation>“%1”没有给标签指定对应的词。label_words 请写成 positive:great,negative:terrible 的形式。</translation>
    </message>
    <message>
      <source>“%1” does not hold plain real numbers. Before saving, convert vectors with .astype('float32'), and labels with .astype(str).</source>
      <translation>“%1”中存的不是普通实数。保存前，请用 .astype('float32') 转换向量，用 .astype(str) 转换标签。</translation>
    </message>
    <message>
      <source>“%1” exists. Choose another name, or add --overwrite.</source>
      <translation>“%1”已存在。请换一个名字，或加上 --overwrite。</translation>
    </message>
    <message>
      <source>“%1” exists. Choose another name, so that no edits are lost.</source>
      <translation>“%1”已存在。请换个名称，以免丢失已有的修改。</translation>
    </message>
    <message>
      <source>“%1” exists. Replace it?</source>
      <translation>“%1”已存在。要替换吗？</translation>
    </message>
    <message>
      <source>“%1” has %2 bytes, but “%3” gives it %4 points of %5 dimensions, which take %6 bytes as 32-bit floats. Mend tensorShape, or save it again as float32.</source>
      <translation>“%1”有 %2 字节，但“%3”称它有 %4 个 %5 维的点，按 32 位浮点数应占 %6 字节。请修正 tensorShape，或以 float32 重新保存。</translation>
    </message>
    <message>
      <source>“%1” has %2 labels for %3 vectors. Give one line per vector, with at most one header line.</source>
      <translation>“%1”有 %2 个标签，而向量有 %3 个。请每个向量写一行，表头最多一行。</translation>
    </message>
    <message>
      <source>“%1” has %2 rows, but “%3” has %4 labels. Give each row one line in both.</source>
      <translation>“%1”有 %2 行，但“%3”有 %4 个标签。请让每条记录在两个文件中各占一行。</translation>
    </message>
    <message>
      <source>“%1” has a byte on line %2 that is not in the encoding %3. %4</source>
      <translation>“%1”的第 %2 行有不属于 %3 编码的字节。%4</translation>
    </message>
    <message>
      <source>“%1” has a zero byte on line %2, so it is not text in %3. %4</source>
      <translation>“%1”的第 %2 行有零字节，因此它不是 %3 文本。%4</translation>
    </message>
    <message>
      <source>“%1” has changed on disk since this window read it. Replacing it loses those changes.</source>
      <translation>自本窗口读取以来，磁盘上的“%1”已有改动。替换它会丢失这些改动。</translation>
    </message>
    <message>
      <source>“%1” has changed since it was downloaded. Delete it, and the lab downloads it again.</source>
      <translation>“%1”在下载后已被改动。删除它，本程序会重新下载。</translation>
    </message>
    <message>
      <source>“%1” has changed since this was saved, so the result may differ.</source>
      <translation>自上次保存以来“%1”已有改动，因此结果可能不同。</translation>
    </message>
    <message>
      <source>“%1” has comments. Replacing it loses them.</source>
      <translation>“%1”中含有注释。替换它会丢失这些注释。</translation>
    </message>
    <message>
      <source>“%1” has format %2, and this version of the lab reads up to format %3. Update the lab to open it.</source>
      <translation>“%1”的格式版本为 %2，而本程序当前最高支持 %3。请更新程序后再打开。</translation>
    </message>
    <message>
      <source>“%1” has its weights only as a pickle, which can run code, so the lab never reads it. Save the model as safetensors.</source>
      <translation>“%1”只有 pickle 格式的权重，该格式可执行代码，因此本程序从不读取。请将模型保存为 safetensors。</translation>
    </message>
    <message>
      <source>“%1” has more than %2 columns of labels. Is it the file of vectors?</source>
      <translation>“%1”的标签超过 %2 列。这会不会是向量文件？</translation>
    </message>
    <message>
      <source>“%1” has no [[figure.panel]]. For the figures of one run, use “icl-lab run --config FILE --out DIR”.</source>
      <translation>“%1”没有 [[figure.panel]]。要导出单次运行的图，请用“icl-lab run --config FILE --out DIR”。</translation>
    </message>
    <message>
      <source>“%1” has no examples. Give each a row, with its text and its label.</source>
      <translation>“%1”没有示例。请每行写一个，包含文本和标签。</translation>
    </message>
    <message>
      <source>“%1” has no field “%2”. Its fields are: %3.</source>
      <translation>“%1”没有字段“%2”。其字段有：%3。</translation>
    </message>
    <message>
      <source>“%1” has no header, so it is not clear what its %2 columns hold. Give their numbers in text_fields, label_field and any option_fields.</source>
      <translation>“%1”没有表头，无法确定其 %2 列的含义。请在 text_fields、label_field 以及（如有选项）option_fields 中给出列号。</translation>
    </message>
    <message>
      <source>“%1” has no tokenizer. Put the model's tokenizer.json there, or a GPT2Tokenizer's vocab.json and merges.txt.</source>
      <translation>“%1”中没有分词器。请放入模型的 tokenizer.json，或 GPT2Tokenizer 的 vocab.json 和 merges.txt。</translation>
    </message>
    <message>
      <source>“%1” has no values. Write key=a,b,c or key=low:high:count.</source>
      <translation>“%1”没有取值。请写成 key=a,b,c 或 key=low:high:count。</translation>
    </message>
    <message>
      <source>“%1” has no weights. Put the model's model.safetensors there.</source>
      <translation>“%1”没有权重。请放入模型的 model.safetensors。</translation>
    </message>
    <message>
      <source>“%1” has one line more than there are vectors, so its first line is read as a header.</source>
      <translation>“%1”的行数比向量数多一，因此首行按表头读取。</translation>
    </message>
    <message>
      <source>“%1” has one line per vector, so its first line is read as a label. If it is a header, a label is missing.</source>
      <translation>“%1”的行数与向量数相同，因此首行按标签读取。如果首行是表头，则缺少一个标签。</translation>
    </message>
    <message>
      <source>“%1” has shape %2. Reshape it to (points, dimensions).</source>
      <translation>“%1”的形状为 %2。请将其变形为（点数，维数）。</translation>
    </message>
    <message>
      <source>“%1” has two columns headed prior. Keep one.</source>
      <translation>“%1”有两列标题为 prior。请只保留一列。</translation>
    </message>
    <message>
      <source>“%1” hides its labels, so it is not tested.</source>
      <translation>“%1”隐藏了标签，因此不用于测试。</translation>
    </message>
    <message>
      <source>“%1” holds a different sweep: it differs in %2. Choose another folder, or delete that one.</source>
      <translation>“%1”中存有另一次扫描，不同之处在于 %2。请另选文件夹，或删除该文件夹。</translation>
    </message>
    <message>
      <source>“%1” holds no coordinates. It needs a point with at least one number.</source>
      <translation>“%1”中没有坐标。至少需要一个点，且至少含一个数。</translation>
    </message>
    <message>
      <source>“%1” holds no rows of numbers. Give each concept a row, with a number for each topic.</source>
      <translation>“%1”中没有数字行。请为每个概念写一行，每个主题一个数。</translation>
    </message>
    <message>
      <source>“%1” holds no rows of numbers. Put one point on each row, with tabs, commas or semicolons between its numbers.</source>
      <translation>“%1”中没有数字行。请每行写一个点，数字之间用制表符、逗号或分号分隔。</translation>
    </message>
    <message>
      <source>“%1” holds numbers of the type %2. Save the model as F32, F16 or BF16.</source>
      <translation>“%1”含有 %2 类型的数值。请将模型保存为 F32、F16 或 BF16。</translation>
    </message>
    <message>
      <source>“%1” holds results but no sweep.toml to say of what. Choose another folder, or delete that one.</source>
      <translation>“%1”中有结果，但缺少说明其来源的 sweep.toml。请另选文件夹，或删除该文件夹。</translation>
    </message>
    <message>
      <source>“%1” is %2, and the limit for such a file is %3.</source>
      <translation>“%1”的大小为 %2，而此类文件的上限为 %3。</translation>
    </message>
    <message>
      <source>“%1” is JSON. If it is the Embedding Projector's, name the file of its tensorPath. Else save the vectors as .npy or CSV.</source>
      <translation>“%1”是 JSON。如果它来自 Embedding Projector，请指定其 tensorPath 所指的文件；否则请把向量保存为 .npy 或 CSV。</translation>
    </message>
    <message>
      <source>“%1” is a Git LFS pointer, not the weights. Run “git lfs pull” in its folder, or give the model's name and the lab downloads it.</source>
      <translation>“%1”是 Git LFS 指针，不是权重。请在其文件夹中运行“git lfs pull”，或提供模型名称，由本程序下载。</translation>
    </message>
    <message>
      <source>“%1” is a PyTorch pickle, which can run code, so the lab never reads it. Save the model as safetensors.</source>
      <translation>“%1”是 PyTorch pickle 文件，可执行代码，因此本程序从不读取。请将模型保存为 safetensors。</translation>
    </message>
    <message>
      <source>“%1” is a cut-off or damaged .npy file. Save or copy it again.</source>
      <translation>“%1”是不完整或已损坏的 .npy 文件。请重新保存或复制。</translation>
    </message>
    <message>
      <source>“%1” is a file, and a model is a folder. Give the folder, with its weights named model.safetensors.</source>
      <translation>“%1”是文件，而模型是文件夹。请给出文件夹，其中的权重须命名为 model.safetensors。</translation>
    </message>
    <message>
      <source>“%1” is a file. Name a folder to write into.</source>
      <translation>“%1”是文件。请指定要写入的文件夹。</translation>
    </message>
    <message>
      <source>“%1” is a fraction, so these are scores, not labels. Turn them into classes, or name another field with label_field. If each value is a class, set label_form=text.</source>
      <translation>“%1”是小数，因此这些是评分而非标签。请将其转为类别，或用 label_field 指定其他字段。若每个值都是一个类别，请设置 label_form=text。</translation>
    </message>
    <message>
      <source>“%1” is a lesson. Replacing it loses its steps.</source>
      <translation>“%1”是一个课程。替换它会丢失其中的步骤。</translation>
    </message>
    <message>
      <source>“%1” is corrupt, or is not a safetensors file. Delete it, and copy or download it again.</source>
      <translation>“%1”已损坏，或不是 safetensors 文件。请删除后重新复制或下载。</translation>
    </message>
    <message>
      <source>“%1” is cut off, or is not the JSON that it should be. Copy or download it again.</source>
      <translation>“%1”不完整，或不是应有的 JSON。请重新复制或下载。</translation>
    </message>
    <message>
      <source>“%1” is cut off: it has %2 of its %3 bytes. Delete it, and copy or download it again.</source>
      <translation>“%1”不完整：应有 %3 字节，实有 %2 字节。请删除后重新复制或下载。</translation>
    </message>
    <message>
      <source>“%1” is no longer on disk. Save it again?</source>
      <translation>“%1”已不在磁盘上。要重新保存吗？</translation>
    </message>
    <message>
      <source>“%1” is not a claim. Compare two things with &lt;, &lt;=, &gt;, &gt;=, == or !=, as in loss_dev &lt; 0.9.</source>
      <translation>“%1”不是论断。请用 &lt;、&lt;=、&gt;、&gt;=、== 或 != 比较两个量，如 loss_dev &lt; 0.9。</translation>
    </message>
    <message>
      <source>“%1” is not a head. Write its layer and its place there, both from 0, as in %2=0.1,1.0.</source>
      <translation>“%1”不是一个头。请写出它的层和在该层中的位置，都从 0 数起，例如 %2=0.1,1.0。</translation>
    </message>
    <message>
      <source>“%1” is not a lab file that this version can read. Replacing it loses what it holds.</source>
      <translation>“%1”不是此版本能读取的实验文件。替换它会丢失其中的内容。</translation>
    </message>
    <message>
      <source>“%1” is not a lab file: it is longer than %2, or nests too deeply.</source>
      <translation>“%1”不是实验文件：大小超过 %2，或嵌套过深。</translation>
    </message>
    <message>
      <source>“%1” is not a lab file: its first line must be format = 2.</source>
      <translation>“%1”不是实验文件：首行必须是 format = 2。</translation>
    </message>
    <message>
      <source>“%1” is not a lesson. It needs format = 2, a title, and from 1 to %2 steps, each under [[step]].</source>
      <translation>“%1”不是课程文件。它需要 format = 2、title，以及 1 到 %2 个步骤，每个步骤写在 [[step]] 下。</translation>
    </message>
    <message>
      <source>“%1” is not a lesson: it is longer than %2, or nests too deeply.</source>
      <translation>“%1”不是课程文件：大小超过 %2，或嵌套过深。</translation>
    </message>
    <message>
      <source>“%1” is not a mix. Count the similar and the different tasks, as in 2Sim or 1Diff2Sim.</source>
      <translation>“%1”不是有效的组合。请写明相似和不相似任务的个数，如 2Sim 或 1Diff2Sim。</translation>
    </message>
    <message>
      <source>“%1” is not a model: it has no config.json. Choose the folder that holds config.json and model.safetensors.</source>
      <translation>“%1”不是模型：其中没有 config.json。请选择含 config.json 和 model.safetensors 的文件夹。</translation>
    </message>
    <message>
      <source>“%1” is not a setting. Write key=value with no spaces, as in topics=20.</source>
      <translation>“%1”不是有效的设置。请写成不含空格的 key=value，如 topics=20。</translation>
    </message>
    <message>
      <source>“%1” is not a task. Save it as CSV or TSV with a text and a label column, or as JSON Lines. If each line starts with its label, set layout=lines.</source>
      <translation>“%1”不是任务。请保存为含文本列和标签列的 CSV 或 TSV，或保存为 JSON Lines。若每行以标签开头，请设置 layout=lines。</translation>
    </message>
    <message>
      <source>“%1” is not a text file. Unpack an archive first, and save a spreadsheet as CSV.</source>
      <translation>“%1”不是文本文件。压缩包请先解压，电子表格请另存为 CSV。</translation>
    </message>
    <message>
      <source>“%1” is not text, and no JSON file beside it gives its shape. For raw 32-bit floats, add the Embedding Projector's projector_config.json, with tensorPath and tensorShape. Or save the vectors as .npy.</source>
      <translation>“%1”不是文本，旁边也没有给出其形状的 JSON 文件。如果是原始的 32 位浮点数，请添加 Embedding Projector 的 projector_config.json，写明 tensorPath 和 tensorShape；或把向量保存为 .npy。</translation>
    </message>
    <message>
      <source>“%1” is one of your inputs, which the lab never replaces. Choose another name.</source>
      <translation>“%1”是你的输入文件，本程序从不替换输入文件。请另选一个名称。</translation>
    </message>
    <message>
      <source>“%1” is read as the Embedding Projector reads it, so quotes and spaces are part of its labels. In a .csv file they are not.</source>
      <translation>“%1”按 Embedding Projector 的方式读取，因此引号和空格都是标签的一部分。在 .csv 文件中则不是。</translation>
    </message>
    <message>
      <source>“%1” is still running. If you quit, it can go on later from its last checkpoint.</source>
      <translation>“%1”仍在运行。退出后，以后可从上一个检查点继续。</translation>
    </message>
    <message>
      <source>“%1” is the only answer that was scored.</source>
      <translation>“%1”是唯一被打分的答案。</translation>
    </message>
    <message>
      <source>“%1” is too large: the limits are %2 points of %3 dimensions. Take a sample.</source>
      <translation>“%1”过大：上限为 %2 个点、%3 维。请先抽样。</translation>
    </message>
    <message>
      <source>“%1” leads with %2, and had %3 alone.</source>
      <translation>“%1”以 %2 领先，仅有查询时为 %3。</translation>
    </message>
    <message>
      <source>“%1” leads, with %2.</source>
      <translation>“%1”以 %2 领先。</translation>
    </message>
    <message>
      <source>“%1” lies between 0 and 1. Write its threshold as 0.95 or 95%, not as %2.</source>
      <translation>“%1”介于 0 和 1 之间。阈值请写成 0.95 或 95%，而不是 %2。</translation>
    </message>
    <message>
      <source>“%1” needs from 2 to %2 concepts (rows), and from 2 to %2 topics (columns).</source>
      <translation>“%1”需要 2 到 %2 个概念（行）和 2 到 %2 个主题（列）。</translation>
    </message>
    <message>
      <source>“%1” was made from “%2”, which cannot be found. Put that beside it, or say where it is with %3=PATH.</source>
      <translation>“%1”由“%2”生成，但找不到后者。请把它放在旁边，或用 %3=PATH 指明位置。</translation>
    </message>
    <message>
      <source>“%1”, line %2: %3</source>
      <translation>“%1”第 %2 行：%3</translation>
    </message>
    <message>
      <source>“%1”, row %2: %3</source>
      <translation>“%1”第 %2 条记录：%3</translation>
    </message>
    <message>
      <source>“%1”: topic %2 (%3), class %4 (%5)</source>
      <translation>“%1”：主题 %2（%3），类别 %4（%5）</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::AnswerActions</name>
    <message>
      <source>&amp;Save my answers…</source>
      <translation>保存我的作答(&amp;S)…</translation>
    </message>
    <message>
      <source>Save your answers</source>
      <translation>保存你的作答</translation>
    </message>
    <message>
      <source>Text files (*.txt)</source>
      <translation>文本文件 (*.txt)</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>你的姓名</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::BarsControl</name>
    <message>
      <source>A bar</source>
      <translation>柱条</translation>
    </message>
    <message>
      <source>Custom</source>
      <translation>自定义</translation>
    </message>
    <message>
      <source>Exact value of the chosen bar</source>
      <translation>所选柱条的精确值</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::Browser</name>
    <message>
      <source>Download it under this name:</source>
      <translation>以此名称下载：</translation>
    </message>
    <message>
      <source>ICL Lab</source>
      <translation>ICL Lab</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::ConceptEditor</name>
    <message>
      <source>A prior</source>
      <translation>先验</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>添加</translation>
    </message>
    <message>
      <source>Built-in</source>
      <translation>内置</translation>
    </message>
    <message>
      <source>Its prior probability</source>
      <translation>它的先验概率</translation>
    </message>
    <message>
      <source>Make target</source>
      <translation>设为目标</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>删除</translation>
    </message>
    <message>
      <source>The concept to edit</source>
      <translation>要编辑的概念</translation>
    </message>
    <message>
      <source>edit the concepts</source>
      <translation>编辑概念</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::CrashGuard</name>
    <message>
      <source>Unnamed</source>
      <translation>未命名</translation>
    </message>
    <message>
      <source>Which work do you want back?</source>
      <translation>要恢复哪一份工作？</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::Document</name>
    <message>
      <source>change %1</source>
      <translation>修改%1</translation>
    </message>
    <message>
      <source>edits during the lesson</source>
      <translation>课程期间的编辑</translation>
    </message>
    <message>
      <source>load a preset</source>
      <translation>载入预设</translation>
    </message>
    <message>
      <source>pin a baseline</source>
      <translation>固定基线</translation>
    </message>
    <message>
      <source>reset</source>
      <translation>重置</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::DocumentFile</name>
    <message>
      <source>%1 – ICL Lab</source>
      <translation>%1 – ICL Lab</translation>
    </message>
    <message>
      <source>ICL Lab</source>
      <translation>ICL Lab</translation>
    </message>
    <message>
      <source>Lab files (*.toml)</source>
      <translation>实验文件 (*.toml)</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>Saving</source>
      <translation>正在保存</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::DraftActions</name>
    <message>
      <source>&amp;Add this as a step…</source>
      <translation>把当前页面添加为步骤(&amp;A)…</translation>
    </message>
    <message>
      <source>Edit &amp;the open lesson…</source>
      <translation>编辑已打开的课程(&amp;T)…</translation>
    </message>
    <message>
      <source>Lesson &amp;editor…</source>
      <translation>课程编辑器(&amp;E)…</translation>
    </message>
    <message>
      <source>Lessons (*.toml)</source>
      <translation>课程 (*.toml)</translation>
    </message>
    <message>
      <source>Lessons (*.toml);;All files (*)</source>
      <translation>课程 (*.toml);;所有文件 (*)</translation>
    </message>
    <message>
      <source>Open a lesson</source>
      <translation>打开课程</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>预览</translation>
    </message>
    <message>
      <source>Save the lesson</source>
      <translation>保存课程</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::EditsForm</name>
    <message>
      <source>%1 end</source>
      <translation>%1终点</translation>
    </message>
    <message>
      <source>%1 start</source>
      <translation>%1起点</translation>
    </message>
    <message>
      <source>Caption</source>
      <translation>图注</translation>
    </message>
    <message>
      <source>Colour bar</source>
      <translation>色条</translation>
    </message>
    <message>
      <source>From</source>
      <translation>从</translation>
    </message>
    <message>
      <source>Horizontal axis</source>
      <translation>横轴</translation>
    </message>
    <message>
      <source>Legend</source>
      <translation>图例</translation>
    </message>
    <message>
      <source>Log</source>
      <translation>对数</translation>
    </message>
    <message>
      <source>Range</source>
      <translation>范围</translation>
    </message>
    <message>
      <source>Restore both axes</source>
      <translation>还原两轴</translation>
    </message>
    <message>
      <source>Series</source>
      <translation>数据系列</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>标题</translation>
    </message>
    <message>
      <source>To</source>
      <translation>到</translation>
    </message>
    <message>
      <source>Vertical axis</source>
      <translation>纵轴</translation>
    </message>
    <message>
      <source>Wording</source>
      <translation>文字</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::EquationStrip</name>
    <message>
      <source>Equation</source>
      <translation>公式</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::ExportDialog</name>
    <message>
      <source>Close</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>Copied to the clipboard.</source>
      <translation>已复制到剪贴板。</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>复制</translation>
    </message>
    <message>
      <source>Export figure</source>
      <translation>导出图</translation>
    </message>
    <message>
      <source>Save %1…</source>
      <translation>保存 %1…</translation>
    </message>
    <message>
      <source>Saved.</source>
      <translation>已保存。</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::FigureCard</name>
    <message>
      <source>Add to figure</source>
      <translation>加入组图</translation>
    </message>
    <message>
      <source>Add to its panel, as another run</source>
      <translation>作为另一次运行加入其子图</translation>
    </message>
    <message>
      <source>Copy image</source>
      <translation>复制图片</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>导出</translation>
    </message>
    <message>
      <source>Export “%1”</source>
      <translation>导出“%1”</translation>
    </message>
    <message>
      <source>Preview and edit…</source>
      <translation>预览并编辑…</translation>
    </message>
    <message>
      <source>Save %1…</source>
      <translation>保存 %1…</translation>
    </message>
    <message>
      <source>add to the figure</source>
      <translation>加入组图</translation>
    </message>
    <message>
      <source>change the export</source>
      <translation>修改导出设置</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::FigureView</name>
    <message>
      <source>Figure</source>
      <translation>图</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::FileActions</name>
    <message>
      <source>&amp;Copy as command</source>
      <translation>复制为命令(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Export all…</source>
      <translation>全部导出(&amp;E)…</translation>
    </message>
    <message>
      <source>&amp;New</source>
      <translation>新建(&amp;N)</translation>
    </message>
    <message>
      <source>&amp;Open…</source>
      <translation>打开(&amp;O)…</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>退出(&amp;Q)</translation>
    </message>
    <message>
      <source>&amp;Save</source>
      <translation>保存(&amp;S)</translation>
    </message>
    <message>
      <source>Choose a file of vectors, and one of labels if there is one</source>
      <translation>选择向量文件，以及标签文件（如有）</translation>
    </message>
    <message>
      <source>Copy &amp;link</source>
      <translation>复制链接(&amp;L)</translation>
    </message>
    <message>
      <source>Export this page's figures, numbers and arrays into</source>
      <translation>将此页面的图、数值和数组导出到</translation>
    </message>
    <message>
      <source>Lab files and exported figures (*.toml *.svg *.pdf *.png);;All files (*)</source>
      <translation>实验文件和导出的图 (*.toml *.svg *.pdf *.png);;所有文件 (*)</translation>
    </message>
    <message>
      <source>No files yet</source>
      <translation>暂无文件</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>打开</translation>
    </message>
    <message>
      <source>Open &amp;recent</source>
      <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
      <source>Open &amp;vectors…</source>
      <translation>打开向量(&amp;V)…</translation>
    </message>
    <message>
      <source>Opening</source>
      <translation>正在打开</translation>
    </message>
    <message>
      <source>Recover &amp;unsaved work</source>
      <translation>恢复未保存的工作(&amp;U)</translation>
    </message>
    <message>
      <source>Save &amp;as…</source>
      <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
      <source>Vectors and labels (*.tsv *.csv *.npy *.txt);;All files (*)</source>
      <translation>向量和标签 (*.tsv *.csv *.npy *.txt);;所有文件 (*)</translation>
    </message>
    <message>
      <source>open vectors</source>
      <translation>打开向量</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::JobBand</name>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Download</source>
      <translation>下载</translation>
    </message>
    <message>
      <source>Download, and run it here</source>
      <translation>下载并在本机运行</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>继续</translation>
    </message>
    <message>
      <source>Run it here</source>
      <translation>在本机运行</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>开始</translation>
    </message>
    <message>
      <source>Use those settings</source>
      <translation>使用那些设置</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::LessonActions</name>
    <message>
      <source>&amp;Open a lesson file…</source>
      <translation>打开课程文件(&amp;O)…</translation>
    </message>
    <message>
      <source>Lessons (*.toml)</source>
      <translation>课程 (*.toml)</translation>
    </message>
    <message>
      <source>Lessons (*.toml);;All files (*)</source>
      <translation>课程 (*.toml);;所有文件 (*)</translation>
    </message>
    <message>
      <source>Not now</source>
      <translation>以后再说</translation>
    </message>
    <message>
      <source>Open a lesson</source>
      <translation>打开课程</translation>
    </message>
    <message>
      <source>Save a &amp;copy to edit</source>
      <translation>保存副本以供编辑(&amp;C)</translation>
    </message>
    <message>
      <source>Save a &amp;handout</source>
      <translation>保存讲义(&amp;H)</translation>
    </message>
    <message>
      <source>Save a copy of the lesson</source>
      <translation>保存课程副本</translation>
    </message>
    <message>
      <source>Save an answer &amp;key</source>
      <translation>保存答案(&amp;K)</translation>
    </message>
    <message>
      <source>Start the lesson</source>
      <translation>开始课程</translation>
    </message>
    <message>
      <source>The &amp;open lesson…</source>
      <translation>已打开的课程(&amp;O)…</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::LessonBand</name>
    <message>
      <source>Answer in your own words.</source>
      <translation>请用自己的话回答。</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>上一步</translation>
    </message>
    <message>
      <source>Close the lesson, and bring back your own parameters</source>
      <translation>关闭课程，并恢复你自己的参数</translation>
    </message>
    <message>
      <source>Ctrl+Enter does this too. The answer cannot be changed afterwards.</source>
      <translation>也可以按 Ctrl+Enter。提交后不能再修改。</translation>
    </message>
    <message>
      <source>Do it for me</source>
      <translation>帮我操作</translation>
    </message>
    <message>
      <source>Finish</source>
      <translation>完成</translation>
    </message>
    <message>
      <source>Go back to it</source>
      <translation>回到该页</translation>
    </message>
    <message>
      <source>Leave</source>
      <translation>退出</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>下一步</translation>
    </message>
    <message>
      <source>Recap</source>
      <translation>小结</translation>
    </message>
    <message>
      <source>Show the answer</source>
      <translation>显示答案</translation>
    </message>
    <message>
      <source>Skip</source>
      <translation>跳过</translation>
    </message>
    <message>
      <source>This is my answer</source>
      <translation>提交我的回答</translation>
    </message>
    <message>
      <source>Your answer</source>
      <translation>你的回答</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::LessonEditor</name>
    <message>
      <source>Add the window as a step</source>
      <translation>把窗口添加为步骤</translation>
    </message>
    <message>
      <source>Back to the window</source>
      <translation>返回窗口</translation>
    </message>
    <message>
      <source>Down</source>
      <translation>下移</translation>
    </message>
    <message>
      <source>Its steps</source>
      <translation>步骤</translation>
    </message>
    <message>
      <source>Lesson editor</source>
      <translation>课程编辑器</translation>
    </message>
    <message>
      <source>New lesson</source>
      <translation>新建课程</translation>
    </message>
    <message>
      <source>Open…</source>
      <translation>打开…</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>预览</translation>
    </message>
    <message>
      <source>Recap</source>
      <translation>小结</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>删除</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>Save as…</source>
      <translation>另存为…</translation>
    </message>
    <message>
      <source>Set up a page in the window as your students should first see it, and add it as a step.</source>
      <translation>在窗口中把某个页面设置成学生最初应看到的样子，然后把它添加为步骤。</translation>
    </message>
    <message>
      <source>The lesson stays here until you quit.</source>
      <translation>退出之前，课程会一直保留在这里。</translation>
    </message>
    <message>
      <source>The lesson's title</source>
      <translation>课程标题</translation>
    </message>
    <message>
      <source>Up</source>
      <translation>上移</translation>
    </message>
    <message>
      <source>What the student should remember at the end.</source>
      <translation>学生最后应当记住的内容。</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::LessonRun</name>
    <message>
      <source>go to a lesson's step</source>
      <translation>跳转到课程步骤</translation>
    </message>
    <message>
      <source>try a lesson's step</source>
      <translation>尝试课程步骤</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::LessonStage</name>
    <message>
      <source>Recap</source>
      <translation>小结</translation>
    </message>
    <message>
      <source>Save my answers…</source>
      <translation>保存我的作答…</translation>
    </message>
    <message>
      <source>The figures appear once the question is answered.</source>
      <translation>回答问题之后才会显示图。</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>你的姓名</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::MainWindow</name>
    <message>
      <source>&amp;About ICL Lab</source>
      <translation>关于 ICL Lab(&amp;A)</translation>
    </message>
    <message>
      <source>&amp;Dark theme</source>
      <translation>深色外观(&amp;D)</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>编辑(&amp;E)</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>文件(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Glossary</source>
      <translation>术语表(&amp;G)</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>帮助(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;Language</source>
      <translation>语言(&amp;L)</translation>
    </message>
    <message>
      <source>&amp;Lessons</source>
      <translation>课程(&amp;L)</translation>
    </message>
    <message>
      <source>&amp;Present</source>
      <translation>演示(&amp;P)</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>重做(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Run</source>
      <translation>运行(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>撤销(&amp;U)</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>视图(&amp;V)</translation>
    </message>
    <message>
      <source>&lt;h3&gt;ICL Lab %1&lt;/h3&gt;&lt;p&gt;Shows why in-context learning works, after Song, Li, Wang, Lu and Hong, &lt;i&gt;A Framework for Quantifying How Pre-Training and Context Benefit In-Context Learning&lt;/i&gt;, and Shi, Ma, Liu, Zhao, Hwang and Li, &lt;i&gt;Intrinsic Entropy of Context Length Scaling in LLMs&lt;/i&gt;.&lt;/p&gt;&lt;p&gt;The Spanish and Chinese texts were translated by a language model.&lt;/p&gt;&lt;p&gt;Free software, under the GNU General Public License, version 3.&lt;/p&gt;</source>
      <translation>&lt;h3&gt;ICL Lab %1&lt;/h3&gt;&lt;p&gt;展示上下文学习为何有效。依据 Song、Li、Wang、Lu 和 Hong 的 &lt;i&gt;A Framework for Quantifying How Pre-Training and Context Benefit In-Context Learning&lt;/i&gt;，以及 Shi、Ma、Liu、Zhao、Hwang 和 Li 的 &lt;i&gt;Intrinsic Entropy of Context Length Scaling in LLMs&lt;/i&gt;。&lt;/p&gt;&lt;p&gt;西班牙语和中文文本由语言模型翻译。&lt;/p&gt;&lt;p&gt;本程序是自由软件，采用 GNU 通用公共许可证第 3 版。&lt;/p&gt;</translation>
    </message>
    <message>
      <source>&lt;p&gt;It comes with no warranty, and holds Qt and other free software. &lt;a href="%1"&gt;Read their licences, and find the source code.&lt;/a&gt;&lt;/p&gt;</source>
      <translation>&lt;p&gt;本程序不附带任何担保，其中包含 Qt 和其他自由软件。&lt;a href="%1"&gt;查看它们的许可证并获取源代码。&lt;/a&gt;&lt;/p&gt;</translation>
    </message>
    <message>
      <source>About ICL Lab</source>
      <translation>关于 ICL Lab</translation>
    </message>
    <message>
      <source>The system's language</source>
      <translation>跟随系统</translation>
    </message>
    <message>
      <source>← → step · F5 replay · Esc leave</source>
      <translation>← → 切换 · F5 回放 · Esc 退出</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::Navigation</name>
    <message>
      <source>Side trips</source>
      <translation>延伸内容</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::PanelList</name>
    <message>
      <source>Columns</source>
      <translation>列数</translation>
    </message>
    <message>
      <source>Earlier</source>
      <translation>前移</translation>
    </message>
    <message>
      <source>Later</source>
      <translation>后移</translation>
    </message>
    <message>
      <source>Letter the panels</source>
      <translation>为子图标注字母</translation>
    </message>
    <message>
      <source>Load its settings into the lab</source>
      <translation>将其设置载入实验室</translation>
    </message>
    <message>
      <source>Panels</source>
      <translation>子图</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>删除</translation>
    </message>
    <message>
      <source>Share axes and legends that agree</source>
      <translation>共用一致的坐标轴和图例</translation>
    </message>
    <message>
      <source>This one spans</source>
      <translation>此图跨列</translation>
    </message>
    <message>
      <source>arrange the figure</source>
      <translation>排列组图</translation>
    </message>
    <message>
      <source>load a panel's settings</source>
      <translation>载入子图的设置</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::PanelsPage</name>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Copy image</source>
      <translation>复制图片</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>导出</translation>
    </message>
    <message>
      <source>Page</source>
      <translation>页面</translation>
    </message>
    <message>
      <source>Run it here</source>
      <translation>在本机运行</translation>
    </message>
    <message>
      <source>Save %1…</source>
      <translation>保存 %1…</translation>
    </message>
    <message>
      <source>Start with the Overview's four</source>
      <translation>从概览的四幅图开始</translation>
    </message>
    <message>
      <source>add to the figure</source>
      <translation>加入组图</translation>
    </message>
    <message>
      <source>edit the figure</source>
      <translation>编辑组图</translation>
    </message>
    <message>
      <source>reword a label</source>
      <translation>改写标签</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::ParameterControl</name>
    <message>
      <source>A file…</source>
      <translation>文件…</translation>
    </message>
    <message>
      <source>A folder…</source>
      <translation>文件夹…</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>添加</translation>
    </message>
    <message>
      <source>Auto</source>
      <translation>自动</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>自动</translation>
    </message>
    <message>
      <source>Choose a file for “%1”</source>
      <translation>为“%1”选择文件</translation>
    </message>
    <message>
      <source>Choose…</source>
      <translation>选择…</translation>
    </message>
    <message>
      <source>Clear</source>
      <translation>清空</translation>
    </message>
    <message>
      <source>It has no effect on this page, as things are set.</source>
      <translation>在当前设置下，它对此页面不起作用。</translation>
    </message>
    <message>
      <source>None</source>
      <translation>无</translation>
    </message>
    <message>
      <source>Numbers, as in 1, 2, 4</source>
      <translation>数字，如 1, 2, 4</translation>
    </message>
    <message>
      <source>Pick</source>
      <translation>选择</translation>
    </message>
    <message>
      <source>Pick for “%1”</source>
      <translation>为“%1”选择</translation>
    </message>
    <message>
      <source>To pick from your task's rows, set its text to Shown</source>
      <translation>要从你的任务中选行，请将其文本设为显示</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::ParameterPanel</name>
    <message>
      <source>Classroom</source>
      <translation>课堂</translation>
    </message>
    <message>
      <source>Paper</source>
      <translation>论文</translation>
    </message>
    <message>
      <source>Presets</source>
      <translation>预设</translation>
    </message>
    <message>
      <source>Short prompts, on which the task is not yet solved</source>
      <translation>较短的提示，任务尚未被完全解决</translation>
    </message>
    <message>
      <source>The paper's Appendix D, which is the command line's default</source>
      <translation>论文附录 D，也是命令行的默认设置</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::RunActions</name>
    <message>
      <source>%1 (%2)</source>
      <translation>%1（%2）</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Hold the replay, or a long computation</source>
      <translation>暂停回放或耗时的计算</translation>
    </message>
    <message>
      <source>Keep a ghost of this result under the next</source>
      <translation>将当前结果以淡影保留在后续结果之下</translation>
    </message>
    <message>
      <source>New seed</source>
      <translation>新种子</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>暂停</translation>
    </message>
    <message>
      <source>Pause, and go one frame forward</source>
      <translation>暂停，并前进一帧</translation>
    </message>
    <message>
      <source>Pin as baseline</source>
      <translation>设为基线</translation>
    </message>
    <message>
      <source>Put every parameter back as the last preset had it</source>
      <translation>把所有参数恢复为上一个预设的值</translation>
    </message>
    <message>
      <source>Replay</source>
      <translation>回放</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>重置</translation>
    </message>
    <message>
      <source>Run again with other random numbers</source>
      <translation>换一组随机数重新运行</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>单步</translation>
    </message>
    <message>
      <source>Watch training and t-SNE again from the start</source>
      <translation>从头再看一遍训练和 t-SNE 的过程</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::SeriesForm</name>
    <message>
      <source>Choose colour…</source>
      <translation>选择颜色…</translation>
    </message>
    <message>
      <source>Circle</source>
      <translation>圆点</translation>
    </message>
    <message>
      <source>Cross</source>
      <translation>叉号</translation>
    </message>
    <message>
      <source>Dash and dot</source>
      <translation>点划线</translation>
    </message>
    <message>
      <source>Dashed</source>
      <translation>虚线</translation>
    </message>
    <message>
      <source>Default</source>
      <translation>默认值</translation>
    </message>
    <message>
      <source>Diamond</source>
      <translation>菱形</translation>
    </message>
    <message>
      <source>Dotted</source>
      <translation>点线</translation>
    </message>
    <message>
      <source>Inverted triangle</source>
      <translation>倒三角</translation>
    </message>
    <message>
      <source>Line</source>
      <translation>线型</translation>
    </message>
    <message>
      <source>Marker</source>
      <translation>标记</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名称</translation>
    </message>
    <message>
      <source>No marker</source>
      <translation>无标记</translation>
    </message>
    <message>
      <source>Plus</source>
      <translation>加号</translation>
    </message>
    <message>
      <source>Ring</source>
      <translation>圆环</translation>
    </message>
    <message>
      <source>Series</source>
      <translation>数据系列</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>显示</translation>
    </message>
    <message>
      <source>Solid</source>
      <translation>实线</translation>
    </message>
    <message>
      <source>Square</source>
      <translation>方块</translation>
    </message>
    <message>
      <source>Star</source>
      <translation>星形</translation>
    </message>
    <message>
      <source>The present settings</source>
      <translation>当前设置</translation>
    </message>
    <message>
      <source>Thickness</source>
      <translation>粗细</translation>
    </message>
    <message>
      <source>Triangle</source>
      <translation>三角形</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::SheetPreview</name>
    <message>
      <source>New words</source>
      <translation>新文字</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>预览</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::SizeForm</name>
    <message>
      <source>Automatic</source>
      <translation>自动</translation>
    </message>
    <message>
      <source>Caption</source>
      <translation>图注</translation>
    </message>
    <message>
      <source>Custom</source>
      <translation>自定义</translation>
    </message>
    <message>
      <source>Font size</source>
      <translation>字号</translation>
    </message>
    <message>
      <source>Font size, pt</source>
      <translation>字号（pt）</translation>
    </message>
    <message>
      <source>Height</source>
      <translation>高度</translation>
    </message>
    <message>
      <source>One column</source>
      <translation>单栏</translation>
    </message>
    <message>
      <source>PNG resolution</source>
      <translation>PNG 分辨率</translation>
    </message>
    <message>
      <source>PNG, dpi</source>
      <translation>PNG（dpi）</translation>
    </message>
    <message>
      <source>Preset</source>
      <translation>预设</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>显示</translation>
    </message>
    <message>
      <source>Slide</source>
      <translation>幻灯片</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>标题</translation>
    </message>
    <message>
      <source>Two columns</source>
      <translation>双栏</translation>
    </message>
    <message>
      <source>Unit</source>
      <translation>单位</translation>
    </message>
    <message>
      <source>Width</source>
      <translation>宽度</translation>
    </message>
    <message>
      <source>centimetres</source>
      <translation>厘米</translation>
    </message>
    <message>
      <source>inches</source>
      <translation>英寸</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::StatusLine</name>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>进度</translation>
    </message>
    <message>
      <source>Run again</source>
      <translation>重新运行</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::StepForm</name>
    <message>
      <source>Change to try</source>
      <translation>要尝试的改动</translation>
    </message>
    <message>
      <source>Choice %1</source>
      <translation>选项 %1</translation>
    </message>
    <message>
      <source>Choices</source>
      <translation>选项</translation>
    </message>
    <message>
      <source>Explanation</source>
      <translation>讲解</translation>
    </message>
    <message>
      <source>Figures</source>
      <translation>图</translation>
    </message>
    <message>
      <source>Hide the figures until the question is answered</source>
      <translation>回答问题之前隐藏图</translation>
    </message>
    <message>
      <source>Highlight</source>
      <translation>高亮</translation>
    </message>
    <message>
      <source>Insert a number from the run</source>
      <translation>插入运行得到的数字</translation>
    </message>
    <message>
      <source>It is shown after the try. For an open question, it is the model answer.</source>
      <translation>在尝试之后显示。对于开放题，它就是参考答案。</translation>
    </message>
    <message>
      <source>Let this page run in the window first</source>
      <translation>请先让此页面在窗口中运行</translation>
    </message>
    <message>
      <source>No highlight</source>
      <translation>不高亮</translation>
    </message>
    <message>
      <source>Optional checks, such as loss_dev &lt; 0.9</source>
      <translation>可选的检查，例如 loss_dev &lt; 0.9</translation>
    </message>
    <message>
      <source>Optional. With no choices, the student types an answer.</source>
      <translation>可选。没有选项时，由学生输入回答。</translation>
    </message>
    <message>
      <source>Question</source>
      <translation>问题</translation>
    </message>
    <message>
      <source>Right answer</source>
      <translation>正确答案</translation>
    </message>
    <message>
      <source>Starts at</source>
      <translation>起点</translation>
    </message>
    <message>
      <source>Take the page and parameters from the window</source>
      <translation>从窗口读取页面和参数</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>文本</translation>
    </message>
    <message>
      <source>The equation</source>
      <translation>公式</translation>
    </message>
    <message>
      <source>The figure “%1”</source>
      <translation>图“%1”</translation>
    </message>
    <message>
      <source>True after the try</source>
      <translation>尝试后成立</translation>
    </message>
    <message>
      <source>True at the start</source>
      <translation>开始时成立</translation>
    </message>
    <message>
      <source>What the student sees here, and what to look at.</source>
      <translation>学生在这里看到什么，应当注意什么。</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::SweepForm</name>
    <message>
      <source>A sweep repeats one experiment with different settings, and draws the results.</source>
      <translation>扫描会用不同的设置反复运行同一个实验，并画出结果。</translation>
    </message>
    <message>
      <source>Direction of the threshold</source>
      <translation>阈值方向</translation>
    </message>
    <message>
      <source>Each setting is run this many times, with other random numbers. Their spread gives the 95% band.</source>
      <translation>每组设置运行这么多次，每次使用不同的随机数。由结果的离散程度得出 95% 误差带。</translation>
    </message>
    <message>
      <source>Experiment</source>
      <translation>实验</translation>
    </message>
    <message>
      <source>Find where the result</source>
      <translation>查找结果何处</translation>
    </message>
    <message>
      <source>Seeds</source>
      <translation>种子数</translation>
    </message>
    <message>
      <source>This draws a contour, and the least value of the first varied parameter that gets there.</source>
      <translation>画出等值线，以及达到该水平所需的第一个变动参数的最小值。</translation>
    </message>
    <message>
      <source>Threshold</source>
      <translation>阈值</translation>
    </message>
    <message>
      <source>change the sweep</source>
      <translation>修改扫描</translation>
    </message>
    <message>
      <source>falls to</source>
      <translation>降至</translation>
    </message>
    <message>
      <source>reaches</source>
      <translation>达到</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::SweepPage</name>
    <message>
      <source>Also draw</source>
      <translation>同时绘制</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Click a heading to sort. Double-click a row to load it into the lab.</source>
      <translation>点击表头可排序。双击某行可载入该次运行。</translation>
    </message>
    <message>
      <source>Download</source>
      <translation>下载</translation>
    </message>
    <message>
      <source>Download this sweep's folder</source>
      <translation>下载此扫描的文件夹</translation>
    </message>
    <message>
      <source>Folder</source>
      <translation>文件夹</translation>
    </message>
    <message>
      <source>Folder for the sweep</source>
      <translation>扫描所用的文件夹</translation>
    </message>
    <message>
      <source>Folder: automatic</source>
      <translation>文件夹：自动</translation>
    </message>
    <message>
      <source>Folder: chosen</source>
      <translation>文件夹：自选</translation>
    </message>
    <message>
      <source>Heat map</source>
      <translation>热力图</translation>
    </message>
    <message>
      <source>Keep runs in a folder I choose…</source>
      <translation>将运行结果存入自选文件夹…</translation>
    </message>
    <message>
      <source>Keep runs in the lab's own folder</source>
      <translation>将运行结果存入程序默认文件夹</translation>
    </message>
    <message>
      <source>Kind of figure</source>
      <translation>图的类型</translation>
    </message>
    <message>
      <source>Least value</source>
      <translation>最小值</translation>
    </message>
    <message>
      <source>Lines</source>
      <translation>折线图</translation>
    </message>
    <message>
      <source>Progress of the sweep</source>
      <translation>扫描进度</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>继续</translation>
    </message>
    <message>
      <source>Run sweep</source>
      <translation>运行扫描</translation>
    </message>
    <message>
      <source>Runs of the sweep</source>
      <translation>扫描的各次运行</translation>
    </message>
    <message>
      <source>Show this sweep's folder</source>
      <translation>显示此扫描的文件夹</translation>
    </message>
    <message>
      <source>Value to draw</source>
      <translation>要绘制的值</translation>
    </message>
    <message>
      <source>change the sweep</source>
      <translation>修改扫描</translation>
    </message>
    <message>
      <source>load a sweep's point</source>
      <translation>载入扫描点</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::SweepRow</name>
    <message>
      <source>All else comes from the panel on the right.</source>
      <translation>其余参数均取自右侧面板。</translation>
    </message>
    <message>
      <source>Evenly is like 2, 4, 6, 8. By equal factors is like 1, 10, 100.</source>
      <translation>等间距如 2、4、6、8；等比如 1、10、100。</translation>
    </message>
    <message>
      <source>First value of varied parameter %1</source>
      <translation>扫描参数 %1 的起始值</translation>
    </message>
    <message>
      <source>How many values are tried, counting both ends.</source>
      <translation>尝试多少个取值（含两端）。</translation>
    </message>
    <message>
      <source>Last value of varied parameter %1</source>
      <translation>扫描参数 %1 的终止值</translation>
    </message>
    <message>
      <source>List the values, as in 1, 2, 4.</source>
      <translation>列出取值，如 1, 2, 4。</translation>
    </message>
    <message>
      <source>List the values, with commas between them.</source>
      <translation>列出取值，用英文逗号分隔。</translation>
    </message>
    <message>
      <source>Nothing</source>
      <translation>无</translation>
    </message>
    <message>
      <source>Nothing more</source>
      <translation>无</translation>
    </message>
    <message>
      <source>Put each list in brackets, as in [1,2],[1,4].</source>
      <translation>把每个列表放在方括号中，如 [1,2],[1,4]。</translation>
    </message>
    <message>
      <source>Spacing of varied parameter %1</source>
      <translation>扫描参数 %1 的取值方式</translation>
    </message>
    <message>
      <source>Steps of varied parameter %1</source>
      <translation>扫描参数 %1 的步数</translation>
    </message>
    <message>
      <source>Values of varied parameter %1</source>
      <translation>扫描参数 %1 的取值</translation>
    </message>
    <message>
      <source>Varied parameter %1</source>
      <translation>扫描参数 %1</translation>
    </message>
    <message>
      <source>Vary</source>
      <translation>改变</translation>
    </message>
    <message>
      <source>and</source>
      <translation>以及</translation>
    </message>
    <message>
      <source>at these values</source>
      <translation>取这些值</translation>
    </message>
    <message>
      <source>by equal factors</source>
      <translation>等比</translation>
    </message>
    <message>
      <source>evenly</source>
      <translation>等间距</translation>
    </message>
    <message>
      <source>from %1 to %2 in %3 steps</source>
      <translation>从 %1 到 %2 分 %3 步</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::Timeline</name>
    <message>
      <source>Drag it to see the model as it was earlier in training.</source>
      <translation>拖动它，查看模型在训练早些时候的样子。</translation>
    </message>
    <message>
      <source>Latest step</source>
      <translation>最新一步</translation>
    </message>
    <message>
      <source>Moment of training</source>
      <translation>训练时刻</translation>
    </message>
    <message>
      <source>Random weights</source>
      <translation>随机权重</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::TryForm</name>
    <message>
      <source>It starts at %1</source>
      <translation>初始值为 %1</translation>
    </message>
    <message>
      <source>Its new value</source>
      <translation>新的值</translation>
    </message>
    <message>
      <source>No change</source>
      <translation>不改动</translation>
    </message>
    <message>
      <source>Take what I changed in the window</source>
      <translation>读取我在窗口中的改动</translation>
    </message>
    <message>
      <source>The parameter to change</source>
      <translation>要改动的参数</translation>
    </message>
  </context>
</TS>
