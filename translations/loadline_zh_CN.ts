<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated. -->
<TS version="2.1" language="zh_CN">
<context><name />
<message><source>$%1</source><translation>$%1</translation></message>
<message><source>%</source><translation>%</translation></message>
<message><source>% of requests</source><translation>请求占比 %</translation></message>
<message><source>% of the TPOT SLO</source><translation>占 TPOT SLO 的 %</translation></message>
<message><source>% of time</source><translation>% 时间</translation></message>
<message><source>% of trials</source><translation>试验占比 %</translation></message>
<message><source>%1
5–95%</source><translation>%1
5–95%</translation></message>
<message><source>%1
GPUs</source><translation>%1
GPU 数</translation></message>
<message><source>%1
GiB</source><translation>%1
GiB</translation></message>
<message><source>%1
median</source><translation>%1
中位数</translation></message>
<message><source>%1
ms</source><translation>%1
ms</translation></message>
<message><source>%1
tokens/s</source><translation>%1
tokens/s</translation></message>
<message><source>%1 %2</source><translation>%1 %2</translation></message>
<message><source>%1 %2 (95% interval %3 to %4 %2)</source><translation>%1 %2（95% 区间 %3 至 %4 %2）</translation></message>
<message><source>%1 (%2 fewer)</source><translation>%1（少 %2 个）</translation></message>
<message><source>%1 (%2 is assumed)</source><translation>%1（假定为 %2）</translation></message>
<message><source>%1 (%2 more)</source><translation>%1（多 %2 个）</translation></message>
<message><source>%1 (%2 of %3)</source><translation>%1（%2 / %3）</translation></message>
<message><source>%1 (%2)</source><translation>%1（%2）</translation></message>
<message><source>%1 (%2) must be a multiple of %3 (%4).</source><translation>%1（%2）必须是 %3（%4）的整数倍。</translation></message>
<message><source>%1 (%2, %3)</source><translation>%1（%2，%3）</translation></message>
<message><source>%1 (%2–%3)</source><translation>%1（%2–%3）</translation></message>
<message><source>%1 (a guess)</source><translation>%1（推测）</translation></message>
<message><source>%1 (best %2)</source><translation>%1（最佳 %2）</translation></message>
<message><source>%1 (ms)</source><translation>%1（ms）</translation></message>
<message><source>%1 (not frozen)</source><translation>%1（未冻结）</translation></message>
<message><source>%1 (placeholder price)</source><translation>%1（占位价格）</translation></message>
<message><source>%1 (tight)</source><translation>%1（紧张）</translation></message>
<message><source>%1 / %2</source><translation>%1 / %2</translation></message>
<message><source>%1 = %2 (not %3)</source><translation>%1 = %2（而非 %3）</translation></message>
<message><source>%1 April %2</source><translation>%2年4月%1日</translation></message>
<message><source>%1 August %2</source><translation>%2年8月%1日</translation></message>
<message><source>%1 December %2</source><translation>%2年12月%1日</translation></message>
<message><source>%1 EFLOP are best spent on %2 parameters and %3 tokens.</source><translation>%1 EFLOP 的最佳用法是 %2 参数、%3 token。</translation></message>
<message><source>%1 February %2</source><translation>%2年2月%1日</translation></message>
<message><source>%1 GB</source><translation>%1 GB</translation></message>
<message><source>%1 GPU</source><translation>%1 个 GPU</translation></message>
<message><source>%1 GPU-h</source><translation>%1 GPU-h</translation></message>
<message><source>%1 GPU-hours</source><translation>%1 卡时</translation></message>
<message><source>%1 GPUs</source><translation>%1 个 GPU</translation></message>
<message><source>%1 GiB</source><translation>%1 GiB</translation></message>
<message><source>%1 January %2</source><translation>%2年1月%1日</translation></message>
<message><source>%1 July %2</source><translation>%2年7月%1日</translation></message>
<message><source>%1 June %2</source><translation>%2年6月%1日</translation></message>
<message><source>%1 KiB</source><translation>%1 KiB</translation></message>
<message><source>%1 MW</source><translation>%1 MW</translation></message>
<message><source>%1 March %2</source><translation>%2年3月%1日</translation></message>
<message><source>%1 May %2</source><translation>%2年5月%1日</translation></message>
<message><source>%1 November %2</source><translation>%2年11月%1日</translation></message>
<message><source>%1 October %2</source><translation>%2年10月%1日</translation></message>
<message><source>%1 RL configuration</source><translation>%1 个 RL 配置</translation></message>
<message><source>%1 RL configurations</source><translation>%1 个 RL 配置</translation></message>
<message><source>%1 SLO</source><translation>%1 SLO</translation></message>
<message><source>%1 September %2</source><translation>%2年9月%1日</translation></message>
<message><source>%1 TFLOP/s</source><translation>%1 TFLOP/s</translation></message>
<message><source>%1 W</source><translation>%1 W</translation></message>
<message><source>%1 accumulation step</source><translation>%1 个累积步</translation></message>
<message><source>%1 accumulation steps</source><translation>%1 个累积步</translation></message>
<message><source>%1 against load</source><translation>%1 与负载</translation></message>
<message><source>%1 allocation</source><translation>%1 次资源分配</translation></message>
<message><source>%1 allocations</source><translation>%1 次资源分配</translation></message>
<message><source>%1 and %2 would launch the same command.</source><translation>%1 和 %2 会启动相同的命令。</translation></message>
<message><source>%1 are %2 as fast as %3, and cost %4.</source><translation>%1 的速度是 %3 个的 %2，成本%4。</translation></message>
<message><source>%1 at %2</source><translation>%1，%2</translation></message>
<message><source>%1 at batch %2</source><translation>%1，批量 %2</translation></message>
<message><source>%1 at bus %2 of %3</source><translation>%1，接于 %3 的母线 %2</translation></message>
<message><source>%1 at once</source><translation>同时使用 %1</translation></message>
<message><source>%1 at the peak</source><translation>峰值时 %1</translation></message>
<message><source>%1 at the peak (ms)</source><translation>峰值时 %1（ms）</translation></message>
<message><source>%1 attention heads</source><translation>%1 个注意力头</translation></message>
<message><source>%1 attention heads cannot be shared among %2 key-value heads.</source><translation>%1 个注意力头无法均分给 %2 个 KV 头。</translation></message>
<message><source>%1 autoscaled</source><translation>自动扩缩 %1</translation></message>
<message><source>%1 cannot run this job as it is set, so its files have %2.</source><translation>%1 无法按当前设置运行此作业，因此其文件中为 %2。</translation></message>
<message><source>%1 cannot run. %2</source><translation>%1 无法运行。%2</translation></message>
<message><source>%1 client</source><translation>%1 个客户端</translation></message>
<message><source>%1 clients</source><translation>%1 个客户端</translation></message>
<message><source>%1 configuration</source><translation>%1 个配置</translation></message>
<message><source>%1 configurations</source><translation>%1 个配置</translation></message>
<message><source>%1 cuts %2 from %3 to %4, %5.</source><translation>%1 将 %2 从 %3 降至 %4，%5。</translation></message>
<message><source>%1 day</source><translation>%1 天</translation></message>
<message><source>%1 days</source><translation>%1 天</translation></message>
<message><source>%1 decode replica</source><translation>%1 个解码副本</translation></message>
<message><source>%1 differs from the baseline at step %2, by up to %3 where %4 is allowed. Suspect its hardware or its libraries.</source><translation>%1 在第 %2 步偏离基线，最大偏差 %3，允许值为 %4。其硬件或库可能有问题。</translation></message>
<message><source>%1 does not agree with the CPU.</source><translation>%1 的结果与 CPU 不一致。</translation></message>
<message><source>%1 does not have: %2.</source><translation>%1 不具备：%2。</translation></message>
<message><source>%1 does not help: %2 goes from %3 to %4.</source><translation>%1 没有效果：%2 从 %3 变为 %4。</translation></message>
<message><source>%1 does not state: %2. Set them in Properties.</source><translation>%1 未说明：%2。请在属性中设置。</translation></message>
<message><source>%1 does not usually run this kind of layout; it is modelled as if it did.</source><translation>%1 通常不运行这类布局；这里按能运行估算。</translation></message>
<message><source>%1 each</source><translation>每个 %1</translation></message>
<message><source>%1 each, %2</source><translation>每块 %1，%2</translation></message>
<message><source>%1 epochs</source><translation>%1 轮</translation></message>
<message><source>%1 epochs of %2 examples (%3)</source><translation>%2 条样本训练 %1 轮（%3）</translation></message>
<message><source>%1 examples (%2)</source><translation>%1 条样本（%2）</translation></message>
<message><source>%1 examples, %2 epochs</source><translation>%1 条样本，%2 轮</translation></message>
<message><source>%1 examples, 1 epoch</source><translation>%1 条样本，1 轮</translation></message>
<message><source>%1 exceeded by %2: the project needs %3, and the limit is %4.</source><translation>%1 超出 %2：项目用了 %3，限额为 %4。</translation></message>
<message><source>%1 exceeded by %2: “%3” needs %4, and the limit is %5.</source><translation>%1 超出 %2：“%3”用了 %4，限额为 %5。</translation></message>
<message><source>%1 expert</source><translation>%1 个专家</translation></message>
<message><source>%1 experts</source><translation>%1 个专家</translation></message>
<message><source>%1 experts on %2 cannot be split %3 ways.</source><translation>%2 上的 %1 个专家无法分成 %3 份。</translation></message>
<message><source>%1 failed in %2.</source><translation>%1 在 %2 中出错。</translation></message>
<message><source>%1 gave a loss that is not a number.</source><translation>%1 算出的损失不是数字。</translation></message>
<message><source>%1 h</source><translation>%1 h</translation></message>
<message><source>%1 in %2</source><translation>%1，耗时 %2</translation></message>
<message><source>%1 in the facility, %2</source><translation>设施共 %1，%2</translation></message>
<message><source>%1 into the memory margin</source><translation>占用显存余量 %1</translation></message>
<message><source>%1 is %2, over its limit of %3</source><translation>%1 为 %2，超出限值 %3</translation></message>
<message><source>%1 is missing for %2, so %3 is assumed.</source><translation>%2 缺少 %1，按 %3 处理。</translation></message>
<message><source>%1 is more than the model's %2.</source><translation>%1 超过了模型的 %2。</translation></message>
<message><source>%1 is not a plausible power for GPUs.</source><translation>%1 不可能是 GPU 的功率。</translation></message>
<message><source>%1 is not a power factor.</source><translation>%1 不是有效的功率因数。</translation></message>
<message><source>%1 is not a whole number.</source><translation>%1 不是整数。</translation></message>
<message><source>%1 is outside what Loadline reads.</source><translation>Loadline 不支持 %1。</translation></message>
<message><source>%1 is too large.</source><translation>%1 太大。</translation></message>
<message><source>%1 is too small.</source><translation>%1 太小。</translation></message>
<message><source>%1 job</source><translation>%1 个作业</translation></message>
<message><source>%1 job belongs to no pair, and is charged too.</source><translation>有 %1 个作业不属于任何配对，也已计入。</translation></message>
<message><source>%1 jobs</source><translation>%1 个作业</translation></message>
<message><source>%1 jobs belong to no pair, and are charged too.</source><translation>有 %1 个作业不属于任何配对，也已计入。</translation></message>
<message><source>%1 kW</source><translation>%1 kW</translation></message>
<message><source>%1 key-value heads</source><translation>%1 个 KV 头</translation></message>
<message><source>%1 lacks some of these, and is modelled as if it had them: %2.</source><translation>%1 缺少其中某些功能，这里按具备来估算：%2。</translation></message>
<message><source>%1 layers are too few for pp × vp (%2) chunks.</source><translation>%1 层不够分成 pp × vp（%2）个块。</translation></message>
<message><source>%1 layers do not divide over %2 chunks, so they are split unevenly, with the fewest at the ends.</source><translation>%1 层无法均分成 %2 个块，因此不均匀划分，两端的层数最少。</translation></message>
<message><source>%1 left</source><translation>剩余 %1</translation></message>
<message><source>%1 less</source><translation>低 %1</translation></message>
<message><source>%1 looks better, but its 90% range exceeds your limit.</source><translation>%1 看起来更好，但其区间超出您的限制。</translation></message>
<message><source>%1 looks better, but may run out of memory.</source><translation>%1 看起来更好，但可能显存不足。</translation></message>
<message><source>%1 micro batch</source><translation>%1 个微批量</translation></message>
<message><source>%1 micro batches</source><translation>%1 个微批量</translation></message>
<message><source>%1 min</source><translation>%1 min</translation></message>
<message><source>%1 model</source><translation>%1 个模型</translation></message>
<message><source>%1 model does not fit, or misses its TPOT SLO at every batch size. Totals count it as configured.</source><translation>%1 个模型放不下，或在任何批量下都不满足 TPOT SLO。总计按其当前配置计算。</translation></message>
<message><source>%1 models</source><translation>%1 个模型</translation></message>
<message><source>%1 models do not fit, or miss their TPOT SLO at every batch size. Totals count them as configured.</source><translation>%1 个模型放不下，或在任何批量下都不满足 TPOT SLO。总计按其当前配置计算。</translation></message>
<message><source>%1 more</source><translation>高 %1</translation></message>
<message><source>%1 more data centre</source><translation>另有 %1 个数据中心</translation></message>
<message><source>%1 more data centres</source><translation>另有 %1 个数据中心</translation></message>
<message><source>%1 more models have a problem with the same setting (%2); see their pages.</source><translation>另有 %1 个模型的同一设置（%2）有问题，详见各自页面。</translation></message>
<message><source>%1 ms</source><translation>%1 ms</translation></message>
<message><source>%1 needs a checkpoint in %2; put its name into the vllm command.</source><translation>%1 需要 %2 格式的检查点；请将其名称填入 vllm 命令。</translation></message>
<message><source>%1 needs no change to run this job.</source><translation>%1 无需修改即可运行此作业。</translation></message>
<message><source>%1 now holds:</source><translation>%1 现在包含：</translation></message>
<message><source>%1 of %2</source><translation>%1 / %2</translation></message>
<message><source>%1 of %2 (%3)</source><translation>%2 次中的 %1 次（%3）</translation></message>
<message><source>%1 of %2 GPU-hours</source><translation>%1 卡时（共 %2）</translation></message>
<message><source>%1 of %2 each</source><translation>%1，每次 %2</translation></message>
<message><source>%1 of %2 pairs completed.</source><translation>%2 个配对中已完成 %1 个。</translation></message>
<message><source>%1 of %2 prompts × %3 responses, up to %4 and %5 tokens long</source><translation>%1，每步 %2 条提示词 × %3 条回复，最长分别为 %4 和 %5 个 token</translation></message>
<message><source>%1 of %2 ranks lack their communication file.</source><translation>%2 个 rank 中有 %1 个缺少通信文件。</translation></message>
<message><source>%1 of %2 recipes are shown. In the window, you can filter them and start a job from one.</source><translation>显示 %2 个配方中的 %1 个。在窗口中可以筛选，并从其中一个创建作业。</translation></message>
<message><source>%1 of %2 runs</source><translation>%2 次运行中的 %1 次</translation></message>
<message><source>%1 of %2 so far</source><translation>%2，已完成 %1 次</translation></message>
<message><source>%1 of %2 × %3, %4 at once</source><translation>%1，每次 %2 × %3，并发 %4 个</translation></message>
<message><source>%1 of the %2 runs are predicted to run out of GPU memory, and would waste about %3.</source><translation>%2 次运行中预计有 %1 次显存溢出，将浪费约 %3。</translation></message>
<message><source>%1 of the requests are longer than the context of %2 tokens.</source><translation>%1 的请求超过了 %2 个 token 的上下文。</translation></message>
<message><source>%1 of the requests are rejected, as they are longer than the context of %2 tokens or than the KV cache.</source><translation>%1 的请求被拒绝，因为其长度超过了 %2 个 token 的上下文或 KV 缓存。</translation></message>
<message><source>%1 of the requests do not finish within the run, and the latencies leave them out.</source><translation>%1 的请求未在运行期间完成，不计入延迟。</translation></message>
<message><source>%1 of trials are done by %2, when the period ends.</source><translation>%1 的试验能在期限结束（%2）前完成。</translation></message>
<message><source>%1 of trials stay within the GPU-hours.</source><translation>%1 的试验不超出卡时。</translation></message>
<message><source>%1 of trials stay within the budget.</source><translation>%1 的试验不超出预算。</translation></message>
<message><source>%1 on %2</source><translation>%1，运行于 %2</translation></message>
<message><source>%1 or more</source><translation>%1 或更多</translation></message>
<message><source>%1 over</source><translation>超出 %1</translation></message>
<message><source>%1 over the TPOT SLO</source><translation>超出 TPOT SLO %1</translation></message>
<message><source>%1 parameters, %2 tokens</source><translation>参数量 %1，token 数 %2</translation></message>
<message><source>%1 parameters, whose %2 weights take %3.</source><translation>参数量为 %1，%2 权重占用 %3。</translation></message>
<message><source>%1 peaks at %2, above the safe limit of %3.</source><translation>%1 峰值为 %2，超过 %3 的安全上限。</translation></message>
<message><source>%1 peaks at %2, and may exceed the safe limit of %3.</source><translation>%1 峰值为 %2，可能超过 %3 的安全上限。</translation></message>
<message><source>%1 per M output tokens</source><translation>%1/百万输出 token</translation></message>
<message><source>%1 per allocation; a run is stopped after %2</source><translation>每次资源分配 %1；单次运行在 %2 后停止</translation></message>
<message><source>%1 per epoch</source><translation>每轮 %1</translation></message>
<message><source>%1 per hour is left out of the cost caps, which are in %2. Enter all prices in one currency.</source><translation>每小时 %1 未计入以 %2 计价的费用上限。请用同一种货币输入所有价格。</translation></message>
<message><source>%1 per million output tokens</source><translation>%1/百万输出 token</translation></message>
<message><source>%1 per parameter</source><translation>每参数 %1</translation></message>
<message><source>%1 per step</source><translation>每步 %1</translation></message>
<message><source>%1 per step, %2 MFU</source><translation>每步 %1，MFU %2</translation></message>
<message><source>%1 percentile</source><translation>%1 分位数</translation></message>
<message><source>%1 prefill and %2 decode replicas</source><translation>%1 个预填充副本和 %2 个解码副本</translation></message>
<message><source>%1 prefill replica</source><translation>%1 个预填充副本</translation></message>
<message><source>%1 problem</source><translation>%1 个问题</translation></message>
<message><source>%1 problems</source><translation>%1 个问题</translation></message>
<message><source>%1 pu</source><translation>%1 pu</translation></message>
<message><source>%1 pu·s</source><translation>%1 pu·s</translation></message>
<message><source>%1 replica</source><translation>%1 个副本</translation></message>
<message><source>%1 replica does not meet the SLO at this load.</source><translation>%1 个副本在此负载下无法满足 SLO。</translation></message>
<message><source>%1 replicas</source><translation>%1 个副本</translation></message>
<message><source>%1 replicas do not meet the SLO at this load.</source><translation>%1 个副本在此负载下无法满足 SLO。</translation></message>
<message><source>%1 request</source><translation>%1 个请求</translation></message>
<message><source>%1 request has no prompt or no output, and is left out.</source><translation>%1 个请求没有提示词或输出，已排除。</translation></message>
<message><source>%1 requests</source><translation>%1 个请求</translation></message>
<message><source>%1 requests at once</source><translation>同时 %1 个请求</translation></message>
<message><source>%1 requests have no prompt or no output, and are left out. This is the first.</source><translation>%1 个请求没有提示词或输出，已被忽略。这是第一个。</translation></message>
<message><source>%1 requests/s</source><translation>%1 请求/s</translation></message>
<message><source>%1 run</source><translation>%1 次运行</translation></message>
<message><source>%1 run is left out.</source><translation>已排除 %1 次运行。</translation></message>
<message><source>%1 run is tight on memory.</source><translation>有 %1 次运行显存紧张。</translation></message>
<message><source>%1 run was launched by more than one job.</source><translation>有 %1 次运行被多个作业启动。</translation></message>
<message><source>%1 runs</source><translation>%1 次运行</translation></message>
<message><source>%1 runs are left out.</source><translation>已排除 %1 次运行。</translation></message>
<message><source>%1 runs are tight on memory.</source><translation>有 %1 次运行显存紧张。</translation></message>
<message><source>%1 runs were launched by more than one job.</source><translation>有 %1 次运行被多个作业启动。</translation></message>
<message><source>%1 s</source><translation>%1 s</translation></message>
<message><source>%1 seed</source><translation>%1 个种子</translation></message>
<message><source>%1 seeds</source><translation>%1 个种子</translation></message>
<message><source>%1 setting was amended after the plan was frozen; see Freeze.</source><translation>计划冻结后修订了 %1 项设置；参见“冻结”。</translation></message>
<message><source>%1 settings were amended after the plan was frozen; see Freeze.</source><translation>计划冻结后修订了 %1 项设置；参见“冻结”。</translation></message>
<message><source>%1 shared prefixes on %2 replicas are over the limit of %3 in all.</source><translation>%2 个副本上的 %1 个共享前缀超出总计 %3 个的限制。</translation></message>
<message><source>%1 short of the load</source><translation>距满足负载还差 %1</translation></message>
<message><source>%1 short on each GPU</source><translation>每个 GPU 差 %1</translation></message>
<message><source>%1 should take %2, but may reach %3 and exceed the safe limit of %4.</source><translation>%1 预计占用 %2，但可能达到 %3，超过 %4 的安全上限。</translation></message>
<message><source>%1 step</source><translation>%1 步</translation></message>
<message><source>%1 steps</source><translation>%1 步</translation></message>
<message><source>%1 such layer</source><translation>%1 个此类层</translation></message>
<message><source>%1 such layers</source><translation>%1 个此类层</translation></message>
<message><source>%1 take %2 and cost %3.</source><translation>%1 耗时 %2，成本 %3。</translation></message>
<message><source>%1 take %2 as long as %3, and cost %4.</source><translation>%1 的耗时是 %3 个的 %2，成本 %4。</translation></message>
<message><source>%1 thread</source><translation>%1 线程</translation></message>
<message><source>%1 threads</source><translation>%1 线程</translation></message>
<message><source>%1 time is missing</source><translation>缺少 %1 个时间</translation></message>
<message><source>%1 times are missing</source><translation>缺少 %1 个时间</translation></message>
<message><source>%1 to %2</source><translation>%1 至 %2</translation></message>
<message><source>%1 tokens</source><translation>%1 个 token</translation></message>
<message><source>%1 tokens in (%2 prefix-cache hit rate), %3 out</source><translation>输入 %1 个 token（前缀缓存命中率 %2），输出 %3 个</translation></message>
<message><source>%1 tokens in, %2 out</source><translation>输入 %1 token，输出 %2</translation></message>
<message><source>%1 tokens per run, in batches of %2 sequences of %3</source><translation>每次运行 %1 个 token，每批 %2 条序列，每条长 %3</translation></message>
<message><source>%1 tokens/s</source><translation>%1 tokens/s</translation></message>
<message><source>%1 trial</source><translation>%1 次试验</translation></message>
<message><source>%1 trials</source><translation>%1 次试验</translation></message>
<message><source>%1 waits for its model.</source><translation>%1 还缺少模型。</translation></message>
<message><source>%1 weights</source><translation>%1 权重</translation></message>
<message><source>%1 with three phases</source><translation>其中三相 %1 条</translation></message>
<message><source>%1 within %2</source><translation>%1 不超过 %2</translation></message>
<message><source>%1 · top-%2 of %3 · %4 × %5 tokens · width %6</source><translation>%1 · %3 选 top-%2 · %4 × %5 token · 宽度 %6</translation></message>
<message><source>%1 × %2</source><translation>%1 × %2</translation></message>
<message><source>%1 × %2 for full training</source><translation>%1 × %2，全量训练</translation></message>
<message><source>%1 × %2 is %3 times as fast as %4 (%5).</source><translation>%1 × %2 的速度是 %4 块的 %3 倍（%5）。</translation></message>
<message><source>%1 × %2 may be cheaper, but its price is a placeholder. Enter yours to compare it.</source><translation>%1 × %2 可能更便宜，但用的是占位价格。请输入实际价格再比较。</translation></message>
<message><source>%1 × %2 with %3</source><translation>%1 × %2，使用 %3</translation></message>
<message><source>%1%</source><translation>%1%</translation></message>
<message><source>%1% off on held-out runs</source><translation>留出运行上的误差为 %1%</translation></message>
<message><source>%1*</source><translation>%1*</translation></message>
<message><source>%1, %2</source><translation>%1，%2</translation></message>
<message><source>%1, after</source><translation>%1，调整后</translation></message>
<message><source>%1, as logged</source><translation>%1，原始记录</translation></message>
<message><source>%1, at the tightest cap</source><translation>%1（按最紧的上限）</translation></message>
<message><source>%1, before</source><translation>%1，调整前</translation></message>
<message><source>%1, for %2 per hour</source><translation>%1，每小时 %2</translation></message>
<message><source>%1, for those under the cap</source><translation>%1（仅计受上限约束者）</translation></message>
<message><source>%1, from %2</source><translation>%1，来自 %2</translation></message>
<message><source>%1, in use</source><translation>%1，使用中</translation></message>
<message><source>%1, on up to %2 at once</source><translation>%1，最多同时使用 %2</translation></message>
<message><source>%1, rank %2</source><translation>%1，秩 %2</translation></message>
<message><source>%1, validation</source><translation>%1，验证</translation></message>
<message><source>%1, zoomed: %2 from %3 to %4</source><translation>%1（已缩放）：%2 从 %3 到 %4</translation></message>
<message><source>%1: %2</source><translation>%1：%2</translation></message>
<message><source>%1: %2 for %3, ending %4</source><translation>%1：%2，历时 %3，结束于%4</translation></message>
<message><source>%1: %2, which is over a site's limit of %3.</source><translation>%1：%2，超出站点 %3 的限制。</translation></message>
<message><source>%1: %2.</source><translation>%1：%2。</translation></message>
<message><source>%1: Memory outside the margin</source><translation>%1：余量之外的显存</translation></message>
<message><source>%1: how likely, and for how long</source><translation>%1：概率与时长</translation></message>
<message><source>%1: off</source><translation>%1：关</translation></message>
<message><source>%1; %2</source><translation>%1；%2</translation></message>
<message><source>%1P + %2D</source><translation>%1P + %2D</translation></message>
<message><source>%1×</source><translation>%1×</translation></message>
<message><source>%1× faster</source><translation>快 %1×</translation></message>
<message><source>%1× slower</source><translation>慢 %1×</translation></message>
<message><source>%1–%2</source><translation>%1–%2</translation></message>
<message><source>&amp;Allocation</source><translation>配额(&amp;A)</translation></message>
<message><source>&amp;Battery</source><translation>电池(&amp;B)</translation></message>
<message><source>&amp;Caps</source><translation>上限(&amp;C)</translation></message>
<message><source>&amp;Data Centre</source><translation>数据中心(&amp;D)</translation></message>
<message><source>&amp;Fleet</source><translation>服务集群(&amp;F)</translation></message>
<message><source>&amp;Model</source><translation>模型(&amp;M)</translation></message>
<message><source>&amp;Operating Table</source><translation>工况表(&amp;O)</translation></message>
<message><source>&amp;PV Plant or Load</source><translation>光伏电站或负荷(&amp;P)</translation></message>
<message><source>&amp;Served Model</source><translation>部署模型(&amp;S)</translation></message>
<message><source>&amp;Tap Change</source><translation>分接头调整(&amp;T)</translation></message>
<message><source>&amp;To the Site</source><translation>添加到站点(&amp;T)</translation></message>
<message><source>--slurm and --sacct take one request, and not a list.</source><translation>--slurm 和 --sacct 只接受单个请求，不接受列表。</translation></message>
<message><source>/GPU-h</source><translation>/GPU-h</translation></message>
<message><source>/M tokens</source><translation>/百万 token</translation></message>
<message><source>/kW</source><translation>/kW</translation></message>
<message><source>/kWh</source><translation>/kWh</translation></message>
<message><source>/s</source><translation>/s</translation></message>
<message><source>0 if only the context limits it.</source><translation>仅受上下文限制时为 0。</translation></message>
<message><source>0 if queries are not compressed.</source><translation>查询不压缩时为 0。</translation></message>
<message><source>1 epoch</source><translation>1 轮</translation></message>
<message><source>1 for Poisson arrivals</source><translation>泊松到达时为 1</translation></message>
<message><source>1 shards the optimizer, as Megatron's distributed one does; 2 also the gradients; 3 also the weights, as FSDP does.</source><translation>1 对优化器分片，同 Megatron 的分布式优化器；2 再加上梯度；3 再加上权重，同 FSDP。</translation></message>
<message><source>1 step</source><translation>1 步</translation></message>
<message><source>16-bit</source><translation>16 位</translation></message>
<message><source>16-bit
TFLOP/s</source><translation>16 位
TFLOP/s</translation></message>
<message><source>16-bit MLPs</source><translation>16 位 MLP</translation></message>
<message><source>16-bit attention</source><translation>16 位注意力</translation></message>
<message><source>16-bit master</source><translation>16 位主权重</translation></message>
<message><source>16-bit rate</source><translation>16 位算力</translation></message>
<message><source>4-bit weights</source><translation>4 位权重</translation></message>
<message><source>4-bit weights are sharded only if stored as floats.</source><translation>4 位权重只有以浮点类型存储时才能分片。</translation></message>
<message><source>5–95%</source><translation>5–95%</translation></message>
<message><source>60, or 30 for n-grams</source><translation>60，n-gram 为 30</translation></message>
<message><source>8-bit Adam</source><translation>8 位 Adam</translation></message>
<message><source>90% range</source><translation>90% 区间</translation></message>
<message><source>90% range
ms</source><translation>90% 区间
ms</translation></message>
<message><source>A
degrees</source><translation>A
度</translation></message>
<message><source>A
pu</source><translation>A
pu</translation></message>
<message><source>A %1 is never closed.</source><translation>有一个 %1 未闭合。</translation></message>
<message><source>A 123-node feeder, with a droop-controlled battery at each. What do the batteries fix, and what is left to control?</source><translation>123 节点馈线，每处一块下垂控制电池。电池能解决什么，还有什么要靠控制？</translation></message>
<message><source>A GPU from the catalogue, or one of your own.</source><translation>目录中的 GPU，或自定义 GPU。</translation></message>
<message><source>A GPU memory utilisation of %1 is more than is free once CUDA has started.</source><translation>%1 的份额超过了 CUDA 启动后的空闲显存。</translation></message>
<message><source>A GPU must first agree with the CPU on a small pilot.</source><translation>GPU 须先在一次小型试运行中与 CPU 结果一致。</translation></message>
<message><source>A GPU type is added to a comparison of GPU types.</source><translation>GPU 型号需添加到 GPU 型号对比中。</translation></message>
<message><source>A GPU under a lowered power limit slows in proportion to its power above idle. That is a worst case; real GPUs usually lose less.</source><translation>降低功耗限制后，GPU 按其高于空闲的功率成比例变慢。这是保守界限，实际 GPU 的损失通常更小。</translation></message>
<message><source>A KL term needs the log-probabilities of the starting model.</source><translation>KL 项需要初始模型的对数概率。</translation></message>
<message><source>A PNG can have at most %1 pixels.</source><translation>PNG 最多可有 %1 个像素。</translation></message>
<message><source>A PV plant feeds power in, and a load draws it.</source><translation>光伏电站注入功率，负荷消耗功率。</translation></message>
<message><source>A budget needs the price of a GPU-hour.</source><translation>预算需要每卡时的价格。</translation></message>
<message><source>A burst needs its number of requests.</source><translation>突发需要请求数量。</translation></message>
<message><source>A campaign has at most %1 jobs and %2 dependencies between them.</source><translation>一个总体计划最多有 %1 个作业和 %2 个依赖。</translation></message>
<message><source>A campaign holds at most %1 of Slurm's jobs.</source><translation>一个总体计划最多保存 %1 个 Slurm 作业。</translation></message>
<message><source>A campaign is counted with its peak GPUs and power, and with its median GPU-hours and cost. Its jobs are not counted a second time.</source><translation>总体计划按其峰值以及卡时和成本的中位数计入。它所运行的内容不重复计算。</translation></message>
<message><source>A chat service under a power cap</source><translation>功率上限下的对话服务</translation></message>
<message><source>A click; Enter on a plot. Esc clears it</source><translation>单击；在图表中按 Enter。按 Esc 取消</translation></message>
<message><source>A closed loop needs its number of clients.</source><translation>闭环需要客户端数量。</translation></message>
<message><source>A configuration is resolved once all its seeds are</source><translation>所有种子都有定论后，配置才算已定</translation></message>
<message><source>A day such as %1. By default it is the end of the last job in sacct's output.</source><translation>某一天，例如 %1。默认为 sacct 输出中最后一个作业的结束时间。</translation></message>
<message><source>A disaggregated fleet needs prefill and decode replicas.</source><translation>PD 分离的集群需要预填充副本和解码副本。</translation></message>
<message><source>A double click, or 0</source><translation>双击，或按 0</translation></message>
<message><source>A double click, or Enter</source><translation>双击，或按回车</translation></message>
<message><source>A draft model costs one layer and the output head for each token. N-grams cost nothing.</source><translation>草稿模型每个 token 需计算一层和输出头。N-gram 没有开销。</translation></message>
<message><source>A droop feeds in reactive (Q) or real (P) power as its bus's voltage falls. Peak shaving holds the site under its cap, and smoothing also holds it under its ramp limit.</source><translation>下垂控制在母线电压下降时注入无功（Q）或有功（P）功率。削峰使站点保持在功率上限以下，平滑还使其满足爬坡限值。</translation></message>
<message><source>A dynamic batch must hold the longest sequence.</source><translation>动态批量必须容得下最长序列。</translation></message>
<message><source>A feeder in a project cannot read other files.</source><translation>项目中的馈线不能读取其他文件。</translation></message>
<message><source>A feeder needs exactly one circuit.</source><translation>馈线必须有且只有一个电路。</translation></message>
<message><source>A forecast needs at least four loss values, or short runs to learn from.</source><translation>预测至少需要四个损失值，或若干短程运行。</translation></message>
<message><source>A full LR decay is taken to lower the loss by %1. That comes from a prior, as the learning rate has not fallen far yet.</source><translation>学习率下降尚少，因此完全衰减带来的损失降幅 %1 取自先验。</translation></message>
<message><source>A full LR decay lowers the loss by %1, which is fitted.</source><translation>完全衰减带来的损失降幅 %1 由拟合得出。</translation></message>
<message><source>A global batch of %1 would work as it is.</source><translation>全局批量改为 %1 即可直接运行。</translation></message>
<message><source>A grant of 20,000 GPU-hours</source><translation>20,000 卡时的资助</translation></message>
<message><source>A grid search needs a list of values, but “%1” is a range.</source><translation>网格无法遍历“%1”的区间。</translation></message>
<message><source>A job fails at random, once in %1 on average. It then waits in the queue again, restarts, and redoes the work since its last checkpoint. Faults of your own code are not counted.</source><translation>作业随机发生故障，平均每 %1 一次。之后它重新排队、重启，并重做上一个检查点之后的工作。你自己代码的错误不计在内。</translation></message>
<message><source>A job on the %1 is never said to fit if it needs as much memory as a run that ran out of it.</source><translation>在 %1 上，所需显存不低于某次溢出运行的作业，都不会判为放得下。</translation></message>
<message><source>A job, study or fleet of the project, or a plain block of GPU time, such as an evaluation.</source><translation>项目中的作业、实验或服务集群，或一段单纯的 GPU 时间，例如一次评测。</translation></message>
<message><source>A limit below the GPU's rated power lowers its clock.</source><translation>低于 GPU 额定功率的上限会降低其频率。</translation></message>
<message><source>A line of Bash. It may use each swept parameter and each setting of the job in braces, and also %1.</source><translation>一行 Bash 命令。可用花括号引用每个搜索参数和作业的每项设置，以及 %1。</translation></message>
<message><source>A list belongs here.</source><translation>此处应为列表。</translation></message>
<message><source>A list of 1 to %1 GPU counts belongs here.</source><translation>此处应为含 1 至 %1 个 GPU 数的列表。</translation></message>
<message><source>A list of 1 to %1 GPU types belongs here.</source><translation>此处应为 1 至 %1 个 GPU 型号的列表。</translation></message>
<message><source>A list of configurations belongs here.</source><translation>此处应为配置列表。</translation></message>
<message><source>A list of “%1” has %2 entries. Give it %3.</source><translation>“%1”的某个列表有 %2 项，应为 %3 项。</translation></message>
<message><source>A load of %1 needs %2 at batch %3 (90% range %4–%5).</source><translation>%1 的负载在批量 %3 下需要 %2（90% 区间 %4–%5）。</translation></message>
<message><source>A load shape with UseActual sets the kW of what names it.</source><translation>带 UseActual 的负荷曲线会设定引用它的元件的 kW。</translation></message>
<message><source>A logarithmic axis has no place for zero or less.</source><translation>对数坐标轴无法显示零或负数。</translation></message>
<message><source>A logarithmic horizontal axis.</source><translation>横轴使用对数刻度。</translation></message>
<message><source>A logarithmic loss axis.</source><translation>损失轴使用对数刻度。</translation></message>
<message><source>A loss of %1 takes %2 tokens.</source><translation>损失达到 %1 需要 %2 个 token。</translation></message>
<message><source>A matrix of width %1, split over %2, is not a multiple of the quantisation group size of %3.</source><translation>宽度为 %1 的矩阵切分到 %2 后，不是共用缩放因子的 %3 个权重的整数倍。</translation></message>
<message><source>A max_num_batched_tokens of %1 is too small for %2 sequences.</source><translation>max_num_batched_tokens 为 %1，不足以容纳 %2 个序列。</translation></message>
<message><source>A mean request of %1 tokens is longer than the max model length of %2.</source><translation>平均请求长度为 %1 个 token，超过了最长序列 %2。</translation></message>
<message><source>A measured run must state this, as it has no default.</source><translation>实测运行必须给出此项，任何默认值都不能代表它。</translation></message>
<message><source>A micro batch of %1 does not divide each GPU's %2 sequences.</source><translation>微批量 %1 不能整除每个 GPU 的 %2 条序列。</translation></message>
<message><source>A mini batch must divide the train batch, and its sequences must divide evenly over the GPUs.</source><translation>小批量必须整除训练批量，且其序列必须能均分到各 GPU。</translation></message>
<message><source>A mixture of experts on 16 H100s. Which of its layouts is the fastest?</source><translation>16 个 H100 上的混合专家模型。哪种布局最快？</translation></message>
<message><source>A model of the project or the catalogue. For another, import its config.json.</source><translation>项目或目录中的模型。如需其他模型，请导入其 config.json。</translation></message>
<message><source>A month has %1 hours, and only the GPUs are paid for.</source><translation>每月按 %1 小时计，且只计 GPU 费用。</translation></message>
<message><source>A newly generated trace for each trial.</source><translation>每次试验重新生成一条轨迹。</translation></message>
<message><source>A number is over the limit of 1e308.</source><translation>有数字超出 1e308 的限制。</translation></message>
<message><source>A part of the model has a negative parameter count.</source><translation>模型某一部分的参数量为负。</translation></message>
<message><source>A patch's pixels, times its colours and frames.</source><translation>一个图块的像素数乘以颜色数和帧数。</translation></message>
<message><source>A peak is what nvidia-smi shows on the fullest GPU, so it includes about 0.5 GiB that the driver holds outside the GPU's capacity. A job fits if the top of its range, and its estimate plus 1 GiB, stay under the safe limit that the memory margin leaves.</source><translation>峰值指占用最高的 GPU 上 nvidia-smi 显示的值，因此包含驱动在 GPU 容量之外占用的约 0.5 GiB。区间上界以及估计值加 1 GiB 都不超过扣除显存余量后的安全上限，才算放得下。</translation></message>
<message><source>A plan needs an SLO.</source><translation>规划需要 SLO。</translation></message>
<message><source>A plan needs an open-loop load, whose requests do not wait for earlier answers.</source><translation>规划需要不等待集群响应的负载。</translation></message>
<message><source>A power trace, in ticks of 0.1 s</source><translation>功率轨迹，步长 0.1 s</translation></message>
<message><source>A predicted time varies over its own 90% range. Jobs of one framework on one GPU type are taken to share %1 of that variance. A duration that you entered is exact.</source><translation>预测的时长在其 90% 区间内波动。假定同一框架、同一 GPU 型号的作业共有其中 %1 的方差。你输入的时长视为精确值。</translation></message>
<message><source>A project, or any file that Loadline can import.</source><translation>项目，或 Loadline 可导入的任意文件。</translation></message>
<message><source>A quote is never closed.</source><translation>有一个引号未闭合。</translation></message>
<message><source>A quote or a bracket opens here and is never closed.</source><translation>此处的引号或括号没有闭合。</translation></message>
<message><source>A range belongs here.</source><translation>此处应为范围。</translation></message>
<message><source>A rank spent %1 in collectives, whether overlapped or not.</source><translation>单个 rank 的集合通信耗时 %1（含被掩盖的部分）。</translation></message>
<message><source>A rank's time in communication, whether overlapped or not.</source><translation>单个 rank 的通信时间，无论是否被掩盖。</translation></message>
<message><source>A reload can be undone.</source><translation>重新加载后可以撤销。</translation></message>
<message><source>A replica larger than this talks over the network.</source><translation>副本超过此规模时需通过网络通信。</translation></message>
<message><source>A replica spans %1 nodes, so start it under MPI with trtllm-llmapi-launch.</source><translation>一个副本跨 %1 个节点，请在 MPI 下用 trtllm-llmapi-launch 启动。</translation></message>
<message><source>A report is a PDF or a PNG file.</source><translation>报告须为 PDF 或 PNG 文件。</translation></message>
<message><source>A request for loadline-cli %1</source><translation>用于 loadline-cli %1 的请求</translation></message>
<message><source>A request is a JSON object.</source><translation>请求应是 JSON 对象。</translation></message>
<message><source>A right click, or the menu key</source><translation>右键，或菜单键</translation></message>
<message><source>A rollout TP of %1 does not divide %2.</source><translation>Rollout TP %1 不能整除 %2。</translation></message>
<message><source>A rollout max length of %1 tokens leaves no room to answer a prompt of %2.</source><translation>Rollout 最大长度为 %1 个 token，没有余地回答长度为 %2 的提示词。</translation></message>
<message><source>A run on %1 does not fit an allocation of %2.</source><translation>运行需要 %1，而每次资源分配只有 %2 个。</translation></message>
<message><source>A run with neither an outcome nor a peak is unresolved, and is not fitted. A host-memory kill is not a failure of the GPU.</source><translation>既无结果也无峰值的运行视为未定，不参与拟合。因主机内存不足被终止不算 GPU 失败。</translation></message>
<message><source>A sample or a histogram of the examples' lengths in tokens, in place of their mean.</source><translation>样本长度（token 数）的抽样或表格，用于代替平均值。</translation></message>
<message><source>A scaling law needs six runs that differ in size and in tokens.</source><translation>缩放定律需要六次规模和 token 数有差异的运行。</translation></message>
<message><source>A second run would show how much that helps.</source><translation>再有一次运行就能看出改善了多少。</translation></message>
<message><source>A service finds the cheapest fleet that meets an SLO under this trace.</source><translation>服务可找出在此轨迹下满足 SLO 的最便宜集群。</translation></message>
<message><source>A sine wave laid over the profile.</source><translation>叠加在曲线上的正弦波。</translation></message>
<message><source>A single value belongs here, not a list or an object.</source><translation>此处应为单个值，而非列表或对象。</translation></message>
<message><source>A site's figures are medians over its trials, with the range from the 5th to the 95th percentile.</source><translation>站点的数值是各次试验的中位数，区间为第 5 至第 95 百分位。</translation></message>
<message><source>A slide</source><translation>幻灯片</translation></message>
<message><source>A spot node is taken to cost %1 of the price, and to last %2 on average. Work that cannot resume stays on demand.</source><translation>假定竞价节点的价格为原价的 %1，平均存活 %2。无法续跑的工作仍使用按需实例。</translation></message>
<message><source>A step differs from the baseline if its gap exceeds this plus the relative tolerance.</source><translation>某步的偏差超过此值与相对容差之和，即为偏离。</translation></message>
<message><source>A study is counted at its worst case. A fleet draws its predicted power, and the GPUs of a job or a study draw their power limit.</source><translation>实验按最坏情况计。服务集群按预测功率计，作业或实验的 GPU 按功率限值计。</translation></message>
<message><source>A study is limited to %1 runs or jobs.</source><translation>一个实验最多只能有 %1 个运行或作业。</translation></message>
<message><source>A sweep parameter's list shows them all.</source><translation>扫描参数的列表中列出了全部设置。</translation></message>
<message><source>A sweep, a main run, GRPO and evaluations on 8 GPUs. In what order, by when, and what if nodes fail?</source><translation>在 8 块 GPU 上做超参搜索、主训练、GRPO 和评测。按什么顺序？何时完成？节点故障怎么办？</translation></message>
<message><source>A task never waits for one of lower priority, unless it depends on it.</source><translation>任务不会等待优先级更低的任务，除非依赖于它。</translation></message>
<message><source>A trace has its own times of arrival.</source><translation>轨迹自带到达时间。</translation></message>
<message><source>A trace needs at least two rows.</source><translation>轨迹至少需要两行。</translation></message>
<message><source>A validation's counter is read as its own batches, but could be steps of training.</source><translation>验证的计数器被视为其自身的批次，但也可能是训练步数。</translation></message>
<message><source>A validation's counter is read as steps of training, but could be its own batches.</source><translation>验证的计数器被视为训练步数，但也可能是其自身的批次。</translation></message>
<message><source>A vision model's start-up reserves memory for the largest image or video that it may be sent.</source><translation>视觉模型启动时会为可能收到的最大图像或视频预留显存。</translation></message>
<message><source>API</source><translation>API</translation></message>
<message><source>API input price</source><translation>API 输入价格</translation></message>
<message><source>API output price</source><translation>API 输出价格</translation></message>
<message><source>API server and network</source><translation>API 服务器与网络</translation></message>
<message><source>Above %1, the queue grows without bound.</source><translation>超过 %1 后，队列会无限增长。</translation></message>
<message><source>Above margin</source><translation>越过余量线</translation></message>
<message><source>Above the band</source><translation>越上限</translation></message>
<message><source>Absolute</source><translation>绝对容差</translation></message>
<message><source>Accept text only</source><translation>只接受文本</translation></message>
<message><source>Accept these</source><translation>确认无误</translation></message>
<message><source>Acceptance rate</source><translation>接受率</translation></message>
<message><source>Account</source><translation>账户</translation></message>
<message><source>Accumulation steps</source><translation>梯度累积步数</translation></message>
<message><source>Activations</source><translation>激活值</translation></message>
<message><source>Activations cannot be offloaded in a pipeline.</source><translation>使用流水线时无法卸载激活值。</translation></message>
<message><source>Activations stay 16-bit, so GEMMs run at the 16-bit rate.</source><translation>激活值保持 16 位，因此 GEMM 以 16 位算力运行。</translation></message>
<message><source>Active</source><translation>激活参数</translation></message>
<message><source>Active per token</source><translation>每 token 激活参数</translation></message>
<message><source>Actor</source><translation>Actor</translation></message>
<message><source>Actor log-prob batch</source><translation>Actor 对数概率批量</translation></message>
<message><source>Actual
GPU-h</source><translation>实际
GPU-h</translation></message>
<message><source>Actual
cost</source><translation>实际
成本</translation></message>
<message><source>Adam, 16-bit state</source><translation>Adam，16 位状态</translation></message>
<message><source>Adam, 8-bit state</source><translation>Adam，8 位状态</translation></message>
<message><source>Adam, FP32 state</source><translation>Adam，FP32 状态</translation></message>
<message><source>Add %1</source><translation>添加 %1</translation></message>
<message><source>Add --vocab-size, or import the model's config.json.</source><translation>请添加 --vocab-size，或导入模型的 config.json。</translation></message>
<message><source>Add -o PROJECT to keep it for scoring.</source><translation>请加上 -o PROJECT，保留它以供评分。</translation></message>
<message><source>Add a block of GPU time</source><translation>添加一段 GPU 时间</translation></message>
<message><source>Add a campaign</source><translation>添加总体计划</translation></message>
<message><source>Add a column for any setting that was different.</source><translation>如有不同，请为该设置添加一列。</translation></message>
<message><source>Add a fleet</source><translation>添加服务集群</translation></message>
<message><source>Add a measured run</source><translation>添加实测运行</translation></message>
<message><source>Add a row for each configuration.</source><translation>请为每个配置添加一行。</translation></message>
<message><source>Add a service</source><translation>添加服务</translation></message>
<message><source>Add a sweep parameter</source><translation>添加扫描参数</translation></message>
<message><source>Add a training job</source><translation>添加训练作业</translation></message>
<message><source>Add an RL job</source><translation>添加 RL 作业</translation></message>
<message><source>Add an allocation.</source><translation>请添加配额。</translation></message>
<message><source>Add caps</source><translation>添加上限</translation></message>
<message><source>Add it to the command.</source><translation>请把它加入命令。</translation></message>
<message><source>Add it, or name one that is there.</source><translation>请添加它，或指定已有的条目。</translation></message>
<message><source>Add it, or open the config that these data sources belong to.</source><translation>请添加，或打开这些数据源所属的配置。</translation></message>
<message><source>Add it.</source><translation>请添加。</translation></message>
<message><source>Add more runs.</source><translation>请添加更多运行。</translation></message>
<message><source>Add more.</source><translation>请再添加一些。</translation></message>
<message><source>Add one in the window, or give a request.</source><translation>请在窗口中添加一个，或提供请求。</translation></message>
<message><source>Add the %1 on the same line.</source><translation>请在同一行补上 %1。</translation></message>
<message><source>Add the column AllocTRES, or import the ledger too.</source><translation>请添加 AllocTRES 列，或同时导入台账。</translation></message>
<message><source>Add the column.</source><translation>请添加该列。</translation></message>
<message><source>Add the columns observed_state and max_completed_run_peak_mib, or keep outcomes.csv beside it.</source><translation>请添加 observed_state 和 max_completed_run_peak_mib 两列，或将 outcomes.csv 放在同一文件夹。</translation></message>
<message><source>Add the job with %1</source><translation>用 %1 添加作业</translation></message>
<message><source>Add {%1} to the command, or drop the parameter.</source><translation>请在命令中加入 {%1}，或删除该参数。</translation></message>
<message><source>Add “%1”</source><translation>添加“%1”</translation></message>
<message><source>Adds 100 steps of GRPO on the same model after the main run.</source><translation>在主训练之后，对同一模型添加 100 步 GRPO。</translation></message>
<message><source>Adds a few parameters; it matters only for an exact count.</source><translation>只增加少量参数，仅影响精确计数。</translation></message>
<message><source>Adds three runs, each on 2% of the main run's tokens.</source><translation>添加三次运行，每次使用主训练 2% 的 token。</translation></message>
<message><source>Adjusted</source><translation>调整后</translation></message>
<message><source>Adjusts the constants of every job with this GPU type and framework.</source><translation>调整使用此 GPU 型号和框架的所有作业的常数。</translation></message>
<message><source>Adopt it in place of the original</source><translation>采用它并替换原方案</translation></message>
<message><source>After like=, OpenDSS applies this line to “%1” and not to “%2”.</source><translation>在 like= 之后，OpenDSS 会把此行用于“%1”而非“%2”。</translation></message>
<message><source>After the energy that is saved, that is %1.</source><translation>扣除节省的电费后为 %1。</translation></message>
<message><source>After this, Slurm ends an allocation.</source><translation>超过此时间，Slurm 将结束该次资源分配。</translation></message>
<message><source>After this, one run is stopped and counts as unresolved.</source><translation>超过此时间，单次运行将被终止并记为未定。</translation></message>
<message><source>Against the %1</source><translation>相比 %1</translation></message>
<message><source>Against the simulation</source><translation>与模拟对比</translation></message>
<message><source>All</source><translation>全部</translation></message>
<message><source>All
s</source><translation>总计
s</translation></message>
<message><source>All %1 nodes are between 0.95 and 1.05 per unit (pu) of their nominal voltage.</source><translation>全部 %1 个节点的电压都在额定电压的 0.95 至 1.05 倍（标幺值，pu）之间。</translation></message>
<message><source>All %1 requests shown</source><translation>所示的全部 %1 个请求</translation></message>
<message><source>All %1 runs match the baseline “%2”.</source><translation>全部 %1 次运行都与基线“%2”一致。</translation></message>
<message><source>All at once</source><translation>同时到达</translation></message>
<message><source>All five GEMMs of a step are done in full. Routing and the loss run on the host, and count in the step time.</source><translation>每步的五次矩阵乘法均完整执行。路由和损失在主机上计算，并计入每步耗时。</translation></message>
<message><source>All media</source><translation>支持的全部类型</translation></message>
<message><source>All others</source><translation>其余全部</translation></message>
<message><source>All requests arrive at once.</source><translation>所有请求同时到达。</translation></message>
<message><source>All series</source><translation>全部数据系列</translation></message>
<message><source>All tokens that it trains on, over all epochs. You may write 1.5B.</source><translation>所有轮次合计训练的 token 数。可写成 1.5B。</translation></message>
<message><source>All work must be done this long after the start.</source><translation>所有工作必须在开始后的这段时间内完成。</translation></message>
<message><source>All-to-all CP</source><translation>All-to-all CP</translation></message>
<message><source>Allocation</source><translation>配额</translation></message>
<message><source>Allocation “%1”</source><translation>配额“%1”</translation></message>
<message><source>Allocations</source><translation>配额</translation></message>
<message><source>Allocations can use this GPU. Predictions on it are extrapolated until you import a measurement.</source><translation>配额可以使用此 GPU。导入实测数据之前，其预测均为外推。</translation></message>
<message><source>Allow %1</source><translation>放宽到 %1</translation></message>
<message><source>Allow %1 ms</source><translation>放宽到 %1 ms</translation></message>
<message><source>Allowed</source><translation>限额</translation></message>
<message><source>Allowed batch sizes</source><translation>允许的批量</translation></message>
<message><source>Alone</source><translation>单独</translation></message>
<message><source>Also compares GPU types and precisions, each at its best layout.</source><translation>同时对比 GPU 型号和精度，各取最佳布局。</translation></message>
<message><source>Also show</source><translation>额外显示</translation></message>
<message><source>Also size fleets whose 16-bit weights are quantised to FP8.</source><translation>同时规划将 16 位权重量化为 FP8 的集群。</translation></message>
<message><source>Also size fleets whose KV cache is in FP8.</source><translation>同时规划 KV 缓存为 FP8 的集群。</translation></message>
<message><source>Also size fleets with separate replicas for prefill and for decode.</source><translation>同时规划预填充与解码副本分离的集群。</translation></message>
<message><source>Amendments</source><translation>修订</translation></message>
<message><source>Amplitude (kW)</source><translation>幅值（kW）</translation></message>
<message><source>An FP8 cache holds twice as many tokens. Most checkpoints leave it at 16 bits.</source><translation>FP8 缓存可容纳两倍的 token。多数检查点保持 16 位。</translation></message>
<message><source>An MoE model needs sequence parallelism when tp is above 1.</source><translation>tp 大于 1 时，含专家的模型需要序列并行。</translation></message>
<message><source>An allocation is one node, and those of “%1” have %2.</source><translation>一次资源分配只占一个节点，而“%1”的节点只有 %2。</translation></message>
<message><source>An axis cannot run from %1 to %2.</source><translation>坐标轴不能从 %1 到 %2。</translation></message>
<message><source>An entropy_coeff other than 0, which holds more copies of the logits.</source><translation>entropy_coeff 不为 0，会保留更多份 logits。</translation></message>
<message><source>An expert's intermediate size</source><translation>专家宽度</translation></message>
<message><source>An export needs a file to report on and a file to write.</source><translation>导出时需要指定输入文件和输出文件。</translation></message>
<message><source>An export would now differ from the frozen script, as Loadline or its calibration has changed. To run the plan as frozen, submit the script that you exported then.</source><translation>由于 Loadline 或其校准已变化，现在导出的脚本会与冻结时不同。如需按冻结的计划运行，请提交当时导出的脚本。</translation></message>
<message><source>An hour on a 13-node feeder</source><translation>13 节点馈线上的一小时</translation></message>
<message><source>An imported power trace, which is replayed unscaled.</source><translation>导入的功率轨迹，回放时不缩放。</translation></message>
<message><source>An object belongs here.</source><translation>此处应为对象。</translation></message>
<message><source>An optimizer step in the backward pass rules out gradient accumulation, but a step has %1 micro batches.</source><translation>在反向传播中更新时无法累积梯度，但每步有 %1 个微批量。</translation></message>
<message><source>An option is out of range.</source><translation>有选项超出范围。</translation></message>
<message><source>Another Loadline is still changing this file, so it was not changed here.</source><translation>另一个 Loadline 仍在修改此文件，因此这里未作更改。</translation></message>
<message><source>Another can be chosen on the run's page, or with --column.</source><translation>可在该运行的页面上或用 --column 选择其他序列。</translation></message>
<message><source>Another layout is %1 faster: %2.</source><translation>另一种布局快 %1：%2。</translation></message>
<message><source>Another seed draws other requests.</source><translation>换一个种子会抽到不同的请求。</translation></message>
<message><source>Answers</source><translation>结果</translation></message>
<message><source>Any</source><translation>任意</translation></message>
<message><source>Any dropout costs a mask and a copy of each adapter's input.</source><translation>只要有丢弃，就需要掩码和每个适配器输入的副本。</translation></message>
<message><source>Any earlier version is unchanged. Choose another name or folder.</source><translation>原有版本（如有）未被改动。请换一个名称或文件夹。</translation></message>
<message><source>Any of norm, rope, swiglu, cross_entropy and lora. Liger has the first three.</source><translation>可任选 norm、rope、swiglu、cross_entropy 和 lora。Liger 包含前三项。</translation></message>
<message><source>Any one of these fixes it: %1.</source><translation>以下任一做法均可解决：%1。</translation></message>
<message><source>Any trainer</source><translation>任意训练器</translation></message>
<message><source>Anything that readers of a report should know about these figures.</source><translation>关于这些数据，报告读者需要了解的事项。</translation></message>
<message><source>Applies to %1</source><translation>适用于 %1</translation></message>
<message><source>Approved
unscored</source><translation>已放行
未评分</translation></message>
<message><source>Approved,
but OOM</source><translation>误放行
OOM</translation></message>
<message><source>Approved,
over margin</source><translation>误放行
越线</translation></message>
<message><source>Architecture</source><translation>架构</translation></message>
<message><source>Array task</source><translation>数组任务</translation></message>
<message><source>Arrival (ms)</source><translation>到达时间（毫秒）</translation></message>
<message><source>Arrival (s)</source><translation>到达时间（秒）</translation></message>
<message><source>Arrival variability</source><translation>间隔离散度</translation></message>
<message><source>Arrivals</source><translation>到达方式</translation></message>
<message><source>As configured</source><translation>当前配置</translation></message>
<message><source>As in OpenG2G, each model takes whole servers, from phase A on, of a pool that is split evenly over the phases.</source><translation>与 OpenG2G 相同，每个模型从 A 相起，在各相均分的服务器池中占用整台服务器。</translation></message>
<message><source>As in the trace</source><translation>同 trace</translation></message>
<message><source>As it is</source><translation>当前设置</translation></message>
<message><source>As predicted</source><translation>与预测一致</translation></message>
<message><source>As set</source><translation>当前设置</translation></message>
<message><source>As the checkpoint</source><translation>同检查点</translation></message>
<message><source>As with adamw_torch_fused. PyTorch's plain AdamW allocates a temporary as large as the trained weights.</source><translation>同 adamw_torch_fused。PyTorch 的普通 AdamW 会产生与训练权重同样大的临时张量。</translation></message>
<message><source>As with bf16: true. FP32 adapters then compute in 16 bits, and a trainer holds FSDP's shards in FP32.</source><translation>同 bf16: true。此时 FP32 适配器以 16 位计算，训练器以 FP32 保存 FSDP 分片。</translation></message>
<message><source>Ask for %1</source><translation>申请 %1</translation></message>
<message><source>Assume a daily curve with nights at 20% of the peak</source><translation>假设日负载曲线的夜间为峰值的 20%</translation></message>
<message><source>Assumptions checked</source><translation>假设已核对</translation></message>
<message><source>Async scheduling</source><translation>异步调度</translation></message>
<message><source>At</source><translation>时刻</translation></message>
<message><source>At batch</source><translation>对应批量</translation></message>
<message><source>At each batch size</source><translation>各批量下</translation></message>
<message><source>At each size, one replica's latency is a floor and a steady or a stalled lognormal. The mixture is scaled to the mean latency.</source><translation>每个批量下，单个副本的延迟为下限加上平稳或停顿的对数正态分布。混合分布会缩放到平均延迟。</translation></message>
<message><source>At least (s)</source><translation>至少（s）</translation></message>
<message><source>At step %1 its loss should be %2 (%3 to %4).</source><translation>第 %1 步的损失预计为 %2（%3 至 %4）。</translation></message>
<message><source>At the best batch sizes, the fleet meets every TPOT SLO and delivers %1 on %2.</source><translation>在最佳批量下，集群满足所有 TPOT SLO，以 %2 提供 %1。</translation></message>
<message><source>At the compute-optimal split</source><translation>最佳分配下</translation></message>
<message><source>At the configured batch of %1, the fleet cannot serve the load.</source><translation>按配置的批量 %1，服务集群无法满足需求。</translation></message>
<message><source>At the current micro batch size, the longest sequence that fits is %1 tokens.</source><translation>按当前微批量，序列最长为 %1 个 token。</translation></message>
<message><source>At the meter</source><translation>电表处</translation></message>
<message><source>At the peak load, the prefix-cache hit rate is %1, and there are %2 preemptions per 100 requests.</source><translation>峰值负载下，前缀缓存命中率为 %1，每 100 个请求发生 %2 次抢占。</translation></message>
<message><source>At the peak rates of %1 × %2, its step would take %3, not %4.</source><translation>即使按 %1 × %2 的峰值速率，每步也需要 %3，而不是 %4。</translation></message>
<message><source>At the slow end of the 90% range, no number of these replicas meets the SLO.</source><translation>在 90% 区间的慢端，无论多少个这种副本都无法满足 SLO。</translation></message>
<message><source>At their peak rates, these GPUs need %1 for such a step.</source><translation>即使以峰值速率运行，这些 GPU 完成这样一步也需要 %1。</translation></message>
<message><source>At this distance from 1 pu, it charges or discharges at full power.</source><translation>与 1 pu 的偏差达到此值时，以最大能力输出或吸收。</translation></message>
<message><source>At your volume the API is cheaper: %1 per month.</source><translation>按当前用量，API 更便宜：每月 %1。</translation></message>
<message><source>Attention</source><translation>注意力</translation></message>
<message><source>Attention gate</source><translation>注意力门控</translation></message>
<message><source>Attention layers that see only the window.</source><translation>只关注窗口内内容的注意力层。</translation></message>
<message><source>Attention only</source><translation>仅注意力</translation></message>
<message><source>Attention sinks</source><translation>Attention sink</translation></message>
<message><source>Attention stays within each packed example, which is faster.</source><translation>注意力只在每条打包样本内部计算，速度更快。</translation></message>
<message><source>Attention weights are left unquantised.</source><translation>注意力权重不量化。</translation></message>
<message><source>Autocast</source><translation>自动混合精度</translation></message>
<message><source>Automatic</source><translation>自动</translation></message>
<message><source>Automatic tap steps</source><translation>分接头自动动作次数</translation></message>
<message><source>Autoscaled</source><translation>自动扩缩</translation></message>
<message><source>Autoscaling is taken to have each hour's replicas ready in time, and to pay nothing for starting them.</source><translation>假定自动扩缩能及时备好每小时所需的副本，且启动不产生费用。</translation></message>
<message><source>Axolotl cannot shard QLoRA with FSDP for DPO.</source><translation>Axolotl 无法在 DPO 中用 FSDP 分片 QLoRA。</translation></message>
<message><source>B
degrees</source><translation>B
度</translation></message>
<message><source>B
pu</source><translation>B
pu</translation></message>
<message><source>Balanced routing</source><translation>均衡路由</translation></message>
<message><source>Bandwidth</source><translation>带宽</translation></message>
<message><source>Bandwidth
GB/s</source><translation>带宽
GB/s</translation></message>
<message><source>Base
kV</source><translation>基准电压
kV</translation></message>
<message><source>Base load</source><translation>基础负荷</translation></message>
<message><source>Base load
kW</source><translation>基础负荷
kW</translation></message>
<message><source>Based on</source><translation>依据</translation></message>
<message><source>Baseline</source><translation>基线</translation></message>
<message><source>Baseline check</source><translation>基线检查</translation></message>
<message><source>Basis</source><translation>依据</translation></message>
<message><source>Batch</source><translation>批量</translation></message>
<message><source>Batch
best</source><translation>批量
最佳</translation></message>
<message><source>Batch
in use</source><translation>批量
当前</translation></message>
<message><source>Batch %1</source><translation>批量 %1</translation></message>
<message><source>Batch %1 drew %2, but the limit of %3 is %4.</source><translation>批量 %1 的功耗为 %2，但 %3 的上限是 %4。</translation></message>
<message><source>Batch %1 is above max_num_seqs, which is %2.</source><translation>批量 %1 大于 max_num_seqs（%2）。</translation></message>
<message><source>Batch %1 is best under the fleet's power cap. Without the cap, it would be %2.</source><translation>在服务集群的功率上限下，最佳批量为 %1；若无上限则为 %2。</translation></message>
<message><source>Batch %1 is close to the TPOT SLO: its 90% range reaches %2.</source><translation>批量 %1 接近 TPOT SLO：其 90% 区间达到 %2。</translation></message>
<message><source>Batch %1 is no faster.</source><translation>批量 %1 并不会更快。</translation></message>
<message><source>Batch %1 is not among the allowed batch sizes (%2).</source><translation>批量 %1 不在允许的批量（%2）之中。</translation></message>
<message><source>Batch %1 is the best that meets the TPOT SLO of %2.</source><translation>在满足 %2 的 TPOT SLO 的批量中，%1 最佳。</translation></message>
<message><source>Batch %1 just misses that SLO.</source><translation>批量 %1 略微超出该 SLO。</translation></message>
<message><source>Batch %1 takes %2 per token, and the KV cache holds only about %3 sequences.</source><translation>批量 %1 每个 token 需要 %2，且 KV 缓存只能容纳约 %3 个序列。</translation></message>
<message><source>Batch %1 takes %2 per token.</source><translation>批量 %1 每个 token 需要 %2。</translation></message>
<message><source>Batch %1 took %2 per token, but %3 needs at least %4 even at its peak rates.</source><translation>批量 %1 每 token 耗时 %2，但 %3 即使达到峰值速率也至少需要 %4。</translation></message>
<message><source>Batch changes</source><translation>批量调整次数</translation></message>
<message><source>Batch size</source><translation>批量大小</translation></message>
<message><source>Batch size (%1)</source><translation>批量大小（%1）</translation></message>
<message><source>Batch sizes</source><translation>批量大小</translation></message>
<message><source>Batch sizes whose measurements you do not trust.</source><translation>实测数据不可信的批量。</translation></message>
<message><source>Batches</source><translation>批量</translation></message>
<message><source>Batteries</source><translation>电池</translation></message>
<message><source>Battery</source><translation>电池</translation></message>
<message><source>Before its start-up check: %1</source><translation>启动检查之前：%1</translation></message>
<message><source>Begin it with Edit and the element's name.</source><translation>请以 Edit 和元件名称开头。</translation></message>
<message><source>Begin the element with New.</source><translation>请以 New 开始定义元件。</translation></message>
<message><source>Begun</source><translation>已开始</translation></message>
<message><source>Below 0.95 pu</source><translation>低于 0.95 pu 时</translation></message>
<message><source>Below 0.95 pu the site sheds power, as in OpenG2G. Real power supplies do not; see “Connection”.</source><translation>与 OpenG2G 一样，低于 0.95 pu 时站点功率随之下降。实际电源并非如此；参见“接入”。</translation></message>
<message><source>Below the band</source><translation>越下限</translation></message>
<message><source>Best</source><translation>最佳</translation></message>
<message><source>Best batch</source><translation>最佳批量</translation></message>
<message><source>Best, in use</source><translation>最佳，使用中</translation></message>
<message><source>Between 0.1 and 5 Hz, the strongest oscillation is ± %1 at %2 Hz.</source><translation>0.1 至 5 Hz 内最强的振荡为 ± %1，位于 %2 Hz。</translation></message>
<message><source>Billed demand</source><translation>计费需量</translation></message>
<message><source>Bits per weight</source><translation>每个权重的位数</translation></message>
<message><source>Block scales</source><translation>分块缩放</translation></message>
<message><source>Block size</source><translation>块大小</translation></message>
<message><source>Both studies have been frozen or run, and one record would be lost.</source><translation>两个实验都已冻结或运行过，其中一份记录会丢失。</translation></message>
<message><source>Both “%1” and “%2” hold power.</source><translation>“%1”和“%2”都是功率列。</translation></message>
<message><source>Budget</source><translation>预算</translation></message>
<message><source>Budget
EFLOP</source><translation>预算
EFLOP</translation></message>
<message><source>Budget left</source><translation>剩余经费</translation></message>
<message><source>Budget spent</source><translation>已用经费</translation></message>
<message><source>Buffers</source><translation>缓冲区</translation></message>
<message><source>Built-in constants</source><translation>内置常数</translation></message>
<message><source>Burstiness</source><translation>突发度</translation></message>
<message><source>Bus</source><translation>母线</translation></message>
<message><source>Bus “%1” is on an island: no path leads to the source.</source><translation>母线“%1”处于孤岛：没有通往电源的路径。</translation></message>
<message><source>Bus “%1” is unknown: no line or transformer ends there.</source><translation>未知的母线“%1”：没有线路或变压器与之相连。</translation></message>
<message><source>Buses</source><translation>母线</translation></message>
<message><source>Buses that the band does not apply to, such as a regulator's output, separated by commas.</source><translation>不受电压允许范围约束的母线，如调压器的输出端，以逗号分隔。</translation></message>
<message><source>By default, a micro batch is padded to its longest example.</source><translation>默认把微批量填充到其中最长样本的长度。</translation></message>
<message><source>By held-out family</source><translation>按留出的模型系列</translation></message>
<message><source>By the scaling law, this model levels off at a loss of about %1.</source><translation>按缩放定律，此模型的损失将在约 %1 处趋平。</translation></message>
<message><source>By “%1”, each GPU of %2 draws %3, where %4 is expected. Check how many GPUs the trace covers, and its unit.</source><translation>按“%1”，%2 的每个 GPU 功率为 %3，而预期为 %4。请检查轨迹涵盖的 GPU 数及其单位。</translation></message>
<message><source>C
degrees</source><translation>C
度</translation></message>
<message><source>C
pu</source><translation>C
pu</translation></message>
<message><source>CP collectives</source><translation>CP 集合通信</translation></message>
<message><source>CPU, %1, %2</source><translation>CPU，%1，%2</translation></message>
<message><source>CPUs</source><translation>CPU 数</translation></message>
<message><source>CPUs, memory, fans and network, for each running GPU. A DGX's rating gives 575 W for an H100, which is a ceiling.</source><translation>每块运行中的 GPU 分摊的 CPU、内存、风扇和网络功率。按 DGX 额定功率，H100 为 575 W，这是上限。</translation></message>
<message><source>CSV table (*.csv)</source><translation>CSV 表格 (*.csv)</translation></message>
<message><source>CUDA cannot describe it: %1.</source><translation>CUDA 无法获取其信息：%1。</translation></message>
<message><source>CUDA context and collectives</source><translation>CUDA 上下文和集合通信</translation></message>
<message><source>CUDA did not start: %1.</source><translation>CUDA 未能启动：%1。</translation></message>
<message><source>CUDA graphs</source><translation>CUDA Graph</translation></message>
<message><source>CUDA's compute capability, such as 8.9. It decides which kernels run.</source><translation>CUDA 计算能力，例如 8.9。它决定哪些内核可以运行。</translation></message>
<message><source>CUDA, %1</source><translation>CUDA，%1</translation></message>
<message><source>Cache</source><translation>缓存</translation></message>
<message><source>Cache size</source><translation>缓存大小</translation></message>
<message><source>Cached</source><translation>缓存</translation></message>
<message><source>Calibrated</source><translation>已校准</translation></message>
<message><source>Calibrated
ms</source><translation>校准后
ms</translation></message>
<message><source>Calibrated, with less weight, on another workload or server: %1.</source><translation>以较低权重锚定于其他负载或服务引擎：%1。</translation></message>
<message><source>Calibrated: predicted by a model that was checked on this GPU, or fitted to your measurements.</source><translation>已校准：预测模型已在此 GPU 上验证，或已按您的实测数据锚定。</translation></message>
<message><source>Calibrates</source><translation>用于校准</translation></message>
<message><source>Calibrates the curves on measurements of this model, GPU, layout and precision.</source><translation>用相同模型、GPU、布局和精度的实测数据锚定曲线。</translation></message>
<message><source>Call it step_time, or enter the run's step time.</source><translation>请将其命名为 step_time，或输入该运行的每步耗时。</translation></message>
<message><source>Call the column time_s or time_days.</source><translation>请将该列命名为 time_s 或 time_days。</translation></message>
<message><source>Campaign</source><translation>总体计划</translation></message>
<message><source>Campaign of &amp;Jobs</source><translation>作业总体计划(&amp;J)</translation></message>
<message><source>Campaign task</source><translation>计划任务</translation></message>
<message><source>Campaign tasks</source><translation>计划任务</translation></message>
<message><source>Campaigns</source><translation>总体计划</translation></message>
<message><source>Cancel
ms</source><translation>取消
ms</translation></message>
<message><source>Cannot run</source><translation>无法运行</translation></message>
<message><source>Cap</source><translation>上限</translation></message>
<message><source>Cap %1</source><translation>上限 %1</translation></message>
<message><source>Capacitor</source><translation>电容器</translation></message>
<message><source>Capacity</source><translation>容量</translation></message>
<message><source>Caps</source><translation>上限</translation></message>
<message><source>Captured last, outside vLLM's share; an upper estimate</source><translation>最后捕获，位于该份额之外；为偏高的估计</translation></message>
<message><source>Cause</source><translation>原因</translation></message>
<message><source>Chance
%</source><translation>概率
%</translation></message>
<message><source>Chance of being done</source><translation>完成的概率</translation></message>
<message><source>Chance that it fits</source><translation>满足限制的概率</translation></message>
<message><source>Chance to fit
%</source><translation>满足限制
%</translation></message>
<message><source>Change</source><translation>改动</translation></message>
<message><source>Change its settings on the right to see what they do.</source><translation>在右侧修改设置即可查看效果。</translation></message>
<message><source>Change one of them, or leave the tensor-parallel size empty.</source><translation>请修改其中一项，或将张量并行度留空。</translation></message>
<message><source>Change or remove that first.</source><translation>请先修改或删除后者。</translation></message>
<message><source>Change the job, or the limit.</source><translation>请修改作业或上限。</translation></message>
<message><source>Change the value only if it is a mistake.</source><translation>仅当该值有误时才修改它。</translation></message>
<message><source>Changes no size; it goes into training commands.</source><translation>不影响任何尺寸；仅用于训练命令。</translation></message>
<message><source>Changes what is trained</source><translation>会改变训练内容</translation></message>
<message><source>Channels in one such head.</source><translation>每个头的通道数。</translation></message>
<message><source>Chat</source><translation>对话</translation></message>
<message><source>Cheapest</source><translation>最便宜</translation></message>
<message><source>Check each run's sequence length and batch size, which are set to %1 and 64 with a micro batch of 1. Then tick Calibrates.</source><translation>请核对每次运行的序列长度和批量（现为 %1 和 64，微批量为 1），然后勾选“用于校准”。</translation></message>
<message><source>Check its GPU count, global batch and sequence length, which is the real length and not the cut-off.</source><translation>请核对 GPU 数、全局批量和序列长度（应为实际长度，而非截断长度）。</translation></message>
<message><source>Check its GPU type, and that the peak is one GPU's, in GiB.</source><translation>请核对 GPU 型号，并确认峰值是单个 GPU 的，单位为 GiB。</translation></message>
<message><source>Check its permissions.</source><translation>请检查其权限。</translation></message>
<message><source>Check that it is the file you meant.</source><translation>请确认没有选错文件。</translation></message>
<message><source>Check that it is the run you meant.</source><translation>请确认没有选错运行。</translation></message>
<message><source>Check that it was copied or downloaded in full.</source><translation>请检查是否已完整复制或下载。</translation></message>
<message><source>Check that its time is in seconds and its memory in GiB.</source><translation>请检查时间是否以秒计、显存是否以 GiB 计。</translation></message>
<message><source>Check that the LR schedule counts the same steps as the losses.</source><translation>请检查拐点与损失值的步数计法是否一致。</translation></message>
<message><source>Check that the file is complete and that every bracket and quote is closed.</source><translation>请检查文件是否完整，括号和引号是否都已闭合。</translation></message>
<message><source>Check that the log is of this job.</source><translation>请确认日志属于此作业。</translation></message>
<message><source>Check the GPU type, the GPUs per replica, the replicas and the precision.</source><translation>请检查 GPU 类型、每副本 GPU 数、副本数和精度。</translation></message>
<message><source>Check the indentation, colons, quotes and brackets there.</source><translation>请检查该处的缩进、冒号、引号和括号。</translation></message>
<message><source>Check the model's quality at this precision.</source><translation>请检查模型在此精度下的质量。</translation></message>
<message><source>Check the path.</source><translation>请检查路径。</translation></message>
<message><source>Check the quotes, brackets and equals signs there.</source><translation>请检查该处的引号、括号和等号。</translation></message>
<message><source>Check the server's log and run the benchmark again.</source><translation>请检查服务器日志，并重新运行基准测试。</translation></message>
<message><source>Checked</source><translation>作为限值</translation></message>
<message><source>Checkpoint</source><translation>检查点</translation></message>
<message><source>Checkpoints</source><translation>检查点</translation></message>
<message><source>Checkpoints take %1 GB of storage, if each job keeps its last one, and a running job also the one before.</source><translation>若每个作业保留最后一个检查点，运行中的作业再保留前一个，则检查点共占用 %1 GB。</translation></message>
<message><source>Checkpoints, restarts and work done twice</source><translation>检查点、重启和重做的工作</translation></message>
<message><source>Choose GPUs</source><translation>选择 GPU</translation></message>
<message><source>Choose GPUs to fine-tune</source><translation>为微调选择 GPU</translation></message>
<message><source>Choose GPUs to fine-tune it</source><translation>为其微调选择 GPU</translation></message>
<message><source>Choose a GPU that has BF16.</source><translation>请选择支持 BF16 的 GPU。</translation></message>
<message><source>Choose a cross-entropy loss.</source><translation>请选择交叉熵损失。</translation></message>
<message><source>Choose a file inside it.</source><translation>请选择其中的文件。</translation></message>
<message><source>Choose a folder inside it.</source><translation>请选择其中的子文件夹。</translation></message>
<message><source>Choose a series.</source><translation>请选择数据系列。</translation></message>
<message><source>Choose an item on the left and edit it on the right; the page follows as you type. Drop any file on the window to add it to the project.</source><translation>在左侧选择一项，在右侧编辑，页面会随输入更新。将文件拖入窗口即可加入项目。</translation></message>
<message><source>Choose another --page or --section.</source><translation>请另选 --page 或 --section。</translation></message>
<message><source>Choose another folder, or delete the file first.</source><translation>请另选文件夹，或先删除该文件。</translation></message>
<message><source>Choose another model.</source><translation>请选择其他模型。</translation></message>
<message><source>Choose another name, or delete it first.</source><translation>请换一个名称，或先删除该文件。</translation></message>
<message><source>Choose another name.</source><translation>请换一个名称。</translation></message>
<message><source>Choose another with %1.</source><translation>可用 %1 另选一项。</translation></message>
<message><source>Choose another.</source><translation>请另选一个。</translation></message>
<message><source>Choose fewer sections.</source><translation>请少选几节。</translation></message>
<message><source>Choose it, or import its config.json.</source><translation>请选择模型，或导入其 config.json。</translation></message>
<message><source>Choose it.</source><translation>请选择。</translation></message>
<message><source>Choose one of them, or SFT.</source><translation>请选择其中之一，或改用 SFT。</translation></message>
<message><source>Choose one with --column.</source><translation>请用 --column 选择一个。</translation></message>
<message><source>Choose the GPU type and the GPUs per replica.</source><translation>请选择 GPU 型号和每副本 GPU 数。</translation></message>
<message><source>Choose the allocation whose price applies.</source><translation>请选择用于计价的配额。</translation></message>
<message><source>Choose the nearest precision yourself.</source><translation>请自行选择最接近的精度。</translation></message>
<message><source>Choose the one to use.</source><translation>请选择要使用的一个。</translation></message>
<message><source>Choose with loadline-cli import --format %1 or --format %2.</source><translation>请用 loadline-cli import --format %1 或 --format %2 选择。</translation></message>
<message><source>Chooses the fitted constants. Other GPUs borrow Hopper's.</source><translation>决定采用哪组拟合常数。其他 GPU 沿用 Hopper 的常数。</translation></message>
<message><source>Choosing a trainer applies its defaults to the settings that you have not changed.</source><translation>选择后，你未改动的设置将采用其默认值。</translation></message>
<message><source>Chosen</source><translation>已选</translation></message>
<message><source>Chosen option</source><translation>所选方案</translation></message>
<message><source>Chunked loss</source><translation>分块损失</translation></message>
<message><source>Clear these taps</source><translation>清除这些分接头设置</translation></message>
<message><source>Click a price to enter yours.</source><translation>点击价格即可输入自己的价格。</translation></message>
<message><source>Close it or remove it.</source><translation>请将其闭合或删除。</translation></message>
<message><source>Close it, or copy the whole command.</source><translation>请将其闭合，或复制完整的命令。</translation></message>
<message><source>Closed loop</source><translation>闭环</translation></message>
<message><source>Code completion</source><translation>代码补全</translation></message>
<message><source>Collectives</source><translation>集合通信</translation></message>
<message><source>Colour by</source><translation>着色依据</translation></message>
<message><source>Comm. files
missing</source><translation>通信文件
缺失数</translation></message>
<message><source>Command</source><translation>命令</translation></message>
<message><source>Commands</source><translation>命令</translation></message>
<message><source>Communication</source><translation>通信</translation></message>
<message><source>Communication or GEMM tables that a rank's folder lacked.</source><translation>rank 文件夹中缺少的通信表或矩阵表。</translation></message>
<message><source>Compare</source><translation>对比</translation></message>
<message><source>Compare GPU types and precisions</source><translation>对比 GPU 型号和精度</translation></message>
<message><source>Compare runs</source><translation>比较训练运行</translation></message>
<message><source>Compare the parameter count with the publisher's.</source><translation>请将参数量与发布方的数据核对。</translation></message>
<message><source>Compared</source><translation>参与对比</translation></message>
<message><source>Comparison and caps</source><translation>对比与上限</translation></message>
<message><source>Completed</source><translation>已完成</translation></message>
<message><source>Compressed</source><translation>压缩条目</translation></message>
<message><source>Compute</source><translation>计算</translation></message>
<message><source>Compute capability</source><translation>计算能力</translation></message>
<message><source>Compute-optimal</source><translation>算力最优</translation></message>
<message><source>Computing, exposed communication, idle time and bubble, as means over the ranks.</source><translation>计算、未掩盖的通信、空闲时间和气泡，取各 rank 的均值。</translation></message>
<message><source>Computing…</source><translation>计算中…</translation></message>
<message><source>Concurrency</source><translation>并发数</translation></message>
<message><source>Configuration</source><translation>配置</translation></message>
<message><source>Connection</source><translation>接入</translation></message>
<message><source>Context</source><translation>上下文</translation></message>
<message><source>Context (CP)</source><translation>上下文（CP）</translation></message>
<message><source>Context parallelism needs flash attention.</source><translation>上下文并行需要 Flash 注意力。</translation></message>
<message><source>Context parallelism swaps the sequence split for a head split, as Ulysses does, instead of using ring attention.</source><translation>上下文并行像 Ulysses 那样把按序列切分换成按头切分，而不是环形传递键。</translation></message>
<message><source>Contingency for prediction error and bad luck</source><translation>为预测误差和意外预留</translation></message>
<message><source>Control</source><translation>控制</translation></message>
<message><source>Controller</source><translation>控制器</translation></message>
<message><source>Controllers</source><translation>控制器</translation></message>
<message><source>Convolution</source><translation>卷积</translation></message>
<message><source>Cooling and losses
kW</source><translation>制冷与损耗
kW</translation></message>
<message><source>Copies</source><translation>拷贝</translation></message>
<message><source>Copies of the model that serve side by side.</source><translation>同时提供服务的模型份数。</translation></message>
<message><source>Copies of the model that shared the benchmark's load.</source><translation>分担基准测试负载的模型份数。</translation></message>
<message><source>Copy a plot or a table</source><translation>复制图表或表格</translation></message>
<message><source>Copy the ledger again once the study has ended.</source><translation>请在实验结束后重新复制台账。</translation></message>
<message><source>Copy the whole result, down to its closing line.</source><translation>请复制完整结果，直到结束行。</translation></message>
<message><source>Correct it or, to keep it as text, put a space inside the braces.</source><translation>请修正它；如要保留为文本，请在花括号内加一个空格。</translation></message>
<message><source>Correct it, or remove the row.</source><translation>请更正，或删除该行。</translation></message>
<message><source>Correct its element, as in element=line.a terminal=1.</source><translation>请更正其 element，例如 element=line.a terminal=1。</translation></message>
<message><source>Correct one of the two counts.</source><translation>请更正其中一个数量。</translation></message>
<message><source>Correct one of them, or leave dp out.</source><translation>请更正其中一项，或省略 dp。</translation></message>
<message><source>Correct one of them, or leave global_batch out.</source><translation>请修正其中一项，或去掉 global_batch。</translation></message>
<message><source>Correct one of them.</source><translation>请更正其中之一。</translation></message>
<message><source>Correct the name, or add the line that feeds it.</source><translation>请更正名称，或添加为其供电的线路。</translation></message>
<message><source>Cosine</source><translation>余弦</translation></message>
<message><source>Cost</source><translation>成本</translation></message>
<message><source>Cost
per hour</source><translation>成本
每小时</translation></message>
<message><source>Cost
per month</source><translation>成本
每月</translation></message>
<message><source>Cost
to target</source><translation>达标
成本</translation></message>
<message><source>Cost (%1 per hour)</source><translation>成本（%1/小时）</translation></message>
<message><source>Cost (%1 per month)</source><translation>成本（%1/月）</translation></message>
<message><source>Cost (%1)</source><translation>成本（%1）</translation></message>
<message><source>Cost (placeholder)</source><translation>成本（占位价格）</translation></message>
<message><source>Cost against %1</source><translation>成本与 %1</translation></message>
<message><source>Cost against time</source><translation>成本与耗时</translation></message>
<message><source>Cost at placeholder prices</source><translation>成本（按占位价格）</translation></message>
<message><source>Cost by GPU type and GPUs per replica</source><translation>不同 GPU 型号和每副本 GPU 数的成本</translation></message>
<message><source>Cost per M
output tokens</source><translation>每百万输出
token 成本</translation></message>
<message><source>Cost per hour</source><translation>每小时成本</translation></message>
<message><source>Cost per month</source><translation>每月成本</translation></message>
<message><source>Cost/M
output</source><translation>每百万输出
成本</translation></message>
<message><source>Count no more than those as the job's examples.</source><translation>作业的样本数不要超过这个数量。</translation></message>
<message><source>Counts cover the text decoder. They leave out vision towers, multi-token-prediction layers and quantisation scales, which a checkpoint's total may include.</source><translation>仅统计文本解码器，不含视觉塔、多 token 预测层和量化缩放因子，而检查点的总数可能包含它们。</translation></message>
<message><source>Counts epochs</source><translation>按轮计数</translation></message>
<message><source>Counts the servers' other parts and the PUE, which grow with the GPUs. Without them, hosting capacity is about twice too high.</source><translation>计入随 GPU 增长的服务器其余部件和 PUE。不计入时，承载力约偏高一倍。</translation></message>
<message><source>Coverage</source><translation>覆盖情况</translation></message>
<message><source>Critical</source><translation>关键</translation></message>
<message><source>Critical batch</source><translation>临界批量</translation></message>
<message><source>Critical path</source><translation>关键路径</translation></message>
<message><source>Ctrl+C</source><translation>Ctrl+C</translation></message>
<message><source>Currency</source><translation>货币</translation></message>
<message><source>Curve</source><translation>曲线</translation></message>
<message><source>Curves</source><translation>曲线</translation></message>
<message><source>Curves for OFO</source><translation>OFO 用的曲线</translation></message>
<message><source>Custom</source><translation>自定义</translation></message>
<message><source>Custom &amp;GPU</source><translation>自定义 GPU(&amp;G)</translation></message>
<message><source>Custom GPU</source><translation>自定义 GPU</translation></message>
<message><source>Custom GPUs</source><translation>自定义 GPU</translation></message>
<message><source>Cut sequences to %1 tokens</source><translation>将序列缩短到 %1 个 token</translation></message>
<message><source>Cut the fleet to %1</source><translation>将服务集群缩减到 %1</translation></message>
<message><source>Cut the time limit to %1</source><translation>将时间上限缩短至 %1</translation></message>
<message><source>DP collectives</source><translation>DP 集合通信</translation></message>
<message><source>DPO is modelled only for Transformers and DeepSpeed.</source><translation>DPO 仅对 Transformers 和 DeepSpeed 估算。</translation></message>
<message><source>DPO trains on pairs of answers, which a frozen reference model also scores. Batches and examples then count pairs.</source><translation>DPO 在成对的回答上训练，冻结的参考模型也会对其打分。此时批量和样本数按对计。</translation></message>
<message><source>Daily curve</source><translation>日负载曲线</translation></message>
<message><source>Damaged files</source><translation>损坏的文件</translation></message>
<message><source>Damaged files that were skipped: %1. Runs that were read: %2.</source><translation>跳过损坏文件 %1 个，读取运行 %2 次。</translation></message>
<message><source>Data (DP)</source><translation>数据（DP）</translation></message>
<message><source>Data centre</source><translation>数据中心</translation></message>
<message><source>Data centres</source><translation>数据中心</translation></message>
<message><source>Date</source><translation>日期</translation></message>
<message><source>Days</source><translation>天数</translation></message>
<message><source>Days from %1</source><translation>自%1起的天数</translation></message>
<message><source>Days to finish</source><translation>完成所需天数</translation></message>
<message><source>Deadband</source><translation>死区</translation></message>
<message><source>Deadline</source><translation>时限</translation></message>
<message><source>Decay from</source><translation>衰减起点</translation></message>
<message><source>Decay until</source><translation>衰减终点</translation></message>
<message><source>Decode replicas</source><translation>解码副本数</translation></message>
<message><source>Decoder layers.</source><translation>解码器层数。</translation></message>
<message><source>DeepSpeed does not shard gradients or weights in a pipeline.</source><translation>DeepSpeed 在流水线中不对梯度或权重分片。</translation></message>
<message><source>DeepSpeed keeps its master weights and gradients in 16 bits.</source><translation>DeepSpeed 以 16 位保存主权重和梯度。</translation></message>
<message><source>Default</source><translation>默认</translation></message>
<message><source>Defaults, memory, timings and flags follow the version.</source><translation>默认值、显存、耗时和参数均随版本而定。</translation></message>
<message><source>Define it above this line.</source><translation>请在此行之前定义它。</translation></message>
<message><source>Delta</source><translation>三角形</translation></message>
<message><source>Demand charge</source><translation>需量电价</translation></message>
<message><source>Demand charge, %1 a month</source><translation>需量电费（%1/月）</translation></message>
<message><source>Demand interval</source><translation>需量计量周期</translation></message>
<message><source>Demand is the mean power of an interval of this length.</source><translation>需量为此长度周期内的平均功率。</translation></message>
<message><source>Dense</source><translation>稠密</translation></message>
<message><source>Dense layers</source><translation>稠密层</translation></message>
<message><source>Depth, from</source><translation>最小深度</translation></message>
<message><source>Depth, to</source><translation>最大深度</translation></message>
<message><source>Dequantising</source><translation>反量化</translation></message>
<message><source>Design</source><translation>设计</translation></message>
<message><source>Deterministic</source><translation>确定性</translation></message>
<message><source>Device</source><translation>设备</translation></message>
<message><source>Device seed</source><translation>设备种子</translation></message>
<message><source>Devices</source><translation>设备</translation></message>
<message><source>Did you mean “%1”?</source><translation>是否指“%1”？</translation></message>
<message><source>Differs</source><translation>偏离</translation></message>
<message><source>Dip, from</source><translation>跌落最短</translation></message>
<message><source>Dip, to</source><translation>跌落最长</translation></message>
<message><source>Dips</source><translation>跌落频率</translation></message>
<message><source>Disable it together with its transformer.</source><translation>请将其与变压器一并禁用。</translation></message>
<message><source>Disable its RegControl for that time too.</source><translation>请在此期间同时禁用其 RegControl。</translation></message>
<message><source>Disable video input</source><translation>不接受视频</translation></message>
<message><source>Discard what you typed</source><translation>放弃已输入的内容</translation></message>
<message><source>Discharged
kWh</source><translation>放电量
kWh</translation></message>
<message><source>Distinct prefixes</source><translation>不同前缀数</translation></message>
<message><source>Do my jobs fit the GPU-hours, in what order, and by when?</source><translation>GPU 小时够用吗？按什么顺序运行，何时完成？</translation></message>
<message><source>Do one of: %1.</source><translation>请任选其一：%1。</translation></message>
<message><source>Does not converge</source><translation>不收敛</translation></message>
<message><source>Does not fit</source><translation>放不下</translation></message>
<message><source>Done</source><translation>已完成</translation></message>
<message><source>Done by</source><translation>完成于</translation></message>
<message><source>Done by,
in 9 of 10</source><translation>完成于
九成试验</translation></message>
<message><source>Donor copy</source><translation>近邻复制</translation></message>
<message><source>Doubles the query projection.</source><translation>使查询投影加倍。</translation></message>
<message><source>Download the file again, or correct it.</source><translation>请重新下载文件，或将其更正。</translation></message>
<message><source>Draft tokens</source><translation>草稿 token 数</translation></message>
<message><source>Drafter</source><translation>草稿模型</translation></message>
<message><source>Drag a box, Ctrl and the wheel, or + and −</source><translation>拖出方框、Ctrl 加滚轮，或 + 和 −</translation></message>
<message><source>Draws runs that differ only in seed as their mean, with a band from the lowest to the highest.</source><translation>将仅 seed 不同的运行绘制为均值，并用色带表示最低到最高的范围。</translation></message>
<message><source>Drop one of these values of the parameter “%1”, or pass the setting that tells them apart.</source><translation>请删除参数“%1”的其中一个取值，或传入能区分它们的设置。</translation></message>
<message><source>Drop that count, or reserve more GPUs.</source><translation>请去掉该 GPU 数，或预留更多 GPU。</translation></message>
<message><source>Drop the duplicate value.</source><translation>请删除重复的取值。</translation></message>
<message><source>Drop training logs on the window, or a folder of them.</source><translation>请将训练日志或日志文件夹拖入窗口。</translation></message>
<message><source>Drop values or seeds, or split the study.</source><translation>请减少取值或种子，或拆分实验。</translation></message>
<message><source>Drop values, or reserve fewer GPUs.</source><translation>请减少取值，或少预留一些 GPU。</translation></message>
<message><source>Dropout</source><translation>Dropout</translation></message>
<message><source>Dropout masks are saved for the backward pass.</source><translation>其掩码会保存下来供反向传播使用。</translation></message>
<message><source>Duplicate it to plan a new round.</source><translation>请复制它来规划新一轮实验。</translation></message>
<message><source>Duration</source><translation>时长</translation></message>
<message><source>Dynamic batch</source><translation>动态批量</translation></message>
<message><source>EFLOP</source><translation>EFLOP</translation></message>
<message><source>EP across nodes</source><translation>跨节点 EP</translation></message>
<message><source>EP below 4</source><translation>EP 小于 4</translation></message>
<message><source>EP collectives</source><translation>EP 集合通信</translation></message>
<message><source>Each
ms</source><translation>每次
ms</translation></message>
<message><source>Each GPU</source><translation>每个 GPU</translation></message>
<message><source>Each GPU count uses its best layout, with the same global batch. Scaling efficiency is the throughput per GPU, relative to the smallest count that the job runs on.</source><translation>每种 GPU 数量都使用其最佳布局，全局批量相同。扩展效率是每 GPU 吞吐量相对于能运行该作业的最少 GPU 数时的比例。</translation></message>
<message><source>Each allocation runs the job on each of these GPU counts in turn. With a single count, there are no pairs.</source><translation>每次资源分配依次以这些 GPU 数运行作业。只有一个值时不配对。</translation></message>
<message><source>Each at its best batch, with enough replicas for the load</source><translation>各取最佳批量，副本数足以承担负载</translation></message>
<message><source>Each at its best batch, with the replicas that give the same throughput</source><translation>各取最佳批量，副本数以吞吐量相同为准</translation></message>
<message><source>Each configuration is run once with each seed.</source><translation>每个组合用每个种子各运行一次。</translation></message>
<message><source>Each data centre tried its zone alone, and the best buses of each were then combined.</source><translation>各数据中心先单独尝试其区域，再组合各自最优的母线。</translation></message>
<message><source>Each data type starts from different weights, so their curves cannot be compared.</source><translation>各自的初始权重不同，因此曲线不可比较。</translation></message>
<message><source>Each dip's depth and length are drawn evenly from their ranges.</source><translation>每次跌落的深度和时长在各自范围内均匀抽取。</translation></message>
<message><source>Each engine has its own scheduler, defaults and launch command.</source><translation>每个引擎有各自的调度器、默认值和启动命令。</translation></message>
<message><source>Each framework has its own fitted constants, and its own kinds of parallelism that a search may use.</source><translation>每个框架有各自的常数，以及搜索时可用的并行方式。</translation></message>
<message><source>Each gradient is applied and freed at once. That rules out accumulating them.</source><translation>每个梯度算出后立即应用并释放，因此无法累积梯度。</translation></message>
<message><source>Each group of INT4 weights also has a zero point.</source><translation>每组 INT4 权重还带有一个零点。</translation></message>
<message><source>Each has its own fleet and controller, on a long rural line with PV. Can they hold the voltage together?</source><translation>各有自己的集群和控制器，位于带光伏的农村长线路上。它们能否共同稳住电压？</translation></message>
<message><source>Each holds a shard of the actor, and a part of a vLLM engine.</source><translation>每个 GPU 持有 Actor 的一个分片和 vLLM 引擎的一部分。</translation></message>
<message><source>Each is tried with every GPU type and method.</source><translation>每个数量都会与每种 GPU 型号和方法组合尝试。</translation></message>
<message><source>Each is two square matrices with a ReLU between them.</source><translation>每个专家由两个方阵及其间的 ReLU 组成。</translation></message>
<message><source>Each length needs a count, and not all of them can be 0.</source><translation>每个长度都需要数量，且不能全为 0。</translation></message>
<message><source>Each model at its best batch</source><translation>各模型取最佳批量</translation></message>
<message><source>Each of %1 decode replicas</source><translation>%1 个解码副本中的每一个</translation></message>
<message><source>Each of %1 prefill replicas</source><translation>%1 个预填充副本中的每一个</translation></message>
<message><source>Each of %1 replicas</source><translation>%1 个副本中的每一个</translation></message>
<message><source>Each of %1 sequences needs a block of recurrent state, and the cache has about %2.</source><translation>%1 个序列各需一个循环状态块，而缓存只有约 %2 个。</translation></message>
<message><source>Each of these fixes makes it fit. The time is for the same tokens, relative to the job as it is.</source><translation>以下任一改动都能使其放得下。时间按相同 token 数计，并与当前作业相比。</translation></message>
<message><source>Each option is the smallest fleet of its kind that meets the SLO. A lower precision, or separate prefill (P) and decode (D) replicas, is listed only where it saves a replica.</source><translation>每个方案都是同类中满足 SLO 的最小集群。更低精度或预填充（P）与解码（D）分离的方案，仅在能省下副本时列出。</translation></message>
<message><source>Each option uses its fastest layout that fits. Among options that tie within the prediction error, the job's own method comes first, then one that is clearly faster or cheaper, then the one with the fewest GPUs. Model quality is not compared.</source><translation>每个方案都采用放得下的最快布局。在误差范围内无法区分的方案中，优先作业自身的方法，其次是明显更快或更便宜的，再次是 GPU 最少的。不比较模型质量。</translation></message>
<message><source>Each placement ran %1, and ranks by its median time beyond a limit, then by its excursion.</source><translation>每个方案运行了 %1，先按越限时间的中位数、再按越限量排序。</translation></message>
<message><source>Each plateau's length is drawn evenly from its range.</source><translation>每段平台期的时长在其范围内均匀抽取。</translation></message>
<message><source>Each rank's peak, in order.</source><translation>各 rank 的峰值，按顺序排列。</translation></message>
<message><source>Each round keeps one run in this many, and trains it this many times as long.</source><translation>每轮在这么多次运行中保留一次，并把其训练时长延长到这么多倍。</translation></message>
<message><source>Each run's command</source><translation>每次运行的命令</translation></message>
<message><source>Each running GPU adds %1 for the rest of its server, and the PUE is %2.</source><translation>每块运行中的 GPU 另加 %1 的服务器其余功率，PUE 为 %2。</translation></message>
<message><source>Each running GPU adds its share of a DGX's rated power (575 W for an H100), which is a ceiling, and the PUE is %1.</source><translation>每块运行中的 GPU 另加其分摊的 DGX 额定功率（H100 为 575 W，属上限），PUE 为 %1。</translation></message>
<message><source>Each second, a shift moves the replicas of this many GPUs, and at least one replica.</source><translation>每次迁移移动这么多 GPU 上的副本，且至少一个。</translation></message>
<message><source>Each server's steady draw, and its place in a power trace.</source><translation>每台服务器的稳态功率及其在功率轨迹中的位置。</translation></message>
<message><source>Each start waits in the queue for %1 on average, at no charge.</source><translation>每次启动平均排队 %1，不计费。</translation></message>
<message><source>Each step does one rollout, computes the log-probs and updates the actor.</source><translation>每步进行一次 rollout、计算对数概率并更新 Actor。</translation></message>
<message><source>Each total includes the one before it, so do not add them</source><translation>前一项包含于后一项，切勿相加</translation></message>
<message><source>Eager mode</source><translation>Eager 模式</translation></message>
<message><source>Earliest finish</source><translation>最早完成</translation></message>
<message><source>Edit one of those.</source><translation>请编辑其中之一。</translation></message>
<message><source>Efficiency</source><translation>效率</translation></message>
<message><source>Efficiency
%</source><translation>效率
%</translation></message>
<message><source>Either may be left out, as in :4.5.</source><translation>可省略任一端，例如 :4.5。</translation></message>
<message><source>Elapsed seconds</source><translation>累计秒数</translation></message>
<message><source>Element-wise ops</source><translation>逐元素运算</translation></message>
<message><source>Embedding</source><translation>嵌入层</translation></message>
<message><source>Empty &amp;Set of Runs</source><translation>空的运行集(&amp;S)</translation></message>
<message><source>Empty cells in this column are taken as %1.</source><translation>此列的空单元格按 %1 处理。</translation></message>
<message><source>End</source><translation>结束</translation></message>
<message><source>End
days</source><translation>结束
天</translation></message>
<message><source>End it in (ms), (us) or (sec).</source><translation>请以 (ms)、(us) 或 (sec) 结尾。</translation></message>
<message><source>End its name in .pdf or .png, or for a figure also in .svg.</source><translation>文件名请以 .pdf 或 .png 结尾，插图也可用 .svg。</translation></message>
<message><source>End its name in .pdf or .png.</source><translation>文件名请以 .pdf 或 .png 结尾。</translation></message>
<message><source>End of the period</source><translation>期限结束</translation></message>
<message><source>End the comment with */.</source><translation>请用 */ 结束注释。</translation></message>
<message><source>Ended by Slurm</source><translation>被 Slurm 终止</translation></message>
<message><source>Energy</source><translation>能耗</translation></message>
<message><source>Energy
J/token</source><translation>能耗
J/token</translation></message>
<message><source>Energy cost of a run</source><translation>单次运行的电费</translation></message>
<message><source>Energy has no price for %1 of the run. Give the site one.</source><translation>运行中有 %1 没有电价。请为站点设置电价。</translation></message>
<message><source>Energy price</source><translation>电度电价</translation></message>
<message><source>Energy, %1 a month</source><translation>电度电费（%1/月）</translation></message>
<message><source>Engine</source><translation>引擎</translation></message>
<message><source>Enlarge the allocation</source><translation>扩大配额</translation></message>
<message><source>Enter a cap on the right; empty ones do not apply.</source><translation>请在右侧输入上限；留空的不生效。</translation></message>
<message><source>Enter a run's step time or peak memory, and it adjusts the predictions for %1 on the %2.</source><translation>输入某次运行的每步耗时或峰值显存，即可调整 %2 上 %1 的预测。</translation></message>
<message><source>Enter a value.</source><translation>请输入一个值。</translation></message>
<message><source>Enter each run's tokens a step.</source><translation>请输入各次运行的每步 token 数。</translation></message>
<message><source>Enter its duration.</source><translation>请输入其时长。</translation></message>
<message><source>Enter the GPUs per replica.</source><translation>请输入每副本 GPU 数。</translation></message>
<message><source>Enter the GPUs that the job holds.</source><translation>请输入作业占用的 GPU 数。</translation></message>
<message><source>Enter the examples' mean length. Until then, each is taken to have %1 tokens.</source><translation>请输入样本的平均长度。在此之前，每条样本按 %1 个 token 计算。</translation></message>
<message><source>Enter the line of Bash that starts it.</source><translation>请输入启动它的 Bash 命令。</translation></message>
<message><source>Enter the number of examples. Until then, times and costs are for %1 tokens.</source><translation>请输入样本数。在此之前，时间和费用按 %1 个 token 计算。</translation></message>
<message><source>Enter the run's value, or remove the row.</source><translation>请输入该运行的值，或删除该行。</translation></message>
<message><source>Enter the value if a run had another.</source><translation>如果某次运行的值不同，请输入该值。</translation></message>
<message><source>Enter their GPUs and, if it is not logged, their step time.</source><translation>请输入其 GPU 数量；若日志未记录每步耗时，也请一并输入。</translation></message>
<message><source>Enter their settings as training jobs.</source><translation>请以训练作业的形式输入其设置。</translation></message>
<message><source>Enter their step time.</source><translation>请输入其每步耗时。</translation></message>
<message><source>Enter their tokens a step.</source><translation>请输入其每步 token 数。</translation></message>
<message><source>Enter them under Workload.</source><translation>请在“工作负载”下输入。</translation></message>
<message><source>Enter your own under Slurm, with placeholders such as {gpus}, {seed} and {seq_len}.</source><translation>请在“Slurm”下输入自己的命令，可使用 {gpus}、{seed} 和 {seq_len} 等占位符。</translation></message>
<message><source>Enter your price for %1 in %2, and one option is recommended.</source><translation>请输入 %1 的价格（%2），即可得到推荐方案。</translation></message>
<message><source>Enter yours under Workload.</source><translation>请在“工作负载”下输入实际长度。</translation></message>
<message><source>Entered</source><translation>给定</translation></message>
<message><source>Entropy bonus</source><translation>熵奖励</translation></message>
<message><source>Epoch</source><translation>轮</translation></message>
<message><source>Epochs</source><translation>轮数</translation></message>
<message><source>Error
%</source><translation>误差
%</translation></message>
<message><source>Error
MiB</source><translation>误差
MiB</translation></message>
<message><source>Estimates corrected by their measured times: %1.</source><translation>已按其实测时间修正的估计：%1 项。</translation></message>
<message><source>Eval examples</source><translation>评测样本数</translation></message>
<message><source>Eval interval</source><translation>评估间隔</translation></message>
<message><source>Evaluation</source><translation>评测</translation></message>
<message><source>Even when it is nearly idle, its %1 is %2.</source><translation>即使几乎空闲，其 %1 也有 %2。</translation></message>
<message><source>Evenly spaced</source><translation>等间隔</translation></message>
<message><source>Every cap is met.</source><translation>所有上限均未超出。</translation></message>
<message><source>Every collective overlaps with computation, as in NVIDIA's tuned recipes, with their CUDA graphs.</source><translation>所有集合通信都与计算重叠，并使用 CUDA Graph，同 NVIDIA 的调优配方。</translation></message>
<message><source>Every example is padded to the cut-off, so that is taken as its length.</source><translation>每条样本都被填充到截断长度，因此其长度就是截断长度。</translation></message>
<message><source>Every expert takes a fixed number of tokens.</source><translation>每个专家处理固定数量的 token。</translation></message>
<message><source>Every launch is charged, and the first memory outcome counts.</source><translation>每次启动都计入用量，显存结果以首次为准。</translation></message>
<message><source>Every layer</source><translation>每一层</translation></message>
<message><source>Every option runs out of memory (OOM). Try QLoRA, a shorter sequence length, more GPUs or a larger GPU type.</source><translation>所有方案都会显存溢出（OOM）。请尝试 QLoRA、更短的序列长度、更多 GPU 或显存更大的 GPU 型号。</translation></message>
<message><source>Every planned job against the allocations and caps</source><translation>所有计划作业与配额、上限的对照</translation></message>
<message><source>Every replica always runs a full batch, and a new batch size takes effect at once: queues and request arrivals are not simulated.</source><translation>每个副本始终满批量运行，新批量立即生效：不考虑排队和需求。</translation></message>
<message><source>Every resolved configuration is “%1”, so always saying that would score as well as any predictor.</source><translation>所有已定配置都是“%1”，因此一律这样判断，得分也不会低于任何预测器。</translation></message>
<message><source>Every run</source><translation>全部运行</translation></message>
<message><source>Every run has diverged.</source><translation>所有运行都已发散。</translation></message>
<message><source>Every sequence has the full length.</source><translation>每个序列都是最大长度。</translation></message>
<message><source>Every served model of this site has a table.</source><translation>此站点的每个部署模型都已有工况表。</translation></message>
<message><source>Everything on this allocation fits into it.</source><translation>此配额容纳得下其上的所有任务。</translation></message>
<message><source>Everything planned fits its allocations.</source><translation>所有计划都在配额之内。</translation></message>
<message><source>Everything planned is within its limits.</source><translation>所有计划都未超出限制。</translation></message>
<message><source>Exact</source><translation>完全吻合</translation></message>
<message><source>Examples</source><translation>示例</translation></message>
<message><source>Examples are cut</source><translation>样本会被截断</translation></message>
<message><source>Examples are joined into sequences as long as the cut-off.</source><translation>把样本拼接成达到截断长度的序列。</translation></message>
<message><source>Exceeds the KV cache</source><translation>超出 KV 缓存</translation></message>
<message><source>Excursion
pu·s</source><translation>越限量
pu·s</translation></message>
<message><source>Excursion, summed over nodes</source><translation>越限量（各节点之和）</translation></message>
<message><source>Expected</source><translation>预计</translation></message>
<message><source>Expected duration</source><translation>预计时长</translation></message>
<message><source>Expected timeline</source><translation>预期时间线</translation></message>
<message><source>Expected timeline, with no wait in the queue</source><translation>预计时间线，不含排队等待</translation></message>
<message><source>Expected timeline: the first %1 of %2 slots</source><translation>预计时间线：%2 个槽位中的前 %1 个</translation></message>
<message><source>Expected times</source><translation>预计时间</translation></message>
<message><source>Expected times are based on the run time that was entered.</source><translation>预计时间依据所输入的运行时间。</translation></message>
<message><source>Expected times are predicted. The worst case does not depend on them.</source><translation>预计时间为预测值。最坏情况与之无关。</translation></message>
<message><source>Expert (EP)</source><translation>专家（EP）</translation></message>
<message><source>Expert TP</source><translation>专家 TP</translation></message>
<message><source>Expert kernels</source><translation>专家执行方式</translation></message>
<message><source>Expert size</source><translation>专家维度</translation></message>
<message><source>Experts</source><translation>专家</translation></message>
<message><source>Experts need a number of experts per token.</source><translation>使用专家时需要指定每 token 的专家数。</translation></message>
<message><source>Experts need an expert size.</source><translation>使用专家时需要指定专家维度。</translation></message>
<message><source>Experts per token</source><translation>每 token 专家数</translation></message>
<message><source>Export Grant Request…</source><translation>导出资助申请…</translation></message>
<message><source>Export all runs…</source><translation>导出全部运行…</translation></message>
<message><source>Export for Slurm…</source><translation>导出到 Slurm…</translation></message>
<message><source>Export into a new folder; here, runs of the earlier plan would be mistaken for this plan's.</source><translation>请导出到新文件夹；否则先前计划的运行会被误认为属于本计划。</translation></message>
<message><source>Export it as a PDF, or one page at a time.</source><translation>请导出为 PDF，或逐页导出。</translation></message>
<message><source>Exposed collectives</source><translation>未掩盖的集合通信</translation></message>
<message><source>Extra cost
%</source><translation>额外成本
%</translation></message>
<message><source>Extra parameters</source><translation>其他参数</translation></message>
<message><source>Extrapolated</source><translation>外推</translation></message>
<message><source>Extrapolated: predicted beyond what the model was checked on. Measure before you commit.</source><translation>外推：预测超出了已验证的范围。投入前请先实测。</translation></message>
<message><source>FP32 base model</source><translation>FP32 基座模型</translation></message>
<message><source>FP32 state</source><translation>FP32 状态</translation></message>
<message><source>FP4 rate</source><translation>FP4 算力</translation></message>
<message><source>FP8
TFLOP/s</source><translation>FP8
TFLOP/s</translation></message>
<message><source>FP8 KV cache</source><translation>FP8 KV 缓存</translation></message>
<message><source>FP8 needs Ada or later, blockwise FP8 Hopper or later, NVFP4 Blackwell, and MXFP8 a data centre's Blackwell.</source><translation>FP8 需要 Ada 或更新架构，分块 FP8 需要 Hopper 或更新架构，NVFP4 需要 Blackwell，MXFP8 需要数据中心级 Blackwell。</translation></message>
<message><source>FP8 rate</source><translation>FP8 算力</translation></message>
<message><source>FP8 with a scale for each block, which needs slower kernels.</source><translation>每块一个缩放因子的 FP8，所需内核较慢。</translation></message>
<message><source>FP8, blockwise</source><translation>FP8，分块缩放</translation></message>
<message><source>FP8, current scaling</source><translation>FP8，即时缩放</translation></message>
<message><source>FP8, delayed scaling</source><translation>FP8，延迟缩放</translation></message>
<message><source>FSDP version</source><translation>FSDP 版本</translation></message>
<message><source>Facility power cap</source><translation>设施功率上限</translation></message>
<message><source>Family</source><translation>模型系列</translation></message>
<message><source>Fastest</source><translation>最快</translation></message>
<message><source>Feeder</source><translation>馈线</translation></message>
<message><source>Feeders</source><translation>馈线</translation></message>
<message><source>Few or no measured runs cover %1 with these settings, so the ranges are wider.</source><translation>在 %1 上以这些设置验证模型的运行很少或没有，因此区间更宽。</translation></message>
<message><source>Fields</source><translation>字段</translation></message>
<message><source>File</source><translation>文件</translation></message>
<message><source>Fill in the empty cells, or leave out a column that has none.</source><translation>请填上空单元格，或去掉没有读数的列。</translation></message>
<message><source>Fill in the paths of your data and checkpoints.</source><translation>请填入数据和检查点的路径。</translation></message>
<message><source>Fill it in, or remove the row.</source><translation>请补上，或删除该行。</translation></message>
<message><source>Fills in the workload with the typical lengths of this kind of work.</source><translation>用此类任务的典型长度填写工作负载。</translation></message>
<message><source>Filter</source><translation>筛选</translation></message>
<message><source>Final LR</source><translation>最终学习率</translation></message>
<message><source>Final charge
%</source><translation>最终电量
%</translation></message>
<message><source>Final loss</source><translation>最终损失</translation></message>
<message><source>Find how many GPUs curtailment adds</source><translation>查找限电可多接入的 GPU 数</translation></message>
<message><source>Find the hosting capacity</source><translation>计算承载力</translation></message>
<message><source>Find the smallest size</source><translation>查找最小规格</translation></message>
<message><source>Fine-tune a model</source><translation>微调模型</translation></message>
<message><source>Finish date</source><translation>完成日期</translation></message>
<message><source>First to
differ</source><translation>首次
偏离</translation></message>
<message><source>Fit</source><translation>拟合</translation></message>
<message><source>Fits</source><translation>放得下</translation></message>
<message><source>Fitted on %1 runs</source><translation>由 %1 次运行拟合</translation></message>
<message><source>Five models on 4,800 H100s</source><translation>4,800 个 H100 上的五个模型</translation></message>
<message><source>Fix the line, or remove it.</source><translation>请修正或删除该行。</translation></message>
<message><source>Fixed</source><translation>固定</translation></message>
<message><source>Fixed taps</source><translation>固定分接头</translation></message>
<message><source>Fixes</source><translation>对策</translation></message>
<message><source>Flash</source><translation>Flash</translation></message>
<message><source>FlashAttention does not run on the %1.</source><translation>FlashAttention 无法在 %1 上运行。</translation></message>
<message><source>Fleet</source><translation>服务集群</translation></message>
<message><source>Fleet throughput by power</source><translation>服务集群吞吐量与功率</translation></message>
<message><source>Fleets</source><translation>服务集群</translation></message>
<message><source>Floor</source><translation>下限</translation></message>
<message><source>Focus it, or hover over it</source><translation>聚焦或将指针悬停其上</translation></message>
<message><source>Folder</source><translation>文件夹</translation></message>
<message><source>Folders in this project: %1 of %2. Drop a model's folder, or the whole set's, on the window to import it.</source><translation>%2 个文件夹中有 %1 个已在本项目中。将某个模型或整个数据集的文件夹拖入窗口即可导入。</translation></message>
<message><source>Follow the file</source><translation>跟踪文件</translation></message>
<message><source>For %1 it needs compute capability %2, and the %3 has %4.</source><translation>%1需要计算能力 %2，而 %3 为 %4。</translation></message>
<message><source>For 5% of the time, %1 lowers throughput by %2 or more.</source><translation>有二十分之一的时间，%1 会牺牲 %2 或更多的吞吐量。</translation></message>
<message><source>For a bill, give the site its prices under “Ramp and bill”.</source><translation>如需电费，请在“爬坡与电费”中填写电价。</translation></message>
<message><source>For a forecast, enter its planned steps.</source><translation>如需预测，请输入计划步数。</translation></message>
<message><source>For any other power, add a column called total_power_w.</source><translation>如需计入其他功率，请添加名为 total_power_w 的列。</translation></message>
<message><source>For comparison</source><translation>仅供对比</translation></message>
<message><source>For example: %1. A setting of the job changes its predicted time; any other key is passed to the command. A random search also takes ranges, such as %2.</source><translation>例如：%1。作业自身的设置会改变其时长，其他参数传给命令。随机搜索还接受区间，例如 %2。</translation></message>
<message><source>For models whose layers are each a mixer or an MLP, never both; otherwise 0.</source><translation>适用于每层只含混合器或 MLP 之一的模型；否则为 0。</translation></message>
<message><source>For settings that no measured run covers, the range is three times as wide, and allows for 50% more activations. That is a judgement, not a fit.</source><translation>超出实测依据时，区间宽度取三倍（属主观判断），上至激活值再多一半。</translation></message>
<message><source>For the snapshot alone, leave out this mode and what follows it.</source><translation>若只需快照，请略去此模式及其后的内容。</translation></message>
<message><source>For verl 0.9.1; fill in your paths</source><translation>适用于 verl 0.9.1；请填入您的路径</translation></message>
<message><source>For “%1”; choose another run in the project tree.</source><translation>所示为“%1”；可在项目树中选择其他运行。</translation></message>
<message><source>Forecast</source><translation>预测</translation></message>
<message><source>Forecast
at its end</source><translation>结束时
预测值</translation></message>
<message><source>Forecast to step %1</source><translation>预测至第 %1 步</translation></message>
<message><source>Forecasts follow the annealing law of Tissue and others. It was checked on single-pass pre-training of dense models at a fixed batch size, not on fine-tuning or repeated data.</source><translation>预测依据 Tissue 等人的退火定律。该定律仅在固定批量的稠密模型单轮预训练上验证过，未在微调或重复数据上验证。</translation></message>
<message><source>Four data centres with batteries</source><translation>四个带电池的数据中心</translation></message>
<message><source>Fraction %1, micro batch %2
%3</source><translation>显存比例 %1，微批量 %2
%3</translation></message>
<message><source>Framework</source><translation>框架</translation></message>
<message><source>Free memory, minus vLLM's own margin</source><translation>空闲显存减去 vLLM 自留的余量</translation></message>
<message><source>Freeze</source><translation>冻结</translation></message>
<message><source>Freeze it before its first run.</source><translation>请在首次运行前冻结。</translation></message>
<message><source>Freeze the embeddings</source><translation>冻结嵌入层</translation></message>
<message><source>Freeze the plan</source><translation>冻结计划</translation></message>
<message><source>Freezing records the plan, its predictions, the time and the hashes of its inputs, so that they can be scored fairly. Exporting for Slurm freezes it too.</source><translation>冻结会记录计划、预测、时间和输入的哈希值，以便公平评分。导出到 Slurm 时也会冻结。</translation></message>
<message><source>Frequency (Hz)</source><translation>频率（Hz）</translation></message>
<message><source>From</source><translation>开始</translation></message>
<message><source>From
GPUs</source><translation>从
GPU 数</translation></message>
<message><source>From
kW</source><translation>从
kW</translation></message>
<message><source>From %1 on %2</source><translation>取自 %2 上的 %1</translation></message>
<message><source>From 0.20 on its packages are built for CUDA 13, which has no code for the %1.</source><translation>从 0.20 起，其安装包基于 CUDA 13 构建，不含 %1 的代码。</translation></message>
<message><source>From 0.28 on it loads bitsandbytes checkpoints only with vllm-bnb-plugin installed.</source><translation>从 0.28 起，只有安装 vllm-bnb-plugin 后它才能加载 bitsandbytes 检查点。</translation></message>
<message><source>From each phase to ground, or between the phases. Automatic is a delta only where the feeder is not grounded.</source><translation>接在各相与地之间，或相与相之间。自动模式仅在馈线不接地处采用三角形。</translation></message>
<message><source>Frozen</source><translation>已冻结</translation></message>
<message><source>Frozen at %1.</source><translation>冻结于 %1。</translation></message>
<message><source>Frozen layers are modelled as if they were trained.</source><translation>冻结的层按参与训练估算。</translation></message>
<message><source>Full</source><translation>全量</translation></message>
<message><source>Full fine-tuning</source><translation>全量微调</translation></message>
<message><source>Full layers</source><translation>全注意力层数</translation></message>
<message><source>Full output</source><translation>满出力</translation></message>
<message><source>Full training</source><translation>全量训练</translation></message>
<message><source>Further damage is not reported.</source><translation>后续损坏不再报告。</translation></message>
<message><source>Further options for each job, such as %1.</source><translation>每个作业的其他选项，例如 %1。</translation></message>
<message><source>Fused kernels</source><translation>融合算子</translation></message>
<message><source>Fused linear loss</source><translation>融合线性损失</translation></message>
<message><source>Fused loss</source><translation>融合损失</translation></message>
<message><source>Fused optimizer</source><translation>融合优化器</translation></message>
<message><source>Fuses element-wise work, which also saves fewer activations.</source><translation>融合逐元素运算，需保存的激活值也更少。</translation></message>
<message><source>GB/s</source><translation>GB/s</translation></message>
<message><source>GEMM files
missing</source><translation>缺少的
GEMM 文件</translation></message>
<message><source>GEMM rate</source><translation>GEMM 算力</translation></message>
<message><source>GEMMs</source><translation>GEMM</translation></message>
<message><source>GPTQ or AWQ</source><translation>GPTQ 或 AWQ</translation></message>
<message><source>GPU</source><translation>GPU</translation></message>
<message><source>GPU C&amp;hoice for Fine-Tuning</source><translation>微调 GPU 选型(&amp;H)</translation></message>
<message><source>GPU MTBF</source><translation>GPU 平均无故障时间</translation></message>
<message><source>GPU cap</source><translation>GPU 上限</translation></message>
<message><source>GPU catalogue</source><translation>GPU 目录</translation></message>
<message><source>GPU check failed</source><translation>GPU 检查失败</translation></message>
<message><source>GPU choice</source><translation>GPU 选型</translation></message>
<message><source>GPU choices</source><translation>GPU 选型</translation></message>
<message><source>GPU count</source><translation>GPU 数</translation></message>
<message><source>GPU counts</source><translation>GPU 数</translation></message>
<message><source>GPU if there is one</source><translation>有 GPU 则用 GPU</translation></message>
<message><source>GPU memory util.</source><translation>显存利用率</translation></message>
<message><source>GPU name</source><translation>GPU 名称</translation></message>
<message><source>GPU options</source><translation>GPU 方案</translation></message>
<message><source>GPU power limit</source><translation>GPU 功耗限制</translation></message>
<message><source>GPU time</source><translation>GPU 时间</translation></message>
<message><source>GPU time of each pair</source><translation>各配对的 GPU 时间</translation></message>
<message><source>GPU time per step
s</source><translation>每步 GPU 时间
s</translation></message>
<message><source>GPU type</source><translation>GPU 型号</translation></message>
<message><source>GPU types</source><translation>GPU 型号</translation></message>
<message><source>GPU types too</source><translation>含 GPU 型号</translation></message>
<message><source>GPU-
hours</source><translation>卡时
GPU-h</translation></message>
<message><source>GPU-h</source><translation>GPU-h</translation></message>
<message><source>GPU-hour cap</source><translation>卡时上限</translation></message>
<message><source>GPU-hour request: %1</source><translation>卡时申请：%1</translation></message>
<message><source>GPU-hour request…</source><translation>卡时申请…</translation></message>
<message><source>GPU-hours</source><translation>卡时</translation></message>
<message><source>GPU-hours
per month</source><translation>卡时
每月</translation></message>
<message><source>GPU-hours
to target</source><translation>达标
卡时</translation></message>
<message><source>GPU-hours at worst</source><translation>最坏情况卡时</translation></message>
<message><source>GPU-hours left</source><translation>剩余卡时</translation></message>
<message><source>GPU-hours used</source><translation>已用卡时</translation></message>
<message><source>GPU-min</source><translation>GPU-min</translation></message>
<message><source>GPU-minutes</source><translation>GPU 分钟</translation></message>
<message><source>GPU-s</source><translation>GPU-s</translation></message>
<message><source>GPUs</source><translation>GPU 数</translation></message>
<message><source>GPUs
at the end</source><translation>GPU 数
结束时</translation></message>
<message><source>GPUs
at the start</source><translation>GPU 数
开始时</translation></message>
<message><source>GPUs
kW</source><translation>GPU
kW</translation></message>
<message><source>GPUs and prices</source><translation>GPU 与价格</translation></message>
<message><source>GPUs at once</source><translation>同时使用的 GPU</translation></message>
<message><source>GPUs capped at %1</source><translation>GPU 上限 %1</translation></message>
<message><source>GPUs for %1</source><translation>%1 的 GPU</translation></message>
<message><source>GPUs not idle</source><translation>GPU 未空闲</translation></message>
<message><source>GPUs per node</source><translation>每节点 GPU 数</translation></message>
<message><source>GPUs per replica</source><translation>每副本 GPU 数</translation></message>
<message><source>GPUs per shift</source><translation>每次转移 GPU 数</translation></message>
<message><source>GPUs reserved</source><translation>预留 GPU 数</translation></message>
<message><source>GPUs that share each expert's matrices.</source><translation>分担每个专家矩阵的 GPU 数。</translation></message>
<message><source>GPUs that share one copy of vLLM's weights.</source><translation>共同持有一份 vLLM 权重的 GPU 数。</translation></message>
<message><source>GRPO fine-tuning</source><translation>GRPO 微调</translation></message>
<message><source>GRPO on two or four GPUs</source><translation>两个或四个 GPU 上的 GRPO</translation></message>
<message><source>GRPO under verl, with FSDP and vLLM</source><translation>verl 下的 GRPO，使用 FSDP 和 vLLM</translation></message>
<message><source>Gain</source><translation>增益</translation></message>
<message><source>Gap</source><translation>偏差</translation></message>
<message><source>Gated MLP</source><translation>门控 MLP</translation></message>
<message><source>Gather them into fewer.</source><translation>请合并其中一些文件。</translation></message>
<message><source>Gb/s</source><translation>Gb/s</translation></message>
<message><source>Generated</source><translation>自动生成</translation></message>
<message><source>Generated training trace</source><translation>生成的训练轨迹</translation></message>
<message><source>GiB</source><translation>GiB</translation></message>
<message><source>GiB on one GPU</source><translation>单个 GPU 的 GiB</translation></message>
<message><source>Give TensorBoard events, an MLflow folder, a trainer_state.json, JSON Lines, a table with a loss column, or what the trainer printed.</source><translation>请提供 TensorBoard 事件、MLflow 文件夹、trainer_state.json、JSON Lines、带损失列的表格，或训练器打印的输出。</translation></message>
<message><source>Give a bus for each of its ends.</source><translation>请为每一端指定母线。</translation></message>
<message><source>Give a ledger, sacct's output, or a table of runs or allocations.</source><translation>请提供台账、sacct 的输出，或者运行表或资源分配表。</translation></message>
<message><source>Give a limit for TTFT, TPOT, ITL or E2E latency.</source><translation>请给出 TTFT、TPOT、ITL 或 E2E 延迟的限值。</translation></message>
<message><source>Give a model's name, the path of its config.json, or that config itself.</source><translation>请给出模型名称、其 config.json 的路径或配置本身。</translation></message>
<message><source>Give a protocol, or a project that has one.</source><translation>请提供实验规程，或含有实验的项目。</translation></message>
<message><source>Give a request, or --scores.</source><translation>请提供请求，或使用 --scores。</translation></message>
<message><source>Give a table or JSON Lines with arrival_s, prompt_tokens and output_tokens, or a trace in Azure's or Mooncake's form.</source><translation>请提供含 arrival_s、prompt_tokens 和 output_tokens 的表格或 JSON Lines，或 Azure、Mooncake 格式的轨迹。</translation></message>
<message><source>Give a trace, or choose other arrivals.</source><translation>请提供轨迹，或选择其他到达方式。</translation></message>
<message><source>Give a verl command, or add an RL job.</source><translation>请提供 verl 命令，或添加 RL 作业。</translation></message>
<message><source>Give an OpenG2G config, or a project that has one.</source><translation>请提供 OpenG2G 配置，或含有服务集群的项目。</translation></message>
<message><source>Give arrival_s, prompt_tokens and output_tokens as lists of one length.</source><translation>请以等长列表给出 arrival_s、prompt_tokens 和 output_tokens。</translation></message>
<message><source>Give as many counts as lengths, or none.</source><translation>请给出与长度个数相同的数量，或都不给。</translation></message>
<message><source>Give both counts, or neither.</source><translation>请同时给出两个数量，或都不给。</translation></message>
<message><source>Give both the same settings in the table beside the protocol.</source><translation>请在实验规程旁的表格中为两者指定相同的设置。</translation></message>
<message><source>Give each conductor a wire with a resistance and a radius, and a place of its own.</source><translation>请为每根导体指定带电阻和半径的导线，以及各自的位置。</translation></message>
<message><source>Give each model its own.</source><translation>请为每个模型使用不同的标签。</translation></message>
<message><source>Give each replica its own GPUs and port, and put a load balancer in front. The figures are for this routing: %1.</source><translation>请为每个副本分配各自的 GPU 和端口，并在前面加负载均衡器。数据基于此路由方式：%1。</translation></message>
<message><source>Give either the path of a file here, or the lists under requests.</source><translation>请在此给出文件路径，或在 requests 下给出列表，二者选一。</translation></message>
<message><source>Give it as an input too, and name one of them here.</source><translation>请将它也作为输入，并在此指定其中一次。</translation></message>
<message><source>Give it exactly one of: %1.</source><translation>请只给出以下一项：%1。</translation></message>
<message><source>Give it in MiB, for one GPU.</source><translation>请以 MiB 为单位，填写单个 GPU 的值。</translation></message>
<message><source>Give it in seconds, and check the GPU count, the batch and the mean length.</source><translation>请以秒为单位，并检查 GPU 数、批量和平均长度。</translation></message>
<message><source>Give it one, however small.</source><translation>请给定阻抗，再小也可以。</translation></message>
<message><source>Give it together with this one.</source><translation>请将其与本文件一起提供。</translation></message>
<message><source>Give its phases first, then conn, and then bus1.</source><translation>请依次给出 phases、conn 和 bus1。</translation></message>
<message><source>Give one id for each block of the prompt, where the block size is a power of two.</source><translation>请为提示词的每个块给出一个 ID，每块的 token 数须为 2 的幂。</translation></message>
<message><source>Give one of them.</source><translation>请只给出其中一个。</translation></message>
<message><source>Give sacct the study's --name.</source><translation>请用 --name 向 sacct 指定该实验。</translation></message>
<message><source>Give the config itself.</source><translation>请提供配置文件本身。</translation></message>
<message><source>Give the config that trains it.</source><translation>请提供训练它的配置。</translation></message>
<message><source>Give the figure a dark background.</source><translation>插图使用深色背景。</translation></message>
<message><source>Give the files of one job at a time.</source><translation>请每次只提供一个作业的文件。</translation></message>
<message><source>Give the job the GPUs that the run had, and import it again.</source><translation>请把作业设为该运行所用的 GPU，然后重新导入。</translation></message>
<message><source>Give the job the settings that the run had, and import it again.</source><translation>请把作业设为该运行所用的设置，然后重新导入。</translation></message>
<message><source>Give the load in each hour, or leave this empty.</source><translation>请给出每小时的负载，或将此项留空。</translation></message>
<message><source>Give the mean output length after truncation.</source><translation>请给出截断后输出的均值。</translation></message>
<message><source>Give the number of tokens that are drafted in a step.</source><translation>请给出每步起草的 token 数。</translation></message>
<message><source>Give the path of its config.json as the request's model.</source><translation>请把其 config.json 的路径作为请求中的模型。</translation></message>
<message><source>Give the peak requests/s or a trace, and no concurrency.</source><translation>请给出峰值每秒请求数或轨迹，且不要设置并发数。</translation></message>
<message><source>Give the requests/s, a concurrency or a trace.</source><translation>请给出每秒请求数、并发数或轨迹。</translation></message>
<message><source>Give the schedule as [step, rate] pairs.</source><translation>请以 [step, rate] 对的形式给出学习率调度。</translation></message>
<message><source>Give them for the feeder's frequency or, if that is what is wrong, set DefaultBaseFrequency above New Circuit.</source><translation>请按馈线的频率给出；若是频率有误，请在 New Circuit 之前设置 DefaultBaseFrequency。</translation></message>
<message><source>Give them this workload</source><translation>为其设置此工作负载</translation></message>
<message><source>Give them together with the trainer's config, or choose a model.</source><translation>请连同训练器的配置一起提供，或选择一个模型。</translation></message>
<message><source>Give them vLLM %1</source><translation>改用 vLLM %1</translation></message>
<message><source>Give top from 1 up, and threads from 0 to 4096.</source><translation>top 应不小于 1，threads 应在 0 到 4096 之间。</translation></message>
<message><source>Give two lengths: the shortest, then the longest.</source><translation>请给出两个长度：先最短，后最长。</translation></message>
<message><source>Give two lists of the same length.</source><translation>请提供两个等长的列表。</translation></message>
<message><source>Give vLLM %1 of the memory</source><translation>将 %1 的显存分给 vLLM</translation></message>
<message><source>Gives the verdict</source><translation>结论以此为准</translation></message>
<message><source>Global batch size</source><translation>全局批量大小</translation></message>
<message><source>Goal</source><translation>目标</translation></message>
<message><source>Going from %1 to %2 changes a run's wall time by %3 and its GPU time by %4.</source><translation>从 %1 个增加到 %2，单次运行的耗时变化 %3，GPU 时间变化 %4。</translation></message>
<message><source>Good</source><translation>良好</translation></message>
<message><source>Gradient accumulation steps. If you set them, the global batch follows from them, the micro batch and the GPUs.</source><translation>梯度累积步数。设置后，全局批量由它、微批量和 GPU 数决定。</translation></message>
<message><source>Gradient checkpointing</source><translation>梯度检查点</translation></message>
<message><source>Gradient checkpointing is modelled on all layers, not just some.</source><translation>按所有层（而非部分层）都重计算来估算。</translation></message>
<message><source>Gradients</source><translation>梯度</translation></message>
<message><source>Gradients are reduced during the last backward pass.</source><translation>在最后一次反向传播期间归约梯度。</translation></message>
<message><source>Grid</source><translation>网格</translation></message>
<message><source>Group repeats</source><translation>合并重复运行</translation></message>
<message><source>Group size</source><translation>分组大小</translation></message>
<message><source>Grouped</source><translation>分组</translation></message>
<message><source>Grouped by length</source><translation>按长度分组</translation></message>
<message><source>Groups</source><translation>组数</translation></message>
<message><source>Halving</source><translation>逐轮减半</translation></message>
<message><source>Has BF16</source><translation>支持 BF16</translation></message>
<message><source>Has run</source><translation>已运行</translation></message>
<message><source>Has slack</source><translation>有余量</translation></message>
<message><source>Head bias</source><translation>输出头偏置</translation></message>
<message><source>Head size</source><translation>头维度</translation></message>
<message><source>Headroom</source><translation>负载余量</translation></message>
<message><source>Headroom
GPUs</source><translation>裕量
GPU 数</translation></message>
<message><source>Heads</source><translation>头数</translation></message>
<message><source>Heads of a recurrent layer.</source><translation>循环层的头数。</translation></message>
<message><source>Held by control</source><translation>由控制器维持</translation></message>
<message><source>Hidden size</source><translation>隐藏维度</translation></message>
<message><source>High</source><translation>上界</translation></message>
<message><source>High noise</source><translation>高位噪声</translation></message>
<message><source>High power</source><translation>高位功率</translation></message>
<message><source>High, from</source><translation>高位最短</translation></message>
<message><source>High, to</source><translation>高位最长</translation></message>
<message><source>Highest</source><translation>最高</translation></message>
<message><source>Highest
%1</source><translation>最高
%1</translation></message>
<message><source>Highest
USD/h</source><translation>最高
USD/h</translation></message>
<message><source>Highest loading</source><translation>最高负载率</translation></message>
<message><source>Highest mean over %1</source><translation>%1 的最高平均值</translation></message>
<message><source>Highest voltage</source><translation>最高电压</translation></message>
<message><source>Host</source><translation>主机</translation></message>
<message><source>Host memory</source><translation>主机内存</translation></message>
<message><source>Host memory is per node, and is based on three runs of one model.</source><translation>主机内存按每个节点计，依据是一个模型的三次运行。</translation></message>
<message><source>Host memory per node, GiB</source><translation>单节点主机内存，GiB</translation></message>
<message><source>Hosting capacity</source><translation>承载力</translation></message>
<message><source>Hosting capacity is the most GPUs, in the fleet's mix of models, at which at most %1 of %2 trials fail. A trial fails if it is below the voltage band, over the cap or over a rating for more than %3, or exceeds the ramp limit. All other load stays as it is.</source><translation>按集群的模型配比可接入的最多 GPU 数：%2 次试验中至多 %1 出现电压过低、超过上限或过载超过 %3，或违反爬坡限值。其余负荷保持不变。</translation></message>
<message><source>Hour</source><translation>小时</translation></message>
<message><source>Hourly cost cap</source><translation>每小时成本上限</translation></message>
<message><source>Hours</source><translation>小时</translation></message>
<message><source>How far back a window layer sees.</source><translation>窗口层能回看多远。</translation></message>
<message><source>How far batch sizes can move the power within the TPOT SLOs</source><translation>在 TPOT SLO 内批量可调节的功率范围</translation></message>
<message><source>How far log2 of a batch moves down its gradient each second (ρx).</source><translation>批量的 log2 每秒沿梯度下降的幅度（ρx）。</translation></message>
<message><source>How far one server's steady draw may lie from its model's mean.</source><translation>单台服务器的稳态功率可偏离其模型均值的幅度。</translation></message>
<message><source>How far outside the band the voltage may be before the rule acts.</source><translation>越限在此幅度以内时，规则不动作。</translation></message>
<message><source>How fast each node writes and reads a checkpoint.</source><translation>每个节点写入和读取检查点的速度。</translation></message>
<message><source>How fast the penalty for a missed TPOT SLO grows (ρl).</source><translation>不满足 TPOT SLO 时惩罚增长的速度（ρl）。</translation></message>
<message><source>How fast the penalty for an exceeded limit grows (ρv).</source><translation>越限后调节压力的累积速度（ρv）。</translation></message>
<message><source>How long a block of GPU time or a fleet runs.</source><translation>一段 GPU 时间或服务集群的运行时长。</translation></message>
<message><source>How long a run takes, including its start-up, if you have measured that in a pilot run.</source><translation>单次运行含启动的耗时，如已通过试运行得知可填写。</translation></message>
<message><source>How long a run waits for all the allocation's GPUs to become idle. If they do not, the run is not started.</source><translation>运行等待所分配的 GPU 全部空闲的最长时间。等不到则保持未开始。</translation></message>
<message><source>How long it takes to start again and load a checkpoint.</source><translation>重新启动并加载检查点所需的时间。</translation></message>
<message><source>How long the GPUs are idle while one checkpoint is saved.</source><translation>保存一次检查点时 GPU 停顿的时间。</translation></message>
<message><source>How long the fleet runs, for the budget cap.</source><translation>服务集群运行多久，用于检查预算上限。</translation></message>
<message><source>How long “%1” runs is not known, so it adds no GPU-hours and no cost.</source><translation>“%1”的运行时长未知，因此未计入卡时和成本。</translation></message>
<message><source>How long “%1” takes is not known. %2</source><translation>“%1”的时长未知。%2</translation></message>
<message><source>How many GPUs drew this power together. If it is not given: one replica of a served model, or one GPU of a training job.</source><translation>此功率是多少个 GPU 的总和。未给定时，按部署模型的一个副本或训练作业的一个 GPU 计。</translation></message>
<message><source>How many GPUs fit under my power cap, with servers and cooling?</source><translation>计入服务器和制冷后，功率上限内能放多少 GPU？</translation></message>
<message><source>How many GPUs it ran on.</source><translation>运行时用了多少个。</translation></message>
<message><source>How many GPUs there are. A fleet or a job that needs more gets a warning.</source><translation>GPU 的数量。服务集群或作业需要更多时会收到提示。</translation></message>
<message><source>How many cached entries a query reads; 0 for all.</source><translation>每个查询读取的缓存条目数；0 表示全部。</translation></message>
<message><source>How many examples, or what share of them, have each length.</source><translation>每种长度的样本数量或占比。</translation></message>
<message><source>How many experts each token is sent to.</source><translation>每个 token 经过的专家数。</translation></message>
<message><source>How many of the allocation's GPUs the job uses.</source><translation>使用其中多少个。</translation></message>
<message><source>How many of which GPU meet my SLO, and at what cost?</source><translation>满足 SLO 需要多少块哪种 GPU？成本多少？</translation></message>
<message><source>How many passes it makes over the examples.</source><translation>遍历样本的次数。</translation></message>
<message><source>How many providers the list price is based on.</source><translation>标价依据的服务商数量。</translation></message>
<message><source>How many routed experts each token is sent to (top-k).</source><translation>每个 token 经过的路由专家数。</translation></message>
<message><source>How many settings are drawn at random. If empty, a random search draws 10, and halving starts from the whole grid.</source><translation>随机抽取多少组设置。留空时，随机搜索抽取 10 组，逐轮减半从整个网格开始。</translation></message>
<message><source>How many times per second each batch is halved, for each pu outside the band.</source><translation>每越限 1 pu，各批量每秒减半的次数。</translation></message>
<message><source>How many times the campaign is simulated.</source><translation>总体计划被模拟的次数。</translation></message>
<message><source>How many times the run is repeated, with other random draws.</source><translation>以不同的随机抽样重复运行的次数。</translation></message>
<message><source>How often OFO measures again how the voltages respond to the site's load.</source><translation>OFO 每隔多久重新测定电压对站点负荷的灵敏度。</translation></message>
<message><source>How often an unresolved run is retried in the same allocation. A run that ran out of GPU memory is never retried.</source><translation>在同一次资源分配中重试未定运行的次数。显存溢出的运行不会重试。</translation></message>
<message><source>How often the power dips.</source><translation>功率跌落的频率。</translation></message>
<message><source>How strongly OFO avoids changing a batch size (wS).</source><translation>抑制批量变动的力度（wS）。</translation></message>
<message><source>How strongly OFO favours larger batches for their throughput (wT).</source><translation>为获得更多 token 而增大批量的力度（wT）。</translation></message>
<message><source>How the actor is sharded.</source><translation>Actor 的分片方式。</translation></message>
<message><source>How the checkpoint stores its weights.</source><translation>检查点存储权重的格式。</translation></message>
<message><source>How the learning rate falls. For a cooldown, also set its start.</source><translation>学习率如何下降。如果是末段退火，还需设置其起点。</translation></message>
<message><source>How the load balancer picks a replica for each request.</source><translation>负载均衡器为每个请求选择副本的方式。</translation></message>
<message><source>How the site's load divides among the phases. The total stays.</source><translation>站点负荷在各相之间的分配。总量不变。</translation></message>
<message><source>Hybrid sharding is modelled as sharding over all GPUs.</source><translation>混合分片按在所有 GPU 上分片估算。</translation></message>
<message><source>Hydra's config is not read, so verl's defaults are used for what the command leaves out.</source><translation>未读取 Hydra 的配置，命令中未给出的项采用 verl 的默认值。</translation></message>
<message><source>IEEE 13-Node Fee&amp;der</source><translation>IEEE 13 节点馈线(&amp;D)</translation></message>
<message><source>INT4 weights that share a scale.</source><translation>共用一个缩放因子的 INT4 权重数。</translation></message>
<message><source>INT8 rate</source><translation>INT8 算力</translation></message>
<message><source>Id prefix</source><translation>ID 前缀</translation></message>
<message><source>Idle</source><translation>空闲</translation></message>
<message><source>Idle time-out</source><translation>等待空闲超时</translation></message>
<message><source>If it is compressed or a spreadsheet, save it as JSON or CSV first.</source><translation>如果是压缩文件或电子表格，请先另存为 JSON 或 CSV。</translation></message>
<message><source>If it is meant to be out of service, open both sides.</source><translation>若要使其停运，请断开两侧。</translation></message>
<message><source>If it is not, add a first row such as time_ms,power_kw.</source><translation>如果不是，请添加首行，如 time_ms,power_kw。</translation></message>
<message><source>If it is set, this replaces the times in the log.</source><translation>代替日志自带的时间。</translation></message>
<message><source>If it numbers the processes of one run, call it global_rank.</source><translation>若它是同一次运行中各进程的编号，请将其命名为 global_rank。</translation></message>
<message><source>If that is wrong, name the column time_s, time_ms, time_us or time_ns.</source><translation>如不正确，请将该列命名为 time_s、time_ms、time_us 或 time_ns。</translation></message>
<message><source>If that is wrong, undo it and check the study's id prefix and values.</source><translation>如果不对，请撤销，并检查实验的 ID 前缀和取值。</translation></message>
<message><source>If that is wrong, undo it and remove the rows of other studies.</source><translation>如不正确，请撤销并删除其他实验的行。</translation></message>
<message><source>If the sequence length is a mean, a batch that pads to %1 tokens needs %2, and does not fit.</source><translation>若序列长度是平均值，填充到 %1 个 token 的批次需要 %2，放不下。</translation></message>
<message><source>If these are separate runs, name the run in each row, or give each a file.</source><translation>如果这些是不同的运行，请在每行注明运行名称，或为每个运行单独建一个文件。</translation></message>
<message><source>If they ran otherwise, add those keys and import them again.</source><translation>若实际不同，请补上这些键并重新导入。</translation></message>
<message><source>If they ran otherwise, correct the run under “%1”.</source><translation>如实际情况不同，请在“%1”下修正该运行。</translation></message>
<message><source>If this run repeats all month, the bill is %1.</source><translation>若整月重复此运行，电费为 %1。</translation></message>
<message><source>Ignored</source><translation>忽略</translation></message>
<message><source>Import a File…</source><translation>导入文件…</translation></message>
<message><source>Import a benchmark of one replica to narrow that.</source><translation>导入单个副本的基准测试可收窄该范围。</translation></message>
<message><source>Import it again with --%1.</source><translation>请加上 --%1 重新导入。</translation></message>
<message><source>Import it once a run has begun.</source><translation>请在有运行开始后再导入。</translation></message>
<message><source>Import its results, or choose an RL job first.</source><translation>请导入其结果，或先选择一个 RL 作业。</translation></message>
<message><source>Import logs…</source><translation>导入日志…</translation></message>
<message><source>Import one.</source><translation>请导入一个文件。</translation></message>
<message><source>Import results…</source><translation>导入结果…</translation></message>
<message><source>Import the event files for all of them.</source><translation>如需全部数据点，请导入事件文件。</translation></message>
<message><source>Import the feeder's main file instead.</source><translation>请改为导入馈线的主文件。</translation></message>
<message><source>Import the file of each stage in its place.</source><translation>请改为导入各阶段的文件。</translation></message>
<message><source>Import the whole log of a default start-up.</source><translation>请导入一次默认启动的完整日志。</translation></message>
<message><source>Imported</source><translation>已导入</translation></message>
<message><source>Imported traces give the power of %1.</source><translation>%1 的功率取自导入的轨迹。</translation></message>
<message><source>Import…</source><translation>导入…</translation></message>
<message><source>In %1, a GPU's part of each MLP and expert must be a multiple of %2 wide.</source><translation>使用 %1 时，每个 GPU 分到的 MLP 和专家宽度必须是 %2 的倍数。</translation></message>
<message><source>In %1, a GPU's tokens in a micro batch (%2) must be a multiple of %3.</source><translation>使用 %1 时，每个 GPU 在一个微批量中的 token 数（%2）必须是 %3 的倍数。</translation></message>
<message><source>In OpenDSS, a load that is opened keeps a part of its current.</source><translation>在 OpenDSS 中，被断开的负荷仍保留部分电流。</translation></message>
<message><source>In OpenG2G and OpenDSS the site draws less as its voltage sags. Real power supplies keep their power, which lowers the voltage further.</source><translation>在 OpenG2G 和 OpenDSS 中，站点功率随电压下降而减小。实际电源保持恒功率，会使电压进一步降低。</translation></message>
<message><source>In a closed loop, each client sends its next request when its last one has finished.</source><translation>闭环中，每个客户端在上一个请求完成后才发送下一个。</translation></message>
<message><source>In a loop</source><translation>逐个循环</translation></message>
<message><source>In measured full fine-tuning runs, PyTorch cached memory where there was room, and ran without it elsewhere.</source><translation>全量微调在有空间时会占用缓存显存，没有空间时也能运行。</translation></message>
<message><source>In one direction: 16 for PCIe 3, 32 for PCIe 4, 64 for PCIe 5.</source><translation>单向带宽：PCIe 3 为 16，PCIe 4 为 32，PCIe 5 为 64。</translation></message>
<message><source>In place of the token budget: times and costs are then those to this loss.</source><translation>代替 token 预算：时间和成本按达到此损失计算。</translation></message>
<message><source>In service
kvar</source><translation>已投入
kvar</translation></message>
<message><source>In the command of “%1”, %2 is not a known placeholder.</source><translation>“%1”的命令中，%2 没有对应的值。</translation></message>
<message><source>In the exported folder</source><translation>在导出的文件夹中</translation></message>
<message><source>In the table</source><translation>表中所列</translation></message>
<message><source>In these modes and at these buses, no size up to %1 times the present power keeps the site within its limits.</source><translation>在当前模式和母线下，功率增至现有的 %1 倍仍不能满足限值。</translation></message>
<message><source>In this order of its properties, OpenDSS wires “%1” wrongly.</source><translation>按此属性顺序，OpenDSS 会把“%1”接错。</translation></message>
<message><source>In train.toml, replace YOUR_CHECKPOINT with the folder of the model's Hugging Face files, and choose your own dataset and learning rate.</source><translation>请在 train.toml 中把 YOUR_CHECKPOINT 换成模型的 Hugging Face 文件所在文件夹，并自行选择数据集和学习率。</translation></message>
<message><source>In train.yaml, replace YOUR_DATASET with a name from data/dataset_info.json, and choose your own learning rate.</source><translation>请在 train.yaml 中把 YOUR_DATASET 换成 data/dataset_info.json 中的名称，并自行选择学习率。</translation></message>
<message><source>In train.yaml, replace YOUR_DATASET with a path or a name on the Hub, and choose your own learning rate.</source><translation>请在 train.yaml 中把 YOUR_DATASET 换成路径或 Hub 上的名称，并自行选择学习率。</translation></message>
<message><source>In use</source><translation>使用中</translation></message>
<message><source>In use (%)</source><translation>占用（%）</translation></message>
<message><source>Indexer cache</source><translation>索引器缓存</translation></message>
<message><source>Initial charge</source><translation>初始电量</translation></message>
<message><source>Inputs</source><translation>输入</translation></message>
<message><source>Install both programs together.</source><translation>请同时安装这两个程序。</translation></message>
<message><source>Install it, or add its folder to LD_LIBRARY_PATH.</source><translation>请安装它，或将其所在文件夹加入 LD_LIBRARY_PATH。</translation></message>
<message><source>Install the CUDA toolkit, and build again in an empty folder.</source><translation>请安装 CUDA 工具包，并在空文件夹中重新构建。</translation></message>
<message><source>Instances</source><translation>实例</translation></message>
<message><source>Interleaved chunks on each stage, which shrink the pipeline's bubble.</source><translation>每级上交错的块数，可减小流水线气泡。</translation></message>
<message><source>Interleaving (vp %1) needs a pipeline of at least two stages.</source><translation>交错调度（vp %1）需要至少两级流水线。</translation></message>
<message><source>Interval</source><translation>间隔</translation></message>
<message><source>Intra-node link</source><translation>节点内互联</translation></message>
<message><source>Invalid</source><translation>无效</translation></message>
<message><source>Inverter</source><translation>逆变器</translation></message>
<message><source>It also misses the TPOT SLO.</source><translation>它也不满足 TPOT SLO。</translation></message>
<message><source>It calibrates nothing.</source><translation>它不用于校准。</translation></message>
<message><source>It cannot split a bitsandbytes checkpoint by tensor parallelism.</source><translation>它无法用张量并行切分 bitsandbytes 检查点。</translation></message>
<message><source>It costs %1 less.</source><translation>成本低 %1。</translation></message>
<message><source>It costs %1 more.</source><translation>成本高 %1。</translation></message>
<message><source>It differs from its prediction by a large factor.</source><translation>它与预测值相差很多倍。</translation></message>
<message><source>It differs from the baseline at step %1, and at %2 of %3 steps in all; the largest gap is %4.</source><translation>它在第 %1 步偏离基线，%3 步中共有 %2 步偏离；最大偏差为 %4。</translation></message>
<message><source>It discharges to keep the site's power under this and under the cap, and never charges past either.</source><translation>通过放电使站点功率低于此值和功率上限，充电时也不超过两者。</translation></message>
<message><source>It does not discharge below this.</source><translation>放电不低于此值。</translation></message>
<message><source>It does not fit on %1 (OOM): it needs %2 on a GPU that has %3.</source><translation>在 %1 上放不下（OOM）：需要 %2，而 GPU 只有 %3。</translation></message>
<message><source>It does not fit on %1.</source><translation>在 %1 上放不下。</translation></message>
<message><source>It does not fit.</source><translation>无法满足限制。</translation></message>
<message><source>It does not load checkpoints quantised by %1.</source><translation>它不能加载用 %1 量化的检查点。</translation></message>
<message><source>It does not say how many GPUs the jobs had.</source><translation>其中未说明作业使用了多少 GPU。</translation></message>
<message><source>It does not say when each job started, so the remaining jobs may be planned to start too early.</source><translation>其中没有各作业的开始时间，因此剩余工作的起算日期可能偏早。</translation></message>
<message><source>It does not show %1 numbered steps of training.</source><translation>其中不足 %1 个带编号的训练步。</translation></message>
<message><source>It does so with one replica down.</source><translation>一个副本宕机时也是如此。</translation></message>
<message><source>It draws %1 or more, which is over its power cap of %2.</source><translation>其功率至少为 %1，超过 %2 的功率上限。</translation></message>
<message><source>It ends before the baseline does.</source><translation>它比基线先结束。</translation></message>
<message><source>It fits on %1, using %2 of each GPU's %3.</source><translation>在 %1 上放得下，每个 GPU 的 %3 中占 %2。</translation></message>
<message><source>It fits on %1. %2 needs the most memory: %3 of each GPU's %4.</source><translation>在 %1 上放得下。%2 阶段占用最多：每个 GPU 的 %4 中占 %3。</translation></message>
<message><source>It fits, with %1 of KV cache on each GPU: room for %2 sequences of the mean length.</source><translation>放得下，每个 GPU 有 %1 的 KV 缓存，可容纳 %2 条平均上下文长度的序列。</translation></message>
<message><source>It has Llama 3.1 and 4, Qwen3, DeepSeek-V3 and gpt-oss.</source><translation>它支持 Llama 3.1 和 4、Qwen3、DeepSeek-V3 以及 gpt-oss。</translation></message>
<message><source>It has no spare replica.</source><translation>没有备用副本。</translation></message>
<message><source>It has no step in common with the baseline.</source><translation>它与基线没有共同的步。</translation></message>
<message><source>It holds more runs than the limit of %1.</source><translation>运行数量超过了 %1 的上限。</translation></message>
<message><source>It holds no times.</source><translation>其中没有时间信息。</translation></message>
<message><source>It holds several runs: %1.</source><translation>其中包含多次运行：%1。</translation></message>
<message><source>It is fitted on the later half of the run so far.</source><translation>预测由已运行部分的后半段拟合得出。</translation></message>
<message><source>It is fitted on the short runs.</source><translation>预测由短程运行拟合得出。</translation></message>
<message><source>It is idle while its lowest phase is within this distance of 1 pu.</source><translation>最低相电压与 1 pu 的偏差在此范围内时不动作。</translation></message>
<message><source>It is ignored.</source><translation>已将其忽略。</translation></message>
<message><source>It is not clear which terminal this means.</source><translation>不清楚指的是哪个端子。</translation></message>
<message><source>It is sm_%1, and Loadline needs sm_%2 or later.</source><translation>它是 sm_%1，而 Loadline 需要 sm_%2 或更高。</translation></message>
<message><source>It is the largest allowed batch size.</source><translation>这是允许的最大批量。</translation></message>
<message><source>It is the median of %1 providers, who asked %2 to %3 on demand in %4.</source><translation>它是 %1 家服务商的中位数，它们在 %4 的按需价格为 %2 至 %3。</translation></message>
<message><source>It joins every phase that this bus has.</source><translation>接入此母线的所有相。</translation></message>
<message><source>It lists no job of a campaign that Slurm knows as “%1”.</source><translation>其中没有在 Slurm 中名为“%1”的计划的作业。</translation></message>
<message><source>It lists no job of a campaign that has begun.</source><translation>其中没有已开始的总体计划作业。</translation></message>
<message><source>It loads this checkpoint only with torchao installed.</source><translation>只有安装 torchao 后它才能加载此检查点。</translation></message>
<message><source>It matches the baseline over %1; the largest gap is %2.</source><translation>它在 %1 内与基线一致；最大偏差为 %2。</translation></message>
<message><source>It may not fit.</source><translation>可能无法满足限制。</translation></message>
<message><source>It models only %1.</source><translation>仅模拟 %1。</translation></message>
<message><source>It models whole numbers from %1 to %2.</source><translation>仅模拟 %1 至 %2 的整数。</translation></message>
<message><source>It names no run or job of “%1”, whose ids start with “%2”. All of it is charged to that study.</source><translation>其中没有“%1”的运行或作业（ID 以“%2”开头）。全部内容已计入该实验。</translation></message>
<message><source>It needs %1, and “%2” has %3.</source><translation>需要 %1，而“%2”只有 %3 个。</translation></message>
<message><source>It ran with %1, which Loadline does not model.</source><translation>该运行使用了 %1，Loadline 未对此建模。</translation></message>
<message><source>It ran without CUDA graphs, or on the old engine.</source><translation>该次运行未使用 CUDA Graph，或使用了旧引擎。</translation></message>
<message><source>It reads LLaMA-Factory, Axolotl, TRL, Accelerate, DeepSpeed and torchtitan files, and the commands of those, verl, Megatron and vllm serve.</source><translation>它可读取 LLaMA-Factory、Axolotl、TRL、Accelerate、DeepSpeed 和 torchtitan 的文件与命令，以及 verl、Megatron 和 vllm serve 的命令。</translation></message>
<message><source>It reads: %1. A table with other headings needs its columns named.</source><translation>它可读取：%1。表头不同的表格需要指定各列的含义。</translation></message>
<message><source>It refuses FP16 for %1 models, which overflow in it.</source><translation>%1 模型在 FP16 下会溢出，因此被拒绝。</translation></message>
<message><source>It runs on %1, but not on %2.</source><translation>在 %1 上能运行，在 %2 上不能。</translation></message>
<message><source>It runs on neither %1 nor %2.</source><translation>在 %1 和 %2 上都无法运行。</translation></message>
<message><source>It runs out of host memory, or exceeds the memory margin.</source><translation>主机内存不足，或占用了显存余量。</translation></message>
<message><source>It runs out of memory (OOM), by %1 on each GPU: the weights take %2, overheads %3, and one sequence of %4 tokens takes %5, but vLLM may use only %6.</source><translation>显存溢出（OOM），每个 GPU 缺 %1：权重占 %2，开销占 %3，一个 %4 个 token 的序列占 %5，而 vLLM 只能使用 %6。</translation></message>
<message><source>It should need only %1 of each GPU's %2, but a run of yours that needed about as much ran out of memory.</source><translation>每个 GPU 的 %2 中本应只需 %1，但你有一次需求相近的运行发生了显存溢出。</translation></message>
<message><source>It takes %1 at once, and “%2” has %3.</source><translation>需要同时使用 %1，而“%2”只有 %3 个。</translation></message>
<message><source>Item</source><translation>条目</translation></message>
<message><source>Its %1 steps of %2 calibrate “%3”. They are taken to have run on %4 × %5, with a global batch of %6: %7.</source><translation>其 %1 步（每步 %2）用于校准“%3”。假定它们运行在 %4 × %5 上，全局批量为 %6：%7。</translation></message>
<message><source>Its 90% range exceeds your limit, and no option is safely within it.</source><translation>其区间超出您的限制，且没有方案能稳妥满足。</translation></message>
<message><source>Its GEMMs ran at %1 TFLOP/s.</source><translation>其 GEMM 以 %1 TFLOP/s 运行。</translation></message>
<message><source>Its config has keys that Loadline does not understand, so its sizes are a guess: %1.</source><translation>其配置含有 Loadline 无法理解的键，因此其尺寸是推测值：%1。</translation></message>
<message><source>Its exponent of %1 comes partly from a prior.</source><translation>其指数 %1 依赖先验。</translation></message>
<message><source>Its exponent of %1 is fitted.</source><translation>其指数 %1 由拟合得出。</translation></message>
<message><source>Its file or folder, if its name is no repository. Commands then say YOUR_CHECKPOINT.</source><translation>其文件或文件夹（若其名称不是仓库名）。此时命令中写作 YOUR_CHECKPOINT。</translation></message>
<message><source>Its global batch of %1 does not divide over the job's %2.</source><translation>其全局批量 %1 无法均分到作业的 %2 上。</translation></message>
<message><source>Its links carried %1 GB/s.</source><translation>其链路速率为 %1 GB/s。</translation></message>
<message><source>Its log counts epochs, not steps. Values per step are then per epoch.</source><translation>其日志按轮而非按步编号。此时每步的数值均指每轮。</translation></message>
<message><source>Its log covers %1 of that.</source><translation>其日志涵盖了其中的 %1。</translation></message>
<message><source>Its loss is %1 %2.</source><translation>其损失在%2为 %1。</translation></message>
<message><source>Its memory is tight, so try a few steps first.</source><translation>显存紧张，请先试跑几步。</translation></message>
<message><source>Its micro batches have %1 tokens per GPU, but measured runs of this kind had %2 to %3.</source><translation>其微批量为每 GPU %1 个 token，而同类计时运行为 %2 到 %3。</translation></message>
<message><source>Its model is taken to be %1.</source><translation>其模型按 %1 处理。</translation></message>
<message><source>Its name in reports.</source><translation>在报告中的名称。</translation></message>
<message><source>Its name in tables and run ids.</source><translation>在表格和运行 ID 中的名称。</translation></message>
<message><source>Its name in the project tree.</source><translation>在项目树中的名称。</translation></message>
<message><source>Its path counts from the folder of this file.</source><translation>其路径相对于此文件所在的文件夹。</translation></message>
<message><source>Its peak of %1 is more than the %2 has.</source><translation>其峰值 %1 超过了 %2 的显存。</translation></message>
<message><source>Its peaks are off by %1 MiB on average.</source><translation>其峰值平均误差为 %1 MiB。</translation></message>
<message><source>Its power at a share of 1.</source><translation>比例为 1 时的功率。</translation></message>
<message><source>Its rows were split into runs by: %1.</source><translation>各行已按以下列分为不同运行：%1。</translation></message>
<message><source>Its share at each of those times. Straight lines join them.</source><translation>上述各时刻的比例，其间以直线相连。</translation></message>
<message><source>Its sizes are a guess</source><translation>尺寸为推测值</translation></message>
<message><source>Its state of charge when a trial starts.</source><translation>试验开始时的荷电状态。</translation></message>
<message><source>Its state takes 12, 4, 2 or 8 bytes per trained parameter.</source><translation>每个可训练参数的状态分别占 12、4、2 或 8 字节。</translation></message>
<message><source>Its steps take %1 times as long.</source><translation>其每步耗时是基线的 %1 倍。</translation></message>
<message><source>Its times do not give a step time.</source><translation>无法由其中的时间得出单步耗时。</translation></message>
<message><source>J per token</source><translation>J/token</translation></message>
<message><source>Job</source><translation>作业</translation></message>
<message><source>Jobs</source><translation>作业数</translation></message>
<message><source>Jobs done: %1 of %2, with %3 spent. The rest is planned from %4.</source><translation>已完成作业：%1 / %2，已用 %3。剩余工作从%4起排期。</translation></message>
<message><source>Jobs in sacct's output are matched by this name, so it is pinned on export.</source><translation>sacct 输出中的作业据此匹配，因此导出时会将其固定。</translation></message>
<message><source>Jobs in sacct's output that the campaign no longer has: %1. Their GPU-hours are charged.</source><translation>sacct 输出中有 %1 个作业已不在总体计划内，其卡时仍会计入。</translation></message>
<message><source>Jobs that are not of “%1” were left out: %2.</source><translation>已排除不属于“%1”的作业：%2 个。</translation></message>
<message><source>Jobs that resume from checkpoints run on spot instances.</source><translation>可从检查点继续的作业在竞价实例上运行。</translation></message>
<message><source>Jobs whose time was too far from their estimate to calibrate other jobs: %1. Check that they ran as planned, starting with “%2”.</source><translation>有 %1 个作业的耗时与估计相差过大，未用于修正其他作业。请从“%2”开始检查它们是否按计划运行。</translation></message>
<message><source>K-bit preparation</source><translation>k 位预处理</translation></message>
<message><source>KV cache</source><translation>KV 缓存</translation></message>
<message><source>KV cache (GiB)</source><translation>KV 缓存（GiB）</translation></message>
<message><source>KV cache (tokens)</source><translation>KV 缓存（token）</translation></message>
<message><source>KV cache and state</source><translation>KV 缓存与状态</translation></message>
<message><source>KV cache per token</source><translation>每 token KV 缓存</translation></message>
<message><source>KV heads</source><translation>KV 头数</translation></message>
<message><source>KV limit %1</source><translation>KV 极限 %1</translation></message>
<message><source>KV rank</source><translation>KV 秩</translation></message>
<message><source>KV transfer</source><translation>KV 传输</translation></message>
<message><source>KV-limited</source><translation>受 KV 限制</translation></message>
<message><source>Keep %1 seed</source><translation>保留 %1 个种子</translation></message>
<message><source>Keep %1 seeds</source><translation>保留 %1 个种子</translation></message>
<message><source>Keep a shorter stretch of time, such as the busiest day.</source><translation>请保留较短的时段，如最繁忙的一天。</translation></message>
<message><source>Keep a stretch in which every GPU has readings.</source><translation>请保留每个 GPU 都有读数的一段。</translation></message>
<message><source>Keep at most %1.</source><translation>最多保留 %1 项。</translation></message>
<message><source>Keep configurations.csv beside the file. For a study, import its table of runs instead.</source><translation>请将 configurations.csv 与该文件放在同一文件夹。如果是实验，请改为导入其运行表。</translation></message>
<message><source>Keep fewer; a site scales the trace to its own.</source><translation>请少保留一些；站点会按自身数量缩放轨迹。</translation></message>
<message><source>Keep it under %1 bytes.</source><translation>请控制在 %1 字节以内。</translation></message>
<message><source>Keep loadline-cli beside loadline.</source><translation>请将 loadline-cli 与 loadline 放在同一文件夹。</translation></message>
<message><source>Keep one of them.</source><translation>请只保留一个。</translation></message>
<message><source>Keep one unbroken run, of a day at most.</source><translation>请保留一段连续且不超过一天的记录。</translation></message>
<message><source>Keep one unbroken run.</source><translation>请只保留一段连续的运行。</translation></message>
<message><source>Keep one, or add a column called total_power_w.</source><translation>请只保留一列，或添加名为 total_power_w 的列。</translation></message>
<message><source>Keep prompt and response within %1 together.</source><translation>请将提示词与回复的总长度控制在 %1 以内。</translation></message>
<message><source>Keep targets.csv beside the protocol.</source><translation>请将 targets.csv 与实验规程放在同一文件夹。</translation></message>
<message><source>Keep the commands up to the state that you want to study.</source><translation>请只保留到所要研究的状态为止的命令。</translation></message>
<message><source>Keep the runs that you need, or split the file.</source><translation>请只保留需要的运行，或拆分文件。</translation></message>
<message><source>Keeps only each layer's input, and recomputes the rest.</source><translation>只保留每层的输入，其余重计算。</translation></message>
<message><source>Keeps power</source><translation>保持恒功率</translation></message>
<message><source>Keeps the actor's shards on the host while vLLM generates.</source><translation>vLLM 生成期间将 Actor 的分片放在主机上。</translation></message>
<message><source>Keeps the optimizer's state on the host between updates.</source><translation>两次更新之间将优化器状态放在主机上。</translation></message>
<message><source>Kept from OpenG2G; Loadline does not read this folder.</source><translation>沿用自 OpenG2G；Loadline 不读取此文件夹。</translation></message>
<message><source>Kernel overhead</source><translation>内核开销</translation></message>
<message><source>Key</source><translation>键</translation></message>
<message><source>Key-value heads. They set the size of the KV cache.</source><translation>键值头数，决定 KV 缓存的大小。</translation></message>
<message><source>Keys of its config that were not read, and may affect its size or what it computes.</source><translation>其配置中未被读取、且可能影响其大小或计算内容的键。</translation></message>
<message><source>Kind</source><translation>类型</translation></message>
<message><source>Knee</source><translation>拐点</translation></message>
<message><source>L, x0, k and b0 of b0 + L/(1 + e^(−k(log2 batch − x0))), in W, ms or tokens/s.</source><translation>b0 + L/(1 + e^(−k(log2 batch − x0))) 中的 L、x0、k 和 b0，单位为 W、ms 或每秒 token 数。</translation></message>
<message><source>LM-SimBench is by the LM-SimBench authors, under CC BY 4.0.</source><translation>LM-SimBench 由 LM-SimBench 作者发布，采用 CC BY 4.0 许可。</translation></message>
<message><source>LM-SimBench profiles</source><translation>LM-SimBench 性能剖析</translation></message>
<message><source>LR schedule</source><translation>学习率调度</translation></message>
<message><source>LR warm-up</source><translation>学习率预热</translation></message>
<message><source>Label</source><translation>标签</translation></message>
<message><source>Large GEMMs reach the listed rate, as on GeForce cards.</source><translation>大型 GEMM 能达到标称算力，如 GeForce 显卡。</translation></message>
<message><source>Large vLLM defaults</source><translation>vLLM 大默认值</translation></message>
<message><source>Largest
gap</source><translation>最大
偏差</translation></message>
<message><source>Largest change within %1</source><translation>%1 内的最大变化</translation></message>
<message><source>Largest image</source><translation>最大图像</translation></message>
<message><source>Largest ramp</source><translation>最大爬坡</translation></message>
<message><source>Largest video</source><translation>最大视频</translation></message>
<message><source>Last
loss</source><translation>最新
损失</translation></message>
<message><source>Last epoch</source><translation>最后一轮</translation></message>
<message><source>Last loss</source><translation>最新损失</translation></message>
<message><source>Last step</source><translation>最后一步</translation></message>
<message><source>Last value</source><translation>最新值</translation></message>
<message><source>Latency</source><translation>延迟</translation></message>
<message><source>Latency mixture</source><translation>延迟混合分布</translation></message>
<message><source>Latency sigma</source><translation>延迟 σ</translation></message>
<message><source>Latency step</source><translation>延迟步长</translation></message>
<message><source>Latent attention</source><translation>潜在注意力</translation></message>
<message><source>Latent attention needs a value head size.</source><translation>潜在注意力需要指定 V 头维度。</translation></message>
<message><source>Latent size</source><translation>潜在维度</translation></message>
<message><source>Launch</source><translation>启动</translation></message>
<message><source>Launch config</source><translation>启动配置</translation></message>
<message><source>Launch configs</source><translation>启动配置</translation></message>
<message><source>Launch order</source><translation>启动顺序</translation></message>
<message><source>Launch seed</source><translation>启动种子</translation></message>
<message><source>Layered summon</source><translation>逐层聚合</translation></message>
<message><source>Layers</source><translation>层数</translation></message>
<message><source>Layers and max sequences</source><translation>层数和最大序列数</translation></message>
<message><source>Layers for multi-token prediction, which only training runs.</source><translation>用于多 token 预测的层，仅在训练时运行。</translation></message>
<message><source>Layers that differ</source><translation>不同的层</translation></message>
<message><source>Layers that have a plain MLP in place of experts.</source><translation>使用普通 MLP 而非专家的层。</translation></message>
<message><source>Layers whose plain MLP is left unquantised.</source><translation>普通 MLP 不量化的层。</translation></message>
<message><source>Layers with a fixed-size state in place of attention.</source><translation>以固定大小的状态替代注意力的层。</translation></message>
<message><source>Layers with neither an MLP nor experts.</source><translation>既无 MLP 也无专家的层数。</translation></message>
<message><source>Layers with neither attention nor a recurrent state.</source><translation>既无注意力也无循环状态的层数。</translation></message>
<message><source>Layout</source><translation>布局</translation></message>
<message><source>Layouts</source><translation>布局</translation></message>
<message><source>Learning rate</source><translation>学习率</translation></message>
<message><source>Least load</source><translation>最小负载</translation></message>
<message><source>Leave more of the layout unset.</source><translation>请少固定几项。</translation></message>
<message><source>Leave out</source><translation>排除</translation></message>
<message><source>Leave out --freeze.</source><translation>请去掉 --freeze。</translation></message>
<message><source>Leave out --noheader.</source><translation>请去掉 --noheader。</translation></message>
<message><source>Leave out one of the two.</source><translation>请去掉其中一项。</translation></message>
<message><source>Leave out the figure's legend.</source><translation>不显示插图的图例。</translation></message>
<message><source>Leave out the figure's title.</source><translation>不显示插图的标题。</translation></message>
<message><source>Leave out “%1”</source><translation>去掉“%1”</translation></message>
<message><source>Leave ppm at 1 on transformers with a delta winding.</source><translation>带三角形绕组的变压器，请将 ppm 保持为 1。</translation></message>
<message><source>Leave the tap out.</source><translation>请去掉该分接头。</translation></message>
<message><source>Leave this empty, and keep their sum within %1.</source><translation>请将此项留空，并使两者之和不超过 %1。</translation></message>
<message><source>Leave this empty, or take the trace away.</source><translation>请将此项留空，或去掉轨迹。</translation></message>
<message><source>Leave this series out of the figure. May be repeated.</source><translation>在插图中隐藏此数据系列。可重复使用。</translation></message>
<message><source>Leaves out the model's layers for multi-token prediction, if it has any.</source><translation>去掉模型的多 token 预测层（如有）。</translation></message>
<message><source>Left for the GPUs: %1</source><translation>留给 GPU：%1</translation></message>
<message><source>Left out</source><translation>已排除</translation></message>
<message><source>Length</source><translation>时长</translation></message>
<message><source>Length counts</source><translation>各自的数量</translation></message>
<message><source>Lengths</source><translation>长度</translation></message>
<message><source>Let it resume from checkpoints</source><translation>允许从检查点继续</translation></message>
<message><source>Let the run go on for a while.</source><translation>请再运行一段时间。</translation></message>
<message><source>Lets a preempted pair launch its remaining runs in a new allocation. That raises the worst case, and splits the pair.</source><translation>允许被抢占的配对在新的资源分配中启动剩余运行。这会提高最坏情况的用量，并拆开配对。</translation></message>
<message><source>Level</source><translation>水平</translation></message>
<message><source>Limit</source><translation>限制</translation></message>
<message><source>Limit a step to %1 tokens</source><translation>将每步限制为 %1 个 token</translation></message>
<message><source>Limit sequences to %1 tokens</source><translation>将序列限制为 %1 个 token</translation></message>
<message><source>Limited by</source><translation>制约因素</translation></message>
<message><source>Limits</source><translation>限制</translation></message>
<message><source>Limits are written as LOW:HIGH.</source><translation>范围的写法为 LOW:HIGH。</translation></message>
<message><source>Line</source><translation>行</translation></message>
<message><source>Line numbers were skipped.</source><translation>已跳过行号。</translation></message>
<message><source>Linear</source><translation>线性</translation></message>
<message><source>Lines that were read</source><translation>已读取的行</translation></message>
<message><source>Link</source><translation>链路</translation></message>
<message><source>Links</source><translation>链路</translation></message>
<message><source>List fewer values, or draw the runs at random.</source><translation>请减少取值，或改为随机抽取。</translation></message>
<message><source>List its values, or draw the runs at random.</source><translation>请列出其取值，或改为随机抽取。</translation></message>
<message><source>List price</source><translation>标价</translation></message>
<message><source>List price
USD/h</source><translation>标价
USD/h</translation></message>
<message><source>List the nodes that the bus has, as in 632.1.3. If that phase is switched off on purpose, Loadline cannot solve this feeder.</source><translation>请列出该母线具有的节点，如 632.1.3。若该相是有意断开的，Loadline 无法求解此馈线。</translation></message>
<message><source>List the points of the LR schedule in the order of their steps.</source><translation>请按步数顺序列出各拐点。</translation></message>
<message><source>Llama 3 RoPE factor</source><translation>Llama 3 RoPE 系数</translation></message>
<message><source>LoRA and QLoRA train small adapters. Full training updates every weight.</source><translation>LoRA 和 QLoRA 只训练小型适配器；全量训练会更新所有权重。</translation></message>
<message><source>LoRA dropout</source><translation>LoRA dropout</translation></message>
<message><source>LoRA of rank %1</source><translation>秩为 %1 的 LoRA</translation></message>
<message><source>LoRA of rank 64</source><translation>秩为 64 的 LoRA</translation></message>
<message><source>LoRA on 52,000 examples, for an 8B and a 14B model. Two or four, of which type, and at what cost?</source><translation>在 52,000 条样本上对 8B 和 14B 模型做 LoRA。两块还是四块？哪种型号？成本多少？</translation></message>
<message><source>LoRA on an 8B model</source><translation>8B 模型的 LoRA 微调</translation></message>
<message><source>LoRA or QLoRA</source><translation>LoRA 或 QLoRA</translation></message>
<message><source>LoRA rank</source><translation>LoRA 秩</translation></message>
<message><source>LoRA rank %1 on %2</source><translation>LoRA 秩 %1，作用于 %2</translation></message>
<message><source>LoRA targets</source><translation>LoRA 目标</translation></message>
<message><source>LoRA trains small adapters on frozen weights, and QLoRA holds those in 4 bits.</source><translation>LoRA 在冻结的权重上训练小型适配器，QLoRA 则以 4 位存放这些权重。</translation></message>
<message><source>Load</source><translation>负荷</translation></message>
<message><source>Load
requests/s</source><translation>负载
请求/s</translation></message>
<message><source>Load
tokens/s</source><translation>负载
tokens/s</translation></message>
<message><source>Load (requests/s)</source><translation>负载（请求/s）</translation></message>
<message><source>Load over time</source><translation>负载随时间的变化</translation></message>
<message><source>Load shifts</source><translation>负荷迁移次数</translation></message>
<message><source>Load the model in 16 bits</source><translation>以 16 位加载模型</translation></message>
<message><source>Loadline cannot write this type of file.</source><translation>Loadline 无法写入此类型的文件。</translation></message>
<message><source>Loadline does not recognise this file.</source><translation>Loadline 无法识别此文件。</translation></message>
<message><source>Loadline does not recognise this launch config.</source><translation>这不是 Loadline 能识别的启动配置。</translation></message>
<message><source>Loadline ended with unsaved work, of which there is a draft from %1.</source><translation>Loadline 上次退出时有未保存的工作，留有 %1 的草稿。</translation></message>
<message><source>Loadline has no measured step time for %1, so this time is extrapolated.</source><translation>Loadline 没有 %1 的实测单步时间，因此该时间是外推的。</translation></message>
<message><source>Loadline knows no command that starts this job.</source><translation>Loadline 不知道启动此作业的命令。</translation></message>
<message><source>Loadline models one for each transformer. Disable the other only if it is a mistake.</source><translation>Loadline 对每台变压器只模拟一个。仅当另一个有误时才禁用它。</translation></message>
<message><source>Loadline models regulators only in their forward mode. Fix the taps.</source><translation>Loadline 只模拟调压器的正向模式。请固定分接头。</translation></message>
<message><source>Loadline models that mode only for delays above 0.</source><translation>Loadline 仅在延时大于 0 时模拟该模式。</translation></message>
<message><source>Loadline needs its config.json.</source><translation>Loadline 需要它的 config.json。</translation></message>
<message><source>Loadline opens and closes only whole terminals of lines, transformers, loads and capacitors.</source><translation>Loadline 只能整体断开或闭合线路、变压器、负荷和电容器的端子。</translation></message>
<message><source>Loadline project (*.loadline)</source><translation>Loadline 项目 (*.loadline)</translation></message>
<message><source>Loadline reads no shapes. Give the shape's peak as kW instead.</source><translation>Loadline 不读取负荷曲线。请改用 kW 给出曲线的峰值。</translation></message>
<message><source>Loadline solves snapshots, and no other mode.</source><translation>Loadline 只求解快照，不支持其他模式。</translation></message>
<message><source>Loadline writes a job array and submits nothing. Its ledger ensures that no run is launched twice, however often you submit it.</source><translation>Loadline 只生成作业数组，不会提交。无论你提交多少次，台账都能保证每个运行只启动一次。</translation></message>
<message><source>Loads and capacitors that open switches cut off, and that are left out with their buses: %1.</source><translation>被断开的开关切除、连同其母线一并略去的负荷和电容器：%1。</translation></message>
<message><source>Local copy</source><translation>本地副本</translation></message>
<message><source>Log x-axis</source><translation>对数横轴</translation></message>
<message><source>Log y-axis</source><translation>对数纵轴</translation></message>
<message><source>Log-probs</source><translation>对数概率</translation></message>
<message><source>Logged</source><translation>日志值</translation></message>
<message><source>Logged run</source><translation>运行日志</translation></message>
<message><source>Logged runs</source><translation>运行日志</translation></message>
<message><source>Logistic</source><translation>逻辑回归</translation></message>
<message><source>Logits</source><translation>Logits</translation></message>
<message><source>Longest</source><translation>最长</translation></message>
<message><source>Longest TTFT</source><translation>最长 TTFT</translation></message>
<message><source>Longest response</source><translation>最长回复</translation></message>
<message><source>Look for a missing comma, colon, quote or bracket there or just before.</source><translation>请检查该处或其前面是否缺少逗号、冒号、引号或括号。</translation></message>
<message><source>Look for a mistyped exponent.</source><translation>请检查指数是否写错。</translation></message>
<message><source>Look for a size with too many digits.</source><translation>请检查是否有尺寸多写了几位。</translation></message>
<message><source>Look for a wrong time, or give the unit in the column's name, as in time_ms.</source><translation>请查找错误的时间，或在列名中给出单位，如 time_ms。</translation></message>
<message><source>Look for aliases or variables that repeat one another.</source><translation>请检查相互重复引用的别名或变量。</translation></message>
<message><source>Loosen the SLO</source><translation>放宽 SLO</translation></message>
<message><source>Loss</source><translation>损失</translation></message>
<message><source>Loss (nats)</source><translation>损失（nat）</translation></message>
<message><source>Loss = %1 + %2 / N^%3 + %4 / D^%5, for N parameters and D tokens.</source><translation>损失 = %1 + %2 / N^%3 + %4 / D^%5，其中 N 为参数量，D 为 token 数。</translation></message>
<message><source>Loss Cur&amp;ves</source><translation>损失曲线(&amp;V)</translation></message>
<message><source>Loss by compute</source><translation>损失与计算量</translation></message>
<message><source>Loss by model size</source><translation>损失与模型规模</translation></message>
<message><source>Loss curves</source><translation>损失曲线</translation></message>
<message><source>Loss curves of a 400M model. Which run reaches a loss soonest, and where will the unfinished one end?</source><translation>400M 模型的损失曲线。哪次运行最先达到目标损失？未跑完的那次最终会到多少？</translation></message>
<message><source>Loss curves of this model and data, or a scaling law.</source><translation>此模型和数据的损失曲线，或缩放定律。</translation></message>
<message><source>Loss minus that of “%1”</source><translation>与“%1”的损失之差</translation></message>
<message><source>Loss of the first %1 runs; filter for others</source><translation>前 %1 次运行的损失；其余请筛选查看</translation></message>
<message><source>Losses can be compared only on the same data and tokenizer.</source><translation>只有数据和分词器相同时，损失才可比较。</translation></message>
<message><source>Losses of several ranks were averaged for each step: %1.</source><translation>多个 rank 的损失值已按步取平均：%1。</translation></message>
<message><source>Losses that are NaN or spurious zeros were left out: %1.</source><translation>已排除非数字或假零的损失值：%1 个。</translation></message>
<message><source>Losses that share a step, with nothing to tell them apart, were averaged: %1.</source><translation>同属一步且无从区分的损失值已取平均：%1。</translation></message>
<message><source>Low</source><translation>下界</translation></message>
<message><source>Low noise</source><translation>低位噪声</translation></message>
<message><source>Low power</source><translation>低位功率</translation></message>
<message><source>Low voltage</source><translation>电压过低</translation></message>
<message><source>Low, from</source><translation>低位最短</translation></message>
<message><source>Low, to</source><translation>低位最长</translation></message>
<message><source>Lower limit</source><translation>下限</translation></message>
<message><source>Lower the resolution, or save a PDF or an SVG.</source><translation>请降低分辨率，或保存为 PDF 或 SVG。</translation></message>
<message><source>Lowest</source><translation>最低</translation></message>
<message><source>Lowest
%1</source><translation>最低
%1</translation></message>
<message><source>Lowest
USD/h</source><translation>最低
USD/h</translation></message>
<message><source>Lowest and highest voltage</source><translation>最低与最高电压</translation></message>
<message><source>Lowest charge
%</source><translation>最低电量
%</translation></message>
<message><source>Lowest cost</source><translation>成本最低</translation></message>
<message><source>Lowest loss</source><translation>最低损失</translation></message>
<message><source>Lowest power limit</source><translation>最低功率上限</translation></message>
<message><source>Lowest validation loss</source><translation>最低验证损失</translation></message>
<message><source>Lowest voltage</source><translation>最低电压</translation></message>
<message><source>Lowest voltage
pu</source><translation>最低电压
pu</translation></message>
<message><source>ML.ENERGY</source><translation>ML.ENERGY</translation></message>
<message><source>ML.ENERGY results</source><translation>ML.ENERGY 结果</translation></message>
<message><source>MLP</source><translation>MLP</translation></message>
<message><source>MLP bias</source><translation>MLP 偏置</translation></message>
<message><source>MLP size</source><translation>MLP 维度</translation></message>
<message><source>MLP width</source><translation>MLP 宽度</translation></message>
<message><source>MLP-only layers</source><translation>纯 MLP 层</translation></message>
<message><source>MTP layers</source><translation>MTP 层数</translation></message>
<message><source>MW</source><translation>MW</translation></message>
<message><source>Make one of a job, a fleet or a site that uses it.</source><translation>请为基于它的作业、服务集群或站点创建假设方案。</translation></message>
<message><source>Make the figure larger or the font smaller.</source><translation>请增大插图或减小字号。</translation></message>
<message><source>Make the first a multiple of the second.</source><translation>前者须为后者的整数倍。</translation></message>
<message><source>Make the train batch size times the group size a multiple of %1.</source><translation>请使训练批量与组大小之积为 %1 的倍数。</translation></message>
<message><source>Make the two files agree.</source><translation>请使两个文件一致。</translation></message>
<message><source>Mamba layers</source><translation>Mamba 层</translation></message>
<message><source>Mamba's groups, or linear attention's key heads.</source><translation>Mamba 的组数，或线性注意力的键头数。</translation></message>
<message><source>Matches</source><translation>一致</translation></message>
<message><source>Max at once</source><translation>并发数</translation></message>
<message><source>Max batched tokens</source><translation>最大批处理 token</translation></message>
<message><source>Max job time</source><translation>作业时长上限</translation></message>
<message><source>Max load</source><translation>最大负载</translation></message>
<message><source>Max model length</source><translation>最大模型长度</translation></message>
<message><source>Max output tokens</source><translation>最大输出 token 数</translation></message>
<message><source>Max power</source><translation>最大功率</translation></message>
<message><source>Max prompt length</source><translation>提示词长度上限</translation></message>
<message><source>Max response length</source><translation>回复长度上限</translation></message>
<message><source>Max sequences</source><translation>最大序列数</translation></message>
<message><source>Max sequences, vocabulary and max batched tokens</source><translation>最大序列数、词表和最大批处理 token 数</translation></message>
<message><source>Max steps</source><translation>最大步数</translation></message>
<message><source>Maximum</source><translation>最大</translation></message>
<message><source>Mean</source><translation>平均</translation></message>
<message><source>Mean
batch</source><translation>平均
批量</translation></message>
<message><source>Mean
kW</source><translation>平均
kW</translation></message>
<message><source>Mean
ms</source><translation>平均
ms</translation></message>
<message><source>Mean E2E
s</source><translation>平均 E2E
s</translation></message>
<message><source>Mean KV heads</source><translation>平均 KV 头数</translation></message>
<message><source>Mean MLP size</source><translation>平均 MLP 维度</translation></message>
<message><source>Mean TPOT</source><translation>平均 TPOT</translation></message>
<message><source>Mean TPOT
ms</source><translation>平均 TPOT
ms</translation></message>
<message><source>Mean TTFT
ms</source><translation>平均 TTFT
ms</translation></message>
<message><source>Mean length</source><translation>平均长度</translation></message>
<message><source>Mean output</source><translation>平均输出</translation></message>
<message><source>Mean power</source><translation>平均功率</translation></message>
<message><source>Mean prompt</source><translation>平均提示词</translation></message>
<message><source>Mean response</source><translation>平均回复</translation></message>
<message><source>Mean time (ms)</source><translation>平均时间（ms）</translation></message>
<message><source>Measure again without that.</source><translation>请在不使用它的情况下重新测量。</translation></message>
<message><source>Measured</source><translation>实测</translation></message>
<message><source>Measured %1</source><translation>实测 %1</translation></message>
<message><source>Measured (%1)</source><translation>实测（%1）</translation></message>
<message><source>Measured GiB</source><translation>实测 GiB</translation></message>
<message><source>Measured RL Ru&amp;n</source><translation>实测 RL 运行(&amp;N)</translation></message>
<message><source>Measured RL run</source><translation>实测 RL 运行</translation></message>
<message><source>Measured RL runs</source><translation>实测 RL 运行</translation></message>
<message><source>Measured TPOT
ms</source><translation>实测 TPOT
ms</translation></message>
<message><source>Measured TTFT
ms</source><translation>实测 TTFT
ms</translation></message>
<message><source>Measured Training R&amp;un</source><translation>实测训练运行(&amp;U)</translation></message>
<message><source>Measured and predicted</source><translation>实测与预测</translation></message>
<message><source>Measured data has no what-if.</source><translation>实测数据没有假设方案。</translation></message>
<message><source>Measured operators</source><translation>实测算子</translation></message>
<message><source>Measured peak of each rank</source><translation>各 rank 的实测峰值</translation></message>
<message><source>Measured run</source><translation>实测运行</translation></message>
<message><source>Measured runs</source><translation>实测运行</translation></message>
<message><source>Measured step</source><translation>实测单步</translation></message>
<message><source>Measured training runs</source><translation>实测训练运行</translation></message>
<message><source>Measured: %1, from %2.</source><translation>实测：%1，来自 %2。</translation></message>
<message><source>Measured: %1.</source><translation>实测：%1。</translation></message>
<message><source>Measured: this model was run on this GPU, layout and workload.</source><translation>实测：此模型曾以相同的 GPU、布局和工作负载运行过。</translation></message>
<message><source>Measurements</source><translation>实测数据</translation></message>
<message><source>Measurements come from a file.</source><translation>实测数据须来自文件。</translation></message>
<message><source>Media input</source><translation>媒体输入</translation></message>
<message><source>Median</source><translation>中位数</translation></message>
<message><source>Median
ms</source><translation>中位数
ms</translation></message>
<message><source>Median ITL</source><translation>ITL 中位数</translation></message>
<message><source>Median ITL
ms</source><translation>ITL 中位数
ms</translation></message>
<message><source>Median and 90% range</source><translation>中位数与 90% 区间</translation></message>
<message><source>Megatron cannot combine activation offloading with gradient checkpointing.</source><translation>Megatron 不能同时使用激活值卸载和梯度检查点。</translation></message>
<message><source>Megatron cannot split experts that have biases.</source><translation>Megatron 不能切分带偏置的专家。</translation></message>
<message><source>Megatron does not shard gradients or weights in a pipeline; it is modelled as if it did.</source><translation>Megatron 在流水线中不对梯度或权重分片；这里按会分片估算。</translation></message>
<message><source>Megatron flags, for a script of your own</source><translation>用于自己脚本的 Megatron 参数</translation></message>
<message><source>Megatron offloads only Adam.</source><translation>Megatron 只能卸载 Adam。</translation></message>
<message><source>Megatron shards gradients and weights only with Adam.</source><translation>Megatron 只在使用 Adam 时对梯度和权重分片。</translation></message>
<message><source>Megatron takes no seed of 0.</source><translation>Megatron 不接受种子 0。</translation></message>
<message><source>Megatron then saves every attention score, so choose unfused attention.</source><translation>此时 Megatron 会保存所有分数，请选择非融合注意力。</translation></message>
<message><source>Megatron's Muon does not run in FP16.</source><translation>Megatron 的 Muon 不能以 FP16 运行。</translation></message>
<message><source>Megatron's deterministic mode excludes overlapping TP.</source><translation>Megatron 的确定性模式不能与 TP 重叠同用。</translation></message>
<message><source>Megatron's deterministic mode excludes the fused loss.</source><translation>Megatron 的确定性模式不能与融合损失同用。</translation></message>
<message><source>Megatron's, exact</source><translation>Megatron，精确</translation></message>
<message><source>Megatron's, within 5%</source><translation>Megatron，5% 以内</translation></message>
<message><source>Megatron-DeepSpeed takes no vp or cp, and no tp above the number of key-value heads.</source><translation>Megatron-DeepSpeed 不支持 vp 和 cp，tp 也不能超过键值头数。</translation></message>
<message><source>Megatron-DeepSpeed trains only in BF16 or FP16.</source><translation>Megatron-DeepSpeed 只能以 BF16 或 FP16 训练。</translation></message>
<message><source>Memory</source><translation>显存</translation></message>
<message><source>Memory
GiB</source><translation>显存
GiB</translation></message>
<message><source>Memory (GiB)</source><translation>显存（GiB）</translation></message>
<message><source>Memory and time</source><translation>显存与时间</translation></message>
<message><source>Memory headroom</source><translation>剩余显存</translation></message>
<message><source>Memory is corrected by the start-up log “%1”.</source><translation>显存已按启动日志“%1”校正。</translation></message>
<message><source>Memory is tight on %1, and the job does not run on %2.</source><translation>在 %1 上显存紧张，在 %2 上无法运行。</translation></message>
<message><source>Memory is tight on %1.</source><translation>在 %1 上显存紧张。</translation></message>
<message><source>Memory is tight on %1: it needs about %2 of each GPU's %3, and may run out (OOM).</source><translation>在 %1 上显存紧张：约需每个 GPU %3 中的 %2，可能溢出（OOM）。</translation></message>
<message><source>Memory is tight: CUDA graphs and start-up peaks must fit into the %1 outside vLLM's share, and may not.</source><translation>紧张：CUDA Graph 和启动峰值须放入 vLLM 份额之外的 %1，可能放不下。</translation></message>
<message><source>Memory is tight: the longest sequence fits with only %1 to spare, so vLLM may not start.</source><translation>紧张：放入最长序列后仅剩 %1，vLLM 可能无法启动。</translation></message>
<message><source>Memory is tight: the model's sizes are a guess, and only %1 is free.</source><translation>紧张：模型尺寸为推测值，且仅剩 %1。</translation></message>
<message><source>Memory margin</source><translation>显存余量</translation></message>
<message><source>Memory of one GPU</source><translation>单个 GPU 的显存</translation></message>
<message><source>Memory per GPU</source><translation>单卡显存</translation></message>
<message><source>Memory suffices, but %1 tokens is beyond the model's context of %2. The command overrides vLLM's check; extend the context in config.json, or long sequences will fail.</source><translation>紧张：显存足够，但 %1 个 token 超出了模型 %2 的上下文。该命令跳过了 vLLM 的检查；请在 config.json 中扩展上下文，否则长序列会出错。</translation></message>
<message><source>Merged patches</source><translation>合并的图块</translation></message>
<message><source>Mesh links</source><translation>网状直连</translation></message>
<message><source>Met</source><translation>满足</translation></message>
<message><source>Met in %1 of trials</source><translation>%1 的试验能满足</translation></message>
<message><source>Method</source><translation>方法</translation></message>
<message><source>MiB</source><translation>MiB</translation></message>
<message><source>Micro batch size</source><translation>微批量大小</translation></message>
<message><source>Million requests per month</source><translation>每月请求数（百万）</translation></message>
<message><source>Mini batch size</source><translation>Mini batch 大小</translation></message>
<message><source>Minimum</source><translation>最小</translation></message>
<message><source>Minutes</source><translation>分钟</translation></message>
<message><source>Missed</source><translation>未满足</translation></message>
<message><source>Missing files</source><translation>缺失的文件</translation></message>
<message><source>Mixture of experts</source><translation>混合专家</translation></message>
<message><source>MoE &amp;Pilot</source><translation>MoE 试运行(&amp;P)</translation></message>
<message><source>Mode</source><translation>模式</translation></message>
<message><source>Model</source><translation>模型</translation></message>
<message><source>Model to pre-train</source><translation>要预训练的模型</translation></message>
<message><source>Model to serve</source><translation>要部署的模型</translation></message>
<message><source>Model, precision and GPUs per replica</source><translation>模型、精度和每副本 GPU 数</translation></message>
<message><source>Models</source><translation>模型</translation></message>
<message><source>More SLO limits</source><translation>更多 SLO 设置</translation></message>
<message><source>More batch sizes for the table and plots. They are never recommended.</source><translation>在表格和图表中额外显示的批量，不会被推荐。</translation></message>
<message><source>More caps</source><translation>更多上限</translation></message>
<message><source>More job settings</source><translation>作业的更多设置</translation></message>
<message><source>More than the prompt</source><translation>大于提示词长度</translation></message>
<message><source>Move here</source><translation>移到此处</translation></message>
<message><source>Move it above the first Solve and CalcVoltageBases.</source><translation>请将其移到首个 Solve 和 CalcVoltageBases 之前。</translation></message>
<message><source>Move it, or export into another folder.</source><translation>请移走该文件，或导出到其他文件夹。</translation></message>
<message><source>Move this above New Circuit.</source><translation>请将此行移到 New Circuit 之前。</translation></message>
<message><source>Move to bus %1</source><translation>移到母线 %1</translation></message>
<message><source>Move “%1” here</source><translation>将“%1”移到此处</translation></message>
<message><source>Moves this to an allocation of that type, which is added if there is none.</source><translation>改用该型号的配额；如果没有则自动添加。</translation></message>
<message><source>N-grams</source><translation>N-gram</translation></message>
<message><source>NVIDIA's performance recipes for Qwen3 in Megatron-Bridge</source><translation>NVIDIA 在 Megatron-Bridge 中提供的 Qwen3 性能配方</translation></message>
<message><source>NVLink</source><translation>NVLink</translation></message>
<message><source>NVLink
GB/s</source><translation>NVLink
GB/s</translation></message>
<message><source>NVLink or PCIe, each at the price of your allocation with that link</source><translation>NVLink 与 PCIe，各按你使用该链路的配额计价</translation></message>
<message><source>NVLink or similar</source><translation>NVLink 或同类</translation></message>
<message><source>NaN is taken as not given.</source><translation>NaN 视为未给定。</translation></message>
<message><source>NaN or a spurious zero</source><translation>NaN 或假零</translation></message>
<message><source>Name</source><translation>名称</translation></message>
<message><source>Name a GPU, such as H100.</source><translation>请指定 GPU，如 H100。</translation></message>
<message><source>Name another format, or leave out --format.</source><translation>请指定其他格式，或去掉 --format。</translation></message>
<message><source>Name between 1 and %1.</source><translation>请指定 1 到 %1 个。</translation></message>
<message><source>Name in Slurm</source><translation>Slurm 中的名称</translation></message>
<message><source>Name it, as in term=1.</source><translation>请指明，如 term=1。</translation></message>
<message><source>Name that study with --study, or give other files.</source><translation>请用 --study 指定该实验，或提供其他文件。</translation></message>
<message><source>Name the feeder's main file.</source><translation>请指定馈线的主文件。</translation></message>
<message><source>Name the pair, or remove the row.</source><translation>请指定配对，或删除该行。</translation></message>
<message><source>Name the phase with the bus, as in bus=675.3.</source><translation>请在母线中指明相，例如 bus=675.3。</translation></message>
<message><source>Name ttft, tpot, itl or e2e, and mean, p50, p90, p95 or p99, as in ttft_p99_s.</source><translation>请写明 ttft、tpot、itl 或 e2e，以及 mean、p50、p90、p95 或 p99，如 ttft_p99_s。</translation></message>
<message><source>Name two items of one list.</source><translation>请指定同一列表中的两个条目。</translation></message>
<message><source>Named &amp;Variant</source><translation>命名变体(&amp;V)</translation></message>
<message><source>Named variant</source><translation>命名变体</translation></message>
<message><source>Named variants</source><translation>命名变体</translation></message>
<message><source>Neat packing</source><translation>隔离式打包</translation></message>
<message><source>Needed for the budget cap</source><translation>检查预算上限需要此项</translation></message>
<message><source>Network</source><translation>网络</translation></message>
<message><source>No</source><translation>否</translation></message>
<message><source>No GPU fails.</source><translation>假定 GPU 不发生故障。</translation></message>
<message><source>No GPU type runs the job on two of these GPU counts.</source><translation>没有哪种 GPU 型号能在其中两种 GPU 数下运行该作业。</translation></message>
<message><source>No MLP</source><translation>无 MLP</translation></message>
<message><source>No MTP layer</source><translation>不含 MTP 层</translation></message>
<message><source>No NVIDIA GPU is visible.</source><translation>未发现 NVIDIA GPU。</translation></message>
<message><source>No NVIDIA driver is installed.</source><translation>未安装 NVIDIA 驱动。</translation></message>
<message><source>No NVLink on this GPU</source><translation>此 GPU 没有 NVLink</translation></message>
<message><source>No allowed batch size can run.</source><translation>没有允许的批量能够运行。</translation></message>
<message><source>No allowed batch size meets the TPOT SLO of %1.</source><translation>没有允许的批量能满足 %1 的 TPOT SLO。</translation></message>
<message><source>No attention</source><translation>无注意力</translation></message>
<message><source>No batch sizes stay under the power cap of %1 and also meet every TPOT SLO and load. The lowest power is %2, for %3.</source><translation>没有批量能既不超过 %1 的功率上限，又满足所有 TPOT SLO 和负载。最低功率为 %2，对应 %3。</translation></message>
<message><source>No batch sizes that meet the TPOT SLOs and the loads draw less than %1, so the fleet needs fewer replicas.</source><translation>满足 TPOT SLO 和负载的批量中，没有功率低于 %1 的，因此集群需要减少副本。</translation></message>
<message><source>No bus is chosen.</source><translation>未选择母线。</translation></message>
<message><source>No bus is monitored. Monitor at least one.</source><translation>没有受监测的母线。请至少保留一条。</translation></message>
<message><source>No cap on GPU-hours, cost, GPUs or power is set.</source><translation>尚未设置卡时、费用、GPU 数或功率的上限。</translation></message>
<message><source>No caps apply to “%1”.</source><translation>“%1”不受任何上限约束。</translation></message>
<message><source>No column names the GPUs, and rows this close may be several in turn. The trace is the power of a single GPU, and not their sum.</source><translation>没有列标明 GPU，如此密集的行可能轮流来自多个 GPU。该曲线是单个 GPU 的功率，而非它们的总和。</translation></message>
<message><source>No column names the GPUs, but the rows come %1 at a time, and are added up as %2.</source><translation>没有列标明 GPU，但各行每 %1 行一组，已按 %2 求和。</translation></message>
<message><source>No completed run covers %1.</source><translation>已完成的运行均未涵盖：%1。</translation></message>
<message><source>No configuration has an outcome, so none refits the predictors.</source><translation>所有配置都没有结果，因此不会重新拟合预测器。</translation></message>
<message><source>No control</source><translation>无控制</translation></message>
<message><source>No control
GPUs</source><translation>无控制
GPU 数</translation></message>
<message><source>No control
tokens/s</source><translation>无控制
tokens/s</translation></message>
<message><source>No end on record</source><translation>无结束记录</translation></message>
<message><source>No fleet meets the SLO. The closest is %1 × %2.</source><translation>没有集群能满足 SLO。最接近的是 %1 × %2。</translation></message>
<message><source>No fleet serves “%1”, so this trace has no effect.</source><translation>没有服务集群部署“%1”，因此此轨迹不起作用。</translation></message>
<message><source>No job comes from these lines.</source><translation>这些行未生成作业。</translation></message>
<message><source>No known module is named, so adapters on all linear layers are modelled.</source><translation>未指定已知模块，因此按所有线性层都有适配器估算。</translation></message>
<message><source>No layout fits. The one that needs the least memory is: %1.</source><translation>所有布局都放不下。最省显存的是：%1。</translation></message>
<message><source>No layout is valid for this GPU count and batch.</source><translation>此 GPU 数和批量下没有有效布局。</translation></message>
<message><source>No limit applies yet.</source><translation>尚无适用的限制。</translation></message>
<message><source>No load can be shifted. That needs a feeder, two data centres that serve the same model, and a capacity above its fleet's GPUs at one of them.</source><translation>无法迁移负荷。需要一条馈线、两个部署同一模型的数据中心，且其中之一的容量大于其集群的 GPU 数。</translation></message>
<message><source>No measured fine-tuning run covers: %1.</source><translation>没有实测的微调运行包含：%1。</translation></message>
<message><source>No measured run covers %1 on the %2.</source><translation>没有在 %2 上使用 %1 的实测运行。</translation></message>
<message><source>No measured run covers %1 with LoRA on such a model.</source><translation>没有用 %1 对此类模型做 LoRA 的实测运行。</translation></message>
<message><source>No measured run covers %1 with an MoE model.</source><translation>没有使用 %1 且含专家的实测运行。</translation></message>
<message><source>No measured run covers GPUs connected by PCIe.</source><translation>没有 GPU 通过 PCIe 互连的实测运行。</translation></message>
<message><source>No measured run covers Muon or an offloaded optimizer.</source><translation>没有使用 Muon 或卸载优化器的实测运行。</translation></message>
<message><source>No measured run covers an MoE model on a GPU like the %1.</source><translation>没有在 %1 这类 GPU 上使用专家的实测运行。</translation></message>
<message><source>No measured run covers recurrent layers.</source><translation>没有含循环层的实测运行。</translation></message>
<message><source>No measured run of this kind covers %1.</source><translation>同类计时运行中没有使用%1的。</translation></message>
<message><source>No model has the label “%1”, so this data source is ignored.</source><translation>没有标签为“%1”的模型，此数据源已忽略。</translation></message>
<message><source>No one or two changes are enough to make it fit. Choose a smaller model, or GPUs with more memory.</source><translation>只改一两处无法使其放得下。请选择更小的模型，或显存更大的 GPU。</translation></message>
<message><source>No option can run.</source><translation>没有可运行的方案。</translation></message>
<message><source>No option meets your budget.</source><translation>没有方案能满足您的预算。</translation></message>
<message><source>No option meets your deadline and budget.</source><translation>没有方案能满足您的时限和预算。</translation></message>
<message><source>No option meets your deadline.</source><translation>没有方案能满足您的截止时间。</translation></message>
<message><source>No pair completed, so the study cannot say how %1 compare with %2.</source><translation>没有完成的配对，因此实验无法比较 %1 与 %2。</translation></message>
<message><source>No recipe matches all the filters. Loosen one.</source><translation>没有配方符合全部条件。请放宽筛选。</translation></message>
<message><source>No request arrived in this time.</source><translation>此时段内没有请求到达。</translation></message>
<message><source>No run has an outcome or a peak yet. Enter one on the right.</source><translation>尚无运行有结果或峰值。请在右侧输入。</translation></message>
<message><source>No run has such a loss.</source><translation>没有运行含有这种损失。</translation></message>
<message><source>No run has this workload and level</source><translation>没有此工作负载和水平的运行</translation></message>
<message><source>No run in the file has a successful request.</source><translation>文件中所有运行都没有成功的请求。</translation></message>
<message><source>No run is forecast to end below “%1”, at %2.</source><translation>预计没有运行的最终损失会低于“%1”的 %2。</translation></message>
<message><source>No run matches the filter.</source><translation>没有符合筛选条件的运行。</translation></message>
<message><source>No run of “%1” reaches a loss of %2 in a known number of tokens.</source><translation>“%1”中没有运行以已知的 token 数达到损失 %2。</translation></message>
<message><source>No run reaches a loss of %1 without diverging.</source><translation>没有正常的运行达到损失 %1。</translation></message>
<message><source>No run reaches a validation loss of %1 without diverging.</source><translation>没有正常的运行达到 %1 的验证损失。</translation></message>
<message><source>No run refits the predictors.</source><translation>没有数据用于重新拟合预测器。</translation></message>
<message><source>No served model has this model, GPU, layout and precision yet. One that does will be calibrated on these points.</source><translation>尚无部署模型使用此模型、GPU、布局和精度。今后如有，将按这些数据点锚定。</translation></message>
<message><source>No setting has changed since.</source><translation>此后没有设置被改动。</translation></message>
<message><source>No site is on this feeder yet.</source><translation>此馈线上尚无站点。</translation></message>
<message><source>No small set of changes makes it fit on %1.</source><translation>少量改动无法使其在 %1 上放得下。</translation></message>
<message><source>No small set of changes makes it fit. Choose a larger GPU type.</source><translation>少量改动无法使其放得下。请选择显存更大的 GPU 型号。</translation></message>
<message><source>No step in common</source><translation>无共同步</translation></message>
<message><source>No training log was found in it.</source><translation>其中未找到训练日志。</translation></message>
<message><source>No video</source><translation>不含视频</translation></message>
<message><source>Nodes</source><translation>节点数</translation></message>
<message><source>Nodes 1 to 3 are the phases, 0 is the ground, and the rest are neutrals.</source><translation>节点 1 到 3 是各相，0 是大地，其余为中性线。</translation></message>
<message><source>Nodes outside 0.95 to 1.05 per unit (pu) of their nominal voltage: %1 of %2.</source><translation>电压超出额定电压 0.95 至 1.05 倍（标幺值，pu）的节点：%2 个中有 %1 个。</translation></message>
<message><source>Noise</source><translation>噪声</translation></message>
<message><source>None</source><translation>无</translation></message>
<message><source>None of these jobs is in the ledger of “%1”, or has its name.</source><translation>这些作业都不在“%1”的台账中，名称也与之不符。</translation></message>
<message><source>None of your allocations runs this model within the TPOT SLO on up to 8 GPUs per replica.</source><translation>您的配额都无法在每副本至多 8 个 GPU 的条件下让此模型满足 TPOT SLO。</translation></message>
<message><source>Norm bias</source><translation>归一化偏置</translation></message>
<message><source>Norm epsilon</source><translation>归一化 epsilon</translation></message>
<message><source>Norms and biases</source><translation>归一化与偏置</translation></message>
<message><source>Norms per layer</source><translation>每层归一化数</translation></message>
<message><source>Not known</source><translation>未知</translation></message>
<message><source>Not modelled</source><translation>未建模</translation></message>
<message><source>Not needed</source><translation>无需保存</translation></message>
<message><source>Not planned</source><translation>未排期</translation></message>
<message><source>Not started</source><translation>未开始</translation></message>
<message><source>Note</source><translation>备注</translation></message>
<message><source>Nothing feeds phase %1 of bus “%2”.</source><translation>母线“%2”的 %1 相没有电源。</translation></message>
<message><source>Nothing is left to run.</source><translation>没有待运行的工作。</translation></message>
<message><source>Nothing is planned yet.</source><translation>尚无任何计划。</translation></message>
<message><source>Nothing is varied, so all trials are the same.</source><translation>没有随机变化项，因此所有试验都相同。</translation></message>
<message><source>Nothing left</source><translation>用尽</translation></message>
<message><source>Nothing runs on this allocation yet.</source><translation>此配额上尚无任何任务。</translation></message>
<message><source>Nothing shows what was planned and predicted then, so the study is not frozen.</source><translation>没有当时的计划和预测记录，因此实验未冻结。</translation></message>
<message><source>Nothing uses these caps yet. Choose them in a fleet or a job.</source><translation>没有条目受这组上限约束。请在服务集群或作业中选用。</translation></message>
<message><source>Nothing uses this trace yet. Choose the served model that it stands for, or give it to a site's training job.</source><translation>此轨迹尚未使用。请选择它对应的部署模型，或将其指定给站点的训练作业。</translation></message>
<message><source>Now</source><translation>当前</translation></message>
<message><source>Number formats</source><translation>数值格式</translation></message>
<message><source>OFO</source><translation>OFO</translation></message>
<message><source>OFO tuning</source><translation>OFO 参数</translation></message>
<message><source>OOM</source><translation>OOM</translation></message>
<message><source>OOM is more likely than not.</source><translation>多半会 OOM。</translation></message>
<message><source>OOM: on %1, each needs %2.</source><translation>OOM：在 %1 上，每块需要 %2。</translation></message>
<message><source>Objective</source><translation>训练目标</translation></message>
<message><source>Observed</source><translation>实际</translation></message>
<message><source>Of quantised checkpoints, only GPTQ ones run on the %1.</source><translation>量化检查点中只有 GPTQ 能在 %1 上运行。</translation></message>
<message><source>Of the overheads, %1 is for vLLM's profiling run on the largest image or video.</source><translation>开销中有 %1 用于最大图像或视频的试运行。</translation></message>
<message><source>Of the window layers; 0 if it is that of the full layers.</source><translation>窗口层的取值；与全注意力层相同时为 0。</translation></message>
<message><source>Off</source><translation>关</translation></message>
<message><source>Offload activations</source><translation>卸载激活值</translation></message>
<message><source>Offload optimizer</source><translation>卸载优化器</translation></message>
<message><source>Offload the optimizer</source><translation>卸载优化器</translation></message>
<message><source>Offload the weights and the optimizer</source><translation>卸载权重和优化器</translation></message>
<message><source>Offload weights</source><translation>卸载权重</translation></message>
<message><source>Offloading</source><translation>卸载</translation></message>
<message><source>Offloading to NVMe is modelled as offloading to the host's memory.</source><translation>卸载到 NVMe 按卸载到主机内存估算。</translation></message>
<message><source>Old log-probs</source><translation>旧对数概率</translation></message>
<message><source>On</source><translation>开</translation></message>
<message><source>On %1, memory is tight.</source><translation>在 %1 上显存紧张。</translation></message>
<message><source>On %1, with the other settings as they are</source><translation>使用 %1，其他设置不变</translation></message>
<message><source>On demand</source><translation>按需</translation></message>
<message><source>On disk</source><translation>文件大小</translation></message>
<message><source>On each of the other %1 nodes</source><translation>在其余 %1 个节点上</translation></message>
<message><source>On each other node, with its own --node-rank from 1 to %1</source><translation>在其余每个节点上，--node-rank 依次取 1 到 %1</translation></message>
<message><source>On failed work</source><translation>失败运行的消耗</translation></message>
<message><source>On held-out model families</source><translation>在未参与拟合的模型系列上</translation></message>
<message><source>On held-out runs, adjusting does no better than the built-in constants, so those are kept.</source><translation>在留出的运行上，调整后并不优于内置常数，因此保留内置常数。</translation></message>
<message><source>On the cluster</source><translation>在集群上</translation></message>
<message><source>On the head node</source><translation>在主节点上</translation></message>
<message><source>On the other node</source><translation>在另一个节点上</translation></message>
<message><source>On this GPU, vLLM defaults to 1,024 sequences and 8,192 tokens per step, instead of 256 and 2,048.</source><translation>在此 GPU 上，vLLM 默认每步允许 1,024 条序列和 8,192 个 token，而非 256 和 2,048。</translation></message>
<message><source>Once a batch pads to %1 tokens, the largest safe micro batch is %2.</source><translation>批次填充到 %1 个 token 时，安全的最大微批量为 %2。</translation></message>
<message><source>One %1 costs %2 per hour (%3).</source><translation>一个 %1 每小时 %2（%3）。</translation></message>
<message><source>One A100, two or four? What fits, how long it takes, and what it costs.</source><translation>A100 用一个、两个还是四个？看看是否放得下、耗时多久、成本多少。</translation></message>
<message><source>One GPU's power between bursts.</source><translation>单个 GPU 在计算间歇的功率。</translation></message>
<message><source>One GPU's power when the job starts.</source><translation>作业开始时单个 GPU 的功率。</translation></message>
<message><source>One GPU's power while it computes.</source><translation>单个 GPU 计算时的功率。</translation></message>
<message><source>One after another, the jobs take %1. A campaign orders them, and tells whether they end in time.</source><translation>这些作业依次运行需要 %1。总体计划可为它们排序，并判断能否按时完成。</translation></message>
<message><source>One column of a paper</source><translation>论文单栏</translation></message>
<message><source>One decode step</source><translation>单个解码步</translation></message>
<message><source>One kernel works on the 16-bit logits in place.</source><translation>由单个内核原地处理 16 位 logits。</translation></message>
<message><source>One replica</source><translation>单个副本</translation></message>
<message><source>One replica at batch %1</source><translation>单个副本，批量 %1</translation></message>
<message><source>One replica at each batch size</source><translation>各批量下的单个副本</translation></message>
<message><source>One replica draws up to %1, with its servers and cooling.</source><translation>计入服务器和制冷，一个副本的功率最高为 %1。</translation></message>
<message><source>One request in %1 is shown.</source><translation>每 %1 个请求显示一个。</translation></message>
<message><source>One run</source><translation>单次运行</translation></message>
<message><source>One step</source><translation>单步</translation></message>
<message><source>Only a part of the logits is in FP32 at a time.</source><translation>每次只有一部分 logits 为 FP32。</translation></message>
<message><source>Only a sharded optimizer (ZeRO-1 or more) can be offloaded.</source><translation>只有分片的优化器（ZeRO-1 及以上）才能卸载。</translation></message>
<message><source>Only its weights are used.</source><translation>仅采用其中的权重大小。</translation></message>
<message><source>Only one pair completed, so there is no interval.</source><translation>只有一个配对完成，因此没有区间。</translation></message>
<message><source>Only some older versions load checkpoints quantised by %1.</source><translation>只有部分旧版本能加载用 %1 量化的检查点。</translation></message>
<message><source>Only the GPUs' power grows with the fleet. Their servers and cooling are not counted, unless the base load holds them.</source><translation>只有 GPU 的功率随集群增长。除非已含在基础负荷中，服务器与制冷不计入。</translation></message>
<message><source>Only the columns of GPUs, such as “%1”, are added up.</source><translation>只对 GPU 的列（如“%1”）求和。</translation></message>
<message><source>Only this many examples of each dataset are used.</source><translation>每个数据集只使用这么多条样本。</translation></message>
<message><source>Open its project, or enter that as the campaign's name in Slurm.</source><translation>请打开它所在的项目，或把该名称填为总体计划在 Slurm 中的名称。</translation></message>
<message><source>Open one first.</source><translation>请先打开一个。</translation></message>
<message><source>Open or apply a row</source><translation>打开或应用某一行</translation></message>
<message><source>Open the feeder's main file, which holds “New Circuit”.</source><translation>请打开含有“New Circuit”的馈线主文件。</translation></message>
<message><source>OpenDSS follows this only in part once the element has been solved.</source><translation>元件求解过之后，OpenDSS 只会部分执行此项。</translation></message>
<message><source>OpenDSS puts a large reactance in the place of 0.</source><translation>OpenDSS 会用一个很大的电抗代替 0。</translation></message>
<message><source>OpenDSS reads this as a list with a number for each step.</source><translation>OpenDSS 将其读作列表，每级一个数。</translation></message>
<message><source>OpenG2G folders</source><translation>OpenG2G 文件夹</translation></message>
<message><source>OpenG2G's fleet, with measured curves. Which batch size suits each model?</source><translation>OpenG2G 的服务集群，附实测曲线。各模型适合多大的批量？</translation></message>
<message><source>Operating table</source><translation>工况表</translation></message>
<message><source>Operating tables</source><translation>工况表</translation></message>
<message><source>Operators, s</source><translation>算子，s</translation></message>
<message><source>Optimizer</source><translation>优化器</translation></message>
<message><source>Option</source><translation>方案</translation></message>
<message><source>Options</source><translation>方案</translation></message>
<message><source>Options of the run, such as speculative decoding, that prevent it from being used for calibration.</source><translation>使该运行无法用于校准的选项，例如投机解码。</translation></message>
<message><source>Options that are not priced in %1 are listed last, unranked.</source><translation>不以 %1 计价的方案列在最后，不参与排名。</translation></message>
<message><source>Options that do not run</source><translation>无法运行的方案</translation></message>
<message><source>Options that fit</source><translation>可行的方案</translation></message>
<message><source>Options to compare</source><translation>要比较的方案</translation></message>
<message><source>Origin</source><translation>出处</translation></message>
<message><source>Original</source><translation>原方案</translation></message>
<message><source>Other</source><translation>其他</translation></message>
<message><source>Other GPU types</source><translation>其他 GPU 型号</translation></message>
<message><source>Other GPU types that it fits on, not ranked</source><translation>其他放得下的 GPU 型号（不排序）</translation></message>
<message><source>Other data centres</source><translation>其他数据中心</translation></message>
<message><source>Other parts</source><translation>其他部分</translation></message>
<message><source>Otherwise an interrupted job restarts from scratch.</source><translation>否则中断后需要从头开始。</translation></message>
<message><source>Out of GPU memory</source><translation>显存溢出</translation></message>
<message><source>Out of host memory</source><translation>主机内存不足</translation></message>
<message><source>Out of memory</source><translation>显存溢出</translation></message>
<message><source>Out of memory at start-up</source><translation>启动时显存不足</translation></message>
<message><source>Outcome</source><translation>结果</translation></message>
<message><source>Outcomes</source><translation>结果</translation></message>
<message><source>Output</source><translation>输出</translation></message>
<message><source>Output
tokens/s</source><translation>输出
tokens/s</translation></message>
<message><source>Output bias</source><translation>输出偏置</translation></message>
<message><source>Output bus</source><translation>输出母线</translation></message>
<message><source>Output head</source><translation>输出头</translation></message>
<message><source>Output length</source><translation>输出长度</translation></message>
<message><source>Output range</source><translation>输出范围</translation></message>
<message><source>Output spread</source><translation>输出离散度</translation></message>
<message><source>Output tokens</source><translation>输出 token 数</translation></message>
<message><source>Outside the band
median s</source><translation>电压越限
中位数 s</translation></message>
<message><source>Over a limit</source><translation>超出限制</translation></message>
<message><source>Over all heads</source><translation>跨所有头</translation></message>
<message><source>Over by %1</source><translation>超出 %1</translation></message>
<message><source>Over by %1 in all</source><translation>合计超出 %1</translation></message>
<message><source>Over in total</source><translation>合计超限</translation></message>
<message><source>Over max_num_seqs</source><translation>超过 max_num_seqs</translation></message>
<message><source>Over the safe limit</source><translation>超过安全上限</translation></message>
<message><source>Over time</source><translation>时序</translation></message>
<message><source>Overhead</source><translation>开销</translation></message>
<message><source>Overlap TP</source><translation>TP 通信重叠</translation></message>
<message><source>Overlap all</source><translation>全部重叠</translation></message>
<message><source>Overlap gradients</source><translation>梯度通信重叠</translation></message>
<message><source>Overview</source><translation>总览</translation></message>
<message><source>P-V droop</source><translation>P-V 下垂</translation></message>
<message><source>PCIe</source><translation>PCIe</translation></message>
<message><source>PCIe slot</source><translation>PCIe 插槽</translation></message>
<message><source>PDF document (*.pdf)</source><translation>PDF 文档 (*.pdf)</translation></message>
<message><source>PNG image (*.png)</source><translation>PNG 图片 (*.png)</translation></message>
<message><source>PUE</source><translation>PUE</translation></message>
<message><source>PV</source><translation>光伏</translation></message>
<message><source>PV (± %1)</source><translation>光伏（± %1）</translation></message>
<message><source>PV plant</source><translation>光伏电站</translation></message>
<message><source>PV plant or load</source><translation>光伏电站或负荷</translation></message>
<message><source>PV plants and loads</source><translation>光伏电站与负荷</translation></message>
<message><source>Packed sequences are full.</source><translation>假定打包的序列是满的。</translation></message>
<message><source>Packing</source><translation>打包</translation></message>
<message><source>Pad to capacity</source><translation>填充至容量</translation></message>
<message><source>Padding</source><translation>填充</translation></message>
<message><source>Padding-free</source><translation>无填充</translation></message>
<message><source>Pair</source><translation>配对</translation></message>
<message><source>Pan</source><translation>平移</translation></message>
<message><source>Parallel layout</source><translation>并行布局</translation></message>
<message><source>Parameter</source><translation>参数</translation></message>
<message><source>Parameter “%1”: %2</source><translation>参数“%1”：%2</translation></message>
<message><source>Parameters</source><translation>参数量</translation></message>
<message><source>Parameters (billions)</source><translation>参数量（十亿）</translation></message>
<message><source>Parameters by part</source><translation>各部分参数量</translation></message>
<message><source>Parameters that are loaded beside the text decoder.</source><translation>文本解码器之外另行加载的参数。</translation></message>
<message><source>Pareto front</source><translation>帕累托前沿</translation></message>
<message><source>Part</source><translation>部分</translation></message>
<message><source>Part of the feeder has no path to ground.</source><translation>馈线的一部分没有对地通路。</translation></message>
<message><source>Part of the plan</source><translation>纳入计划</translation></message>
<message><source>Partition</source><translation>分区</translation></message>
<message><source>Pass each setting by its key, such as {seq_len}.</source><translation>请按键名传入各项设置，如 {seq_len}。</translation></message>
<message><source>Patch values</source><translation>图块数值数</translation></message>
<message><source>Patches that become one token of the decoder.</source><translation>合并为解码器一个 token 的图块数。</translation></message>
<message><source>Peak</source><translation>峰值</translation></message>
<message><source>Peak
GiB</source><translation>峰值
GiB</translation></message>
<message><source>Peak
kW</source><translation>峰值
kW</translation></message>
<message><source>Peak
kvar</source><translation>最大
kvar</translation></message>
<message><source>Peak allocated</source><translation>已分配峰值</translation></message>
<message><source>Peak if chosen
GiB</source><translation>选用后峰值
GiB</translation></message>
<message><source>Peak load</source><translation>峰值负载</translation></message>
<message><source>Peak memory</source><translation>峰值显存</translation></message>
<message><source>Peak memory (GiB)</source><translation>峰值显存（GiB）</translation></message>
<message><source>Peak memory bandwidth.</source><translation>峰值显存带宽。</translation></message>
<message><source>Peak memory by part, GiB</source><translation>峰值时刻的显存，GiB</translation></message>
<message><source>Peak memory is what PyTorch must reserve, plus the CUDA context and NCCL's buffers.</source><translation>峰值显存包括 PyTorch 必须预留的部分，以及 CUDA 上下文和 NCCL 缓冲区。</translation></message>
<message><source>Peak memory per GPU</source><translation>单个 GPU 的峰值显存</translation></message>
<message><source>Peak of each phase</source><translation>各阶段峰值</translation></message>
<message><source>Peak per rank, GiB</source><translation>各 rank，GiB</translation></message>
<message><source>Peak power</source><translation>峰值功率</translation></message>
<message><source>Peak power of the site</source><translation>站点峰值功率</translation></message>
<message><source>Peak reserved</source><translation>预留峰值</translation></message>
<message><source>Peak shaving</source><translation>削峰</translation></message>
<message><source>Peak target</source><translation>削峰阈值</translation></message>
<message><source>Peaks</source><translation>峰值</translation></message>
<message><source>Peer to peer</source><translation>点对点传输</translation></message>
<message><source>Peer-to-peer</source><translation>点对点传输</translation></message>
<message><source>Per M output tokens</source><translation>每百万输出 token</translation></message>
<message><source>Per head</source><translation>逐头</translation></message>
<message><source>Per million
output tokens</source><translation>每百万
输出 token</translation></message>
<message><source>Period</source><translation>轮次</translation></message>
<message><source>Period seed</source><translation>轮次种子</translation></message>
<message><source>Phase</source><translation>阶段</translation></message>
<message><source>Phase balance</source><translation>三相平衡度</translation></message>
<message><source>Phase model</source><translation>阶段模型</translation></message>
<message><source>Pick all GPU counts for me</source><translation>自动选择所有 GPU 数</translation></message>
<message><source>Pick the GPU count for me</source><translation>自动选择 GPU 数</translation></message>
<message><source>Pick the allocation for me</source><translation>自动选择配额</translation></message>
<message><source>Pilot</source><translation>试运行</translation></message>
<message><source>Pilots</source><translation>试运行</translation></message>
<message><source>Pipeline (PP)</source><translation>流水线（PP）</translation></message>
<message><source>Pipeline bubble</source><translation>流水线气泡</translation></message>
<message><source>Pipeline sends</source><translation>流水线传输</translation></message>
<message><source>Placeholder</source><translation>占位价格</translation></message>
<message><source>Placements, the best first</source><translation>选址方案（最优在前）</translation></message>
<message><source>Plan</source><translation>计划</translation></message>
<message><source>Plan RL on it</source><translation>规划 RL</translation></message>
<message><source>Plan a grant</source><translation>规划算力资助</translation></message>
<message><source>Plan a study from it</source><translation>据此规划实验</translation></message>
<message><source>Plan its training</source><translation>规划训练</translation></message>
<message><source>Plan the rest from</source><translation>剩余工作起算日</translation></message>
<message><source>Plan with that time</source><translation>按该时间规划</translation></message>
<message><source>Planned
GPU-h</source><translation>计划
GPU-h</translation></message>
<message><source>Planned
cost</source><translation>计划
成本</translation></message>
<message><source>Planned steps</source><translation>计划步数</translation></message>
<message><source>Plot against steps</source><translation>按步数绘制</translation></message>
<message><source>Plots and tables</source><translation>图表与表格</translation></message>
<message><source>Plots over time show the median and that range for the first %1 trials, with each point the extreme or the mean of %2 s.</source><translation>时序图显示前 %1 次试验的中位数和上述区间，每个点为 %2 s 内的极值或均值。</translation></message>
<message><source>Points</source><translation>点数</translation></message>
<message><source>Positions</source><translation>位置数</translation></message>
<message><source>Power</source><translation>功率</translation></message>
<message><source>Power
W</source><translation>功率
W</translation></message>
<message><source>Power
kW</source><translation>功率
kW</translation></message>
<message><source>Power (MW)</source><translation>功率（MW）</translation></message>
<message><source>Power (kW)</source><translation>功率（kW）</translation></message>
<message><source>Power a site</source><translation>规划站点供电</translation></message>
<message><source>Power as configured</source><translation>当前配置的功率</translation></message>
<message><source>Power at once</source><translation>同时功率</translation></message>
<message><source>Power at the configured batches, without training</source><translation>所设批量下的功率（不含训练）</translation></message>
<message><source>Power cap</source><translation>功率上限</translation></message>
<message><source>Power factor</source><translation>功率因数</translation></message>
<message><source>Power fed in</source><translation>注入功率</translation></message>
<message><source>Power flows backwards through the reversible “%1”.</source><translation>功率反向流过可逆调压器“%1”。</translation></message>
<message><source>Power in W</source><translation>功率（W）</translation></message>
<message><source>Power in kW</source><translation>功率（kW）</translation></message>
<message><source>Power is that of the GPUs alone, without hosts, network or cooling. Throughput and cost count output tokens.</source><translation>功率仅含 GPU，不含主机、网络和制冷。吞吐量和成本按输出 token 计。</translation></message>
<message><source>Power limit</source><translation>功率限值</translation></message>
<message><source>Power limit and shifting</source><translation>功耗限制与迁移</translation></message>
<message><source>Power noise</source><translation>功率噪声</translation></message>
<message><source>Power of each data centre</source><translation>各数据中心的功率</translation></message>
<message><source>Power per replica</source><translation>单副本功率</translation></message>
<message><source>Power spread</source><translation>功率离散度</translation></message>
<message><source>Power trace</source><translation>功率轨迹</translation></message>
<message><source>Power traces</source><translation>功率轨迹</translation></message>
<message><source>Power usage effectiveness: the facility's power divided by its servers'.</source><translation>电能使用效率：设施功率与服务器功率之比。</translation></message>
<message><source>Power usage effectiveness: the facility's power divided by its servers'. The industry average is 1.54, and the best sites reach 1.1.</source><translation>电能使用效率：设施功率与服务器功率之比。行业平均为 1.54，最好的站点可达 1.1。</translation></message>
<message><source>Power, %1</source><translation>功率，%1</translation></message>
<message><source>Power, the cap, the ramp limit and the bill are those of all data centres and batteries together.</source><translation>功率、上限、爬坡限值和电费均按所有数据中心与电池合计。</translation></message>
<message><source>Pre-training</source><translation>预训练</translation></message>
<message><source>Pre-training Qwen3-30B-A3B</source><translation>预训练 Qwen3-30B-A3B</translation></message>
<message><source>Precision</source><translation>精度</translation></message>
<message><source>Precisions</source><translation>精度</translation></message>
<message><source>Predicted</source><translation>预测</translation></message>
<message><source>Predicted
GiB</source><translation>预测
GiB</translation></message>
<message><source>Predicted
ms</source><translation>预测
ms</translation></message>
<message><source>Predicted
s</source><translation>预测
s</translation></message>
<message><source>Predicted (%1)</source><translation>预测（%1）</translation></message>
<message><source>Predicted GiB</source><translation>预测 GiB</translation></message>
<message><source>Predicted step</source><translation>预测单步</translation></message>
<message><source>Predicted to fail</source><translation>预计失败</translation></message>
<message><source>Predicted without these measurements, 90% range</source><translation>不用实测的预测值，90% 区间</translation></message>
<message><source>Predicted, 90% range</source><translation>预测值，90% 区间</translation></message>
<message><source>Prediction</source><translation>判断</translation></message>
<message><source>Prediction error</source><translation>预测误差</translation></message>
<message><source>Predictions</source><translation>预测</translation></message>
<message><source>Predictions against observed outcomes</source><translation>各预测器的判断与实际结果</translation></message>
<message><source>Predictions for %1 on the %2 are calibrated by %3.</source><translation>%2 上 %1 的预测已按 %3 调整。</translation></message>
<message><source>Predictor</source><translation>预测器</translation></message>
<message><source>Predictors</source><translation>预测器</translation></message>
<message><source>Prefill</source><translation>预填充</translation></message>
<message><source>Prefill replicas</source><translation>预填充副本数</translation></message>
<message><source>Prefix caching</source><translation>前缀缓存</translation></message>
<message><source>Prefix-aware</source><translation>前缀感知</translation></message>
<message><source>Prefix-cache hit rate</source><translation>前缀缓存命中率</translation></message>
<message><source>Price</source><translation>价格</translation></message>
<message><source>Price
per GPU-h</source><translation>价格
每 GPU-h</translation></message>
<message><source>Price
per GPU-hour</source><translation>价格
每卡时</translation></message>
<message><source>Price from</source><translation>价格取自</translation></message>
<message><source>Price source</source><translation>价格类型</translation></message>
<message><source>Prices marked * are placeholders, and are never ranked against others: enter yours in the allocation.</source><translation>带 * 的价格是占位价格，不与其他价格一起排名：请在配额中填写您的价格。</translation></message>
<message><source>Prices that are not in %1 are listed last, and are not compared.</source><translation>不以 %1 计的价格列在最后，不参与比较。</translation></message>
<message><source>Priority</source><translation>优先级</translation></message>
<message><source>Probably OOM: on %1, each needs %2.</source><translation>很可能 OOM：在 %1 上，每块需要 %2。</translation></message>
<message><source>Probe every</source><translation>探测间隔</translation></message>
<message><source>Probe size</source><translation>探测幅度</translation></message>
<message><source>Problem</source><translation>问题</translation></message>
<message><source>Problems</source><translation>问题</translation></message>
<message><source>Processes</source><translation>进程</translation></message>
<message><source>Profile</source><translation>性能剖析</translation></message>
<message><source>Profile files skipped as damaged: %1. Missing: %2.</source><translation>因损坏而跳过的性能剖析文件：%1 个。缺失：%2 个。</translation></message>
<message><source>Profile files that were skipped on import.</source><translation>导入时跳过的性能剖析文件。</translation></message>
<message><source>Profile index</source><translation>性能剖析索引</translation></message>
<message><source>Profile indexes</source><translation>性能剖析索引</translation></message>
<message><source>Prompt</source><translation>提示词</translation></message>
<message><source>Prompt and response together, if you do not know them apart.</source><translation>提示词与回复的总长，用于不知道各自长度时。</translation></message>
<message><source>Prompt length</source><translation>提示词长度</translation></message>
<message><source>Prompt lengths for this task are not known, so those of chat are assumed.</source><translation>此任务的提示词长度未知，按对话任务的长度计。</translation></message>
<message><source>Prompt range</source><translation>提示词范围</translation></message>
<message><source>Prompt spread</source><translation>提示词离散度</translation></message>
<message><source>Prompt tokens</source><translation>提示词 token 数</translation></message>
<message><source>Prompts with a common prefix share its KV cache.</source><translation>开头相同的提示词共用 KV 缓存。</translation></message>
<message><source>Providers</source><translation>服务商数</translation></message>
<message><source>Published law</source><translation>已发表的定律</translation></message>
<message><source>Published runs with layered summon synced about ten times as fast.</source><translation>已发表的运行中，使用逐层聚合的同步速度约为十倍。</translation></message>
<message><source>Put a comma and a space between the values, and none inside them.</source><translation>请用逗号加空格分隔各值，值内部不要含有它们。</translation></message>
<message><source>Put it under “%1”</source><translation>置于“%1”之下</translation></message>
<message><source>Put numbers that contain commas in quotes.</source><translation>含逗号的数字请加引号。</translation></message>
<message><source>Put semicolons between the values.</source><translation>请用分号分隔各个取值。</translation></message>
<message><source>Put the lower limit below the upper one.</source><translation>请让下限小于上限。</translation></message>
<message><source>Put the name of a checkpoint in %1 into the command.</source><translation>请在命令中填入 %1 检查点的名称。</translation></message>
<message><source>Put the smaller value first.</source><translation>请将较小的值放在前面。</translation></message>
<message><source>PyTorch's memory-efficient attention saves as much, but is slower.</source><translation>PyTorch 的 memory-efficient attention 同样节省显存，但较慢。</translation></message>
<message><source>Q-V droop</source><translation>Q-V 下垂</translation></message>
<message><source>QK norm</source><translation>QK 归一化</translation></message>
<message><source>QKV bias</source><translation>QKV 偏置</translation></message>
<message><source>Quantisation</source><translation>量化</translation></message>
<message><source>Query heads. Tensor parallelism must divide them.</source><translation>查询头数，须能被张量并行度整除。</translation></message>
<message><source>Query rank</source><translation>查询秩</translation></message>
<message><source>Queue</source><translation>队列</translation></message>
<message><source>Queue and failures</source><translation>队列与故障</translation></message>
<message><source>Queue and steps in progress</source><translation>排队与进行中的步</translation></message>
<message><source>Queue wait</source><translation>排队时间</translation></message>
<message><source>Qwen3</source><translation>Qwen3</translation></message>
<message><source>Qwen3-32B at 40 requests/s</source><translation>每秒 40 个请求的 Qwen3-32B</translation></message>
<message><source>R&amp;L Job</source><translation>RL 作业(&amp;L)</translation></message>
<message><source>RL</source><translation>RL</translation></message>
<message><source>RL job</source><translation>RL 作业</translation></message>
<message><source>RL memory predictors</source><translation>RL 显存预测器</translation></message>
<message><source>RLVRAMBench's protocol</source><translation>RLVRAMBench 的实验规程</translation></message>
<message><source>RLVRAMBench's study of a 7B model on 40 GB A100s. Which phase runs out of memory, and what did 36 runs cost?</source><translation>RLVRAMBench 在 40 GB A100 上对 7B 模型做的实验。哪个阶段会溢出？36 次运行花了多少？</translation></message>
<message><source>Raise it to %1</source><translation>提高到 %1</translation></message>
<message><source>Raise it to %1, or lower the max prompt length.</source><translation>请提高到 %1，或缩短最长提示词。</translation></message>
<message><source>Raise it, or leave it empty.</source><translation>请调高或留空。</translation></message>
<message><source>Raise the global batch, or interleave.</source><translation>请加大全局批量，或使用交错调度。</translation></message>
<message><source>Raise the lower limit.</source><translation>请提高下限。</translation></message>
<message><source>Raise the max prompt length or the max response length.</source><translation>请加大最长提示词或最长回复。</translation></message>
<message><source>Raise the power cap, or choose a smaller model.</source><translation>请提高功率上限，或选择更小的模型。</translation></message>
<message><source>Raise the target, or enter the runs' tokens a step.</source><translation>请调高目标，或输入各次运行的每步 token 数。</translation></message>
<message><source>Raise the target, or take a larger model.</source><translation>请调高目标，或换用更大的模型。</translation></message>
<message><source>Ramp</source><translation>爬坡时间</translation></message>
<message><source>Ramp and bill</source><translation>爬坡与电费</translation></message>
<message><source>Ramp from</source><translation>爬坡起点</translation></message>
<message><source>Ramp limit</source><translation>爬坡限值</translation></message>
<message><source>Ramp window</source><translation>爬坡窗口</translation></message>
<message><source>Random</source><translation>随机</translation></message>
<message><source>Random (Poisson)</source><translation>随机（泊松）</translation></message>
<message><source>Randomisation</source><translation>随机化</translation></message>
<message><source>Range
kW</source><translation>范围
kW</translation></message>
<message><source>Rank</source><translation>排名</translation></message>
<message><source>Rank %1</source><translation>Rank %1</translation></message>
<message><source>Rank the buses</source><translation>母线排序</translation></message>
<message><source>Ranks</source><translation>rank 数</translation></message>
<message><source>Ratings</source><translation>额定值</translation></message>
<message><source>Ratings are ignored.</source><translation>已忽略额定值。</translation></message>
<message><source>Reaches peak rate</source><translation>可达标称算力</translation></message>
<message><source>Reactive power flows the same way as its real power.</source><translation>无功功率与有功功率同向。</translation></message>
<message><source>Read from an unknown architecture. Clear this once you have checked the sizes.</source><translation>读取自未知架构。核对尺寸后请取消勾选。</translation></message>
<message><source>Read the points of a plot</source><translation>读取图中的数据点</translation></message>
<message><source>Read what a field means</source><translation>查看字段含义</translation></message>
<message><source>Reads the log again whenever it grows.</source><translation>日志增长时自动重新读取。</translation></message>
<message><source>Reasoning</source><translation>推理思考</translation></message>
<message><source>Recipe</source><translation>配方</translation></message>
<message><source>Recipe filter</source><translation>配方筛选</translation></message>
<message><source>Recipe names found: %1. All other text was skipped.</source><translation>找到配方名称：%1 个。其余文本已跳过。</translation></message>
<message><source>Recipes</source><translation>配方</translation></message>
<message><source>Recipes that Loadline does not have: %1, such as “%2”.</source><translation>Loadline 未收录的配方：%1 个，如“%2”。</translation></message>
<message><source>Recipes whose layout is invalid on their own GPU count: %1.</source><translation>无法按其自身 GPU 数布局的配方：%1 个。</translation></message>
<message><source>Recipes with an invalid layout</source><translation>无法布局的配方</translation></message>
<message><source>Recommended</source><translation>推荐</translation></message>
<message><source>Record them with --query-gpu=timestamp,index,power.draw.</source><translation>请用 --query-gpu=timestamp,index,power.draw 记录。</translation></message>
<message><source>Recorded requests, which replace the arrivals and the lengths. Import a file to add one.</source><translation>记录下来的请求，取代到达方式和长度。导入文件即可添加。</translation></message>
<message><source>Recurrent layers</source><translation>循环层</translation></message>
<message><source>Recurrent layers need a state size, a number of heads and a head size.</source><translation>循环层需要指定状态维度、头数和头维度。</translation></message>
<message><source>Recurrent layers that have attention as well.</source><translation>同时具有注意力的循环层数。</translation></message>
<message><source>Reduce it to its primary network.</source><translation>请精简为一次侧网络。</translation></message>
<message><source>Reduction factor</source><translation>缩减因子</translation></message>
<message><source>Reference hour with OFO</source><translation>参考小时（OFO）</translation></message>
<message><source>Reference log-prob batch</source><translation>参考对数概率批量</translation></message>
<message><source>Reference log-probs</source><translation>参考对数概率</translation></message>
<message><source>Reference policy</source><translation>参考策略</translation></message>
<message><source>Refit on them</source><translation>用于重新拟合</translation></message>
<message><source>Refit the predictors on these</source><translation>用这些结果重新拟合预测器</translation></message>
<message><source>Regression</source><translation>回归</translation></message>
<message><source>Regulators</source><translation>调压器</translation></message>
<message><source>Rejected,
but usable</source><translation>误拒绝
可用</translation></message>
<message><source>Relative</source><translation>相对容差</translation></message>
<message><source>Remaining
GPU-h</source><translation>待用
卡时</translation></message>
<message><source>Remaining cost</source><translation>待付成本</translation></message>
<message><source>Remark</source><translation>说明</translation></message>
<message><source>Remote code</source><translation>远程代码</translation></message>
<message><source>Remove %1</source><translation>移除 %1</translation></message>
<message><source>Remove it.</source><translation>请将其删除。</translation></message>
<message><source>Remove one of these dependencies.</source><translation>请删除其中一个依赖。</translation></message>
<message><source>Remove some runs or traces.</source><translation>请删除一些运行或轨迹。</translation></message>
<message><source>Remove the brackets.</source><translation>请去掉括号。</translation></message>
<message><source>Remove the item from the file, and import it again.</source><translation>请从文件中删除该条目，再重新导入。</translation></message>
<message><source>Remove the one that you do not mean.</source><translation>请删除不需要的那个。</translation></message>
<message><source>Remove the one that you do not need.</source><translation>请移除不需要的那一个。</translation></message>
<message><source>Rename any that holds a setting to that setting's key.</source><translation>如果某列是设置项，请将列名改为该设置的键。</translation></message>
<message><source>Rent</source><translation>租用</translation></message>
<message><source>Rent %1: it takes %2 and costs %3.</source><translation>租用 %1：耗时 %2，成本 %3。</translation></message>
<message><source>Rent %1: it takes %2.</source><translation>租用 %1：耗时 %2。</translation></message>
<message><source>Replica</source><translation>副本</translation></message>
<message><source>Replica &amp;Ramp</source><translation>副本爬坡(&amp;R)</translation></message>
<message><source>Replica ramp</source><translation>副本爬坡</translation></message>
<message><source>Replica ramps</source><translation>副本爬坡</translation></message>
<message><source>Replicas</source><translation>副本数</translation></message>
<message><source>Replicas
in use</source><translation>副本数
当前</translation></message>
<message><source>Replicas
needed</source><translation>副本数
所需</translation></message>
<message><source>Replicas by hour of the day</source><translation>一天中各小时的副本数</translation></message>
<message><source>Replicas for the load</source><translation>满足负载所需的副本</translation></message>
<message><source>Replicas of more GPUs than their allocation holds are listed last, unranked.</source><translation>所需 GPU 多于其配额的副本列在最后，不参与排名。</translation></message>
<message><source>Replicas run vLLM at a steady, full batch. TPOT is the time per output token. For queueing, TTFT and tail latency, add a service with an SLO.</source><translation>副本以稳定的满批量运行 vLLM。TPOT 是每输出 token 时间。如需排队、TTFT 和尾延迟，请添加带 SLO 的服务。</translation></message>
<message><source>Replicas shift at once, and at no cost.</source><translation>副本迁移即时完成，且无开销。</translation></message>
<message><source>Request trace</source><translation>请求 trace</translation></message>
<message><source>Request traces</source><translation>请求 trace</translation></message>
<message><source>Requested</source><translation>申请总量</translation></message>
<message><source>Requests</source><translation>请求数</translation></message>
<message><source>Requests (%)</source><translation>请求（%）</translation></message>
<message><source>Requests are simulated one by one under the scheduler of %1. Latencies are as a client on the same network sees them.</source><translation>按 %1 的调度器逐个模拟请求。延迟以同一网络中的客户端所见为准。</translation></message>
<message><source>Requests arrive at %1 per second on average, and at %2 in the busiest minute.</source><translation>平均每秒到达 %1 个请求，最繁忙的一分钟为每秒 %2 个。</translation></message>
<message><source>Requests arrive at %1 per second.</source><translation>每秒到达 %1 个请求。</translation></message>
<message><source>Requests running</source><translation>运行中的请求</translation></message>
<message><source>Requests waiting</source><translation>等待中的请求</translation></message>
<message><source>Requests/s</source><translation>请求/秒</translation></message>
<message><source>Requeue</source><translation>重新排队</translation></message>
<message><source>Reserve</source><translation>备用电量</translation></message>
<message><source>Reserved
GiB</source><translation>预留
GiB</translation></message>
<message><source>Reserved during runs</source><translation>运行期间预留</translation></message>
<message><source>Reset the zoom</source><translation>重置缩放</translation></message>
<message><source>Rest of the server</source><translation>服务器其余部分</translation></message>
<message><source>Rest of the servers
kW</source><translation>服务器其余部分
kW</translation></message>
<message><source>Restarts</source><translation>重启次数</translation></message>
<message><source>Restarts
expected</source><translation>重启次数
期望值</translation></message>
<message><source>Resumes from checkpoints</source><translation>可从检查点继续</translation></message>
<message><source>Retries</source><translation>重试次数</translation></message>
<message><source>Rewards, validation and saving are left out. Add one measured step time to calibrate this.</source><translation>不含奖励计算、验证和保存。提供一个实测的每步耗时即可校准。</translation></message>
<message><source>Right</source><translation>正确</translation></message>
<message><source>Ripple</source><translation>波动</translation></message>
<message><source>Ripple period</source><translation>波动周期</translation></message>
<message><source>Risk</source><translation>风险</translation></message>
<message><source>RoPE base</source><translation>RoPE 基数</translation></message>
<message><source>RoPE head size</source><translation>RoPE 头维度</translation></message>
<message><source>Rollout</source><translation>Rollout</translation></message>
<message><source>Rollout TP</source><translation>Rollout TP</translation></message>
<message><source>Rollout and log-probs</source><translation>Rollout 与对数概率</translation></message>
<message><source>Rollout max length</source><translation>Rollout 最大长度</translation></message>
<message><source>Rollout max seqs</source><translation>Rollout 最大序列数</translation></message>
<message><source>Round robin</source><translation>轮询</translation></message>
<message><source>Routed experts</source><translation>路由专家</translation></message>
<message><source>Routed experts in a layer; 0 for a dense model.</source><translation>每层的路由专家数；稠密模型为 0。</translation></message>
<message><source>Router bias</source><translation>路由器偏置</translation></message>
<message><source>Router factor</source><translation>路由器系数</translation></message>
<message><source>Routers and norms</source><translation>路由器与归一化</translation></message>
<message><source>Routing</source><translation>路由</translation></message>
<message><source>Rows marked as outliers were left out: %1.</source><translation>已排除标记为离群值的行：%1 行。</translation></message>
<message><source>Rows of a learned position embedding; 0 for rotary positions.</source><translation>可学习位置嵌入的行数；旋转位置编码为 0。</translation></message>
<message><source>Rows of the embedding.</source><translation>嵌入矩阵的行数。</translation></message>
<message><source>Rows that are left out because their round lacks a GPU, of which this is the first: %1.</source><translation>因所在一轮缺少 GPU 而略去的行（此为第一行）：%1。</translation></message>
<message><source>Rows that have no reading of power, of which this is the first: %1.</source><translation>没有功率读数的行（此为第一行）：%1。</translation></message>
<message><source>Rows that repeat a time and are averaged, of which this is the first: %1.</source><translation>时间重复而取平均的行（此为第一行）：%1。</translation></message>
<message><source>Rule</source><translation>规则</translation></message>
<message><source>Rule tuning</source><translation>规则参数</translation></message>
<message><source>Rule-based</source><translation>规则控制</translation></message>
<message><source>Ruled out</source><translation>已排除</translation></message>
<message><source>Run</source><translation>运行</translation></message>
<message><source>Run %1 at once</source><translation>同时运行 %1 个</translation></message>
<message><source>Run %1.</source><translation>请运行 %1。</translation></message>
<message><source>Run again</source><translation>重新运行</translation></message>
<message><source>Run at most %1 sequences</source><translation>最多运行 %1 个序列</translation></message>
<message><source>Run it in a checkout of Megatron, with the paths that it asks for set in the environment.</source><translation>请在 Megatron 的代码目录中运行，并在环境变量中设置它所需的路径。</translation></message>
<message><source>Run it with: %1.</source><translation>运行设置：%1。</translation></message>
<message><source>Run loadline-cli devices to see why.</source><translation>请运行 loadline-cli devices 查看原因。</translation></message>
<message><source>Run matrix…</source><translation>运行矩阵…</translation></message>
<message><source>Run sacct --parsable2 -o JobID,State,Submit,ElapsedRaw,AllocTRES,JobName.</source><translation>请运行 sacct --parsable2 -o JobID,State,Submit,ElapsedRaw,AllocTRES,JobName。</translation></message>
<message><source>Run sacct again, and copy all of its output.</source><translation>请重新运行 sacct，并复制全部输出。</translation></message>
<message><source>Run sacct with --name %1, and with the columns JobID and JobName.</source><translation>请运行 sacct 时加上 --name %1，并包含 JobID 和 JobName 列。</translation></message>
<message><source>Run some 30 steps, and use its trainer_state.json.</source><translation>请运行约 30 步，并使用其 trainer_state.json。</translation></message>
<message><source>Run the benchmark with streaming on, and keep the whole file.</source><translation>请开启流式输出运行基准测试，并保留完整文件。</translation></message>
<message><source>Run the optimizer in the backward pass</source><translation>在反向传播中更新</translation></message>
<message><source>Run the pilot</source><translation>开始试运行</translation></message>
<message><source>Run the sacct command that is given in submit.sh.</source><translation>请运行 submit.sh 中给出的 sacct 命令。</translation></message>
<message><source>Run this afterwards, then import ledger.csv and sacct.txt</source><translation>结束后执行；然后导入 ledger.csv 和 sacct.txt</translation></message>
<message><source>Run time</source><translation>运行时长</translation></message>
<message><source>Run time-out</source><translation>运行超时</translation></message>
<message><source>Runs</source><translation>运行</translation></message>
<message><source>Runs after</source><translation>前置任务</translation></message>
<message><source>Runs are ranked by the time and cost to this loss. By default it is the lowest that all of them reach.</source><translation>按达到此损失的时间和成本为运行排名。默认取所有运行都能达到的最低损失。</translation></message>
<message><source>Runs for</source><translation>运行时长</translation></message>
<message><source>Runs marked suspect or superseded are left out: %1.</source><translation>已排除标记为可疑或已被取代的运行：%1 次。</translation></message>
<message><source>Runs of a server other than vLLM calibrate the curves with less weight.</source><translation>非 vLLM 引擎的运行以较低权重锚定曲线。</translation></message>
<message><source>Runs that cannot be plotted on this x-axis: %1.</source><translation>无法按此横轴绘制的运行：%1 次。</translation></message>
<message><source>Runs that do not match the baseline: %1 of %2.</source><translation>%2 次运行中有 %1 次与基线不一致。</translation></message>
<message><source>Runs with the same value of this setting share a colour.</source><translation>此设置取值相同的运行使用同一颜色。</translation></message>
<message><source>Runtime</source><translation>运行时</translation></message>
<message><source>S&amp;caling Law</source><translation>缩放定律(&amp;C)</translation></message>
<message><source>S&amp;ite</source><translation>站点(&amp;I)</translation></message>
<message><source>SHA-256 of the inputs</source><translation>输入的 SHA-256</translation></message>
<message><source>SLO</source><translation>SLO</translation></message>
<message><source>SLO applies to</source><translation>SLO 适用于</translation></message>
<message><source>SLO: %1</source><translation>SLO：%1</translation></message>
<message><source>SVG drawing (*.svg)</source><translation>SVG 矢量图 (*.svg)</translation></message>
<message><source>Safe limit</source><translation>安全上限</translation></message>
<message><source>Samples of the training trace</source><translation>训练轨迹的采样点数</translation></message>
<message><source>Sampling</source><translation>采样</translation></message>
<message><source>Save Launch Files…</source><translation>保存启动文件…</translation></message>
<message><source>Save every</source><translation>保存间隔</translation></message>
<message><source>Save every
steps</source><translation>保存间隔
步</translation></message>
<message><source>Save interval</source><translation>保存间隔</translation></message>
<message><source>Save it as CSV, with a row of headings.</source><translation>请保存为带表头的 CSV。</translation></message>
<message><source>Save one as a file</source><translation>保存为文件</translation></message>
<message><source>Save time
s</source><translation>单次保存
秒</translation></message>
<message><source>Save to keep the project.</source><translation>请保存以保留项目。</translation></message>
<message><source>Save under another name.</source><translation>请换个名称保存。</translation></message>
<message><source>Saved %1</source><translation>已保存 %1</translation></message>
<message><source>Saved activations are kept in host memory.</source><translation>保存的激活值暂存在主机内存中。</translation></message>
<message><source>Saving</source><translation>保存</translation></message>
<message><source>Saving in one would undo what is saved in the other.</source><translation>在一个窗口中保存会覆盖另一个窗口保存的内容。</translation></message>
<message><source>Saving memory</source><translation>节省显存</translation></message>
<message><source>Scaled to %1 timed run of yours on this GPU type.</source><translation>已按你在此 GPU 型号上的 %1 次计时运行换算。</translation></message>
<message><source>Scaled to %1 timed runs of yours on this GPU type.</source><translation>已按你在此 GPU 型号上的 %1 次计时运行换算。</translation></message>
<message><source>Scales the generated trace to this mean instead. A peak is one noisy sample, so scaling by it moves the mean by a few percent.</source><translation>改为将生成的轨迹缩放到此均值。峰值只是一个带噪声的采样点，按它缩放会使均值偏移几个百分点。</translation></message>
<message><source>Scaling</source><translation>缩放定律</translation></message>
<message><source>Scaling law</source><translation>缩放定律</translation></message>
<message><source>Scaling laws</source><translation>缩放定律</translation></message>
<message><source>Schedule</source><translation>日程</translation></message>
<message><source>Scored on %1 of %2 configurations</source><translation>已对 %2 个配置中的 %1 个评分</translation></message>
<message><source>Search</source><translation>搜索</translation></message>
<message><source>Search for it</source><translation>计算</translation></message>
<message><source>Searches each bus for the most GPUs that it can take. That takes seconds on a small feeder, and minutes on a large one.</source><translation>搜索每条母线可承载的最大 GPU 数。小馈线需要几秒，大馈线需要几分钟。</translation></message>
<message><source>Searches for the least power and energy that keep the site within its limits.</source><translation>查找满足限值的最小功率和电量。</translation></message>
<message><source>Searching: %1 of %2 buses are done.</source><translation>正在搜索：%2 条母线已完成 %1 条。</translation></message>
<message><source>Seconds</source><translation>秒</translation></message>
<message><source>Seconds per step</source><translation>每步秒数</translation></message>
<message><source>See loadline --help.</source><translation>参见 loadline --help。</translation></message>
<message><source>See what nvidia-smi says.</source><translation>请查看 nvidia-smi 的输出。</translation></message>
<message><source>Seed</source><translation>种子</translation></message>
<message><source>Seeds</source><translation>种子</translation></message>
<message><source>Select a point or a row</source><translation>选择数据点或行</translation></message>
<message><source>Select one first.</source><translation>请先选择一个。</translation></message>
<message><source>Select the item again.</source><translation>请重新选择该条目。</translation></message>
<message><source>Selective</source><translation>选择性</translation></message>
<message><source>Semicolons separate the names of tasks, so a name cannot contain one.</source><translation>分号用于分隔任务名称，因此名称中不能含有分号。</translation></message>
<message><source>Seq. parallel</source><translation>序列并行</translation></message>
<message><source>Sequence length</source><translation>序列长度</translation></message>
<message><source>Sequences</source><translation>序列数</translation></message>
<message><source>Sequences are taken to have %1 tokens on average, and the range allows for up to 85% of the max length. Enter the mean lengths to narrow it.</source><translation>假定序列平均有 %1 个 token，区间上至其上限的 85%。输入平均长度可收窄区间。</translation></message>
<message><source>Sequences have no tokens.</source><translation>序列中没有 token。</translation></message>
<message><source>Sequences of %1 tokens are beyond the model's context of %2.</source><translation>%1 个 token 的序列超出了模型的上下文长度 %2。</translation></message>
<message><source>Series</source><translation>数据系列</translation></message>
<message><source>Serve it</source><translation>部署服务</translation></message>
<message><source>Serve traffic</source><translation>部署推理服务</translation></message>
<message><source>Served
requests/s</source><translation>已处理
请求/s</translation></message>
<message><source>Served model</source><translation>部署模型</translation></message>
<message><source>Served models</source><translation>部署模型</translation></message>
<message><source>Served models with this task take these measurements' workload.</source><translation>任务相同的部署模型会采用这些实测数据的工作负载。</translation></message>
<message><source>Server</source><translation>服务引擎</translation></message>
<message><source>Server addresses and load-generator settings are left out: Loadline connects to nothing.</source><translation>已忽略服务器地址和负载生成器设置：Loadline 不建立任何连接。</translation></message>
<message><source>Server layout</source><translation>服务器分布</translation></message>
<message><source>Servers</source><translation>服务器</translation></message>
<message><source>Servers and cooling</source><translation>服务器与制冷</translation></message>
<message><source>Servers and cooling are not counted for each GPU.</source><translation>未按 GPU 计入服务器与制冷。</translation></message>
<message><source>Servers and cooling are not counted, so the PUE and the servers' power have no effect.</source><translation>未计入服务器与制冷，因此 PUE 和服务器功率不起作用。</translation></message>
<message><source>Service</source><translation>服务</translation></message>
<message><source>Service &amp;with an SLO</source><translation>带 SLO 的服务(&amp;W)</translation></message>
<message><source>Services</source><translation>服务</translation></message>
<message><source>Set bnb_4bit_quant_storage to the model's dtype.</source><translation>请把 bnb_4bit_quant_storage 设为模型的 dtype。</translation></message>
<message><source>Set by</source><translation>取决于</translation></message>
<message><source>Set it if that is wrong.</source><translation>如不正确，请自行设置。</translation></message>
<message><source>Set numsteps first. Loadline models steps of equal size.</source><translation>请先设置 numsteps。Loadline 只模拟等容量的各级。</translation></message>
<message><source>Set that first.</source><translation>请先设置该项。</translation></message>
<message><source>Set the ZeRO stage to 3.</source><translation>请把 ZeRO 阶段设为 3。</translation></message>
<message><source>Set the extra parameters to 0 before you make the model this small.</source><translation>把模型改得这么小之前，请先将其他参数设为 0。</translation></message>
<message><source>Set the phases first, then give the lower triangle.</source><translation>请先设置相数，再给出下三角。</translation></message>
<message><source>Set the spacing or nconds first.</source><translation>请先设置 spacing 或 nconds。</translation></message>
<message><source>Set them in Properties.</source><translation>请在属性中设置。</translation></message>
<message><source>Set tp, pp, cp and ep to 1, or launch with torchtitan or Megatron.</source><translation>请把 tp、pp、cp 和 ep 设为 1，或用 torchtitan 或 Megatron 启动。</translation></message>
<message><source>Set windings first.</source><translation>请先设置 windings。</translation></message>
<message><source>Setting</source><translation>设置</translation></message>
<message><source>Settings</source><translation>设置</translation></message>
<message><source>Settings and source</source><translation>设置与来源</translation></message>
<message><source>Settings that differ</source><translation>有差异的设置</translation></message>
<message><source>Shard with ZeRO-%1</source><translation>用 ZeRO-%1 分片</translation></message>
<message><source>Share
%</source><translation>占比
%</translation></message>
<message><source>Share of each limit</source><translation>各项限制的使用比例</translation></message>
<message><source>Share of requests up to each length</source><translation>不超过各长度的请求</translation></message>
<message><source>Share of stalls</source><translation>停顿占比</translation></message>
<message><source>Shared expert size</source><translation>共享维度</translation></message>
<message><source>Shared experts</source><translation>共享专家</translation></message>
<message><source>Shared gate</source><translation>共享门控</translation></message>
<message><source>Shares</source><translation>比例</translation></message>
<message><source>Sheds power</source><translation>功率下降</translation></message>
<message><source>Shift and a drag, or Shift and the arrow keys</source><translation>Shift 加拖动，或 Shift 加方向键</translation></message>
<message><source>Shift load</source><translation>迁移负荷</translation></message>
<message><source>Short by</source><translation>缺口</translation></message>
<message><source>Short examples train far faster without this line, or with packing.</source><translation>去掉这一行或启用打包后，短样本的训练会快得多。</translation></message>
<message><source>Short run</source><translation>短程运行</translation></message>
<message><source>Shorten it or, if its times are not seconds, give their unit, as in time_ms.</source><translation>请缩短轨迹；若时间不以秒计，请注明单位，如 time_ms。</translation></message>
<message><source>Shorten the run.</source><translation>请缩短运行。</translation></message>
<message><source>Shorten “%1” by %2</source><translation>将“%1”缩短 %2</translation></message>
<message><source>Shorter than a mean request</source><translation>短于平均请求</translation></message>
<message><source>Show %1</source><translation>显示 %1</translation></message>
<message><source>Show a series, or widen the axis limits.</source><translation>请显示一个数据系列，或放宽坐标轴范围。</translation></message>
<message><source>Show all runs</source><translation>显示全部运行</translation></message>
<message><source>Show any loss</source><translation>显示任意损失</translation></message>
<message><source>Show that</source><translation>显示该方案</translation></message>
<message><source>Show the cheapest</source><translation>显示最便宜的</translation></message>
<message><source>Show the recommendation</source><translation>显示推荐方案</translation></message>
<message><source>Shows only the recipes with this value.</source><translation>只显示符合此项的配方。</translation></message>
<message><source>Shuffles the order in which the pairs are launched.</source><translation>随机打乱各配对的启动顺序。</translation></message>
<message><source>Shuffles which GPU count goes first in each pair.</source><translation>随机决定每个配对中先运行哪种 GPU 数。</translation></message>
<message><source>Shuffles which of an allocation's GPUs the smaller run gets.</source><translation>随机决定较小的运行使用所分配的哪些 GPU。</translation></message>
<message><source>Side by side</source><translation>并排对比</translation></message>
<message><source>Simulate a part of it.</source><translation>请只模拟其中一部分。</translation></message>
<message><source>Simulated on: %1</source><translation>仿真设备：%1</translation></message>
<message><source>Simulating the first trials…</source><translation>正在仿真首批试验…</translation></message>
<message><source>Site</source><translation>站点</translation></message>
<message><source>Sites</source><translation>站点</translation></message>
<message><source>Sites replay the trace on this model's servers. For a training job, leave this empty and choose the trace in the site.</source><translation>站点会在此模型的服务器上回放该轨迹。如用于训练作业，请留空，并在站点中选择该轨迹。</translation></message>
<message><source>Sites replay this trace on the servers of %1.</source><translation>站点会在 %1 的服务器上回放此轨迹。</translation></message>
<message><source>Siting</source><translation>选址</translation></message>
<message><source>Siting tries each data centre at the buses of its zone, and ranks the placements by how well they stay within the limits.</source><translation>选址会在各数据中心所在区域的母线上逐一尝试，并按满足限值的程度排序。</translation></message>
<message><source>Size</source><translation>容量</translation></message>
<message><source>Size
GB</source><translation>大小
GB</translation></message>
<message><source>Size
GiB</source><translation>大小
GiB</translation></message>
<message><source>Size a fleet for it</source><translation>为其规划集群</translation></message>
<message><source>Size the batteries</source><translation>电池定容</translation></message>
<message><source>Size the replicas for the load</source><translation>按负载调整副本数</translation></message>
<message><source>Sizes are a guess</source><translation>推测值</translation></message>
<message><source>Skip the k-bit preparation</source><translation>跳过 k 位预处理</translation></message>
<message><source>Sliding window</source><translation>滑动窗口</translation></message>
<message><source>Slot %1</source><translation>槽位 %1</translation></message>
<message><source>Slurm</source><translation>Slurm</translation></message>
<message><source>Slurm jobs</source><translation>Slurm 作业数</translation></message>
<message><source>Smoothing</source><translation>平滑</translation></message>
<message><source>Smoothing changes only the plot, and is not applied to curves of under 50 points.</source><translation>平滑只改变绘图，且不处理少于 50 个点的曲线。</translation></message>
<message><source>Some allocations are missing, still under way, or without a time or a GPU count. Import sacct's output once all have ended.</source><translation>部分资源分配缺失、仍在进行，或缺少时间或 GPU 数。请在全部结束后导入 sacct 的输出。</translation></message>
<message><source>Some of the project's work is not part of this campaign.</source><translation>项目中的部分工作不在此总体计划内。</translation></message>
<message><source>Some of these times are negative, so their mean is left out.</source><translation>其中一些时间为负，因此不采用其均值。</translation></message>
<message><source>Some prices are in %1</source><translation>部分价格以 %1 计</translation></message>
<message><source>Some runs are judged on a training loss and others on a validation loss, which cannot be compared.</source><translation>有的运行按训练损失评判，有的按验证损失评判，二者不可比较。</translation></message>
<message><source>Some runs count epochs and others steps, so they cannot be ranked. Enter their step time or their tokens a step.</source><translation>有的运行按轮计数，有的按步计数，因此无法排名。请输入其每步耗时或每步 token 数。</translation></message>
<message><source>Something else has changed the file.</source><translation>文件已被其他程序修改。</translation></message>
<message><source>Sort the rows by time. If they are of several GPUs or machines, tell them apart in a column called gpu or host.</source><translation>请按时间排序。若来自多个 GPU 或机器，请用名为 gpu 或 host 的列加以区分。</translation></message>
<message><source>Source</source><translation>来源</translation></message>
<message><source>Source voltage</source><translation>电源电压</translation></message>
<message><source>Spare replica</source><translation>备用副本</translation></message>
<message><source>Sparse attention</source><translation>稀疏注意力</translation></message>
<message><source>Spectrum of the first trial's power</source><translation>首次试验的功率频谱</translation></message>
<message><source>Speculative decoding</source><translation>投机解码</translation></message>
<message><source>Speculative decoding is taken to yield %1 tokens per step. No public run validates that.</source><translation>投机解码每步产出 %1 个 token。尚无公开运行验证这一点。</translation></message>
<message><source>Speed</source><translation>速度</translation></message>
<message><source>Speed differs</source><translation>速度不同</translation></message>
<message><source>Speed-up</source><translation>加速比</translation></message>
<message><source>Speed-up vs.
fewer GPUs</source><translation>加速比
相对更少卡</translation></message>
<message><source>Speed-ups</source><translation>加速比</translation></message>
<message><source>Spending</source><translation>消耗</translation></message>
<message><source>Spent
GPU-h</source><translation>已用
卡时</translation></message>
<message><source>Spent so far</source><translation>已使用</translation></message>
<message><source>Split</source><translation>分配</translation></message>
<message><source>Split it over several files.</source><translation>请拆分为多个文件。</translation></message>
<message><source>Spot</source><translation>竞价</translation></message>
<message><source>Spot lifetime</source><translation>竞价实例寿命</translation></message>
<message><source>Spot price</source><translation>竞价价格</translation></message>
<message><source>Stage %1</source><translation>第 %1 级</translation></message>
<message><source>Stall median</source><translation>停顿中位数</translation></message>
<message><source>Stall sigma</source><translation>停顿 sigma</translation></message>
<message><source>Start</source><translation>开始</translation></message>
<message><source>Start
days</source><translation>开始
天</translation></message>
<message><source>Start a New Fleet</source><translation>新建服务集群</translation></message>
<message><source>Start a Training Job</source><translation>新建训练作业</translation></message>
<message><source>Start a job from %1</source><translation>基于 %1 新建作业</translation></message>
<message><source>Start an RL Job</source><translation>新建 RL 作业</translation></message>
<message><source>Start at one of those, or add %1 to the list.</source><translation>请从其中之一开始，或将 %1 加入列表。</translation></message>
<message><source>Start-up</source><translation>启动</translation></message>
<message><source>Start-up and saving are estimated for a disk of 1 GB/s, which no measured run checks. Downloads and restarts are left out.</source><translation>启动和保存按 1 GB/s 的磁盘估算，未经实测验证。不含下载和重启。</translation></message>
<message><source>Start-up log</source><translation>启动日志</translation></message>
<message><source>Start-up runs out of memory (OOM): vLLM asks for %1, but only %2 is free beside the actor.</source><translation>启动时显存溢出（OOM）：vLLM 申请 %1，但 Actor 之外只剩 %2。</translation></message>
<message><source>State</source><translation>状态</translation></message>
<message><source>State of charge</source><translation>荷电状态</translation></message>
<message><source>State size</source><translation>状态维度</translation></message>
<message><source>State values per channel.</source><translation>每个通道的状态值个数。</translation></message>
<message><source>Status</source><translation>状态</translation></message>
<message><source>Steady median</source><translation>平稳中位数</translation></message>
<message><source>Steady sigma</source><translation>平稳 sigma</translation></message>
<message><source>Step</source><translation>步数</translation></message>
<message><source>Step
s</source><translation>每步
s</translation></message>
<message><source>Step %1 is beyond the regulator's −%2 to %2, but is used as given.</source><translation>档位 %1 超出调压器的 −%2 至 %2 范围，但仍按给定值使用。</translation></message>
<message><source>Step a number</source><translation>逐步增减数字</translation></message>
<message><source>Step breakdown, s</source><translation>每步，s</translation></message>
<message><source>Step in backward</source><translation>反向中更新</translation></message>
<message><source>Step size</source><translation>步长</translation></message>
<message><source>Step time</source><translation>每步耗时</translation></message>
<message><source>Step time
s</source><translation>每步耗时
s</translation></message>
<message><source>Step time against memory</source><translation>每步耗时与显存</translation></message>
<message><source>Step time breakdown</source><translation>每步耗时构成</translation></message>
<message><source>Step time on the %1</source><translation>%1 上的每步耗时</translation></message>
<message><source>Steps</source><translation>步数</translation></message>
<message><source>Steps
compared</source><translation>比较
步数</translation></message>
<message><source>Steps
to target</source><translation>达标
步数</translation></message>
<message><source>Steps from −16 to 16, as in reg1a=14, reg1b=6. Any fixed tap or tap change turns all regulator controls off.</source><translation>挡位为 −16 到 16，如 reg1a=14, reg1b=6。只要有固定分接头或分接头调整，所有调压器控制都会关闭。</translation></message>
<message><source>Steps in</source><translation>投入级数</translation></message>
<message><source>Steps run</source><translation>已运行步数</translation></message>
<message><source>Steps that
differ</source><translation>偏离
步数</translation></message>
<message><source>Steps, evaluation and saving</source><translation>步数、评测与保存</translation></message>
<message><source>Stop runs after %1</source><translation>运行 %1 后终止</translation></message>
<message><source>Stopped at its time-out</source><translation>超时终止</translation></message>
<message><source>Storage</source><translation>存储</translation></message>
<message><source>Storage speed</source><translation>存储速度</translation></message>
<message><source>Strategy</source><translation>策略</translation></message>
<message><source>Stud&amp;y of the Job</source><translation>此作业的实验(&amp;Y)</translation></message>
<message><source>Studies</source><translation>实验</translation></message>
<message><source>Study</source><translation>实验</translation></message>
<message><source>Successive halving is planned for the worst case, in which its longest runs are the ones that continue.</source><translation>逐轮减半按耗时最长的运行晋级来排期。</translation></message>
<message><source>Successive halving trains every run briefly, and continues only the best.</source><translation>逐轮减半先让所有运行各跑一小段，只有最好的继续。</translation></message>
<message><source>Such layers that read an earlier layer's KV cache.</source><translation>此类层中读取前面某层 KV 缓存的层数。</translation></message>
<message><source>Summaries</source><translation>汇总</translation></message>
<message><source>Surplus</source><translation>额外占用</translation></message>
<message><source>Sweep</source><translation>超参搜索</translation></message>
<message><source>Sweep &amp;Parameter</source><translation>扫描参数(&amp;P)</translation></message>
<message><source>Sweep parameter</source><translation>扫描参数</translation></message>
<message><source>Sweep parameters</source><translation>扫描参数</translation></message>
<message><source>Sweep the learning rate first</source><translation>先扫描学习率</translation></message>
<message><source>Sweep the tuning</source><translation>扫描参数</translation></message>
<message><source>Sweeps</source><translation>扫描</translation></message>
<message><source>Switch to %1</source><translation>改用 %1</translation></message>
<message><source>Switched capacitors</source><translation>投切电容器</translation></message>
<message><source>Switching</source><translation>切换代价</translation></message>
<message><source>T&amp;imetable Period</source><translation>时段(&amp;I)</translation></message>
<message><source>T&amp;o the Study</source><translation>添加到实验(&amp;O)</translation></message>
<message><source>T&amp;raining Job</source><translation>训练作业(&amp;R)</translation></message>
<message><source>TFLOP/s</source><translation>TFLOP/s</translation></message>
<message><source>TOP/s</source><translation>TOP/s</translation></message>
<message><source>TP %1, PP %2, DP %3</source><translation>TP %1，PP %2，DP %3</translation></message>
<message><source>TP across nodes</source><translation>跨节点 TP</translation></message>
<message><source>TP collectives</source><translation>TP 集合通信</translation></message>
<message><source>TPOT</source><translation>TPOT</translation></message>
<message><source>TPOT
ms</source><translation>TPOT
ms</translation></message>
<message><source>TPOT (%1)</source><translation>TPOT（%1）</translation></message>
<message><source>TPOT SLO</source><translation>TPOT SLO</translation></message>
<message><source>TPOT SLO
ms</source><translation>TPOT SLO
ms</translation></message>
<message><source>TPOT SLO misses</source><translation>TPOT SLO 违约</translation></message>
<message><source>TPOT against throughput</source><translation>TPOT 与吞吐量</translation></message>
<message><source>TPOT as a share of each SLO</source><translation>TPOT 占各自 SLO 的比例</translation></message>
<message><source>TPOT at batch %1</source><translation>批量 %1 的 TPOT</translation></message>
<message><source>TTFT breakdown</source><translation>TTFT 构成</translation></message>
<message><source>Take its new content from %1.</source><translation>请从 %1 取回新内容。</translation></message>
<message><source>Tap</source><translation>分接头</translation></message>
<message><source>Tap change</source><translation>分接头调整</translation></message>
<message><source>Tap changes</source><translation>分接头调整</translation></message>
<message><source>Taps</source><translation>分接头</translation></message>
<message><source>Target</source><translation>目标</translation></message>
<message><source>Target load</source><translation>目标负载</translation></message>
<message><source>Target loss</source><translation>目标损失</translation></message>
<message><source>Tas&amp;k of the Campaign</source><translation>总体计划中的任务(&amp;K)</translation></message>
<message><source>Task</source><translation>任务</translation></message>
<message><source>Task-provisioned</source><translation>任务占用</translation></message>
<message><source>Task-provisioned time counts each run's own GPUs. Reserved time counts all the allocation's GPUs during a run. The whole allocation also counts the time between runs. Failed runs count, and waiting in the queue does not.</source><translation>任务占用时间只计各次运行自己的 GPU；预留时间计运行期间分配到的全部 GPU；整个资源分配还计入运行之间的时间。失败的运行计入，排队等待不计入。</translation></message>
<message><source>Tell the figure's series apart by colour alone.</source><translation>仅用颜色区分插图中的数据系列。</translation></message>
<message><source>Tell them apart in a column called gpu or host, or keep one row for each time.</source><translation>请用名为 gpu 或 host 的列加以区分，或每个时间只保留一行。</translation></message>
<message><source>Tensor %1 × pipeline %2 × data %3 is not the replica's %4.</source><translation>张量 %1 × 流水线 %2 × 数据 %3 不等于副本的 %4。</translation></message>
<message><source>Tensor (TP)</source><translation>张量（TP）</translation></message>
<message><source>Tensor parallelism over %1 GPUs spans more than one node of %2, which is slow.</source><translation>%1 个 GPU 的张量并行超出了单节点的 %2 个，速度较慢。</translation></message>
<message><source>Tensor-parallel GPUs also share the norms and their activations.</source><translation>张量并行的 GPU 也分担归一化层及其激活值。</translation></message>
<message><source>Tensor-parallel collectives overlap with their GEMMs.</source><translation>张量并行的集合通信与其 GEMM 重叠执行。</translation></message>
<message><source>TensorBoard exports a sample of 1,000 points, which can miss spikes.</source><translation>TensorBoard 只抽样导出 1,000 个点，可能漏掉尖峰。</translation></message>
<message><source>Text around the data was skipped: “%1…”.</source><translation>已跳过数据前后的文本：“%1…”。</translation></message>
<message><source>Text decoder</source><translation>文本解码器</translation></message>
<message><source>Text only</source><translation>仅文本</translation></message>
<message><source>That figure ignores overvoltage.</source><translation>这未考虑电压过高的情况。</translation></message>
<message><source>That includes %1 which fleets occupy all the time.</source><translation>其中包括服务集群始终占用的 %1。</translation></message>
<message><source>That is %1.</source><translation>这是%1。</translation></message>
<message><source>That is a forecast.</source><translation>这是预测值。</translation></message>
<message><source>That is by the published Chinchilla law, which holds only for pre-training on its own data.</source><translation>这依据的是已发表的 Chinchilla 定律，它仅适用于在其自身数据上的预训练。</translation></message>
<message><source>That is by the scaling law “%1”.</source><translation>这依据的是缩放定律“%1”。</translation></message>
<message><source>That is extrapolated.</source><translation>此结果为外推值。</translation></message>
<message><source>That is its validation loss.</source><translation>这是其验证损失。</translation></message>
<message><source>That is over the limit of %1 requests in a run.</source><translation>超出每次运行 %1 个请求的限制。</translation></message>
<message><source>That is superlinear, because on %1 it has room only for a micro batch of %2, against %3.</source><translation>这超过线性，因为在 %1 上只放得下微批量 %2，而非 %3。</translation></message>
<message><source>That is superlinear, because on %1 it needs gradient checkpointing to be sure of fitting.</source><translation>这是超线性的，因为在 %1 上需要梯度检查点才能确保放得下。</translation></message>
<message><source>That is superlinear, because on %1 its best layout is a slower one: %2.</source><translation>这超过线性，因为在 %1 上的最佳布局更慢：%2。</translation></message>
<message><source>That is superlinear, because on %1 its global batch is only %2, against %3.</source><translation>这高于线性，因为在 %1 上全局批量只有 %2，而不是 %3。</translation></message>
<message><source>That is the forecast for “%1”.</source><translation>这是“%1”的预测值。</translation></message>
<message><source>That is what the runs of “%1” imply at this batch size.</source><translation>这是根据“%1”的各次运行在此批量下推算的。</translation></message>
<message><source>That is what “%1” took.</source><translation>这是“%1”的实际用量。</translation></message>
<message><source>That lasts up to %1 in a trial.</source><translation>单次试验中最长持续 %1。</translation></message>
<message><source>That makes %1 runs in %2 allocations; the limits are %3 and %4.</source><translation>这样共有 %1 次运行、%2 次资源分配，而限制分别为 %3 和 %4。</translation></message>
<message><source>The %1 has no NVLink, so PCIe is assumed.</source><translation>%1 没有 NVLink，按 PCIe 计。</translation></message>
<message><source>The %1 has no tensor cores for %2.</source><translation>%1 没有支持 %2 的 Tensor Core。</translation></message>
<message><source>The %1 has no training kernels for %2.</source><translation>%1 没有 %2 的训练内核。</translation></message>
<message><source>The %1 phase runs out of memory (OOM): it needs %2 on a GPU that has %3.</source><translation>%1 阶段显存溢出（OOM）：需要 %2，而 GPU 只有 %3。</translation></message>
<message><source>The %1 requests shown that arrived from %2 s to %3 s</source><translation>所示请求中在 %2 s 至 %3 s 到达的 %1 个</translation></message>
<message><source>The %1 sequences of a step do not divide evenly over %2.</source><translation>每步的 %1 条序列无法均分到 %2 上。</translation></message>
<message><source>The API is cheaper than the fixed fleet even at the peak load all day.</source><translation>即使全天处于峰值负载，API 也比固定集群便宜。</translation></message>
<message><source>The CPU was used instead.</source><translation>已改用 CPU。</translation></message>
<message><source>The CPUs for each allocation. 0 uses the cluster's default.</source><translation>每次资源分配的用量。0 表示由集群决定。</translation></message>
<message><source>The GPU count</source><translation>GPU 数</translation></message>
<message><source>The GPU count (%1) must equal tp × pp × cp × dp (%2).</source><translation>GPU 数（%1）必须等于 tp × pp × cp × dp（%2）。</translation></message>
<message><source>The GPU that it ran on.</source><translation>运行所用的 GPU。</translation></message>
<message><source>The GPU “%1” is not known.</source><translation>未知的 GPU“%1”。</translation></message>
<message><source>The GPU's</source><translation>随 GPU</translation></message>
<message><source>The GPU's best</source><translation>GPU 的最快链路</translation></message>
<message><source>The GPU-hours</source><translation>卡时构成</translation></message>
<message><source>The GPU-hours and cost of “%1” are unknown until its number of GPUs is entered.</source><translation>在输入 GPU 数量之前，“%1”的 GPU 小时和费用未知。</translation></message>
<message><source>The GPUs of a node are joined pair by pair, without a switch, so a few of them get only a part of the link's rate.</source><translation>节点内的 GPU 两两直连，不经交换机，因此只用少数几个时仅能获得部分链路带宽。</translation></message>
<message><source>The GPUs of a training job that runs beside the fleet. Their power rises and falls together.</source><translation>叠加在服务集群之上的作业的 GPU 数。它们的功率同步变化。</translation></message>
<message><source>The GPUs of one allocation, which are all on one node.</source><translation>每次资源分配的 GPU 数，均位于同一节点。</translation></message>
<message><source>The GPUs that it has for serving. Replicas that are shifted here run on those that its own fleet does not need.</source><translation>可用于推理服务的 GPU 数。迁入的副本使用其自身集群不需要的 GPU。</translation></message>
<message><source>The GPUs that it ran on, which give its GPU-hours and cost.</source><translation>用于计算卡时和成本。</translation></message>
<message><source>The GPUs that it ran on.</source><translation>运行所用的 GPU。</translation></message>
<message><source>The GPUs that it runs on, with their links and price.</source><translation>运行所用的 GPU 及其链路和价格。</translation></message>
<message><source>The GPUs that one copy of the model runs on.</source><translation>运行一份模型所用的 GPU 数。</translation></message>
<message><source>The GPUs that the block holds. Work on CPUs holds none.</source><translation>这段时间占用的 GPU 数。CPU 上的工作不占用 GPU。</translation></message>
<message><source>The JSON ends too early.</source><translation>JSON 意外结束。</translation></message>
<message><source>The JSON is broken at column %1.</source><translation>JSON 在第 %1 列有错。</translation></message>
<message><source>The KV cache cannot hold batch %1; it holds about %2 sequences.</source><translation>KV 缓存容纳不下批量 %1，约可维持 %2。</translation></message>
<message><source>The KV cache cannot hold one request: of a GPU's %1, weights take %2 and overheads %3.</source><translation>KV 缓存连一个请求也放不下：每块 GPU 的 %1 中，权重占 %2，额外开销占 %3。</translation></message>
<message><source>The KV cache holds %1 tokens (%2), and a running sequence uses %3 of them on average.</source><translation>缓存可容纳 %1 个 token（%2），运行中的序列平均已有 %3 个。</translation></message>
<message><source>The KV cache holds %1 tokens.</source><translation>KV 缓存可容纳 %1 个 token。</translation></message>
<message><source>The KV cache holds about %1</source><translation>KV 缓存约可维持 %1</translation></message>
<message><source>The KV cache of %1 cannot hold its batch of %2, but it is simulated as if it could.</source><translation>%1 无法维持批量 %2，但仿真时仍按能维持处理。</translation></message>
<message><source>The MLP's intermediate size</source><translation>MLP 宽度</translation></message>
<message><source>The MinTap of “%1” is not below its MaxTap.</source><translation>“%1”的 MinTap 不低于 MaxTap。</translation></message>
<message><source>The NVIDIA driver supports CUDA %1, and this build needs %2.</source><translation>NVIDIA 驱动支持 CUDA %1，而此版本需要 %2。</translation></message>
<message><source>The RAM of one node, which must hold all that is offloaded.</source><translation>单个节点的内存，须容纳所有卸载的内容。</translation></message>
<message><source>The RAM that the job may take on each node.</source><translation>作业在每个节点上可用的内存。</translation></message>
<message><source>The RL or training job that it varies. The study uses that job's price, and its caps on cost, GPUs and power.</source><translation>实验所改变的 RL 或训练作业。价格以及费用、GPU 数和功率的上限均沿用该作业的。</translation></message>
<message><source>The SLO is met up to %1.</source><translation>负载不超过 %1 时满足 SLO。</translation></message>
<message><source>The TOML is broken: %1.</source><translation>TOML 有误：%1。</translation></message>
<message><source>The YAML is broken: %1.</source><translation>YAML 有误：%1。</translation></message>
<message><source>The adjustment refits the framework's twelve constants on all runs with this GPU type and framework. The error after it is measured by 8-fold cross-validation.</source><translation>调整时会用此 GPU 型号和框架的所有运行重新拟合该框架的十二个常数。调整后的误差在留出的运行上计算，每次留出八分之一。</translation></message>
<message><source>The allocation whose price turns GPU-hours into cost.</source><translation>用哪个配额的价格将卡时换算为费用。</translation></message>
<message><source>The architecture “%1” is not known, so its sizes are a guess from the usual keys.</source><translation>架构“%1”未知，其尺寸是根据常见的键推测的。</translation></message>
<message><source>The bandwidth between nodes, per GPU.</source><translation>节点之间每个 GPU 的带宽。</translation></message>
<message><source>The bandwidth of NVLink or a similar link, in one direction; 0 if the GPU has only PCIe.</source><translation>NVLink 或同类链路的单向带宽；若 GPU 只有 PCIe，则填 0。</translation></message>
<message><source>The bank of “%1” is opened, is in series or has a second control.</source><translation>“%1”的电容器组已断开、为串联，或另有一个控制器。</translation></message>
<message><source>The baseline has 1 in float64, and 16 otherwise.</source><translation>基线在 float64 下为 1，其他为 16。</translation></message>
<message><source>The baseline has 1,024.</source><translation>基线为 1,024。</translation></message>
<message><source>The baseline has 100. A few are enough to check a machine.</source><translation>基线为 100。检查机器只需几步。</translation></message>
<message><source>The baseline has no run at these sizes, so only the speed can be compared.</source><translation>基线没有这些尺寸的运行，因此只能比较速度。</translation></message>
<message><source>The baseline's losses and step times are from Microsoft's Tutel. At other sizes its times are scaled by the arithmetic, which flatters a GPU.</source><translation>基线的损失和每步耗时来自 Microsoft 的 Tutel。其他尺寸下的耗时按计算量换算，这会高估 GPU 的性能。</translation></message>
<message><source>The batch that each replica runs. Fleet totals use it.</source><translation>每个副本运行的批量。集群总计按此计算。</translation></message>
<message><source>The batch that ran. Other sizes scale the trace by the model's power curve.</source><translation>运行时的批量。其他批量按模型的功率曲线缩放轨迹。</translation></message>
<message><source>The best layout for each TP, PP and EP (%1)</source><translation>每种 TP、PP 和 EP 的最佳布局（%1）</translation></message>
<message><source>The best layout is: %1.</source><translation>最佳布局是：%1。</translation></message>
<message><source>The block size must be 16, 32, 64 or 128.</source><translation>块大小必须是 16、32、64 或 128。</translation></message>
<message><source>The block size must be a multiple of 16.</source><translation>块大小必须是 16 的倍数。</translation></message>
<message><source>The budget cannot be checked until “%1” says how many hours it runs.</source><translation>“%1”未指定运行小时数，无法检查预算。</translation></message>
<message><source>The built-in constants were fitted on public runs, including LM-SimBench's Qwen1.5-1.8B. For those runs, the error before is not a held-out error.</source><translation>内置常数由公开运行拟合得出，其中包括 LM-SimBench 的 Qwen1.5-1.8B。对这些运行而言，调整前的误差不是留出误差。</translation></message>
<message><source>The buses that siting tries for it, separated by commas; by default every monitored bus with three phases.</source><translation>选址时尝试的母线，以逗号分隔；默认为所有受监视的三相母线。</translation></message>
<message><source>The buses to try, separated by commas; by default every monitored bus with three phases.</source><translation>要尝试的母线，以逗号分隔；默认为所有受监测的三相母线。</translation></message>
<message><source>The busiest GPU's experts are taken to get 20% more tokens than the mean, which no measured run checks.</source><translation>假定最忙的 GPU 上的专家比平均多分到 20% 的 token，这未经实测运行验证。</translation></message>
<message><source>The bytes per token that the indexers of all layers cache.</source><translation>所有层的索引器为每个 token 缓存的字节数。</translation></message>
<message><source>The cache entries per token, over all layers, that are kept beyond the window.</source><translation>每个 token 在所有层中于窗口之外保留的缓存条目数。</translation></message>
<message><source>The call was cancelled.</source><translation>调用已取消。</translation></message>
<message><source>The campaign cannot be planned as it is.</source><translation>当前的总体计划无法排期。</translation></message>
<message><source>The campaign finished on %1, and used %2.</source><translation>总体计划已于%1完成，使用了 %2。</translation></message>
<message><source>The campaign finishes by %1 in 9 of 10 trials, using %2.</source><translation>在九成试验中，总体计划可在%1前完成，使用 %2。</translation></message>
<message><source>The campaign has no task yet. Add training jobs to the project, or a block of GPU time.</source><translation>总体计划中还没有任务。请向项目添加训练作业，或添加一段 GPU 时间。</translation></message>
<message><source>The caps are in %1 and the price in %2, so the cost caps are not checked.</source><translation>上限以 %1 计，价格以 %2 计，因此不检查费用。</translation></message>
<message><source>The chance that a draft token is accepted, given that those before it were.</source><translation>在之前的草稿均被接受时，某个草稿被接受的概率。</translation></message>
<message><source>The cheapest is %1.</source><translation>成本最低的是 %1。</translation></message>
<message><source>The cheapest is %1. That difference is within the prediction error, and the fleet above is simpler or better validated.</source><translation>最便宜的是 %1。差距在模型误差范围内，而上面的集群更简单或验证更充分。</translation></message>
<message><source>The cheapest option that finishes in time is recommended.</source><translation>推荐能按时完成的最便宜方案。</translation></message>
<message><source>The cheapest per million output tokens that meets the TPOT SLO is %1.</source><translation>满足 TPOT SLO 且每百万输出 token 成本最低的是 %1。</translation></message>
<message><source>The checkpoint asks vLLM for an FP8 KV cache.</source><translation>该检查点要求 vLLM 使用 FP8 KV 缓存。</translation></message>
<message><source>The class “%1” is outside what Loadline reads.</source><translation>Loadline 不支持类“%1”。</translation></message>
<message><source>The client held requests back, with about %1 in flight. That is taken as its cap.</source><translation>客户端限制了请求发送，在途请求约 %1 个。以此作为其上限。</translation></message>
<message><source>The column “%1” is missing.</source><translation>缺少“%1”列。</translation></message>
<message><source>The command does not give the size of the vocabulary, so the model is taken to be %1, which has its other sizes.</source><translation>命令未给出词表大小，因此按其他尺寸相符的 %1 处理。</translation></message>
<message><source>The command does not give the size of the vocabulary.</source><translation>命令未给出词表大小。</translation></message>
<message><source>The command does not pass the parameter “%1”, so all its values would run the same job.</source><translation>命令没有传入参数“%1”，因此它的所有取值都会运行相同的作业。</translation></message>
<message><source>The command of “%1” does not use %2, so its runs would not do what is planned.</source><translation>“%1”的命令未使用 %2，其运行将与计划不符。</translation></message>
<message><source>The command states neither the GPU type nor the lengths of the requests.</source><translation>命令既未说明 GPU 型号，也未说明请求长度。</translation></message>
<message><source>The command “%1” is outside what Loadline reads.</source><translation>Loadline 不支持命令“%1”。</translation></message>
<message><source>The command, to run on each node</source><translation>在每个节点上运行的命令</translation></message>
<message><source>The compute budget to split between parameters and tokens. An H100 at 40% MFU does 1.4 EFLOP per hour.</source><translation>要在参数量和 token 数之间分配的计算量。一个 H100 以峰值的 40% 运行，每小时可完成 1.4 EFLOP。</translation></message>
<message><source>The config lacks a list of models, with their model_id, GPUs per replica and replicas.</source><translation>配置中缺少模型列表（含 model_id、每副本 GPU 数和副本数）。</translation></message>
<message><source>The config “%1” was not found.</source><translation>未找到配置“%1”。</translation></message>
<message><source>The configured batch of %1 is too large for the KV cache, which holds about %2 sequences, so totals at that batch are too high.</source><translation>配置的批量 %1 受 KV 限制：缓存约可维持 %2，因此该批量下的合计值偏高。</translation></message>
<message><source>The configured batch of %1 misses the TPOT SLO by %2.</source><translation>配置的批量 %1 超出 TPOT SLO %2。</translation></message>
<message><source>The constants are adjusted by %1 run of yours.</source><translation>常数已按您的 %1 次运行调整。</translation></message>
<message><source>The constants are adjusted by %1 runs of yours.</source><translation>常数已按您的 %1 次运行调整。</translation></message>
<message><source>The constants are fitted on fine-tuning runs published by IBM, Answer.AI, IST Austria, Alibaba Cloud, ModelScope, Lightning AI, Hugging Face and NVIDIA.</source><translation>常数拟合自 IBM、Answer.AI、IST Austria、阿里云、ModelScope、Lightning AI、Hugging Face 和 NVIDIA 公布的微调运行。</translation></message>
<message><source>The constants are fitted on runs published by NVIDIA, Moore Threads, Hugging Face, MosaicML, KAIST, the PyTorch team and the LM-SimBench authors.</source><translation>常数由 NVIDIA、Moore Threads、Hugging Face、MosaicML、KAIST、PyTorch 团队和 LM-SimBench 作者公开的运行拟合得出。</translation></message>
<message><source>The constants were fitted on the ML.ENERGY Benchmark (arXiv:2505.06371), on public runs by SemiAnalysis, NVIDIA, IBM, CloudRift, dstack, SGLang, BLIS, llm-inferno and others, and on start-up logs from the llm-d project and vLLM's users.</source><translation>常数拟合自 ML.ENERGY 基准（arXiv:2505.06371），SemiAnalysis、NVIDIA、IBM、CloudRift、dstack、SGLang、BLIS、llm-inferno 等的公开运行，以及 llm-d 项目和 vLLM 用户的启动日志。</translation></message>
<message><source>The context-parallel size: the GPUs that share each sequence.</source><translation>分担每条序列的 GPU 数。</translation></message>
<message><source>The controller may lower the power limit this far, to stay within the cap and the voltage band. That frees far more power than batch sizes do.</source><translation>控制器可将该限制降到此值，以满足功率上限和电压范围。这比调节批量大小释放的功率多得多。</translation></message>
<message><source>The controls act only over time, so they move only when a site is simulated.</source><translation>控制器仅随时间推移而动作，例如在站点中。</translation></message>
<message><source>The controls are off.</source><translation>控制已关闭。</translation></message>
<message><source>The copies of the model that share the load.</source><translation>分担负载的模型副本。</translation></message>
<message><source>The corners of its profile, in rising order.</source><translation>曲线各拐点的时刻，按递增顺序。</translation></message>
<message><source>The cost difference from %1 is within the prediction error.</source><translation>与 %1 的成本差距在误差之内。</translation></message>
<message><source>The critical batch is about %1 tokens a step. There, a run takes twice the fewest steps (%2) and twice the fewest tokens (%3); beyond it, more GPUs buy little time. This holds only if the runs differ in nothing but a well-tuned batch size.</source><translation>临界批量约为每步 %1 个 token。此时所需步数是最少步数（%2）的两倍，token 数也是最少 token 数（%3）的两倍；超过它后，增加 GPU 省不了多少时间。前提是各次运行仅批量不同，且都已调好参数。</translation></message>
<message><source>The currency of the prices that you enter.</source><translation>所输入价格的货币。</translation></message>
<message><source>The currency of the two cost caps.</source><translation>两项费用上限所用的货币。</translation></message>
<message><source>The currency of your price, such as USD or EUR. Loadline converts nothing.</source><translation>价格所用的货币，如 USD 或 EUR。Loadline 不做换算。</translation></message>
<message><source>The currency of your prices and of the budget, such as USD or EUR. Loadline converts nothing.</source><translation>价格和预算的币种，例如 USD 或 EUR。Loadline 不做换算。</translation></message>
<message><source>The curve “%1” is shifted, scaled or in a file.</source><translation>曲线“%1”经过平移、缩放，或位于文件中。</translation></message>
<message><source>The data-parallel size: the copies of the attention layers inside one replica, each with its own KV cache.</source><translation>单个副本内注意力层的份数，每份有各自的 KV 缓存。</translation></message>
<message><source>The default failure rate is from Kokolis and others, “Revisiting Reliability” (Meta); the queue wait from the Acme trace; and the spot lifetime from SkyPilot's traces.</source><translation>默认故障率来自 Kokolis 等人的《Revisiting Reliability》（Meta），排队时间来自 Acme 轨迹，竞价实例寿命来自 SkyPilot 的轨迹。</translation></message>
<message><source>The default for allocations that do not set their own.</source><translation>常见的节点规格，配额未指定时采用。</translation></message>
<message><source>The defaults of the trainer “%1” are not known.</source><translation>训练器“%1”的默认值未知。</translation></message>
<message><source>The dense rate, or 0 if the GPU computes this format in 16 bits.</source><translation>稠密算力；若 GPU 以 16 位计算此格式，则填 0。</translation></message>
<message><source>The dense tensor-core rate. Vendors often quote twice this, with sparsity.</source><translation>Tensor Core 的稠密算力。厂商常标稀疏算力，为此值的两倍。</translation></message>
<message><source>The dependencies form a cycle: %1.</source><translation>依赖关系构成循环：%1。</translation></message>
<message><source>The device has no kernel named “%1”.</source><translation>该设备没有名为“%1”的内核。</translation></message>
<message><source>The diagram is laid out without it.</source><translation>接线图将在没有该文件的情况下排布。</translation></message>
<message><source>The distribution network that the site is connected to. For your own, import its main .dss file. Without one, only the power cap counts.</source><translation>站点接入的电网。如需使用自己的电网，请导入其 .dss 主文件。不选馈线时只考虑功率上限。</translation></message>
<message><source>The donor-copy predictor matches runs by this name, or else by micro batch size, vLLM fraction and offload.</source><translation>近邻复制按此名称匹配运行，否则按微批量、vLLM 显存比例和卸载设置匹配。</translation></message>
<message><source>The donor-copy predictor matches runs by this name, or else by their maximum lengths.</source><translation>近邻复制按此名称匹配运行，否则按长度上限匹配。</translation></message>
<message><source>The embedding and the head are trained in full beside the adapters, as with modules_to_save.</source><translation>除适配器外，嵌入层和输出头也全量训练，同 modules_to_save。</translation></message>
<message><source>The ends of the figure's x-axis.</source><translation>插图 x 轴的范围。</translation></message>
<message><source>The ends of the figure's y-axis.</source><translation>插图 y 轴的范围。</translation></message>
<message><source>The engine may not start: the KV cache has %1 on each GPU.</source><translation>引擎可能无法启动：每个 GPU 上的 KV 缓存为 %1。</translation></message>
<message><source>The engine plans a step while the one before it runs. Steps are shorter, but a new request waits for one more.</source><translation>引擎在上一步运行时规划下一步。每步更短，但新请求要多等一步。</translation></message>
<message><source>The engine runs without CUDA graphs, which makes small steps slow.</source><translation>引擎不使用 CUDA Graph，小步会因此变慢。</translation></message>
<message><source>The engine's release, such as 0.19.</source><translation>引擎的版本号，如 0.19。</translation></message>
<message><source>The events hold no scalars.</source><translation>事件中没有标量。</translation></message>
<message><source>The expert-parallel size: the GPUs that share the experts.</source><translation>分担各专家的 GPU 数。</translation></message>
<message><source>The expert-parallel size: the GPUs that the experts are distributed over. With 1, every expert is sliced over the GPUs instead.</source><translation>将专家分配到多少个 GPU 上。为 1 时则将每个专家切分到各 GPU。</translation></message>
<message><source>The export would replace this file, which is not as an export left it.</source><translation>导出会替换此文件，但它并非先前导出所留下的原样文件。</translation></message>
<message><source>The export writes scripts and submits nothing. The scripts submit %1 jobs, including spares that take over after a failure. Import sacct's output at any time to replan the remaining work.</source><translation>导出只写脚本，不提交任何作业。算上故障后接手的备用作业，脚本将提交 %1 个作业。随时导入 sacct 的输出即可重新规划剩余工作。</translation></message>
<message><source>The extra GPUs do not pay off: under control, the whole fleet delivers %1 fewer tokens.</source><translation>增加的 GPU 并不划算：在控制下，总 token 数反而少 %1。</translation></message>
<message><source>The fastest is %1.</source><translation>最快的是 %1。</translation></message>
<message><source>The feeder cannot carry this load: reduce it, or check the units of loads and lengths.</source><translation>馈线无法承载此负荷：请减小负荷，或检查负荷和长度的单位。</translation></message>
<message><source>The feeder has no bus “%1”.</source><translation>馈线中没有母线“%1”。</translation></message>
<message><source>The feeder has no transformer or regulator “%1”.</source><translation>馈线中没有变压器或调压器“%1”。</translation></message>
<message><source>The feeder is over the count limit of %1 batch edits.</source><translation>馈线超出 %1 次批量编辑的限制。</translation></message>
<message><source>The feeder is over the count limit of %1 commands.</source><translation>馈线超出 %1 条命令的数量限制。</translation></message>
<message><source>The feeder is over the count limit of %1 files.</source><translation>馈线超出 %1 个文件的数量限制。</translation></message>
<message><source>The feeder is over the count limit of %1 power flows.</source><translation>馈线超出 %1 次潮流计算的限制。</translation></message>
<message><source>The feeder with its own loads, and no site</source><translation>仅带自身负荷、未接站点的馈线</translation></message>
<message><source>The fewest GPUs, up to 16, on which vLLM starts with room for one sequence of %1 tokens.</source><translation>使 vLLM 能够启动并容纳一条 %1 token 序列的最少 GPU 数（至多 16 个）。</translation></message>
<message><source>The figure would be empty.</source><translation>插图将是空的。</translation></message>
<message><source>The figure's size: one-column, two-columns, slide, 5x3in or 8.5x6cm.</source><translation>插图尺寸：one-column、two-columns、slide、5x3in 或 8.5x6cm。</translation></message>
<message><source>The figures are predictions, as the recipes hold only settings. They are benchmarks, with forced load balancing. Differences in their dispatchers, CUDA graphs and paged activations are not modelled.</source><translation>数值均为预测；配方只包含设置。它们是强制均衡路由的基准测试。未区分其分发器、CUDA Graph 和分页激活值。</translation></message>
<message><source>The figures of the feeder “%1” are from %2.</source><translation>馈线“%1”的数据来自 %2。</translation></message>
<message><source>The file cannot be read to its end.</source><translation>无法读完该文件。</translation></message>
<message><source>The file cannot be read: %1.</source><translation>无法读取文件：%1。</translation></message>
<message><source>The file cannot be written: %1.</source><translation>无法写入文件：%1。</translation></message>
<message><source>The file does not say how many GPUs it ran on.</source><translation>文件未说明使用了多少个 GPU。</translation></message>
<message><source>The file does not say which GPU it ran on.</source><translation>文件未说明使用的是哪种 GPU。</translation></message>
<message><source>The file does not say which model was served.</source><translation>文件未说明部署的是哪个模型。</translation></message>
<message><source>The file ends within this request, which is left out.</source><translation>文件在此请求中途结束，该请求已排除。</translation></message>
<message><source>The file exists and is not a Loadline project, so it was not changed.</source><translation>该文件已存在且不是 Loadline 项目，因此未作修改。</translation></message>
<message><source>The file exists and is not an earlier export of this, so it was not changed.</source><translation>该文件已存在，且不是此内容先前的导出，因此未作更改。</translation></message>
<message><source>The file exists, so it was not changed.</source><translation>该文件已存在，因此未作修改。</translation></message>
<message><source>The file expands past the limit of %1 values or %2 levels.</source><translation>文件展开后超过 %1 个值或 %2 层的上限。</translation></message>
<message><source>The file has been moved or removed.</source><translation>文件已被移动或删除。</translation></message>
<message><source>The file has content that Loadline did not write, so nothing was written.</source><translation>该文件含有你自己的内容，因此未写入任何文件。</translation></message>
<message><source>The file holds a project of a newer Loadline, and was not changed.</source><translation>该文件是较新版 Loadline 的项目，未作修改。</translation></message>
<message><source>The file holds only null bytes from here, as after a crash, so some of it may be missing.</source><translation>文件从此处起全是空字节，像是崩溃所致，内容可能有缺失。</translation></message>
<message><source>The file is a project or holds data for one, so it was not changed.</source><translation>该文件是项目或含有项目所用的数据，因此未作更改。</translation></message>
<message><source>The file is a project, so it was not changed.</source><translation>该文件是一个项目，因此未作更改。</translation></message>
<message><source>The file is empty.</source><translation>文件为空。</translation></message>
<message><source>The file is over the limit of 1 MiB for a launch config.</source><translation>文件超过启动配置的 1 MiB 上限。</translation></message>
<message><source>The file is over the size limit of %1 MiB.</source><translation>文件超出 %1 MiB 的大小限制。</translation></message>
<message><source>The file is skipped.</source><translation>已跳过该文件。</translation></message>
<message><source>The file that this names was not found, so its settings are inferred from its name.</source><translation>未找到此处指定的文件，因此按其文件名的含义处理。</translation></message>
<message><source>The file that this names was not found.</source><translation>未找到此处指定的文件。</translation></message>
<message><source>The file “%1” was not found.</source><translation>未找到文件“%1”。</translation></message>
<message><source>The files ask for both DeepSpeed and FSDP.</source><translation>文件同时要求 DeepSpeed 和 FSDP。</translation></message>
<message><source>The files do not say which model was trained.</source><translation>文件未说明训练的是哪个模型。</translation></message>
<message><source>The files do not state: %1.</source><translation>文件未说明：%1。</translation></message>
<message><source>The files for %1 can only be data-parallel.</source><translation>%1 的文件只支持数据并行。</translation></message>
<message><source>The files name no model.</source><translation>文件未指定模型。</translation></message>
<message><source>The final learning rate, as a share of the peak.</source><translation>相对于峰值学习率的比例。</translation></message>
<message><source>The finish date is not known: %1 of %2 jobs cannot be planned, and the figures leave them out.</source><translation>完成日期未知：%2 个作业中有 %1 个无法排期，数字中未计入它们。</translation></message>
<message><source>The first day, such as %1.</source><translation>第一天，例如 %1。</translation></message>
<message><source>The fixed fleet and the API cost the same at %1 requests per month, a mean of %2. You have %3.</source><translation>每月 %1 个请求（平均 %2）时，固定集群与 API 成本持平。当前为 %3。</translation></message>
<message><source>The fleet</source><translation>服务集群</translation></message>
<message><source>The fleet can serve up to %1 (%2). At the low end of that range it is overloaded.</source><translation>集群可承载 %1（%2）。在该区间的低端会过载。</translation></message>
<message><source>The fleet has %1.</source><translation>服务集群现有 %1 个。</translation></message>
<message><source>The fleet has over %1 data-parallel ranks.</source><translation>集群的数据并行 rank 超过 %1 个。</translation></message>
<message><source>The fleet is overloaded: the load is %1, but it can serve only %2 (%3).</source><translation>过载：需处理 %1，但只能处理 %2（%3）。</translation></message>
<message><source>The fleet meets the SLO in at least nine of ten simulations, at %1 above the peak load.</source><translation>负载比峰值高 %1 时，集群在至少九成的种子下满足 SLO。</translation></message>
<message><source>The fleet meets the SLO: %1.</source><translation>集群满足 SLO：%1。</translation></message>
<message><source>The fleet misses the SLO, as too few requests are served.</source><translation>集群未满足 SLO，因为处理的请求太少。</translation></message>
<message><source>The fleet misses the SLO: %1.</source><translation>集群未满足 SLO：%1。</translation></message>
<message><source>The fleet must meet the SLO at this much above the peak load.</source><translation>负载比峰值高出这么多时，集群仍满足 SLO。</translation></message>
<message><source>The fleet must meet the SLO while one replica is down.</source><translation>一个副本宕机时，集群仍满足 SLO。</translation></message>
<message><source>The fleet serves no “%1”, so “%2” has no effect.</source><translation>服务集群未部署“%1”，因此“%2”不起作用。</translation></message>
<message><source>The fleet that runs here, from its configured batch sizes.</source><translation>在此运行的服务集群，从其配置的批量开始。</translation></message>
<message><source>The folder holds %1 .dss files that begin a circuit, not one.</source><translation>文件夹中定义电路的 .dss 文件有 %1 个，而不是一个。</translation></message>
<message><source>The folder holds the ledger of another script, so it was not changed.</source><translation>该文件夹含有另一个脚本的台账，因此未作修改。</translation></message>
<message><source>The folder “%1” was not found.</source><translation>未找到文件夹“%1”。</translation></message>
<message><source>The form is that of Hoffmann and others, with 6·N·D FLOP for a run. Its constants are poorly pinned down, so trust its losses more than its split.</source><translation>公式形式来自 Hoffmann 等人，每次运行按 6·N·D FLOP 计。其常数难以准确确定，因此损失值比分配方案更可信。</translation></message>
<message><source>The format of the frozen weights, which each pass dequantises.</source><translation>冻结权重的格式，每次计算都要反量化。</translation></message>
<message><source>The framework offers no such layout.</source><translation>该框架不提供这种布局。</translation></message>
<message><source>The framework's</source><translation>框架默认</translation></message>
<message><source>The freeze is only in the exported folder.</source><translation>冻结记录仅保存在导出的文件夹中。</translation></message>
<message><source>The frozen weights are loaded in FP32, as TRL does unless it is given a dtype.</source><translation>冻结权重以 FP32 加载，TRL 在未指定 dtype 时即如此。</translation></message>
<message><source>The full logits are never held in memory, as with Liger, Cut Cross Entropy or Unsloth.</source><translation>从不同时保存全部 logits，同 Liger、Cut Cross Entropy 或 Unsloth。</translation></message>
<message><source>The gap to “%1” is within the forecast's error.</source><translation>与“%1”的差距在预测误差之内。</translation></message>
<message><source>The generated trace is scaled to this maximum.</source><translation>生成的轨迹会缩放到此最大值。</translation></message>
<message><source>The geometry of “%1” is not complete.</source><translation>“%1”的几何参数不完整。</translation></message>
<message><source>The global batch (%1) must be a multiple of the data-parallel size times the micro batch (%2 × %3), so that every GPU gets whole micro batches.</source><translation>全局批量（%1）必须是数据并行度与微批量之积（%2 × %3）的整数倍，每个 GPU 才能分到完整的微批量。</translation></message>
<message><source>The global batch (%1) must equal micro batch × accumulation steps (%2) × data-parallel size (%3).</source><translation>全局批量（%1）必须等于微批量 × 累积步数（%2）× 数据并行度（%3）。</translation></message>
<message><source>The global batch grows with the GPU count, from %1 to %2, so the options do not train the same way. Set global_batch to keep it fixed.</source><translation>全局批量随 GPU 数从 %1 增至 %2，因此各方案的训练并不相同。请给出 global_batch 以将其固定。</translation></message>
<message><source>The global batch, in prompts.</source><translation>以提示词计的全局批量。</translation></message>
<message><source>The global batch, in tokens.</source><translation>以 token 计的全局批量。</translation></message>
<message><source>The grant's GPU-hours and budget, and the limits that hold at any moment.</source><translation>资助的卡时和预算，以及任何时刻都要遵守的上限。</translation></message>
<message><source>The grid has more than %1 runs.</source><translation>网格超过 %1 次运行。</translation></message>
<message><source>The grid sees the load with this lag, and no faster than the ramp limit.</source><translation>电网看到的负荷按此滞后变化，且不快于爬坡限值。</translation></message>
<message><source>The heading of its column.</source><translation>其所在列的标题。</translation></message>
<message><source>The hidden size of the model and of each expert. The baseline has 2,048.</source><translation>模型及每个专家的宽度。基线为 2,048。</translation></message>
<message><source>The highest power at which it charges or discharges.</source><translation>最大充放电功率。</translation></message>
<message><source>The host is short of memory: each node needs about %1, and has %2.</source><translation>主机内存不足：每个节点约需 %1，现有 %2。</translation></message>
<message><source>The host may run out of memory: the job takes about %1 of its %2.</source><translation>主机内存可能不足：作业约占 %2 中的 %1。</translation></message>
<message><source>The host memory for each allocation. A run that runs out of it is killed and wasted. 0 uses the cluster's default.</source><translation>每次资源分配的用量。被主机终止的运行就白跑了。0 表示由集群决定。</translation></message>
<message><source>The impedances of “%1” are for %2 Hz, on a feeder of %3 Hz.</source><translation>“%1”的阻抗对应 %2 Hz，而馈线为 %3 Hz。</translation></message>
<message><source>The index of a set of training profiles</source><translation>一组训练性能剖析的索引</translation></message>
<message><source>The intermediate size of a dense MLP.</source><translation>普通 MLP 的中间维度。</translation></message>
<message><source>The intermediate size of all shared experts together.</source><translation>所有共享专家的中间维度之和。</translation></message>
<message><source>The intermediate size of one routed expert.</source><translation>单个路由专家的中间维度。</translation></message>
<message><source>The job cannot be timed; see its page.</source><translation>无法估算该作业的时长，请查看其页面。</translation></message>
<message><source>The job has %1, but its request has %2.</source><translation>作业有 %1，但其请求有 %2。</translation></message>
<message><source>The job has no setting “%1” that a study can vary.</source><translation>该作业没有可供实验改变的设置“%1”。</translation></message>
<message><source>The job has no valid layout with the run's batch.</source><translation>按该运行的批量，作业没有有效布局。</translation></message>
<message><source>The job is modelled for %1.</source><translation>该作业按 %1 计算。</translation></message>
<message><source>The job whose page shows the lines to change in these files.</source><translation>其页面显示这些文件中待修改行的作业。</translation></message>
<message><source>The job's length is not given, so %1 is assumed.</source><translation>未给出作业长度，假定为 %1。</translation></message>
<message><source>The job's page no longer lists what the files leave unstated.</source><translation>作业页面不再列出文件未说明的内容。</translation></message>
<message><source>The key “%1” appears twice in one object.</source><translation>键“%1”在同一对象中出现了两次。</translation></message>
<message><source>The knee of the curve, beyond which the p99 TTFT climbs faster, is at %1.</source><translation>拐点在 %1，此后 p99 TTFT 上升更快。</translation></message>
<message><source>The label gives no unit of time.</source><translation>标签未给出时间单位。</translation></message>
<message><source>The label “%1” is used twice.</source><translation>标签“%1”重复。</translation></message>
<message><source>The language changes when Loadline is next started.</source><translation>语言将在下次启动 Loadline 时更改。</translation></message>
<message><source>The language of the window and the report: en, de or zh_CN.</source><translation>窗口和报告的语言：en、de 或 zh_CN。</translation></message>
<message><source>The larger batches took no fewer steps, so the critical size lies below them all.</source><translation>较大的批量并未减少步数，因此临界批量比它们都小。</translation></message>
<message><source>The larger batches took no more tokens, so the critical size lies above them all.</source><translation>较大的批量并未消耗更多 token，因此临界批量比它们都大。</translation></message>
<message><source>The largest image or video allowed</source><translation>允许的最大图像或视频</translation></message>
<message><source>The largest micro batch size by method</source><translation>各方法的最大微批量</translation></message>
<message><source>The largest parts of the memory are %1 and %2.</source><translation>占用最大的是 %1 和 %2。</translation></message>
<message><source>The last line has no end, so this value may be cut short.</source><translation>最后一行没有换行符，此值可能不完整。</translation></message>
<message><source>The last line is cut short, and was left out.</source><translation>最后一行不完整，已排除。</translation></message>
<message><source>The last record is cut short; all before it were read.</source><translation>最后一条记录不完整；之前的记录均已读取。</translation></message>
<message><source>The last row is cut short or is a total, and is left out.</source><translation>最后一行不完整或为合计，已略去。</translation></message>
<message><source>The latencies hold only for a run of this length.</source><translation>这些延迟只适用于此时长的运行。</translation></message>
<message><source>The law holds only for a loss above zero.</source><translation>该定律仅适用于大于零的损失。</translation></message>
<message><source>The layout is over the count limit of %1.</source><translation>布局超出 %1 的数量限制。</translation></message>
<message><source>The learning rate is taken to fall by a cosine to %1 of its peak.</source><translation>假定学习率按余弦降至峰值的 %1。</translation></message>
<message><source>The learning rate is taken to fall linearly to %1 of its peak.</source><translation>假定学习率线性降至峰值的 %1。</translation></message>
<message><source>The learning rate is taken to stay constant.</source><translation>假定学习率保持不变。</translation></message>
<message><source>The learning rate is zero over these steps.</source><translation>这些步的学习率为零。</translation></message>
<message><source>The learning rate must be above zero somewhere, and never below.</source><translation>学习率不能全为零，也不能为负。</translation></message>
<message><source>The length of each trial, which runs in ticks of 0.1 s.</source><translation>每次试验的时长，仿真步长为 0.1 s。</translation></message>
<message><source>The length of the trace, which then repeats.</source><translation>轨迹的时长，之后循环重复。</translation></message>
<message><source>The lengths' standard deviations are %1 of the mean for prompts and %2 for outputs, unless a range is given.</source><translation>除非给出范围，提示词长度的标准差为均值的 %1，输出为 %2。</translation></message>
<message><source>The limit is met if the jobs run one after another.</source><translation>若各作业轮流运行，则不会超出。</translation></message>
<message><source>The limit on the end-to-end (E2E) latency, from a request to its last token.</source><translation>端到端（E2E）延迟的上限，即从请求到其最后一个 token 的时间。</translation></message>
<message><source>The limit on the inter-token latency (ITL): single gaps between tokens, which a long prefill stretches.</source><translation>token 间延迟（ITL）的上限：即相邻 token 之间的单次间隔，长预填充会将其拉长。</translation></message>
<message><source>The limit on the time per output token (TPOT): a request's mean over the tokens after the first.</source><translation>每输出 token 时间（TPOT）的上限：即一个请求首 token 之后各 token 的平均时间。</translation></message>
<message><source>The limit on the time to first token (TTFT).</source><translation>首 token 时间（TTFT）的上限。</translation></message>
<message><source>The limits that this fleet must stay within. Add a set from the Add menu.</source><translation>此服务集群必须遵守的限制。可从“添加”菜单添加一组。</translation></message>
<message><source>The limits that this job must stay within. Add a set from the Add menu.</source><translation>此作业必须遵守的限制。可从“添加”菜单添加一组。</translation></message>
<message><source>The line has %1 phases, but its matrix has %2.</source><translation>线路有 %1 相，但其矩阵有 %2 相。</translation></message>
<message><source>The line is cut short, and was left out.</source><translation>此行不完整，已排除。</translation></message>
<message><source>The lines to change in your own files</source><translation>你自己的文件中需要修改的行</translation></message>
<message><source>The link between the GPUs of one node.</source><translation>同一节点内 GPU 之间的链路。</translation></message>
<message><source>The list has %1 entries, which is over the limit.</source><translation>列表有 %1 项，超出限制。</translation></message>
<message><source>The list has more entries than the transformer has windings.</source><translation>列表的项数多于变压器的绕组数。</translation></message>
<message><source>The list has more wires than there are conductors.</source><translation>列表中的导线多于导体数。</translation></message>
<message><source>The list is over the count limit of %1 entries.</source><translation>列表超出 %1 项的数量限制。</translation></message>
<message><source>The load in each hour from midnight, in any unit. The largest number stands for the peak load.</source><translation>从午夜起每小时的负载，单位任意。最大的数对应峰值负载。</translation></message>
<message><source>The load is taken to be at its peak all day. Enter a daily curve to see what autoscaling saves.</source><translation>假定负载全天处于峰值。给出日负载曲线即可查看自动扩缩能省多少。</translation></message>
<message><source>The load is zero all day.</source><translation>全天负载均为零。</translation></message>
<message><source>The load per phase that does not grow with the GPUs.</source><translation>每相上不随 GPU 增长的全部负荷。</translation></message>
<message><source>The load that OFO adds to a phase to measure that response.</source><translation>测定时在某一相上增加的负荷。</translation></message>
<message><source>The log does not give vLLM's arguments.</source><translation>日志未给出 vLLM 的参数。</translation></message>
<message><source>The log does not give vLLM's version.</source><translation>日志未给出 vLLM 的版本。</translation></message>
<message><source>The log gives no steps or epochs, so its losses are numbered from 0.</source><translation>日志未给出步数或轮数，因此损失值从 0 开始编号。</translation></message>
<message><source>The log has %1 of weights and cache, but vLLM's share of the %2 is %3.</source><translation>日志中权重和缓存共 %1，但 vLLM 在 %2 上的份额只有 %3。</translation></message>
<message><source>The log has %1 of weights on each GPU, where %2 would have %3.</source><translation>日志中每个 GPU 的权重为 %1，而 %2 应为 %3。</translation></message>
<message><source>The log has no usable figure of memory.</source><translation>日志中没有可用的显存数据。</translation></message>
<message><source>The log has several losses and no total. “%1” is taken.</source><translation>日志有多个损失而没有总损失。已采用“%1”。</translation></message>
<message><source>The log is added as a loss curve, but does not calibrate “%1”.</source><translation>日志已作为损失曲线添加，但未用于校准“%1”。</translation></message>
<message><source>The log pauses for %1, as it would between two jobs. That is not counted as training time.</source><translation>日志停顿了 %1，如同处于两个作业之间。这段时间不计入训练时间。</translation></message>
<message><source>The log that it follows. The project holds its own copy of the data.</source><translation>所跟踪的日志。项目中另存有一份数据。</translation></message>
<message><source>The longest response is shorter than the mean.</source><translation>最长回复短于平均值。</translation></message>
<message><source>The longest run may take %1, and would be stopped after %2.</source><translation>最长的运行可能需要 %1，但会在 %2 后被终止。</translation></message>
<message><source>The longest sequence that the model takes.</source><translation>模型支持的最长序列。</translation></message>
<message><source>The lower edge of the voltage band, in per unit (pu) of the nominal voltage.</source><translation>电压带的下限，以额定电压的标幺值（pu）表示。</translation></message>
<message><source>The matrices that get adapters: any of q, k, v, o, gate, up and down.</source><translation>要加适配器的矩阵：可从 q、k、v、o、gate、up 和 down 中任选。</translation></message>
<message><source>The matrix has %1 entries, but %2 phases take %3.</source><translation>矩阵有 %1 个元素，但 %2 相需要 %3 个。</translation></message>
<message><source>The max output tokens are below the mean output length.</source><translation>上限低于平均输出长度。</translation></message>
<message><source>The maximum sequence length (the cut-off), which decides the memory. Without a mean length, every sequence is this long.</source><translation>截断长度，决定显存占用。未给出平均长度时，每个序列都是这个长度。</translation></message>
<message><source>The mean</source><translation>均值</translation></message>
<message><source>The mean for this part of a quantised checkpoint, with scales.</source><translation>量化检查点中这一部分的平均值，含缩放因子。</translation></message>
<message><source>The mean includes the slow steps that carry a prefill; the median mostly does not.</source><translation>平均值包含带预填充的慢速步，中位数则基本不含。</translation></message>
<message><source>The mean length is above the sequence length, so examples are cut to %1 tokens.</source><translation>平均长度超过序列长度，因此样本会被截断为 %1 个 token。</translation></message>
<message><source>The mean length of a prompt.</source><translation>提示词的平均长度。</translation></message>
<message><source>The mean length of an answer, reasoning included.</source><translation>回答的平均长度，含推理过程。</translation></message>
<message><source>The mean length of an example before padding, which decides the time.</source><translation>填充前样本的平均长度，决定耗时。</translation></message>
<message><source>The mean over the layers; 0 if they are all alike.</source><translation>各层的平均值；各层相同时为 0。</translation></message>
<message><source>The mean time between failures (MTBF), in GPU-hours. Large clusters report 8,000 to 80,000.</source><translation>平均故障间隔时间（MTBF），以 GPU 小时计。大型集群报告的数值为 8,000 至 80,000。</translation></message>
<message><source>The mean time until a spot node is pre-empted. The default is one old sample, so enter your provider's.</source><translation>竞价节点被回收前的平均时间。默认值仅来自一份旧样本，请填入您的服务商的数值。</translation></message>
<message><source>The mean wait for GPUs, at each start and each restart.</source><translation>每次启动和重启时等待 GPU 的平均时间。</translation></message>
<message><source>The median of providers' prices, used until an allocation gives its own.</source><translation>各服务商价格的中位数；在配额给出自己的价格之前使用。</translation></message>
<message><source>The memory margin keeps %1 of that free.</source><translation>其中 %1 是须保持空闲的显存余量。</translation></message>
<message><source>The memory margin of %1 is exceeded by %2 on each GPU.</source><translation>每个 GPU 上 %1 的显存余量被占用了 %2。</translation></message>
<message><source>The micro batch of the actor's log-probabilities.</source><translation>计算 Actor 对数概率时的微批量。</translation></message>
<message><source>The micro batch of the reference policy's log-probabilities.</source><translation>计算参考策略对数概率时的微批量。</translation></message>
<message><source>The model also takes videos.</source><translation>模型也接受视频。</translation></message>
<message><source>The model has no experts for ep (%1) to share.</source><translation>模型没有可供 ep（%1）分配的专家。</translation></message>
<message><source>The model is over the size limit of 10¹⁵ parameters.</source><translation>模型超出 10¹⁵ 个参数的规模限制。</translation></message>
<message><source>The model that answers the requests.</source><translation>响应请求的模型。</translation></message>
<message><source>The model that the files name. Choosing one adds the job, if there is none.</source><translation>文件所指定的模型。若还没有作业，选择模型即会添加。</translation></message>
<message><source>The model that was served.</source><translation>所部署的模型。</translation></message>
<message><source>The model that was trained.</source><translation>所训练的模型。</translation></message>
<message><source>The model whose replicas come or go.</source><translation>要增减副本的模型。</translation></message>
<message><source>The model whose serving curves this table replaces at this site.</source><translation>在此站点中，用本表替代哪个模型的推理服务曲线。</translation></message>
<message><source>The model “%1” is not known.</source><translation>未知的模型“%1”。</translation></message>
<message><source>The model's %1 do not divide by the tensor-parallel size of %2.</source><translation>模型的 %1 不能被张量并行度 %2 整除。</translation></message>
<message><source>The model's %1 of %2 does not divide by the tensor-parallel size of %3.</source><translation>模型的%1为 %2，不能被张量并行度 %3 整除。</translation></message>
<message><source>The model's Hugging Face name, as vllm serve takes it.</source><translation>模型在 Hugging Face 上的名称，即传给 vllm serve 的名称。</translation></message>
<message><source>The model_type of its config.json.</source><translation>其 config.json 中的 model_type。</translation></message>
<message><source>The most GPU-hours in all, such as those of a grant.</source><translation>总卡时的上限，如获批的机时。</translation></message>
<message><source>The most GPUs at each bus</source><translation>各母线的最大 GPU 数</translation></message>
<message><source>The most GPUs in use at the same time.</source><translation>同时使用的最大 GPU 数。</translation></message>
<message><source>The most allocations that run at the same time.</source><translation>同时运行的资源分配数上限。</translation></message>
<message><source>The most allocations. Each pair takes one.</source><translation>资源分配的次数上限。每个配对占用一次。</translation></message>
<message><source>The most power that may be drawn. A fleet's batch sizes are chosen together to stay under it.</source><translation>允许的最大功率。服务集群的批量大小会联合选择，以满足此上限。</translation></message>
<message><source>The most real and reactive power together.</source><translation>有功与无功合计的最大功率。</translation></message>
<message><source>The most requests that the clients have in flight.</source><translation>客户端在途请求的最大数量。</translation></message>
<message><source>The most that a phase's share differs.</source><translation>单相占比的最大变化幅度。</translation></message>
<message><source>The most that an hour may cost.</source><translation>每小时成本的上限。</translation></message>
<message><source>The most that everything may cost in total. A fleet counts with its planned hours.</source><translation>总成本的上限。服务集群按其计划运行时长计入。</translation></message>
<message><source>The most that nvidia-smi showed on any GPU, in runs that finished.</source><translation>已完成的运行中，nvidia-smi 在任一 GPU 上显示的最大值。</translation></message>
<message><source>The most that one GPU draws.</source><translation>单个 GPU 的最大功率。</translation></message>
<message><source>The most that the base load differs.</source><translation>基础负荷的最大变化幅度。</translation></message>
<message><source>The most that the job starts early or late.</source><translation>作业提前或推迟开始的最大幅度。</translation></message>
<message><source>The most that the site may draw meanwhile. Of several caps, the lowest holds.</source><translation>此期间站点允许的最大功率。有多个上限时取最低者。</translation></message>
<message><source>The most that the site's power may change within the ramp window. A trial that exceeds it once fails.</source><translation>站点功率在时间窗内允许的最大变化。超过一次即判该试验失败。</translation></message>
<message><source>The most that the study may use if every allocation runs to its wall time. A plan over it cannot be exported.</source><translation>每次资源分配都用满时间限制时，实验最多可用的量。超出此值的计划无法导出。</translation></message>
<message><source>The most that the whole site may draw, with base load and training. The power cap of the fleet's caps holds for the GPUs as well.</source><translation>整个站点（含基础负荷和训练）的最大功率。服务集群的功率上限同时约束 GPU。</translation></message>
<message><source>The most that their output differs.</source><translation>出力的最大变化幅度。</translation></message>
<message><source>The most tokens that a prompt may have.</source><translation>提示词的长度上限。</translation></message>
<message><source>The most tokens that a response may have.</source><translation>回复的长度上限。</translation></message>
<message><source>The most tokens that the model's processor makes of one image.</source><translation>模型的处理器对一张图像最多生成的数量。</translation></message>
<message><source>The name by which fleets and jobs refer to these caps. All that use them share them.</source><translation>这组上限在服务集群和作业中的名称。所有引用者共用这组上限。</translation></message>
<message><source>The name by which jobs and served models refer to this allocation.</source><translation>此配额在作业和部署模型中的名称。</translation></message>
<message><source>The name by which other items refer to this trace.</source><translation>此轨迹在回放它的条目中的名称。</translation></message>
<message><source>The name by which training jobs refer to this law.</source><translation>在训练作业中的名称。</translation></message>
<message><source>The name of these measurements in reports.</source><translation>这些实测数据在报告中的名称。</translation></message>
<message><source>The name of these runs in reports.</source><translation>这些运行在报告中的名称。</translation></message>
<message><source>The name of this campaign in reports.</source><translation>此总体计划在报告中的名称。</translation></message>
<message><source>The name of this comparison in reports.</source><translation>此比较在报告中的名称。</translation></message>
<message><source>The name of this feeder in sites and reports.</source><translation>此馈线在站点和报告中的名称。</translation></message>
<message><source>The name of this fleet in reports.</source><translation>此服务集群在报告中的名称。</translation></message>
<message><source>The name of this job in reports.</source><translation>此作业在报告中的名称。</translation></message>
<message><source>The name of this model in plots and reports.</source><translation>此模型在图表和报告中的名称。</translation></message>
<message><source>The name of this run in legends and tables.</source><translation>在图例和表格中的名称。</translation></message>
<message><source>The name of this service in reports.</source><translation>此服务在报告中的名称。</translation></message>
<message><source>The name of this site in reports.</source><translation>此站点在报告中的名称。</translation></message>
<message><source>The name of this study in reports.</source><translation>此实验在报告中的名称。</translation></message>
<message><source>The name of this task in the timeline and in other tasks.</source><translation>它在时间线和其他任务中的名称。</translation></message>
<message><source>The name of this trace in sites and reports.</source><translation>此轨迹在站点和报告中的名称。</translation></message>
<message><source>The name that allocations use for this GPU.</source><translation>配额引用此 GPU 时所用的名称。</translation></message>
<message><source>The name “%1” is already taken.</source><translation>名称“%1”已被占用。</translation></message>
<message><source>The name “%1” is empty or already taken.</source><translation>名称“%1”为空或已被占用。</translation></message>
<message><source>The nearest valid layout is: %1.</source><translation>最接近的有效布局是：%1。</translation></message>
<message><source>The nesting is over the limit of %1 levels.</source><translation>嵌套超出 %1 层的限制。</translation></message>
<message><source>The new steps, as in reg1a=16, reg1c=17. Other taps stay.</source><translation>新的挡位，如 reg1a=16, reg1c=17。其他分接头不变。</translation></message>
<message><source>The noise of power and latency in each tick.</source><translation>每个仿真步的功率和延迟噪声。</translation></message>
<message><source>The normal ratings of the transformers and lines that carry the site's power. A controller can also keep the site within them, as it does for a cap.</source><translation>为站点输送功率的变压器和线路的正常额定值。控制器也可以像对待功率上限一样维持它们。</translation></message>
<message><source>The number of attention heads</source><translation>注意力头数</translation></message>
<message><source>The number of block ids matches no block size, so shared prefixes are left out.</source><translation>块 ID 的数量与任何块大小都不符，因此不考虑共享前缀。</translation></message>
<message><source>The number of different shared prefixes, such as system prompts. If it is given, the prefix-cache hit rate depends on the cache's size and the routing.</source><translation>不同共享前缀（如系统提示词）的数量。给出后，前缀缓存命中率取决于缓存大小和路由。</translation></message>
<message><source>The number of experts</source><translation>专家数</translation></message>
<message><source>The number of key-value heads (%1) must be a multiple or a divisor of tp (%2).</source><translation>KV 头数（%1）必须是 tp（%2）的倍数或约数。</translation></message>
<message><source>The number of optimizer steps, in place of epochs or a token budget.</source><translation>优化器步数，用于代替轮数或 token 预算。</translation></message>
<message><source>The number of recurrent head groups</source><translation>循环层的头组数</translation></message>
<message><source>The one-way efficiency, which applies to charging and again to discharging.</source><translation>充电和放电各计一次。</translation></message>
<message><source>The only batch sizes that may be run or recommended, separated by commas.</source><translation>仅允许运行或推荐这些批量，用逗号分隔。</translation></message>
<message><source>The optimizer steps between two checkpoints.</source><translation>两个检查点之间的优化器步数。</translation></message>
<message><source>The optimizer steps between two evaluations.</source><translation>两次评测之间的优化器步数。</translation></message>
<message><source>The optimizer's state and its step are on the host.</source><translation>优化器的状态和更新都在主机上。</translation></message>
<message><source>The optimizers of bitsandbytes cannot step FSDP 2's shards.</source><translation>bitsandbytes 的优化器无法更新 FSDP 2 的分片。</translation></message>
<message><source>The option that the page describes. A button in the table of options sets it.</source><translation>页面所描述的方案。可用方案表中的按钮设置。</translation></message>
<message><source>The option “%1” is not known, and is ignored.</source><translation>选项“%1”无法识别，已忽略。</translation></message>
<message><source>The other runs here are forecast from the runs with this mark. They must share the model, data and batch size, and some must include an LR decay.</source><translation>根据带此标记的运行来预测这里的其他运行。它们的模型、数据和批量须相同，且其中一些须已完成衰减。</translation></message>
<message><source>The output head shares the embedding's weights.</source><translation>输出头与嵌入层共享权重。</translation></message>
<message><source>The output of all PV plants.</source><translation>所有光伏电站的出力。</translation></message>
<message><source>The output tokens per second that all replicas together must deliver: requests/s times the output length. Enter it to see how many replicas that takes.</source><translation>所有副本每秒合计须输出的 token 数，即每秒请求数乘以输出长度。输入后可查看需要多少副本。</translation></message>
<message><source>The page of each item has the assumptions and data credits of its figures.</source><translation>各项数字的假设与数据来源见该项自己的页面。</translation></message>
<message><source>The part of a key head that carries the position.</source><translation>键头中承载位置信息的部分。</translation></message>
<message><source>The part of the allowed gap that is a share of the baseline's loss.</source><translation>允许偏差中按基线损失的比例计算的部分。</translation></message>
<message><source>The period of that wave.</source><translation>该正弦波的周期。</translation></message>
<message><source>The pilot trains a small mixture-of-experts layer on this machine, and checks it against Tutel's baseline. It takes %1 TFLOP.</source><translation>试运行会在本机训练一个小型混合专家层，并与 Tutel 基线核对。计算量为 %1 TFLOP。</translation></message>
<message><source>The pipeline-parallel size: the stages that share the layers.</source><translation>分担各层的流水线级数。</translation></message>
<message><source>The pipeline-parallel size: the stages that the layers are split into.</source><translation>各层划分成的级数。</translation></message>
<message><source>The plan cannot be exported.</source><translation>无法导出计划。</translation></message>
<message><source>The plan has %1, and uses at most %2. No cap is set.</source><translation>该计划有 %1，最多使用 %2。未设置上限。</translation></message>
<message><source>The plan has changed since then (%1), so it is not frozen.</source><translation>计划此后已有改动（%1），因此未冻结。</translation></message>
<message><source>The plan is within its caps: it has %1, and uses at most %2.</source><translation>该计划未超出上限：共 %1，最多使用 %2。</translation></message>
<message><source>The plan was not frozen before its runs, so today's predictions are scored.</source><translation>计划未在运行前冻结，因此按当前的预测评分。</translation></message>
<message><source>The pointer, or the arrow keys</source><translation>指针或方向键</translation></message>
<message><source>The power factor of the whole site, lagging.</source><translation>整个站点的功率因数，滞后。</translation></message>
<message><source>The power flow does not converge in some trials, which no figure includes: %1. The feeder cannot carry that load; use fewer GPUs or a bus nearer the source.</source><translation>部分试验的潮流不收敛，未计入任何数值：%1。馈线无法承载该负荷；请减少 GPU，或改用更靠近电源的母线。</translation></message>
<message><source>The power flow does not converge.</source><translation>潮流不收敛。</translation></message>
<message><source>The power of %1, in ticks of 0.1 s</source><translation>%1 的功率，步长 0.1 s</translation></message>
<message><source>The power of one replica at each batch size, from the smallest.</source><translation>各批量下单个副本的值，从最小批量开始。</translation></message>
<message><source>The precision of the layers' GEMMs. Master weights, attention and the loss stay as they are.</source><translation>各层 GEMM 的精度。主权重、注意力和损失保持不变。</translation></message>
<message><source>The precision of the weights. Embeddings and the output head stay 16-bit.</source><translation>权重的精度。嵌入层和输出头保持 16 位。</translation></message>
<message><source>The prediction is for GRPO, which has no critic.</source><translation>预测针对的是 GRPO，它没有 Critic。</translation></message>
<message><source>The prediction is for an actor under FSDP.</source><translation>预测针对使用 FSDP 的 actor。</translation></message>
<message><source>The prediction is for generation with vLLM.</source><translation>预测针对使用 vLLM 的生成。</translation></message>
<message><source>The prediction leaves this setting out.</source><translation>预测未考虑此设置。</translation></message>
<message><source>The predictors are refitted on them.</source><translation>已用这些运行重新拟合预测器。</translation></message>
<message><source>The prefill and decode replicas add up to %1.</source><translation>预填充副本和解码副本合计 %1 个。</translation></message>
<message><source>The price of %1 per GPU-hour in “%2” is a list price. Enter yours in that allocation.</source><translation>“%2”中每 GPU 小时 %1 的价格是标价。请在该配额中输入您的价格。</translation></message>
<message><source>The price of %1 per GPU-hour in “%2” is a round placeholder, not a quote. Enter yours in that allocation.</source><translation>“%2”中每卡时 %1 是取整的占位价格，并非报价。请在该配额中输入您的价格。</translation></message>
<message><source>The price of the %1 is a placeholder. Enter yours before you decide.</source><translation>%1 用的是占位价格。决定前请输入实际价格。</translation></message>
<message><source>The prices and the budget are not all in one currency, so the budget is not checked.</source><translation>价格和预算的币种不一致，因此未检查费用。</translation></message>
<message><source>The program whose keys and defaults the files are read by.</source><translation>按哪个程序的键和默认值来读取文件。</translation></message>
<message><source>The project has no campaign that Slurm knows as “%1”.</source><translation>项目中没有在 Slurm 中名为“%1”的总体计划。</translation></message>
<message><source>The project has no campaign.</source><translation>项目中没有总体计划。</translation></message>
<message><source>The project has nothing called “%1”.</source><translation>项目中没有名为“%1”的条目。</translation></message>
<message><source>The project is empty.</source><translation>项目为空。</translation></message>
<message><source>The project is over the size limit of %1 MiB, and could not be opened again.</source><translation>项目超出 %1 MiB 的大小限制，保存后将无法再打开。</translation></message>
<message><source>The project is over the size limit of %1 samples.</source><translation>项目超出 %1 个采样点的大小限制。</translation></message>
<message><source>The project keeps no other line of the files.</source><translation>项目不保存文件中的其他行。</translation></message>
<message><source>The project was saved by a newer Loadline, in format version %1; this one reads up to version %2.</source><translation>此项目由较新的 Loadline 保存，格式版本为 %1；当前版本最高只能读取版本 %2。</translation></message>
<message><source>The prompt tokens that miss the prefix cache. At a prefix-cache hit rate of 90%, that is a tenth of the prompt.</source><translation>未命中前缀缓存的提示词 token 数。前缀缓存命中率为 90% 时，即提示词的十分之一。</translation></message>
<message><source>The prompts of one optimizer step.</source><translation>每个优化器步的提示词数。</translation></message>
<message><source>The published Chinchilla law</source><translation>已发表的 Chinchilla 定律</translation></message>
<message><source>The published runs and three of the predictors are from RLVRAMBench (Kobza and Šedivý, 2026): verl with FSDP and vLLM, rank-64 LoRA, one step, on 40 GB A100s. The phase model's form was chosen with those runs in view, so its scores are optimistic.</source><translation>公开运行和其中三个预测器来自 RLVRAMBench（Kobza 和 Šedivý，2026）：verl，使用 FSDP 和 vLLM，秩为 64 的 LoRA，单步，40 GB A100。阶段模型的形式是参考这些运行选定的，因此其得分偏乐观。</translation></message>
<message><source>The quantisation method, if not every vLLM release loads it.</source><translation>量化方法（若并非每个 vLLM 版本都能加载）。</translation></message>
<message><source>The queue grows without bound, so there are no steady latencies.</source><translation>队列无限增长，因此没有延迟数据。</translation></message>
<message><source>The queue's time limit. Longer work becomes a chain of jobs, each of which resumes from the last checkpoint.</source><translation>队列的时间上限。更长的工作会拆成一串作业，每个都从最近的检查点继续。</translation></message>
<message><source>The range runs backwards, from %1 to %2.</source><translation>范围从 %1 到 %2，上下限颠倒了。</translation></message>
<message><source>The range runs backwards.</source><translation>范围的上下限颠倒了。</translation></message>
<message><source>The ranges contain 90% of the measured runs that were held out of the fit. A job fits if the top of its range does.</source><translation>未参与拟合的实测运行有 90% 落在区间内。区间上界放得下，作业才算放得下。</translation></message>
<message><source>The ranges contained about nine in ten public benchmark runs whose source was held out of the fit.</source><translation>在来源未参与拟合的公开基准运行中，约九成落在区间内。</translation></message>
<message><source>The rank of each LoRA adapter.</source><translation>每个适配器的宽度。</translation></message>
<message><source>The rank of the adapters on all linear layers. 0 means full fine-tuning.</source><translation>所有线性层上适配器的秩。0 表示全量微调。</translation></message>
<message><source>The rate of each GPU's slot: 32 for PCIe 4 with 16 lanes, 16 with 8 lanes, and 4 for PCIe 3 with 4.</source><translation>每块 GPU 插槽的速率：PCIe 4 的 16 通道为 32，8 通道为 16，PCIe 3 的 4 通道为 4。</translation></message>
<message><source>The rate of its GEMMs while they ran.</source><translation>其 GEMM 运行期间的算力。</translation></message>
<message><source>The rate of its links while they carried data.</source><translation>链路传输数据期间的速率。</translation></message>
<message><source>The readings of “%1” cover only a part of the trace.</source><translation>“%1”的读数只覆盖轨迹的一部分。</translation></message>
<message><source>The readings on either side are joined by a line.</source><translation>前后读数以直线相连。</translation></message>
<message><source>The readings on either side are joined by a line. A GPU that has none at all is not counted.</source><translation>前后读数以直线相连。完全没有读数的 GPU 不计入。</translation></message>
<message><source>The record at byte offset %1 is damaged, and was left out.</source><translation>字节偏移 %1 处的记录已损坏，已排除。</translation></message>
<message><source>The regulators do not settle; these are the taps of their last try. Widen their bands, or fix the taps.</source><translation>调压器无法稳定，所示为最后一次尝试的分接头挡位。请加大其带宽，或固定分接头。</translation></message>
<message><source>The report has no section “%1”.</source><translation>报告中没有“%1”这一节。</translation></message>
<message><source>The report is over the size limit of one image.</source><translation>报告超出单张图片的大小限制。</translation></message>
<message><source>The request lacks this value.</source><translation>该请求缺少此值。</translation></message>
<message><source>The requests per second over all replicas. A trace is replayed faster or slower, so that this is its mean rate.</source><translation>所有副本合计的每秒请求数。轨迹会加快或放慢回放，使其平均速率等于此值。</translation></message>
<message><source>The requests' max_tokens, at which the longest outputs are cut.</source><translation>请求的 max_tokens，最长的输出在此截断。</translation></message>
<message><source>The resolution of a PNG figure. The default is 300.</source><translation>PNG 插图的分辨率，默认为 300。</translation></message>
<message><source>The rollout lasts until the longest response ends, after %1 tokens; the mean is %2.</source><translation>生成持续到最长回复结束，即 %1 个 token 之后；平均为 %2。</translation></message>
<message><source>The router must send each request to a prefill replica and then to a decode replica, as those of llm-d, Dynamo and SGLang do.</source><translation>路由器须将每个请求先发往预填充副本，再发往解码副本，llm-d、Dynamo 和 SGLang 的路由器即是如此。</translation></message>
<message><source>The row has more cells than its header.</source><translation>该行的单元格比表头多。</translation></message>
<message><source>The rows come %1 at a time, and could be several GPUs or one.</source><translation>各行每 %1 行一组，可能来自多个 GPU，也可能来自一个。</translation></message>
<message><source>The rows have no times, so they are taken to be a second apart, as dmon's are by default.</source><translation>各行没有时间，因此按 dmon 的默认值视为间隔一秒。</translation></message>
<message><source>The rows have no times.</source><translation>各行没有时间。</translation></message>
<message><source>The run ends after this many requests, as a benchmark does.</source><translation>像基准测试一样，运行在这么多请求后结束。</translation></message>
<message><source>The run ends after this time, as a benchmark does.</source><translation>像基准测试一样，运行在这段时间后结束。</translation></message>
<message><source>The run failed with an out-of-memory (OOM) error on the GPU.</source><translation>运行因显存不足而终止。</translation></message>
<message><source>The run has more GPUs than its allocation.</source><translation>该运行的 GPU 数多于分配给它的数量。</translation></message>
<message><source>The run that the others must match, step by step.</source><translation>其他运行必须与之逐步吻合的运行。</translation></message>
<message><source>The run was resumed, so its time is not that of all its steps.</source><translation>该运行是续跑的，其时间并不对应全部步数。</translation></message>
<message><source>The runs do not cover this</source><translation>已有运行未涵盖此情况</translation></message>
<message><source>The runs have begun, so it is too late to freeze the study.</source><translation>运行已经开始，无法再冻结实验。</translation></message>
<message><source>The runs of successive halving need one GPU count.</source><translation>逐轮减半的各次运行须使用相同的 GPU 数。</translation></message>
<message><source>The runs of “%1” are from %2.</source><translation>“%1”的运行来自 %2。</translation></message>
<message><source>The runs took more GPU time than their allocations had, so a record is wrong or missing. Import sacct's output for all of the study's jobs.</source><translation>运行所用的 GPU 时间超过了分配到的时间，说明记录有误或缺失。请导入该实验所有作业的 sacct 输出。</translation></message>
<message><source>The same 4,800 H100s, while a training job comes and goes. Does the voltage hold, and what does holding it cost?</source><translation>同样是 4,800 个 H100，其间有训练作业启停。电压稳得住吗？稳住的代价是多少？</translation></message>
<message><source>The same job on other GPUs and in other precisions, each at its best layout.</source><translation>同一作业在其他 GPU 和精度下的表现，各取最佳布局。</translation></message>
<message><source>The same seed gives the same trace.</source><translation>种子相同则轨迹相同。</translation></message>
<message><source>The same seed gives the same trials, on any number of threads.</source><translation>种子相同则试验相同，与线程数无关。</translation></message>
<message><source>The same seed gives the same trials.</source><translation>相同的种子得到相同的试验。</translation></message>
<message><source>The scheduler also tries each power of two, at its best layout.</source><translation>调度器还会尝试 2 的各次幂，并各用其最佳布局。</translation></message>
<message><source>The scheduler also tries the project's other allocations.</source><translation>调度器还会尝试项目中的其他配额。</translation></message>
<message><source>The scheduler picks the open GPU counts and allocations for this goal, within the period and the caps.</source><translation>在期限和上限之内，调度器按此目标选择未定的 GPU 数和配额。</translation></message>
<message><source>The scheduler's jobs</source><translation>调度器的作业</translation></message>
<message><source>The scheduler's record of %1 says what was reserved, but not how the runs went. The ledger does.</source><translation>调度器对 %1 的记录只说明预留了什么，不含运行情况。运行情况见台账。</translation></message>
<message><source>The script starts several jobs, and only the first is read.</source><translation>脚本启动了多个作业，只读取第一个。</translation></message>
<message><source>The selection is highlighted.</source><translation>所选内容已突出显示。</translation></message>
<message><source>The sequence length</source><translation>序列长度</translation></message>
<message><source>The sequences in one optimizer step: micro batch size × data-parallel size × gradient accumulation steps.</source><translation>每个优化器步的序列数：微批量 × 数据并行度 × 累积步数。</translation></message>
<message><source>The sequences per device in one forward and backward pass, as in per_device_train_batch_size.</source><translation>每个设备一次前向和反向传播的序列数，即 per_device_train_batch_size。</translation></message>
<message><source>The serving GPUs' power limit, as nvidia-smi -pl sets it, as a share of their rated power. A GPU that it throttles slows down.</source><translation>推理 GPU 的功耗限制（即 nvidia-smi -pl 所设）占额定功率的比例。受限的 GPU 会变慢。</translation></message>
<message><source>The setting of the job that it varies.</source><translation>要改变的作业设置。</translation></message>
<message><source>The settings are from NVIDIA-NeMo/Megatron-Bridge (Apache-2.0), as of July 2026.</source><translation>设置来自 NVIDIA-NeMo/Megatron-Bridge（Apache-2.0），截至 2026 年 7 月。</translation></message>
<message><source>The settings of “%1” are not known.</source><translation>“%1”的设置未知。</translation></message>
<message><source>The shape of the gamma distribution of the gaps between requests, as in vllm bench: 1 is Poisson, and less is burstier.</source><translation>请求间隔的伽马分布形状参数，同 vllm bench：1 为泊松，越小越突发。</translation></message>
<message><source>The share of each GPU's memory that must stay unused.</source><translation>每个 GPU 必须留空的显存比例。</translation></message>
<message><source>The share of the time that a trial may spend beyond a limit and still pass. A controller acts only once a limit is crossed.</source><translation>一次试验中允许越限而仍算通过的时间比例。控制器只在越限后才动作。</translation></message>
<message><source>The share of trials that may be beyond a limit for longer than is tolerated.</source><translation>允许越限时间超过容许值的试验比例。</translation></message>
<message><source>The shell command of one run. It may hold {arguments}, {overrides}, {gpus}, {seed}, {run_id}, and any setting's key in braces.</source><translation>单次运行的 shell 命令。可包含 {arguments}、{overrides}、{gpus}、{seed}、{run_id}，以及用花括号括起的任意设置键名。</translation></message>
<message><source>The shortest and the longest output, for lengths that are spread evenly. It replaces the mean and the spread.</source><translation>最短和最长的输出，用于均匀分布的长度。它取代均值和离散度。</translation></message>
<message><source>The shortest and the longest prompt, for lengths that are spread evenly. It replaces the mean and the spread.</source><translation>最短和最长的提示词，用于均匀分布的长度。它取代均值和离散度。</translation></message>
<message><source>The side of a block of FP8 weights that share a scale.</source><translation>共用一个缩放因子的 FP8 权重块的边长。</translation></message>
<message><source>The site</source><translation>站点</translation></message>
<message><source>The site can take %1 with no control and %2 with %3; it has %4.</source><translation>站点在无控制时可承载 %1，采用 %3 时可承载 %2 个；现有 %4 个。</translation></message>
<message><source>The site can then host %1, against %2 on a firm connection of %3 with no control.</source><translation>此时站点可容纳 %1，而固定 %3 且无控制时为 %2。</translation></message>
<message><source>The site draws up to %1.</source><translation>站点功率最高为 %1。</translation></message>
<message><source>The site has neither a feeder nor a power cap, so there is no limit to check. Give it one.</source><translation>站点既没有馈线，也没有功率上限，因此不存在越限。请设置其中一项。</translation></message>
<message><source>The site keeps its power at any voltage.</source><translation>站点在任何电压下都保持恒功率。</translation></message>
<message><source>The site model and its controllers follow OpenG2G (arXiv 2602.05116 and 2605.05519). OFO is online feedback optimisation of the batch sizes, and pu is voltage per unit of its nominal value.</source><translation>站点模型及其控制器遵循 OpenG2G（arXiv 2602.05116 和 2605.05519）。OFO 指对批量的在线反馈优化，pu 指电压相对于额定值的标幺值。</translation></message>
<message><source>The site stays within its limits without batteries.</source><translation>站点不用电池也能满足各项限值。</translation></message>
<message><source>The site uses the built-in IEEE 13-node feeder.</source><translation>站点将使用内置的 IEEE 13 节点馈线。</translation></message>
<message><source>The site's</source><translation>同站点</translation></message>
<message><source>The site's base load, steady within a trial.</source><translation>站点的基础负荷，在一次试验内保持不变。</translation></message>
<message><source>The site's operating tables, whatever the KV cache holds, give the power and latency of %1.</source><translation>%1 的功率和延迟取自站点的工况表，不考虑 KV 缓存容量。</translation></message>
<message><source>The size of a query or key head; not always the hidden size over the heads.</source><translation>查询头或键头的维度，不一定等于隐藏维度除以头数。</translation></message>
<message><source>The size of a value head.</source><translation>每个值头的维度。</translation></message>
<message><source>The size of the cached latent vector; 0 for ordinary attention.</source><translation>所缓存潜在向量的维度；普通注意力为 0。</translation></message>
<message><source>The size of the evaluation set.</source><translation>评测集的大小。</translation></message>
<message><source>The size of the figure's text, in points.</source><translation>插图文字的字号（磅）。</translation></message>
<message><source>The size of the training set, in place of a token budget. Start-up, evaluation and saving are then counted too.</source><translation>训练集的大小，用于代替 token 预算。此时启动、评测和保存也会计入。</translation></message>
<message><source>The sizes of %1 are a guess from an unknown architecture.</source><translation>%1 的架构未知，其尺寸为推测值。</translation></message>
<message><source>The sizes that the controller may choose, whatever the KV cache holds. The configured batch must be among them.</source><translation>控制器可选的批量，不考虑 KV 缓存容量。其中须包含配置的批量。</translation></message>
<message><source>The smallest storage that keeps the site within its limits in %1 of %2 trials has %3 and %4 kWh in all.</source><translation>能在 %2 次试验的 %1 中满足限值的最小储能共 %3、%4 kWh。</translation></message>
<message><source>The smoothing weight, as in TensorBoard. It changes only the plot.</source><translation>即 TensorBoard 的平滑权重，只影响绘图。</translation></message>
<message><source>The source is not on nodes 1, 2 and 3.</source><translation>电源不在节点 1、2、3 上。</translation></message>
<message><source>The source is switched off, so nothing is fed.</source><translation>电源已断开，因此没有任何供电。</translation></message>
<message><source>The source keeps the frequency that it was made with.</source><translation>电源保持其创建时的频率。</translation></message>
<message><source>The speed-up is between %1 and %2. It would have to be %3 for both to cost the same.</source><translation>加速比在 %1 至 %2 之间。加速比须为 %3，两者成本才相同。</translation></message>
<message><source>The spot price as a share of the on-demand price.</source><translation>竞价价格占按需价格的比例。</translation></message>
<message><source>The standard deviation of a server's power from tick to tick.</source><translation>服务器功率在各仿真步之间的标准差。</translation></message>
<message><source>The standard deviation of the lengths is taken to be about half their mean.</source><translation>假定长度的离散程度约为平均值的一半。</translation></message>
<message><source>The standard deviation of the logarithm of one replica's latency, unless its table has a measured mixture.</source><translation>单个副本延迟对数的标准差；其工况表有实测混合分布时除外。</translation></message>
<message><source>The standard deviation of the output length divided by its mean: 0 for a fixed length, about 1 for chat. Fixed lengths are timed like a benchmark's random tokens.</source><translation>输出长度的标准差与均值之比：定长为 0，对话约为 1。定长按基准测试的随机 token 计时。</translation></message>
<message><source>The standard deviation of the prompt length divided by its mean.</source><translation>提示词长度的标准差与均值之比。</translation></message>
<message><source>The standard deviation on the high plateau.</source><translation>高位平台期的标准差。</translation></message>
<message><source>The standard deviation on the low plateau.</source><translation>低位平台期的标准差。</translation></message>
<message><source>The start of every run's id, and the job's name in Slurm. A freeze, an export or results fill it in, so that the ids outlast a change of name.</source><translation>每个运行 ID 的开头，也是 Slurm 中的作业名。冻结、导出或导入结果时会自动填入，使 ID 不受改名影响。</translation></message>
<message><source>The start-up log “%1” corrects only the weights: it is of another vLLM version, or gives no cache size.</source><translation>启动日志“%1”只校正权重：它来自其他 vLLM 版本，或未给出缓存大小。</translation></message>
<message><source>The state is kept in FP32 instead of 16 bits.</source><translation>状态以 FP32 而非 16 位保存。</translation></message>
<message><source>The statistic that must meet the limit. At p99, one request in a hundred may be slower.</source><translation>须满足限值的统计量。取 p99 时，每一百个请求可有一个更慢。</translation></message>
<message><source>The step at which the learning rate starts to decay.</source><translation>学习率开始下降的步数。</translation></message>
<message><source>The step at which the learning rate stops decaying.</source><translation>学习率停止下降的步数。</translation></message>
<message><source>The step at which the run will end, and its loss is forecast.</source><translation>运行结束时的步数，将预测该步的损失。</translation></message>
<message><source>The steps come from the summary's speed, and are too many if the run was stopped early.</source><translation>步数由摘要中的速度推得；若运行被提前终止，则步数偏多。</translation></message>
<message><source>The steps go back or repeat, as after a resume. Losses that later rows replace: %1.</source><translation>步数回退或重复，如同恢复训练之后。被后续行替换的损失值：%1。</translation></message>
<message><source>The steps start again while the loss carries on, so they are counted on as epochs of %1 steps.</source><translation>步数重新开始而损失仍在延续，因此按每轮 %1 步继续计数。</translation></message>
<message><source>The steps start again with each epoch, which is taken to have %1.</source><translation>步数在每轮重新开始，每轮按 %1 步计。</translation></message>
<message><source>The steps that the controls settle on.</source><translation>控制稳定后的挡位。</translation></message>
<message><source>The steps until the learning rate reaches its peak.</source><translation>学习率达到峰值所需的步数。</translation></message>
<message><source>The study cannot be planned; see its page.</source><translation>该实验无法规划，请查看其页面。</translation></message>
<message><source>The study has no job to run. Choose one.</source><translation>实验没有可运行的作业。请选择一个。</translation></message>
<message><source>The study has no resolved RL configuration.</source><translation>实验中没有已定的 RL 配置。</translation></message>
<message><source>The study has results, so it is too late to freeze it.</source><translation>实验已有结果，无法再冻结。</translation></message>
<message><source>The study varies %1, which the command does not pass.</source><translation>研究改变了 %1，但命令并未传递它。</translation></message>
<message><source>The surplus memory is uncertain. One 7B model used 43% to 71% more than its shards, perhaps because of its size or its untied embeddings.</source><translation>额外占用并不确定。有一个 7B 模型比其分片多占 43% 到 71%，原因可能是其规模或未绑定的输出头。</translation></message>
<message><source>The table has a header, but no rows.</source><translation>表格只有表头，没有数据行。</translation></message>
<message><source>The table has no column “%1”.</source><translation>表格中没有“%1”列。</translation></message>
<message><source>The table has no headings, so column %1 is read as the power drawn.</source><translation>表格没有表头，因此将第 %1 列读作实际功率。</translation></message>
<message><source>The table has no headings, so it is read as seconds and watts.</source><translation>表格没有表头，按秒和瓦读取。</translation></message>
<message><source>The table was read as %1.</source><translation>表格已按 %1 读取。</translation></message>
<message><source>The tables give no batch size, and the folder's name no sequence length, so these runs calibrate nothing.</source><translation>表中没有批量大小，文件夹名中也没有序列长度，因此这些运行不用于校准。</translation></message>
<message><source>The tables give no batch size, so these runs calibrate nothing.</source><translation>表中没有批量大小，因此这些运行不用于校准。</translation></message>
<message><source>The tap of “%1” is not known, as its control ran while it was out of service.</source><translation>“%1”的分接头位置未知，因为其停运期间控制器仍在运行。</translation></message>
<message><source>The target (SLO) for the time per output token (TPOT), which is also called inter-token latency (ITL).</source><translation>每输出 token 时间（TPOT，又称 token 间延迟 ITL）的服务等级目标（SLO）。</translation></message>
<message><source>The target and the lowest loss are judged on a moving average whose width suits the noise, so that no lucky batch counts.</source><translation>目标和最低损失按损失的局部均值评判，窗口宽度视噪声而定，因此侥幸的批次不会算数。</translation></message>
<message><source>The target and the lowest loss are judged on the validation loss.</source><translation>目标和最低损失按验证损失评判。</translation></message>
<message><source>The task “%1” is not known, so the lengths of chat are assumed.</source><translation>任务“%1”未知，按对话任务的长度计。</translation></message>
<message><source>The tasks that must end first, separated by semicolons.</source><translation>必须先结束的任务，用分号分隔。</translation></message>
<message><source>The tensor-parallel size: the GPUs that share each layer. By default, all that the other sizes leave.</source><translation>分担每一层的 GPU 数。默认取其他并行度分完后的全部。</translation></message>
<message><source>The tensor-parallel size: the GPUs that share each matrix.</source><translation>分担每个矩阵的 GPU 数。</translation></message>
<message><source>The text is over the length limit.</source><translation>文本超出长度限制。</translation></message>
<message><source>The text leaves no room for the plot.</source><translation>文字占满了图的空间。</translation></message>
<message><source>The time between samples.</source><translation>采样间隔。</translation></message>
<message><source>The time difference from %1 is within the prediction error.</source><translation>与 %1 的耗时差距在误差之内。</translation></message>
<message><source>The time does not rise from the row before.</source><translation>时间没有比上一行增加。</translation></message>
<message><source>The time from the launch to the first step.</source><translation>从启动到第一步的时间。</translation></message>
<message><source>The time jumps by %1 here.</source><translation>时间在此处跳过了 %1。</translation></message>
<message><source>The time of one optimizer step, after warm-up.</source><translation>预热后单个优化器步的耗时。</translation></message>
<message><source>The time per output token at each batch size. Throughput is the batch size divided by this.</source><translation>各批量下的值。吞吐量等于批量除以此值。</translation></message>
<message><source>The time that the job takes to reach full power.</source><translation>作业达到满功率所需的时间。</translation></message>
<message><source>The time to load the model before the first step. A run that is predicted to fail is expected to last this long.</source><translation>第一步之前加载模型的时间。预测会失败的运行按此时长计。</translation></message>
<message><source>The time-outs add up to %1, so Slurm may end a pair before its last run.</source><translation>各超时合计为 %1，因此 Slurm 可能在配对的最后一次运行之前将其终止。</translation></message>
<message><source>The timeline has each job's expected time, with its checkpoints, interruptions and waits. In a trial, a job starts once its dependencies and the jobs whose GPUs it takes over have ended.</source><translation>时间线显示每个作业的期望时长，含检查点、中断和等待。在试验中，作业在其依赖以及向它移交 GPU 的作业都结束后开始。</translation></message>
<message><source>The times have no unit. As milliseconds, they span %1.</source><translation>时间没有单位。按毫秒计，跨度为 %1。</translation></message>
<message><source>The times have no unit. As seconds, they span %1.</source><translation>时间没有单位。按秒计，跨度为 %1。</translation></message>
<message><source>The times in “%1”, such as “%2”, cannot be read.</source><translation>无法读取“%1”中的时间，例如“%2”。</translation></message>
<message><source>The tokens that are drafted for each sequence in a step. 0 turns speculation off.</source><translation>每步为每条序列起草的 token 数。0 表示关闭投机解码。</translation></message>
<message><source>The total that CUDA reports, which is a little less than nvidia-smi shows.</source><translation>CUDA 报告的总量，略小于 nvidia-smi 显示的值。</translation></message>
<message><source>The trace has no request with a prompt and an output.</source><translation>轨迹中没有同时含提示词和输出的请求。</translation></message>
<message><source>The trace is over the limit of %1 requests.</source><translation>轨迹超出 %1 个请求的限制。</translation></message>
<message><source>The trace is over the limit of %1 seconds.</source><translation>轨迹超出 %1 秒的限制。</translation></message>
<message><source>The trace is over the limit of %1.</source><translation>轨迹超出 %1 的限制。</translation></message>
<message><source>The trace is over the size limit of %1 GiB.</source><translation>轨迹超出 %1 GiB 的大小限制。</translation></message>
<message><source>The trace spans more than %1 days.</source><translation>轨迹跨度超过 %1 天。</translation></message>
<message><source>The training job ends before it starts. Move one of its ends.</source><translation>训练作业的结束时间早于开始时间。请调整其中之一。</translation></message>
<message><source>The training job of “%1” replays this trace on %2.</source><translation>“%1”的训练作业会在 %2 上回放此轨迹。</translation></message>
<message><source>The training job starts after the run has ended.</source><translation>训练作业在运行结束后才开始。</translation></message>
<message><source>The training job whose model, data and settings are shown here.</source><translation>此处显示其模型、数据和设置的训练作业。</translation></message>
<message><source>The trials for each bus. A small risk needs many.</source><translation>每条母线的试验次数。风险越小，所需次数越多。</translation></message>
<message><source>The trials for each placement or tuning, and for the cost of curtailment.</source><translation>用于每个选址方案或参数，以及限电的代价。</translation></message>
<message><source>The two GPU counts that the summary compares. By default 2 and 4 or, if the job fits on neither, its own count and twice that.</source><translation>结论中对比的两种 GPU 数。默认为 2 和 4；若两者都放不下，则取作业自身的 GPU 数及其两倍。</translation></message>
<message><source>The type in which gradients are accumulated and reduced.</source><translation>累积和归约梯度所用的数据类型。</translation></message>
<message><source>The type of layer that replaces attention.</source><translation>用于替代注意力的结构。</translation></message>
<message><source>The unit in which the KV cache is handed out.</source><translation>KV 缓存的分配单位。</translation></message>
<message><source>The unit “%1” is not known.</source><translation>未知的单位“%1”。</translation></message>
<message><source>The upper edge of the voltage band, in per unit (pu) of the nominal voltage.</source><translation>电压带的上限，以额定电压的标幺值（pu）表示。</translation></message>
<message><source>The value “%1” is known only when the script runs.</source><translation>只有运行中的脚本才知道值“%1”。</translation></message>
<message><source>The values to sweep, separated by spaces or semicolons.</source><translation>各个取值，以空格或分号分隔。</translation></message>
<message><source>The voltage behind the feeder's source.</source><translation>馈线电源的内电压。</translation></message>
<message><source>The voltages of “%1” may not be OpenDSS's, because of command %2 of its script. %3</source><translation>由于脚本的第 %2 条命令，“%1”的电压可能与 OpenDSS 不同。%3</translation></message>
<message><source>The weight of the voltage band and the power cap (kv).</source><translation>电压允许范围和功率上限的权重（kv）。</translation></message>
<message><source>The weights alone take %1 on each GPU, which is more than the %2 has.</source><translation>仅权重就在每个 GPU 上占用 %1，超过了 %2 的显存。</translation></message>
<message><source>The weights and one sequence of %1 tokens do not fit safely.</source><translation>无法稳妥地放下权重和一条 %1 个 token 的序列。</translation></message>
<message><source>The whole allocations' time is unknown until sacct's output is imported.</source><translation>导入 sacct 的输出之前，整个资源分配的时间未知。</translation></message>
<message><source>The whole project with each</source><translation>各方案下的整个项目</translation></message>
<message><source>The width of a routed expert's input; 0 for the hidden size.</source><translation>路由专家的输入宽度；0 表示隐藏维度。</translation></message>
<message><source>The width of the moving average.</source><translation>滑动平均的窗口宽度。</translation></message>
<message><source>The width of the residual stream.</source><translation>残差流的宽度。</translation></message>
<message><source>The width of the short convolution.</source><translation>短卷积的宽度。</translation></message>
<message><source>The window of the ramp limit.</source><translation>爬坡限值的时间窗。</translation></message>
<message><source>The work</source><translation>工作内容</translation></message>
<message><source>The work between two checkpoints.</source><translation>两个检查点之间的工作时长。</translation></message>
<message><source>The work, as predicted</source><translation>预测的工作量</translation></message>
<message><source>The worker could not be started: %1.</source><translation>无法启动工作进程：%1。</translation></message>
<message><source>The worker got a damaged request.</source><translation>工作进程收到了损坏的请求。</translation></message>
<message><source>The worker is from another release.</source><translation>工作进程来自其他版本。</translation></message>
<message><source>The worker process ended on signal %1.</source><translation>工作进程因信号 %1 而终止。</translation></message>
<message><source>The worker process ended with status %1.</source><translation>工作进程已退出，状态码为 %1。</translation></message>
<message><source>The worst case assumes that every allocation runs to its time limit. A cluster's grace period before it kills a job comes on top.</source><translation>最坏情况指每次资源分配都用满时间限制。集群终止作业前的宽限期另计。</translation></message>
<message><source>Their layouts</source><translation>对应布局</translation></message>
<message><source>Then on the head node</source><translation>然后在主节点上</translation></message>
<message><source>Then post-train with GRPO</source><translation>之后用 GRPO 做后训练</translation></message>
<message><source>There are %1 arrivals, %2 prompts and %3 outputs.</source><translation>共有 %1 个到达时间、%2 个提示词和 %3 个输出。</translation></message>
<message><source>There are %1 steps and %2 losses.</source><translation>步数有 %1 个，损失值有 %2 个。</translation></message>
<message><source>There are more stages than the model's %1 layers.</source><translation>流水线级数多于模型的 %1 层。</translation></message>
<message><source>There are more uncached tokens than prompt tokens, so the whole prompt is prefilled.</source><translation>未缓存的 token 数多于提示词长度，按整条提示词计。</translation></message>
<message><source>There are no measurements here.</source><translation>此处没有实测数据。</translation></message>
<message><source>There are no points.</source><translation>没有数据点。</translation></message>
<message><source>There are no runs in the file.</source><translation>文件中没有运行。</translation></message>
<message><source>There is both a request and a project to run.</source><translation>同时给出了请求和要运行的项目。</translation></message>
<message><source>There is no GPU type to choose from. Add one under “%1”.</source><translation>没有可选的 GPU 型号。请在“%1”下添加。</translation></message>
<message><source>There is no GPU type to compare. Add one under “%1”.</source><translation>没有可比较的 GPU 型号。请在“%1”下添加。</translation></message>
<message><source>There is no command “%1”.</source><translation>没有名为“%1”的命令。</translation></message>
<message><source>There is no command, as Megatron has LoRA only in a Python recipe of Megatron-Bridge.</source><translation>没有命令，因为 Megatron 仅在 Megatron-Bridge 的 Python 配方中支持 LoRA。</translation></message>
<message><source>There is no command, as it would train a model that differs from %1. The flags leave out these keys of its config: %2.</source><translation>没有命令，因为它训练的函数将不同于 %1。这些参数未包含其配置中的以下键：%2。</translation></message>
<message><source>There is no command, as the flags of %1 cannot describe the layers of %2.</source><translation>没有可用的命令，因为 %1 的参数无法描述 %2 的层。</translation></message>
<message><source>There is no command, as the pretrain_gpt.py of %1 has no flag for: %2.</source><translation>没有可用的命令，因为 %1 的 pretrain_gpt.py 没有以下设置的参数：%2。</translation></message>
<message><source>There is no display to open a window on.</source><translation>没有可用于打开窗口的显示环境。</translation></message>
<message><source>There is no finish date to predict.</source><translation>没有可预测的完成日期。</translation></message>
<message><source>There is no fleet in this file.</source><translation>此文件中没有服务集群。</translation></message>
<message><source>There is no format “%1”.</source><translation>没有名为“%1”的格式。</translation></message>
<message><source>There is no plot to save.</source><translation>没有可保存的图。</translation></message>
<message><source>There is no series called “%1”.</source><translation>没有名为“%1”的数据系列。</translation></message>
<message><source>There is no site in this file, so its fleet is put at bus %1 of %2.</source><translation>此文件中没有站点，因此将其服务集群接在 %2 的母线 %1 上。</translation></message>
<message><source>There is no site in this file.</source><translation>此文件中没有站点。</translation></message>
<message><source>There is no study in this file.</source><translation>此文件中没有实验。</translation></message>
<message><source>There is no such field any more.</source><translation>该字段已不存在。</translation></message>
<message><source>There is no such file.</source><translation>文件不存在。</translation></message>
<message><source>There is no “%1”.</source><translation>没有“%1”。</translation></message>
<message><source>These are results of “%1”, not of “%2”.</source><translation>这些是“%1”的结果，不是“%2”的。</translation></message>
<message><source>These columns are not known, and were ignored: %1.</source><translation>以下列无法识别，已忽略：%1。</translation></message>
<message><source>These commands do not affect the power flow, and are skipped: %1.</source><translation>以下内容不影响快照，已跳过：%1。</translation></message>
<message><source>These constants are Epoch AI's, and its losses hold only for their data. For your own law, import a table with the columns parameters, tokens and loss.</source><translation>这些常数来自 Epoch AI，损失值仅适用于他们的数据。如需自己的定律，请导入含 parameters、tokens 和 loss 列的表格。</translation></message>
<message><source>These dates do not show whether the day or the month comes first.</source><translation>无法从这些日期判断是日在前还是月在前。</translation></message>
<message><source>These figures are for this fleet alone. The overview adds up the whole project.</source><translation>仅含此服务集群。整个项目的合计见总览。</translation></message>
<message><source>These have no price in %1, and are left out: %2.</source><translation>因缺少 %1 价格而未计入：%2。</translation></message>
<message><source>These lines were read as the job “%1”.</source><translation>这些行已读作作业“%1”。</translation></message>
<message><source>These outcomes come without their settings.</source><translation>这些结果缺少对应的设置。</translation></message>
<message><source>These points apply to %1.</source><translation>这些数据点适用于 %1。</translation></message>
<message><source>These points apply to %1. They count for less where the workload differs, and measurements of a closer workload take priority.</source><translation>这些数据点适用于 %1。工作负载不同时其权重较低，并优先采用工作负载更接近的实测数据。</translation></message>
<message><source>These replicas only prefill prompts, and then hand over the KV cache.</source><translation>只计算提示词、随后移交 KV 缓存的副本。</translation></message>
<message><source>These replicas take the KV cache from prefill replicas, and decode.</source><translation>从预填充副本接收 KV 缓存并解码的副本。</translation></message>
<message><source>These rows are neither a whole matrix nor its lower triangle.</source><translation>这些行既不是完整矩阵，也不是其下三角。</translation></message>
<message><source>These runs are compared with the predictions, but do not adjust them.</source><translation>这些运行只与预测对比，不用于调整预测。</translation></message>
<message><source>These runs calibrate every simulation of this set-up: decode steps take %1 times as long as modelled, prefill steps %2 times, and the API server %3 times.</source><translation>这些运行会校准此配置的所有模拟：解码步耗时为模型值的 %1 倍，预填充步为 %2 倍，API 服务器为 %3 倍。</translation></message>
<message><source>These runs have no time per output token (TPOT), so they calibrate no batch curve.</source><translation>这些运行没有每输出 token 的耗时，因此不能锚定批量曲线。</translation></message>
<message><source>These tie for the cheapest per million output tokens, within the prediction error: %1.</source><translation>在预测误差范围内，以下方案的每百万输出 token 成本并列最低：%1。</translation></message>
<message><source>These tie for the cheapest, within the prediction error: %1.</source><translation>成本最低的几项差距在误差之内，视为持平：%1。</translation></message>
<message><source>These times could be hours and minutes, or minutes and seconds.</source><translation>这些时间可能是时和分，也可能是分和秒。</translation></message>
<message><source>These times could be seconds, or a spreadsheet's dates.</source><translation>这些时间可能是秒数，也可能是电子表格的日期。</translation></message>
<message><source>These times count stream events and not tokens, so TPOT is taken from E2E and TTFT.</source><translation>这些时间按流事件而非 token 计，因此 TPOT 由 E2E 和 TTFT 推出。</translation></message>
<message><source>These tolerances</source><translation>以下容差</translation></message>
<message><source>These use list prices, which vary widely: %1. Enter your own prices.</source><translation>以下按差异很大的标价计算：%1。请输入您的价格。</translation></message>
<message><source>They are not used.</source><translation>未使用这些运行。</translation></message>
<message><source>This architecture is not known, so its sizes are a guess from the usual keys. Compare the count with the publisher's.</source><translation>此架构未知，其尺寸是根据常见的键推测的。请将参数量与发布方的数据核对。</translation></message>
<message><source>This axis of the plot has no numbers.</source><translation>图的这条坐标轴没有数值。</translation></message>
<message><source>This block holds a number that is not a valid power.</source><translation>此数据块含有不是有效功率的数值。</translation></message>
<message><source>This block is missing or damaged.</source><translation>此数据块缺失或已损坏。</translation></message>
<message><source>This budget</source><translation>当前预算</translation></message>
<message><source>This build has no CUDA.</source><translation>此版本不含 CUDA。</translation></message>
<message><source>This cannot be empty.</source><translation>此项不能为空。</translation></message>
<message><source>This cannot be read as %1.</source><translation>无法按 %1 读取。</translation></message>
<message><source>This config exports, serves or evaluates a model.</source><translation>此配置用于导出、部署或评测模型。</translation></message>
<message><source>This configuration</source><translation>当前配置</translation></message>
<message><source>This could be %1 or %2.</source><translation>这可能是 %1，也可能是 %2。</translation></message>
<message><source>This describes a second job.</source><translation>这描述的是另一个作业。</translation></message>
<message><source>This describes the image encoder, which vLLM profiles at start-up.</source><translation>图像编码器的取值；vLLM 启动时会试运行它。</translation></message>
<message><source>This file holds no results of a study.</source><translation>此文件不含实验结果。</translation></message>
<message><source>This file is already in use as an input or an output, so it was not changed.</source><translation>该文件已用作输入或输出，因此未作更改。</translation></message>
<message><source>This fixes it: %1.</source><translation>这样即可解决：%1。</translation></message>
<message><source>This fleet serves nothing yet. Add a served model from the Add menu.</source><translation>此服务集群尚无模型。请从“添加”菜单添加部署模型。</translation></message>
<message><source>This is a folder.</source><translation>这是一个文件夹。</translation></message>
<message><source>This is a what-if of “%1”. It does not count against any shared limit.</source><translation>“%1”的假设方案，不计入任何共用限制。</translation></message>
<message><source>This is for %1, but the protocol names %2, which is used.</source><translation>这里针对的是 %1，但实验规程指定的是 %2，以后者为准。</translation></message>
<message><source>This is ignored, as each option has its own.</source><translation>此项被忽略，因为每个方案各有取值。</translation></message>
<message><source>This is missing.</source><translation>缺少此项。</translation></message>
<message><source>This is modelled as selective gradient checkpointing.</source><translation>此重计算按选择性算子重计算估算。</translation></message>
<message><source>This is not a Hugging Face model config: it has neither model_type nor hidden_size.</source><translation>这不是 Hugging Face 模型配置：其中既没有 model_type，也没有 hidden_size。</translation></message>
<message><source>This is not a latency.</source><translation>这不是延迟指标。</translation></message>
<message><source>This is not a later [step, rate] pair.</source><translation>这不是步数更靠后的 [step, rate] 对。</translation></message>
<message><source>This is not a range.</source><translation>这不是一个范围。</translation></message>
<message><source>This is not a table of numbers.</source><translation>这不是数值表格。</translation></message>
<message><source>This is not a text file.</source><translation>这不是文本文件。</translation></message>
<message><source>This is not a trace of requests.</source><translation>这不是请求 trace。</translation></message>
<message><source>This is not a what-if.</source><translation>这不是假设方案。</translation></message>
<message><source>This is not one trace.</source><translation>这不是单个轨迹。</translation></message>
<message><source>This is one trial of the whole fleet. Drag across a plot to get the percentiles of that time span.</source><translation>整个集群的一次试验。在图上拖动即可得到该时段的百分位数。</translation></message>
<message><source>This is sacct's fixed-width output, which cuts values short.</source><translation>这是 sacct 的定宽输出，其中的值会被截断。</translation></message>
<message><source>This is sacct's output without its header, so its columns are not known.</source><translation>这是不带表头的 sacct 输出，无法识别各列。</translation></message>
<message><source>This is the first of: %1.</source><translation>这是以下各项中的第一项：%1。</translation></message>
<message><source>This is the predicted time of a decode step without prefill, before any measurement corrects it.</source><translation>模型估算的不含预填充的单步耗时构成，未经实测修正。</translation></message>
<message><source>This is the worst voltage of each bus on any phase, in per unit (pu) of its nominal voltage. One trial in twenty is worse.</source><translation>这是各母线任一相上的最差电压，以额定电压的标幺值（pu）表示。每二十次试验中有一次更差。</translation></message>
<message><source>This is too much for one page.</source><translation>内容太多，一页排不下。</translation></message>
<message><source>This is your choice. Loadline recommends %1.</source><translation>这是自选方案。Loadline 推荐 %1。</translation></message>
<message><source>This job</source><translation>本作业</translation></message>
<message><source>This job generates while it trains, which Loadline models only for verl.</source><translation>此作业边训练边生成，Loadline 仅对 verl 估算这种情况。</translation></message>
<message><source>This job is predicted not to fit.</source><translation>预计此作业放不进显存。</translation></message>
<message><source>This key is not known, and is ignored.</source><translation>此键无法识别，已忽略。</translation></message>
<message><source>This layout is unlike any measured one, so try a few steps before you rely on its time.</source><translation>此布局与所有实测布局都不同，请先试跑几步再采信其耗时。</translation></message>
<message><source>This line continues nothing.</source><translation>此续行之前没有可接续的内容。</translation></message>
<message><source>This line does not follow an element.</source><translation>此行前面不是元件。</translation></message>
<message><source>This line is not a bus, x and y, and is left out.</source><translation>此行不是“母线、x、y”格式，已排除。</translation></message>
<message><source>This log corrects the memory of %1.</source><translation>此日志校正 %1 的显存。</translation></message>
<message><source>This log will correct the memory of any served model with this model, GPU, layout and precision.</source><translation>此日志将校正模型、GPU、布局和精度均相同的部署模型的显存。</translation></message>
<message><source>This machine</source><translation>本机</translation></message>
<message><source>This machine computes correctly: it is within %1 of the baseline over %2, where %3 is allowed.</source><translation>本机计算正确：%2 内与基线的偏差不超过 %1，允许值为 %3。</translation></message>
<message><source>This method is modelled as DPO.</source><translation>此方法按 DPO 估算。</translation></message>
<message><source>This method is modelled as LoRA.</source><translation>此方法按 LoRA 估算。</translation></message>
<message><source>This metric is missing or not above zero.</source><translation>此指标缺失或不大于零。</translation></message>
<message><source>This model on this GPU cannot have had such a peak.</source><translation>此模型在此 GPU 上不可能出现这样的峰值。</translation></message>
<message><source>This needs two runs with different batch sizes that reach the target.</source><translation>需要两次批量不同且都达到目标的运行。</translation></message>
<message><source>This optimizer is modelled as AdamW.</source><translation>此优化器按 AdamW 估算。</translation></message>
<message><source>This option is outside what Loadline reads.</source><translation>此选项不在 Loadline 的读取范围内。</translation></message>
<message><source>This project is open in another window too.</source><translation>此项目也在另一个窗口中打开。</translation></message>
<message><source>This property of the class “%1” is outside what Loadline reads.</source><translation>Loadline 不支持类“%1”的此属性。</translation></message>
<message><source>This quantisation is not known, so the weights count as 16-bit.</source><translation>此量化方式未知，权重按 16 位计。</translation></message>
<message><source>This redirect leads back to “%1”, in a loop.</source><translation>此重定向又指回“%1”，形成循环。</translation></message>
<message><source>This request is not valid JSON.</source><translation>此请求不是有效的 JSON。</translation></message>
<message><source>This run has no successful request, and is left out.</source><translation>此次运行没有成功的请求，已排除。</translation></message>
<message><source>This run logs a reward, so its loss is a policy's objective, which does not show progress.</source><translation>此运行记录了奖励，因此其损失是策略的目标函数，不能反映进展。</translation></message>
<message><source>This summary pools all stages, so it has no one load.</source><translation>此摘要合并了所有阶段，因此没有单一的负载。</translation></message>
<message><source>This version cannot serve with data parallelism.</source><translation>此版本不支持数据并行的推理服务。</translation></message>
<message><source>This version does not know this key. It has no effect, and is saved as it is.</source><translation>当前版本无法识别此键。它不起作用，保存时原样保留。</translation></message>
<message><source>This version has no code of its own for %1 models.</source><translation>此版本没有 %1 模型的原生实现。</translation></message>
<message><source>Three matrices, as in SwiGLU, instead of two.</source><translation>像 SwiGLU 那样使用三个矩阵，而非两个。</translation></message>
<message><source>Throughput</source><translation>吞吐量</translation></message>
<message><source>Throughput
tokens/s</source><translation>吞吐量
token/s</translation></message>
<message><source>Throughput left
%</source><translation>剩余吞吐量
%</translation></message>
<message><source>Throughput per replica</source><translation>单副本吞吐量</translation></message>
<message><source>Tied embeddings</source><translation>共享嵌入权重</translation></message>
<message><source>Tight</source><translation>紧张</translation></message>
<message><source>Time</source><translation>时间</translation></message>
<message><source>Time
to target</source><translation>达标
耗时</translation></message>
<message><source>Time (h)</source><translation>时间（小时）</translation></message>
<message><source>Time (min)</source><translation>时间（分钟）</translation></message>
<message><source>Time (ms)</source><translation>时间（ms）</translation></message>
<message><source>Time (s)</source><translation>时间（s）</translation></message>
<message><source>Time beyond
a limit</source><translation>越限
时间</translation></message>
<message><source>Time beyond any limit</source><translation>任一越限的时间</translation></message>
<message><source>Time beyond either limit</source><translation>任一项越限时间</translation></message>
<message><source>Time constant</source><translation>时间常数</translation></message>
<message><source>Time for start-up, evaluation, checkpoints and restarts is left out.</source><translation>不含启动、评测、检查点和重启的时间。</translation></message>
<message><source>Time in each of LM-SimBench's 14 operator categories, as means over the ranks.</source><translation>LM-SimBench 的 14 类算子各自的耗时，取各 rank 的均值。</translation></message>
<message><source>Time in min</source><translation>时间（min）</translation></message>
<message><source>Time in ms</source><translation>时间（ms）</translation></message>
<message><source>Time in s, or of day</source><translation>时间（s 或时刻）</translation></message>
<message><source>Time is based on the mean padded length, and memory on a micro batch that reaches the cut-off.</source><translation>耗时取决于填充后的平均长度，显存取决于达到截断长度的微批量。</translation></message>
<message><source>Time limit</source><translation>时间限制</translation></message>
<message><source>Time lost
%</source><translation>时间损失
%</translation></message>
<message><source>Time outside the band</source><translation>电压越限时间</translation></message>
<message><source>Time over a rating</source><translation>过载时间</translation></message>
<message><source>Time over the power cap</source><translation>超功率上限时间</translation></message>
<message><source>Time step</source><translation>时间步长</translation></message>
<message><source>Time to restart</source><translation>重启耗时</translation></message>
<message><source>Time to save</source><translation>保存耗时</translation></message>
<message><source>Time under a lowered power limit</source><translation>降低功耗限制的时间</translation></message>
<message><source>Timeline</source><translation>时间线</translation></message>
<message><source>Times</source><translation>时刻</translation></message>
<message><source>Times
missing</source><translation>缺失
时间数</translation></message>
<message><source>Timetable period</source><translation>时段</translation></message>
<message><source>Timetable periods</source><translation>时段</translation></message>
<message><source>To</source><translation>结束</translation></message>
<message><source>To
GPUs</source><translation>到
GPU 数</translation></message>
<message><source>To
kW</source><translation>到
kW</translation></message>
<message><source>To be sure, import its trainer_state.json.</source><translation>为确保无误，请导入其 trainer_state.json。</translation></message>
<message><source>To be sure, print it with its total, as in 20/50.</source><translation>为确保无误，请连同总数一起输出，如 20/50。</translation></message>
<message><source>To be sure, record them with --query-gpu=timestamp,index,power.draw.</source><translation>为确保无误，请用 --query-gpu=timestamp,index,power.draw 记录。</translation></message>
<message><source>To compare NVLink and PCIe at your own prices, copy the allocation, change its link, and enter a price in each.</source><translation>如需按您自己的价格比较 NVLink 和 PCIe，请复制该配额，更改其互联方式，并分别输入价格。</translation></message>
<message><source>To compare another GPU type, add an allocation of it.</source><translation>要比较其他 GPU 类型，请添加该类型的配额。</translation></message>
<message><source>To compare with an API, enter its prices under “Cost”.</source><translation>如需与 API 比较，请在“成本”下输入其价格。</translation></message>
<message><source>To do this</source><translation>目的</translation></message>
<message><source>To forecast where a run will end, choose it and enter its planned steps.</source><translation>要预测某次运行的最终损失，请选择它并输入计划步数。</translation></message>
<message><source>To rank GPU types by cost, give the project an allocation of each, with its price.</source><translation>要按成本对 GPU 型号排序，请为每种型号添加带价格的配额。</translation></message>
<message><source>To the longest</source><translation>补到最长</translation></message>
<message><source>Token budget</source><translation>token 预算</translation></message>
<message><source>Token revenue</source><translation>token 收入</translation></message>
<message><source>Tokens</source><translation>token 数</translation></message>
<message><source>Tokens
to target</source><translation>达标
token 数</translation></message>
<message><source>Tokens are forced to spread evenly, as in benchmarks. Real routing loads the busiest GPU more.</source><translation>像基准测试那样强制 token 均匀分布。真实路由下最忙的 GPU 负载更高。</translation></message>
<message><source>Tokens each</source><translation>每条 token 数</translation></message>
<message><source>Tokens of the main run</source><translation>主训练的 token 数</translation></message>
<message><source>Tokens per
parameter</source><translation>token 数
每参数</translation></message>
<message><source>Tokens per step</source><translation>每步 token 数</translation></message>
<message><source>Tokens so far</source><translation>累计 token 数</translation></message>
<message><source>Tokens to a loss of %1</source><translation>损失达到 %1 所需的 token 数</translation></message>
<message><source>Tokens/s</source><translation>每秒 token 数</translation></message>
<message><source>Tokens/s
per GPU</source><translation>每 GPU
tokens/s</translation></message>
<message><source>Tokens/s as configured</source><translation>当前配置的 tokens/s</translation></message>
<message><source>Tokens/s, %1</source><translation>Tokens/s，%1</translation></message>
<message><source>Tokens/s/GPU</source><translation>tokens/s/GPU</translation></message>
<message><source>Tolerance</source><translation>容差</translation></message>
<message><source>Tolerated</source><translation>容许值</translation></message>
<message><source>Too few rows have a reading in every column of power.</source><translation>各功率列都有读数的行太少。</translation></message>
<message><source>Too high</source><translation>电压过高</translation></message>
<message><source>Too slow</source><translation>太慢</translation></message>
<message><source>Too slow, KV-limited</source><translation>太慢，受 KV 限制</translation></message>
<message><source>Too small for the load</source><translation>不足以承担负载</translation></message>
<message><source>Top-k</source><translation>Top-k</translation></message>
<message><source>Top-k entries</source><translation>Top-k 条目数</translation></message>
<message><source>Total</source><translation>合计</translation></message>
<message><source>Total
kW</source><translation>合计
kW</translation></message>
<message><source>Trace</source><translation>轨迹</translation></message>
<message><source>Train batch size</source><translation>训练批量</translation></message>
<message><source>Train embeddings</source><translation>训练嵌入层</translation></message>
<message><source>Train to a loss</source><translation>训练至目标损失</translation></message>
<message><source>Train with %1</source><translation>用 %1 训练</translation></message>
<message><source>Train with it at “%1”</source><translation>用于“%1”的训练作业</translation></message>
<message><source>Trainer</source><translation>训练器</translation></message>
<message><source>Training</source><translation>训练</translation></message>
<message><source>Training &amp;Log…</source><translation>训练日志(&amp;L)…</translation></message>
<message><source>Training Job from a R&amp;ecipe</source><translation>基于配方的训练作业(&amp;E)</translation></message>
<message><source>Training job</source><translation>训练作业</translation></message>
<message><source>Training log</source><translation>训练日志</translation></message>
<message><source>Training loss</source><translation>训练损失</translation></message>
<message><source>Training model</source><translation>训练模型</translation></message>
<message><source>Training start</source><translation>训练开始时间</translation></message>
<message><source>Training starts afresh within the log. Earlier attempts, which are runs of their own: %1.</source><translation>日志中的训练从头重新开始。作为单独运行的早先尝试：%1。</translation></message>
<message><source>Training trace</source><translation>训练轨迹</translation></message>
<message><source>Transformer</source><translation>变压器</translation></message>
<message><source>Transformers 4 loops over the experts in Python. Version 5 groups them, and bitsandbytes then leaves them in 16 bits.</source><translation>Transformers 4 在 Python 中逐个循环专家。第 5 版将其分组，此时 bitsandbytes 让它们保持 16 位。</translation></message>
<message><source>Transformers are held to their normal rating, by default 110% of their kVA, and lines only to a rating that the feeder states.</source><translation>变压器按其正常额定值考核（默认为 kVA 的 110%），线路仅按馈线文件给出的额定值考核。</translation></message>
<message><source>Trials</source><translation>试验次数</translation></message>
<message><source>Trials vary %1, from seed %2. The ranges cover that and nothing else.</source><translation>各次试验随机改变：%1；种子为 %2。区间仅反映这些变化。</translation></message>
<message><source>Tries each data centre at the buses of its zone, and ranks the placements. That can take minutes.</source><translation>在各数据中心所在区域的母线上逐一尝试并排序。可能需要几分钟。</translation></message>
<message><source>Tries other values for each of the controller's settings in turn.</source><translation>依次为控制器的每个参数尝试其他取值。</translation></message>
<message><source>Try FP8 weights</source><translation>尝试 FP8 权重</translation></message>
<message><source>Try again when that has finished.</source><translation>请等它完成后再试。</translation></message>
<message><source>Try an FP8 KV cache</source><translation>尝试 FP8 KV 缓存</translation></message>
<message><source>Try disaggregation</source><translation>尝试 PD 分离</translation></message>
<message><source>Tunings of %1, the best first</source><translation>%1 的参数（最优在前）</translation></message>
<message><source>Turn it off, or choose another framework.</source><translation>请不用这些设置，或选择其他框架。</translation></message>
<message><source>Turn off “%1”</source><translation>关闭“%1”</translation></message>
<message><source>Turn on sequence parallelism</source><translation>开启序列并行</translation></message>
<message><source>Turn one of them off.</source><translation>请关闭其中一项。</translation></message>
<message><source>Turn requeueing off</source><translation>关闭重新排队</translation></message>
<message><source>Tutel and Megatron's exact rule round both losses and demand equality, which can fail however small the gap.</source><translation>Tutel 规则和 Megatron 的精确规则会将两个损失值舍入后要求相等，因此偏差再小也可能不通过。</translation></message>
<message><source>Tutel's</source><translation>Tutel</translation></message>
<message><source>Tutel's baseline</source><translation>Tutel 基线</translation></message>
<message><source>Two columns of a paper</source><translation>论文双栏</translation></message>
<message><source>Two data centres on one feeder</source><translation>一条馈线上的两个数据中心</translation></message>
<message><source>Two models, a load to serve and 30 kW to do it with. How many replicas, at what cost?</source><translation>两个模型、一份负载，功率只有 30 kW。需要多少副本，成本多少？</translation></message>
<message><source>USD/h</source><translation>USD/h</translation></message>
<message><source>Uncached tokens</source><translation>未缓存 token</translation></message>
<message><source>Uncalibrated</source><translation>未校准</translation></message>
<message><source>Under another vLLM version it corrects only the weights.</source><translation>vLLM 版本不同时只校正权重。</translation></message>
<message><source>Under each load</source><translation>各负载下</translation></message>
<message><source>Under the cap</source><translation>未超上限</translation></message>
<message><source>Under the power cap of %1, the best batch sizes meet every TPOT SLO and deliver %2, which is %3 less than without the cap.</source><translation>在 %1 的功率上限下，最佳批量满足所有 TPOT SLO，并提供 %2，比无上限时少 %3。</translation></message>
<message><source>Unfused</source><translation>非融合</translation></message>
<message><source>Unfused attention saves every score, which grows with the square of the sequence.</source><translation>非融合注意力会保存所有分数，占用随序列长度的平方增长。</translation></message>
<message><source>Unknown</source><translation>未知</translation></message>
<message><source>Unknown keys</source><translation>未知的键</translation></message>
<message><source>Unless it is misspelt, Loadline cannot solve this feeder: without it, the voltages may be those of another circuit.</source><translation>除非是拼写错误，否则 Loadline 无法求解此馈线：去掉它，得到的可能是另一个电路的电压。</translation></message>
<message><source>Unmonitored</source><translation>不监测</translation></message>
<message><source>Unresolved</source><translation>未定</translation></message>
<message><source>Unresolved; a seed exceeded the margin</source><translation>未定；有种子越过余量线</translation></message>
<message><source>Unresolved; a seed failed</source><translation>未定；有种子失败</translation></message>
<message><source>Untick a method whose quality you would not accept.</source><translation>请取消勾选质量无法接受的方法。</translation></message>
<message><source>Untick this to see the plan without it.</source><translation>取消勾选可查看不含此任务的计划。</translation></message>
<message><source>Unused</source><translation>未使用</translation></message>
<message><source>Update</source><translation>更新</translation></message>
<message><source>Update Loadline to open it. The file was not changed.</source><translation>请更新 Loadline 后再打开。文件未被修改。</translation></message>
<message><source>Update the driver, or build with an older toolkit.</source><translation>请更新驱动，或用较旧的工具包构建。</translation></message>
<message><source>Upper limit</source><translation>上限</translation></message>
<message><source>Usable</source><translation>可用</translation></message>
<message><source>Use</source><translation>使用</translation></message>
<message><source>Use %1</source><translation>使用 %1</translation></message>
<message><source>Use %1 %2</source><translation>使用 %1 %2</translation></message>
<message><source>Use %1 GPUs per replica</source><translation>每副本使用 %1 个 GPU</translation></message>
<message><source>Use %1 at once</source><translation>同时使用 %1</translation></message>
<message><source>Use %1 or %2.</source><translation>请使用 %1 或 %2。</translation></message>
<message><source>Use %1 or less.</source><translation>请使用不大于 %1 的值。</translation></message>
<message><source>Use %1 or more.</source><translation>请使用不小于 %1 的值。</translation></message>
<message><source>Use %1 per replica</source><translation>每副本使用 %1</translation></message>
<message><source>Use %1 pipeline stages</source><translation>使用 %1 个流水线阶段</translation></message>
<message><source>Use %1 weights</source><translation>使用 %1 权重</translation></message>
<message><source>Use %1 × %2</source><translation>使用 %1 × %2</translation></message>
<message><source>Use %1.</source><translation>请使用 %1。</translation></message>
<message><source>Use 16-bit weights</source><translation>使用 16 位权重</translation></message>
<message><source>Use 8-bit Adam</source><translation>使用 8 位 Adam</translation></message>
<message><source>Use Adam.</source><translation>请使用 Adam。</translation></message>
<message><source>Use Disable.</source><translation>请使用 Disable。</translation></message>
<message><source>Use Edit to change an element, and a new name only to add one.</source><translation>修改元件请用 Edit，仅在新增元件时使用新名称。</translation></message>
<message><source>Use FP16.</source><translation>请使用 FP16。</translation></message>
<message><source>Use Liger's kernels</source><translation>使用 Liger 算子</translation></message>
<message><source>Use ZeRO stage 0, or DeepSpeed.</source><translation>请使用 ZeRO 阶段 0 或 DeepSpeed。</translation></message>
<message><source>Use a 16-bit KV cache</source><translation>使用 16 位 KV 缓存</translation></message>
<message><source>Use a built-in model, or give the path of its config.json.</source><translation>请使用内置模型，或给出其 config.json 的路径。</translation></message>
<message><source>Use a divisor of %1.</source><translation>请使用 %1 的约数。</translation></message>
<message><source>Use a file with results.</source><translation>请使用含有结果的文件。</translation></message>
<message><source>Use a fused loss</source><translation>使用融合损失</translation></message>
<message><source>Use a global batch of %1</source><translation>使用全局批量 %1</translation></message>
<message><source>Use a line code with as many phases.</source><translation>请使用相数相同的线路型号（LineCode）。</translation></message>
<message><source>Use a micro batch of %1</source><translation>使用微批量 %1</translation></message>
<message><source>Use a value above 0.</source><translation>请使用大于 0 的值。</translation></message>
<message><source>Use a value from −1 to 1, other than 0.</source><translation>请使用 −1 到 1 之间的非零值。</translation></message>
<message><source>Use an FP8 KV cache</source><translation>使用 FP8 KV 缓存</translation></message>
<message><source>Use as the loss</source><translation>用作损失</translation></message>
<message><source>Use batch %1</source><translation>使用批量 %1</translation></message>
<message><source>Use blocks of 16 tokens</source><translation>使用 16 个 token 的块</translation></message>
<message><source>Use bus %1</source><translation>使用母线 %1</translation></message>
<message><source>Use expert parallelism</source><translation>使用专家并行</translation></message>
<message><source>Use fewer GPUs, or set its GPUs per node.</source><translation>请减少 GPU，或设置其每节点 GPU 数。</translation></message>
<message><source>Use fewer replicas or fewer prefixes, or turn prefix caching off.</source><translation>请减少副本或前缀，或关闭前缀缓存。</translation></message>
<message><source>Use flash attention</source><translation>使用 FlashAttention</translation></message>
<message><source>Use for the job</source><translation>用于作业</translation></message>
<message><source>Use gpus and gpu_counts.</source><translation>请使用 gpus 和 gpu_counts。</translation></message>
<message><source>Use gradient checkpointing</source><translation>使用梯度检查点</translation></message>
<message><source>Use gradient checkpointing on attention</source><translation>对注意力使用梯度检查点</translation></message>
<message><source>Use loadline FILE --export OUT.pdf, or loadline-cli.</source><translation>请使用 loadline FILE --export OUT.pdf 或 loadline-cli。</translation></message>
<message><source>Use measurements</source><translation>使用实测</translation></message>
<message><source>Use more GPUs per replica, smaller weights or a higher GPU memory utilisation.</source><translation>请为每个副本使用更多 GPU、更小的权重或更大的显存占比。</translation></message>
<message><source>Use one of %1, or add pipeline or data parallelism.</source><translation>请使用 %1 之一，或增加流水线并行或数据并行。</translation></message>
<message><source>Use one of %1, or describe your own GPU.</source><translation>请使用 %1 之一，或自定义 GPU。</translation></message>
<message><source>Use one of: %1.</source><translation>请使用其中之一：%1。</translation></message>
<message><source>Use s, ms, min, W or kW.</source><translation>请使用 s、ms、min、W 或 kW。</translation></message>
<message><source>Use selective gradient checkpointing</source><translation>使用选择性梯度检查点</translation></message>
<message><source>Use spot instances</source><translation>使用竞价实例</translation></message>
<message><source>Use successive halving for “%1”</source><translation>对“%1”使用逐轮减半</translation></message>
<message><source>Use that layout</source><translation>使用该布局</translation></message>
<message><source>Use the best batch sizes</source><translation>使用最佳批量</translation></message>
<message><source>Use the config.json beside the model's weights.</source><translation>请使用与模型权重放在一起的 config.json。</translation></message>
<message><source>Use the console's output, or the trainer_state.json that is saved when training ends, not a checkpoint's.</source><translation>请使用控制台输出，或训练结束时保存的 trainer_state.json，而不是检查点中的。</translation></message>
<message><source>Use the console's output.</source><translation>请使用控制台输出。</translation></message>
<message><source>Use the default GPU memory utilisation</source><translation>由 vLLM 决定显存份额</translation></message>
<message><source>Use the default max batched tokens</source><translation>使用默认的最大批处理 token 数</translation></message>
<message><source>Use the fastest layout that fits</source><translation>使用放得下的最快布局</translation></message>
<message><source>Use the fused optimizer</source><translation>使用融合优化器</translation></message>
<message><source>Use the model's 16-bit checkpoint.</source><translation>请使用该模型的 16 位检查点。</translation></message>
<message><source>Use these sizes</source><translation>采用这些规格</translation></message>
<message><source>Use this layout</source><translation>使用此布局</translation></message>
<message><source>Use unfused attention</source><translation>使用非融合注意力</translation></message>
<message><source>Use vLLM %1</source><translation>使用 vLLM %1</translation></message>
<message><source>Use “%1”</source><translation>使用“%1”</translation></message>
<message><source>Used</source><translation>已用</translation></message>
<message><source>Used when no other price is known. A recommendation is never based on it.</source><translation>没有其他价格时用它代替。它不会决定任何推荐。</translation></message>
<message><source>Uses reproducible kernels, whose attention is slower.</source><translation>使用可复现的内核，注意力计算较慢。</translation></message>
<message><source>Utilisation
%</source><translation>利用率
%</translation></message>
<message><source>Valid layouts: %1, of which %2 should fit in memory.</source><translation>有效布局：%1 个，其中 %2 个应能放入显存。</translation></message>
<message><source>Validation</source><translation>验证</translation></message>
<message><source>Validation loss</source><translation>验证损失</translation></message>
<message><source>Value</source><translation>值</translation></message>
<message><source>Value head</source><translation>V 头维度</translation></message>
<message><source>Values</source><translation>取值</translation></message>
<message><source>Variant “%1”: %2</source><translation>变体“%1”：%2</translation></message>
<message><source>Variants with the same word here are the values of one sweep parameter.</source><translation>此处填写相同词语的变体，构成同一个扫描参数的各个取值。</translation></message>
<message><source>Varies each model's predicted power over its range. Tables and traces are not varied.</source><translation>各模型的预测功率在其区间内变化。工况表和轨迹保持不变。</translation></message>
<message><source>Vary each setting in only one parameter.</source><translation>每个设置只能由一个参数改变。</translation></message>
<message><source>Verdict</source><translation>结论</translation></message>
<message><source>Version</source><translation>版本</translation></message>
<message><source>Video</source><translation>视频</translation></message>
<message><source>Virtual stages (VP)</source><translation>虚拟阶段（VP）</translation></message>
<message><source>Vision profiling</source><translation>视觉试运行</translation></message>
<message><source>Vision tower</source><translation>视觉编码器</translation></message>
<message><source>Vocabulary</source><translation>词表大小</translation></message>
<message><source>Voltage</source><translation>电压</translation></message>
<message><source>Voltage collapse</source><translation>电压崩溃</translation></message>
<message><source>Voltage is too high in some places and too low in others, which batch sizes alone cannot fix.</source><translation>电压有的地方过高、有的地方过低，仅靠调整批量无法解决。</translation></message>
<message><source>Voltage is too high: lower the taps or the source voltage.</source><translation>电压过高：请调低分接头或电源电压。</translation></message>
<message><source>Voltage step</source><translation>电压步长</translation></message>
<message><source>Voltages</source><translation>电压</translation></message>
<message><source>Voltages are line to ground, from an unbalanced three-phase power flow with OpenDSS's load models.</source><translation>电压为相对地电压，由采用 OpenDSS 负荷模型的三相不平衡潮流算得。</translation></message>
<message><source>Voltages differ from the CPU's by up to %1 pu, and totals by %2%.</source><translation>电压与 CPU 结果最多相差 %1 pu，合计值相差 %2%。</translation></message>
<message><source>W</source><translation>W</translation></message>
<message><source>W/GPU</source><translation>W/GPU</translation></message>
<message><source>Waiting for the host</source><translation>等待主机</translation></message>
<message><source>Waiting for the slowest rank</source><translation>等待最慢的进程</translation></message>
<message><source>Wall time</source><translation>耗时</translation></message>
<message><source>Wall time (h)</source><translation>耗时（h）</translation></message>
<message><source>Wall time (s)</source><translation>耗时（s）</translation></message>
<message><source>Wall time of each pair</source><translation>各配对的耗时</translation></message>
<message><source>Wall time, if it fit</source><translation>耗时（假设放得下）</translation></message>
<message><source>Warning</source><translation>警告</translation></message>
<message><source>We ask for %1 GPU-hours on %2, worth %3, to study the %4 of %5. Slurm's limits keep the %6 runs within that, and we expect to use %7.</source><translation>我们申请 %2 的 %1 卡时（价值 %3），用于研究 %5 的 %4。Slurm 的限制可保证 %6 次运行不超出此额度，预计实际使用 %7。</translation></message>
<message><source>We ask for %1 GPU-hours, on up to %2 at once, from %3 until %4. The hours and the date each hold in 95 of 100 simulated campaigns, with failures and the error of our estimates.</source><translation>我们申请 %1 卡时，最多同时使用 %2，时间从%3至%4。计入故障和估计误差后，卡时和日期各自在 95% 的模拟中成立。</translation></message>
<message><source>Weight sync</source><translation>权重同步</translation></message>
<message><source>Weights</source><translation>权重</translation></message>
<message><source>Weights &amp; Biases' Step counts logging calls, not optimizer steps.</source><translation>Weights &amp; Biases 的 Step 统计的是日志调用次数，而非优化器步数。</translation></message>
<message><source>Weights (GiB)</source><translation>权重（GiB）</translation></message>
<message><source>Weights are offloaded only with ZeRO-3 or FSDP.</source><translation>只有 ZeRO-3 或 FSDP 才能卸载权重。</translation></message>
<message><source>Weights only</source><translation>仅权重</translation></message>
<message><source>What a kWh costs meanwhile. Where periods overlap, the later in the list holds.</source><translation>此期间每 kWh 的价格。时段重叠时，以列表中靠后者为准。</translation></message>
<message><source>What a kWh costs, unless a timetable period has its own price.</source><translation>每 kWh 的价格，时段另有价格时除外。</translation></message>
<message><source>What a million output tokens are worth. It puts a price on curtailment.</source><translation>每百万 token 的价值，用于计算限电的代价。</translation></message>
<message><source>What adjusts the batch sizes, once a second: nothing, a rule on the worst voltage, or online feedback optimisation (OFO).</source><translation>每秒调整一次批量的方式：不调整、基于最差电压的规则，或在线反馈优化（OFO）。</translation></message>
<message><source>What an API that you could use instead charges for a million prompt tokens.</source><translation>可替代使用的 API 对每百万提示词 token 的收费。</translation></message>
<message><source>What each kW of the month's highest demand costs.</source><translation>当月最大需量每 kW 的价格。</translation></message>
<message><source>What fits</source><translation>哪些放得下</translation></message>
<message><source>What is planned</source><translation>计划内容</translation></message>
<message><source>What it changes, such as: actor_micro_batch=8; lora_rank=32</source><translation>要改变的设置，如：actor_micro_batch=8; lora_rank=32</translation></message>
<message><source>What it holds when it is full.</source><translation>充满时的电量。</translation></message>
<message><source>What limits it: %1.</source><translation>制约因素：%1。</translation></message>
<message><source>What that API charges for a million output tokens.</source><translation>该 API 对每百万输出 token 的收费。</translation></message>
<message><source>What the cheapest provider asks.</source><translation>最便宜的服务商的报价。</translation></message>
<message><source>What the most expensive provider asks.</source><translation>最贵的服务商的报价。</translation></message>
<message><source>What the x-axis shows. If a run's log lacks it, enter the run's tokens per step or its step time.</source><translation>横轴的量。如果日志中没有，需为该运行填写每步 token 数或每步耗时。</translation></message>
<message><source>What this architecture has beyond the sizes above, over all layers; negative if it has less.</source><translation>此架构在上述尺寸之外的参数量（所有层合计）；更少时为负。</translation></message>
<message><source>What to filter and colour by, as in: lr=3e-4; optimizer=muon. Runs that differ only in seed are repeats.</source><translation>用于筛选和着色，如：lr=3e-4; optimizer=muon。仅 seed 不同的运行视为重复运行。</translation></message>
<message><source>What trials vary</source><translation>试验的随机变化项</translation></message>
<message><source>What vLLM printed after “Available KV cache memory”.</source><translation>vLLM 在“Available KV cache memory”之后输出的数值。</translation></message>
<message><source>What vLLM printed after “GPU KV cache size”.</source><translation>vLLM 在“GPU KV cache size”之后输出的数值。</translation></message>
<message><source>What vLLM printed after “Model loading took”.</source><translation>vLLM 在“Model loading took”之后输出的数值。</translation></message>
<message><source>What vLLM's share of %1 leaves</source><translation>vLLM 的 %1 份额中剩余的部分</translation></message>
<message><source>What you pay for one GPU for one hour.</source><translation>一个 GPU 每小时的价格。</translation></message>
<message><source>What you pay per GPU-hour. Until you enter it, costs use providers' list prices in US dollars, or a placeholder if too few providers rent out this GPU.</source><translation>一块 GPU 每小时的价格。输入之前，成本按服务商的美元标价计算；若出租该 GPU 的服务商太少，则按占位价格计算。</translation></message>
<message><source>What your cluster calls the GPU type in --gres, such as a100.</source><translation>您的集群在 --gres 中对该 GPU 型号的称呼，如 a100。</translation></message>
<message><source>What-ifs are left out, and a job that a study runs counts only as that study.</source><translation>不含假设方案；由实验运行的作业只按该实验计入。</translation></message>
<message><source>When a controlled data centre's bus is outside the band and its batch sizes can do no more, it trades replicas with another.</source><translation>受控数据中心在自身母线电压越限且批量已无调节余地时，与另一数据中心交换副本。</translation></message>
<message><source>When frozen</source><translation>冻结时</translation></message>
<message><source>When it arrives. It then stays there.</source><translation>到达目标值的时间，此后保持不变。</translation></message>
<message><source>When the count starts to move.</source><translation>副本数开始变化的时间。</translation></message>
<message><source>When the job ends.</source><translation>作业结束的时间。</translation></message>
<message><source>When the job runs. It keeps its length.</source><translation>作业何时运行。其时长不变。</translation></message>
<message><source>When the job starts.</source><translation>作业开始的时间。</translation></message>
<message><source>When the period ends.</source><translation>时段的结束时间。</translation></message>
<message><source>When the period starts.</source><translation>时段的开始时间。</translation></message>
<message><source>When the providers asked these prices.</source><translation>服务商给出这些价格的时间。</translation></message>
<message><source>When the taps move.</source><translation>分接头动作的时间。</translation></message>
<message><source>Where an allocation has no price, the median list price is used.</source><translation>未填价格的配额按标价中位数计算。</translation></message>
<message><source>Where it ends, as a share of the fleet's configured replicas.</source><translation>最终副本数，以占服务集群所配置副本数的比例表示。</translation></message>
<message><source>Where it fits</source><translation>哪里放得下</translation></message>
<message><source>Where it joins the feeder, on all three phases.</source><translation>三相接入馈线的位置。</translation></message>
<message><source>Where its figures come from, for the report's credits.</source><translation>数据的出处，用于报告中的致谢。</translation></message>
<message><source>Where runs do not say, these are assumed: %1.</source><translation>运行未说明之处假定为：%1。</translation></message>
<message><source>Where the block runs.</source><translation>这段工作在哪里运行。</translation></message>
<message><source>Where the config had its feeder, which was read in on import.</source><translation>配置中馈线所在的位置，馈线已在导入时读入。</translation></message>
<message><source>Where the last trials ran. A GPU, if there is one, takes a long run if it is measured to be faster.</source><translation>最近的试验所用的设备。如有 GPU 且实测更快，耗时长的运行由 GPU 完成。</translation></message>
<message><source>Where the site joins the feeder, on all three phases.</source><translation>站点接入馈线的位置，三相均接入。</translation></message>
<message><source>Where the table gives no value, runs are taken to have had %1.</source><translation>表中未给出的设置按以下取值处理：%1。</translation></message>
<message><source>Where the time went</source><translation>耗时构成</translation></message>
<message><source>Whether the predictors are refitted on these runs together with the 90 published ones, on your runs alone, or not at all.</source><translation>重新拟合预测器时，是将这些运行与 90 次公开运行合用、只用您的运行，还是不重新拟合。</translation></message>
<message><source>Whether this line applies is known only when the script runs, so it is left out.</source><translation>只有运行中的脚本才知道此行是否生效，因此将其忽略。</translation></message>
<message><source>Which GPUs for a fine-tune?</source><translation>微调该用哪些 GPU？</translation></message>
<message><source>Which LR schedule gets there first?</source><translation>哪种学习率调度最先达标？</translation></message>
<message><source>Which activations the backward pass recomputes instead of saving them; also called activation checkpointing. Flash attention saves no attention scores anyway.</source><translation>反向传播时重新计算而不保存哪些激活值，又称激活重计算。Flash attention 本来就不保存注意力分数。</translation></message>
<message><source>Which loss is plotted and ranked. Automatic plots the training loss, and ranks by the validation loss if every run has one.</source><translation>绘制和评判哪种损失。“自动”绘制训练损失；若每个运行都有验证损失，则按验证损失评判。</translation></message>
<message><source>Which of the log's series is its loss.</source><translation>日志中哪个数据系列是损失。</translation></message>
<message><source>Which run is ahead, and where will its loss end?</source><translation>哪次运行领先？最终损失会是多少？</translation></message>
<message><source>Who measured this; reports give the credit.</source><translation>测量者；报告中会注明。</translation></message>
<message><source>Whole allocation</source><translation>整个资源分配</translation></message>
<message><source>Whole run</source><translation>整个运行</translation></message>
<message><source>Whole servers</source><translation>整台服务器</translation></message>
<message><source>Why</source><translation>原因</translation></message>
<message><source>Why, or how well it agrees</source><translation>原因或一致程度</translation></message>
<message><source>Width</source><translation>宽度</translation></message>
<message><source>Will a GPU job fit, how fast will it run, and what will it cost?</source><translation>GPU 作业放得下吗？跑多快？花多少钱？</translation></message>
<message><source>Will it fit, and how many of which GPU should I rent?</source><translation>显存够吗？该租哪种 GPU，租多少？</translation></message>
<message><source>Window layers</source><translation>窗口层数</translation></message>
<message><source>Window layers need a window size.</source><translation>窗口层需要指定窗口大小。</translation></message>
<message><source>Wiring</source><translation>接线方式</translation></message>
<message><source>With</source><translation>改动</translation></message>
<message><source>With %1 for %2 stages, the pipeline bubble is large.</source><translation>%2 个阶段只有 %1，流水线气泡很大。</translation></message>
<message><source>With %1 per replica, a million output tokens would cost %2. See GPU options.</source><translation>每副本使用 %1 时，每百万输出 token 的成本为 %2。请参阅 GPU 方案。</translation></message>
<message><source>With %1, equipment is overloaded in %2 of trials: %3 carries up to %4 of its rating.</source><translation>%1 时，%2 的试验出现设备过载：%3 最高达到额定值的 %4。</translation></message>
<message><source>With %1, power exceeds the ramp limit in %2 of trials: it changes by up to %3 within %4.</source><translation>%1 时，%2 的试验违反爬坡限值：功率在 %4 内最多变化 %3。</translation></message>
<message><source>With %1, power goes over the cap in %2 of trials.</source><translation>%1 时，%2 的试验功率超出上限。</translation></message>
<message><source>With %1, power stays under the cap in %2.</source><translation>%1 时，%2 中功率均未超出上限。</translation></message>
<message><source>With %1, power stays within the ramp limit: it changes by at most %2 within %3.</source><translation>%1 时，功率满足爬坡限值：%3 内至多变化 %2。</translation></message>
<message><source>With %1, the timetable's caps cost %2 tokens a run (%3), and save %4 kWh.</source><translation>%1 时，各时段的上限使每次运行损失 %2 个 token（%3），节省 %4 kWh。</translation></message>
<message><source>With %1, the timetable's caps cost no tokens.</source><translation>%1 时，各时段的上限不损失 token。</translation></message>
<message><source>With %1, voltage leaves the band in %2 of trials.</source><translation>%1 时，%2 的试验出现电压越限。</translation></message>
<message><source>With %1, voltage stays within the band in %2.</source><translation>%1 时，%2 中电压均未越限。</translation></message>
<message><source>With --export: a summary and its first section, on one page.</source><translation>与 --export 同用：将摘要及其第一节排在一页上。</translation></message>
<message><source>With --export: a4, the default, or letter.</source><translation>与 --export 同用：a4（默认）或 letter。</translation></message>
<message><source>With --export: also the sections of items that only serve another.</source><translation>与 --export 合用：也导出仅供其他条目使用的条目的章节。</translation></message>
<message><source>With --export: only sections with this key or title. May be repeated.</source><translation>与 --export 同用：只导出具有此键或标题的章节。可重复使用。</translation></message>
<message><source>With --export: only the page of the item with this name.</source><translation>与 --export 合用：只导出此名称条目的页面。</translation></message>
<message><source>With --export: save the plot with this key or title as a figure.</source><translation>与 --export 合用：将具有此键或标题的图保存为插图。</translation></message>
<message><source>With -d, record them with -o DT as well.</source><translation>使用 -d 时，请同时加上 -o DT 记录。</translation></message>
<message><source>With LoRA, FSDP 1 wraps each adapter by itself, which is slower and needs more memory.</source><translation>使用 LoRA 时，FSDP 1 单独包装每个适配器，更慢且更占显存。</translation></message>
<message><source>With ZeRO-3 or FSDP, the weights are kept in host memory.</source><translation>使用 ZeRO-3 或 FSDP 时，权重存放在主机内存中。</translation></message>
<message><source>With a bus and a PTphase above 1, “%1” reads no voltage.</source><translation>同时指定 bus 且 PTphase 大于 1 时，“%1”读不到电压。</translation></message>
<message><source>With all-to-all context parallelism, the number of heads</source><translation>使用 all-to-all 上下文并行时，头数</translation></message>
<message><source>With all-to-all context parallelism, the number of key-value heads</source><translation>使用 all-to-all 上下文并行时，键值头数</translation></message>
<message><source>With attention</source><translation>兼有注意力</translation></message>
<message><source>With attention sinks, context parallelism must be all-to-all.</source><translation>使用注意力汇点时，上下文并行必须是 all-to-all。</translation></message>
<message><source>With control, fewer GPUs fit, but they deliver more tokens.</source><translation>有控制时能容纳的 GPU 较少，但产出的 token 更多。</translation></message>
<message><source>With gradient
checkpointing</source><translation>使用
梯度检查点</translation></message>
<message><source>With interleaving, the number of micro batches in a step</source><translation>交错调度时，每步的微批量个数</translation></message>
<message><source>With no delay, ControlMode=Time moves “%1” at each Solve.</source><translation>没有延时的情况下，ControlMode=Time 会在每次 Solve 时调整“%1”。</translation></message>
<message><source>With no spread of the outputs, the requests are timed as a benchmark's: random tokens, decoded greedily.</source><translation>输出没有离散度时，请求按基准测试计时：随机 token，贪心解码。</translation></message>
<message><source>With published</source><translation>连同公开数据</translation></message>
<message><source>With sequence parallelism, the sequence length</source><translation>使用序列并行时，序列长度</translation></message>
<message><source>With six runs of several sizes, a scaling law is fitted.</source><translation>有六次不同规模的运行即可拟合缩放定律。</translation></message>
<message><source>With the GPUs' power limit lowered, the TPOT SLO is missed %1 of the time.</source><translation>降低 GPU 功率上限后，有 %1 的时间不满足 TPOT SLO。</translation></message>
<message><source>With the site's current setting (%1), %2 of trials are beyond a limit for more than the tolerated %3.</source><translation>按站点当前设置（%1），%2 的试验越限时间超过容许的 %3。</translation></message>
<message><source>With the site's current setting (%1), no trial is beyond a limit for more than the tolerated %2.</source><translation>按站点当前设置（%1），所有试验的越限时间都不超过容许的 %2。</translation></message>
<message><source>With this layout, no micro batch and no sequence is small enough to be safe.</source><translation>在此布局下，微批量再小、序列再短也不稳妥。</translation></message>
<message><source>With this layout, not even a micro batch of 1 is safe.</source><translation>在此布局下，即使微批量为 1 也不稳妥。</translation></message>
<message><source>With this layout, the largest micro batch that safely fits is %1.</source><translation>在此布局下，能稳妥放下的最大微批量为 %1。</translation></message>
<message><source>Within 0.01 pu of a limit</source><translation>距限值不足 0.01 pu</translation></message>
<message><source>Within margin</source><translation>未越余量线</translation></message>
<message><source>Within the band</source><translation>在允许范围内</translation></message>
<message><source>Within the prediction error, that is %1.</source><translation>在误差范围内，这是%1。</translation></message>
<message><source>Within the prediction's 90% range, it needs %1 to %2 replicas.</source><translation>在模型的 90% 区间内，需要 %1 至 %2 个副本。</translation></message>
<message><source>Without -S it lists only today's jobs; give it a date.</source><translation>不加 -S 时只列出当天的作业；请指定日期。</translation></message>
<message><source>Without a deadline, the fastest option within the budget is recommended.</source><translation>未设时限时，推荐预算内最快的方案。</translation></message>
<message><source>Without a feeder there is no voltage, so “%1” stays idle.</source><translation>没有馈线就没有电压，因此“%1”不动作。</translation></message>
<message><source>Without a mean length, each example fills a packed sequence.</source><translation>未给出平均长度时，每条样本占满一个打包序列。</translation></message>
<message><source>Without further quantisation, the cheapest is %1.</source><translation>保持检查点不变时，最便宜的是 %1。</translation></message>
<message><source>Without gradient
checkpointing</source><translation>不用
梯度检查点</translation></message>
<message><source>Without it, 16-bit models run as FP16.</source><translation>若不支持，16 位模型以 FP16 运行。</translation></message>
<message><source>Without it, what GPUs send each other over PCIe goes through host memory.</source><translation>若不支持，GPU 之间经 PCIe 传输的数据要经过主机内存。</translation></message>
<message><source>Without peer-to-peer, all PCIe traffic between GPUs goes through host memory.</source><translation>若不支持，GPU 之间的所有 PCIe 流量都要经过主机内存。</translation></message>
<message><source>Without these points, the predicted mean TPOT has a median error of %1.</source><translation>不使用这些数据点时，平均延迟预测误差的中位数为 %1。</translation></message>
<message><source>Without these runs, the phase model gets %1 of %2 right.</source><translation>不使用这些运行时，阶段模型在 %2 个中判对 %1 个。</translation></message>
<message><source>Words from a run's name, or settings such as dtype=float32. If a key has several values, any of them may match.</source><translation>运行名称中的词，或 dtype=float32 之类的设置。同一个键有多个值时，匹配任一即可。</translation></message>
<message><source>Work</source><translation>工作</translation></message>
<message><source>Workload</source><translation>工作负载</translation></message>
<message><source>Worst 100 s</source><translation>最严重的 100 s</translation></message>
<message><source>Worst case</source><translation>最坏情况</translation></message>
<message><source>Worst under-
estimate</source><translation>最大
低估</translation></message>
<message><source>Worst voltage at each bus (pu)</source><translation>各母线的最差电压（pu）</translation></message>
<message><source>Write HEADING=KEY, as in draw=power_w.</source><translation>请写成 HEADING=KEY，如 draw=power_w。</translation></message>
<message><source>Write a list</source><translation>输入列表</translation></message>
<message><source>Write a number</source><translation>输入数字</translation></message>
<message><source>Write a number from %1 to %2.</source><translation>请填写 %1 至 %2 之间的数。</translation></message>
<message><source>Write a number such as 2.5 or 20k.</source><translation>请填写数字，例如 2.5 或 20k。</translation></message>
<message><source>Write a report or a figure to a .pdf, .png or .svg file and exit. Needs no display.</source><translation>将报告或插图写入 .pdf、.png 或 .svg 文件后退出。无需显示器。</translation></message>
<message><source>Write a value, or null.</source><translation>请写一个值，或写 null。</translation></message>
<message><source>Write a whole number from %1 up.</source><translation>请写不小于 %1 的整数。</translation></message>
<message><source>Write a whole number up to %1.</source><translation>请写一个不超过 %1 的整数。</translation></message>
<message><source>Write digits only, without a unit.</source><translation>请只写数字，不带单位。</translation></message>
<message><source>Write digits with a decimal point, and no unit.</source><translation>请写数字，小数点用点号，不带单位。</translation></message>
<message><source>Write each tap as NAME=STEP, such as reg1a=10.</source><translation>每个分接头请写成 NAME=STEP，如 reg1a=10。</translation></message>
<message><source>Write it as %1.</source><translation>请写成 %1。</translation></message>
<message><source>Write it as [ … ].</source><translation>请写成 [ … ]。</translation></message>
<message><source>Write it as [least, most].</source><translation>请写成 [最小值, 最大值]。</translation></message>
<message><source>Write it as in Load..* for all loads.</source><translation>例如用 Load..* 表示所有负荷。</translation></message>
<message><source>Write it as in [1 | 2 3 | 4 5 6].</source><translation>请写成 [1 | 2 3 | 4 5 6] 的形式。</translation></message>
<message><source>Write it as name=value, with a decimal point and not a comma.</source><translation>请写成 name=value，小数点用点号而非逗号。</translation></message>
<message><source>Write it as one element for each pair of phases that it joins.</source><translation>请为其连接的每对相各写一个元件。</translation></message>
<message><source>Write it as { … }.</source><translation>请写成 { … }。</translation></message>
<message><source>Write it as “gen 4 x16”, or give pcie_gb_per_s.</source><translation>请写成“gen 4 x16”，或给出 pcie_gb_per_s。</translation></message>
<message><source>Write it in %1.</source><translation>请以 %1 为单位。</translation></message>
<message><source>Write it like 0.11 or 0.19.0.</source><translation>请写成 0.11 或 0.19.0 的形式。</translation></message>
<message><source>Write its points in the script.</source><translation>请把它的各点写在脚本中。</translation></message>
<message><source>Write key=value; key=value.</source><translation>请写成 key=value; key=value。</translation></message>
<message><source>Write mW or MW.</source><translation>请写 mW 或 MW。</translation></message>
<message><source>Write one number.</source><translation>请只写一个数。</translation></message>
<message><source>Write one such as 0.5, 8k or 2*4096.</source><translation>请写成 0.5、8k 或 2*4096 等形式。</translation></message>
<message><source>Write seconds, or a date and a time as in 2026-03-01 12:00:00.25.</source><translation>请写秒数，或日期和时间，如 2026-03-01 12:00:00.25。</translation></message>
<message><source>Write seconds, or a time as in 2026-03-01 12:00:00.25.</source><translation>请写秒数，或形如 2026-03-01 12:00:00.25 的时间。</translation></message>
<message><source>Write seconds, or hours, minutes and seconds as in 12:00:00.25.</source><translation>请写秒数，或写成时分秒，如 12:00:00.25。</translation></message>
<message><source>Write them as in 2026-03-01.</source><translation>请写成 2026-03-01 的形式。</translation></message>
<message><source>Write them in seconds, or as in 2026-03-01 10:00:00.</source><translation>请以秒为单位，或写成 2026-03-01 10:00:00 的形式。</translation></message>
<message><source>Write true or false.</source><translation>请写 true 或 false。</translation></message>
<message><source>Write yes or no.</source><translation>请写 yes 或 no。</translation></message>
<message><source>Write “%1” for several, or “%2;” for one.</source><translation>表示多个请写“%1”，表示一个请写“%2;”。</translation></message>
<message><source>Write: loadline FILE --export OUT.pdf</source><translation>请写成：loadline FILE --export OUT.pdf</translation></message>
<message><source>Written for</source><translation>适用于</translation></message>
<message><source>Written for %1 %2.</source><translation>适用于 %1 %2。</translation></message>
<message><source>Wye</source><translation>星形</translation></message>
<message><source>X-axis</source><translation>横轴</translation></message>
<message><source>Your GPU types</source><translation>您的 GPU 型号</translation></message>
<message><source>Your benchmarks of this set-up (runs: %1) correct the model: decode steps take %2 times as long, prefill steps %3 times, and the API server %4 times.</source><translation>此配置的基准测试（%1 次运行）修正了模型：解码步耗时为 %2 倍，预填充步为 %3 倍，API 服务器为 %4 倍。</translation></message>
<message><source>Your fleet against the API</source><translation>自建集群与 API 对比</translation></message>
<message><source>Your own loop</source><translation>自写训练循环</translation></message>
<message><source>Your pilot took %1 on %2.</source><translation>您的试运行在 %2 上用时 %1。</translation></message>
<message><source>Your pilot took %1; its log does not say on how many GPUs.</source><translation>您的试运行耗时 %1；其日志未说明使用了多少个 GPU。</translation></message>
<message><source>Your run “%1” peaked at %2, so this job may also exceed the safe limit of %3.</source><translation>您的运行“%1”峰值为 %2，因此此作业也可能超过 %3 的安全上限。</translation></message>
<message><source>Your run “%1” should have needed no more memory than this job, but exceeded the safe limit.</source><translation>您的运行“%1”所需显存本不应多于此作业，却超过了安全上限。</translation></message>
<message><source>Your run “%1” should have needed no more memory than this job, but ran out of it.</source><translation>您的运行“%1”所需显存本应不多于此，却发生了显存溢出。</translation></message>
<message><source>Your volume</source><translation>当前用量</translation></message>
<message><source>ZeRO stage</source><translation>ZeRO 阶段</translation></message>
<message><source>ZeRO-2 or ZeRO-3</source><translation>ZeRO-2 或 ZeRO-3</translation></message>
<message><source>Zero points</source><translation>零点</translation></message>
<message><source>Zone</source><translation>区域</translation></message>
<message><source>Zoom</source><translation>缩放</translation></message>
<message><source>Zoomed</source><translation>已缩放</translation></message>
<message><source>Zoomed to a part of the data: %1.</source><translation>已缩放至部分数据：%1。</translation></message>
<message><source>a GuideLLM report</source><translation>GuideLLM 报告</translation></message>
<message><source>a Hugging Face config</source><translation>Hugging Face 配置</translation></message>
<message><source>a choice of recipes</source><translation>一组配方</translation></message>
<message><source>a dynamic batch of %1 tokens</source><translation>%1 个 token 的动态批量</translation></message>
<message><source>a launch command, or a config of DeepSpeed or Accelerate</source><translation>启动命令，或 DeepSpeed、Accelerate 的配置</translation></message>
<message><source>a model this large or with an untied head</source><translation>这么大或未绑定输出头的模型</translation></message>
<message><source>a power trace</source><translation>功率轨迹</translation></message>
<message><source>a project</source><translation>项目</translation></message>
<message><source>a report of inference-perf</source><translation>inference-perf 的报告</translation></message>
<message><source>a rollout TP above 1</source><translation>大于 1 的 Rollout TP</translation></message>
<message><source>a rollout max length of prompt plus response</source><translation>等于提示词加回复的 Rollout 最大长度</translation></message>
<message><source>a study's allocations</source><translation>实验的资源分配</translation></message>
<message><source>a study's ledger</source><translation>实验台账</translation></message>
<message><source>a trace at %1</source><translation>速率为 %1 的轨迹</translation></message>
<message><source>a trace of requests</source><translation>请求 trace</translation></message>
<message><source>a trainer's config</source><translation>训练器配置</translation></message>
<message><source>a training log</source><translation>训练日志</translation></message>
<message><source>actor log-prob batches of %1</source><translation>Actor 对数概率批量 %1</translation></message>
<message><source>adapters of this rank</source><translation>此秩的适配器</translation></message>
<message><source>all</source><translation>全部</translation></message>
<message><source>all linear layers</source><translation>所有线性层</translation></message>
<message><source>all runs</source><translation>全部运行</translation></message>
<message><source>all weights trained</source><translation>训练全部权重</translation></message>
<message><source>always at the peak</source><translation>始终为峰值</translation></message>
<message><source>an AIPerf summary</source><translation>AIPerf 汇总</translation></message>
<message><source>an FP32 base model</source><translation>FP32 基座模型</translation></message>
<message><source>an FP8 KV cache</source><translation>FP8 KV 缓存</translation></message>
<message><source>an OpenDSS feeder</source><translation>OpenDSS 馈线</translation></message>
<message><source>an OpenG2G config</source><translation>OpenG2G 配置</translation></message>
<message><source>an offloaded optimizer</source><translation>卸载优化器</translation></message>
<message><source>and %1 MiB per sequence</source><translation>另加每序列 %1 MiB</translation></message>
<message><source>and %1 kvar</source><translation>无功 %1 kvar</translation></message>
<message><source>and %1 more</source><translation>另有 %1 项</translation></message>
<message><source>and lowers throughput by %1</source><translation>吞吐量下降 %1</translation></message>
<message><source>and raises throughput by %1</source><translation>吞吐量提高 %1</translation></message>
<message><source>any</source><translation>任意</translation></message>
<message><source>as CUDA reports it</source><translation>以 CUDA 报告为准</translation></message>
<message><source>as a DGX</source><translation>同 DGX</translation></message>
<message><source>as configured</source><translation>按当前配置</translation></message>
<message><source>as its power</source><translation>同其功率</translation></message>
<message><source>as logged</source><translation>按日志</translation></message>
<message><source>as recorded</source><translation>按记录</translation></message>
<message><source>as set</source><translation>按设定</translation></message>
<message><source>at epoch %1</source><translation>第 %1 轮</translation></message>
<message><source>at step %1</source><translation>第 %1 步</translation></message>
<message><source>attention checkpointing</source><translation>注意力检查点</translation></message>
<message><source>auto</source><translation>自动</translation></message>
<message><source>auto (%1)</source><translation>自动（%1）</translation></message>
<message><source>automatic</source><translation>自动</translation></message>
<message><source>base load (± %1)</source><translation>基础负荷（± %1）</translation></message>
<message><source>baseline's</source><translation>同基线</translation></message>
<message><source>bus %1, phase %2</source><translation>母线 %1，%2 相</translation></message>
<message><source>by its lengths</source><translation>按长度上限</translation></message>
<message><source>by its peak</source><translation>按峰值</translation></message>
<message><source>by its settings</source><translation>按设置</translation></message>
<message><source>by peak</source><translation>按峰值</translation></message>
<message><source>by tokens</source><translation>按 token 数</translation></message>
<message><source>cap %1</source><translation>上限 %1</translation></message>
<message><source>capped at %1</source><translation>上限 %1</translation></message>
<message><source>cluster's default</source><translation>集群默认</translation></message>
<message><source>concurrency %1</source><translation>并发数 %1</translation></message>
<message><source>convolution layers</source><translation>卷积层</translation></message>
<message><source>count of recurrent heads</source><translation>循环头数</translation></message>
<message><source>count of state groups</source><translation>状态组数</translation></message>
<message><source>cuBLAS (%1) cannot be loaded.</source><translation>无法加载 cuBLAS（%1）。</translation></message>
<message><source>day %1</source><translation>第 %1 天</translation></message>
<message><source>days</source><translation>天</translation></message>
<message><source>default</source><translation>默认</translation></message>
<message><source>diverged</source><translation>已发散</translation></message>
<message><source>enforce_eager: vLLM uses no CUDA graphs, and generates far slower.</source><translation>enforce_eager：vLLM 不使用 CUDA Graph，生成慢得多。</translation></message>
<message><source>enough</source><translation>足够</translation></message>
<message><source>epoch</source><translation>每轮</translation></message>
<message><source>estimated</source><translation>估算</translation></message>
<message><source>every trial</source><translation>所有试验</translation></message>
<message><source>fitted</source><translation>拟合</translation></message>
<message><source>for checkpoints</source><translation>用于检查点</translation></message>
<message><source>from the name</source><translation>取自名称</translation></message>
<message><source>full fine-tuning</source><translation>全量微调</translation></message>
<message><source>global batch %1</source><translation>全局批量 %1</translation></message>
<message><source>gpu_memory_utilization: the share of each GPU's memory that vLLM takes during the rollout.</source><translation>gpu_memory_utilization：rollout 期间 vLLM 占用每个 GPU 显存的比例。</translation></message>
<message><source>grad ckpt</source><translation>梯度检查点</translation></message>
<message><source>gradient checkpointing</source><translation>梯度检查点</translation></message>
<message><source>grouped experts</source><translation>分组专家</translation></message>
<message><source>grouped-query attention</source><translation>分组查询注意力</translation></message>
<message><source>h</source><translation>h</translation></message>
<message><source>head size of %1</source><translation>头维度 %1</translation></message>
<message><source>hours</source><translation>小时</translation></message>
<message><source>in 16 bits</source><translation>按 16 位计</translation></message>
<message><source>incomplete</source><translation>不完整</translation></message>
<message><source>it is not an ordinary file</source><translation>它不是普通文件</translation></message>
<message><source>its fleet's</source><translation>同其服务集群</translation></message>
<message><source>its start (± %1)</source><translation>其开始时间（± %1）</translation></message>
<message><source>kVA</source><translation>kVA</translation></message>
<message><source>kW</source><translation>kW</translation></message>
<message><source>kW or kvar</source><translation>kW 或 kvar</translation></message>
<message><source>kW/phase</source><translation>kW/相</translation></message>
<message><source>kWh</source><translation>kWh</translation></message>
<message><source>largest count</source><translation>取最大 GPU 数</translation></message>
<message><source>latent attention</source><translation>潜在注意力</translation></message>
<message><source>layered summon</source><translation>逐层聚合</translation></message>
<message><source>layered_summon: the sync gathers LoRA adapters a layer at a time, and not the whole model at once.</source><translation>layered_summon：同步时逐层聚合 LoRA 适配器，而不是一次聚合整个模型。</translation></message>
<message><source>line %1</source><translation>第 %1 行</translation></message>
<message><source>linear attention</source><translation>线性注意力</translation></message>
<message><source>list price</source><translation>标价</translation></message>
<message><source>list prices</source><translation>标价</translation></message>
<message><source>loadline-cli search finds layouts that do.</source><translation>loadline-cli search 可找到可行的布局。</translation></message>
<message><source>log-prob batches of %1</source><translation>对数概率批量 %1</translation></message>
<message><source>lowest shared</source><translation>均能达到</translation></message>
<message><source>max lengths of %1 and %2 tokens</source><translation>长度上限 %1 和 %2 个 token</translation></message>
<message><source>max_model_len: the longest sequence that vLLM accepts.</source><translation>max_model_len：vLLM 接受的最长序列。</translation></message>
<message><source>max_num_seqs: the most sequences that one vLLM engine generates at once.</source><translation>max_num_seqs：一个 vLLM 引擎同时生成的最大序列数。</translation></message>
<message><source>may be requeued</source><translation>可重新排队</translation></message>
<message><source>mean %1</source><translation>平均 %1</translation></message>
<message><source>mean length %1, cut-off %2</source><translation>平均长度 %1，截断长度 %2</translation></message>
<message><source>measured RL runs</source><translation>实测 RL 运行</translation></message>
<message><source>measured training runs</source><translation>实测训练运行</translation></message>
<message><source>median error, built in</source><translation>误差中位数，内置常数</translation></message>
<message><source>median error, held out</source><translation>误差中位数，留出验证</translation></message>
<message><source>micro batch %1</source><translation>微批量 %1</translation></message>
<message><source>min</source><translation>min</translation></message>
<message><source>model's</source><translation>同模型</translation></message>
<message><source>ms</source><translation>ms</translation></message>
<message><source>ms per token</source><translation>ms/token</translation></message>
<message><source>never</source><translation>不降低</translation></message>
<message><source>never requeued</source><translation>不重新排队</translation></message>
<message><source>newest</source><translation>最新</translation></message>
<message><source>no</source><translation>否</translation></message>
<message><source>no SP</source><translation>无 SP</translation></message>
<message><source>no cap</source><translation>无上限</translation></message>
<message><source>no control</source><translation>无控制</translation></message>
<message><source>no failures</source><translation>无故障</translation></message>
<message><source>no forecast</source><translation>不预测</translation></message>
<message><source>no gradient checkpointing</source><translation>不使用梯度检查点</translation></message>
<message><source>no limit</source><translation>不限</translation></message>
<message><source>no other change</source><translation>无其他改动</translation></message>
<message><source>noise</source><translation>噪声</translation></message>
<message><source>none</source><translation>无</translation></message>
<message><source>not checked</source><translation>不检查</translation></message>
<message><source>not given</source><translation>未给定</translation></message>
<message><source>not known</source><translation>未知</translation></message>
<message><source>not measured</source><translation>未测量</translation></message>
<message><source>not packed</source><translation>不打包</translation></message>
<message><source>not set</source><translation>未设置</translation></message>
<message><source>not yet</source><translation>尚未</translation></message>
<message><source>nothing</source><translation>无</translation></message>
<message><source>nvidia-smi will show about %1, as PyTorch keeps a cache while there is room.</source><translation>nvidia-smi 将显示约 %1，因为 PyTorch 在有空间时会保留缓存。</translation></message>
<message><source>of %1</source><translation>共 %1</translation></message>
<message><source>of %1 trials</source><translation>共 %1 次试验</translation></message>
<message><source>of task-provisioned</source><translation>占任务占用的比例</translation></message>
<message><source>off</source><translation>关</translation></message>
<message><source>offloaded activations</source><translation>激活卸载</translation></message>
<message><source>offloaded weights</source><translation>卸载权重</translation></message>
<message><source>on each GPU</source><translation>每个 GPU</translation></message>
<message><source>once</source><translation>仅一次</translation></message>
<message><source>one each</source><translation>各一条</translation></message>
<message><source>one mini batch</source><translation>单个小批量</translation></message>
<message><source>one replica</source><translation>单个副本</translation></message>
<message><source>optimal</source><translation>最优</translation></message>
<message><source>over %1</source><translation>大于 %1</translation></message>
<message><source>over 99%</source><translation>99% 以上</translation></message>
<message><source>p50
ms</source><translation>p50
ms</translation></message>
<message><source>p50 TPOT
ms</source><translation>p50 TPOT
ms</translation></message>
<message><source>p50 TTFT
ms</source><translation>p50 TTFT
ms</translation></message>
<message><source>p90
ms</source><translation>p90
ms</translation></message>
<message><source>p95
ms</source><translation>p95
ms</translation></message>
<message><source>p99
ms</source><translation>p99
ms</translation></message>
<message><source>p99 %1</source><translation>p99 %1</translation></message>
<message><source>p99 %1 %2</source><translation>p99 %1 %2</translation></message>
<message><source>p99 E2E
s</source><translation>p99 E2E
s</translation></message>
<message><source>p99 TPOT
ms</source><translation>p99 TPOT
ms</translation></message>
<message><source>p99 TPOT SLO</source><translation>p99 TPOT SLO</translation></message>
<message><source>p99 TTFT
ms</source><translation>p99 TTFT
ms</translation></message>
<message><source>p99 TTFT SLO</source><translation>p99 TTFT SLO</translation></message>
<message><source>p99 TTFT within 1.5 s, on a daily curve. How many of which GPU, and is an API cheaper?</source><translation>p99 TTFT 不超过 1.5 秒，负载随日变化。需要多少块哪种 GPU？API 是否更便宜？</translation></message>
<message><source>packed</source><translation>打包</translation></message>
<message><source>padded vocabulary</source><translation>填充后的词表大小</translation></message>
<message><source>peak %1</source><translation>峰值 %1</translation></message>
<message><source>phase balance (± %1)</source><translation>三相平衡度（± %1）</translation></message>
<message><source>placeholder price</source><translation>占位价格</translation></message>
<message><source>placeholder prices</source><translation>占位价格</translation></message>
<message><source>ppo_micro_batch_size_per_gpu: the sequences per GPU in one forward and backward pass of the update.</source><translation>ppo_micro_batch_size_per_gpu：更新时每个 GPU 一次前向和反向传播的序列数。</translation></message>
<message><source>predicted</source><translation>按预测</translation></message>
<message><source>prepare_model_for_kbit_training leaves the hidden states in FP32, which costs time and memory.</source><translation>prepare_model_for_kbit_training 使隐藏状态保持 FP32，耗时且占显存。</translation></message>
<message><source>prompt + response</source><translation>提示词 + 回复</translation></message>
<message><source>pu</source><translation>pu</translation></message>
<message><source>range %1</source><translation>区间 %1</translation></message>
<message><source>recommended</source><translation>推荐</translation></message>
<message><source>recurrent layers</source><translation>循环层</translation></message>
<message><source>reference log-prob batches of %1</source><translation>参考对数概率批量 %1</translation></message>
<message><source>requests/s</source><translation>请求/s</translation></message>
<message><source>rollout TP %1</source><translation>Rollout TP %1</translation></message>
<message><source>rollout.n: the responses sampled for each prompt.</source><translation>rollout.n：每个提示词采样的回复数。</translation></message>
<message><source>s</source><translation>s</translation></message>
<message><source>sacct lists no job that has begun.</source><translation>sacct 未列出任何已开始的作业。</translation></message>
<message><source>sacct's output</source><translation>sacct 输出</translation></message>
<message><source>sacct's output for a campaign</source><translation>总体计划的 sacct 输出</translation></message>
<message><source>sacct's output has no elapsed time.</source><translation>sacct 的输出中没有已用时间。</translation></message>
<message><source>safe limit %1</source><translation>安全上限 %1</translation></message>
<message><source>sbatch options</source><translation>sbatch 选项</translation></message>
<message><source>sbatch's --account: the grant to charge.</source><translation>即 sbatch 的 --account：计费的账户。</translation></message>
<message><source>sbatch's --partition.</source><translation>即 sbatch 的 --partition。</translation></message>
<message><source>see below</source><translation>见下文</translation></message>
<message><source>selective checkpointing</source><translation>选择性梯度检查点</translation></message>
<message><source>seq</source><translation>条</translation></message>
<message><source>sequence length %1</source><translation>序列长度 %1</translation></message>
<message><source>sequences</source><translation>序列</translation></message>
<message><source>server layout</source><translation>服务器分布</translation></message>
<message><source>several nodes</source><translation>多节点</translation></message>
<message><source>sliding window</source><translation>滑动窗口</translation></message>
<message><source>sparse attention</source><translation>稀疏注意力</translation></message>
<message><source>steps</source><translation>步</translation></message>
<message><source>the GPU's</source><translation>随 GPU</translation></message>
<message><source>the JSON of vllm bench serve or SGLang</source><translation>vllm bench serve 或 SGLang 的 JSON</translation></message>
<message><source>the cap</source><translation>功率上限</translation></message>
<message><source>the cheapest way to finish within %1</source><translation>在 %1 内完成的最便宜方式</translation></message>
<message><source>the cheapest way to finish within %1 and %2</source><translation>在 %1 和 %2 之内完成的最便宜方式</translation></message>
<message><source>the cheapest way to run it</source><translation>最便宜的运行方式</translation></message>
<message><source>the console output of vLLM or SGLang</source><translation>vLLM 或 SGLang 的控制台输出</translation></message>
<message><source>the cut-off</source><translation>截断长度</translation></message>
<message><source>the end</source><translation>结束时</translation></message>
<message><source>the error of predicted power</source><translation>功率预测误差</translation></message>
<message><source>the fastest way to finish for %1</source><translation>花费 %1 以内的最快方式</translation></message>
<message><source>the feeder's</source><translation>同馈线</translation></message>
<message><source>the job's</source><translation>同作业</translation></message>
<message><source>the job's default</source><translation>作业的默认命令</translation></message>
<message><source>the longest time beyond the limit</source><translation>最长越限时间</translation></message>
<message><source>the lowest that all reach</source><translation>均能达到的最低值</translation></message>
<message><source>the median time beyond the limit</source><translation>越限时间中位数</translation></message>
<message><source>the model of that name</source><translation>同名模型</translation></message>
<message><source>the peak</source><translation>峰值处</translation></message>
<message><source>the runs of a scaling law</source><translation>缩放定律的运行数据</translation></message>
<message><source>the same</source><translation>相同</translation></message>
<message><source>the site's</source><translation>同站点</translation></message>
<message><source>the smallest feasible size</source><translation>最小的可行批量</translation></message>
<message><source>the training trace</source><translation>训练轨迹</translation></message>
<message><source>the trials that converge</source><translation>收敛的试验</translation></message>
<message><source>their sum</source><translation>两者之和</translation></message>
<message><source>these options of the update or the sync</source><translation>更新或同步的这些选项</translation></message>
<message><source>this GPU count</source><translation>此 GPU 数</translation></message>
<message><source>this GPU type</source><translation>此 GPU 型号</translation></message>
<message><source>this architecture</source><translation>此架构</translation></message>
<message><source>this many sequences per step</source><translation>每步如此多的序列</translation></message>
<message><source>tok/s</source><translation>tok/s</translation></message>
<message><source>tokens</source><translation>token</translation></message>
<message><source>tokens/s</source><translation>tokens/s</translation></message>
<message><source>tokens/s per replica</source><translation>单副本 tokens/s</translation></message>
<message><source>too little for vLLM to start</source><translation>不足以启动 vLLM</translation></message>
<message><source>torch.compile</source><translation>torch.compile</translation></message>
<message><source>torch.cuda.max_memory_allocated() on the fullest GPU.</source><translation>占用最高的 GPU 上的 torch.cuda.max_memory_allocated()。</translation></message>
<message><source>torch.cuda.max_memory_reserved() on the fullest GPU.</source><translation>占用最高的 GPU 上的 torch.cuda.max_memory_reserved()。</translation></message>
<message><source>torchtitan has no code for %1.</source><translation>torchtitan 没有 %1 的实现。</translation></message>
<message><source>training</source><translation>训练</translation></message>
<message><source>under 0.1%</source><translation>不到 0.1%</translation></message>
<message><source>unknown</source><translation>未知</translation></message>
<message><source>use_dynamic_bsz: every micro batch is filled up to this many tokens.</source><translation>use_dynamic_bsz：每个微批量最多填充到这么多 token。</translation></message>
<message><source>vLLM</source><translation>vLLM</translation></message>
<message><source>vLLM %1</source><translation>vLLM %1</translation></message>
<message><source>vLLM %1 is treated like %2, the newest version that Loadline knows.</source><translation>vLLM %1 按 %2 的规则计算，这是 Loadline 已知的最新版本。</translation></message>
<message><source>vLLM cannot load it without --trust-remote-code.</source><translation>没有 --trust-remote-code，vLLM 无法加载它。</translation></message>
<message><source>vLLM cannot quantise to %1 by itself: put the name of such a checkpoint into the command.</source><translation>vLLM 无法自行生成 %1 权重：请填入此类检查点的名称。</translation></message>
<message><source>vLLM cannot split the model as asked, so the job's time is not known.</source><translation>vLLM 无法按要求切分模型，因此作业时长未知。</translation></message>
<message><source>vLLM cannot split the model's heads and matrices over %1.</source><translation>vLLM 无法将模型的注意力头和矩阵切分到 %1 上。</translation></message>
<message><source>vLLM cannot start: it needs %1, but its memory fraction gives it only %2.</source><translation>vLLM 无法启动：需要 %1，而按其显存比例只有 %2。</translation></message>
<message><source>vLLM failed</source><translation>vLLM 失败</translation></message>
<message><source>vLLM fraction</source><translation>vLLM 显存比例</translation></message>
<message><source>vLLM fraction %1</source><translation>vLLM 显存比例 %1</translation></message>
<message><source>vLLM has no LoRA for this architecture.</source><translation>vLLM 不支持此架构的 LoRA。</translation></message>
<message><source>vLLM may not start</source><translation>vLLM 可能无法启动</translation></message>
<message><source>vLLM may not start.</source><translation>vLLM 可能无法启动。</translation></message>
<message><source>vLLM refuses this</source><translation>vLLM 拒绝此设置</translation></message>
<message><source>vLLM sleep mode</source><translation>vLLM 休眠模式</translation></message>
<message><source>vLLM takes no LoRA rank above %1.</source><translation>vLLM 不接受大于 %1 的 LoRA 秩。</translation></message>
<message><source>vLLM version</source><translation>vLLM 版本</translation></message>
<message><source>vLLM without sleep mode</source><translation>不休眠的引擎</translation></message>
<message><source>vLLM would not start with a limit of %1 sequences.</source><translation>序列数上限为 %1 时 vLLM 无法启动。</translation></message>
<message><source>vLLM would not start.</source><translation>vLLM 无法启动。</translation></message>
<message><source>vLLM's gpu_memory_utilization: the share of each GPU for weights, activations and KV cache.</source><translation>即 vLLM 的 gpu_memory_utilization：每个 GPU 用于权重、激活值和 KV 缓存的比例。</translation></message>
<message><source>vLLM's max_model_len. It does not start unless one sequence of this length fits.</source><translation>即 vLLM 的 max_model_len。放不下一条此长度的序列就无法启动。</translation></message>
<message><source>vLLM's max_num_batched_tokens. Longer prompts are split over several steps.</source><translation>即 vLLM 的 max_num_batched_tokens。更长的提示词会拆成多步处理。</translation></message>
<message><source>vLLM's max_num_seqs. At start-up, vLLM reserves sampling memory for this many sequences.</source><translation>即 vLLM 的 max_num_seqs。启动时按此数量预留采样显存。</translation></message>
<message><source>vLLM's memory fraction leaves hardly any room for the KV cache.</source><translation>按此显存比例，vLLM 几乎没有空间留给缓存。</translation></message>
<message><source>vLLM's share</source><translation>vLLM 份额</translation></message>
<message><source>verl loads the actor with FlashAttention 2, which this architecture lacks.</source><translation>verl 使用 FlashAttention 2 加载 Actor，而此架构不支持。</translation></message>
<message><source>verl needs room for both a prompt and a response.</source><translation>verl 需要同时为提示词和回复留出长度。</translation></message>
<message><source>verl picks its reward by each row's data_source. For a reward of your own, add reward.custom_reward_function.path.</source><translation>verl 按每行的 data_source 选择奖励函数。如需自定义奖励，请添加 reward.custom_reward_function.path。</translation></message>
<message><source>verl trains in BF16 with FlashAttention 2, which the %1 lacks.</source><translation>verl 使用 BF16 和 FlashAttention 2 训练，而 %1 不支持。</translation></message>
<message><source>verl with FSDP and vLLM</source><translation>verl，使用 FSDP 和 vLLM</translation></message>
<message><source>verl would refuse it.</source><translation>verl 会拒绝此作业。</translation></message>
<message><source>verl's FSDP actor cannot train a checkpoint in %1.</source><translation>verl 的 FSDP Actor 无法训练 %1 格式的检查点。</translation></message>
<message><source>verl's free_cache_engine: vLLM gives its memory back between phases.</source><translation>即 verl 的 free_cache_engine：vLLM 在阶段之间释放显存。</translation></message>
<message><source>verl's prompt_length/mean. By default, 20% of the max prompt length.</source><translation>即 verl 的 prompt_length/mean。默认为上限的 20%。</translation></message>
<message><source>verl's response_length/max. The rollout lasts until this response ends.</source><translation>即 verl 的 response_length/max。生成会持续到该回复结束。</translation></message>
<message><source>verl's response_length/mean. By default, 40% of the max response length. Time and memory follow the real lengths, not the maximums.</source><translation>即 verl 的 response_length/mean。默认为上限的 40%。时间和显存取决于实际长度，而非上限。</translation></message>
<message><source>verl's timing_s/step. It calibrates step times on this GPU type.</source><translation>即 verl 的 timing_s/step，用于锚定此 GPU 型号的每步耗时。</translation></message>
<message><source>verl's vLLM no longer runs this architecture.</source><translation>verl 所用的 vLLM 已不再支持此架构。</translation></message>
<message><source>whole batch</source><translation>整个批量</translation></message>
<message><source>with an unlimited cache</source><translation>假定缓存无限</translation></message>
<message><source>yes</source><translation>是</translation></message>
<message><source>your price</source><translation>您的价格</translation></message>
<message><source>your prices</source><translation>您的价格</translation></message>
<message><source>{%1} in the command is not a known placeholder, and stays as it is.</source><translation>命令中的 {%1} 没有对应的值，将原样保留。</translation></message>
<message><source>{arguments} is empty, as this job has no default command.</source><translation>此作业没有默认命令，因此 {arguments} 不代表任何内容。</translation></message>
<message><source>{overrides} stands for Megatron's flags, which this job's framework does not take.</source><translation>{overrides} 代表 Megatron 的命令行参数，此作业的框架不接受这些参数。</translation></message>
<message><source>± s</source><translation>± s</translation></message>
<message><source>“%1”</source><translation>“%1”</translation></message>
<message><source>“%1” already has a RegControl.</source><translation>“%1”已有 RegControl。</translation></message>
<message><source>“%1” already varies %2.</source><translation>“%1”已在改变 %2。</translation></message>
<message><source>“%1” belongs to no property.</source><translation>“%1”不属于任何属性。</translation></message>
<message><source>“%1” cannot be a what-if of “%2”, so that is ignored.</source><translation>“%1”不能作为“%2”的假设方案，已忽略。</translation></message>
<message><source>“%1” cannot go ahead as it is, so its share may change.</source><translation>“%1”按现状无法进行，其份额可能还会变化。</translation></message>
<message><source>“%1” cannot restart and reach a checkpoint within the queue's limit of %2.</source><translation>“%1”无法在队列的 %2 时限内完成重启并到达检查点。</translation></message>
<message><source>“%1” costs %2 per GPU-hour.</source><translation>“%1”每卡时 %2。</translation></message>
<message><source>“%1” could be milliwatts or megawatts.</source><translation>“%1”可能是毫瓦，也可能是兆瓦。</translation></message>
<message><source>“%1” could be one value or several.</source><translation>“%1”可能是一个取值，也可能是多个。</translation></message>
<message><source>“%1” could be the time of one step or of all since the last row, so it is not used.</source><translation>“%1”可能是单步的时间，也可能是自上一行以来的时间，因此未使用。</translation></message>
<message><source>“%1” differs from its pair in more than the GPU count.</source><translation>“%1”与其配对项的差异不止 GPU 数。</translation></message>
<message><source>“%1” does not fit into the memory of %2.</source><translation>“%1”放不进 %2 的显存。</translation></message>
<message><source>“%1” ends before it starts. Move one of its ends.</source><translation>“%1”的结束时间早于开始时间。请调整其中之一。</translation></message>
<message><source>“%1” follows “%2”, but there is no such task.</source><translation>“%1”排在“%2”之后，但没有这个任务。</translation></message>
<message><source>“%1” gets there at the lowest cost: %2.</source><translation>“%1”达标的花费最少：%2。</translation></message>
<message><source>“%1” has an earlier table, so “%2” has no effect.</source><translation>“%1”已有更靠前的工况表，因此“%2”不起作用。</translation></message>
<message><source>“%1” has diverged %2: from there its loss is NaN or a spurious zero, which never counts as its lowest.</source><translation>“%1”在%2发散：此后其损失为 NaN 或虚假的零，绝不计为最佳值。</translation></message>
<message><source>“%1” has no command.</source><translation>“%1”没有命令。</translation></message>
<message><source>“%1” has no key.</source><translation>“%1”缺少键。</translation></message>
<message><source>“%1” has no peak to shave, so it only charges. Give it a peak target, or give the site a cap.</source><translation>“%1”没有可削的峰，因此只会充电。请设置削峰阈值，或为站点设置功率上限。</translation></message>
<message><source>“%1” has no third winding.</source><translation>“%1”没有第三绕组。</translation></message>
<message><source>“%1” has no usable impedance.</source><translation>“%1”没有可用的阻抗。</translation></message>
<message><source>“%1” has no value.</source><translation>“%1”没有值。</translation></message>
<message><source>“%1” has not been defined.</source><translation>“%1”尚未定义。</translation></message>
<message><source>“%1” has nothing that is named like a loss. It has: %2.</source><translation>“%1”中没有名称像损失的数据。现有：%2。</translation></message>
<message><source>“%1” in the column “%2” is not a measurement.</source><translation>“%2”列中的“%1”不是测量值。</translation></message>
<message><source>“%1” is a delta of two phases.</source><translation>“%1”是两相三角形接法。</translation></message>
<message><source>“%1” is interrupted so often that it would hardly ever end.</source><translation>“%1”中断过于频繁，几乎无法完成。</translation></message>
<message><source>“%1” is known only when the script runs, so any settings in it are left out.</source><translation>只有运行中的脚本才知道“%1”，因此忽略其中的设置。</translation></message>
<message><source>“%1” is left out. %2</source><translation>已排除“%1”。%2</translation></message>
<message><source>“%1” is neither true nor false.</source><translation>“%1”既不是 true 也不是 false。</translation></message>
<message><source>“%1” is not a class and a regular expression.</source><translation>“%1”不是类名加正则表达式。</translation></message>
<message><source>“%1” is not a count of tokens.</source><translation>“%1”不是 token 数。</translation></message>
<message><source>“%1” is not a date.</source><translation>“%1”不是日期。</translation></message>
<message><source>“%1” is not a duration.</source><translation>“%1”不是时长。</translation></message>
<message><source>“%1” is not a layout such as dp2-tp2-pp2-cp1-RC.</source><translation>“%1”不是 dp2-tp2-pp2-cp1-RC 这样的布局。</translation></message>
<message><source>“%1” is not a list of settings.</source><translation>“%1”不是设置列表。</translation></message>
<message><source>“%1” is not a number that an axis can end at.</source><translation>“%1”不是可用作坐标轴端点的数。</translation></message>
<message><source>“%1” is not a number.</source><translation>“%1”不是数字。</translation></message>
<message><source>“%1” is not a pair of “%2”, but is charged to it.</source><translation>“%1”不是“%2”的配对，但已计入该实验。</translation></message>
<message><source>“%1” is not a parameter with its values.</source><translation>“%1”不是参数及其取值。</translation></message>
<message><source>“%1” is not a size with sides of %2 to %3 inches.</source><translation>“%1”不是边长为 %2 至 %3 英寸的尺寸。</translation></message>
<message><source>“%1” is not a time like those above it.</source><translation>“%1”与上方的时间格式不同。</translation></message>
<message><source>“%1” is not a time.</source><translation>“%1”不是时间。</translation></message>
<message><source>“%1” is not a vLLM version.</source><translation>“%1”不是 vLLM 版本号。</translation></message>
<message><source>“%1” is not a valid name in Slurm. Use letters, digits and _ . , - @ only.</source><translation>“%1”不是有效的 Slurm 名称。请只使用字母、数字和 _ . , - @。</translation></message>
<message><source>“%1” is not given a whole step from −16 to 16.</source><translation>“%1”的挡位不是 −16 到 16 之间的整数。</translation></message>
<message><source>“%1” is not one of the choices.</source><translation>“%1”不在可选项中。</translation></message>
<message><source>“%1” is not used yet.</source><translation>“%1”尚未使用。</translation></message>
<message><source>“%1” is not used. %2</source><translation>未使用“%1”。%2</translation></message>
<message><source>“%1” is open on one side, but still draws current on the other.</source><translation>“%1”一侧已断开，但另一侧仍有电流。</translation></message>
<message><source>“%1” is out of range.</source><translation>“%1”超出范围。</translation></message>
<message><source>“%1” is the first to reach a loss of %2, after %3.</source><translation>“%1”最先达到损失 %2，用了 %3。</translation></message>
<message><source>“%1” is used by “%2”.</source><translation>“%1”正被“%2”使用。</translation></message>
<message><source>“%1” lacks a bus, as like= copies none.</source><translation>“%1”缺少母线，因为 like= 不复制母线。</translation></message>
<message><source>“%1” lacks a bus.</source><translation>“%1”缺少母线。</translation></message>
<message><source>“%1” lacks the configured batch of %2. Add it, or change the batch.</source><translation>“%1”缺少配置的批量 %2。请添加，或更改批量。</translation></message>
<message><source>“%1” looks like the end of a longer number.</source><translation>“%1”像是某个较长数字的末尾。</translation></message>
<message><source>“%1” may take %2 and cannot resume, but the queue ends a job after %3.</source><translation>“%1”可能需要 %2 且无法续跑，但队列会在 %3 后结束作业。</translation></message>
<message><source>“%1” names a node that is not a number from 0 to 999.</source><translation>“%1”中的节点不是 0 到 999 的数字。</translation></message>
<message><source>“%1” names no PCIe generation and lanes.</source><translation>“%1”未指明 PCIe 代数和通道数。</translation></message>
<message><source>“%1” needs more than %2 chained Slurm jobs. Run submit.sh again before they run out.</source><translation>“%1”需要超过 %2 个串联的 Slurm 作业。请在它们用完之前再次运行 submit.sh。</translation></message>
<message><source>“%1” needs three phases, but bus “%2” has only %3.</source><translation>“%1”需要三相，但母线“%2”只有 %3 相。</translation></message>
<message><source>“%1” needs times in rising order, and a share for each.</source><translation>“%1”的时刻须递增，且每个时刻都要有对应的比例。</translation></message>
<message><source>“%1” reaches a loss of %2 after %3.</source><translation>“%1”经过 %3 后达到损失 %2。</translation></message>
<message><source>“%1” reaches full output within its deadband. Raise the full-output distance, or narrow the deadband.</source><translation>“%1”在死区内就达到满出力。请增大前者或缩小后者。</translation></message>
<message><source>“%1” should end lowest, at %2 (%3 to %4).</source><translation>预计“%1”的最终损失最低，为 %2（%3 至 %4）。</translation></message>
<message><source>“%1” starts after the run has ended.</source><translation>“%1”在运行结束后才开始。</translation></message>
<message><source>“%1” ties with it, within the noise of their losses.</source><translation>在损失的噪声范围内，“%1”与之持平。</translation></message>
<message><source>“%1” uses the built-in “%2”, which this would replace.</source><translation>“%1”使用内置的“%2”，此操作会将其替换。</translation></message>
<message><source>“%1” waits for “%2”</source><translation>“%1”等待“%2”</translation></message>
<message><source>“%1” watches a bus that nothing reaches.</source><translation>“%1”监测的母线没有任何连接。</translation></message>
<message><source>“%1” watches no terminal of a line, a reactor or a transformer.</source><translation>“%1”未监测任何线路、电抗器或变压器的端子。</translation></message>
<message><source>“Too high” means that, at that size, voltage is also above the band for too long. Lower the taps.</source><translation>电压过高：在该规模下，电压越上限的时间也过长。请调低分接头。</translation></message>
<message><source>… by</source><translation>…幅度</translation></message>
<message><source>… of that, above it</source><translation>…其中越上限</translation></message>
<message><source>… with</source><translation>…与</translation></message>
<message><source>↑ Higher values are cut off</source><translation>↑ 更高的值未显示</translation></message>
<message><source>≈ %1</source><translation>≈ %1</translation></message>
<message><source>≥ %1</source><translation>≥ %1</translation></message>
</context>
<context><name>CampaignAction</name>
<message><source>Export</source><translation>导出</translation></message>
<message><source>Exported %1</source><translation>已导出 %1</translation></message>
<message><source>Exported. Run %1 on the cluster</source><translation>已导出。请在集群上运行 %1</translation></message>
<message><source>Fix the Names in Slurm</source><translation>固定 Slurm 中的名称</translation></message>
<message><source>Folder for the Scripts, Logs and Checkpoints</source><translation>存放脚本、日志和检查点的文件夹</translation></message>
<message><source>Nothing was exported.</source><translation>未导出任何内容。</translation></message>
</context>
<context><name>Report</name>
<message><source>Assumptions and data credits</source><translation>假设与数据来源</translation></message>
<message><source>Decisions</source><translation>决策</translation></message>
<message><source>Loadline %1 report · %2</source><translation>Loadline %1 报告 · %2</translation></message>
<message><source>Page %1 of %2</source><translation>第 %1 页，共 %2 页</translation></message>
</context>
<context><name>StudyAction</name>
<message><source>Export</source><translation>导出</translation></message>
<message><source>Exported %1</source><translation>已导出 %1</translation></message>
<message><source>Exported. Submit %1 with sbatch</source><translation>已导出。请用 sbatch 提交 %1</translation></message>
<message><source>Folder for the Script and Its Ledger</source><translation>存放脚本及台账的文件夹</translation></message>
<message><source>Freeze</source><translation>冻结</translation></message>
<message><source>Frozen</source><translation>已冻结</translation></message>
<message><source>Pin the Run Ids</source><translation>固定运行 ID</translation></message>
<message><source>The plan is already frozen</source><translation>计划已处于冻结状态</translation></message>
<message><source>The plan was not frozen.</source><translation>未能冻结计划。</translation></message>
<message><source>The study was not exported.</source><translation>未能导出实验。</translation></message>
</context>
<context><name>loadline</name>
<message><source>%1 already exists. Replace it?</source><translation>%1 已存在。要替换吗？</translation></message>
<message><source>Save As</source><translation>另存为</translation></message>
</context>
<context><name>loadline::AxisLimitsDialog</name>
<message><source>An empty limit is automatic. Figures and reports keep the limits while this item is in view.</source><translation>留空则自动确定。查看此条目期间，插图和报告都会沿用这些范围。</translation></message>
<message><source>Axis Limits</source><translation>坐标轴范围</translation></message>
</context>
<context><name>loadline::AxisLimitsRows</name>
<message><source>Lower limit of x</source><translation>x 的下限</translation></message>
<message><source>Lower limit of y</source><translation>y 的下限</translation></message>
<message><source>Plot</source><translation>图</translation></message>
<message><source>Show Outliers</source><translation>显示离群值</translation></message>
<message><source>Upper limit of x</source><translation>x 的上限</translation></message>
<message><source>Upper limit of y</source><translation>y 的上限</translation></message>
<message><source>x-axis</source><translation>x 轴</translation></message>
<message><source>y-axis</source><translation>y 轴</translation></message>
</context>
<context><name>loadline::ChartView</name>
<message><source>Axis Limits…</source><translation>坐标轴范围…</translation></message>
<message><source>Copy as CSV</source><translation>复制为 CSV</translation></message>
<message><source>Copy as Image</source><translation>复制为图片</translation></message>
<message><source>Reset Zoom</source><translation>重置缩放</translation></message>
<message><source>Save Figure…</source><translation>保存插图…</translation></message>
<message><source>Save as CSV…</source><translation>另存为 CSV…</translation></message>
<message><source>Show Outliers</source><translation>显示离群值</translation></message>
</context>
<context><name>loadline::CommandSearch</name>
<message><source>No command matches.</source><translation>没有匹配的命令。</translation></message>
<message><source>Search commands</source><translation>搜索命令</translation></message>
<message><source>Search commands (Ctrl+K)</source><translation>搜索命令（Ctrl+K）</translation></message>
</context>
<context><name>loadline::Document</name>
<message><source>Untitled</source><translation>未命名</translation></message>
</context>
<context><name>loadline::ExportCommands</name>
<message><source>Cancel</source><translation>取消</translation></message>
<message><source>Export All Runs</source><translation>导出全部运行</translation></message>
<message><source>Export Report</source><translation>导出报告</translation></message>
<message><source>Exported %1</source><translation>已导出 %1</translation></message>
<message><source>Exporting</source><translation>正在导出</translation></message>
<message><source>Folder for the Launch Files</source><translation>存放启动文件的文件夹</translation></message>
<message><source>Nothing was exported.</source><translation>未导出任何内容。</translation></message>
<message><source>Nothing was saved.</source><translation>未保存任何内容。</translation></message>
<message><source>Saved %1</source><translation>已保存 %1</translation></message>
</context>
<context><name>loadline::FieldEditor</name>
<message><source>Not changed. %1</source><translation>未更改。%1</translation></message>
</context>
<context><name>loadline::FigureDialog</name>
<message><source>Copy as Image</source><translation>复制为图片</translation></message>
<message><source>Dark background</source><translation>深色背景</translation></message>
<message><source>Font size (pt)</source><translation>字号（磅）</translation></message>
<message><source>Height</source><translation>高度</translation></message>
<message><source>Legend</source><translation>图例</translation></message>
<message><source>Made for</source><translation>用途</translation></message>
<message><source>Markers, for print in greyscale</source><translation>标记符号，便于灰度打印</translation></message>
<message><source>PDF and SVG stay sharp at any size. A PNG has %1 × %2 pixels.</source><translation>PDF 和 SVG 在任何尺寸下都清晰。PNG 为 %1 × %2 像素。</translation></message>
<message><source>PNG resolution (dpi)</source><translation>PNG 分辨率（dpi）</translation></message>
<message><source>Preview</source><translation>预览</translation></message>
<message><source>Save Figure</source><translation>保存插图</translation></message>
<message><source>Save as PDF, SVG or PNG…</source><translation>保存为 PDF、SVG 或 PNG…</translation></message>
<message><source>Series</source><translation>数据系列</translation></message>
<message><source>Title</source><translation>标题</translation></message>
<message><source>Unit</source><translation>单位</translation></message>
<message><source>Width</source><translation>宽度</translation></message>
<message><source>Width × height</source><translation>宽 × 高</translation></message>
<message><source>Your own size</source><translation>自定义尺寸</translation></message>
<message><source>inches</source><translation>英寸</translation></message>
</context>
<context><name>loadline::FileCommands</name>
<message><source>Changed on Disk</source><translation>磁盘上的文件已更改</translation></message>
<message><source>Files that Loadline reads (*.loadline *.json *.jsonl *.csv *.tsv *.psv *.yaml *.yml *.toml *.sh *.txt *.log *.out *tfevents* *.dss *.DSS);;All files (*)</source><translation>Loadline 可读取的文件 (*.loadline *.json *.jsonl *.csv *.tsv *.psv *.yaml *.yml *.toml *.sh *.txt *.log *.out *tfevents* *.dss *.DSS);;所有文件 (*)</translation></message>
<message><source>Import</source><translation>导入</translation></message>
<message><source>Import a Folder of Logs or Profiles, a Model or a Feeder</source><translation>导入日志、性能剖析、模型或馈线的文件夹</translation></message>
<message><source>Import a Table</source><translation>导入表格</translation></message>
<message><source>Import into This Project</source><translation>导入到此项目</translation></message>
<message><source>Imported</source><translation>已导入</translation></message>
<message><source>Nothing was imported; the project is as it was.</source><translation>未导入任何内容，项目保持原样。</translation></message>
<message><source>Nothing was opened.</source><translation>未打开任何内容。</translation></message>
<message><source>Open</source><translation>打开</translation></message>
<message><source>Overwrite</source><translation>覆盖</translation></message>
<message><source>Pasted text</source><translation>粘贴的文本</translation></message>
<message><source>Preview and Map Columns…</source><translation>预览并映射列…</translation></message>
<message><source>Reload</source><translation>重新加载</translation></message>
<message><source>Save As…</source><translation>另存为…</translation></message>
<message><source>Save Project</source><translation>保存项目</translation></message>
<message><source>Save the changes to “%1”?</source><translation>要保存对“%1”的更改吗？</translation></message>
<message><source>Saved %1</source><translation>已保存 %1</translation></message>
<message><source>Something else has changed “%1” since it was opened here.</source><translation>“%1”在此处打开后已被其他程序修改。</translation></message>
<message><source>The project already holds all of this</source><translation>项目中已有这些内容</translation></message>
<message><source>The project was not saved.</source><translation>未能保存项目。</translation></message>
<message><source>Unsaved Changes</source><translation>未保存的更改</translation></message>
</context>
<context><name>loadline::LogFollower</name>
<message><source>A log cannot be followed. Its run keeps the data that it has.</source><translation>有一份日志无法跟踪。对应的运行保留现有数据。</translation></message>
</context>
<context><name>loadline::MainWindow</name>
<message><source>%1[*] – Loadline</source><translation>%1[*] – Loadline</translation></message>
<message><source>Add %1</source><translation>添加 %1</translation></message>
<message><source>Adopt the What-If</source><translation>采用假设方案</translation></message>
<message><source>Change %1</source><translation>更改 %1</translation></message>
<message><source>Exporting</source><translation>正在导出</translation></message>
<message><source>Nothing was changed.</source><translation>未作任何更改。</translation></message>
<message><source>Problems</source><translation>问题</translation></message>
<message><source>Project</source><translation>项目</translation></message>
<message><source>Properties</source><translation>属性</translation></message>
<message><source>Reading</source><translation>正在读取</translation></message>
<message><source>Remove</source><translation>删除</translation></message>
<message><source>Running the pilot</source><translation>正在试运行</translation></message>
<message><source>The GPU cannot be used, so trials run on the CPU.</source><translation>GPU 不可用，试验将在 CPU 上运行。</translation></message>
<message><source>The engine failed. Your project is unharmed; please report this.</source><translation>引擎出错。您的项目未受影响；请反馈此问题。</translation></message>
</context>
<context><name>loadline::Menus</name>
<message><source>%1 (model-translated)</source><translation>%1（模型翻译）</translation></message>
<message><source>&amp;About Loadline</source><translation>关于 Loadline(&amp;A)</translation></message>
<message><source>&amp;Add</source><translation>添加(&amp;A)</translation></message>
<message><source>&amp;Campaign</source><translation>总体计划(&amp;C)</translation></message>
<message><source>&amp;Dark Theme</source><translation>深色主题(&amp;D)</translation></message>
<message><source>&amp;Duplicate</source><translation>复制条目(&amp;D)</translation></message>
<message><source>&amp;Edit</source><translation>编辑(&amp;E)</translation></message>
<message><source>&amp;Export Project as PDF or PNG…</source><translation>将项目导出为 PDF 或 PNG(&amp;E)…</translation></message>
<message><source>&amp;File</source><translation>文件(&amp;F)</translation></message>
<message><source>&amp;Freeze the Plan</source><translation>冻结计划(&amp;F)</translation></message>
<message><source>&amp;Go</source><translation>转到(&amp;G)</translation></message>
<message><source>&amp;Help</source><translation>帮助(&amp;H)</translation></message>
<message><source>&amp;Import…</source><translation>导入(&amp;I)…</translation></message>
<message><source>&amp;Keyboard and Mouse</source><translation>键盘和鼠标(&amp;K)</translation></message>
<message><source>&amp;Light Theme</source><translation>浅色主题(&amp;L)</translation></message>
<message><source>&amp;New Project</source><translation>新建项目(&amp;N)</translation></message>
<message><source>&amp;Next Item</source><translation>下一项(&amp;N)</translation></message>
<message><source>&amp;Open…</source><translation>打开(&amp;O)…</translation></message>
<message><source>&amp;Overview</source><translation>总览(&amp;O)</translation></message>
<message><source>&amp;Paste a Config, Command or Log</source><translation>粘贴配置、命令或日志(&amp;P)</translation></message>
<message><source>&amp;Properties</source><translation>属性(&amp;P)</translation></message>
<message><source>&amp;Quit</source><translation>退出(&amp;Q)</translation></message>
<message><source>&amp;Recalculate</source><translation>重新计算(&amp;R)</translation></message>
<message><source>&amp;Redo</source><translation>重做(&amp;R)</translation></message>
<message><source>&amp;Save</source><translation>保存(&amp;S)</translation></message>
<message><source>&amp;Search Commands</source><translation>搜索命令(&amp;S)</translation></message>
<message><source>&amp;Undo</source><translation>撤销(&amp;U)</translation></message>
<message><source>&amp;View</source><translation>视图(&amp;V)</translation></message>
<message><source>About Loadline</source><translation>关于 Loadline</translation></message>
<message><source>Add a What-If</source><translation>添加假设方案</translation></message>
<message><source>Axis Limits…</source><translation>坐标轴范围…</translation></message>
<message><source>Duplicate</source><translation>复制条目</translation></message>
<message><source>Duplicate as &amp;What-If</source><translation>复制为假设方案(&amp;W)</translation></message>
<message><source>Export &amp;Grant Request…</source><translation>导出资助申请(&amp;G)…</translation></message>
<message><source>Export &amp;Loss Curves as CSV…</source><translation>将损失曲线导出为 CSV(&amp;L)…</translation></message>
<message><source>Export GPU-Hour &amp;Request…</source><translation>导出卡时申请(&amp;R)…</translation></message>
<message><source>Export Run &amp;Matrix…</source><translation>导出运行矩阵(&amp;M)…</translation></message>
<message><source>Export This &amp;Page as PDF or PNG…</source><translation>将本页导出为 PDF 或 PNG(&amp;P)…</translation></message>
<message><source>Export for &amp;Slurm…</source><translation>导出到 Slurm(&amp;S)…</translation></message>
<message><source>Export the Campaign for &amp;Slurm…</source><translation>将总体计划导出到 Slurm(&amp;S)…</translation></message>
<message><source>Import &amp;Folder…</source><translation>导入文件夹(&amp;F)…</translation></message>
<message><source>L&amp;anguage</source><translation>语言(&amp;A)</translation></message>
<message><source>Loadline %1

The source is under the MIT licence. This program links QCustomPlot, and is therefore under the GNU GPL, version 3 or later, with no warranty.

Measurements are from the ML.ENERGY Benchmark and the example fleet from OpenG2G; the file NOTICE has all credits.</source><translation>Loadline %1

源代码采用 MIT 许可证。本程序链接了 QCustomPlot，因此适用 GNU GPL 第 3 版或更高版本，不提供任何担保。

实测数据来自 ML.ENERGY Benchmark，示例服务集群来自 OpenG2G；完整致谢见 NOTICE 文件。</translation></message>
<message><source>Model, Measurements, Feeder or Power Trace from a File…</source><translation>从文件添加模型、实测数据、馈线或功率轨迹…</translation></message>
<message><source>Next &amp;Tab</source><translation>下一标签页(&amp;T)</translation></message>
<message><source>Open &amp;Recent</source><translation>最近打开(&amp;R)</translation></message>
<message><source>Open E&amp;xample</source><translation>打开示例(&amp;X)</translation></message>
<message><source>P&amp;age</source><translation>页面(&amp;A)</translation></message>
<message><source>P&amp;revious Item</source><translation>上一项(&amp;R)</translation></message>
<message><source>Preview and Import a Ta&amp;ble…</source><translation>预览并导入表格(&amp;B)…</translation></message>
<message><source>Previous Ta&amp;b</source><translation>上一标签页(&amp;B)</translation></message>
<message><source>Prob&amp;lems</source><translation>问题(&amp;L)</translation></message>
<message><source>Project Tr&amp;ee</source><translation>项目树(&amp;E)</translation></message>
<message><source>Re&amp;move</source><translation>删除(&amp;M)</translation></message>
<message><source>Remove</source><translation>删除</translation></message>
<message><source>S&amp;tudy</source><translation>实验(&amp;T)</translation></message>
<message><source>Save &amp;As…</source><translation>另存为(&amp;A)…</translation></message>
<message><source>Save Figure…</source><translation>保存插图…</translation></message>
<message><source>Save Launc&amp;h Files…</source><translation>保存启动文件(&amp;H)…</translation></message>
<message><source>System Default</source><translation>跟随系统</translation></message>
<message><source>The German and Chinese texts are model-translated.</source><translation>德文和中文文本由模型翻译。</translation></message>
<message><source>The Model in View</source><translation>当前查看的模型</translation></message>
</context>
<context><name>loadline::MessageBar</name>
<message><source>%1 more; point here to read them.</source><translation>另有 %1 条；将鼠标悬停在此处查看。</translation></message>
<message><source>Dismiss</source><translation>关闭</translation></message>
</context>
<context><name>loadline::NoticeBar</name>
<message><source>Discard</source><translation>放弃</translation></message>
<message><source>Nothing was opened.</source><translation>未打开任何内容。</translation></message>
<message><source>Recover</source><translation>恢复</translation></message>
<message><source>Reload</source><translation>重新加载</translation></message>
</context>
<context><name>loadline::PageUpdater</name>
<message><source>Computing</source><translation>计算中</translation></message>
<message><source>Simulating</source><translation>正在仿真</translation></message>
</context>
<context><name>loadline::PilotRunner</name>
<message><source>Run the Pilot</source><translation>开始试运行</translation></message>
<message><source>The pilot failed.</source><translation>试运行失败。</translation></message>
</context>
<context><name>loadline::ProblemList</name>
<message><source>No problems</source><translation>没有问题</translation></message>
<message><source>Problems</source><translation>问题</translation></message>
</context>
<context><name>loadline::ProgressView</name>
<message><source>%1, %2 left</source><translation>%1，剩余 %2</translation></message>
<message><source>Cancel</source><translation>取消</translation></message>
<message><source>Cancelled</source><translation>已取消</translation></message>
<message><source>Run again</source><translation>重新运行</translation></message>
</context>
<context><name>loadline::ProjectTree</name>
<message><source>Project</source><translation>项目</translation></message>
</context>
<context><name>loadline::PropertyPanel</name>
<message><source>The project has no caps. Add ▸ Caps sets limits on GPU-hours, cost, GPUs and power for the jobs that name them.</source><translation>项目没有上限。“添加 ▸ 上限”可为指定它的作业限制 GPU 小时、成本、GPU 数和功率。</translation></message>
</context>
<context><name>loadline::QuestionForm</name>
<message><source>Show the Answer</source><translation>查看答案</translation></message>
<message><source>You can change all of this afterwards.</source><translation>这些设置之后都可以修改。</translation></message>
</context>
<context><name>loadline::Recovery</name>
<message><source>Autosave does not work. Save your project yourself.</source><translation>自动保存无法工作。请手动保存项目。</translation></message>
</context>
<context><name>loadline::ReportDialog</name>
<message><source>&amp;One page: the summary and the tab in view</source><translation>单页：摘要和当前标签页(&amp;O)</translation></message>
<message><source>A4 paper</source><translation>A4 纸</translation></message>
<message><source>Details</source><translation>详情</translation></message>
<message><source>Export &amp;PDF…</source><translation>导出 PDF(&amp;P)…</translation></message>
<message><source>Export P&amp;NG…</source><translation>导出 PNG(&amp;N)…</translation></message>
<message><source>Export Report</source><translation>导出报告</translation></message>
<message><source>Letter paper</source><translation>Letter 纸</translation></message>
<message><source>One page, shrunk to %1</source><translation>单页，已缩小至 %1</translation></message>
<message><source>Page</source><translation>页</translation></message>
<message><source>Page %1 of %2</source><translation>第 %1 页，共 %2 页</translation></message>
<message><source>Paper</source><translation>纸张</translation></message>
<message><source>Preview</source><translation>预览</translation></message>
<message><source>Sections</source><translation>章节</translation></message>
</context>
<context><name>loadline::SectionView</name>
<message><source>Axis Limits…</source><translation>坐标轴范围…</translation></message>
<message><source>Save Figure</source><translation>保存插图</translation></message>
<message><source>Save Figure…</source><translation>保存插图…</translation></message>
<message><source>This tab has no plot. Open a tab that has one.</source><translation>此标签页没有图。请打开有图的标签页。</translation></message>
</context>
<context><name>loadline::SetupDialog</name>
<message><source>Import</source><translation>导入</translation></message>
<message><source>What Was Measured?</source><translation>测量的是什么？</translation></message>
<message><source>“%1” does not record the set-up that it ran on. You can change this later in its properties.</source><translation>“%1”未记录其运行环境。之后可在其属性中修改。</translation></message>
</context>
<context><name>loadline::SheetPage</name>
<message><source>%1 more: see the problem list in the status bar.</source><translation>另有 %1 条：见状态栏中的问题列表。</translation></message>
<message><source>Assumptions</source><translation>假设</translation></message>
<message><source>Out of date</source><translation>已过时</translation></message>
<message><source>Sections</source><translation>章节</translation></message>
<message><source>This is the answer before your last change.</source><translation>这是上次更改之前的结果。</translation></message>
<message><source>This was cancelled. The status bar can run it again.</source><translation>计算已取消。可在状态栏中重新运行。</translation></message>
<message><source>Unfinished</source><translation>未完成</translation></message>
</context>
<context><name>loadline::ShortcutList</name>
<message><source>Keyboard and Mouse</source><translation>键盘和鼠标</translation></message>
</context>
<context><name>loadline::SnippetList</name>
<message><source>Copied</source><translation>已复制</translation></message>
<message><source>Copy</source><translation>复制</translation></message>
</context>
<context><name>loadline::StartPage</name>
<message><source>Before you book GPUs: will it fit, how fast will it run, and what will it cost?</source><translation>预订 GPU 之前先算算：放得下吗？跑多快？花多少钱？</translation></message>
<message><source>Choose Log Files…</source><translation>选择日志文件…</translation></message>
<message><source>Choose a Folder of Runs…</source><translation>选择运行所在的文件夹…</translation></message>
<message><source>Choose or drop the logs of your runs: TensorBoard events, Weights &amp; Biases or MLflow exports, trainer_state.json, CSV, JSON Lines, or a saved console.</source><translation>选择或拖入运行日志：TensorBoard 事件、Weights &amp; Biases 或 MLflow 导出、trainer_state.json、CSV、JSON Lines 或保存的控制台输出。</translation></message>
<message><source>Examples</source><translation>示例</translation></message>
<message><source>Open a File…</source><translation>打开文件…</translation></message>
<message><source>Or drop a file here: a project, a trainer's config, a model's config.json, a training log, a serving benchmark, a request trace or an OpenDSS feeder.</source><translation>也可以把文件拖到这里：项目、训练框架配置、模型的 config.json、训练日志、推理基准结果、请求轨迹或 OpenDSS 馈线。</translation></message>
<message><source>Recent</source><translation>最近打开</translation></message>
</context>
<context><name>loadline::TableDialog</name>
<message><source>Detect from the headings</source><translation>根据表头识别</translation></message>
<message><source>First rows</source><translation>前几行</translation></message>
<message><source>Import</source><translation>导入</translation></message>
<message><source>Import a Table</source><translation>导入表格</translation></message>
<message><source>Leave out</source><translation>排除</translation></message>
<message><source>Read as</source><translation>读取为</translation></message>
<message><source>Say above each column what it holds.</source><translation>请在每列上方指定其内容。</translation></message>
<message><source>The headings do not say what this is. Choose what to read it as.</source><translation>无法根据表头判断内容。请选择读取方式。</translation></message>
<message><source>This will be imported as: %1.</source><translation>将导入为：%1。</translation></message>
</context>
<context><name>loadline::TableModel</name>
<message><source>Remove</source><translation>删除</translation></message>
<message><source>Use</source><translation>使用</translation></message>
</context>
<context><name>loadline::TableView</name>
<message><source>Click a heading to sort</source><translation>点击表头排序</translation></message>
<message><source>Copy Table</source><translation>复制表格</translation></message>
<message><source>Save as CSV…</source><translation>另存为 CSV…</translation></message>
</context>
</TS>
