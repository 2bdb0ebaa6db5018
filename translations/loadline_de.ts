<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated. -->
<TS version="2.1" language="de">
<context><name />
<message><source>$%1</source><translation>%1 $</translation></message>
<message><source>%</source><translation>%</translation></message>
<message><source>% of requests</source><translation>% der Anfragen</translation></message>
<message><source>% of the TPOT SLO</source><translation>% des TPOT-SLO</translation></message>
<message><source>% of time</source><translation>% der Zeit</translation></message>
<message><source>% of trials</source><translation>% der Versuche</translation></message>
<message><source>%1
5–95%</source><translation>%1
5–95 %</translation></message>
<message><source>%1
GPUs</source><translation>%1
GPUs</translation></message>
<message><source>%1
GiB</source><translation>%1
GiB</translation></message>
<message><source>%1
median</source><translation>%1
Median</translation></message>
<message><source>%1
ms</source><translation>%1
ms</translation></message>
<message><source>%1
tokens/s</source><translation>%1
Tokens/s</translation></message>
<message><source>%1 %2</source><translation>%1 %2</translation></message>
<message><source>%1 %2 (95% interval %3 to %4 %2)</source><translation>%1 %2 (95%-Intervall %3 bis %4 %2)</translation></message>
<message><source>%1 (%2 fewer)</source><translation>%1 (%2 weniger)</translation></message>
<message><source>%1 (%2 is assumed)</source><translation>%1 (angenommen: %2)</translation></message>
<message><source>%1 (%2 more)</source><translation>%1 (%2 mehr)</translation></message>
<message><source>%1 (%2 of %3)</source><translation>%1 (%2 von %3)</translation></message>
<message><source>%1 (%2)</source><translation>%1 (%2)</translation></message>
<message><source>%1 (%2) must be a multiple of %3 (%4).</source><translation>%1 (%2) muss ein Vielfaches von %3 (%4) sein.</translation></message>
<message><source>%1 (%2, %3)</source><translation>%1 (%2, %3)</translation></message>
<message><source>%1 (%2–%3)</source><translation>%1 (%2–%3)</translation></message>
<message><source>%1 (a guess)</source><translation>%1 (geraten)</translation></message>
<message><source>%1 (best %2)</source><translation>%1 (Optimum %2)</translation></message>
<message><source>%1 (ms)</source><translation>%1 (ms)</translation></message>
<message><source>%1 (not frozen)</source><translation>%1 (nicht fixiert)</translation></message>
<message><source>%1 (placeholder price)</source><translation>%1 (Platzhalterpreis)</translation></message>
<message><source>%1 (tight)</source><translation>%1 (knapp)</translation></message>
<message><source>%1 / %2</source><translation>%1 / %2</translation></message>
<message><source>%1 = %2 (not %3)</source><translation>%1 = %2 (nicht %3)</translation></message>
<message><source>%1 April %2</source><translation>%1. April %2</translation></message>
<message><source>%1 August %2</source><translation>%1. August %2</translation></message>
<message><source>%1 December %2</source><translation>%1. Dezember %2</translation></message>
<message><source>%1 EFLOP are best spent on %2 parameters and %3 tokens.</source><translation>%1 EFLOP verteilt man am besten auf %2 Parameter und %3 Tokens.</translation></message>
<message><source>%1 February %2</source><translation>%1. Februar %2</translation></message>
<message><source>%1 GB</source><translation>%1 GB</translation></message>
<message><source>%1 GPU</source><translation>%1 GPU</translation></message>
<message><source>%1 GPU-h</source><translation>%1 GPU-h</translation></message>
<message><source>%1 GPU-hours</source><translation>%1 GPU-Stunden</translation></message>
<message><source>%1 GPUs</source><translation>%1 GPUs</translation></message>
<message><source>%1 GiB</source><translation>%1 GiB</translation></message>
<message><source>%1 January %2</source><translation>%1. Januar %2</translation></message>
<message><source>%1 July %2</source><translation>%1. Juli %2</translation></message>
<message><source>%1 June %2</source><translation>%1. Juni %2</translation></message>
<message><source>%1 KiB</source><translation>%1 KiB</translation></message>
<message><source>%1 MW</source><translation>%1 MW</translation></message>
<message><source>%1 March %2</source><translation>%1. März %2</translation></message>
<message><source>%1 May %2</source><translation>%1. Mai %2</translation></message>
<message><source>%1 November %2</source><translation>%1. November %2</translation></message>
<message><source>%1 October %2</source><translation>%1. Oktober %2</translation></message>
<message><source>%1 RL configuration</source><translation>%1 RL-Konfiguration</translation></message>
<message><source>%1 RL configurations</source><translation>%1 RL-Konfigurationen</translation></message>
<message><source>%1 SLO</source><translation>%1-SLO</translation></message>
<message><source>%1 September %2</source><translation>%1. September %2</translation></message>
<message><source>%1 TFLOP/s</source><translation>%1 TFLOP/s</translation></message>
<message><source>%1 W</source><translation>%1 W</translation></message>
<message><source>%1 accumulation step</source><translation>%1 Akkumulationsschritt</translation></message>
<message><source>%1 accumulation steps</source><translation>%1 Akkumulationsschritte</translation></message>
<message><source>%1 against load</source><translation>%1 über Last</translation></message>
<message><source>%1 allocation</source><translation>%1 Allokation</translation></message>
<message><source>%1 allocations</source><translation>%1 Allokationen</translation></message>
<message><source>%1 and %2 would launch the same command.</source><translation>%1 und %2 würden denselben Befehl starten.</translation></message>
<message><source>%1 are %2 as fast as %3, and cost %4.</source><translation>%1 sind %2 so schnell wie %3 und kosten %4.</translation></message>
<message><source>%1 at %2</source><translation>%1 zu %2</translation></message>
<message><source>%1 at batch %2</source><translation>%1 bei Batch %2</translation></message>
<message><source>%1 at bus %2 of %3</source><translation>%1 an Bus %2 von %3</translation></message>
<message><source>%1 at once</source><translation>%1 zugleich</translation></message>
<message><source>%1 at the peak</source><translation>%1 zur Spitze</translation></message>
<message><source>%1 at the peak (ms)</source><translation>%1 zur Spitze (ms)</translation></message>
<message><source>%1 attention heads</source><translation>%1 Attention-Heads</translation></message>
<message><source>%1 attention heads cannot be shared among %2 key-value heads.</source><translation>%1 Attention-Heads lassen sich nicht auf %2 Key-Value-Heads verteilen.</translation></message>
<message><source>%1 autoscaled</source><translation>%1 autoskaliert</translation></message>
<message><source>%1 cannot run this job as it is set, so its files have %2.</source><translation>%1 kann diesen Job nicht wie eingestellt ausführen, daher haben seine Dateien %2.</translation></message>
<message><source>%1 cannot run. %2</source><translation>%1 ist nicht lauffähig. %2</translation></message>
<message><source>%1 client</source><translation>%1 Client</translation></message>
<message><source>%1 clients</source><translation>%1 Clients</translation></message>
<message><source>%1 configuration</source><translation>%1 Konfiguration</translation></message>
<message><source>%1 configurations</source><translation>%1 Konfigurationen</translation></message>
<message><source>%1 cuts %2 from %3 to %4, %5.</source><translation>„%1“ senkt %2 von %3 auf %4, %5.</translation></message>
<message><source>%1 day</source><translation>%1 Tag</translation></message>
<message><source>%1 days</source><translation>%1 Tage</translation></message>
<message><source>%1 decode replica</source><translation>%1 Decode-Replikat</translation></message>
<message><source>%1 differs from the baseline at step %2, by up to %3 where %4 is allowed. Suspect its hardware or its libraries.</source><translation>%1 weicht in Schritt %2 von der Baseline ab, um bis zu %3 bei erlaubten %4. Verdächtig sind Hardware oder Bibliotheken.</translation></message>
<message><source>%1 does not agree with the CPU.</source><translation>%1 stimmt nicht mit der CPU überein.</translation></message>
<message><source>%1 does not have: %2.</source><translation>%1 hat Folgendes nicht: %2.</translation></message>
<message><source>%1 does not help: %2 goes from %3 to %4.</source><translation>„%1“ hilft nicht; %2 geht von %3 auf %4.</translation></message>
<message><source>%1 does not state: %2. Set them in Properties.</source><translation>%1 nennt nicht: %2. Setzen Sie dies unter Eigenschaften.</translation></message>
<message><source>%1 does not usually run this kind of layout; it is modelled as if it did.</source><translation>%1 führt ein solches Layout normalerweise nicht aus; gerechnet wird, als ginge es.</translation></message>
<message><source>%1 each</source><translation>je %1</translation></message>
<message><source>%1 each, %2</source><translation>je %1, %2</translation></message>
<message><source>%1 epochs</source><translation>%1 Epochen</translation></message>
<message><source>%1 epochs of %2 examples (%3)</source><translation>%1 Epochen mit %2 Beispielen (%3)</translation></message>
<message><source>%1 examples (%2)</source><translation>%1 Beispiele (%2)</translation></message>
<message><source>%1 examples, %2 epochs</source><translation>%1 Beispiele, %2 Epochen</translation></message>
<message><source>%1 examples, 1 epoch</source><translation>%1 Beispiele, 1 Epoche</translation></message>
<message><source>%1 exceeded by %2: the project needs %3, and the limit is %4.</source><translation>%1 um %2 überschritten: Das Projekt braucht %3 von %4.</translation></message>
<message><source>%1 exceeded by %2: “%3” needs %4, and the limit is %5.</source><translation>%1 um %2 überschritten: „%3“ braucht %4 von %5.</translation></message>
<message><source>%1 expert</source><translation>%1 Experte</translation></message>
<message><source>%1 experts</source><translation>%1 Experten</translation></message>
<message><source>%1 experts on %2 cannot be split %3 ways.</source><translation>%1 Experten auf %2 lassen sich nicht in %3 Gruppen aufteilen.</translation></message>
<message><source>%1 failed in %2.</source><translation>%1 ist in %2 fehlgeschlagen.</translation></message>
<message><source>%1 gave a loss that is not a number.</source><translation>%1 lieferte einen Loss, der keine Zahl ist.</translation></message>
<message><source>%1 h</source><translation>%1 h</translation></message>
<message><source>%1 in %2</source><translation>%1, Dauer %2</translation></message>
<message><source>%1 in the facility, %2</source><translation>%1 mit Infrastruktur, %2</translation></message>
<message><source>%1 into the memory margin</source><translation>Speicherreserve um %1 verletzt</translation></message>
<message><source>%1 is %2, over its limit of %3</source><translation>%1 liegt mit %2 über dem Limit von %3</translation></message>
<message><source>%1 is missing for %2, so %3 is assumed.</source><translation>%1 fehlt für %2; angenommen wird: %3.</translation></message>
<message><source>%1 is more than the model's %2.</source><translation>%1 ist mehr, als das Modell hat (%2).</translation></message>
<message><source>%1 is not a plausible power for GPUs.</source><translation>%1 ist keine Leistung, die GPUs aufnehmen.</translation></message>
<message><source>%1 is not a power factor.</source><translation>%1 ist kein Leistungsfaktor.</translation></message>
<message><source>%1 is not a whole number.</source><translation>%1 ist keine ganze Zahl.</translation></message>
<message><source>%1 is outside what Loadline reads.</source><translation>%1 wird von Loadline nicht gelesen.</translation></message>
<message><source>%1 is too large.</source><translation>%1 ist zu groß.</translation></message>
<message><source>%1 is too small.</source><translation>%1 ist zu klein.</translation></message>
<message><source>%1 job</source><translation>%1 Job</translation></message>
<message><source>%1 job belongs to no pair, and is charged too.</source><translation>%1 Job gehört zu keinem Paar und wird mit angerechnet.</translation></message>
<message><source>%1 jobs</source><translation>%1 Jobs</translation></message>
<message><source>%1 jobs belong to no pair, and are charged too.</source><translation>%1 Jobs gehören zu keinem Paar und werden mit angerechnet.</translation></message>
<message><source>%1 kW</source><translation>%1 kW</translation></message>
<message><source>%1 key-value heads</source><translation>%1 Key-Value-Heads</translation></message>
<message><source>%1 lacks some of these, and is modelled as if it had them: %2.</source><translation>%1 fehlt manches davon; gerechnet wird, als hätte es alles: %2.</translation></message>
<message><source>%1 layers are too few for pp × vp (%2) chunks.</source><translation>%1 Layer sind zu wenige für pp × vp (%2) Chunks.</translation></message>
<message><source>%1 layers do not divide over %2 chunks, so they are split unevenly, with the fewest at the ends.</source><translation>%1 Layer gehen bei %2 Chunks nicht auf; sie werden ungleich verteilt, mit den wenigsten an den Enden.</translation></message>
<message><source>%1 left</source><translation>%1 übrig</translation></message>
<message><source>%1 less</source><translation>%1 weniger</translation></message>
<message><source>%1 looks better, but its 90% range exceeds your limit.</source><translation>%1 sieht besser aus, aber die Spanne überschreitet Ihr Limit.</translation></message>
<message><source>%1 looks better, but may run out of memory.</source><translation>%1 sieht besser aus, aber der Speicher könnte ausgehen.</translation></message>
<message><source>%1 micro batch</source><translation>%1 Micro-Batch</translation></message>
<message><source>%1 micro batches</source><translation>%1 Micro-Batches</translation></message>
<message><source>%1 min</source><translation>%1 min</translation></message>
<message><source>%1 model</source><translation>%1 Modell</translation></message>
<message><source>%1 model does not fit, or misses its TPOT SLO at every batch size. Totals count it as configured.</source><translation>%1 Modell passt nicht oder verfehlt sein TPOT-SLO bei jeder Batch-Größe. Die Summen zählen es wie eingestellt.</translation></message>
<message><source>%1 models</source><translation>%1 Modelle</translation></message>
<message><source>%1 models do not fit, or miss their TPOT SLO at every batch size. Totals count them as configured.</source><translation>%1 Modelle passen nicht oder verfehlen ihr TPOT-SLO bei jeder Batch-Größe. Die Summen zählen sie wie eingestellt.</translation></message>
<message><source>%1 more</source><translation>%1 mehr</translation></message>
<message><source>%1 more data centre</source><translation>%1 weiteres Rechenzentrum</translation></message>
<message><source>%1 more data centres</source><translation>%1 weitere Rechenzentren</translation></message>
<message><source>%1 more models have a problem with the same setting (%2); see their pages.</source><translation>%1 weitere Modelle haben ein Problem mit derselben Einstellung (%2); siehe ihre Seiten.</translation></message>
<message><source>%1 ms</source><translation>%1 ms</translation></message>
<message><source>%1 needs a checkpoint in %2; put its name into the vllm command.</source><translation>%1 braucht einen Checkpoint in %2; setzen Sie dessen Namen in den vllm-Befehl ein.</translation></message>
<message><source>%1 needs no change to run this job.</source><translation>%1 braucht für diesen Job keine Änderung.</translation></message>
<message><source>%1 now holds:</source><translation>%1 enthält jetzt:</translation></message>
<message><source>%1 of %2</source><translation>%1 von %2</translation></message>
<message><source>%1 of %2 (%3)</source><translation>%1 von %2 (%3)</translation></message>
<message><source>%1 of %2 GPU-hours</source><translation>%1 von %2 GPU-Stunden</translation></message>
<message><source>%1 of %2 each</source><translation>%1 zu je %2</translation></message>
<message><source>%1 of %2 pairs completed.</source><translation>%1 von %2 Paaren abgeschlossen.</translation></message>
<message><source>%1 of %2 prompts × %3 responses, up to %4 and %5 tokens long</source><translation>%1 mit %2 Prompts × %3 Antworten, bis zu %4 bzw. %5 Tokens lang</translation></message>
<message><source>%1 of %2 ranks lack their communication file.</source><translation>Bei %1 von %2 Ranks fehlt die Kommunikationsdatei.</translation></message>
<message><source>%1 of %2 recipes are shown. In the window, you can filter them and start a job from one.</source><translation>%1 von %2 Rezepten werden gezeigt. Im Fenster können Sie sie filtern und aus einem einen Job erstellen.</translation></message>
<message><source>%1 of %2 runs</source><translation>%1 von %2 Läufen</translation></message>
<message><source>%1 of %2 so far</source><translation>%2, bisher %1 fertig</translation></message>
<message><source>%1 of %2 × %3, %4 at once</source><translation>%1 mit %2 × %3, %4 zugleich</translation></message>
<message><source>%1 of the %2 runs are predicted to run out of GPU memory, and would waste about %3.</source><translation>Bei %1 der %2 Läufe geht laut Prognose der GPU-Speicher aus; das würde etwa %3 verschwenden.</translation></message>
<message><source>%1 of the requests are longer than the context of %2 tokens.</source><translation>%1 der Anfragen sind länger als der Kontext von %2 Tokens.</translation></message>
<message><source>%1 of the requests are rejected, as they are longer than the context of %2 tokens or than the KV cache.</source><translation>%1 der Anfragen werden abgelehnt, da sie länger sind als der Kontext von %2 Tokens oder als der KV-Cache.</translation></message>
<message><source>%1 of the requests do not finish within the run, and the latencies leave them out.</source><translation>%1 der Anfragen werden im Lauf nicht fertig und fehlen in den Latenzen.</translation></message>
<message><source>%1 of trials are done by %2, when the period ends.</source><translation>%1 der Versuche sind bis zum Ende des Zeitraums fertig (%2).</translation></message>
<message><source>%1 of trials stay within the GPU-hours.</source><translation>%1 der Versuche bleiben innerhalb der GPU-Stunden.</translation></message>
<message><source>%1 of trials stay within the budget.</source><translation>%1 der Versuche bleiben im Budget.</translation></message>
<message><source>%1 on %2</source><translation>%1 auf %2</translation></message>
<message><source>%1 or more</source><translation>%1 oder mehr</translation></message>
<message><source>%1 over</source><translation>%1 zu viel</translation></message>
<message><source>%1 over the TPOT SLO</source><translation>%1 über dem TPOT-SLO</translation></message>
<message><source>%1 parameters, %2 tokens</source><translation>%1 Parameter, %2 Tokens</translation></message>
<message><source>%1 parameters, whose %2 weights take %3.</source><translation>%1 Parameter, deren Gewichte in %2 zusammen %3 belegen.</translation></message>
<message><source>%1 peaks at %2, above the safe limit of %3.</source><translation>%1 erreicht %2, mehr als die sichere Grenze von %3.</translation></message>
<message><source>%1 peaks at %2, and may exceed the safe limit of %3.</source><translation>%1 erreicht %2 und kann die sichere Grenze von %3 überschreiten.</translation></message>
<message><source>%1 per M output tokens</source><translation>%1 je Mio. Output-Tokens</translation></message>
<message><source>%1 per allocation; a run is stopped after %2</source><translation>%1 je Allokation; ein Lauf wird nach %2 gestoppt</translation></message>
<message><source>%1 per epoch</source><translation>%1 je Epoche</translation></message>
<message><source>%1 per hour is left out of the cost caps, which are in %2. Enter all prices in one currency.</source><translation>%1 pro Stunde bleibt bei den Kostenlimits unberücksichtigt, die in %2 gelten. Geben Sie alle Preise in einer Währung ein.</translation></message>
<message><source>%1 per million output tokens</source><translation>%1 je Million Output-Tokens</translation></message>
<message><source>%1 per parameter</source><translation>%1 je Parameter</translation></message>
<message><source>%1 per step</source><translation>%1 pro Schritt</translation></message>
<message><source>%1 per step, %2 MFU</source><translation>%1/Schritt, %2 MFU</translation></message>
<message><source>%1 percentile</source><translation>%1-Perzentil</translation></message>
<message><source>%1 prefill and %2 decode replicas</source><translation>%1 Prefill- und %2 Decode-Replikate</translation></message>
<message><source>%1 prefill replica</source><translation>%1 Prefill-Replikat</translation></message>
<message><source>%1 problem</source><translation>%1 Problem</translation></message>
<message><source>%1 problems</source><translation>%1 Probleme</translation></message>
<message><source>%1 pu</source><translation>%1 pu</translation></message>
<message><source>%1 pu·s</source><translation>%1 pu·s</translation></message>
<message><source>%1 replica</source><translation>%1 Replikat</translation></message>
<message><source>%1 replica does not meet the SLO at this load.</source><translation>%1 Replikat hält das SLO bei dieser Last nicht ein.</translation></message>
<message><source>%1 replicas</source><translation>%1 Replikate</translation></message>
<message><source>%1 replicas do not meet the SLO at this load.</source><translation>%1 Replikate halten das SLO bei dieser Last nicht ein.</translation></message>
<message><source>%1 request</source><translation>%1 Anfrage</translation></message>
<message><source>%1 request has no prompt or no output, and is left out.</source><translation>%1 Anfrage hat keinen Prompt oder keine Ausgabe und wird ausgelassen.</translation></message>
<message><source>%1 requests</source><translation>%1 Anfragen</translation></message>
<message><source>%1 requests at once</source><translation>%1 Anfragen zugleich</translation></message>
<message><source>%1 requests have no prompt or no output, and are left out. This is the first.</source><translation>%1 Anfragen haben keinen Prompt oder keine Ausgabe und entfallen. Dies ist die erste.</translation></message>
<message><source>%1 requests/s</source><translation>%1 Anfragen/s</translation></message>
<message><source>%1 run</source><translation>%1 Lauf</translation></message>
<message><source>%1 run is left out.</source><translation>%1 Lauf wird ausgelassen.</translation></message>
<message><source>%1 run is tight on memory.</source><translation>Bei %1 Lauf wird es knapp.</translation></message>
<message><source>%1 run was launched by more than one job.</source><translation>%1 Lauf wurde von mehr als einem Job gestartet.</translation></message>
<message><source>%1 runs</source><translation>%1 Läufe</translation></message>
<message><source>%1 runs are left out.</source><translation>%1 Läufe werden ausgelassen.</translation></message>
<message><source>%1 runs are tight on memory.</source><translation>Bei %1 Läufen wird es knapp.</translation></message>
<message><source>%1 runs were launched by more than one job.</source><translation>%1 Läufe wurden von mehr als einem Job gestartet.</translation></message>
<message><source>%1 s</source><translation>%1 s</translation></message>
<message><source>%1 seed</source><translation>%1 Seed</translation></message>
<message><source>%1 seeds</source><translation>%1 Seeds</translation></message>
<message><source>%1 setting was amended after the plan was frozen; see Freeze.</source><translation>%1 Einstellung wurde nach dem Fixieren des Plans geändert; siehe „Fixieren“.</translation></message>
<message><source>%1 settings were amended after the plan was frozen; see Freeze.</source><translation>%1 Einstellungen wurden nach dem Fixieren des Plans geändert; siehe „Fixieren“.</translation></message>
<message><source>%1 shared prefixes on %2 replicas are over the limit of %3 in all.</source><translation>%1 gemeinsame Präfixe auf %2 Replikaten überschreiten die Grenze von insgesamt %3.</translation></message>
<message><source>%1 short of the load</source><translation>%1 zu wenig für die Last</translation></message>
<message><source>%1 short on each GPU</source><translation>Je GPU fehlen %1</translation></message>
<message><source>%1 should take %2, but may reach %3 and exceed the safe limit of %4.</source><translation>%1 sollte %2 brauchen, kann aber %3 erreichen und die sichere Grenze von %4 überschreiten.</translation></message>
<message><source>%1 step</source><translation>%1 Schritt</translation></message>
<message><source>%1 steps</source><translation>%1 Schritte</translation></message>
<message><source>%1 such layer</source><translation>%1 solcher Layer</translation></message>
<message><source>%1 such layers</source><translation>%1 solche Layer</translation></message>
<message><source>%1 take %2 and cost %3.</source><translation>%1 dauern %2 und kosten %3.</translation></message>
<message><source>%1 take %2 as long as %3, and cost %4.</source><translation>%1 brauchen %2 so lange wie %3 und kosten %4.</translation></message>
<message><source>%1 thread</source><translation>%1 Thread</translation></message>
<message><source>%1 threads</source><translation>%1 Threads</translation></message>
<message><source>%1 time is missing</source><translation>%1 Zeit fehlt</translation></message>
<message><source>%1 times are missing</source><translation>%1 Zeiten fehlen</translation></message>
<message><source>%1 to %2</source><translation>%1 bis %2</translation></message>
<message><source>%1 tokens</source><translation>%1 Tokens</translation></message>
<message><source>%1 tokens in (%2 prefix-cache hit rate), %3 out</source><translation>%1 Tokens Input (Prefix-Cache-Hit-Rate %2), %3 Output</translation></message>
<message><source>%1 tokens in, %2 out</source><translation>%1 Tokens Eingabe, %2 Ausgabe</translation></message>
<message><source>%1 tokens per run, in batches of %2 sequences of %3</source><translation>%1 Tokens pro Lauf, in Batches aus %2 Sequenzen der Länge %3</translation></message>
<message><source>%1 tokens/s</source><translation>%1 Tokens/s</translation></message>
<message><source>%1 trial</source><translation>%1 Versuch</translation></message>
<message><source>%1 trials</source><translation>%1 Versuche</translation></message>
<message><source>%1 waits for its model.</source><translation>%1 wartet auf sein Modell.</translation></message>
<message><source>%1 weights</source><translation>%1-Gewichte</translation></message>
<message><source>%1 with three phases</source><translation>%1 dreiphasig</translation></message>
<message><source>%1 within %2</source><translation>%1 bis %2</translation></message>
<message><source>%1 · top-%2 of %3 · %4 × %5 tokens · width %6</source><translation>%1 · Top-%2 von %3 · %4 × %5 Tokens · Breite %6</translation></message>
<message><source>%1 × %2</source><translation>%1 × %2</translation></message>
<message><source>%1 × %2 for full training</source><translation>%1 × %2 für volles Training</translation></message>
<message><source>%1 × %2 is %3 times as fast as %4 (%5).</source><translation>%1 × %2 ist %3-mal so schnell wie %4 (%5).</translation></message>
<message><source>%1 × %2 may be cheaper, but its price is a placeholder. Enter yours to compare it.</source><translation>%1 × %2 ist vielleicht günstiger, aber der Preis ist ein Platzhalter. Geben Sie zum Vergleich Ihren ein.</translation></message>
<message><source>%1 × %2 with %3</source><translation>%1 × %2 mit %3</translation></message>
<message><source>%1%</source><translation>%1 %</translation></message>
<message><source>%1% off on held-out runs</source><translation>%1 % Fehler im Holdout</translation></message>
<message><source>%1*</source><translation>%1*</translation></message>
<message><source>%1, %2</source><translation>%1, %2</translation></message>
<message><source>%1, after</source><translation>%1, nachher</translation></message>
<message><source>%1, as logged</source><translation>%1, laut Log</translation></message>
<message><source>%1, at the tightest cap</source><translation>%1, beim knappsten Limit</translation></message>
<message><source>%1, before</source><translation>%1, vorher</translation></message>
<message><source>%1, for %2 per hour</source><translation>%1, für %2 pro Stunde</translation></message>
<message><source>%1, for those under the cap</source><translation>%1, soweit unter dem Limit</translation></message>
<message><source>%1, from %2</source><translation>%1, Quelle: %2</translation></message>
<message><source>%1, in use</source><translation>%1, aktiv</translation></message>
<message><source>%1, on up to %2 at once</source><translation>%1, auf bis zu %2 gleichzeitig</translation></message>
<message><source>%1, rank %2</source><translation>%1, Rang %2</translation></message>
<message><source>%1, validation</source><translation>%1, Validierung</translation></message>
<message><source>%1, zoomed: %2 from %3 to %4</source><translation>%1, gezoomt: %2 von %3 bis %4</translation></message>
<message><source>%1: %2</source><translation>%1: %2</translation></message>
<message><source>%1: %2 for %3, ending %4</source><translation>%1: %2 für %3, Ende %4</translation></message>
<message><source>%1: %2, which is over a site's limit of %3.</source><translation>%1: %2, mehr als die Grenze von %3 für einen Standort.</translation></message>
<message><source>%1: %2.</source><translation>%1: %2.</translation></message>
<message><source>%1: Memory outside the margin</source><translation>%1: Speicher ohne Reserve</translation></message>
<message><source>%1: how likely, and for how long</source><translation>%1: wie oft, wie lange</translation></message>
<message><source>%1: off</source><translation>%1: aus</translation></message>
<message><source>%1; %2</source><translation>%1; %2</translation></message>
<message><source>%1P + %2D</source><translation>%1P + %2D</translation></message>
<message><source>%1×</source><translation>%1×</translation></message>
<message><source>%1× faster</source><translation>%1× schneller</translation></message>
<message><source>%1× slower</source><translation>%1× langsamer</translation></message>
<message><source>%1–%2</source><translation>%1–%2</translation></message>
<message><source>&amp;Allocation</source><translation>&amp;Kontingent</translation></message>
<message><source>&amp;Battery</source><translation>B&amp;atterie</translation></message>
<message><source>&amp;Caps</source><translation>&amp;Limits</translation></message>
<message><source>&amp;Data Centre</source><translation>Rechen&amp;zentrum</translation></message>
<message><source>&amp;Fleet</source><translation>&amp;Flotte</translation></message>
<message><source>&amp;Model</source><translation>&amp;Modell</translation></message>
<message><source>&amp;Operating Table</source><translation>&amp;Betriebstabelle</translation></message>
<message><source>&amp;PV Plant or Load</source><translation>&amp;PV-Anlage oder Last</translation></message>
<message><source>&amp;Served Model</source><translation>&amp;Serving-Modell</translation></message>
<message><source>&amp;Tap Change</source><translation>&amp;Stufenwechsel</translation></message>
<message><source>&amp;To the Site</source><translation>Zum Stan&amp;dort</translation></message>
<message><source>--slurm and --sacct take one request, and not a list.</source><translation>--slurm und --sacct nehmen eine Anfrage, keine Liste.</translation></message>
<message><source>/GPU-h</source><translation>/GPU-h</translation></message>
<message><source>/M tokens</source><translation>/Mio. Tok.</translation></message>
<message><source>/kW</source><translation>/kW</translation></message>
<message><source>/kWh</source><translation>/kWh</translation></message>
<message><source>/s</source><translation>/s</translation></message>
<message><source>0 if only the context limits it.</source><translation>0, wenn nur der Kontext es begrenzt.</translation></message>
<message><source>0 if queries are not compressed.</source><translation>0, wenn Queries nicht komprimiert werden.</translation></message>
<message><source>1 epoch</source><translation>1 Epoche</translation></message>
<message><source>1 for Poisson arrivals</source><translation>1 bei Poisson-Ankünften</translation></message>
<message><source>1 shards the optimizer, as Megatron's distributed one does; 2 also the gradients; 3 also the weights, as FSDP does.</source><translation>1 shardet den Optimizer, wie der verteilte von Megatron; 2 auch die Gradienten; 3 auch die Gewichte, wie FSDP.</translation></message>
<message><source>1 step</source><translation>1 Schritt</translation></message>
<message><source>16-bit</source><translation>16 Bit</translation></message>
<message><source>16-bit
TFLOP/s</source><translation>16 Bit
TFLOP/s</translation></message>
<message><source>16-bit MLPs</source><translation>16-Bit-MLPs</translation></message>
<message><source>16-bit attention</source><translation>16-Bit-Attention</translation></message>
<message><source>16-bit master</source><translation>16-Bit-Master</translation></message>
<message><source>16-bit rate</source><translation>16-Bit-Rate</translation></message>
<message><source>4-bit weights</source><translation>4-Bit-Gewichte</translation></message>
<message><source>4-bit weights are sharded only if stored as floats.</source><translation>4-Bit-Gewichte lassen sich nur sharden, wenn sie als Gleitkommazahlen gespeichert sind.</translation></message>
<message><source>5–95%</source><translation>5–95 %</translation></message>
<message><source>60, or 30 for n-grams</source><translation>60; N-Gramme: 30</translation></message>
<message><source>8-bit Adam</source><translation>8-Bit-Adam</translation></message>
<message><source>90% range</source><translation>90%-Spanne</translation></message>
<message><source>90% range
ms</source><translation>90%-Spanne
ms</translation></message>
<message><source>A
degrees</source><translation>A
Grad</translation></message>
<message><source>A
pu</source><translation>A
pu</translation></message>
<message><source>A %1 is never closed.</source><translation>Ein %1 wird nie geschlossen.</translation></message>
<message><source>A 123-node feeder, with a droop-controlled battery at each. What do the batteries fix, and what is left to control?</source><translation>Ein Abgang mit 123 Knoten, und je eine Batterie mit Statik. Was beheben die Batterien, und was bleibt dem Regler?</translation></message>
<message><source>A GPU from the catalogue, or one of your own.</source><translation>Eine GPU aus dem Katalog oder eine eigene.</translation></message>
<message><source>A GPU memory utilisation of %1 is more than is free once CUDA has started.</source><translation>Ein Anteil von %1 ist mehr, als nach dem Start von CUDA frei ist.</translation></message>
<message><source>A GPU must first agree with the CPU on a small pilot.</source><translation>Eine GPU muss zuerst in einem kleinen Pilotlauf mit der CPU übereinstimmen.</translation></message>
<message><source>A GPU type is added to a comparison of GPU types.</source><translation>Ein GPU-Typ wird einem Vergleich von GPU-Typen hinzugefügt.</translation></message>
<message><source>A GPU under a lowered power limit slows in proportion to its power above idle. That is a worst case; real GPUs usually lose less.</source><translation>Eine GPU mit gesenktem Power-Limit wird im Verhältnis ihrer Leistung über dem Leerlauf langsamer. Das ist eine Schranke; echte GPUs verlieren meist weniger.</translation></message>
<message><source>A KL term needs the log-probabilities of the starting model.</source><translation>Ein KL-Term braucht die Log-Wahrscheinlichkeiten des Ausgangsmodells.</translation></message>
<message><source>A PNG can have at most %1 pixels.</source><translation>Ein PNG kann höchstens %1 Pixel haben.</translation></message>
<message><source>A PV plant feeds power in, and a load draws it.</source><translation>Eine PV-Anlage speist Leistung ein, eine Last nimmt sie auf.</translation></message>
<message><source>A budget needs the price of a GPU-hour.</source><translation>Ein Budget braucht den Preis einer GPU-Stunde.</translation></message>
<message><source>A burst needs its number of requests.</source><translation>Ein Burst braucht die Zahl seiner Anfragen.</translation></message>
<message><source>A campaign has at most %1 jobs and %2 dependencies between them.</source><translation>Eine Kampagne hat höchstens %1 Jobs und %2 Abhängigkeiten zwischen ihnen.</translation></message>
<message><source>A campaign holds at most %1 of Slurm's jobs.</source><translation>Eine Kampagne fasst höchstens %1 Slurm-Jobs.</translation></message>
<message><source>A campaign is counted with its peak GPUs and power, and with its median GPU-hours and cost. Its jobs are not counted a second time.</source><translation>Eine Kampagne zählt mit ihren Spitzenwerten und dem Median ihrer GPU-Stunden und Kosten. Was sie ausführt, zählt nicht doppelt.</translation></message>
<message><source>A chat service under a power cap</source><translation>Chat-Dienst mit Leistungslimit</translation></message>
<message><source>A click; Enter on a plot. Esc clears it</source><translation>Klick; im Diagramm die Eingabetaste. Esc hebt die Auswahl auf</translation></message>
<message><source>A closed loop needs its number of clients.</source><translation>Ein Closed Loop braucht die Zahl seiner Clients.</translation></message>
<message><source>A configuration is resolved once all its seeds are</source><translation>Eine Konfiguration ist geklärt, sobald jeder Seed es ist</translation></message>
<message><source>A day such as %1. By default it is the end of the last job in sacct's output.</source><translation>Ein Tag wie %1. Standard ist das Ende des letzten Jobs in der sacct-Ausgabe.</translation></message>
<message><source>A disaggregated fleet needs prefill and decode replicas.</source><translation>Eine disaggregierte Flotte braucht Prefill- und Decode-Replikate.</translation></message>
<message><source>A double click, or 0</source><translation>Doppelklick oder 0</translation></message>
<message><source>A double click, or Enter</source><translation>Doppelklick oder Eingabetaste</translation></message>
<message><source>A draft model costs one layer and the output head for each token. N-grams cost nothing.</source><translation>Ein Drafter kostet je Token einen Layer und den Ausgabe-Head. N-Gramme kosten nichts.</translation></message>
<message><source>A droop feeds in reactive (Q) or real (P) power as its bus's voltage falls. Peak shaving holds the site under its cap, and smoothing also holds it under its ramp limit.</source><translation>Eine Statik speist Blindleistung (Q) oder Wirkleistung (P) ein, wenn die Spannung am Bus sinkt. Die Kappung hält den Standort unter seinem Limit, die Glättung auch unter seinem Rampenlimit.</translation></message>
<message><source>A dynamic batch must hold the longest sequence.</source><translation>Ein dynamischer Batch muss die längste Sequenz fassen.</translation></message>
<message><source>A feeder in a project cannot read other files.</source><translation>Ein Abgang in einem Projekt kann keine anderen Dateien lesen.</translation></message>
<message><source>A feeder needs exactly one circuit.</source><translation>Ein Abgang braucht genau einen Circuit.</translation></message>
<message><source>A forecast needs at least four loss values, or short runs to learn from.</source><translation>Eine Prognose braucht mindestens vier Loss-Werte oder Kurzläufe.</translation></message>
<message><source>A full LR decay is taken to lower the loss by %1. That comes from a prior, as the learning rate has not fallen far yet.</source><translation>Dass ein voller Decay den Loss um %1 senkt, stammt aus einem Prior, da die Rate noch kaum gefallen ist.</translation></message>
<message><source>A full LR decay lowers the loss by %1, which is fitted.</source><translation>Dass ein voller Decay den Loss um %1 senkt, ist gefittet.</translation></message>
<message><source>A global batch of %1 would work as it is.</source><translation>Mit einem globalen Batch von %1 ginge es unverändert.</translation></message>
<message><source>A grant of 20,000 GPU-hours</source><translation>20.000 bewilligte GPU-Stunden</translation></message>
<message><source>A grid search needs a list of values, but “%1” is a range.</source><translation>Ein Raster kann den Bereich von „%1“ nicht durchlaufen.</translation></message>
<message><source>A job fails at random, once in %1 on average. It then waits in the queue again, restarts, and redoes the work since its last checkpoint. Faults of your own code are not counted.</source><translation>Ein Job fällt zufällig aus, im Mittel einmal in %1. Er wartet dann erneut in der Queue, startet neu und wiederholt die Arbeit seit seinem letzten Checkpoint. Fehler Ihres eigenen Codes zählen nicht.</translation></message>
<message><source>A job on the %1 is never said to fit if it needs as much memory as a run that ran out of it.</source><translation>Auf %1 gilt kein Job als passend, der so viel braucht wie ein abgebrochener Lauf.</translation></message>
<message><source>A job, study or fleet of the project, or a plain block of GPU time, such as an evaluation.</source><translation>Ein Job, eine Studie oder Flotte des Projekts, oder ein einfacher Block GPU-Zeit, etwa eine Evaluation.</translation></message>
<message><source>A limit below the GPU's rated power lowers its clock.</source><translation>Ein Limit unter der Nennleistung der GPU senkt ihren Takt.</translation></message>
<message><source>A line of Bash. It may use each swept parameter and each setting of the job in braces, and also %1.</source><translation>Eine Zeile Bash. Sie darf jeden Sweep-Parameter und jede Einstellung des Jobs in geschweiften Klammern verwenden, außerdem %1.</translation></message>
<message><source>A list belongs here.</source><translation>Hierher gehört eine Liste.</translation></message>
<message><source>A list of 1 to %1 GPU counts belongs here.</source><translation>Hierher gehört eine Liste von 1 bis %1 GPU-Zahlen.</translation></message>
<message><source>A list of 1 to %1 GPU types belongs here.</source><translation>Hierher gehört eine Liste von 1 bis %1 GPU-Typen.</translation></message>
<message><source>A list of configurations belongs here.</source><translation>Hierher gehört eine Liste von Konfigurationen.</translation></message>
<message><source>A list of “%1” has %2 entries. Give it %3.</source><translation>Eine Liste von „%1“ hat %2 Einträge. Sie braucht %3.</translation></message>
<message><source>A load of %1 needs %2 at batch %3 (90% range %4–%5).</source><translation>Eine Last von %1 braucht %2 bei Batch %3 (90%-Spanne %4–%5).</translation></message>
<message><source>A load shape with UseActual sets the kW of what names it.</source><translation>Ein Lastprofil mit UseActual legt die kW der Elemente fest, die es nennen.</translation></message>
<message><source>A logarithmic axis has no place for zero or less.</source><translation>Eine logarithmische Achse hat keinen Platz für null oder weniger.</translation></message>
<message><source>A logarithmic horizontal axis.</source><translation>Eine logarithmische waagerechte Achse.</translation></message>
<message><source>A logarithmic loss axis.</source><translation>Eine logarithmische Loss-Achse.</translation></message>
<message><source>A loss of %1 takes %2 tokens.</source><translation>Ein Loss von %1 erfordert %2 Tokens.</translation></message>
<message><source>A matrix of width %1, split over %2, is not a multiple of the quantisation group size of %3.</source><translation>Eine Matrix der Breite %1, verteilt auf %2, ergibt kein Vielfaches der %3 Gewichte mit gemeinsamer Skala.</translation></message>
<message><source>A max_num_batched_tokens of %1 is too small for %2 sequences.</source><translation>Ein max_num_batched_tokens von %1 ist zu klein für %2 Sequenzen.</translation></message>
<message><source>A mean request of %1 tokens is longer than the max model length of %2.</source><translation>Eine mittlere Anfrage von %1 Tokens ist länger als die längste Sequenz (%2).</translation></message>
<message><source>A measured run must state this, as it has no default.</source><translation>Ein gemessener Lauf muss dies angeben, denn kein Standardwert träfe auf ihn zu.</translation></message>
<message><source>A micro batch of %1 does not divide each GPU's %2 sequences.</source><translation>Ein Micro-Batch von %1 teilt die %2 Sequenzen je GPU nicht.</translation></message>
<message><source>A mini batch must divide the train batch, and its sequences must divide evenly over the GPUs.</source><translation>Ein Mini-Batch muss den Train-Batch teilen, und seine Sequenzen müssen sich gleichmäßig auf die GPUs verteilen.</translation></message>
<message><source>A mixture of experts on 16 H100s. Which of its layouts is the fastest?</source><translation>Ein MoE-Modell auf 16 H100. Welches Layout ist das schnellste?</translation></message>
<message><source>A model of the project or the catalogue. For another, import its config.json.</source><translation>Ein Modell aus dem Projekt oder dem Katalog. Für ein anderes importieren Sie seine config.json.</translation></message>
<message><source>A month has %1 hours, and only the GPUs are paid for.</source><translation>Ein Monat hat %1 Stunden, und bezahlt werden nur die GPUs.</translation></message>
<message><source>A newly generated trace for each trial.</source><translation>Ein neu erzeugter Lastgang für jeden Versuch.</translation></message>
<message><source>A number is over the limit of 1e308.</source><translation>Eine Zahl überschreitet die Grenze von 1e308.</translation></message>
<message><source>A part of the model has a negative parameter count.</source><translation>Ein Teil des Modells hat eine negative Parameterzahl.</translation></message>
<message><source>A patch's pixels, times its colours and frames.</source><translation>Die Pixel eines Patches, mal seine Farben und Frames.</translation></message>
<message><source>A peak is what nvidia-smi shows on the fullest GPU, so it includes about 0.5 GiB that the driver holds outside the GPU's capacity. A job fits if the top of its range, and its estimate plus 1 GiB, stay under the safe limit that the memory margin leaves.</source><translation>Die Spitze ist, was nvidia-smi auf der vollsten GPU zeigt; sie enthält also etwa 0,5 GiB, die der Treiber außerhalb der Kapazität der GPU belegt. Ein Job passt, wenn das obere Ende seiner Spanne und seine Schätzung plus 1 GiB unter der sicheren Grenze bleiben, die die Speicherreserve lässt.</translation></message>
<message><source>A plan needs an SLO.</source><translation>Ein Plan braucht ein SLO.</translation></message>
<message><source>A plan needs an open-loop load, whose requests do not wait for earlier answers.</source><translation>Ein Plan braucht eine Last, die nicht auf die Flotte wartet.</translation></message>
<message><source>A power trace, in ticks of 0.1 s</source><translation>Ein Lastgang im Takt von 0,1 s</translation></message>
<message><source>A predicted time varies over its own 90% range. Jobs of one framework on one GPU type are taken to share %1 of that variance. A duration that you entered is exact.</source><translation>Eine vorhergesagte Dauer streut über ihre eigene 90-%-Spanne. Für Jobs eines Frameworks auf einem GPU-Typ wird angenommen, dass sie %1 dieser Varianz teilen. Eine von Ihnen eingegebene Dauer ist exakt.</translation></message>
<message><source>A project, or any file that Loadline can import.</source><translation>Ein Projekt oder eine Datei, die Loadline importieren kann.</translation></message>
<message><source>A quote is never closed.</source><translation>Ein Anführungszeichen wird nie geschlossen.</translation></message>
<message><source>A quote or a bracket opens here and is never closed.</source><translation>Hier öffnet sich ein Anführungszeichen oder eine Klammer und wird nie geschlossen.</translation></message>
<message><source>A range belongs here.</source><translation>Hierher gehört ein Bereich.</translation></message>
<message><source>A rank spent %1 in collectives, whether overlapped or not.</source><translation>Ein Rank verbrachte %1 in Collectives, überlappt oder nicht.</translation></message>
<message><source>A rank's time in communication, whether overlapped or not.</source><translation>Die Kommunikationszeit eines Ranks, überlappt oder nicht.</translation></message>
<message><source>A reload can be undone.</source><translation>Das Neuladen lässt sich rückgängig machen.</translation></message>
<message><source>A replica larger than this talks over the network.</source><translation>Ein größeres Replikat kommuniziert über das Netzwerk.</translation></message>
<message><source>A replica spans %1 nodes, so start it under MPI with trtllm-llmapi-launch.</source><translation>Ein Replikat umfasst %1 Knoten; starten Sie es daher unter MPI mit trtllm-llmapi-launch.</translation></message>
<message><source>A report is a PDF or a PNG file.</source><translation>Ein Bericht ist eine PDF- oder PNG-Datei.</translation></message>
<message><source>A request for loadline-cli %1</source><translation>Eine Anfrage für loadline-cli %1</translation></message>
<message><source>A request is a JSON object.</source><translation>Eine Anfrage ist ein JSON-Objekt.</translation></message>
<message><source>A right click, or the menu key</source><translation>Rechtsklick oder Menütaste</translation></message>
<message><source>A rollout TP of %1 does not divide %2.</source><translation>Ein Rollout-TP von %1 teilt %2 nicht.</translation></message>
<message><source>A rollout max length of %1 tokens leaves no room to answer a prompt of %2.</source><translation>Eine Rollout-Maximallänge von %1 Tokens lässt keinen Platz, einen Prompt von %2 zu beantworten.</translation></message>
<message><source>A run on %1 does not fit an allocation of %2.</source><translation>Ein Lauf auf %1 passt nicht in eine Allokation der Größe %2.</translation></message>
<message><source>A run with neither an outcome nor a peak is unresolved, and is not fitted. A host-memory kill is not a failure of the GPU.</source><translation>Ein Lauf ohne Ergebnis und ohne Spitze ist ungeklärt und geht nicht in den Fit ein. Ein Abbruch wegen Host-Speicher ist kein Fehlschlag der GPU.</translation></message>
<message><source>A sample or a histogram of the examples' lengths in tokens, in place of their mean.</source><translation>Eine Stichprobe oder Tabelle der Beispiellängen in Tokens, statt ihres Mittels.</translation></message>
<message><source>A scaling law needs six runs that differ in size and in tokens.</source><translation>Ein Scaling Law braucht sechs Läufe, die sich in Größe und Tokens unterscheiden.</translation></message>
<message><source>A second run would show how much that helps.</source><translation>Ein zweiter Lauf würde zeigen, wie viel das hilft.</translation></message>
<message><source>A service finds the cheapest fleet that meets an SLO under this trace.</source><translation>Ein Dienst findet die günstigste Flotte, die unter diesem Trace ein SLO einhält.</translation></message>
<message><source>A sine wave laid over the profile.</source><translation>Eine Sinuswelle, die dem Profil überlagert wird.</translation></message>
<message><source>A single value belongs here, not a list or an object.</source><translation>Hierher gehört ein einzelner Wert, keine Liste und kein Objekt.</translation></message>
<message><source>A site's figures are medians over its trials, with the range from the 5th to the 95th percentile.</source><translation>Die Zahlen eines Standorts sind Mediane über seine Versuche, mit der Spanne vom 5. bis zum 95. Perzentil.</translation></message>
<message><source>A slide</source><translation>Eine Folie</translation></message>
<message><source>A spot node is taken to cost %1 of the price, and to last %2 on average. Work that cannot resume stays on demand.</source><translation>Angenommen wird, dass ein Spot-Knoten %1 des Preises kostet und im Mittel %2 hält. Arbeit, die nicht fortsetzen kann, bleibt On-Demand.</translation></message>
<message><source>A step differs from the baseline if its gap exceeds this plus the relative tolerance.</source><translation>Ein Schritt weicht ab, wenn seine Differenz diesen Wert plus den relativen Teil übersteigt.</translation></message>
<message><source>A study is counted at its worst case. A fleet draws its predicted power, and the GPUs of a job or a study draw their power limit.</source><translation>Eine Studie zählt mit ihrem Worst Case. Eine Flotte nimmt ihre prognostizierte Leistung auf, die GPUs eines Jobs oder einer Studie ihr Power-Limit.</translation></message>
<message><source>A study is limited to %1 runs or jobs.</source><translation>Eine Studie ist auf %1 Läufe oder Jobs begrenzt.</translation></message>
<message><source>A sweep parameter's list shows them all.</source><translation>Die Liste eines Sweep-Parameters zeigt sie alle.</translation></message>
<message><source>A sweep, a main run, GRPO and evaluations on 8 GPUs. In what order, by when, and what if nodes fail?</source><translation>Sweep, Hauptlauf, GRPO und Evaluationen auf 8 GPUs. In welcher Folge, bis wann, und was bei Ausfällen?</translation></message>
<message><source>A task never waits for one of lower priority, unless it depends on it.</source><translation>Eine Aufgabe wartet nie auf eine mit niedrigerer Priorität, außer sie hängt von ihr ab.</translation></message>
<message><source>A trace has its own times of arrival.</source><translation>Ein Trace hat eigene Ankunftszeiten.</translation></message>
<message><source>A trace needs at least two rows.</source><translation>Ein Lastgang braucht mindestens zwei Zeilen.</translation></message>
<message><source>A validation's counter is read as its own batches, but could be steps of training.</source><translation>Der Zähler einer Validierung wird als ihre eigenen Batches gelesen, könnte aber Trainingsschritte meinen.</translation></message>
<message><source>A validation's counter is read as steps of training, but could be its own batches.</source><translation>Der Zähler einer Validierung wird als Trainingsschritte gelesen, könnte aber ihre eigenen Batches meinen.</translation></message>
<message><source>A vision model's start-up reserves memory for the largest image or video that it may be sent.</source><translation>Ein Vision-Modell reserviert beim Start Speicher für das größte Bild oder Video, das es erhalten darf.</translation></message>
<message><source>API</source><translation>API</translation></message>
<message><source>API input price</source><translation>API-Preis Eingabe</translation></message>
<message><source>API output price</source><translation>API-Preis Ausgabe</translation></message>
<message><source>API server and network</source><translation>API-Server und Netzwerk</translation></message>
<message><source>Above %1, the queue grows without bound.</source><translation>Über %1 wächst die Warteschlange ohne Ende.</translation></message>
<message><source>Above margin</source><translation>Reserve verletzt</translation></message>
<message><source>Above the band</source><translation>Darüber</translation></message>
<message><source>Absolute</source><translation>Absolut</translation></message>
<message><source>Accept text only</source><translation>Nur Text annehmen</translation></message>
<message><source>Accept these</source><translation>Das stimmt</translation></message>
<message><source>Acceptance rate</source><translation>Akzeptanzrate</translation></message>
<message><source>Account</source><translation>Account</translation></message>
<message><source>Accumulation steps</source><translation>Akkum.-Schritte</translation></message>
<message><source>Activations</source><translation>Aktivierungen</translation></message>
<message><source>Activations cannot be offloaded in a pipeline.</source><translation>In einer Pipeline lassen sich Aktivierungen nicht auslagern.</translation></message>
<message><source>Activations stay 16-bit, so GEMMs run at the 16-bit rate.</source><translation>Aktivierungen bleiben 16-Bit, daher laufen GEMMs mit der 16-Bit-Rate.</translation></message>
<message><source>Active</source><translation>Aktiv</translation></message>
<message><source>Active per token</source><translation>Aktiv pro Token</translation></message>
<message><source>Actor</source><translation>Actor</translation></message>
<message><source>Actor log-prob batch</source><translation>Log-Prob-Batch Actor</translation></message>
<message><source>Actual
GPU-h</source><translation>Ist
GPU-h</translation></message>
<message><source>Actual
cost</source><translation>Ist
Kosten</translation></message>
<message><source>Adam, 16-bit state</source><translation>Adam, 16-Bit-State</translation></message>
<message><source>Adam, 8-bit state</source><translation>Adam, 8-Bit-State</translation></message>
<message><source>Adam, FP32 state</source><translation>Adam, FP32-State</translation></message>
<message><source>Add %1</source><translation>%1 hinzufügen</translation></message>
<message><source>Add --vocab-size, or import the model's config.json.</source><translation>Ergänzen Sie --vocab-size, oder importieren Sie die config.json des Modells.</translation></message>
<message><source>Add -o PROJECT to keep it for scoring.</source><translation>Ergänzen Sie -o PROJECT, um ihn für die Bewertung zu behalten.</translation></message>
<message><source>Add a block of GPU time</source><translation>Block GPU-Zeit hinzufügen</translation></message>
<message><source>Add a campaign</source><translation>Kampagne hinzufügen</translation></message>
<message><source>Add a column for any setting that was different.</source><translation>Fügen Sie für jede abweichende Einstellung eine Spalte hinzu.</translation></message>
<message><source>Add a fleet</source><translation>Flotte hinzufügen</translation></message>
<message><source>Add a measured run</source><translation>Messlauf hinzufügen</translation></message>
<message><source>Add a row for each configuration.</source><translation>Ergänzen Sie eine Zeile pro Konfiguration.</translation></message>
<message><source>Add a service</source><translation>Dienst hinzufügen</translation></message>
<message><source>Add a sweep parameter</source><translation>Sweep-Parameter hinzufügen</translation></message>
<message><source>Add a training job</source><translation>Trainingsjob hinzufügen</translation></message>
<message><source>Add an RL job</source><translation>RL-Job hinzufügen</translation></message>
<message><source>Add an allocation.</source><translation>Fügen Sie ein Kontingent hinzu.</translation></message>
<message><source>Add caps</source><translation>Limits hinzufügen</translation></message>
<message><source>Add it to the command.</source><translation>Fügen Sie es dem Befehl hinzu.</translation></message>
<message><source>Add it, or name one that is there.</source><translation>Fügen Sie das Element hinzu, oder nennen Sie ein vorhandenes.</translation></message>
<message><source>Add it, or open the config that these data sources belong to.</source><translation>Ergänzen Sie sie, oder öffnen Sie die Konfiguration, zu der diese Datenquellen gehören.</translation></message>
<message><source>Add it.</source><translation>Ergänzen Sie die Angabe.</translation></message>
<message><source>Add more runs.</source><translation>Fügen Sie weitere Läufe hinzu.</translation></message>
<message><source>Add more.</source><translation>Ergänzen Sie weitere.</translation></message>
<message><source>Add one in the window, or give a request.</source><translation>Fügen Sie im Fenster eine hinzu, oder geben Sie eine Anfrage an.</translation></message>
<message><source>Add the %1 on the same line.</source><translation>Ergänzen Sie %1 in derselben Zeile.</translation></message>
<message><source>Add the column AllocTRES, or import the ledger too.</source><translation>Ergänzen Sie die Spalte AllocTRES, oder importieren Sie auch das Journal.</translation></message>
<message><source>Add the column.</source><translation>Fügen Sie die Spalte hinzu.</translation></message>
<message><source>Add the columns observed_state and max_completed_run_peak_mib, or keep outcomes.csv beside it.</source><translation>Ergänzen Sie die Spalten observed_state und max_completed_run_peak_mib, oder legen Sie outcomes.csv daneben.</translation></message>
<message><source>Add the job with %1</source><translation>Job mit %1 hinzufügen</translation></message>
<message><source>Add {%1} to the command, or drop the parameter.</source><translation>Fügen Sie {%1} zum Befehl hinzu, oder streichen Sie den Parameter.</translation></message>
<message><source>Add “%1”</source><translation>„%1“ hinzufügen</translation></message>
<message><source>Adds 100 steps of GRPO on the same model after the main run.</source><translation>Fügt nach dem Hauptlauf 100 Schritte GRPO mit demselben Modell hinzu.</translation></message>
<message><source>Adds a few parameters; it matters only for an exact count.</source><translation>Ergibt einige Parameter mehr; nur für eine exakte Zählung wichtig.</translation></message>
<message><source>Adds three runs, each on 2% of the main run's tokens.</source><translation>Fügt drei Läufe mit je 2 % der Tokens des Hauptlaufs hinzu.</translation></message>
<message><source>Adjusted</source><translation>Angepasst</translation></message>
<message><source>Adjusts the constants of every job with this GPU type and framework.</source><translation>Passt die Konstanten aller Jobs mit diesem GPU-Typ und Framework an.</translation></message>
<message><source>Adopt it in place of the original</source><translation>Anstelle des Originals übernehmen</translation></message>
<message><source>After like=, OpenDSS applies this line to “%1” and not to “%2”.</source><translation>Nach like= wendet OpenDSS diese Zeile auf „%1“ an und nicht auf „%2“.</translation></message>
<message><source>After the energy that is saved, that is %1.</source><translation>Nach Abzug der gesparten Energie sind das %1.</translation></message>
<message><source>After this, Slurm ends an allocation.</source><translation>Danach beendet Slurm eine Allokation.</translation></message>
<message><source>After this, one run is stopped and counts as unresolved.</source><translation>Danach wird ein Lauf gestoppt und gilt als ungeklärt.</translation></message>
<message><source>Against the %1</source><translation>Gegenüber %1</translation></message>
<message><source>Against the simulation</source><translation>Gegenüber der Simulation</translation></message>
<message><source>All</source><translation>Alle</translation></message>
<message><source>All
s</source><translation>Alle
s</translation></message>
<message><source>All %1 nodes are between 0.95 and 1.05 per unit (pu) of their nominal voltage.</source><translation>Alle %1 Knoten liegen zwischen 0,95 und 1,05 per unit (pu) ihrer Nennspannung.</translation></message>
<message><source>All %1 requests shown</source><translation>Alle %1 gezeigten Anfragen</translation></message>
<message><source>All %1 runs match the baseline “%2”.</source><translation>Alle %1 Läufe stimmen mit der Baseline „%2“ überein.</translation></message>
<message><source>All at once</source><translation>Alle zugleich</translation></message>
<message><source>All five GEMMs of a step are done in full. Routing and the loss run on the host, and count in the step time.</source><translation>Alle fünf Matrixprodukte eines Schritts werden voll berechnet. Routing und Loss laufen auf dem Host und zählen zur Schrittzeit.</translation></message>
<message><source>All media</source><translation>Alle Arten</translation></message>
<message><source>All others</source><translation>Alle übrigen</translation></message>
<message><source>All requests arrive at once.</source><translation>Alle Anfragen kommen auf einmal an.</translation></message>
<message><source>All series</source><translation>Alle Reihen</translation></message>
<message><source>All tokens that it trains on, over all epochs. You may write 1.5B.</source><translation>Alle Trainings-Tokens über alle Epochen. Sie können auch 1.5B schreiben.</translation></message>
<message><source>All work must be done this long after the start.</source><translation>So lange nach dem Beginn muss alle Arbeit fertig sein.</translation></message>
<message><source>All-to-all CP</source><translation>All-to-all-CP</translation></message>
<message><source>Allocation</source><translation>Kontingent</translation></message>
<message><source>Allocation “%1”</source><translation>Kontingent „%1“</translation></message>
<message><source>Allocations</source><translation>Kontingente</translation></message>
<message><source>Allocations can use this GPU. Predictions on it are extrapolated until you import a measurement.</source><translation>Kontingente können diese GPU verwenden. Prognosen dafür sind extrapoliert, bis Sie eine Messung importieren.</translation></message>
<message><source>Allow %1</source><translation>%1 erlauben</translation></message>
<message><source>Allow %1 ms</source><translation>%1 ms erlauben</translation></message>
<message><source>Allowed</source><translation>Erlaubt</translation></message>
<message><source>Allowed batch sizes</source><translation>Erlaubte Batches</translation></message>
<message><source>Alone</source><translation>Allein</translation></message>
<message><source>Also compares GPU types and precisions, each at its best layout.</source><translation>Vergleicht auch GPU-Typen und Präzisionen, jeweils mit dem besten Layout.</translation></message>
<message><source>Also show</source><translation>Auch zeigen</translation></message>
<message><source>Also size fleets whose 16-bit weights are quantised to FP8.</source><translation>Auch Flotten auslegen, deren 16-Bit-Gewichte auf FP8 quantisiert sind.</translation></message>
<message><source>Also size fleets whose KV cache is in FP8.</source><translation>Auch Flotten auslegen, deren KV-Cache in FP8 ist.</translation></message>
<message><source>Also size fleets with separate replicas for prefill and for decode.</source><translation>Auch Flotten mit getrennten Replikaten für Prefill und Decode auslegen.</translation></message>
<message><source>Amendments</source><translation>Änderungen</translation></message>
<message><source>Amplitude (kW)</source><translation>Amplitude (kW)</translation></message>
<message><source>An FP8 cache holds twice as many tokens. Most checkpoints leave it at 16 bits.</source><translation>Ein FP8-Cache fasst doppelt so viele Tokens. Die meisten Checkpoints belassen ihn bei 16 Bit.</translation></message>
<message><source>An MoE model needs sequence parallelism when tp is above 1.</source><translation>Ein Modell mit Experten braucht Sequenz-Parallelität, sobald tp über 1 liegt.</translation></message>
<message><source>An allocation is one node, and those of “%1” have %2.</source><translation>Eine Allokation ist ein Knoten, und die Knoten von „%1“ haben %2.</translation></message>
<message><source>An axis cannot run from %1 to %2.</source><translation>Eine Achse kann nicht von %1 bis %2 laufen.</translation></message>
<message><source>An entropy_coeff other than 0, which holds more copies of the logits.</source><translation>Ein entropy_coeff ungleich 0, der mehr Kopien der Logits hält.</translation></message>
<message><source>An expert's intermediate size</source><translation>Die Breite eines Experten</translation></message>
<message><source>An export needs a file to report on and a file to write.</source><translation>Ein Export braucht eine Eingabedatei und eine Zieldatei.</translation></message>
<message><source>An export would now differ from the frozen script, as Loadline or its calibration has changed. To run the plan as frozen, submit the script that you exported then.</source><translation>Ein Export wiche jetzt vom fixierten Skript ab, da sich Loadline oder seine Kalibrierung geändert hat. Um den Plan wie fixiert auszuführen, reichen Sie das damals exportierte Skript ein.</translation></message>
<message><source>An hour on a 13-node feeder</source><translation>Eine Stunde am 13-Knoten-Abgang</translation></message>
<message><source>An imported power trace, which is replayed unscaled.</source><translation>Ein importierter Lastgang, der unskaliert abgespielt wird.</translation></message>
<message><source>An object belongs here.</source><translation>Hierher gehört ein Objekt.</translation></message>
<message><source>An optimizer step in the backward pass rules out gradient accumulation, but a step has %1 micro batches.</source><translation>Beim Update im Backward-Pass lassen sich keine Gradienten akkumulieren, ein Schritt hat aber %1 Micro-Batches.</translation></message>
<message><source>An option is out of range.</source><translation>Eine Option liegt außerhalb ihres Bereichs.</translation></message>
<message><source>Another Loadline is still changing this file, so it was not changed here.</source><translation>Ein anderes Loadline ändert diese Datei noch; sie wurde daher hier nicht geändert.</translation></message>
<message><source>Another can be chosen on the run's page, or with --column.</source><translation>Eine andere lässt sich auf der Seite des Laufs oder mit --column wählen.</translation></message>
<message><source>Another layout is %1 faster: %2.</source><translation>Ein anderes Layout ist %1 schneller: %2.</translation></message>
<message><source>Another seed draws other requests.</source><translation>Ein anderer Seed zieht andere Anfragen.</translation></message>
<message><source>Answers</source><translation>Antworten</translation></message>
<message><source>Any</source><translation>Alle</translation></message>
<message><source>Any dropout costs a mask and a copy of each adapter's input.</source><translation>Jedes Dropout kostet eine Maske und eine Kopie der Eingabe jedes Adapters.</translation></message>
<message><source>Any earlier version is unchanged. Choose another name or folder.</source><translation>Eine frühere Fassung bleibt unverändert. Wählen Sie einen anderen Namen oder Ordner.</translation></message>
<message><source>Any of norm, rope, swiglu, cross_entropy and lora. Liger has the first three.</source><translation>Beliebige aus norm, rope, swiglu, cross_entropy und lora. Liger hat die ersten drei.</translation></message>
<message><source>Any one of these fixes it: %1.</source><translation>Jede dieser Maßnahmen hilft: %1.</translation></message>
<message><source>Any trainer</source><translation>Jeden Trainer</translation></message>
<message><source>Anything that readers of a report should know about these figures.</source><translation>Was Leser eines Berichts über diese Zahlen wissen sollten.</translation></message>
<message><source>Applies to %1</source><translation>Gilt für %1</translation></message>
<message><source>Approved
unscored</source><translation>Erlaubt,
ungeklärt</translation></message>
<message><source>Approved,
but OOM</source><translation>Erlaubt,
aber OOM</translation></message>
<message><source>Approved,
over margin</source><translation>Erlaubt,
zu hoch</translation></message>
<message><source>Architecture</source><translation>Architektur</translation></message>
<message><source>Array task</source><translation>Array-Task</translation></message>
<message><source>Arrival (ms)</source><translation>Ankunft (ms)</translation></message>
<message><source>Arrival (s)</source><translation>Ankunft (s)</translation></message>
<message><source>Arrival variability</source><translation>Streuung der Abstände</translation></message>
<message><source>Arrivals</source><translation>Ankünfte</translation></message>
<message><source>As configured</source><translation>Eingestellt</translation></message>
<message><source>As in OpenG2G, each model takes whole servers, from phase A on, of a pool that is split evenly over the phases.</source><translation>Wie in OpenG2G nimmt jedes Modell ab Phase A ganze Server aus einem Pool, der gleichmäßig auf die Phasen verteilt ist.</translation></message>
<message><source>As in the trace</source><translation>Wie im Trace</translation></message>
<message><source>As it is</source><translation>Wie eingestellt</translation></message>
<message><source>As predicted</source><translation>Wie Prognose</translation></message>
<message><source>As set</source><translation>Aktuell</translation></message>
<message><source>As the checkpoint</source><translation>Wie Checkpoint</translation></message>
<message><source>As with adamw_torch_fused. PyTorch's plain AdamW allocates a temporary as large as the trained weights.</source><translation>Wie adamw_torch_fused. Das einfache AdamW von PyTorch legt einen temporären Tensor so groß wie die trainierten Gewichte an.</translation></message>
<message><source>As with bf16: true. FP32 adapters then compute in 16 bits, and a trainer holds FSDP's shards in FP32.</source><translation>Wie mit bf16: true. FP32-Adapter rechnen dann in 16 Bit, und ein Trainer hält die Shards von FSDP in FP32.</translation></message>
<message><source>Ask for %1</source><translation>%1 beantragen</translation></message>
<message><source>Assume a daily curve with nights at 20% of the peak</source><translation>Tagesverlauf mit nachts 20 % der Spitze annehmen</translation></message>
<message><source>Assumptions checked</source><translation>Annahmen geprüft</translation></message>
<message><source>Async scheduling</source><translation>Async-Scheduling</translation></message>
<message><source>At</source><translation>Bei</translation></message>
<message><source>At batch</source><translation>Bei Batch</translation></message>
<message><source>At each batch size</source><translation>Je Batch-Größe</translation></message>
<message><source>At each size, one replica's latency is a floor and a steady or a stalled lognormal. The mixture is scaled to the mean latency.</source><translation>Bei jeder Größe ist die Latenz eines Replikats ein Sockel plus eine Lognormalverteilung für den Normalfall oder für Stockungen. Die Mischung wird auf die mittlere Latenz skaliert.</translation></message>
<message><source>At least (s)</source><translation>Mindestens (s)</translation></message>
<message><source>At step %1 its loss should be %2 (%3 to %4).</source><translation>In Schritt %1 sollte der Loss %2 betragen (%3 bis %4).</translation></message>
<message><source>At the best batch sizes, the fleet meets every TPOT SLO and delivers %1 on %2.</source><translation>Bei den besten Batch-Größen hält die Flotte jedes TPOT-SLO ein und liefert %1 mit %2.</translation></message>
<message><source>At the compute-optimal split</source><translation>Bei bester Aufteilung</translation></message>
<message><source>At the configured batch of %1, the fleet cannot serve the load.</source><translation>Beim eingestellten Batch %1 reicht die Flotte nicht aus.</translation></message>
<message><source>At the current micro batch size, the longest sequence that fits is %1 tokens.</source><translation>Beim jetzigen Micro-Batch hat die längste Sequenz %1 Tokens.</translation></message>
<message><source>At the meter</source><translation>Am Zähler</translation></message>
<message><source>At the peak load, the prefix-cache hit rate is %1, and there are %2 preemptions per 100 requests.</source><translation>Bei Spitzenlast beträgt die Prefix-Cache-Hit-Rate %1, und auf 100 Anfragen kommen %2 Preemptions.</translation></message>
<message><source>At the peak rates of %1 × %2, its step would take %3, not %4.</source><translation>Bei den Spitzenraten von %1 × %2 bräuchte sein Schritt %3, nicht %4.</translation></message>
<message><source>At the slow end of the 90% range, no number of these replicas meets the SLO.</source><translation>Am langsamen Ende der 90%-Spanne hält keine Anzahl dieser Replikate das SLO ein.</translation></message>
<message><source>At their peak rates, these GPUs need %1 for such a step.</source><translation>Selbst mit ihren Spitzenraten brauchen diese GPUs %1 für einen solchen Schritt.</translation></message>
<message><source>At this distance from 1 pu, it charges or discharges at full power.</source><translation>Bei diesem Abstand von 1 pu gibt oder nimmt sie alles, was sie kann.</translation></message>
<message><source>At your volume the API is cheaper: %1 per month.</source><translation>Bei Ihrem Volumen ist die API günstiger: %1 im Monat.</translation></message>
<message><source>Attention</source><translation>Attention</translation></message>
<message><source>Attention gate</source><translation>Attention-Gate</translation></message>
<message><source>Attention layers that see only the window.</source><translation>Attention-Layer, die nur das Fenster sehen.</translation></message>
<message><source>Attention only</source><translation>Nur Attention</translation></message>
<message><source>Attention sinks</source><translation>Attention Sinks</translation></message>
<message><source>Attention stays within each packed example, which is faster.</source><translation>Die Attention bleibt in jedem gepackten Beispiel, was schneller ist.</translation></message>
<message><source>Attention weights are left unquantised.</source><translation>Die Attention-Gewichte bleiben unquantisiert.</translation></message>
<message><source>Autocast</source><translation>Autocast</translation></message>
<message><source>Automatic</source><translation>Automatisch</translation></message>
<message><source>Automatic tap steps</source><translation>Autom. Stufenwechsel</translation></message>
<message><source>Autoscaled</source><translation>Autoskaliert</translation></message>
<message><source>Autoscaling is taken to have each hour's replicas ready in time, and to pay nothing for starting them.</source><translation>Es wird angenommen, dass Autoscaling die Replikate jeder Stunde rechtzeitig bereit hat und ihr Start nichts kostet.</translation></message>
<message><source>Axolotl cannot shard QLoRA with FSDP for DPO.</source><translation>Axolotl kann QLoRA für DPO nicht mit FSDP sharden.</translation></message>
<message><source>B
degrees</source><translation>B
Grad</translation></message>
<message><source>B
pu</source><translation>B
pu</translation></message>
<message><source>Balanced routing</source><translation>Balanced Routing</translation></message>
<message><source>Bandwidth</source><translation>Bandbreite</translation></message>
<message><source>Bandwidth
GB/s</source><translation>Bandbreite
GB/s</translation></message>
<message><source>Base
kV</source><translation>Basis
kV</translation></message>
<message><source>Base load</source><translation>Grundlast</translation></message>
<message><source>Base load
kW</source><translation>Grundlast
kW</translation></message>
<message><source>Based on</source><translation>Gemäß</translation></message>
<message><source>Baseline</source><translation>Baseline</translation></message>
<message><source>Baseline check</source><translation>Baseline-Check</translation></message>
<message><source>Basis</source><translation>Basis</translation></message>
<message><source>Batch</source><translation>Batch</translation></message>
<message><source>Batch
best</source><translation>Batch
optimal</translation></message>
<message><source>Batch
in use</source><translation>Batch
aktiv</translation></message>
<message><source>Batch %1</source><translation>Batch %1</translation></message>
<message><source>Batch %1 drew %2, but the limit of %3 is %4.</source><translation>Batch %1 zog %2, aber die Grenze von %3 liegt bei %4.</translation></message>
<message><source>Batch %1 is above max_num_seqs, which is %2.</source><translation>Batch %1 liegt über max_num_seqs (%2).</translation></message>
<message><source>Batch %1 is best under the fleet's power cap. Without the cap, it would be %2.</source><translation>Unter dem Leistungslimit der Flotte ist Batch %1 am besten. Ohne Limit wäre es %2.</translation></message>
<message><source>Batch %1 is close to the TPOT SLO: its 90% range reaches %2.</source><translation>Batch %1 liegt nahe am TPOT-SLO: Seine 90%-Spanne reicht bis %2.</translation></message>
<message><source>Batch %1 is no faster.</source><translation>Batch %1 ist nicht schneller.</translation></message>
<message><source>Batch %1 is not among the allowed batch sizes (%2).</source><translation>Batch %1 gehört nicht zu den erlaubten Batch-Größen (%2).</translation></message>
<message><source>Batch %1 is the best that meets the TPOT SLO of %2.</source><translation>Batch %1 ist der beste, der das TPOT-SLO von %2 einhält.</translation></message>
<message><source>Batch %1 just misses that SLO.</source><translation>Batch %1 verfehlt dieses SLO knapp.</translation></message>
<message><source>Batch %1 takes %2 per token, and the KV cache holds only about %3 sequences.</source><translation>Batch %1 braucht %2 je Token, und der KV-Cache fasst nur etwa %3 Sequenzen.</translation></message>
<message><source>Batch %1 takes %2 per token.</source><translation>Batch %1 braucht %2 je Token.</translation></message>
<message><source>Batch %1 took %2 per token, but %3 needs at least %4 even at its peak rates.</source><translation>Batch %1 brauchte %2 je Token, aber %3 braucht selbst bei Spitzenraten mindestens %4.</translation></message>
<message><source>Batch changes</source><translation>Batch-Wechsel</translation></message>
<message><source>Batch size</source><translation>Batch-Größe</translation></message>
<message><source>Batch size (%1)</source><translation>Batch-Größe (%1)</translation></message>
<message><source>Batch sizes</source><translation>Batch-Größen</translation></message>
<message><source>Batch sizes whose measurements you do not trust.</source><translation>Batch-Größen, deren Messungen Sie nicht trauen.</translation></message>
<message><source>Batches</source><translation>Batch-Größen</translation></message>
<message><source>Batteries</source><translation>Batterien</translation></message>
<message><source>Battery</source><translation>Batterie</translation></message>
<message><source>Before its start-up check: %1</source><translation>Vor der Startprüfung: %1</translation></message>
<message><source>Begin it with Edit and the element's name.</source><translation>Beginnen Sie sie mit Edit und dem Namen des Elements.</translation></message>
<message><source>Begin the element with New.</source><translation>Beginnen Sie das Element mit New.</translation></message>
<message><source>Begun</source><translation>Begonnen</translation></message>
<message><source>Below 0.95 pu</source><translation>Unter 0,95 pu</translation></message>
<message><source>Below 0.95 pu the site sheds power, as in OpenG2G. Real power supplies do not; see “Connection”.</source><translation>Unter 0,95 pu senkt der Standort seine Leistung, wie in OpenG2G. Reale Netzteile tun das nicht; siehe „Anschluss“.</translation></message>
<message><source>Below the band</source><translation>Darunter</translation></message>
<message><source>Best</source><translation>Optimal</translation></message>
<message><source>Best batch</source><translation>Bester Batch</translation></message>
<message><source>Best, in use</source><translation>Optimal, aktiv</translation></message>
<message><source>Between 0.1 and 5 Hz, the strongest oscillation is ± %1 at %2 Hz.</source><translation>Von 0,1 bis 5 Hz ist die stärkste Schwingung ± %1 bei %2 Hz.</translation></message>
<message><source>Billed demand</source><translation>Berechnete Höchstlast</translation></message>
<message><source>Bits per weight</source><translation>Bits pro Gewicht</translation></message>
<message><source>Block scales</source><translation>Blockskalen</translation></message>
<message><source>Block size</source><translation>Blockgröße</translation></message>
<message><source>Both studies have been frozen or run, and one record would be lost.</source><translation>Beide Studien wurden fixiert oder ausgeführt; eine Aufzeichnung ginge verloren.</translation></message>
<message><source>Both “%1” and “%2” hold power.</source><translation>Sowohl „%1“ als auch „%2“ enthalten Leistung.</translation></message>
<message><source>Budget</source><translation>Budget</translation></message>
<message><source>Budget
EFLOP</source><translation>Budget
EFLOP</translation></message>
<message><source>Budget left</source><translation>Übriges Geld</translation></message>
<message><source>Budget spent</source><translation>Ausgegebenes Geld</translation></message>
<message><source>Buffers</source><translation>Puffer</translation></message>
<message><source>Built-in constants</source><translation>Standard-Konstanten</translation></message>
<message><source>Burstiness</source><translation>Burstiness</translation></message>
<message><source>Bus</source><translation>Bus</translation></message>
<message><source>Bus “%1” is on an island: no path leads to the source.</source><translation>Bus „%1“ liegt in einer Insel: Kein Weg führt zur Quelle.</translation></message>
<message><source>Bus “%1” is unknown: no line or transformer ends there.</source><translation>Bus „%1“ ist unbekannt: Dort endet keine Leitung und kein Transformator.</translation></message>
<message><source>Buses</source><translation>Busse</translation></message>
<message><source>Buses that the band does not apply to, such as a regulator's output, separated by commas.</source><translation>Busse, für die das Band nicht gilt, etwa der Ausgang eines Stufenreglers, durch Kommas getrennt.</translation></message>
<message><source>By default, a micro batch is padded to its longest example.</source><translation>Standardmäßig wird ein Micro-Batch auf sein längstes Beispiel aufgefüllt.</translation></message>
<message><source>By held-out family</source><translation>Nach ausgelassener Familie</translation></message>
<message><source>By the scaling law, this model levels off at a loss of about %1.</source><translation>Nach dem Scaling Law flacht dieses Modell bei einem Loss von etwa %1 ab.</translation></message>
<message><source>By “%1”, each GPU of %2 draws %3, where %4 is expected. Check how many GPUs the trace covers, and its unit.</source><translation>Laut „%1“ nimmt jede GPU von %2 eine Leistung von %3 auf, erwartet sind %4. Prüfen Sie, wie viele GPUs der Lastgang umfasst, und seine Einheit.</translation></message>
<message><source>C
degrees</source><translation>C
Grad</translation></message>
<message><source>C
pu</source><translation>C
pu</translation></message>
<message><source>CP collectives</source><translation>CP-Collectives</translation></message>
<message><source>CPU, %1, %2</source><translation>CPU, %1, %2</translation></message>
<message><source>CPUs</source><translation>CPUs</translation></message>
<message><source>CPUs, memory, fans and network, for each running GPU. A DGX's rating gives 575 W for an H100, which is a ceiling.</source><translation>CPUs, Speicher, Lüfter und Netzwerk je laufender GPU. Die Nennleistung eines DGX ergibt 575 W für eine H100; das ist eine Obergrenze.</translation></message>
<message><source>CSV table (*.csv)</source><translation>CSV-Tabelle (*.csv)</translation></message>
<message><source>CUDA cannot describe it: %1.</source><translation>CUDA kann sie nicht beschreiben: %1.</translation></message>
<message><source>CUDA context and collectives</source><translation>CUDA-Kontext und Collectives</translation></message>
<message><source>CUDA did not start: %1.</source><translation>CUDA ist nicht gestartet: %1.</translation></message>
<message><source>CUDA graphs</source><translation>CUDA-Graphen</translation></message>
<message><source>CUDA's compute capability, such as 8.9. It decides which kernels run.</source><translation>Die Compute Capability von CUDA, etwa 8.9. Sie entscheidet, welche Kernel laufen.</translation></message>
<message><source>CUDA, %1</source><translation>CUDA, %1</translation></message>
<message><source>Cache</source><translation>Cache</translation></message>
<message><source>Cache size</source><translation>Cachegröße</translation></message>
<message><source>Cached</source><translation>Im Cache</translation></message>
<message><source>Calibrated</source><translation>Kalibriert</translation></message>
<message><source>Calibrated
ms</source><translation>Kalibriert
ms</translation></message>
<message><source>Calibrated, with less weight, on another workload or server: %1.</source><translation>Mit weniger Gewicht an einer anderen Last oder einem anderen Server verankert: %1.</translation></message>
<message><source>Calibrated: predicted by a model that was checked on this GPU, or fitted to your measurements.</source><translation>Kalibriert: Prognose eines Modells, das auf dieser GPU geprüft oder an Ihren Messungen verankert wurde.</translation></message>
<message><source>Calibrates</source><translation>Kalibrieren</translation></message>
<message><source>Calibrates the curves on measurements of this model, GPU, layout and precision.</source><translation>Verankert die Kurven an Messungen mit gleichem Modell, GPU-Typ, Layout und gleicher Präzision.</translation></message>
<message><source>Call it step_time, or enter the run's step time.</source><translation>Nennen Sie die Spalte step_time, oder geben Sie die Schrittzeit des Laufs ein.</translation></message>
<message><source>Call the column time_s or time_days.</source><translation>Nennen Sie die Spalte time_s oder time_days.</translation></message>
<message><source>Campaign</source><translation>Kampagne</translation></message>
<message><source>Campaign of &amp;Jobs</source><translation>Kampag&amp;ne aus Jobs</translation></message>
<message><source>Campaign task</source><translation>Kampagnenaufgabe</translation></message>
<message><source>Campaign tasks</source><translation>Kampagnenaufgaben</translation></message>
<message><source>Campaigns</source><translation>Kampagnen</translation></message>
<message><source>Cancel
ms</source><translation>Abbruch
ms</translation></message>
<message><source>Cannot run</source><translation>Läuft nicht</translation></message>
<message><source>Cap</source><translation>Limit</translation></message>
<message><source>Cap %1</source><translation>Limit %1</translation></message>
<message><source>Capacitor</source><translation>Kondensator</translation></message>
<message><source>Capacity</source><translation>Kapazität</translation></message>
<message><source>Caps</source><translation>Limits</translation></message>
<message><source>Captured last, outside vLLM's share; an upper estimate</source><translation>Zuletzt erfasst, außerhalb dieses Anteils; obere Schätzung</translation></message>
<message><source>Cause</source><translation>Grund</translation></message>
<message><source>Chance
%</source><translation>Chance
%</translation></message>
<message><source>Chance of being done</source><translation>Chance, fertig zu sein</translation></message>
<message><source>Chance that it fits</source><translation>Chance, dass es passt</translation></message>
<message><source>Chance to fit
%</source><translation>Passt in
%</translation></message>
<message><source>Change</source><translation>Änderung</translation></message>
<message><source>Change its settings on the right to see what they do.</source><translation>Ändern Sie rechts ihre Einstellungen, um die Wirkung zu sehen.</translation></message>
<message><source>Change one of them, or leave the tensor-parallel size empty.</source><translation>Ändern Sie einen der Werte, oder lassen Sie die Tensor-Parallelität leer.</translation></message>
<message><source>Change or remove that first.</source><translation>Ändern oder entfernen Sie das zuerst.</translation></message>
<message><source>Change the job, or the limit.</source><translation>Ändern Sie den Job oder das Limit.</translation></message>
<message><source>Change the value only if it is a mistake.</source><translation>Ändern Sie den Wert nur, wenn er ein Fehler ist.</translation></message>
<message><source>Changes no size; it goes into training commands.</source><translation>Ändert keine Größe; geht in die Trainingsbefehle ein.</translation></message>
<message><source>Changes what is trained</source><translation>Ändert, was trainiert wird</translation></message>
<message><source>Channels in one such head.</source><translation>Kanäle in einem solchen Head.</translation></message>
<message><source>Chat</source><translation>Chat</translation></message>
<message><source>Cheapest</source><translation>Günstigster</translation></message>
<message><source>Check each run's sequence length and batch size, which are set to %1 and 64 with a micro batch of 1. Then tick Calibrates.</source><translation>Prüfen Sie Sequenz und Batch jedes Laufs; sie stehen auf %1 und 64, bei Micro-Batch 1. Aktivieren Sie dann „Kalibrieren“.</translation></message>
<message><source>Check its GPU count, global batch and sequence length, which is the real length and not the cut-off.</source><translation>Prüfen Sie GPU-Zahl, Global Batch und Sequenzlänge; gemeint ist die echte Länge, nicht die Obergrenze.</translation></message>
<message><source>Check its GPU type, and that the peak is one GPU's, in GiB.</source><translation>Prüfen Sie den GPU-Typ und ob die Spitze die einer GPU in GiB ist.</translation></message>
<message><source>Check its permissions.</source><translation>Prüfen Sie die Zugriffsrechte.</translation></message>
<message><source>Check that it is the file you meant.</source><translation>Prüfen Sie, ob es die richtige Datei ist.</translation></message>
<message><source>Check that it is the run you meant.</source><translation>Prüfen Sie, ob es der richtige Lauf ist.</translation></message>
<message><source>Check that it was copied or downloaded in full.</source><translation>Prüfen Sie, ob sie vollständig kopiert oder heruntergeladen wurde.</translation></message>
<message><source>Check that its time is in seconds and its memory in GiB.</source><translation>Prüfen Sie, ob die Zeit in Sekunden und der Speicher in GiB angegeben ist.</translation></message>
<message><source>Check that the LR schedule counts the same steps as the losses.</source><translation>Prüfen Sie, ob die Stützstellen dieselben Schritte zählen wie die Loss-Werte.</translation></message>
<message><source>Check that the file is complete and that every bracket and quote is closed.</source><translation>Prüfen Sie, ob die Datei vollständig ist und alle Klammern und Anführungszeichen geschlossen sind.</translation></message>
<message><source>Check that the log is of this job.</source><translation>Prüfen Sie, ob das Log zu diesem Job gehört.</translation></message>
<message><source>Check the GPU type, the GPUs per replica, the replicas and the precision.</source><translation>Prüfen Sie GPU-Typ, GPUs je Replikat, Replikate und Präzision.</translation></message>
<message><source>Check the indentation, colons, quotes and brackets there.</source><translation>Prüfen Sie dort Einrückung, Doppelpunkte, Anführungszeichen und Klammern.</translation></message>
<message><source>Check the model's quality at this precision.</source><translation>Prüfen Sie die Qualität des Modells bei dieser Präzision.</translation></message>
<message><source>Check the path.</source><translation>Prüfen Sie den Pfad.</translation></message>
<message><source>Check the quotes, brackets and equals signs there.</source><translation>Prüfen Sie dort Anführungszeichen, Klammern und Gleichheitszeichen.</translation></message>
<message><source>Check the server's log and run the benchmark again.</source><translation>Prüfen Sie das Log des Servers, und wiederholen Sie den Benchmark.</translation></message>
<message><source>Checked</source><translation>Sind eine Grenze</translation></message>
<message><source>Checkpoint</source><translation>Checkpoint</translation></message>
<message><source>Checkpoints</source><translation>Checkpoints</translation></message>
<message><source>Checkpoints take %1 GB of storage, if each job keeps its last one, and a running job also the one before.</source><translation>Checkpoints belegen %1 GB, wenn jeder Job seinen letzten behält und ein laufender Job auch den davor.</translation></message>
<message><source>Checkpoints, restarts and work done twice</source><translation>Checkpoints, Neustarts und doppelte Arbeit</translation></message>
<message><source>Choose GPUs</source><translation>GPUs wählen</translation></message>
<message><source>Choose GPUs to fine-tune</source><translation>GPUs fürs Fine-Tuning wählen</translation></message>
<message><source>Choose GPUs to fine-tune it</source><translation>GPUs für sein Fine-Tuning wählen</translation></message>
<message><source>Choose a GPU that has BF16.</source><translation>Wählen Sie eine GPU mit BF16.</translation></message>
<message><source>Choose a cross-entropy loss.</source><translation>Wählen Sie einen Cross-Entropy-Loss.</translation></message>
<message><source>Choose a file inside it.</source><translation>Wählen Sie eine Datei darin.</translation></message>
<message><source>Choose a folder inside it.</source><translation>Wählen Sie einen Ordner darin.</translation></message>
<message><source>Choose a series.</source><translation>Wählen Sie eine Reihe.</translation></message>
<message><source>Choose an item on the left and edit it on the right; the page follows as you type. Drop any file on the window to add it to the project.</source><translation>Wählen Sie links ein Element und bearbeiten Sie es rechts; die Seite folgt beim Tippen. Ziehen Sie eine Datei auf das Fenster, um sie dem Projekt hinzuzufügen.</translation></message>
<message><source>Choose another --page or --section.</source><translation>Wählen Sie mit --page oder --section etwas anderes.</translation></message>
<message><source>Choose another folder, or delete the file first.</source><translation>Wählen Sie einen anderen Ordner, oder löschen Sie zuerst die Datei.</translation></message>
<message><source>Choose another model.</source><translation>Wählen Sie ein anderes Modell.</translation></message>
<message><source>Choose another name, or delete it first.</source><translation>Wählen Sie einen anderen Namen, oder löschen Sie die Datei zuerst.</translation></message>
<message><source>Choose another name.</source><translation>Wählen Sie einen anderen Namen.</translation></message>
<message><source>Choose another with %1.</source><translation>Wählen Sie mit %1 einen anderen.</translation></message>
<message><source>Choose another.</source><translation>Wählen Sie einen anderen.</translation></message>
<message><source>Choose fewer sections.</source><translation>Wählen Sie weniger Abschnitte.</translation></message>
<message><source>Choose it, or import its config.json.</source><translation>Wählen Sie es aus, oder importieren Sie seine config.json.</translation></message>
<message><source>Choose it.</source><translation>Wählen Sie es aus.</translation></message>
<message><source>Choose one of them, or SFT.</source><translation>Wählen Sie eines davon oder SFT.</translation></message>
<message><source>Choose one with --column.</source><translation>Wählen Sie mit --column eine aus.</translation></message>
<message><source>Choose the GPU type and the GPUs per replica.</source><translation>Wählen Sie den GPU-Typ und die GPUs je Replikat.</translation></message>
<message><source>Choose the allocation whose price applies.</source><translation>Wählen Sie das Kontingent, dessen Preis gilt.</translation></message>
<message><source>Choose the nearest precision yourself.</source><translation>Wählen Sie selbst die nächstliegende Präzision.</translation></message>
<message><source>Choose the one to use.</source><translation>Wählen Sie, welche gelten soll.</translation></message>
<message><source>Choose with loadline-cli import --format %1 or --format %2.</source><translation>Wählen Sie mit loadline-cli import --format %1 oder --format %2.</translation></message>
<message><source>Chooses the fitted constants. Other GPUs borrow Hopper's.</source><translation>Bestimmt die gefitteten Konstanten. Andere GPUs nutzen die von Hopper.</translation></message>
<message><source>Choosing a trainer applies its defaults to the settings that you have not changed.</source><translation>Die Wahl gibt den Einstellungen, die Sie nicht geändert haben, seine Standardwerte.</translation></message>
<message><source>Chosen</source><translation>Gewählt</translation></message>
<message><source>Chosen option</source><translation>Gewählte Option</translation></message>
<message><source>Chunked loss</source><translation>Chunked Loss</translation></message>
<message><source>Clear these taps</source><translation>Diese Stufen löschen</translation></message>
<message><source>Click a price to enter yours.</source><translation>Klicken Sie auf einen Preis, um Ihren einzugeben.</translation></message>
<message><source>Close it or remove it.</source><translation>Schließen oder entfernen Sie es.</translation></message>
<message><source>Close it, or copy the whole command.</source><translation>Schließen Sie es, oder kopieren Sie den ganzen Befehl.</translation></message>
<message><source>Closed loop</source><translation>Closed Loop</translation></message>
<message><source>Code completion</source><translation>Code-Completion</translation></message>
<message><source>Collectives</source><translation>Collectives</translation></message>
<message><source>Colour by</source><translation>Farbe nach</translation></message>
<message><source>Comm. files
missing</source><translation>Komm.-Dateien
fehlen</translation></message>
<message><source>Command</source><translation>Befehl</translation></message>
<message><source>Commands</source><translation>Befehle</translation></message>
<message><source>Communication</source><translation>Kommunikation</translation></message>
<message><source>Communication or GEMM tables that a rank's folder lacked.</source><translation>Kommunikations- oder Matrixtabellen, die im Ordner eines Ranks fehlten.</translation></message>
<message><source>Compare</source><translation>Vergleich</translation></message>
<message><source>Compare GPU types and precisions</source><translation>GPU-Typen und Präzisionen vergleichen</translation></message>
<message><source>Compare runs</source><translation>Läufe vergleichen</translation></message>
<message><source>Compare the parameter count with the publisher's.</source><translation>Vergleichen Sie die Parameterzahl mit der des Herausgebers.</translation></message>
<message><source>Compared</source><translation>Im Vergleich</translation></message>
<message><source>Comparison and caps</source><translation>Vergleich und Limits</translation></message>
<message><source>Completed</source><translation>Fertig</translation></message>
<message><source>Compressed</source><translation>Komprimiert</translation></message>
<message><source>Compute</source><translation>Rechnen</translation></message>
<message><source>Compute capability</source><translation>Compute Capability</translation></message>
<message><source>Compute-optimal</source><translation>Compute-optimal</translation></message>
<message><source>Computing, exposed communication, idle time and bubble, as means over the ranks.</source><translation>Rechnen, nicht überlappte Kommunikation, Leerlauf und Bubble, gemittelt über die Ranks.</translation></message>
<message><source>Computing…</source><translation>Berechnung läuft …</translation></message>
<message><source>Concurrency</source><translation>Concurrency</translation></message>
<message><source>Configuration</source><translation>Konfiguration</translation></message>
<message><source>Connection</source><translation>Anschluss</translation></message>
<message><source>Context</source><translation>Kontext</translation></message>
<message><source>Context (CP)</source><translation>Kontext (CP)</translation></message>
<message><source>Context parallelism needs flash attention.</source><translation>Kontextparallelität braucht Flash Attention.</translation></message>
<message><source>Context parallelism swaps the sequence split for a head split, as Ulysses does, instead of using ring attention.</source><translation>Die Kontextparallelität tauscht wie bei Ulysses Sequenz gegen Heads, statt Keys im Ring weiterzureichen.</translation></message>
<message><source>Contingency for prediction error and bad luck</source><translation>Reserve für Vorhersagefehler und Pech</translation></message>
<message><source>Control</source><translation>Regelung</translation></message>
<message><source>Controller</source><translation>Regler</translation></message>
<message><source>Controllers</source><translation>Regler</translation></message>
<message><source>Convolution</source><translation>Faltung</translation></message>
<message><source>Cooling and losses
kW</source><translation>Kühlung, Verluste
kW</translation></message>
<message><source>Copies</source><translation>Kopien</translation></message>
<message><source>Copies of the model that serve side by side.</source><translation>Kopien des Modells, die nebeneinander laufen.</translation></message>
<message><source>Copies of the model that shared the benchmark's load.</source><translation>Kopien des Modells, die sich die Last des Benchmarks teilten.</translation></message>
<message><source>Copy a plot or a table</source><translation>Diagramm oder Tabelle kopieren</translation></message>
<message><source>Copy the ledger again once the study has ended.</source><translation>Kopieren Sie das Journal erneut, wenn die Studie beendet ist.</translation></message>
<message><source>Copy the whole result, down to its closing line.</source><translation>Kopieren Sie das ganze Ergebnis bis zur Schlusszeile.</translation></message>
<message><source>Correct it or, to keep it as text, put a space inside the braces.</source><translation>Korrigieren Sie es, oder setzen Sie ein Leerzeichen in die Klammern, damit es Text bleibt.</translation></message>
<message><source>Correct it, or remove the row.</source><translation>Korrigieren Sie den Wert, oder entfernen Sie die Zeile.</translation></message>
<message><source>Correct its element, as in element=line.a terminal=1.</source><translation>Berichtigen Sie das Element, etwa element=line.a terminal=1.</translation></message>
<message><source>Correct one of the two counts.</source><translation>Korrigieren Sie eine der beiden Zahlen.</translation></message>
<message><source>Correct one of them, or leave dp out.</source><translation>Korrigieren Sie einen der Werte, oder lassen Sie dp weg.</translation></message>
<message><source>Correct one of them, or leave global_batch out.</source><translation>Korrigieren Sie einen der Werte, oder lassen Sie global_batch weg.</translation></message>
<message><source>Correct one of them.</source><translation>Korrigieren Sie einen der beiden Werte.</translation></message>
<message><source>Correct the name, or add the line that feeds it.</source><translation>Korrigieren Sie den Namen, oder ergänzen Sie die speisende Leitung.</translation></message>
<message><source>Cosine</source><translation>Kosinus</translation></message>
<message><source>Cost</source><translation>Kosten</translation></message>
<message><source>Cost
per hour</source><translation>Kosten
je Stunde</translation></message>
<message><source>Cost
per month</source><translation>Kosten
im Monat</translation></message>
<message><source>Cost
to target</source><translation>Kosten
bis Ziel</translation></message>
<message><source>Cost (%1 per hour)</source><translation>Kosten (%1/Stunde)</translation></message>
<message><source>Cost (%1 per month)</source><translation>Kosten (%1/Monat)</translation></message>
<message><source>Cost (%1)</source><translation>Kosten (%1)</translation></message>
<message><source>Cost (placeholder)</source><translation>Kosten (Platzhalter)</translation></message>
<message><source>Cost against %1</source><translation>Kosten über %1</translation></message>
<message><source>Cost against time</source><translation>Kosten über Dauer</translation></message>
<message><source>Cost at placeholder prices</source><translation>Kosten (Platzhalter-Preise)</translation></message>
<message><source>Cost by GPU type and GPUs per replica</source><translation>Kosten nach GPU-Typ und GPUs je Replikat</translation></message>
<message><source>Cost per M
output tokens</source><translation>Kosten je Mio.
Output-Tokens</translation></message>
<message><source>Cost per hour</source><translation>Kosten/Stunde</translation></message>
<message><source>Cost per month</source><translation>Kosten je Monat</translation></message>
<message><source>Cost/M
output</source><translation>Je Mio.
Output</translation></message>
<message><source>Count no more than those as the job's examples.</source><translation>Zählen Sie höchstens diese als Beispiele des Jobs.</translation></message>
<message><source>Counts cover the text decoder. They leave out vision towers, multi-token-prediction layers and quantisation scales, which a checkpoint's total may include.</source><translation>Gezählt wird der Text-Decoder. Vision Tower, Layer für Multi-Token-Prediction und Quantisierungsskalen fehlen; die Summe eines Checkpoints kann sie enthalten.</translation></message>
<message><source>Counts epochs</source><translation>Zählt Epochen</translation></message>
<message><source>Counts the servers' other parts and the PUE, which grow with the GPUs. Without them, hosting capacity is about twice too high.</source><translation>Zählt die übrigen Teile der Server und den PUE, die mit den GPUs wachsen. Ohne sie ist die Netzkapazität etwa doppelt zu hoch.</translation></message>
<message><source>Coverage</source><translation>Abdeckung</translation></message>
<message><source>Critical</source><translation>Kritisch</translation></message>
<message><source>Critical batch</source><translation>Kritischer Batch</translation></message>
<message><source>Critical path</source><translation>Kritischer Pfad</translation></message>
<message><source>Ctrl+C</source><translation>Strg+C</translation></message>
<message><source>Currency</source><translation>Währung</translation></message>
<message><source>Curve</source><translation>Kurve</translation></message>
<message><source>Curves</source><translation>Kurven</translation></message>
<message><source>Curves for OFO</source><translation>Kurven für OFO</translation></message>
<message><source>Custom</source><translation>Eigene</translation></message>
<message><source>Custom &amp;GPU</source><translation>Eigene &amp;GPU</translation></message>
<message><source>Custom GPU</source><translation>Ihre eigene GPU</translation></message>
<message><source>Custom GPUs</source><translation>Eigene GPUs</translation></message>
<message><source>Cut sequences to %1 tokens</source><translation>Sequenzen auf %1 Tokens kürzen</translation></message>
<message><source>Cut the fleet to %1</source><translation>Flotte auf %1 verkleinern</translation></message>
<message><source>Cut the time limit to %1</source><translation>Zeitlimit auf %1 kürzen</translation></message>
<message><source>DP collectives</source><translation>DP-Collectives</translation></message>
<message><source>DPO is modelled only for Transformers and DeepSpeed.</source><translation>DPO wird nur für Transformers und DeepSpeed berechnet.</translation></message>
<message><source>DPO trains on pairs of answers, which a frozen reference model also scores. Batches and examples then count pairs.</source><translation>DPO trainiert auf Antwortpaaren, die auch ein eingefrorenes Referenzmodell bewertet. Batches und Beispiele zählen dann Paare.</translation></message>
<message><source>Daily curve</source><translation>Tagesverlauf</translation></message>
<message><source>Damaged files</source><translation>Defekte Dateien</translation></message>
<message><source>Damaged files that were skipped: %1. Runs that were read: %2.</source><translation>Übersprungene beschädigte Dateien: %1. Gelesene Läufe: %2.</translation></message>
<message><source>Data (DP)</source><translation>Daten (DP)</translation></message>
<message><source>Data centre</source><translation>Rechenzentrum</translation></message>
<message><source>Data centres</source><translation>Rechenzentren</translation></message>
<message><source>Date</source><translation>Datum</translation></message>
<message><source>Days</source><translation>Tage</translation></message>
<message><source>Days from %1</source><translation>Tage ab %1</translation></message>
<message><source>Days to finish</source><translation>Tage bis zum Ende</translation></message>
<message><source>Deadband</source><translation>Totband</translation></message>
<message><source>Deadline</source><translation>Deadline</translation></message>
<message><source>Decay from</source><translation>Decay ab</translation></message>
<message><source>Decay until</source><translation>Decay bis</translation></message>
<message><source>Decode replicas</source><translation>Decode-Replikate</translation></message>
<message><source>Decoder layers.</source><translation>Decoder-Layer.</translation></message>
<message><source>DeepSpeed does not shard gradients or weights in a pipeline.</source><translation>DeepSpeed shardet in einer Pipeline weder Gradienten noch Gewichte.</translation></message>
<message><source>DeepSpeed keeps its master weights and gradients in 16 bits.</source><translation>DeepSpeed hält seine Master-Gewichte und Gradienten in 16 Bit.</translation></message>
<message><source>Default</source><translation>Standard</translation></message>
<message><source>Defaults, memory, timings and flags follow the version.</source><translation>Defaults, Speicher, Zeiten und Flags richten sich nach der Version.</translation></message>
<message><source>Define it above this line.</source><translation>Definieren Sie es oberhalb dieser Zeile.</translation></message>
<message><source>Delta</source><translation>Dreieck</translation></message>
<message><source>Demand charge</source><translation>Leistungspreis</translation></message>
<message><source>Demand charge, %1 a month</source><translation>Leistungspreis, %1 im Monat</translation></message>
<message><source>Demand interval</source><translation>Messintervall</translation></message>
<message><source>Demand is the mean power of an interval of this length.</source><translation>Die Höchstlast ist die mittlere Leistung eines Intervalls dieser Länge.</translation></message>
<message><source>Dense</source><translation>Dense</translation></message>
<message><source>Dense layers</source><translation>Dense-Layer</translation></message>
<message><source>Depth, from</source><translation>Tiefe, von</translation></message>
<message><source>Depth, to</source><translation>Tiefe, bis</translation></message>
<message><source>Dequantising</source><translation>Dequantisieren</translation></message>
<message><source>Design</source><translation>Design</translation></message>
<message><source>Deterministic</source><translation>Deterministisch</translation></message>
<message><source>Device</source><translation>Gerät</translation></message>
<message><source>Device seed</source><translation>Geräte-Seed</translation></message>
<message><source>Devices</source><translation>Geräte</translation></message>
<message><source>Did you mean “%1”?</source><translation>Meinten Sie „%1“?</translation></message>
<message><source>Differs</source><translation>Weicht ab</translation></message>
<message><source>Dip, from</source><translation>Dauer, von</translation></message>
<message><source>Dip, to</source><translation>Dauer, bis</translation></message>
<message><source>Dips</source><translation>Einbrüche</translation></message>
<message><source>Disable it together with its transformer.</source><translation>Deaktivieren Sie es zusammen mit seinem Transformator.</translation></message>
<message><source>Disable its RegControl for that time too.</source><translation>Deaktivieren Sie für diese Zeit auch sein RegControl.</translation></message>
<message><source>Disable video input</source><translation>Keine Videos annehmen</translation></message>
<message><source>Discard what you typed</source><translation>Eingabe verwerfen</translation></message>
<message><source>Discharged
kWh</source><translation>Entladen
kWh</translation></message>
<message><source>Distinct prefixes</source><translation>Präfix-Anzahl</translation></message>
<message><source>Do my jobs fit the GPU-hours, in what order, and by when?</source><translation>Reichen die GPU-Stunden für meine Jobs, in welcher Reihenfolge und bis wann?</translation></message>
<message><source>Do one of: %1.</source><translation>Wählen Sie eine Maßnahme: %1.</translation></message>
<message><source>Does not converge</source><translation>Konvergiert nicht</translation></message>
<message><source>Does not fit</source><translation>Passt nicht</translation></message>
<message><source>Done</source><translation>Fertig</translation></message>
<message><source>Done by</source><translation>Fertig bis</translation></message>
<message><source>Done by,
in 9 of 10</source><translation>Fertig bis,
in 9 von 10</translation></message>
<message><source>Donor copy</source><translation>Donor-Kopie</translation></message>
<message><source>Doubles the query projection.</source><translation>Verdoppelt die Query-Projektion.</translation></message>
<message><source>Download the file again, or correct it.</source><translation>Laden Sie die Datei erneut herunter, oder korrigieren Sie sie.</translation></message>
<message><source>Draft tokens</source><translation>Draft-Tokens</translation></message>
<message><source>Drafter</source><translation>Drafter</translation></message>
<message><source>Drag a box, Ctrl and the wheel, or + and −</source><translation>Rahmen ziehen, Strg und Mausrad oder + und −</translation></message>
<message><source>Draws runs that differ only in seed as their mean, with a band from the lowest to the highest.</source><translation>Zeichnet Läufe, die sich nur im Seed unterscheiden, als Mittelwert mit einem Band vom niedrigsten zum höchsten.</translation></message>
<message><source>Drop one of these values of the parameter “%1”, or pass the setting that tells them apart.</source><translation>Streichen Sie einen dieser Werte des Parameters „%1“, oder übergeben Sie die Einstellung, die sie unterscheidet.</translation></message>
<message><source>Drop that count, or reserve more GPUs.</source><translation>Streichen Sie diese Zahl, oder reservieren Sie mehr GPUs.</translation></message>
<message><source>Drop the duplicate value.</source><translation>Streichen Sie den doppelten Wert.</translation></message>
<message><source>Drop training logs on the window, or a folder of them.</source><translation>Ziehen Sie Trainingslogs oder einen Ordner damit auf das Fenster.</translation></message>
<message><source>Drop values or seeds, or split the study.</source><translation>Streichen Sie Werte oder Seeds, oder teilen Sie die Studie.</translation></message>
<message><source>Drop values, or reserve fewer GPUs.</source><translation>Streichen Sie Werte, oder reservieren Sie weniger GPUs.</translation></message>
<message><source>Dropout</source><translation>Dropout</translation></message>
<message><source>Dropout masks are saved for the backward pass.</source><translation>Seine Masken werden für den Backward-Pass gespeichert.</translation></message>
<message><source>Duplicate it to plan a new round.</source><translation>Duplizieren Sie sie, um eine neue Runde zu planen.</translation></message>
<message><source>Duration</source><translation>Dauer</translation></message>
<message><source>Dynamic batch</source><translation>Dynamischer Batch</translation></message>
<message><source>EFLOP</source><translation>EFLOP</translation></message>
<message><source>EP across nodes</source><translation>EP über Knoten hinweg</translation></message>
<message><source>EP below 4</source><translation>EP unter 4</translation></message>
<message><source>EP collectives</source><translation>EP-Collectives</translation></message>
<message><source>Each
ms</source><translation>Einzeln
ms</translation></message>
<message><source>Each GPU</source><translation>Jede GPU</translation></message>
<message><source>Each GPU count uses its best layout, with the same global batch. Scaling efficiency is the throughput per GPU, relative to the smallest count that the job runs on.</source><translation>Jede GPU-Anzahl nutzt ihr bestes Layout, mit demselben Global Batch. Die Skalierungseffizienz ist der Durchsatz je GPU, bezogen auf die kleinste Anzahl, auf der der Job läuft.</translation></message>
<message><source>Each allocation runs the job on each of these GPU counts in turn. With a single count, there are no pairs.</source><translation>Jede Allokation führt den Job nacheinander mit jeder davon aus. Bei nur einer Zahl gibt es keine Paare.</translation></message>
<message><source>Each at its best batch, with enough replicas for the load</source><translation>Jeweils beim besten Batch, mit genug Replikaten für die Last</translation></message>
<message><source>Each at its best batch, with the replicas that give the same throughput</source><translation>Jeweils beim besten Batch, mit den Replikaten für denselben Durchsatz</translation></message>
<message><source>Each configuration is run once with each seed.</source><translation>Jede Zelle läuft einmal mit jedem.</translation></message>
<message><source>Each data centre tried its zone alone, and the best buses of each were then combined.</source><translation>Jedes Rechenzentrum probierte seine Zone allein; danach wurden die jeweils besten Busse kombiniert.</translation></message>
<message><source>Each data type starts from different weights, so their curves cannot be compared.</source><translation>Jede startet mit anderen Gewichten; die Kurven sind daher nicht vergleichbar.</translation></message>
<message><source>Each dip's depth and length are drawn evenly from their ranges.</source><translation>Tiefe und Länge jedes Einbruchs werden gleichverteilt aus ihren Bereichen gezogen.</translation></message>
<message><source>Each engine has its own scheduler, defaults and launch command.</source><translation>Jede Engine hat eigenen Scheduler, eigene Defaults und einen eigenen Startbefehl.</translation></message>
<message><source>Each framework has its own fitted constants, and its own kinds of parallelism that a search may use.</source><translation>Jedes hat eigene Konstanten und eigene Arten von Parallelität, die eine Suche nutzen darf.</translation></message>
<message><source>Each gradient is applied and freed at once. That rules out accumulating them.</source><translation>Jeder Gradient wird sofort angewendet und freigegeben. Das schließt Akkumulieren aus.</translation></message>
<message><source>Each group of INT4 weights also has a zero point.</source><translation>Jede Gruppe von INT4-Gewichten hat auch einen Nullpunkt.</translation></message>
<message><source>Each has its own fleet and controller, on a long rural line with PV. Can they hold the voltage together?</source><translation>Jedes hat Flotte und Regler für sich, an einer langen Landleitung mit PV. Halten sie gemeinsam die Spannung?</translation></message>
<message><source>Each holds a shard of the actor, and a part of a vLLM engine.</source><translation>Jede hält einen Shard des Actors und einen Teil einer vLLM-Engine.</translation></message>
<message><source>Each is tried with every GPU type and method.</source><translation>Jede wird mit jedem GPU-Typ und jeder Methode probiert.</translation></message>
<message><source>Each is two square matrices with a ReLU between them.</source><translation>Jeder besteht aus zwei quadratischen Matrizen mit einer ReLU dazwischen.</translation></message>
<message><source>Each length needs a count, and not all of them can be 0.</source><translation>Jede Länge braucht eine Anzahl, und nicht alle dürfen 0 sein.</translation></message>
<message><source>Each model at its best batch</source><translation>Jedes Modell bei seinem besten Batch</translation></message>
<message><source>Each of %1 decode replicas</source><translation>Jedes von %1 Decode-Replikaten</translation></message>
<message><source>Each of %1 prefill replicas</source><translation>Jedes von %1 Prefill-Replikaten</translation></message>
<message><source>Each of %1 replicas</source><translation>Jedes von %1 Replikaten</translation></message>
<message><source>Each of %1 sequences needs a block of recurrent state, and the cache has about %2.</source><translation>Jede der %1 Sequenzen braucht einen Block für ihren rekurrenten Zustand, und der Cache hat etwa %2.</translation></message>
<message><source>Each of these fixes makes it fit. The time is for the same tokens, relative to the job as it is.</source><translation>Mit jeder dieser Änderungen passt es. Die Zeit gilt für dieselben Tokens, relativ zum jetzigen Job.</translation></message>
<message><source>Each option is the smallest fleet of its kind that meets the SLO. A lower precision, or separate prefill (P) and decode (D) replicas, is listed only where it saves a replica.</source><translation>Jede Option ist die kleinste Flotte ihrer Art, die das SLO einhält. Eine geringere Präzision oder getrennte Replikate für Prefill (P) und Decode (D) stehen nur dort, wo sie ein Replikat sparen.</translation></message>
<message><source>Each option uses its fastest layout that fits. Among options that tie within the prediction error, the job's own method comes first, then one that is clearly faster or cheaper, then the one with the fewest GPUs. Model quality is not compared.</source><translation>Jede Option hat ihr schnellstes Layout, das passt. Unter Optionen, die der Fehler nicht unterscheiden lässt, geht die eigene Methode des Jobs vor, dann was deutlich schneller oder günstiger ist, dann die wenigsten GPUs. Die Modellqualität wird nicht verglichen.</translation></message>
<message><source>Each placement ran %1, and ranks by its median time beyond a limit, then by its excursion.</source><translation>Je Platzierung liefen %1. Der Rang folgt dem Median der Zeit jenseits einer Grenze, dann der Abweichung.</translation></message>
<message><source>Each plateau's length is drawn evenly from its range.</source><translation>Die Länge jedes Plateaus wird gleichverteilt aus ihrem Bereich gezogen.</translation></message>
<message><source>Each rank's peak, in order.</source><translation>Die Spitze jedes Ranks, der Reihe nach.</translation></message>
<message><source>Each round keeps one run in this many, and trains it this many times as long.</source><translation>Jede Runde behält einen von so vielen Läufen und trainiert ihn so viel Mal länger.</translation></message>
<message><source>Each run's command</source><translation>Befehl jedes Laufs</translation></message>
<message><source>Each running GPU adds %1 for the rest of its server, and the PUE is %2.</source><translation>Je laufender GPU kommen %1 für den übrigen Server hinzu, und der PUE ist %2.</translation></message>
<message><source>Each running GPU adds its share of a DGX's rated power (575 W for an H100), which is a ceiling, and the PUE is %1.</source><translation>Je laufender GPU kommt ihr Anteil an der Nennleistung eines DGX hinzu (575 W bei einer H100), was eine Obergrenze ist, und der PUE ist %1.</translation></message>
<message><source>Each second, a shift moves the replicas of this many GPUs, and at least one replica.</source><translation>Eine Verlagerung bewegt die Replikate so vieler GPUs, mindestens aber eines.</translation></message>
<message><source>Each server's steady draw, and its place in a power trace.</source><translation>Die Dauerleistung jedes Servers und seine Position in einem Lastgang.</translation></message>
<message><source>Each start waits in the queue for %1 on average, at no charge.</source><translation>Jeder Start wartet im Mittel %1 in der Queue, ohne Kosten.</translation></message>
<message><source>Each step does one rollout, computes the log-probs and updates the actor.</source><translation>Jeder Schritt macht einen Rollout, berechnet die Log-Probs und aktualisiert den Actor.</translation></message>
<message><source>Each total includes the one before it, so do not add them</source><translation>Jede ist in der nächsten enthalten; nie addieren</translation></message>
<message><source>Eager mode</source><translation>Eager-Modus</translation></message>
<message><source>Earliest finish</source><translation>Frühestes Ende</translation></message>
<message><source>Edit one of those.</source><translation>Bearbeiten Sie eine davon.</translation></message>
<message><source>Efficiency</source><translation>Wirkungsgrad</translation></message>
<message><source>Efficiency
%</source><translation>Effizienz
%</translation></message>
<message><source>Either may be left out, as in :4.5.</source><translation>Eine von beiden darf fehlen, wie in :4.5.</translation></message>
<message><source>Elapsed seconds</source><translation>Sekunden bisher</translation></message>
<message><source>Element-wise ops</source><translation>Elementweise Ops</translation></message>
<message><source>Embedding</source><translation>Embedding</translation></message>
<message><source>Empty &amp;Set of Runs</source><translation>Leere &amp;Sammlung von Läufen</translation></message>
<message><source>Empty cells in this column are taken as %1.</source><translation>Leere Zellen in dieser Spalte gelten als %1.</translation></message>
<message><source>End</source><translation>Ende</translation></message>
<message><source>End
days</source><translation>Ende
Tage</translation></message>
<message><source>End it in (ms), (us) or (sec).</source><translation>Lassen Sie sie auf (ms), (us) oder (sec) enden.</translation></message>
<message><source>End its name in .pdf or .png, or for a figure also in .svg.</source><translation>Lassen Sie den Namen auf .pdf oder .png enden, bei einer Abbildung auch auf .svg.</translation></message>
<message><source>End its name in .pdf or .png.</source><translation>Lassen Sie den Namen auf .pdf oder .png enden.</translation></message>
<message><source>End of the period</source><translation>Ende des Zeitraums</translation></message>
<message><source>End the comment with */.</source><translation>Beenden Sie den Kommentar mit */.</translation></message>
<message><source>Ended by Slurm</source><translation>Von Slurm beendet</translation></message>
<message><source>Energy</source><translation>Energie</translation></message>
<message><source>Energy
J/token</source><translation>Energie
J/Token</translation></message>
<message><source>Energy cost of a run</source><translation>Energiekosten eines Laufs</translation></message>
<message><source>Energy has no price for %1 of the run. Give the site one.</source><translation>Für %1 des Laufs hat Energie keinen Preis. Geben Sie dem Standort einen.</translation></message>
<message><source>Energy price</source><translation>Arbeitspreis</translation></message>
<message><source>Energy, %1 a month</source><translation>Energie, %1 im Monat</translation></message>
<message><source>Engine</source><translation>Engine</translation></message>
<message><source>Enlarge the allocation</source><translation>Kontingent vergrößern</translation></message>
<message><source>Enter a cap on the right; empty ones do not apply.</source><translation>Geben Sie rechts ein Limit ein; leere gelten nicht.</translation></message>
<message><source>Enter a run's step time or peak memory, and it adjusts the predictions for %1 on the %2.</source><translation>Geben Sie die Schrittzeit oder Speicherspitze eines Laufs ein; damit werden die Prognosen für %1 auf %2 angepasst.</translation></message>
<message><source>Enter a value.</source><translation>Geben Sie einen Wert ein.</translation></message>
<message><source>Enter each run's tokens a step.</source><translation>Geben Sie für jeden Lauf die Tokens pro Schritt ein.</translation></message>
<message><source>Enter its duration.</source><translation>Geben Sie die Dauer ein.</translation></message>
<message><source>Enter the GPUs per replica.</source><translation>Geben Sie die GPUs je Replikat ein.</translation></message>
<message><source>Enter the GPUs that the job holds.</source><translation>Geben Sie an, wie viele GPUs der Job belegt.</translation></message>
<message><source>Enter the examples' mean length. Until then, each is taken to have %1 tokens.</source><translation>Geben Sie die mittlere Länge der Beispiele ein. Bis dahin zählt jedes mit %1 Tokens.</translation></message>
<message><source>Enter the line of Bash that starts it.</source><translation>Geben Sie die Bash-Zeile ein, die die Aufgabe startet.</translation></message>
<message><source>Enter the number of examples. Until then, times and costs are for %1 tokens.</source><translation>Geben Sie die Zahl der Beispiele ein. Bis dahin gelten Zeiten und Kosten für %1 Tokens.</translation></message>
<message><source>Enter the run's value, or remove the row.</source><translation>Geben Sie den Wert des Laufs ein, oder entfernen Sie die Zeile.</translation></message>
<message><source>Enter the value if a run had another.</source><translation>Geben Sie den Wert ein, falls ein Lauf einen anderen hatte.</translation></message>
<message><source>Enter their GPUs and, if it is not logged, their step time.</source><translation>Geben Sie ihre GPUs ein und, falls nicht protokolliert, ihre Schrittzeit.</translation></message>
<message><source>Enter their settings as training jobs.</source><translation>Geben Sie ihre Einstellungen als Trainingsjobs ein.</translation></message>
<message><source>Enter their step time.</source><translation>Geben Sie ihre Schrittzeit ein.</translation></message>
<message><source>Enter their tokens a step.</source><translation>Geben Sie ihre Tokens pro Schritt ein.</translation></message>
<message><source>Enter them under Workload.</source><translation>Geben Sie sie unter „Workload“ ein.</translation></message>
<message><source>Enter your own under Slurm, with placeholders such as {gpus}, {seed} and {seq_len}.</source><translation>Geben Sie unter „Slurm“ einen eigenen ein, mit Platzhaltern wie {gpus}, {seed} und {seq_len}.</translation></message>
<message><source>Enter your price for %1 in %2, and one option is recommended.</source><translation>Geben Sie Ihren Preis für %1 in %2 ein, dann wird eine Option empfohlen.</translation></message>
<message><source>Enter yours under Workload.</source><translation>Geben Sie Ihre unter „Workload“ ein.</translation></message>
<message><source>Entered</source><translation>Angegeben</translation></message>
<message><source>Entropy bonus</source><translation>Entropiebonus</translation></message>
<message><source>Epoch</source><translation>Epoche</translation></message>
<message><source>Epochs</source><translation>Epochen</translation></message>
<message><source>Error
%</source><translation>Fehler
%</translation></message>
<message><source>Error
MiB</source><translation>Fehler
MiB</translation></message>
<message><source>Estimates corrected by their measured times: %1.</source><translation>Anhand ihrer gemessenen Zeiten korrigierte Schätzungen: %1.</translation></message>
<message><source>Eval examples</source><translation>Eval-Beispiele</translation></message>
<message><source>Eval interval</source><translation>Eval-Intervall</translation></message>
<message><source>Evaluation</source><translation>Evaluation</translation></message>
<message><source>Even when it is nearly idle, its %1 is %2.</source><translation>Selbst fast im Leerlauf liegt %1 bei %2.</translation></message>
<message><source>Evenly spaced</source><translation>Gleichmäßig</translation></message>
<message><source>Every cap is met.</source><translation>Alle Limits werden eingehalten.</translation></message>
<message><source>Every collective overlaps with computation, as in NVIDIA's tuned recipes, with their CUDA graphs.</source><translation>Jedes Collective läuft neben der Berechnung, wie in NVIDIAs optimierten Rezepten samt ihren CUDA-Graphen.</translation></message>
<message><source>Every example is padded to the cut-off, so that is taken as its length.</source><translation>Jedes Beispiel wird bis zum Cut-off aufgefüllt, der damit seine Länge ist.</translation></message>
<message><source>Every expert takes a fixed number of tokens.</source><translation>Jeder Experte nimmt eine feste Zahl von Tokens.</translation></message>
<message><source>Every launch is charged, and the first memory outcome counts.</source><translation>Jeder Start wird angerechnet, und das erste Speicherergebnis gilt.</translation></message>
<message><source>Every layer</source><translation>Jeder Layer</translation></message>
<message><source>Every option runs out of memory (OOM). Try QLoRA, a shorter sequence length, more GPUs or a larger GPU type.</source><translation>Bei jeder Option geht der Speicher aus (OOM). Versuchen Sie QLoRA, eine kürzere Sequenzlänge, mehr GPUs oder einen größeren GPU-Typ.</translation></message>
<message><source>Every planned job against the allocations and caps</source><translation>Alle geplanten Jobs im Vergleich zu Kontingenten und Limits</translation></message>
<message><source>Every replica always runs a full batch, and a new batch size takes effect at once: queues and request arrivals are not simulated.</source><translation>Jedes Replikat läuft stets mit vollem Batch, und eine neue Batch-Größe wirkt sofort: Es gibt weder Warteschlange noch Bedarf.</translation></message>
<message><source>Every resolved configuration is “%1”, so always saying that would score as well as any predictor.</source><translation>Jede geklärte Konfiguration ist „%1“; wer immer das sagt, schnitte so gut ab wie jeder Prädiktor.</translation></message>
<message><source>Every run</source><translation>Alle Läufe</translation></message>
<message><source>Every run has diverged.</source><translation>Alle Läufe sind divergiert.</translation></message>
<message><source>Every sequence has the full length.</source><translation>Jede Sequenz hat die volle Länge.</translation></message>
<message><source>Every served model of this site has a table.</source><translation>Jedes Serving-Modell dieses Standorts hat schon eine Tabelle.</translation></message>
<message><source>Everything on this allocation fits into it.</source><translation>Alles, was auf diesem Kontingent läuft, passt hinein.</translation></message>
<message><source>Everything planned fits its allocations.</source><translation>Alles Geplante passt in seine Kontingente.</translation></message>
<message><source>Everything planned is within its limits.</source><translation>Alles Geplante hält seine Limits ein.</translation></message>
<message><source>Exact</source><translation>Exakt</translation></message>
<message><source>Examples</source><translation>Beispiele</translation></message>
<message><source>Examples are cut</source><translation>Beispiele werden gekürzt</translation></message>
<message><source>Examples are joined into sequences as long as the cut-off.</source><translation>Beispiele werden zu Sequenzen der Maximallänge verbunden.</translation></message>
<message><source>Exceeds the KV cache</source><translation>Übersteigt den KV-Cache</translation></message>
<message><source>Excursion
pu·s</source><translation>Abweichung
pu·s</translation></message>
<message><source>Excursion, summed over nodes</source><translation>Abweichung, Knotensumme</translation></message>
<message><source>Expected</source><translation>Erwartet</translation></message>
<message><source>Expected duration</source><translation>Erwartete Dauer</translation></message>
<message><source>Expected timeline</source><translation>Erwarteter Zeitplan</translation></message>
<message><source>Expected timeline, with no wait in the queue</source><translation>Erwarteter Ablauf, ohne Wartezeit in der Queue</translation></message>
<message><source>Expected timeline: the first %1 of %2 slots</source><translation>Erwarteter Ablauf: die ersten %1 von %2 Slots</translation></message>
<message><source>Expected times</source><translation>Erwartete Zeiten</translation></message>
<message><source>Expected times are based on the run time that was entered.</source><translation>Die erwarteten Zeiten beruhen auf der eingegebenen Laufzeit.</translation></message>
<message><source>Expected times are predicted. The worst case does not depend on them.</source><translation>Die erwarteten Zeiten sind Prognosen. Der Worst Case hängt nicht von ihnen ab.</translation></message>
<message><source>Expert (EP)</source><translation>Experten (EP)</translation></message>
<message><source>Expert TP</source><translation>Experten-TP</translation></message>
<message><source>Expert kernels</source><translation>Experten-Kernel</translation></message>
<message><source>Expert size</source><translation>Expertengröße</translation></message>
<message><source>Experts</source><translation>Experten</translation></message>
<message><source>Experts need a number of experts per token.</source><translation>Experten brauchen eine Expertenzahl pro Token.</translation></message>
<message><source>Experts need an expert size.</source><translation>Experten brauchen eine Expertengröße.</translation></message>
<message><source>Experts per token</source><translation>Experten je Token</translation></message>
<message><source>Export Grant Request…</source><translation>Förderantrag exportieren…</translation></message>
<message><source>Export all runs…</source><translation>Alle Läufe exportieren…</translation></message>
<message><source>Export for Slurm…</source><translation>Für Slurm exportieren…</translation></message>
<message><source>Export into a new folder; here, runs of the earlier plan would be mistaken for this plan's.</source><translation>Exportieren Sie in einen neuen Ordner; hier würden Läufe des früheren Plans diesem zugerechnet.</translation></message>
<message><source>Export it as a PDF, or one page at a time.</source><translation>Exportieren Sie ihn als PDF oder Seite für Seite.</translation></message>
<message><source>Exposed collectives</source><translation>Exposed Collectives</translation></message>
<message><source>Extra cost
%</source><translation>Mehrkosten
%</translation></message>
<message><source>Extra parameters</source><translation>Weitere Parameter</translation></message>
<message><source>Extrapolated</source><translation>Extrapoliert</translation></message>
<message><source>Extrapolated: predicted beyond what the model was checked on. Measure before you commit.</source><translation>Extrapoliert: Prognose außerhalb des geprüften Bereichs. Messen Sie, bevor Sie sich festlegen.</translation></message>
<message><source>FP32 base model</source><translation>FP32-Basismodell</translation></message>
<message><source>FP32 state</source><translation>FP32-Zustand</translation></message>
<message><source>FP4 rate</source><translation>FP4-Rate</translation></message>
<message><source>FP8
TFLOP/s</source><translation>FP8
TFLOP/s</translation></message>
<message><source>FP8 KV cache</source><translation>FP8-KV-Cache</translation></message>
<message><source>FP8 needs Ada or later, blockwise FP8 Hopper or later, NVFP4 Blackwell, and MXFP8 a data centre's Blackwell.</source><translation>FP8 braucht Ada oder neuer, blockweises FP8 Hopper oder neuer, NVFP4 Blackwell und MXFP8 eine Rechenzentrums-Blackwell.</translation></message>
<message><source>FP8 rate</source><translation>FP8-Rate</translation></message>
<message><source>FP8 with a scale for each block, which needs slower kernels.</source><translation>FP8 mit einem Skalenfaktor pro Block, was langsamere Kernel erfordert.</translation></message>
<message><source>FP8, blockwise</source><translation>FP8, blockweise</translation></message>
<message><source>FP8, current scaling</source><translation>FP8, Current Scaling</translation></message>
<message><source>FP8, delayed scaling</source><translation>FP8, Delayed Scaling</translation></message>
<message><source>FSDP version</source><translation>FSDP-Version</translation></message>
<message><source>Facility power cap</source><translation>Gesamtleistungslimit</translation></message>
<message><source>Family</source><translation>Familie</translation></message>
<message><source>Fastest</source><translation>Schnellster</translation></message>
<message><source>Feeder</source><translation>Abgang</translation></message>
<message><source>Feeders</source><translation>Abgänge</translation></message>
<message><source>Few or no measured runs cover %1 with these settings, so the ranges are wider.</source><translation>Wenige oder keine Läufe prüfen das Modell auf %1 mit diesen Einstellungen; seine Spannen sind daher breiter.</translation></message>
<message><source>Fields</source><translation>Felder</translation></message>
<message><source>File</source><translation>Datei</translation></message>
<message><source>Fill in the empty cells, or leave out a column that has none.</source><translation>Füllen Sie die leeren Zellen oder lassen Sie eine Spalte ohne Messwerte weg.</translation></message>
<message><source>Fill in the paths of your data and checkpoints.</source><translation>Tragen Sie die Pfade Ihrer Daten und Checkpoints ein.</translation></message>
<message><source>Fill it in, or remove the row.</source><translation>Ergänzen Sie ihn, oder entfernen Sie die Zeile.</translation></message>
<message><source>Fills in the workload with the typical lengths of this kind of work.</source><translation>Füllt den Workload mit den typischen Längen dieser Art von Aufgabe.</translation></message>
<message><source>Filter</source><translation>Filter</translation></message>
<message><source>Final LR</source><translation>Finale LR</translation></message>
<message><source>Final charge
%</source><translation>Endstand
%</translation></message>
<message><source>Final loss</source><translation>End-Loss</translation></message>
<message><source>Find how many GPUs curtailment adds</source><translation>GPU-Gewinn durch Abregelung suchen</translation></message>
<message><source>Find the hosting capacity</source><translation>Netzkapazität ermitteln</translation></message>
<message><source>Find the smallest size</source><translation>Kleinste Größe suchen</translation></message>
<message><source>Fine-tune a model</source><translation>Modell feintunen</translation></message>
<message><source>Finish date</source><translation>Enddatum</translation></message>
<message><source>First to
differ</source><translation>Erste
Abw.</translation></message>
<message><source>Fit</source><translation>Fit</translation></message>
<message><source>Fits</source><translation>Passt</translation></message>
<message><source>Fitted on %1 runs</source><translation>An %1 Läufe gefittet</translation></message>
<message><source>Five models on 4,800 H100s</source><translation>Fünf Modelle auf 4.800 H100</translation></message>
<message><source>Fix the line, or remove it.</source><translation>Korrigieren Sie die Zeile, oder entfernen Sie sie.</translation></message>
<message><source>Fixed</source><translation>Fest</translation></message>
<message><source>Fixed taps</source><translation>Feste Stufen</translation></message>
<message><source>Fixes</source><translation>Abhilfe</translation></message>
<message><source>Flash</source><translation>Flash</translation></message>
<message><source>FlashAttention does not run on the %1.</source><translation>FlashAttention läuft nicht auf %1.</translation></message>
<message><source>Fleet</source><translation>Flotte</translation></message>
<message><source>Fleet throughput by power</source><translation>Flottendurchsatz nach Leistung</translation></message>
<message><source>Fleets</source><translation>Flotten</translation></message>
<message><source>Floor</source><translation>Sockel</translation></message>
<message><source>Focus it, or hover over it</source><translation>Hineinklicken oder darauf zeigen</translation></message>
<message><source>Folder</source><translation>Ordner</translation></message>
<message><source>Folders in this project: %1 of %2. Drop a model's folder, or the whole set's, on the window to import it.</source><translation>Ordner in diesem Projekt: %1 von %2. Ziehen Sie den Ordner eines Modells oder der ganzen Sammlung zum Importieren auf das Fenster.</translation></message>
<message><source>Follow the file</source><translation>Datei verfolgen</translation></message>
<message><source>For %1 it needs compute capability %2, and the %3 has %4.</source><translation>Für %1 ist Compute Capability %2 nötig, die %3 hat %4.</translation></message>
<message><source>For 5% of the time, %1 lowers throughput by %2 or more.</source><translation>In einem Zwanzigstel der Zeit kostet der Regler (%1) mindestens %2 Durchsatz.</translation></message>
<message><source>For a bill, give the site its prices under “Ramp and bill”.</source><translation>Für eine Rechnung geben Sie unter „Rampe und Rechnung“ die Preise an.</translation></message>
<message><source>For a forecast, enter its planned steps.</source><translation>Geben Sie für eine Prognose die Soll-Schritte ein.</translation></message>
<message><source>For any other power, add a column called total_power_w.</source><translation>Ergänzen Sie für weitere Leistung eine Spalte total_power_w.</translation></message>
<message><source>For comparison</source><translation>Zum Vergleich</translation></message>
<message><source>For example: %1. A setting of the job changes its predicted time; any other key is passed to the command. A random search also takes ranges, such as %2.</source><translation>Zum Beispiel: %1. Eine Einstellung des Jobs ändert seine Dauer; jede andere geht an den Befehl. Eine Zufallssuche nimmt auch Bereiche wie %2.</translation></message>
<message><source>For models whose layers are each a mixer or an MLP, never both; otherwise 0.</source><translation>Für Modelle, deren Layer entweder Mixer oder MLP sind, nie beides; sonst 0.</translation></message>
<message><source>For settings that no measured run covers, the range is three times as wide, and allows for 50% more activations. That is a judgement, not a fit.</source><translation>Außerhalb der Messdaten ist die Spanne dreimal so breit, was eine Einschätzung ist, und reicht bis zum Anderthalbfachen der Aktivierungen.</translation></message>
<message><source>For the snapshot alone, leave out this mode and what follows it.</source><translation>Für die Momentaufnahme allein lassen Sie diesen Modus und alles danach weg.</translation></message>
<message><source>For verl 0.9.1; fill in your paths</source><translation>Für verl 0.9.1; tragen Sie Ihre Pfade ein</translation></message>
<message><source>For “%1”; choose another run in the project tree.</source><translation>Für „%1“; einen anderen Lauf wählen Sie im Projektbaum.</translation></message>
<message><source>Forecast</source><translation>Prognose</translation></message>
<message><source>Forecast
at its end</source><translation>Prognose
am Ende</translation></message>
<message><source>Forecast to step %1</source><translation>Prognose bis Schritt %1</translation></message>
<message><source>Forecasts follow the annealing law of Tissue and others. It was checked on single-pass pre-training of dense models at a fixed batch size, not on fine-tuning or repeated data.</source><translation>Prognosen folgen dem Annealing-Gesetz von Tissue et al. Es wurde am Pre-Training von Dense-Modellen mit einer Epoche und fester Batch-Größe geprüft, nicht an Fine-Tuning oder wiederholten Daten.</translation></message>
<message><source>Four data centres with batteries</source><translation>Vier Rechenzentren mit Batterien</translation></message>
<message><source>Fraction %1, micro batch %2
%3</source><translation>Anteil %1, Micro-Batch %2
%3</translation></message>
<message><source>Framework</source><translation>Framework</translation></message>
<message><source>Free memory, minus vLLM's own margin</source><translation>Was frei ist, abzüglich der Reserve von vLLM</translation></message>
<message><source>Freeze</source><translation>Fixieren</translation></message>
<message><source>Freeze it before its first run.</source><translation>Fixieren Sie die Studie vor ihrem ersten Lauf.</translation></message>
<message><source>Freeze the embeddings</source><translation>Embeddings einfrieren</translation></message>
<message><source>Freeze the plan</source><translation>Plan fixieren</translation></message>
<message><source>Freezing records the plan, its predictions, the time and the hashes of its inputs, so that they can be scored fairly. Exporting for Slurm freezes it too.</source><translation>Das Fixieren hält den Plan, seine Prognosen, die Zeit und die Hashes seiner Eingaben fest, damit sie fair bewertet werden können. Auch der Export für Slurm fixiert ihn.</translation></message>
<message><source>Frequency (Hz)</source><translation>Frequenz (Hz)</translation></message>
<message><source>From</source><translation>Von</translation></message>
<message><source>From
GPUs</source><translation>Von
GPUs</translation></message>
<message><source>From
kW</source><translation>Von
kW</translation></message>
<message><source>From %1 on %2</source><translation>Von %1 auf %2</translation></message>
<message><source>From 0.20 on its packages are built for CUDA 13, which has no code for the %1.</source><translation>Ab 0.20 sind seine Pakete für CUDA 13 gebaut, das keinen Code für die %1 hat.</translation></message>
<message><source>From 0.28 on it loads bitsandbytes checkpoints only with vllm-bnb-plugin installed.</source><translation>Ab 0.28 lädt es bitsandbytes-Checkpoints nur, wenn vllm-bnb-plugin installiert ist.</translation></message>
<message><source>From each phase to ground, or between the phases. Automatic is a delta only where the feeder is not grounded.</source><translation>Von jeder Phase zur Erde, oder zwischen den Phasen. Automatisch gilt Dreieck nur dort, wo der Abgang nicht geerdet ist.</translation></message>
<message><source>Frozen</source><translation>Fixiert</translation></message>
<message><source>Frozen at %1.</source><translation>Fixiert am %1.</translation></message>
<message><source>Frozen layers are modelled as if they were trained.</source><translation>Eingefrorene Layer werden berechnet, als würden sie trainiert.</translation></message>
<message><source>Full</source><translation>Voll</translation></message>
<message><source>Full fine-tuning</source><translation>Full Fine-Tuning</translation></message>
<message><source>Full layers</source><translation>Volle Layer</translation></message>
<message><source>Full output</source><translation>Volle Leistung</translation></message>
<message><source>Full training</source><translation>Full Training</translation></message>
<message><source>Further damage is not reported.</source><translation>Weitere Schäden werden nicht gemeldet.</translation></message>
<message><source>Further options for each job, such as %1.</source><translation>Weitere Optionen für jeden Job, etwa %1.</translation></message>
<message><source>Fused kernels</source><translation>Fused Kernel</translation></message>
<message><source>Fused linear loss</source><translation>Fused Linear Loss</translation></message>
<message><source>Fused loss</source><translation>Fused Loss</translation></message>
<message><source>Fused optimizer</source><translation>Fused Optimizer</translation></message>
<message><source>Fuses element-wise work, which also saves fewer activations.</source><translation>Fusioniert elementweise Operationen; so werden auch weniger Aktivierungen gespeichert.</translation></message>
<message><source>GB/s</source><translation>GB/s</translation></message>
<message><source>GEMM files
missing</source><translation>GEMM-Dateien
fehlen</translation></message>
<message><source>GEMM rate</source><translation>GEMM-Rate</translation></message>
<message><source>GEMMs</source><translation>GEMMs</translation></message>
<message><source>GPTQ or AWQ</source><translation>GPTQ oder AWQ</translation></message>
<message><source>GPU</source><translation>GPU</translation></message>
<message><source>GPU C&amp;hoice for Fine-Tuning</source><translation>GPU-&amp;Wahl für Fine-Tuning</translation></message>
<message><source>GPU MTBF</source><translation>GPU-MTBF</translation></message>
<message><source>GPU cap</source><translation>GPU-Limit</translation></message>
<message><source>GPU catalogue</source><translation>GPU-Katalog</translation></message>
<message><source>GPU check failed</source><translation>GPU-Prüfung fehlgeschlagen</translation></message>
<message><source>GPU choice</source><translation>GPU-Wahl</translation></message>
<message><source>GPU choices</source><translation>GPU-Wahlen</translation></message>
<message><source>GPU count</source><translation>GPU-Zahl</translation></message>
<message><source>GPU counts</source><translation>GPU-Zahlen</translation></message>
<message><source>GPU if there is one</source><translation>GPU, falls vorhanden</translation></message>
<message><source>GPU memory util.</source><translation>GPU-Speicheranteil</translation></message>
<message><source>GPU name</source><translation>GPU-Name</translation></message>
<message><source>GPU options</source><translation>GPU-Auswahl</translation></message>
<message><source>GPU power limit</source><translation>GPU-Power-Limit</translation></message>
<message><source>GPU time</source><translation>GPU-Zeit</translation></message>
<message><source>GPU time of each pair</source><translation>GPU-Zeit je Paar</translation></message>
<message><source>GPU time per step
s</source><translation>GPU-Zeit/Schritt
s</translation></message>
<message><source>GPU type</source><translation>GPU-Typ</translation></message>
<message><source>GPU types</source><translation>GPU-Typen</translation></message>
<message><source>GPU types too</source><translation>Auch GPU-Typen</translation></message>
<message><source>GPU-
hours</source><translation>GPU-
Std.</translation></message>
<message><source>GPU-h</source><translation>GPU-h</translation></message>
<message><source>GPU-hour cap</source><translation>GPU-h-Limit</translation></message>
<message><source>GPU-hour request: %1</source><translation>Antrag auf GPU-Stunden: %1</translation></message>
<message><source>GPU-hour request…</source><translation>GPU-Stunden-Antrag…</translation></message>
<message><source>GPU-hours</source><translation>GPU-Stunden</translation></message>
<message><source>GPU-hours
per month</source><translation>GPU-h
im Monat</translation></message>
<message><source>GPU-hours
to target</source><translation>GPU-h
bis Ziel</translation></message>
<message><source>GPU-hours at worst</source><translation>Max. GPU-Stunden</translation></message>
<message><source>GPU-hours left</source><translation>Übrige GPU-Stunden</translation></message>
<message><source>GPU-hours used</source><translation>Verbrauchte GPU-Stunden</translation></message>
<message><source>GPU-min</source><translation>GPU-min</translation></message>
<message><source>GPU-minutes</source><translation>GPU-Minuten</translation></message>
<message><source>GPU-s</source><translation>GPU-s</translation></message>
<message><source>GPUs</source><translation>GPUs</translation></message>
<message><source>GPUs
at the end</source><translation>GPUs
am Ende</translation></message>
<message><source>GPUs
at the start</source><translation>GPUs
am Anfang</translation></message>
<message><source>GPUs
kW</source><translation>GPUs
kW</translation></message>
<message><source>GPUs and prices</source><translation>GPUs und Preise</translation></message>
<message><source>GPUs at once</source><translation>GPUs zugleich</translation></message>
<message><source>GPUs capped at %1</source><translation>GPUs begrenzt auf %1</translation></message>
<message><source>GPUs for %1</source><translation>GPUs für %1</translation></message>
<message><source>GPUs not idle</source><translation>GPUs nicht frei</translation></message>
<message><source>GPUs per node</source><translation>GPUs je Knoten</translation></message>
<message><source>GPUs per replica</source><translation>GPUs je Replikat</translation></message>
<message><source>GPUs per shift</source><translation>GPUs je Verlagerung</translation></message>
<message><source>GPUs reserved</source><translation>GPUs reserviert</translation></message>
<message><source>GPUs that share each expert's matrices.</source><translation>GPUs, die sich die Matrizen jedes Experten teilen.</translation></message>
<message><source>GPUs that share one copy of vLLM's weights.</source><translation>GPUs, die sich eine Kopie der vLLM-Gewichte teilen.</translation></message>
<message><source>GRPO fine-tuning</source><translation>GRPO-Fine-Tuning</translation></message>
<message><source>GRPO on two or four GPUs</source><translation>GRPO auf zwei oder vier GPUs</translation></message>
<message><source>GRPO under verl, with FSDP and vLLM</source><translation>GRPO unter verl, mit FSDP und vLLM</translation></message>
<message><source>Gain</source><translation>Verstärkung</translation></message>
<message><source>Gap</source><translation>Differenz</translation></message>
<message><source>Gated MLP</source><translation>Gated MLP</translation></message>
<message><source>Gather them into fewer.</source><translation>Fassen Sie sie zusammen.</translation></message>
<message><source>Gb/s</source><translation>Gb/s</translation></message>
<message><source>Generated</source><translation>Erzeugt</translation></message>
<message><source>Generated training trace</source><translation>Erzeugte Trainingslast</translation></message>
<message><source>GiB</source><translation>GiB</translation></message>
<message><source>GiB on one GPU</source><translation>GiB auf einer GPU</translation></message>
<message><source>Give TensorBoard events, an MLflow folder, a trainer_state.json, JSON Lines, a table with a loss column, or what the trainer printed.</source><translation>Geben Sie TensorBoard-Events, einen MLflow-Ordner, eine trainer_state.json, JSON Lines, eine Tabelle mit einer Loss-Spalte oder die Ausgabe des Trainers an.</translation></message>
<message><source>Give a bus for each of its ends.</source><translation>Geben Sie für jedes Ende einen Bus an.</translation></message>
<message><source>Give a ledger, sacct's output, or a table of runs or allocations.</source><translation>Geben Sie ein Journal, die Ausgabe von sacct oder eine Tabelle mit Läufen oder Allokationen an.</translation></message>
<message><source>Give a limit for TTFT, TPOT, ITL or E2E latency.</source><translation>Geben Sie ein Limit für TTFT, TPOT, ITL oder E2E-Latenz an.</translation></message>
<message><source>Give a model's name, the path of its config.json, or that config itself.</source><translation>Geben Sie den Namen eines Modells, den Pfad seiner config.json oder deren Inhalt an.</translation></message>
<message><source>Give a protocol, or a project that has one.</source><translation>Geben Sie ein Protokoll oder ein Projekt mit Studie an.</translation></message>
<message><source>Give a request, or --scores.</source><translation>Geben Sie eine Anfrage oder --scores an.</translation></message>
<message><source>Give a table or JSON Lines with arrival_s, prompt_tokens and output_tokens, or a trace in Azure's or Mooncake's form.</source><translation>Geben Sie eine Tabelle oder JSON Lines mit arrival_s, prompt_tokens und output_tokens an, oder einen Trace im Format von Azure oder Mooncake.</translation></message>
<message><source>Give a trace, or choose other arrivals.</source><translation>Geben Sie einen Trace an, oder wählen Sie andere Ankünfte.</translation></message>
<message><source>Give a verl command, or add an RL job.</source><translation>Geben Sie einen verl-Befehl an, oder fügen Sie einen RL-Job hinzu.</translation></message>
<message><source>Give an OpenG2G config, or a project that has one.</source><translation>Geben Sie eine OpenG2G-Konfiguration oder ein Projekt mit Flotte an.</translation></message>
<message><source>Give arrival_s, prompt_tokens and output_tokens as lists of one length.</source><translation>Geben Sie arrival_s, prompt_tokens und output_tokens als gleich lange Listen an.</translation></message>
<message><source>Give as many counts as lengths, or none.</source><translation>Geben Sie so viele Anzahlen wie Längen an, oder keine.</translation></message>
<message><source>Give both counts, or neither.</source><translation>Geben Sie beide Zahlen an oder keine.</translation></message>
<message><source>Give both the same settings in the table beside the protocol.</source><translation>Geben Sie beiden in der Tabelle neben dem Protokoll dieselben Einstellungen.</translation></message>
<message><source>Give each conductor a wire with a resistance and a radius, and a place of its own.</source><translation>Geben Sie jedem Leiter ein Seil mit Widerstand und Radius sowie einen eigenen Ort.</translation></message>
<message><source>Give each model its own.</source><translation>Geben Sie jedem Modell einen eigenen.</translation></message>
<message><source>Give each replica its own GPUs and port, and put a load balancer in front. The figures are for this routing: %1.</source><translation>Geben Sie jedem Replikat eigene GPUs und einen eigenen Port, und schalten Sie einen Load Balancer davor. Die Zahlen gelten für dieses Routing: %1.</translation></message>
<message><source>Give either the path of a file here, or the lists under requests.</source><translation>Geben Sie entweder hier den Pfad einer Datei an oder die Listen unter requests.</translation></message>
<message><source>Give it as an input too, and name one of them here.</source><translation>Geben Sie sie auch als Eingabe an, und nennen Sie hier einen davon.</translation></message>
<message><source>Give it exactly one of: %1.</source><translation>Geben Sie genau eines davon an: %1.</translation></message>
<message><source>Give it in MiB, for one GPU.</source><translation>Geben Sie sie in MiB für eine GPU an.</translation></message>
<message><source>Give it in seconds, and check the GPU count, the batch and the mean length.</source><translation>Geben Sie die Zeit in Sekunden an, und prüfen Sie GPU-Zahl, Batch und mittlere Länge.</translation></message>
<message><source>Give it one, however small.</source><translation>Geben Sie eine an, sei sie noch so klein.</translation></message>
<message><source>Give it together with this one.</source><translation>Geben Sie sie zusammen mit dieser an.</translation></message>
<message><source>Give its phases first, then conn, and then bus1.</source><translation>Geben Sie zuerst phases an, dann conn und dann bus1.</translation></message>
<message><source>Give one id for each block of the prompt, where the block size is a power of two.</source><translation>Geben Sie eine ID je Block des Prompts an, mit einer Zweierpotenz an Tokens je Block.</translation></message>
<message><source>Give one of them.</source><translation>Geben Sie eines von beiden an.</translation></message>
<message><source>Give sacct the study's --name.</source><translation>Übergeben Sie sacct den --name der Studie.</translation></message>
<message><source>Give the config itself.</source><translation>Geben Sie die Konfiguration selbst an.</translation></message>
<message><source>Give the config that trains it.</source><translation>Geben Sie die Konfiguration an, die es trainiert.</translation></message>
<message><source>Give the figure a dark background.</source><translation>Der Abbildung einen dunklen Hintergrund geben.</translation></message>
<message><source>Give the files of one job at a time.</source><translation>Geben Sie jeweils die Dateien eines Jobs an.</translation></message>
<message><source>Give the job the GPUs that the run had, and import it again.</source><translation>Geben Sie dem Job die GPUs des Laufs und importieren Sie ihn erneut.</translation></message>
<message><source>Give the job the settings that the run had, and import it again.</source><translation>Geben Sie dem Job die Einstellungen des Laufs und importieren Sie ihn erneut.</translation></message>
<message><source>Give the load in each hour, or leave this empty.</source><translation>Geben Sie die Last jeder Stunde an, oder lassen Sie dies leer.</translation></message>
<message><source>Give the mean output length after truncation.</source><translation>Geben Sie das Mittel der abgeschnittenen Ausgaben an.</translation></message>
<message><source>Give the number of tokens that are drafted in a step.</source><translation>Geben Sie die Zahl der Draft-Tokens je Schritt an.</translation></message>
<message><source>Give the path of its config.json as the request's model.</source><translation>Geben Sie den Pfad seiner config.json als Modell der Anfrage an.</translation></message>
<message><source>Give the peak requests/s or a trace, and no concurrency.</source><translation>Geben Sie die Anfragen pro Sekunde zur Spitze oder einen Trace an, und keine Concurrency.</translation></message>
<message><source>Give the requests/s, a concurrency or a trace.</source><translation>Geben Sie die Anfragen pro Sekunde, eine Concurrency oder einen Trace an.</translation></message>
<message><source>Give the schedule as [step, rate] pairs.</source><translation>Geben Sie den Schedule als Paare [Schritt, Rate] an.</translation></message>
<message><source>Give them for the feeder's frequency or, if that is what is wrong, set DefaultBaseFrequency above New Circuit.</source><translation>Geben Sie sie für die Frequenz des Abgangs an oder setzen Sie, falls diese falsch ist, DefaultBaseFrequency vor New Circuit.</translation></message>
<message><source>Give them this workload</source><translation>Diesen Workload übernehmen</translation></message>
<message><source>Give them together with the trainer's config, or choose a model.</source><translation>Geben Sie sie zusammen mit der Konfiguration des Trainers an, oder wählen Sie ein Modell.</translation></message>
<message><source>Give them vLLM %1</source><translation>Ihnen vLLM %1 geben</translation></message>
<message><source>Give top from 1 up, and threads from 0 to 4096.</source><translation>Geben Sie top ab 1 und threads von 0 bis 4096 an.</translation></message>
<message><source>Give two lengths: the shortest, then the longest.</source><translation>Geben Sie zwei Längen an: die kürzeste, dann die längste.</translation></message>
<message><source>Give two lists of the same length.</source><translation>Geben Sie zwei gleich lange Listen an.</translation></message>
<message><source>Give vLLM %1 of the memory</source><translation>vLLM %1 des Speichers geben</translation></message>
<message><source>Gives the verdict</source><translation>Liefert den Befund</translation></message>
<message><source>Global batch size</source><translation>Global Batch</translation></message>
<message><source>Goal</source><translation>Ziel</translation></message>
<message><source>Going from %1 to %2 changes a run's wall time by %3 and its GPU time by %4.</source><translation>Der Wechsel von %1 auf %2 ändert die Laufzeit eines Laufs um %3 und seine GPU-Zeit um %4.</translation></message>
<message><source>Good</source><translation>Gut</translation></message>
<message><source>Gradient accumulation steps. If you set them, the global batch follows from them, the micro batch and the GPUs.</source><translation>Schritte der Gradientenakkumulation. Wenn Sie sie setzen, folgt der Global Batch aus ihnen, dem Micro-Batch und den GPUs.</translation></message>
<message><source>Gradient checkpointing</source><translation>Grad.-Checkpointing</translation></message>
<message><source>Gradient checkpointing is modelled on all layers, not just some.</source><translation>Gradient Checkpointing wird für alle Layer modelliert, nicht nur für einige.</translation></message>
<message><source>Gradients</source><translation>Gradienten</translation></message>
<message><source>Gradients are reduced during the last backward pass.</source><translation>Gradienten werden während des letzten Backward-Passes reduziert.</translation></message>
<message><source>Grid</source><translation>Raster</translation></message>
<message><source>Group repeats</source><translation>Seeds bündeln</translation></message>
<message><source>Group size</source><translation>Gruppengröße</translation></message>
<message><source>Grouped</source><translation>Gruppiert</translation></message>
<message><source>Grouped by length</source><translation>Nach Länge</translation></message>
<message><source>Groups</source><translation>Gruppen</translation></message>
<message><source>Halving</source><translation>Halbierung</translation></message>
<message><source>Has BF16</source><translation>Hat BF16</translation></message>
<message><source>Has run</source><translation>Gelaufen</translation></message>
<message><source>Has slack</source><translation>Mit Puffer</translation></message>
<message><source>Head bias</source><translation>Head-Bias</translation></message>
<message><source>Head size</source><translation>Head-Größe</translation></message>
<message><source>Headroom</source><translation>Lastreserve</translation></message>
<message><source>Headroom
GPUs</source><translation>Luft
GPUs</translation></message>
<message><source>Heads</source><translation>Heads</translation></message>
<message><source>Heads of a recurrent layer.</source><translation>Heads eines rekurrenten Layers.</translation></message>
<message><source>Held by control</source><translation>Vom Regler gehalten</translation></message>
<message><source>Hidden size</source><translation>Hidden Size</translation></message>
<message><source>High</source><translation>Oben</translation></message>
<message><source>High noise</source><translation>Rauschen oben</translation></message>
<message><source>High power</source><translation>Last oben</translation></message>
<message><source>High, from</source><translation>Oben, von</translation></message>
<message><source>High, to</source><translation>Oben, bis</translation></message>
<message><source>Highest</source><translation>Höchster</translation></message>
<message><source>Highest
%1</source><translation>Max.
%1</translation></message>
<message><source>Highest
USD/h</source><translation>Höchster
USD/h</translation></message>
<message><source>Highest loading</source><translation>Höchste Auslastung</translation></message>
<message><source>Highest mean over %1</source><translation>Höchstes Mittel über %1</translation></message>
<message><source>Highest voltage</source><translation>Max. Spannung</translation></message>
<message><source>Host</source><translation>Host</translation></message>
<message><source>Host memory</source><translation>Host-RAM</translation></message>
<message><source>Host memory is per node, and is based on three runs of one model.</source><translation>Der Host-RAM gilt je Knoten und beruht auf drei Läufen eines Modells.</translation></message>
<message><source>Host memory per node, GiB</source><translation>Hostspeicher eines Knotens, GiB</translation></message>
<message><source>Hosting capacity</source><translation>Netzkapazität</translation></message>
<message><source>Hosting capacity is the most GPUs, in the fleet's mix of models, at which at most %1 of %2 trials fail. A trial fails if it is below the voltage band, over the cap or over a rating for more than %3, or exceeds the ramp limit. All other load stays as it is.</source><translation>Die meisten GPUs im Modellmix der Flotte, bei denen höchstens %1 von %2 Versuchen länger als %3 unter dem Band, über dem Limit oder in Überlast sind oder das Rampenlimit verletzen. Alle andere Last bleibt, wie sie ist.</translation></message>
<message><source>Hour</source><translation>Stunde</translation></message>
<message><source>Hourly cost cap</source><translation>Kostenlimit/h</translation></message>
<message><source>Hours</source><translation>Stunden</translation></message>
<message><source>How far back a window layer sees.</source><translation>Wie weit ein Fenster-Layer zurückblickt.</translation></message>
<message><source>How far batch sizes can move the power within the TPOT SLOs</source><translation>Wie weit Batch-Größen die Leistung innerhalb der TPOT-SLOs verschieben können</translation></message>
<message><source>How far log2 of a batch moves down its gradient each second (ρx).</source><translation>Wie weit log2 eines Batches pro Sekunde entlang des Gradienten absteigt (ρx).</translation></message>
<message><source>How far one server's steady draw may lie from its model's mean.</source><translation>Wie weit die Dauerleistung eines Servers vom Mittel seines Modells abweichen kann.</translation></message>
<message><source>How far outside the band the voltage may be before the rule acts.</source><translation>Wie weit außerhalb des Bands die Regel noch nicht eingreift.</translation></message>
<message><source>How fast each node writes and reads a checkpoint.</source><translation>Wie schnell jeder Knoten einen Checkpoint schreibt und liest.</translation></message>
<message><source>How fast the penalty for a missed TPOT SLO grows (ρl).</source><translation>Wie schnell die Strafe für ein verfehltes TPOT-SLO wächst (ρl).</translation></message>
<message><source>How fast the penalty for an exceeded limit grows (ρv).</source><translation>Wie schnell ein verletztes Limit Druck aufbaut (ρv).</translation></message>
<message><source>How long a block of GPU time or a fleet runs.</source><translation>Wie lange ein Block GPU-Zeit oder eine Flotte läuft.</translation></message>
<message><source>How long a run takes, including its start-up, if you have measured that in a pilot run.</source><translation>Wie lange ein Lauf samt Start dauert, falls Sie es aus einem Pilotlauf wissen.</translation></message>
<message><source>How long a run waits for all the allocation's GPUs to become idle. If they do not, the run is not started.</source><translation>Wie lange ein Lauf wartet, bis alle GPUs der Allokation frei sind. Werden sie es nicht, bleibt er ungestartet.</translation></message>
<message><source>How long it takes to start again and load a checkpoint.</source><translation>Wie lange es dauert, neu zu starten und einen Checkpoint zu laden.</translation></message>
<message><source>How long the GPUs are idle while one checkpoint is saved.</source><translation>Wie lange die GPUs für einen Checkpoint stillstehen.</translation></message>
<message><source>How long the fleet runs, for the budget cap.</source><translation>Wie lange die Flotte läuft, für das Budgetlimit.</translation></message>
<message><source>How long “%1” runs is not known, so it adds no GPU-hours and no cost.</source><translation>Wie lange „%1“ läuft, ist unbekannt; dafür zählen weder GPU-Stunden noch Kosten.</translation></message>
<message><source>How long “%1” takes is not known. %2</source><translation>Wie lange „%1“ dauert, ist unbekannt. %2</translation></message>
<message><source>How many GPUs drew this power together. If it is not given: one replica of a served model, or one GPU of a training job.</source><translation>Wie viele GPUs diese Leistung zusammen aufnahmen. Ohne Angabe: ein Replikat eines Serving-Modells oder eine GPU eines Trainingsjobs.</translation></message>
<message><source>How many GPUs fit under my power cap, with servers and cooling?</source><translation>Wie viele GPUs passen samt Servern und Kühlung unter meine Leistungsgrenze?</translation></message>
<message><source>How many GPUs it ran on.</source><translation>Auf wie vielen er lief.</translation></message>
<message><source>How many GPUs there are. A fleet or a job that needs more gets a warning.</source><translation>Wie viele es sind. Braucht eine Flotte oder ein Job mehr, wird das gemeldet.</translation></message>
<message><source>How many cached entries a query reads; 0 for all.</source><translation>Wie viele Cache-Einträge eine Query liest; 0 für alle.</translation></message>
<message><source>How many examples, or what share of them, have each length.</source><translation>Wie viele Beispiele, oder welcher Anteil, jede Länge haben.</translation></message>
<message><source>How many experts each token is sent to.</source><translation>Die Experten, die jedes Token durchläuft.</translation></message>
<message><source>How many of the allocation's GPUs the job uses.</source><translation>Wie viele davon er nutzt.</translation></message>
<message><source>How many of which GPU meet my SLO, and at what cost?</source><translation>Wie viele welcher GPUs erfüllen mein SLO, und zu welchem Preis?</translation></message>
<message><source>How many passes it makes over the examples.</source><translation>Wie oft die Beispiele durchlaufen werden.</translation></message>
<message><source>How many providers the list price is based on.</source><translation>Auf wie vielen Anbietern der Listenpreis beruht.</translation></message>
<message><source>How many routed experts each token is sent to (top-k).</source><translation>Geroutete Experten, die jedes Token durchläuft.</translation></message>
<message><source>How many settings are drawn at random. If empty, a random search draws 10, and halving starts from the whole grid.</source><translation>Wie viele Einstellungen zufällig gezogen werden. Ohne Angabe zieht eine Zufallssuche 10, und die Halbierung beginnt mit dem ganzen Raster.</translation></message>
<message><source>How many times per second each batch is halved, for each pu outside the band.</source><translation>Halbierungen jedes Batches pro Sekunde und pro pu außerhalb des Bands.</translation></message>
<message><source>How many times the campaign is simulated.</source><translation>Wie oft die Kampagne durchgespielt wird.</translation></message>
<message><source>How many times the run is repeated, with other random draws.</source><translation>Wie oft der Lauf mit anderen Zufallswerten wiederholt wird.</translation></message>
<message><source>How often OFO measures again how the voltages respond to the site's load.</source><translation>Wie oft OFO neu ermittelt, wie die Spannungen auf die Last des Standorts reagieren.</translation></message>
<message><source>How often an unresolved run is retried in the same allocation. A run that ran out of GPU memory is never retried.</source><translation>Weitere Anläufe für einen ungeklärten Lauf, in derselben Allokation. Ein Lauf, dem der GPU-Speicher ausging, wird nie wiederholt.</translation></message>
<message><source>How often the power dips.</source><translation>Wie oft die Leistung einbricht.</translation></message>
<message><source>How strongly OFO avoids changing a batch size (wS).</source><translation>Wie stark sich ein Batch einer Änderung widersetzt (wS).</translation></message>
<message><source>How strongly OFO favours larger batches for their throughput (wT).</source><translation>Wie stark Batches zu mehr Tokens hin gezogen werden (wT).</translation></message>
<message><source>How the actor is sharded.</source><translation>Wie der Actor geshardet wird.</translation></message>
<message><source>How the checkpoint stores its weights.</source><translation>Wie der Checkpoint seine Gewichte speichert.</translation></message>
<message><source>How the learning rate falls. For a cooldown, also set its start.</source><translation>Wie die Lernrate fällt. Für einen Cooldown geben Sie auch dessen Beginn an.</translation></message>
<message><source>How the load balancer picks a replica for each request.</source><translation>Wie der Load Balancer für jede Anfrage ein Replikat wählt.</translation></message>
<message><source>How the site's load divides among the phases. The total stays.</source><translation>Wie sich die Last des Standorts auf die Phasen verteilt. Die Summe bleibt gleich.</translation></message>
<message><source>Hybrid sharding is modelled as sharding over all GPUs.</source><translation>Hybrides Sharding wird wie Sharding über alle GPUs berechnet.</translation></message>
<message><source>Hydra's config is not read, so verl's defaults are used for what the command leaves out.</source><translation>Die Konfiguration von Hydra wird nicht gelesen; für alles, was der Befehl auslässt, gelten die Standardwerte von verl.</translation></message>
<message><source>IEEE 13-Node Fee&amp;der</source><translation>&amp;IEEE-13-Knoten-Abgang</translation></message>
<message><source>INT4 weights that share a scale.</source><translation>INT4-Gewichte mit gemeinsamem Skalenfaktor.</translation></message>
<message><source>INT8 rate</source><translation>INT8-Rate</translation></message>
<message><source>Id prefix</source><translation>ID-Präfix</translation></message>
<message><source>Idle</source><translation>Leerlauf</translation></message>
<message><source>Idle time-out</source><translation>Idle-Time-out</translation></message>
<message><source>If it is compressed or a spreadsheet, save it as JSON or CSV first.</source><translation>Ist sie komprimiert oder eine Arbeitsmappe, speichern Sie sie zuerst als JSON oder CSV.</translation></message>
<message><source>If it is meant to be out of service, open both sides.</source><translation>Soll er außer Betrieb sein, öffnen Sie beide Seiten.</translation></message>
<message><source>If it is not, add a first row such as time_ms,power_kw.</source><translation>Falls das nicht stimmt, ergänzen Sie eine erste Zeile wie time_ms,power_kw.</translation></message>
<message><source>If it is set, this replaces the times in the log.</source><translation>Anstelle der Zeiten im Log.</translation></message>
<message><source>If it numbers the processes of one run, call it global_rank.</source><translation>Falls damit die Prozesse eines Laufs nummeriert sind, nennen Sie es global_rank.</translation></message>
<message><source>If that is wrong, name the column time_s, time_ms, time_us or time_ns.</source><translation>Falls das nicht stimmt, nennen Sie die Spalte time_s, time_ms, time_us oder time_ns.</translation></message>
<message><source>If that is wrong, undo it and check the study's id prefix and values.</source><translation>Wenn das falsch ist, machen Sie es rückgängig und prüfen Sie ID-Präfix und Werte der Studie.</translation></message>
<message><source>If that is wrong, undo it and remove the rows of other studies.</source><translation>Falls das nicht stimmt, machen Sie es rückgängig, und entfernen Sie die Zeilen anderer Studien.</translation></message>
<message><source>If the sequence length is a mean, a batch that pads to %1 tokens needs %2, and does not fit.</source><translation>Ist die Sequenzlänge ein Mittelwert, braucht ein auf %1 Tokens aufgefüllter Batch %2 und passt nicht.</translation></message>
<message><source>If these are separate runs, name the run in each row, or give each a file.</source><translation>Sind es getrennte Läufe, nennen Sie den Lauf in jeder Zeile, oder geben Sie jedem eine Datei.</translation></message>
<message><source>If they ran otherwise, add those keys and import them again.</source><translation>Liefen sie anders, ergänzen Sie diese Schlüssel und importieren Sie erneut.</translation></message>
<message><source>If they ran otherwise, correct the run under “%1”.</source><translation>Falls sie anders liefen, korrigieren Sie den Lauf unter „%1“.</translation></message>
<message><source>If this run repeats all month, the bill is %1.</source><translation>Wiederholt sich dieser Lauf den ganzen Monat, beträgt die Rechnung %1.</translation></message>
<message><source>Ignored</source><translation>Ignoriert</translation></message>
<message><source>Import a File…</source><translation>Datei importieren…</translation></message>
<message><source>Import a benchmark of one replica to narrow that.</source><translation>Importieren Sie einen Benchmark eines Replikats, um das einzuengen.</translation></message>
<message><source>Import it again with --%1.</source><translation>Importieren Sie die Datei erneut mit --%1.</translation></message>
<message><source>Import it once a run has begun.</source><translation>Importieren Sie die Datei, sobald ein Lauf begonnen hat.</translation></message>
<message><source>Import its results, or choose an RL job first.</source><translation>Importieren Sie ihre Ergebnisse, oder wählen Sie zuerst einen RL-Job.</translation></message>
<message><source>Import logs…</source><translation>Logs importieren…</translation></message>
<message><source>Import one.</source><translation>Importieren Sie eine.</translation></message>
<message><source>Import results…</source><translation>Ergebnisse importieren…</translation></message>
<message><source>Import the event files for all of them.</source><translation>Importieren Sie die Event-Dateien, um alle zu erhalten.</translation></message>
<message><source>Import the feeder's main file instead.</source><translation>Importieren Sie stattdessen die Hauptdatei des Abgangs.</translation></message>
<message><source>Import the file of each stage in its place.</source><translation>Importieren Sie stattdessen die Datei jeder Stufe.</translation></message>
<message><source>Import the whole log of a default start-up.</source><translation>Importieren Sie das ganze Log eines Standardstarts.</translation></message>
<message><source>Imported</source><translation>Importiert</translation></message>
<message><source>Imported traces give the power of %1.</source><translation>Die Leistung von %1 stammt aus importierten Lastgängen.</translation></message>
<message><source>Import…</source><translation>Importieren…</translation></message>
<message><source>In %1, a GPU's part of each MLP and expert must be a multiple of %2 wide.</source><translation>In %1 muss die Breite des Anteils einer GPU an jedem MLP und Experten ein Vielfaches von %2 sein.</translation></message>
<message><source>In %1, a GPU's tokens in a micro batch (%2) must be a multiple of %3.</source><translation>In %1 müssen die Tokens einer GPU in einem Micro-Batch (%2) ein Vielfaches von %3 sein.</translation></message>
<message><source>In OpenDSS, a load that is opened keeps a part of its current.</source><translation>In OpenDSS behält eine geöffnete Last einen Teil ihres Stroms.</translation></message>
<message><source>In OpenG2G and OpenDSS the site draws less as its voltage sags. Real power supplies keep their power, which lowers the voltage further.</source><translation>In OpenG2G und OpenDSS nimmt der Standort bei sinkender Spannung weniger auf. Reale Netzteile halten ihre Leistung, was die Spannung weiter senkt.</translation></message>
<message><source>In a closed loop, each client sends its next request when its last one has finished.</source><translation>Im Closed Loop sendet jeder Client seine nächste Anfrage, sobald die letzte fertig ist.</translation></message>
<message><source>In a loop</source><translation>In Schleife</translation></message>
<message><source>In measured full fine-tuning runs, PyTorch cached memory where there was room, and ran without it elsewhere.</source><translation>Full Fine-Tuning belegte den Cache-Speicher, wo Platz war, und lief sonst ohne ihn.</translation></message>
<message><source>In one direction: 16 for PCIe 3, 32 for PCIe 4, 64 for PCIe 5.</source><translation>In einer Richtung: 16 bei PCIe 3, 32 bei PCIe 4, 64 bei PCIe 5.</translation></message>
<message><source>In place of the token budget: times and costs are then those to this loss.</source><translation>Anstelle des Token-Budgets: Zeiten und Kosten gelten dann bis zu diesem Loss.</translation></message>
<message><source>In service
kvar</source><translation>In Betrieb
kvar</translation></message>
<message><source>In the command of “%1”, %2 is not a known placeholder.</source><translation>Im Befehl von „%1“ steht %2 für nichts.</translation></message>
<message><source>In the exported folder</source><translation>Im exportierten Ordner</translation></message>
<message><source>In the table</source><translation>In der Tabelle</translation></message>
<message><source>In these modes and at these buses, no size up to %1 times the present power keeps the site within its limits.</source><translation>In diesen Betriebsarten und an diesen Bussen hält keine Größe bis zum %1-Fachen der jetzigen Leistung die Grenzen ein.</translation></message>
<message><source>In this order of its properties, OpenDSS wires “%1” wrongly.</source><translation>Bei dieser Reihenfolge der Eigenschaften verdrahtet OpenDSS „%1“ falsch.</translation></message>
<message><source>In train.toml, replace YOUR_CHECKPOINT with the folder of the model's Hugging Face files, and choose your own dataset and learning rate.</source><translation>Ersetzen Sie in train.toml YOUR_CHECKPOINT durch den Ordner mit den Hugging-Face-Dateien des Modells, und wählen Sie Datensatz und Lernrate selbst.</translation></message>
<message><source>In train.yaml, replace YOUR_DATASET with a name from data/dataset_info.json, and choose your own learning rate.</source><translation>Ersetzen Sie in train.yaml YOUR_DATASET durch einen Namen aus data/dataset_info.json, und wählen Sie Ihre eigene Lernrate.</translation></message>
<message><source>In train.yaml, replace YOUR_DATASET with a path or a name on the Hub, and choose your own learning rate.</source><translation>Ersetzen Sie in train.yaml YOUR_DATASET durch einen Pfad oder einen Namen im Hub, und wählen Sie Ihre eigene Lernrate.</translation></message>
<message><source>In use</source><translation>Aktiv</translation></message>
<message><source>In use (%)</source><translation>Belegt (%)</translation></message>
<message><source>Indexer cache</source><translation>Indexer-Cache</translation></message>
<message><source>Initial charge</source><translation>Anfangsladung</translation></message>
<message><source>Inputs</source><translation>Eingaben</translation></message>
<message><source>Install both programs together.</source><translation>Installieren Sie beide Programme zusammen.</translation></message>
<message><source>Install it, or add its folder to LD_LIBRARY_PATH.</source><translation>Installieren Sie es, oder nehmen Sie seinen Ordner in LD_LIBRARY_PATH auf.</translation></message>
<message><source>Install the CUDA toolkit, and build again in an empty folder.</source><translation>Installieren Sie das CUDA-Toolkit, und bauen Sie in einem leeren Ordner neu.</translation></message>
<message><source>Instances</source><translation>Instanzen</translation></message>
<message><source>Interleaved chunks on each stage, which shrink the pipeline's bubble.</source><translation>Verschränkte Chunks auf jeder Stage, die die Pipeline-Bubble verkleinern.</translation></message>
<message><source>Interleaving (vp %1) needs a pipeline of at least two stages.</source><translation>Interleaving (vp %1) braucht eine Pipeline mit mindestens zwei Stages.</translation></message>
<message><source>Interval</source><translation>Intervall</translation></message>
<message><source>Intra-node link</source><translation>Link im Knoten</translation></message>
<message><source>Invalid</source><translation>Ungültig</translation></message>
<message><source>Inverter</source><translation>Wechselrichter</translation></message>
<message><source>It also misses the TPOT SLO.</source><translation>Er verfehlt auch das TPOT-SLO.</translation></message>
<message><source>It calibrates nothing.</source><translation>Er kalibriert nichts.</translation></message>
<message><source>It cannot split a bitsandbytes checkpoint by tensor parallelism.</source><translation>Es kann einen bitsandbytes-Checkpoint nicht per Tensor-Parallelität aufteilen.</translation></message>
<message><source>It costs %1 less.</source><translation>Es kostet %1 weniger.</translation></message>
<message><source>It costs %1 more.</source><translation>Es kostet %1 mehr.</translation></message>
<message><source>It differs from its prediction by a large factor.</source><translation>Er weicht um ein Vielfaches von seiner Prognose ab.</translation></message>
<message><source>It differs from the baseline at step %1, and at %2 of %3 steps in all; the largest gap is %4.</source><translation>Er weicht in Schritt %1 von der Baseline ab, insgesamt in %2 von %3 Schritten; die größte Abweichung ist %4.</translation></message>
<message><source>It discharges to keep the site's power under this and under the cap, and never charges past either.</source><translation>Sie entlädt sich, um die Leistung des Standorts darunter und unter dem Limit zu halten, und lädt nie darüber hinaus.</translation></message>
<message><source>It does not discharge below this.</source><translation>Darunter entlädt sie sich nicht.</translation></message>
<message><source>It does not fit on %1 (OOM): it needs %2 on a GPU that has %3.</source><translation>Er passt nicht auf %1 (OOM): Er braucht %2 auf einer GPU mit %3.</translation></message>
<message><source>It does not fit on %1.</source><translation>Es passt nicht auf %1.</translation></message>
<message><source>It does not fit.</source><translation>Es passt nicht.</translation></message>
<message><source>It does not load checkpoints quantised by %1.</source><translation>Es lädt keine mit %1 quantisierten Checkpoints.</translation></message>
<message><source>It does not say how many GPUs the jobs had.</source><translation>Die Ausgabe sagt nicht, wie viele GPUs die Jobs hatten.</translation></message>
<message><source>It does not say when each job started, so the remaining jobs may be planned to start too early.</source><translation>Die Startzeiten der Jobs fehlen, daher wird der Rest womöglich ab einem zu frühen Tag geplant.</translation></message>
<message><source>It does not show %1 numbered steps of training.</source><translation>Es zeigt keine %1 nummerierten Trainingsschritte.</translation></message>
<message><source>It does so with one replica down.</source><translation>Das gilt auch, wenn ein Replikat ausfällt.</translation></message>
<message><source>It draws %1 or more, which is over its power cap of %2.</source><translation>Er nimmt %1 oder mehr auf und liegt damit über seinem Leistungslimit von %2.</translation></message>
<message><source>It ends before the baseline does.</source><translation>Er endet vor der Baseline.</translation></message>
<message><source>It fits on %1, using %2 of each GPU's %3.</source><translation>Es passt auf %1, mit %2 von %3 je GPU.</translation></message>
<message><source>It fits on %1. %2 needs the most memory: %3 of each GPU's %4.</source><translation>Es passt auf %1. Die Phase „%2“ braucht am meisten: %3 von %4 je GPU.</translation></message>
<message><source>It fits, with %1 of KV cache on each GPU: room for %2 sequences of the mean length.</source><translation>Passt, mit %1 KV-Cache je GPU: Platz für %2 Sequenzen mit mittlerem Kontext.</translation></message>
<message><source>It has Llama 3.1 and 4, Qwen3, DeepSeek-V3 and gpt-oss.</source><translation>Es hat Llama 3.1 und 4, Qwen3, DeepSeek-V3 und gpt-oss.</translation></message>
<message><source>It has no spare replica.</source><translation>Sie hat kein Ersatzreplikat.</translation></message>
<message><source>It has no step in common with the baseline.</source><translation>Er hat keinen Schritt mit der Baseline gemeinsam.</translation></message>
<message><source>It holds more runs than the limit of %1.</source><translation>Die Zahl der Läufe liegt über der Grenze von %1.</translation></message>
<message><source>It holds no times.</source><translation>Es enthält keine Zeiten.</translation></message>
<message><source>It holds several runs: %1.</source><translation>Die Datei enthält mehrere Läufe: %1.</translation></message>
<message><source>It is fitted on the later half of the run so far.</source><translation>Die Prognose ist an die zweite Hälfte des bisherigen Laufs gefittet.</translation></message>
<message><source>It is fitted on the short runs.</source><translation>Die Prognose ist an die Kurzläufe gefittet.</translation></message>
<message><source>It is idle while its lowest phase is within this distance of 1 pu.</source><translation>Sie ruht, solange ihre niedrigste Phase so nah an 1 pu liegt.</translation></message>
<message><source>It is ignored.</source><translation>Es wird ignoriert.</translation></message>
<message><source>It is not clear which terminal this means.</source><translation>Es ist unklar, welcher Anschluss gemeint ist.</translation></message>
<message><source>It is sm_%1, and Loadline needs sm_%2 or later.</source><translation>Sie hat sm_%1, Loadline braucht sm_%2 oder neuer.</translation></message>
<message><source>It is the largest allowed batch size.</source><translation>Es ist die größte erlaubte Batch-Größe.</translation></message>
<message><source>It is the median of %1 providers, who asked %2 to %3 on demand in %4.</source><translation>Er ist der Median von %1 Anbietern, die im Zeitraum %4 auf Abruf %2 bis %3 verlangten.</translation></message>
<message><source>It joins every phase that this bus has.</source><translation>Der Anschluss erfolgt an allen Phasen dieses Busses.</translation></message>
<message><source>It lists no job of a campaign that Slurm knows as “%1”.</source><translation>Sie enthält keinen Job einer Kampagne, die Slurm als „%1“ kennt.</translation></message>
<message><source>It lists no job of a campaign that has begun.</source><translation>Sie enthält keinen begonnenen Job einer Kampagne.</translation></message>
<message><source>It loads this checkpoint only with torchao installed.</source><translation>Es lädt diesen Checkpoint nur, wenn torchao installiert ist.</translation></message>
<message><source>It matches the baseline over %1; the largest gap is %2.</source><translation>Er stimmt über %1 mit der Baseline überein; die größte Abweichung ist %2.</translation></message>
<message><source>It may not fit.</source><translation>Es passt womöglich nicht.</translation></message>
<message><source>It models only %1.</source><translation>Abgebildet wird nur %1.</translation></message>
<message><source>It models whole numbers from %1 to %2.</source><translation>Abgebildet werden ganze Zahlen von %1 bis %2.</translation></message>
<message><source>It names no run or job of “%1”, whose ids start with “%2”. All of it is charged to that study.</source><translation>Die Datei nennt keinen Lauf oder Job der Studie „%1“, deren IDs mit „%2“ beginnen. Alles wird dieser Studie angerechnet.</translation></message>
<message><source>It needs %1, and “%2” has %3.</source><translation>Bedarf: %1; „%2“ hat %3.</translation></message>
<message><source>It ran with %1, which Loadline does not model.</source><translation>Der Lauf nutzte %1, was Loadline nicht modelliert.</translation></message>
<message><source>It ran without CUDA graphs, or on the old engine.</source><translation>Es lief ohne CUDA-Graphen oder auf der alten Engine.</translation></message>
<message><source>It reads LLaMA-Factory, Axolotl, TRL, Accelerate, DeepSpeed and torchtitan files, and the commands of those, verl, Megatron and vllm serve.</source><translation>Es liest Dateien von LLaMA-Factory, Axolotl, TRL, Accelerate, DeepSpeed und torchtitan sowie deren Befehle und die von verl, Megatron und vllm serve.</translation></message>
<message><source>It reads: %1. A table with other headings needs its columns named.</source><translation>Es liest: %1. Bei einer Tabelle mit anderen Überschriften müssen die Spalten zugeordnet werden.</translation></message>
<message><source>It refuses FP16 for %1 models, which overflow in it.</source><translation>Es lehnt FP16 für %1-Modelle ab, die darin überlaufen.</translation></message>
<message><source>It runs on %1, but not on %2.</source><translation>Es läuft auf %1, aber nicht auf %2.</translation></message>
<message><source>It runs on neither %1 nor %2.</source><translation>Es läuft weder auf %1 noch auf %2.</translation></message>
<message><source>It runs out of host memory, or exceeds the memory margin.</source><translation>OOM auf dem Host oder innerhalb der Speicherreserve.</translation></message>
<message><source>It runs out of memory (OOM), by %1 on each GPU: the weights take %2, overheads %3, and one sequence of %4 tokens takes %5, but vLLM may use only %6.</source><translation>Der Speicher geht aus (OOM), je GPU fehlen %1: Die Gewichte brauchen %2, Overheads %3 und eine Sequenz von %4 Tokens %5, aber vLLM darf nur %6 nutzen.</translation></message>
<message><source>It should need only %1 of each GPU's %2, but a run of yours that needed about as much ran out of memory.</source><translation>Es sollte nur %1 von %2 je GPU brauchen, aber einem Ihrer Läufe mit ähnlichem Bedarf ging der Speicher aus.</translation></message>
<message><source>It takes %1 at once, and “%2” has %3.</source><translation>Die Studie braucht %1 zugleich, „%2“ hat %3.</translation></message>
<message><source>Item</source><translation>Element</translation></message>
<message><source>Its %1 steps of %2 calibrate “%3”. They are taken to have run on %4 × %5, with a global batch of %6: %7.</source><translation>Seine %1 Schritte zu %2 kalibrieren „%3“. Angenommen wird, dass sie auf %4 × %5 mit einem Global Batch von %6 liefen: %7.</translation></message>
<message><source>Its 90% range exceeds your limit, and no option is safely within it.</source><translation>Ihre Spanne überschreitet Ihr Limit, und keine Option liegt sicher darin.</translation></message>
<message><source>Its GEMMs ran at %1 TFLOP/s.</source><translation>Seine GEMMs liefen mit %1 TFLOP/s.</translation></message>
<message><source>Its config has keys that Loadline does not understand, so its sizes are a guess: %1.</source><translation>Seine Config hat Schlüssel, die Loadline nicht versteht; die Größen sind daher geraten: %1.</translation></message>
<message><source>Its exponent of %1 comes partly from a prior.</source><translation>Der Exponent %1 stützt sich auf einen Prior.</translation></message>
<message><source>Its exponent of %1 is fitted.</source><translation>Der Exponent %1 ist gefittet.</translation></message>
<message><source>Its file or folder, if its name is no repository. Commands then say YOUR_CHECKPOINT.</source><translation>Seine Datei oder sein Ordner, falls sein Name kein Repository ist. In Befehlen steht dann YOUR_CHECKPOINT.</translation></message>
<message><source>Its global batch of %1 does not divide over the job's %2.</source><translation>Sein Global Batch von %1 lässt sich nicht auf die %2 des Jobs aufteilen.</translation></message>
<message><source>Its links carried %1 GB/s.</source><translation>Seine Links übertrugen %1 GB/s.</translation></message>
<message><source>Its log counts epochs, not steps. Values per step are then per epoch.</source><translation>Sein Log zählt Epochen, keine Schritte. Angaben je Schritt gelten dann je Epoche.</translation></message>
<message><source>Its log covers %1 of that.</source><translation>Sein Log deckt davon %1 ab.</translation></message>
<message><source>Its loss is %1 %2.</source><translation>Sein Loss beträgt %1 %2.</translation></message>
<message><source>Its memory is tight, so try a few steps first.</source><translation>Der Speicher ist knapp; probieren Sie zuerst einige Schritte.</translation></message>
<message><source>Its micro batches have %1 tokens per GPU, but measured runs of this kind had %2 to %3.</source><translation>Seine Micro-Batches haben %1 Tokens pro GPU, die der gemessenen Läufe dieser Art %2 bis %3.</translation></message>
<message><source>Its model is taken to be %1.</source><translation>Als Modell gilt %1.</translation></message>
<message><source>Its name in reports.</source><translation>Der Name in Berichten.</translation></message>
<message><source>Its name in tables and run ids.</source><translation>Der Name in Tabellen und Lauf-IDs.</translation></message>
<message><source>Its name in the project tree.</source><translation>Der Name im Projektbaum.</translation></message>
<message><source>Its path counts from the folder of this file.</source><translation>Ihr Pfad gilt relativ zum Ordner dieser Datei.</translation></message>
<message><source>Its peak of %1 is more than the %2 has.</source><translation>Seine Spitze von %1 ist mehr, als die %2 hat.</translation></message>
<message><source>Its peaks are off by %1 MiB on average.</source><translation>Seine Spitzen weichen im Mittel um %1 MiB ab.</translation></message>
<message><source>Its power at a share of 1.</source><translation>Die Leistung beim Anteil 1.</translation></message>
<message><source>Its rows were split into runs by: %1.</source><translation>Die Zeilen wurden in Läufe aufgeteilt nach: %1.</translation></message>
<message><source>Its share at each of those times. Straight lines join them.</source><translation>Der Anteil zu jeder dieser Zeiten. Dazwischen wird linear interpoliert.</translation></message>
<message><source>Its sizes are a guess</source><translation>Die Größen sind geraten</translation></message>
<message><source>Its state of charge when a trial starts.</source><translation>Ihr Ladezustand zu Beginn eines Versuchs.</translation></message>
<message><source>Its state takes 12, 4, 2 or 8 bytes per trained parameter.</source><translation>Sein Zustand belegt 12, 4, 2 oder 8 Bytes pro trainiertem Parameter.</translation></message>
<message><source>Its steps take %1 times as long.</source><translation>Seine Schritte dauern %1-mal so lange.</translation></message>
<message><source>Its times do not give a step time.</source><translation>Seine Zeiten ergeben keine Schrittzeit.</translation></message>
<message><source>J per token</source><translation>J pro Token</translation></message>
<message><source>Job</source><translation>Job</translation></message>
<message><source>Jobs</source><translation>Jobs</translation></message>
<message><source>Jobs done: %1 of %2, with %3 spent. The rest is planned from %4.</source><translation>Fertige Jobs: %1 von %2, verbraucht: %3. Der Rest ist ab %4 geplant.</translation></message>
<message><source>Jobs in sacct's output are matched by this name, so it is pinned on export.</source><translation>Daran werden Jobs in der sacct-Ausgabe erkannt, daher legt ein Export ihn fest.</translation></message>
<message><source>Jobs in sacct's output that the campaign no longer has: %1. Their GPU-hours are charged.</source><translation>Jobs in der sacct-Ausgabe, die die Kampagne nicht mehr hat: %1. Ihre GPU-Stunden werden angerechnet.</translation></message>
<message><source>Jobs that are not of “%1” were left out: %2.</source><translation>Jobs, die nicht zu „%1“ gehören, wurden ausgelassen: %2.</translation></message>
<message><source>Jobs that resume from checkpoints run on spot instances.</source><translation>Jobs, die an Checkpoints fortsetzen, laufen auf Spot-Instanzen.</translation></message>
<message><source>Jobs whose time was too far from their estimate to calibrate other jobs: %1. Check that they ran as planned, starting with “%2”.</source><translation>Jobs, deren Dauer so weit von der Schätzung abwich, dass sie keine anderen korrigieren: %1. Prüfen Sie, ob sie wie geplant liefen, zuerst „%2“.</translation></message>
<message><source>K-bit preparation</source><translation>K-Bit-Vorbereitung</translation></message>
<message><source>KV cache</source><translation>KV-Cache</translation></message>
<message><source>KV cache (GiB)</source><translation>KV-Cache (GiB)</translation></message>
<message><source>KV cache (tokens)</source><translation>KV-Cache (Tokens)</translation></message>
<message><source>KV cache and state</source><translation>KV-Cache, Zustand</translation></message>
<message><source>KV cache per token</source><translation>KV-Cache pro Token</translation></message>
<message><source>KV heads</source><translation>KV-Heads</translation></message>
<message><source>KV limit %1</source><translation>KV-Limit %1</translation></message>
<message><source>KV rank</source><translation>KV-Rang</translation></message>
<message><source>KV transfer</source><translation>KV-Transfer</translation></message>
<message><source>KV-limited</source><translation>KV-begrenzt</translation></message>
<message><source>Keep %1 seed</source><translation>%1 Seed behalten</translation></message>
<message><source>Keep %1 seeds</source><translation>%1 Seeds behalten</translation></message>
<message><source>Keep a shorter stretch of time, such as the busiest day.</source><translation>Behalten Sie einen kürzeren Zeitraum, etwa den Tag mit der höchsten Last.</translation></message>
<message><source>Keep a stretch in which every GPU has readings.</source><translation>Behalten Sie einen Abschnitt, in dem jede GPU Messwerte hat.</translation></message>
<message><source>Keep at most %1.</source><translation>Behalten Sie höchstens %1.</translation></message>
<message><source>Keep configurations.csv beside the file. For a study, import its table of runs instead.</source><translation>Legen Sie configurations.csv neben die Datei. Für eine Studie importieren Sie stattdessen die Tabelle ihrer Läufe.</translation></message>
<message><source>Keep fewer; a site scales the trace to its own.</source><translation>Behalten Sie weniger; ein Standort skaliert den Lastgang auf seine eigenen.</translation></message>
<message><source>Keep it under %1 bytes.</source><translation>Bleiben Sie unter %1 Bytes.</translation></message>
<message><source>Keep loadline-cli beside loadline.</source><translation>Legen Sie loadline-cli neben loadline ab.</translation></message>
<message><source>Keep one of them.</source><translation>Behalten Sie eines davon.</translation></message>
<message><source>Keep one unbroken run, of a day at most.</source><translation>Behalten Sie einen ununterbrochenen Lauf von höchstens einem Tag.</translation></message>
<message><source>Keep one unbroken run.</source><translation>Behalten Sie einen lückenlosen Lauf.</translation></message>
<message><source>Keep one, or add a column called total_power_w.</source><translation>Behalten Sie eine Spalte, oder ergänzen Sie eine namens total_power_w.</translation></message>
<message><source>Keep prompt and response within %1 together.</source><translation>Halten Sie Prompt und Antwort zusammen bei höchstens %1.</translation></message>
<message><source>Keep targets.csv beside the protocol.</source><translation>Legen Sie targets.csv neben das Protokoll.</translation></message>
<message><source>Keep the commands up to the state that you want to study.</source><translation>Behalten Sie die Befehle bis zu dem Zustand, den Sie untersuchen wollen.</translation></message>
<message><source>Keep the runs that you need, or split the file.</source><translation>Behalten Sie nur die nötigen Läufe, oder teilen Sie die Datei auf.</translation></message>
<message><source>Keeps only each layer's input, and recomputes the rest.</source><translation>Behält nur die Eingabe jedes Layers und berechnet den Rest neu.</translation></message>
<message><source>Keeps power</source><translation>Last bleibt</translation></message>
<message><source>Keeps the actor's shards on the host while vLLM generates.</source><translation>Hält die Shards des Actors auf dem Host, während vLLM generiert.</translation></message>
<message><source>Keeps the optimizer's state on the host between updates.</source><translation>Hält den Optimizer-Zustand zwischen den Updates auf dem Host.</translation></message>
<message><source>Kept from OpenG2G; Loadline does not read this folder.</source><translation>Aus OpenG2G übernommen; Loadline liest diesen Ordner nicht.</translation></message>
<message><source>Kernel overhead</source><translation>Kernel-Overhead</translation></message>
<message><source>Key</source><translation>Schlüssel</translation></message>
<message><source>Key-value heads. They set the size of the KV cache.</source><translation>Key-Value-Heads. Sie bestimmen die Größe des KV-Caches.</translation></message>
<message><source>Keys of its config that were not read, and may affect its size or what it computes.</source><translation>Schlüssel seiner Konfiguration, die nicht gelesen wurden und seine Größe oder seine Berechnung beeinflussen können.</translation></message>
<message><source>Kind</source><translation>Art</translation></message>
<message><source>Knee</source><translation>Knick</translation></message>
<message><source>L, x0, k and b0 of b0 + L/(1 + e^(−k(log2 batch − x0))), in W, ms or tokens/s.</source><translation>L, x0, k und b0 von b0 + L/(1 + e^(−k(log2 batch − x0))), in W, ms oder Tokens pro Sekunde.</translation></message>
<message><source>LM-SimBench is by the LM-SimBench authors, under CC BY 4.0.</source><translation>LM-SimBench stammt von den LM-SimBench-Autoren und steht unter CC BY 4.0.</translation></message>
<message><source>LM-SimBench profiles</source><translation>LM-SimBench-Profile</translation></message>
<message><source>LR schedule</source><translation>LR-Schedule</translation></message>
<message><source>LR warm-up</source><translation>LR-Warm-up</translation></message>
<message><source>Label</source><translation>Name</translation></message>
<message><source>Large GEMMs reach the listed rate, as on GeForce cards.</source><translation>Große GEMMs erreichen die angegebene Rate, wie auf GeForce-Karten.</translation></message>
<message><source>Large vLLM defaults</source><translation>Große vLLM-Defaults</translation></message>
<message><source>Largest
gap</source><translation>Größte
Abw.</translation></message>
<message><source>Largest change within %1</source><translation>Größte Änderung binnen %1</translation></message>
<message><source>Largest image</source><translation>Größtes Bild</translation></message>
<message><source>Largest ramp</source><translation>Größte Rampe</translation></message>
<message><source>Largest video</source><translation>Größtes Video</translation></message>
<message><source>Last
loss</source><translation>Letzter
Loss</translation></message>
<message><source>Last epoch</source><translation>Letzte Epoche</translation></message>
<message><source>Last loss</source><translation>Letzter Loss</translation></message>
<message><source>Last step</source><translation>Endschritt</translation></message>
<message><source>Last value</source><translation>Endwert</translation></message>
<message><source>Latency</source><translation>Latenz</translation></message>
<message><source>Latency mixture</source><translation>Latenz-Mischverteilung</translation></message>
<message><source>Latency sigma</source><translation>Latenz-Sigma</translation></message>
<message><source>Latency step</source><translation>Latenzschritt</translation></message>
<message><source>Latent attention</source><translation>Latent Attention</translation></message>
<message><source>Latent attention needs a value head size.</source><translation>Latent Attention braucht eine Value-Head-Größe.</translation></message>
<message><source>Latent size</source><translation>Latente Größe</translation></message>
<message><source>Launch</source><translation>Start</translation></message>
<message><source>Launch config</source><translation>Startkonfiguration</translation></message>
<message><source>Launch configs</source><translation>Startkonfigurationen</translation></message>
<message><source>Launch order</source><translation>Startfolge</translation></message>
<message><source>Launch seed</source><translation>Start-Seed</translation></message>
<message><source>Layered summon</source><translation>Layered Summon</translation></message>
<message><source>Layers</source><translation>Layer</translation></message>
<message><source>Layers and max sequences</source><translation>Layer und max. Sequenzen</translation></message>
<message><source>Layers for multi-token prediction, which only training runs.</source><translation>Layer für Multi-Token-Prediction, die nur im Training laufen.</translation></message>
<message><source>Layers that differ</source><translation>Abweichende Layer</translation></message>
<message><source>Layers that have a plain MLP in place of experts.</source><translation>Layer mit einfachem MLP statt Experten.</translation></message>
<message><source>Layers whose plain MLP is left unquantised.</source><translation>Layer, deren einfaches MLP unquantisiert bleibt.</translation></message>
<message><source>Layers with a fixed-size state in place of attention.</source><translation>Layer mit einem Zustand fester Größe statt Attention.</translation></message>
<message><source>Layers with neither an MLP nor experts.</source><translation>Layer ohne MLP und ohne Experten.</translation></message>
<message><source>Layers with neither attention nor a recurrent state.</source><translation>Layer ohne Attention und ohne rekurrenten Zustand.</translation></message>
<message><source>Layout</source><translation>Layout</translation></message>
<message><source>Layouts</source><translation>Layouts</translation></message>
<message><source>Learning rate</source><translation>Lernrate</translation></message>
<message><source>Least load</source><translation>Geringste Last</translation></message>
<message><source>Leave more of the layout unset.</source><translation>Lassen Sie mehr davon offen.</translation></message>
<message><source>Leave out</source><translation>Auslassen</translation></message>
<message><source>Leave out --freeze.</source><translation>Lassen Sie --freeze weg.</translation></message>
<message><source>Leave out --noheader.</source><translation>Lassen Sie --noheader weg.</translation></message>
<message><source>Leave out one of the two.</source><translation>Lassen Sie eine der beiden Angaben weg.</translation></message>
<message><source>Leave out the figure's legend.</source><translation>Die Legende der Abbildung weglassen.</translation></message>
<message><source>Leave out the figure's title.</source><translation>Den Titel der Abbildung weglassen.</translation></message>
<message><source>Leave out “%1”</source><translation>„%1“ weglassen</translation></message>
<message><source>Leave ppm at 1 on transformers with a delta winding.</source><translation>Lassen Sie ppm bei Transformatoren mit Dreieckwicklung auf 1.</translation></message>
<message><source>Leave the tap out.</source><translation>Lassen Sie die Stufe weg.</translation></message>
<message><source>Leave this empty, and keep their sum within %1.</source><translation>Lassen Sie dies leer, und halten Sie ihre Summe bei höchstens %1.</translation></message>
<message><source>Leave this empty, or take the trace away.</source><translation>Lassen Sie dies leer, oder entfernen Sie den Trace.</translation></message>
<message><source>Leave this series out of the figure. May be repeated.</source><translation>Diese Reihe in der Abbildung weglassen. Mehrfach möglich.</translation></message>
<message><source>Leaves out the model's layers for multi-token prediction, if it has any.</source><translation>Lässt die Layer des Modells für Multi-Token-Prediction weg, falls es welche hat.</translation></message>
<message><source>Left for the GPUs: %1</source><translation>Für die GPUs bleiben %1</translation></message>
<message><source>Left out</source><translation>Ausgelassen</translation></message>
<message><source>Length</source><translation>Länge</translation></message>
<message><source>Length counts</source><translation>Häufigkeiten</translation></message>
<message><source>Lengths</source><translation>Längen</translation></message>
<message><source>Let it resume from checkpoints</source><translation>An Checkpoints fortsetzen lassen</translation></message>
<message><source>Let the run go on for a while.</source><translation>Lassen Sie den Lauf noch eine Weile laufen.</translation></message>
<message><source>Lets a preempted pair launch its remaining runs in a new allocation. That raises the worst case, and splits the pair.</source><translation>Lässt ein verdrängtes Paar seine übrigen Läufe in einer neuen Allokation starten. Das erhöht den Worst Case und trennt das Paar.</translation></message>
<message><source>Level</source><translation>Level</translation></message>
<message><source>Limit</source><translation>Limit</translation></message>
<message><source>Limit a step to %1 tokens</source><translation>Schritt auf %1 Tokens begrenzen</translation></message>
<message><source>Limit sequences to %1 tokens</source><translation>Sequenzen auf %1 Tokens begrenzen</translation></message>
<message><source>Limited by</source><translation>Begrenzt durch</translation></message>
<message><source>Limits</source><translation>Limits</translation></message>
<message><source>Limits are written as LOW:HIGH.</source><translation>Grenzen werden als LOW:HIGH geschrieben.</translation></message>
<message><source>Line</source><translation>Zeile</translation></message>
<message><source>Line numbers were skipped.</source><translation>Zeilennummern wurden übersprungen.</translation></message>
<message><source>Linear</source><translation>Linear</translation></message>
<message><source>Lines that were read</source><translation>Gelesene Zeilen</translation></message>
<message><source>Link</source><translation>Link</translation></message>
<message><source>Links</source><translation>Links</translation></message>
<message><source>List fewer values, or draw the runs at random.</source><translation>Zählen Sie weniger Werte auf, oder ziehen Sie die Läufe zufällig.</translation></message>
<message><source>List its values, or draw the runs at random.</source><translation>Zählen Sie die Werte auf, oder ziehen Sie die Läufe zufällig.</translation></message>
<message><source>List price</source><translation>Listenpreis</translation></message>
<message><source>List price
USD/h</source><translation>Listenpreis
USD/h</translation></message>
<message><source>List the nodes that the bus has, as in 632.1.3. If that phase is switched off on purpose, Loadline cannot solve this feeder.</source><translation>Nennen Sie die Knoten, die der Bus hat, etwa 632.1.3. Ist diese Phase absichtlich abgeschaltet, kann Loadline diesen Abgang nicht berechnen.</translation></message>
<message><source>List the points of the LR schedule in the order of their steps.</source><translation>Ordnen Sie die Stützstellen nach ihren Schritten.</translation></message>
<message><source>Llama 3 RoPE factor</source><translation>RoPE-Faktor (Llama 3)</translation></message>
<message><source>LoRA and QLoRA train small adapters. Full training updates every weight.</source><translation>LoRA und QLoRA trainieren kleine Adapter. Volles Training ändert jedes Gewicht.</translation></message>
<message><source>LoRA dropout</source><translation>LoRA-Dropout</translation></message>
<message><source>LoRA of rank %1</source><translation>LoRA mit Rang %1</translation></message>
<message><source>LoRA of rank 64</source><translation>LoRA mit Rang 64</translation></message>
<message><source>LoRA on 52,000 examples, for an 8B and a 14B model. Two or four, of which type, and at what cost?</source><translation>LoRA auf 52.000 Beispielen, für ein 8B- und ein 14B-Modell. Zwei oder vier, von welchem Typ, zu welchem Preis?</translation></message>
<message><source>LoRA on an 8B model</source><translation>LoRA auf einem 8B-Modell</translation></message>
<message><source>LoRA or QLoRA</source><translation>LoRA oder QLoRA</translation></message>
<message><source>LoRA rank</source><translation>LoRA-Rang</translation></message>
<message><source>LoRA rank %1 on %2</source><translation>LoRA-Rang %1 auf %2</translation></message>
<message><source>LoRA targets</source><translation>LoRA-Ziele</translation></message>
<message><source>LoRA trains small adapters on frozen weights, and QLoRA holds those in 4 bits.</source><translation>LoRA trainiert kleine Adapter auf eingefrorenen Gewichten, QLoRA hält diese in 4 Bit.</translation></message>
<message><source>Load</source><translation>Last</translation></message>
<message><source>Load
requests/s</source><translation>Last
Anfr./s</translation></message>
<message><source>Load
tokens/s</source><translation>Last
Tokens/s</translation></message>
<message><source>Load (requests/s)</source><translation>Last (Anfragen/s)</translation></message>
<message><source>Load over time</source><translation>Last über die Zeit</translation></message>
<message><source>Load shifts</source><translation>Lastverlagerungen</translation></message>
<message><source>Load the model in 16 bits</source><translation>Modell in 16 Bit laden</translation></message>
<message><source>Loadline cannot write this type of file.</source><translation>Loadline kann diesen Dateityp nicht schreiben.</translation></message>
<message><source>Loadline does not recognise this file.</source><translation>Loadline erkennt diese Datei nicht.</translation></message>
<message><source>Loadline does not recognise this launch config.</source><translation>Dies ist keine Startkonfiguration, die Loadline kennt.</translation></message>
<message><source>Loadline ended with unsaved work, of which there is a draft from %1.</source><translation>Loadline wurde mit ungespeicherter Arbeit beendet. Es gibt einen Entwurf davon (Stand: %1).</translation></message>
<message><source>Loadline has no measured step time for %1, so this time is extrapolated.</source><translation>Loadline hat keine gemessene Schrittzeit für %1, daher ist diese Zeit extrapoliert.</translation></message>
<message><source>Loadline knows no command that starts this job.</source><translation>Loadline kennt keinen Befehl, der diesen Job startet.</translation></message>
<message><source>Loadline models one for each transformer. Disable the other only if it is a mistake.</source><translation>Loadline bildet eines je Transformator ab. Deaktivieren Sie das andere nur, wenn es ein Fehler ist.</translation></message>
<message><source>Loadline models regulators only in their forward mode. Fix the taps.</source><translation>Loadline bildet Stufenregler nur im Vorwärtsbetrieb ab. Legen Sie die Stufen fest.</translation></message>
<message><source>Loadline models that mode only for delays above 0.</source><translation>Loadline bildet diesen Modus nur für Verzögerungen über 0 ab.</translation></message>
<message><source>Loadline needs its config.json.</source><translation>Loadline braucht seine config.json.</translation></message>
<message><source>Loadline opens and closes only whole terminals of lines, transformers, loads and capacitors.</source><translation>Loadline öffnet und schließt nur ganze Anschlüsse von Leitungen, Transformatoren, Lasten und Kondensatoren.</translation></message>
<message><source>Loadline project (*.loadline)</source><translation>Loadline-Projekt (*.loadline)</translation></message>
<message><source>Loadline reads no shapes. Give the shape's peak as kW instead.</source><translation>Loadline liest keine Profile. Geben Sie stattdessen die Spitze des Profils als kW an.</translation></message>
<message><source>Loadline solves snapshots, and no other mode.</source><translation>Loadline berechnet Momentaufnahmen und keinen anderen Modus.</translation></message>
<message><source>Loadline writes a job array and submits nothing. Its ledger ensures that no run is launched twice, however often you submit it.</source><translation>Loadline schreibt ein Job-Array und reicht nichts ein. Sein Journal sorgt dafür, dass kein Lauf zweimal startet, egal wie oft Sie es einreichen.</translation></message>
<message><source>Loads and capacitors that open switches cut off, and that are left out with their buses: %1.</source><translation>Lasten und Kondensatoren, die offene Schalter abtrennen und die samt ihren Bussen entfallen: %1.</translation></message>
<message><source>Local copy</source><translation>Lokale Kopie</translation></message>
<message><source>Log x-axis</source><translation>Log. x-Achse</translation></message>
<message><source>Log y-axis</source><translation>Log. y-Achse</translation></message>
<message><source>Log-probs</source><translation>Log-Probs</translation></message>
<message><source>Logged</source><translation>Laut Log</translation></message>
<message><source>Logged run</source><translation>Geloggter Lauf</translation></message>
<message><source>Logged runs</source><translation>Geloggte Läufe</translation></message>
<message><source>Logistic</source><translation>Logistisch</translation></message>
<message><source>Logits</source><translation>Logits</translation></message>
<message><source>Longest</source><translation>Längste</translation></message>
<message><source>Longest TTFT</source><translation>Längste TTFT</translation></message>
<message><source>Longest response</source><translation>Max. Antwort</translation></message>
<message><source>Look for a missing comma, colon, quote or bracket there or just before.</source><translation>Prüfen Sie, ob dort oder kurz davor ein Komma, Doppelpunkt, Anführungszeichen oder eine Klammer fehlt.</translation></message>
<message><source>Look for a mistyped exponent.</source><translation>Suchen Sie nach einem vertippten Exponenten.</translation></message>
<message><source>Look for a size with too many digits.</source><translation>Suchen Sie nach einer Größe mit zu vielen Ziffern.</translation></message>
<message><source>Look for a wrong time, or give the unit in the column's name, as in time_ms.</source><translation>Suchen Sie nach einer falschen Zeit, oder nennen Sie die Einheit im Spaltennamen, wie in time_ms.</translation></message>
<message><source>Look for aliases or variables that repeat one another.</source><translation>Suchen Sie nach Aliasen oder Variablen, die einander wiederholen.</translation></message>
<message><source>Loosen the SLO</source><translation>SLO lockern</translation></message>
<message><source>Loss</source><translation>Loss</translation></message>
<message><source>Loss (nats)</source><translation>Loss (nats)</translation></message>
<message><source>Loss = %1 + %2 / N^%3 + %4 / D^%5, for N parameters and D tokens.</source><translation>Loss = %1 + %2 / N^%3 + %4 / D^%5, für N Parameter und D Tokens.</translation></message>
<message><source>Loss Cur&amp;ves</source><translation>Loss-Kur&amp;ven</translation></message>
<message><source>Loss by compute</source><translation>Loss nach Compute</translation></message>
<message><source>Loss by model size</source><translation>Loss nach Modellgröße</translation></message>
<message><source>Loss curves</source><translation>Loss-Kurven</translation></message>
<message><source>Loss curves of a 400M model. Which run reaches a loss soonest, and where will the unfinished one end?</source><translation>Loss-Kurven eines 400M-Modells. Welcher Lauf erreicht einen Loss zuerst, und wo endet der unfertige?</translation></message>
<message><source>Loss curves of this model and data, or a scaling law.</source><translation>Loss-Kurven dieses Modells mit diesen Daten, oder ein Scaling Law.</translation></message>
<message><source>Loss minus that of “%1”</source><translation>Loss-Differenz zu „%1“</translation></message>
<message><source>Loss of the first %1 runs; filter for others</source><translation>Loss der ersten %1 Läufe; andere per Filter</translation></message>
<message><source>Losses can be compared only on the same data and tokenizer.</source><translation>Loss-Werte sind nur bei gleichen Daten und gleichem Tokenizer vergleichbar.</translation></message>
<message><source>Losses of several ranks were averaged for each step: %1.</source><translation>Loss-Werte mehrerer Ranks wurden je Schritt gemittelt: %1.</translation></message>
<message><source>Losses that are NaN or spurious zeros were left out: %1.</source><translation>Loss-Werte, die keine Zahlen oder falsche Nullen sind, wurden ausgelassen: %1.</translation></message>
<message><source>Losses that share a step, with nothing to tell them apart, were averaged: %1.</source><translation>Loss-Werte desselben Schritts, die nichts unterscheidet, wurden gemittelt: %1.</translation></message>
<message><source>Low</source><translation>Unten</translation></message>
<message><source>Low noise</source><translation>Rauschen unten</translation></message>
<message><source>Low power</source><translation>Last unten</translation></message>
<message><source>Low voltage</source><translation>Unterspannung</translation></message>
<message><source>Low, from</source><translation>Unten, von</translation></message>
<message><source>Low, to</source><translation>Unten, bis</translation></message>
<message><source>Lower limit</source><translation>Untergrenze</translation></message>
<message><source>Lower the resolution, or save a PDF or an SVG.</source><translation>Senken Sie die Auflösung, oder speichern Sie ein PDF oder SVG.</translation></message>
<message><source>Lowest</source><translation>Niedrigster</translation></message>
<message><source>Lowest
%1</source><translation>Min.
%1</translation></message>
<message><source>Lowest
USD/h</source><translation>Niedrigster
USD/h</translation></message>
<message><source>Lowest and highest voltage</source><translation>Min. und max. Spannung</translation></message>
<message><source>Lowest charge
%</source><translation>Tiefststand
%</translation></message>
<message><source>Lowest cost</source><translation>Geringste Kosten</translation></message>
<message><source>Lowest loss</source><translation>Min. Loss</translation></message>
<message><source>Lowest power limit</source><translation>Niedrigstes Limit</translation></message>
<message><source>Lowest validation loss</source><translation>Min. Val.-Loss</translation></message>
<message><source>Lowest voltage</source><translation>Min. Spannung</translation></message>
<message><source>Lowest voltage
pu</source><translation>Tiefste Spannung
pu</translation></message>
<message><source>ML.ENERGY</source><translation>ML.ENERGY</translation></message>
<message><source>ML.ENERGY results</source><translation>Ergebnisse von ML.ENERGY</translation></message>
<message><source>MLP</source><translation>MLP</translation></message>
<message><source>MLP bias</source><translation>MLP-Bias</translation></message>
<message><source>MLP size</source><translation>MLP-Größe</translation></message>
<message><source>MLP width</source><translation>MLP-Breite</translation></message>
<message><source>MLP-only layers</source><translation>Reine MLP-Layer</translation></message>
<message><source>MTP layers</source><translation>MTP-Layer</translation></message>
<message><source>MW</source><translation>MW</translation></message>
<message><source>Make one of a job, a fleet or a site that uses it.</source><translation>Erstellen Sie eine von einem Job, einer Flotte oder einem Standort, die darauf beruhen.</translation></message>
<message><source>Make the figure larger or the font smaller.</source><translation>Vergrößern Sie die Abbildung, oder verkleinern Sie die Schrift.</translation></message>
<message><source>Make the first a multiple of the second.</source><translation>Die erste Zahl muss ein Vielfaches der zweiten sein.</translation></message>
<message><source>Make the train batch size times the group size a multiple of %1.</source><translation>Machen Sie Train-Batch mal Gruppengröße zu einem Vielfachen von %1.</translation></message>
<message><source>Make the two files agree.</source><translation>Gleichen Sie die beiden Dateien ab.</translation></message>
<message><source>Mamba layers</source><translation>Mamba-Layer</translation></message>
<message><source>Mamba's groups, or linear attention's key heads.</source><translation>Die Gruppen von Mamba oder die Key-Heads der linearen Attention.</translation></message>
<message><source>Matches</source><translation>Stimmt</translation></message>
<message><source>Max at once</source><translation>Zugleich</translation></message>
<message><source>Max batched tokens</source><translation>Max. Batch-Tokens</translation></message>
<message><source>Max job time</source><translation>Max. Jobdauer</translation></message>
<message><source>Max load</source><translation>Max. Last</translation></message>
<message><source>Max model length</source><translation>Max. Modelllänge</translation></message>
<message><source>Max output tokens</source><translation>Max. Output-Tokens</translation></message>
<message><source>Max power</source><translation>Max. Leistung</translation></message>
<message><source>Max prompt length</source><translation>Max. Promptlänge</translation></message>
<message><source>Max response length</source><translation>Max. Antwortlänge</translation></message>
<message><source>Max sequences</source><translation>Max. Sequenzen</translation></message>
<message><source>Max sequences, vocabulary and max batched tokens</source><translation>Max. Sequenzen, Vokabular und max. Batch-Tokens</translation></message>
<message><source>Max steps</source><translation>Max. Schritte</translation></message>
<message><source>Maximum</source><translation>Max.</translation></message>
<message><source>Mean</source><translation>Mittel</translation></message>
<message><source>Mean
batch</source><translation>Mittl.
Batch</translation></message>
<message><source>Mean
kW</source><translation>Mittel
kW</translation></message>
<message><source>Mean
ms</source><translation>Mittel
ms</translation></message>
<message><source>Mean E2E
s</source><translation>Ø E2E
s</translation></message>
<message><source>Mean KV heads</source><translation>KV-Heads (Ø)</translation></message>
<message><source>Mean MLP size</source><translation>MLP-Größe (Ø)</translation></message>
<message><source>Mean TPOT</source><translation>Mittlere TPOT</translation></message>
<message><source>Mean TPOT
ms</source><translation>Ø TPOT
ms</translation></message>
<message><source>Mean TTFT
ms</source><translation>Ø TTFT
ms</translation></message>
<message><source>Mean length</source><translation>Mittlere Länge</translation></message>
<message><source>Mean output</source><translation>Mittlere Ausgabe</translation></message>
<message><source>Mean power</source><translation>Mittlere Last</translation></message>
<message><source>Mean prompt</source><translation>Prompt (Ø)</translation></message>
<message><source>Mean response</source><translation>Antwort (Ø)</translation></message>
<message><source>Mean time (ms)</source><translation>Mittlere Zeit (ms)</translation></message>
<message><source>Measure again without that.</source><translation>Messen Sie ohne das erneut.</translation></message>
<message><source>Measured</source><translation>Gemessen</translation></message>
<message><source>Measured %1</source><translation>%1 gemessen</translation></message>
<message><source>Measured (%1)</source><translation>Gemessen (%1)</translation></message>
<message><source>Measured GiB</source><translation>Gemessen GiB</translation></message>
<message><source>Measured RL Ru&amp;n</source><translation>RL-Messl&amp;auf</translation></message>
<message><source>Measured RL run</source><translation>RL-Messlauf</translation></message>
<message><source>Measured RL runs</source><translation>Gemessene RL-Läufe</translation></message>
<message><source>Measured TPOT
ms</source><translation>TPOT gemessen
ms</translation></message>
<message><source>Measured TTFT
ms</source><translation>TTFT gemessen
ms</translation></message>
<message><source>Measured Training R&amp;un</source><translation>Trainings-Messla&amp;uf</translation></message>
<message><source>Measured and predicted</source><translation>Messung und Prognose</translation></message>
<message><source>Measured data has no what-if.</source><translation>Von Messdaten gibt es keine Variante.</translation></message>
<message><source>Measured operators</source><translation>Operatoren, Messung</translation></message>
<message><source>Measured peak of each rank</source><translation>Gemessene Spitze je Rank</translation></message>
<message><source>Measured run</source><translation>Messlauf</translation></message>
<message><source>Measured runs</source><translation>Messläufe</translation></message>
<message><source>Measured step</source><translation>Schritt, Messung</translation></message>
<message><source>Measured training runs</source><translation>Gemessene Trainings</translation></message>
<message><source>Measured: %1, from %2.</source><translation>Gemessen: %1, Quelle: %2.</translation></message>
<message><source>Measured: %1.</source><translation>Gemessen: %1.</translation></message>
<message><source>Measured: this model was run on this GPU, layout and workload.</source><translation>Gemessen: Dieses Modell lief mit dieser GPU, diesem Layout und diesem Workload.</translation></message>
<message><source>Measurements</source><translation>Messungen</translation></message>
<message><source>Measurements come from a file.</source><translation>Messungen stammen aus einer Datei.</translation></message>
<message><source>Media input</source><translation>Medieneingabe</translation></message>
<message><source>Median</source><translation>Median</translation></message>
<message><source>Median
ms</source><translation>Median
ms</translation></message>
<message><source>Median ITL</source><translation>Median-ITL</translation></message>
<message><source>Median ITL
ms</source><translation>Median-ITL
ms</translation></message>
<message><source>Median and 90% range</source><translation>Median und 90-%-Spanne</translation></message>
<message><source>Megatron cannot combine activation offloading with gradient checkpointing.</source><translation>Megatron kann Aktivierungs-Offload nicht mit Gradient Checkpointing kombinieren.</translation></message>
<message><source>Megatron cannot split experts that have biases.</source><translation>Megatron kann Experten mit Bias nicht aufteilen.</translation></message>
<message><source>Megatron does not shard gradients or weights in a pipeline; it is modelled as if it did.</source><translation>Megatron shardet in einer Pipeline weder Gradienten noch Gewichte; gerechnet wird, als ginge es.</translation></message>
<message><source>Megatron flags, for a script of your own</source><translation>Megatron-Flags für ein eigenes Skript</translation></message>
<message><source>Megatron offloads only Adam.</source><translation>Megatron lagert nur Adam aus.</translation></message>
<message><source>Megatron shards gradients and weights only with Adam.</source><translation>Megatron shardet Gradienten und Gewichte nur mit Adam.</translation></message>
<message><source>Megatron takes no seed of 0.</source><translation>Megatron nimmt den Seed 0 nicht an.</translation></message>
<message><source>Megatron then saves every attention score, so choose unfused attention.</source><translation>Megatron speichert dann jeden Score; wählen Sie daher Unfused Attention.</translation></message>
<message><source>Megatron's Muon does not run in FP16.</source><translation>Megatrons Muon läuft nicht in FP16.</translation></message>
<message><source>Megatron's deterministic mode excludes overlapping TP.</source><translation>Megatrons deterministischer Modus schließt das Überlappen von TP aus.</translation></message>
<message><source>Megatron's deterministic mode excludes the fused loss.</source><translation>Megatrons deterministischer Modus schließt den Fused Loss aus.</translation></message>
<message><source>Megatron's, exact</source><translation>Megatron, exakt</translation></message>
<message><source>Megatron's, within 5%</source><translation>Megatron, bis 5 %</translation></message>
<message><source>Megatron-DeepSpeed takes no vp or cp, and no tp above the number of key-value heads.</source><translation>Megatron-DeepSpeed kennt weder vp noch cp und kein tp über der Zahl der Key-Value-Heads.</translation></message>
<message><source>Megatron-DeepSpeed trains only in BF16 or FP16.</source><translation>Megatron-DeepSpeed trainiert nur in BF16 oder FP16.</translation></message>
<message><source>Memory</source><translation>Speicher</translation></message>
<message><source>Memory
GiB</source><translation>Speicher
GiB</translation></message>
<message><source>Memory (GiB)</source><translation>Speicher (GiB)</translation></message>
<message><source>Memory and time</source><translation>Speicher, Zeit</translation></message>
<message><source>Memory headroom</source><translation>Speicherspielraum</translation></message>
<message><source>Memory is corrected by the start-up log “%1”.</source><translation>Der Speicher ist durch das Start-Log „%1“ korrigiert.</translation></message>
<message><source>Memory is tight on %1, and the job does not run on %2.</source><translation>Auf %1 wird es knapp, und auf %2 läuft es nicht.</translation></message>
<message><source>Memory is tight on %1.</source><translation>Auf %1 wird es knapp.</translation></message>
<message><source>Memory is tight on %1: it needs about %2 of each GPU's %3, and may run out (OOM).</source><translation>Auf %1 ist der Speicher knapp: Er braucht etwa %2 von %3 je GPU, und der Speicher kann ausgehen (OOM).</translation></message>
<message><source>Memory is tight: CUDA graphs and start-up peaks must fit into the %1 outside vLLM's share, and may not.</source><translation>Knapp: CUDA-Graphen und Startspitzen müssen in die %1 jenseits des vLLM-Anteils passen, was nicht sicher ist.</translation></message>
<message><source>Memory is tight: the longest sequence fits with only %1 to spare, so vLLM may not start.</source><translation>Knapp: Neben der längsten Sequenz bleiben nur %1 übrig; vLLM startet vielleicht nicht.</translation></message>
<message><source>Memory is tight: the model's sizes are a guess, and only %1 is free.</source><translation>Knapp: Die Größen des Modells sind geraten, und es bleiben nur %1 übrig.</translation></message>
<message><source>Memory margin</source><translation>Speicherreserve</translation></message>
<message><source>Memory of one GPU</source><translation>Speicher einer GPU</translation></message>
<message><source>Memory per GPU</source><translation>Speicher je GPU</translation></message>
<message><source>Memory suffices, but %1 tokens is beyond the model's context of %2. The command overrides vLLM's check; extend the context in config.json, or long sequences will fail.</source><translation>Knapp: Der Speicher reicht, aber %1 Tokens übersteigen den Kontext des Modells von %2. Der Befehl übergeht die Prüfung von vLLM; erweitern Sie den Kontext in config.json, sonst scheitern lange Sequenzen.</translation></message>
<message><source>Merged patches</source><translation>Vereinte Patches</translation></message>
<message><source>Mesh links</source><translation>Mesh-Links</translation></message>
<message><source>Met</source><translation>Erfüllt</translation></message>
<message><source>Met in %1 of trials</source><translation>In %1 der Versuche eingehalten</translation></message>
<message><source>Method</source><translation>Methode</translation></message>
<message><source>MiB</source><translation>MiB</translation></message>
<message><source>Micro batch size</source><translation>Micro-Batch-Größe</translation></message>
<message><source>Million requests per month</source><translation>Mio. Anfragen im Monat</translation></message>
<message><source>Mini batch size</source><translation>Mini-Batch</translation></message>
<message><source>Minimum</source><translation>Min.</translation></message>
<message><source>Minutes</source><translation>Minuten</translation></message>
<message><source>Missed</source><translation>Verfehlt</translation></message>
<message><source>Missing files</source><translation>Dateien fehlen</translation></message>
<message><source>Mixture of experts</source><translation>Mixture of Experts</translation></message>
<message><source>MoE &amp;Pilot</source><translation>MoE-&amp;Pilotlauf</translation></message>
<message><source>Mode</source><translation>Betriebsart</translation></message>
<message><source>Model</source><translation>Modell</translation></message>
<message><source>Model to pre-train</source><translation>Modell für das Pre-Training</translation></message>
<message><source>Model to serve</source><translation>Bereitgestelltes Modell</translation></message>
<message><source>Model, precision and GPUs per replica</source><translation>Modell, Präzision und GPUs je Replikat</translation></message>
<message><source>Models</source><translation>Modelle</translation></message>
<message><source>More SLO limits</source><translation>Weitere SLO-Limits</translation></message>
<message><source>More batch sizes for the table and plots. They are never recommended.</source><translation>Weitere Batch-Größen für Tabelle und Diagramme. Sie werden nie empfohlen.</translation></message>
<message><source>More caps</source><translation>Mehr Limits</translation></message>
<message><source>More job settings</source><translation>Mehr zum Job</translation></message>
<message><source>More than the prompt</source><translation>Mehr als der Prompt</translation></message>
<message><source>Move here</source><translation>Hierher verlegen</translation></message>
<message><source>Move it above the first Solve and CalcVoltageBases.</source><translation>Setzen Sie es vor das erste Solve und CalcVoltageBases.</translation></message>
<message><source>Move it, or export into another folder.</source><translation>Verschieben Sie sie, oder exportieren Sie in einen anderen Ordner.</translation></message>
<message><source>Move this above New Circuit.</source><translation>Setzen Sie dies vor New Circuit.</translation></message>
<message><source>Move to bus %1</source><translation>An Bus %1 verlegen</translation></message>
<message><source>Move “%1” here</source><translation>„%1“ hierher verlegen</translation></message>
<message><source>Moves this to an allocation of that type, which is added if there is none.</source><translation>Wechselt zu einem Kontingent dieses Typs; fehlt es, wird es angelegt.</translation></message>
<message><source>N-grams</source><translation>N-Gramme</translation></message>
<message><source>NVIDIA's performance recipes for Qwen3 in Megatron-Bridge</source><translation>NVIDIAs Performance-Rezepte für Qwen3 in Megatron-Bridge</translation></message>
<message><source>NVLink</source><translation>NVLink</translation></message>
<message><source>NVLink
GB/s</source><translation>NVLink
GB/s</translation></message>
<message><source>NVLink or PCIe, each at the price of your allocation with that link</source><translation>NVLink oder PCIe, jeweils zum Preis Ihres Kontingents mit diesem Link</translation></message>
<message><source>NVLink or similar</source><translation>NVLink o. Ä.</translation></message>
<message><source>NaN is taken as not given.</source><translation>NaN gilt als nicht angegeben.</translation></message>
<message><source>NaN or a spurious zero</source><translation>NaN oder falsche Null</translation></message>
<message><source>Name</source><translation>Name</translation></message>
<message><source>Name a GPU, such as H100.</source><translation>Nennen Sie eine GPU, etwa H100.</translation></message>
<message><source>Name another format, or leave out --format.</source><translation>Nennen Sie ein anderes Format, oder lassen Sie --format weg.</translation></message>
<message><source>Name between 1 and %1.</source><translation>Nennen Sie 1 bis %1.</translation></message>
<message><source>Name in Slurm</source><translation>Name in Slurm</translation></message>
<message><source>Name it, as in term=1.</source><translation>Nennen Sie ihn, etwa term=1.</translation></message>
<message><source>Name that study with --study, or give other files.</source><translation>Nennen Sie jene Studie mit --study, oder geben Sie andere Dateien an.</translation></message>
<message><source>Name the feeder's main file.</source><translation>Nennen Sie die Hauptdatei des Abgangs.</translation></message>
<message><source>Name the pair, or remove the row.</source><translation>Nennen Sie das Paar, oder entfernen Sie die Zeile.</translation></message>
<message><source>Name the phase with the bus, as in bus=675.3.</source><translation>Nennen Sie die Phase beim Bus, etwa bus=675.3.</translation></message>
<message><source>Name ttft, tpot, itl or e2e, and mean, p50, p90, p95 or p99, as in ttft_p99_s.</source><translation>Nennen Sie ttft, tpot, itl oder e2e sowie mean, p50, p90, p95 oder p99, wie in ttft_p99_s.</translation></message>
<message><source>Name two items of one list.</source><translation>Nennen Sie zwei Elemente derselben Liste.</translation></message>
<message><source>Named &amp;Variant</source><translation>Benannte &amp;Variante</translation></message>
<message><source>Named variant</source><translation>Benannte Variante</translation></message>
<message><source>Named variants</source><translation>Benannte Varianten</translation></message>
<message><source>Neat packing</source><translation>Neat Packing</translation></message>
<message><source>Needed for the budget cap</source><translation>Für das Budgetlimit nötig</translation></message>
<message><source>Network</source><translation>Netzwerk</translation></message>
<message><source>No</source><translation>Nein</translation></message>
<message><source>No GPU fails.</source><translation>Keine GPU fällt aus.</translation></message>
<message><source>No GPU type runs the job on two of these GPU counts.</source><translation>Kein GPU-Typ führt den Job auf zwei dieser GPU-Zahlen aus.</translation></message>
<message><source>No MLP</source><translation>Ohne MLP</translation></message>
<message><source>No MTP layer</source><translation>Ohne MTP-Layer</translation></message>
<message><source>No NVIDIA GPU is visible.</source><translation>Es ist keine NVIDIA-GPU sichtbar.</translation></message>
<message><source>No NVIDIA driver is installed.</source><translation>Es ist kein NVIDIA-Treiber installiert.</translation></message>
<message><source>No NVLink on this GPU</source><translation>Diese GPU hat kein NVLink</translation></message>
<message><source>No allowed batch size can run.</source><translation>Keine erlaubte Batch-Größe kann laufen.</translation></message>
<message><source>No allowed batch size meets the TPOT SLO of %1.</source><translation>Keine erlaubte Batch-Größe hält das TPOT-SLO von %1 ein.</translation></message>
<message><source>No attention</source><translation>Ohne Attention</translation></message>
<message><source>No batch sizes stay under the power cap of %1 and also meet every TPOT SLO and load. The lowest power is %2, for %3.</source><translation>Keine Batch-Größen bleiben unter dem Leistungslimit von %1 und erfüllen zugleich jedes TPOT-SLO und jede Last. Die geringste Leistung ist %2, für %3.</translation></message>
<message><source>No batch sizes that meet the TPOT SLOs and the loads draw less than %1, so the fleet needs fewer replicas.</source><translation>Keine Batch-Größen, die TPOT-SLOs und Last erfüllen, brauchen weniger als %1; die Flotte braucht also weniger Replikate.</translation></message>
<message><source>No bus is chosen.</source><translation>Es ist kein Bus gewählt.</translation></message>
<message><source>No bus is monitored. Monitor at least one.</source><translation>Kein Bus wird überwacht. Lassen Sie mindestens einen übrig.</translation></message>
<message><source>No cap on GPU-hours, cost, GPUs or power is set.</source><translation>Für GPU-Stunden, Kosten, GPUs und Leistung ist kein Limit gesetzt.</translation></message>
<message><source>No caps apply to “%1”.</source><translation>Für „%1“ gelten keine Limits.</translation></message>
<message><source>No column names the GPUs, and rows this close may be several in turn. The trace is the power of a single GPU, and not their sum.</source><translation>Keine Spalte benennt die GPUs, und so dichte Zeilen können abwechselnd von mehreren stammen. Der Verlauf ist die Leistung einer einzelnen GPU, nicht ihre Summe.</translation></message>
<message><source>No column names the GPUs, but the rows come %1 at a time, and are added up as %2.</source><translation>Keine Spalte nennt die GPUs, aber die Zeilen kommen zu je %1 und werden als %2 addiert.</translation></message>
<message><source>No completed run covers %1.</source><translation>Von keinem abgeschlossenen Lauf abgedeckt: %1.</translation></message>
<message><source>No configuration has an outcome, so none refits the predictors.</source><translation>Keine Konfiguration hat ein Ergebnis; die Prädiktoren werden daher nicht neu gefittet.</translation></message>
<message><source>No control</source><translation>Ungeregelt</translation></message>
<message><source>No control
GPUs</source><translation>Ungeregelt
GPUs</translation></message>
<message><source>No control
tokens/s</source><translation>Ungeregelt
Tokens/s</translation></message>
<message><source>No end on record</source><translation>Kein Ende erfasst</translation></message>
<message><source>No fleet meets the SLO. The closest is %1 × %2.</source><translation>Keine Flotte hält das SLO ein. Am nächsten kommt %1 × %2.</translation></message>
<message><source>No fleet serves “%1”, so this trace has no effect.</source><translation>„%1“ läuft in keiner Flotte; dieser Lastgang hat daher keine Wirkung.</translation></message>
<message><source>No job comes from these lines.</source><translation>Aus diesen Zeilen entsteht kein Job.</translation></message>
<message><source>No known module is named, so adapters on all linear layers are modelled.</source><translation>Kein bekanntes Modul ist genannt, daher werden Adapter auf allen linearen Layern berechnet.</translation></message>
<message><source>No layout fits. The one that needs the least memory is: %1.</source><translation>Kein Layout passt. Das sparsamste ist: %1.</translation></message>
<message><source>No layout is valid for this GPU count and batch.</source><translation>Für diese GPU-Zahl und diesen Batch ist kein Layout gültig.</translation></message>
<message><source>No limit applies yet.</source><translation>Noch gilt kein Limit.</translation></message>
<message><source>No load can be shifted. That needs a feeder, two data centres that serve the same model, and a capacity above its fleet's GPUs at one of them.</source><translation>Es kann keine Last verlagert werden. Dazu braucht es einen Abgang, zwei Rechenzentren mit demselben Modell und in einem davon mehr Kapazität, als seine Flotte an GPUs hat.</translation></message>
<message><source>No measured fine-tuning run covers: %1.</source><translation>Kein gemessener Fine-Tuning-Lauf hat: %1.</translation></message>
<message><source>No measured run covers %1 on the %2.</source><translation>Kein Messlauf nutzt %1 auf %2.</translation></message>
<message><source>No measured run covers %1 with LoRA on such a model.</source><translation>Kein gemessener Lauf hat %1 mit LoRA auf einem solchen Modell.</translation></message>
<message><source>No measured run covers %1 with an MoE model.</source><translation>Kein Messlauf nutzt %1 mit Experten.</translation></message>
<message><source>No measured run covers GPUs connected by PCIe.</source><translation>Kein Messlauf hat über PCIe verbundene GPUs.</translation></message>
<message><source>No measured run covers Muon or an offloaded optimizer.</source><translation>Kein Messlauf nutzt Muon oder Optimizer-Offloading.</translation></message>
<message><source>No measured run covers an MoE model on a GPU like the %1.</source><translation>Kein gemessener Lauf hat Experten auf einer GPU wie der %1.</translation></message>
<message><source>No measured run covers recurrent layers.</source><translation>Kein Messlauf hat rekurrente Layer.</translation></message>
<message><source>No measured run of this kind covers %1.</source><translation>Kein Lauf dieser Art mit Zeitmessung hat %1.</translation></message>
<message><source>No model has the label “%1”, so this data source is ignored.</source><translation>Kein Modell heißt „%1“; diese Datenquelle wird daher ignoriert.</translation></message>
<message><source>No one or two changes are enough to make it fit. Choose a smaller model, or GPUs with more memory.</source><translation>Mit ein oder zwei Änderungen passt es nicht. Wählen Sie ein kleineres Modell oder GPUs mit mehr Speicher.</translation></message>
<message><source>No option can run.</source><translation>Keine Option kann laufen.</translation></message>
<message><source>No option meets your budget.</source><translation>Keine Option hält Ihr Budget ein.</translation></message>
<message><source>No option meets your deadline and budget.</source><translation>Keine Option hält Ihre Deadline und Ihr Budget ein.</translation></message>
<message><source>No option meets your deadline.</source><translation>Keine Option hält Ihre Frist ein.</translation></message>
<message><source>No pair completed, so the study cannot say how %1 compare with %2.</source><translation>Kein Paar wurde abgeschlossen; die Studie kann %1 daher nicht mit %2 vergleichen.</translation></message>
<message><source>No recipe matches all the filters. Loosen one.</source><translation>Kein Rezept erfüllt all das. Lockern Sie einen Filter.</translation></message>
<message><source>No request arrived in this time.</source><translation>In dieser Zeit kam keine Anfrage an.</translation></message>
<message><source>No run has an outcome or a peak yet. Enter one on the right.</source><translation>Noch hat kein Lauf ein Ergebnis oder eine Spitze. Geben Sie rechts eines von beiden ein.</translation></message>
<message><source>No run has such a loss.</source><translation>Kein Lauf hat einen solchen Loss.</translation></message>
<message><source>No run has this workload and level</source><translation>Kein Lauf mit diesem Workload und Level</translation></message>
<message><source>No run in the file has a successful request.</source><translation>Kein Lauf in der Datei hat eine erfolgreiche Anfrage.</translation></message>
<message><source>No run is forecast to end below “%1”, at %2.</source><translation>Laut Prognose endet kein Lauf unter „%1“ mit %2.</translation></message>
<message><source>No run matches the filter.</source><translation>Kein Lauf passt zum Filter.</translation></message>
<message><source>No run of “%1” reaches a loss of %2 in a known number of tokens.</source><translation>Kein Lauf von „%1“ erreicht einen Loss von %2 mit bekannter Token-Zahl.</translation></message>
<message><source>No run reaches a loss of %1 without diverging.</source><translation>Kein intakter Lauf erreicht einen Loss von %1.</translation></message>
<message><source>No run reaches a validation loss of %1 without diverging.</source><translation>Kein intakter Lauf erreicht einen Validierungs-Loss von %1.</translation></message>
<message><source>No run refits the predictors.</source><translation>Die Prädiktoren werden nicht neu gefittet.</translation></message>
<message><source>No served model has this model, GPU, layout and precision yet. One that does will be calibrated on these points.</source><translation>Noch passt kein Serving-Modell in Modell, GPU, Layout und Präzision dazu. Ein passendes wird an diesen Punkten verankert.</translation></message>
<message><source>No setting has changed since.</source><translation>Seitdem hat sich keine Einstellung geändert.</translation></message>
<message><source>No site is on this feeder yet.</source><translation>An diesem Abgang liegt noch kein Standort.</translation></message>
<message><source>No small set of changes makes it fit on %1.</source><translation>Mit wenigen Änderungen passt es nicht auf %1.</translation></message>
<message><source>No small set of changes makes it fit. Choose a larger GPU type.</source><translation>Mit wenigen Änderungen passt es nicht. Wählen Sie einen größeren GPU-Typ.</translation></message>
<message><source>No step in common</source><translation>Keine Überlappung</translation></message>
<message><source>No training log was found in it.</source><translation>Darin wurde kein Trainingslog gefunden.</translation></message>
<message><source>No video</source><translation>Kein Video</translation></message>
<message><source>Nodes</source><translation>Knoten</translation></message>
<message><source>Nodes 1 to 3 are the phases, 0 is the ground, and the rest are neutrals.</source><translation>Die Knoten 1 bis 3 sind die Phasen, 0 ist die Erde, die übrigen sind Neutralleiter.</translation></message>
<message><source>Nodes outside 0.95 to 1.05 per unit (pu) of their nominal voltage: %1 of %2.</source><translation>Knoten außerhalb von 0,95 bis 1,05 per unit (pu) ihrer Nennspannung: %1 von %2.</translation></message>
<message><source>Noise</source><translation>Rauschen</translation></message>
<message><source>None</source><translation>Ohne</translation></message>
<message><source>None of these jobs is in the ledger of “%1”, or has its name.</source><translation>Keiner dieser Jobs steht im Journal von „%1“ oder trägt den Namen der Studie.</translation></message>
<message><source>None of your allocations runs this model within the TPOT SLO on up to 8 GPUs per replica.</source><translation>Keines Ihrer Kontingente betreibt dieses Modell mit bis zu 8 GPUs je Replikat innerhalb des TPOT-SLO.</translation></message>
<message><source>Norm bias</source><translation>Norm-Bias</translation></message>
<message><source>Norm epsilon</source><translation>Norm-Epsilon</translation></message>
<message><source>Norms and biases</source><translation>Normen und Bias</translation></message>
<message><source>Norms per layer</source><translation>Normen/Layer</translation></message>
<message><source>Not known</source><translation>Unbekannt</translation></message>
<message><source>Not modelled</source><translation>Nicht modelliert</translation></message>
<message><source>Not needed</source><translation>Unnötig</translation></message>
<message><source>Not planned</source><translation>Nicht geplant</translation></message>
<message><source>Not started</source><translation>Ungestartet</translation></message>
<message><source>Note</source><translation>Hinweis</translation></message>
<message><source>Nothing feeds phase %1 of bus “%2”.</source><translation>Phase %1 von Bus „%2“ wird nicht gespeist.</translation></message>
<message><source>Nothing is left to run.</source><translation>Es ist nichts mehr auszuführen.</translation></message>
<message><source>Nothing is planned yet.</source><translation>Noch ist nichts geplant.</translation></message>
<message><source>Nothing is varied, so all trials are the same.</source><translation>Nichts wird variiert; alle Versuche sind daher gleich.</translation></message>
<message><source>Nothing left</source><translation>Aufgebraucht</translation></message>
<message><source>Nothing runs on this allocation yet.</source><translation>Auf diesem Kontingent läuft noch nichts.</translation></message>
<message><source>Nothing shows what was planned and predicted then, so the study is not frozen.</source><translation>Nichts belegt, was damals geplant und prognostiziert war; die Studie ist daher nicht fixiert.</translation></message>
<message><source>Nothing uses these caps yet. Choose them in a fleet or a job.</source><translation>Diese Limits gelten noch für nichts. Wählen Sie sie in einer Flotte oder einem Job aus.</translation></message>
<message><source>Nothing uses this trace yet. Choose the served model that it stands for, or give it to a site's training job.</source><translation>Dieser Lastgang wird noch nicht verwendet. Wählen Sie das Serving-Modell, für das er steht, oder weisen Sie ihn dem Trainingsjob eines Standorts zu.</translation></message>
<message><source>Now</source><translation>Jetzt</translation></message>
<message><source>Number formats</source><translation>Zahlenformate</translation></message>
<message><source>OFO</source><translation>OFO</translation></message>
<message><source>OFO tuning</source><translation>OFO-Tuning</translation></message>
<message><source>OOM</source><translation>OOM</translation></message>
<message><source>OOM is more likely than not.</source><translation>OOM ist eher wahrscheinlich.</translation></message>
<message><source>OOM: on %1, each needs %2.</source><translation>OOM: Auf %1 braucht jede %2.</translation></message>
<message><source>Objective</source><translation>Trainingsziel</translation></message>
<message><source>Observed</source><translation>Beobachtet</translation></message>
<message><source>Of quantised checkpoints, only GPTQ ones run on the %1.</source><translation>Von quantisierten Checkpoints laufen auf der %1 nur GPTQ-Checkpoints.</translation></message>
<message><source>Of the overheads, %1 is for vLLM's profiling run on the largest image or video.</source><translation>Vom Overhead entfallen %1 auf den Probelauf mit dem größten Bild oder Video.</translation></message>
<message><source>Of the window layers; 0 if it is that of the full layers.</source><translation>Für die Fenster-Layer; 0, wenn der Wert der vollen Layer gilt.</translation></message>
<message><source>Off</source><translation>Aus</translation></message>
<message><source>Offload activations</source><translation>Aktivierungen auslagern</translation></message>
<message><source>Offload optimizer</source><translation>Optimizer-Offload</translation></message>
<message><source>Offload the optimizer</source><translation>Optimizer auslagern</translation></message>
<message><source>Offload the weights and the optimizer</source><translation>Gewichte und Optimizer auslagern</translation></message>
<message><source>Offload weights</source><translation>Gewichte-Offload</translation></message>
<message><source>Offloading</source><translation>Offloading</translation></message>
<message><source>Offloading to NVMe is modelled as offloading to the host's memory.</source><translation>Offloading auf NVMe wird wie Offloading in den Hostspeicher berechnet.</translation></message>
<message><source>Old log-probs</source><translation>Alte Log-Probs</translation></message>
<message><source>On</source><translation>An</translation></message>
<message><source>On %1, memory is tight.</source><translation>Auf %1 wird es knapp.</translation></message>
<message><source>On %1, with the other settings as they are</source><translation>Auf %1, bei sonst gleichen Einstellungen</translation></message>
<message><source>On demand</source><translation>On-Demand</translation></message>
<message><source>On disk</source><translation>Dateigröße</translation></message>
<message><source>On each of the other %1 nodes</source><translation>Auf jedem der anderen %1 Knoten</translation></message>
<message><source>On each other node, with its own --node-rank from 1 to %1</source><translation>Auf jedem anderen Knoten, mit eigenem --node-rank von 1 bis %1</translation></message>
<message><source>On failed work</source><translation>Für Fehlläufe</translation></message>
<message><source>On held-out model families</source><translation>Bei Modellfamilien außerhalb des Fits</translation></message>
<message><source>On held-out runs, adjusting does no better than the built-in constants, so those are kept.</source><translation>Bei ausgelassenen Läufen ist die Anpassung nicht besser als die Standard-Konstanten; diese bleiben daher.</translation></message>
<message><source>On the cluster</source><translation>Auf dem Cluster</translation></message>
<message><source>On the head node</source><translation>Auf dem Hauptknoten</translation></message>
<message><source>On the other node</source><translation>Auf dem anderen Knoten</translation></message>
<message><source>On this GPU, vLLM defaults to 1,024 sequences and 8,192 tokens per step, instead of 256 and 2,048.</source><translation>vLLM erlaubt auf dieser GPU standardmäßig 1.024 Sequenzen und 8.192 Tokens pro Schritt statt 256 und 2.048.</translation></message>
<message><source>Once a batch pads to %1 tokens, the largest safe micro batch is %2.</source><translation>Wird ein Batch auf %1 Tokens aufgefüllt, ist der größte sichere Micro-Batch %2.</translation></message>
<message><source>One %1 costs %2 per hour (%3).</source><translation>Eine %1 kostet %2 pro Stunde (%3).</translation></message>
<message><source>One A100, two or four? What fits, how long it takes, and what it costs.</source><translation>Eine A100, zwei oder vier? Was passt, wie lange es dauert und was es kostet.</translation></message>
<message><source>One GPU's power between bursts.</source><translation>Die Leistung einer GPU zwischen den Rechenphasen.</translation></message>
<message><source>One GPU's power when the job starts.</source><translation>Die Leistung einer GPU beim Start des Jobs.</translation></message>
<message><source>One GPU's power while it computes.</source><translation>Die Leistung einer GPU, während sie rechnet.</translation></message>
<message><source>One after another, the jobs take %1. A campaign orders them, and tells whether they end in time.</source><translation>Nacheinander dauern die Jobs %1. Eine Kampagne ordnet sie und sagt, ob sie rechtzeitig enden.</translation></message>
<message><source>One column of a paper</source><translation>Eine Spalte eines Artikels</translation></message>
<message><source>One decode step</source><translation>Decode-Schritt</translation></message>
<message><source>One kernel works on the 16-bit logits in place.</source><translation>Ein Kernel arbeitet in-place auf den 16-Bit-Logits.</translation></message>
<message><source>One replica</source><translation>Ein Replikat</translation></message>
<message><source>One replica at batch %1</source><translation>Ein Replikat bei Batch %1</translation></message>
<message><source>One replica at each batch size</source><translation>Ein Replikat bei jeder Batch-Größe</translation></message>
<message><source>One replica draws up to %1, with its servers and cooling.</source><translation>Ein Replikat zieht samt Servern und Kühlung bis zu %1.</translation></message>
<message><source>One request in %1 is shown.</source><translation>Eine von %1 Anfragen wird gezeigt.</translation></message>
<message><source>One run</source><translation>Ein Lauf</translation></message>
<message><source>One step</source><translation>Ein Schritt</translation></message>
<message><source>Only a part of the logits is in FP32 at a time.</source><translation>Nur ein Teil der Logits liegt jeweils in FP32 vor.</translation></message>
<message><source>Only a sharded optimizer (ZeRO-1 or more) can be offloaded.</source><translation>Nur ein geshardeter Optimizer (ab ZeRO-1) lässt sich auslagern.</translation></message>
<message><source>Only its weights are used.</source><translation>Nur seine Gewichte werden verwendet.</translation></message>
<message><source>Only one pair completed, so there is no interval.</source><translation>Nur ein Paar wurde abgeschlossen; daher gibt es kein Intervall.</translation></message>
<message><source>Only some older versions load checkpoints quantised by %1.</source><translation>Nur einige ältere Versionen laden mit %1 quantisierte Checkpoints.</translation></message>
<message><source>Only the GPUs' power grows with the fleet. Their servers and cooling are not counted, unless the base load holds them.</source><translation>Nur die Leistung der GPUs wächst mit der Flotte. Ihre Server und die Kühlung werden nicht gezählt, außer die Grundlast enthält sie.</translation></message>
<message><source>Only the columns of GPUs, such as “%1”, are added up.</source><translation>Nur die Spalten von GPUs, etwa „%1“, werden addiert.</translation></message>
<message><source>Only this many examples of each dataset are used.</source><translation>Von jedem Datensatz werden nur so viele Beispiele verwendet.</translation></message>
<message><source>Open its project, or enter that as the campaign's name in Slurm.</source><translation>Öffnen Sie ihr Projekt, oder tragen Sie dies als Namen der Kampagne in Slurm ein.</translation></message>
<message><source>Open one first.</source><translation>Öffnen Sie zuerst einen.</translation></message>
<message><source>Open or apply a row</source><translation>Zeile öffnen oder anwenden</translation></message>
<message><source>Open the feeder's main file, which holds “New Circuit”.</source><translation>Öffnen Sie die Hauptdatei des Abgangs, die „New Circuit“ enthält.</translation></message>
<message><source>OpenDSS follows this only in part once the element has been solved.</source><translation>OpenDSS befolgt dies nur teilweise, sobald das Element berechnet wurde.</translation></message>
<message><source>OpenDSS puts a large reactance in the place of 0.</source><translation>OpenDSS setzt an die Stelle von 0 eine große Reaktanz.</translation></message>
<message><source>OpenDSS reads this as a list with a number for each step.</source><translation>OpenDSS liest dies als Liste mit einer Zahl je Stufe.</translation></message>
<message><source>OpenG2G folders</source><translation>OpenG2G-Ordner</translation></message>
<message><source>OpenG2G's fleet, with measured curves. Which batch size suits each model?</source><translation>Die Flotte von OpenG2G, mit gemessenen Kurven. Welche Batch-Größe passt zu welchem Modell?</translation></message>
<message><source>Operating table</source><translation>Betriebstabelle</translation></message>
<message><source>Operating tables</source><translation>Betriebstabellen</translation></message>
<message><source>Operators, s</source><translation>Operatoren, s</translation></message>
<message><source>Optimizer</source><translation>Optimizer</translation></message>
<message><source>Option</source><translation>Option</translation></message>
<message><source>Options</source><translation>Optionen</translation></message>
<message><source>Options of the run, such as speculative decoding, that prevent it from being used for calibration.</source><translation>Optionen des Laufs, etwa spekulatives Decoding, wegen derer er nichts kalibriert.</translation></message>
<message><source>Options that are not priced in %1 are listed last, unranked.</source><translation>Optionen ohne Preis in %1 stehen ohne Rang am Ende.</translation></message>
<message><source>Options that do not run</source><translation>Optionen, die nicht laufen</translation></message>
<message><source>Options that fit</source><translation>Optionen, die passen</translation></message>
<message><source>Options to compare</source><translation>Zu vergleichende Optionen</translation></message>
<message><source>Origin</source><translation>Herkunft</translation></message>
<message><source>Original</source><translation>Original</translation></message>
<message><source>Other</source><translation>Sonstige</translation></message>
<message><source>Other GPU types</source><translation>Weitere GPU-Typen</translation></message>
<message><source>Other GPU types that it fits on, not ranked</source><translation>Weitere passende GPU-Typen, ohne Rangfolge</translation></message>
<message><source>Other data centres</source><translation>Weitere Rechenzentren</translation></message>
<message><source>Other parts</source><translation>Andere Teile</translation></message>
<message><source>Otherwise an interrupted job restarts from scratch.</source><translation>Sonst beginnt die Arbeit nach einer Unterbrechung von vorn.</translation></message>
<message><source>Out of GPU memory</source><translation>GPU-Speicher voll</translation></message>
<message><source>Out of host memory</source><translation>Host-Speicher voll</translation></message>
<message><source>Out of memory</source><translation>Out of Memory</translation></message>
<message><source>Out of memory at start-up</source><translation>Speichermangel beim Start</translation></message>
<message><source>Outcome</source><translation>Ergebnis</translation></message>
<message><source>Outcomes</source><translation>Resultate</translation></message>
<message><source>Output</source><translation>Ausgabe</translation></message>
<message><source>Output
tokens/s</source><translation>Ausgabe
Tokens/s</translation></message>
<message><source>Output bias</source><translation>Output-Bias</translation></message>
<message><source>Output bus</source><translation>Ausgangsbus</translation></message>
<message><source>Output head</source><translation>Output-Head</translation></message>
<message><source>Output length</source><translation>Output-Länge</translation></message>
<message><source>Output range</source><translation>Ausgabebereich</translation></message>
<message><source>Output spread</source><translation>Streuung</translation></message>
<message><source>Output tokens</source><translation>Output-Tokens</translation></message>
<message><source>Outside the band
median s</source><translation>Außerhalb Band
Median s</translation></message>
<message><source>Over a limit</source><translation>Über Limit</translation></message>
<message><source>Over all heads</source><translation>Über alle Heads</translation></message>
<message><source>Over by %1</source><translation>%1 zu viel</translation></message>
<message><source>Over by %1 in all</source><translation>Insgesamt %1 zu viel</translation></message>
<message><source>Over in total</source><translation>Summe zu hoch</translation></message>
<message><source>Over max_num_seqs</source><translation>Über max_num_seqs</translation></message>
<message><source>Over the safe limit</source><translation>Über der Grenze</translation></message>
<message><source>Over time</source><translation>Verlauf</translation></message>
<message><source>Overhead</source><translation>Overhead</translation></message>
<message><source>Overlap TP</source><translation>Overlap TP</translation></message>
<message><source>Overlap all</source><translation>Overlap alles</translation></message>
<message><source>Overlap gradients</source><translation>Overlap Gradienten</translation></message>
<message><source>Overview</source><translation>Übersicht</translation></message>
<message><source>P-V droop</source><translation>P(U)-Statik</translation></message>
<message><source>PCIe</source><translation>PCIe</translation></message>
<message><source>PCIe slot</source><translation>PCIe-Slot</translation></message>
<message><source>PDF document (*.pdf)</source><translation>PDF-Dokument (*.pdf)</translation></message>
<message><source>PNG image (*.png)</source><translation>PNG-Bild (*.png)</translation></message>
<message><source>PUE</source><translation>PUE</translation></message>
<message><source>PV</source><translation>PV</translation></message>
<message><source>PV (± %1)</source><translation>PV (± %1)</translation></message>
<message><source>PV plant</source><translation>PV-Anlage</translation></message>
<message><source>PV plant or load</source><translation>PV-Anlage/Last</translation></message>
<message><source>PV plants and loads</source><translation>PV-Anlagen, Lasten</translation></message>
<message><source>Packed sequences are full.</source><translation>Gepackte Sequenzen sind voll.</translation></message>
<message><source>Packing</source><translation>Packing</translation></message>
<message><source>Pad to capacity</source><translation>Capacity-Padding</translation></message>
<message><source>Padding</source><translation>Padding</translation></message>
<message><source>Padding-free</source><translation>Ohne Padding</translation></message>
<message><source>Pair</source><translation>Paar</translation></message>
<message><source>Pan</source><translation>Verschieben</translation></message>
<message><source>Parallel layout</source><translation>Parallel-Layout</translation></message>
<message><source>Parameter</source><translation>Parameter</translation></message>
<message><source>Parameter “%1”: %2</source><translation>Parameter „%1“: %2</translation></message>
<message><source>Parameters</source><translation>Parameter</translation></message>
<message><source>Parameters (billions)</source><translation>Parameter (Mrd.)</translation></message>
<message><source>Parameters by part</source><translation>Parameter nach Teil</translation></message>
<message><source>Parameters that are loaded beside the text decoder.</source><translation>Parameter, die neben dem Text-Decoder geladen werden.</translation></message>
<message><source>Pareto front</source><translation>Pareto-Front</translation></message>
<message><source>Part</source><translation>Teil</translation></message>
<message><source>Part of the feeder has no path to ground.</source><translation>Ein Teil des Abgangs hat keine Verbindung zur Erde.</translation></message>
<message><source>Part of the plan</source><translation>Teil des Plans</translation></message>
<message><source>Partition</source><translation>Partition</translation></message>
<message><source>Pass each setting by its key, such as {seq_len}.</source><translation>Übergeben Sie jede Einstellung mit ihrem Schlüssel, etwa {seq_len}.</translation></message>
<message><source>Patch values</source><translation>Patch-Werte</translation></message>
<message><source>Patches that become one token of the decoder.</source><translation>Patches, die zu einem Token des Decoders werden.</translation></message>
<message><source>Peak</source><translation>Spitze</translation></message>
<message><source>Peak
GiB</source><translation>Spitze
GiB</translation></message>
<message><source>Peak
kW</source><translation>Spitze
kW</translation></message>
<message><source>Peak
kvar</source><translation>Maximum
kvar</translation></message>
<message><source>Peak allocated</source><translation>Max. alloziert</translation></message>
<message><source>Peak if chosen
GiB</source><translation>Spitze bei Wahl
GiB</translation></message>
<message><source>Peak load</source><translation>Spitzenlast</translation></message>
<message><source>Peak memory</source><translation>Speicherspitze</translation></message>
<message><source>Peak memory (GiB)</source><translation>Speicherspitze (GiB)</translation></message>
<message><source>Peak memory bandwidth.</source><translation>Maximale Speicherbandbreite.</translation></message>
<message><source>Peak memory by part, GiB</source><translation>Speicher im Moment der Spitze, GiB</translation></message>
<message><source>Peak memory is what PyTorch must reserve, plus the CUDA context and NCCL's buffers.</source><translation>Der Spitzenspeicher ist, was PyTorch reservieren muss, dazu der CUDA-Kontext und die Puffer von NCCL.</translation></message>
<message><source>Peak memory per GPU</source><translation>Speicherspitze je GPU</translation></message>
<message><source>Peak of each phase</source><translation>Spitze je Phase</translation></message>
<message><source>Peak per rank, GiB</source><translation>Spitze je Rank, GiB</translation></message>
<message><source>Peak power</source><translation>Spitzenlast</translation></message>
<message><source>Peak power of the site</source><translation>Spitzenlast des Standorts</translation></message>
<message><source>Peak reserved</source><translation>Max. reserviert</translation></message>
<message><source>Peak shaving</source><translation>Spitzenkappung</translation></message>
<message><source>Peak target</source><translation>Hält unter</translation></message>
<message><source>Peaks</source><translation>Spitzen</translation></message>
<message><source>Peer to peer</source><translation>Peer-to-Peer</translation></message>
<message><source>Peer-to-peer</source><translation>Peer-to-Peer</translation></message>
<message><source>Per M output tokens</source><translation>Je Mio. Output-Tokens</translation></message>
<message><source>Per head</source><translation>Pro Head</translation></message>
<message><source>Per million
output tokens</source><translation>Je Mio.
Output-Tokens</translation></message>
<message><source>Period</source><translation>Periode</translation></message>
<message><source>Period seed</source><translation>Perioden-Seed</translation></message>
<message><source>Phase</source><translation>Phase</translation></message>
<message><source>Phase balance</source><translation>Phasenanteile</translation></message>
<message><source>Phase model</source><translation>Phasenmodell</translation></message>
<message><source>Pick all GPU counts for me</source><translation>Alle GPU-Zahlen für mich wählen</translation></message>
<message><source>Pick the GPU count for me</source><translation>GPU-Zahl für mich wählen</translation></message>
<message><source>Pick the allocation for me</source><translation>Kontingent für mich wählen</translation></message>
<message><source>Pilot</source><translation>Pilotlauf</translation></message>
<message><source>Pilots</source><translation>Pilotläufe</translation></message>
<message><source>Pipeline (PP)</source><translation>Pipeline (PP)</translation></message>
<message><source>Pipeline bubble</source><translation>Pipeline-Bubble</translation></message>
<message><source>Pipeline sends</source><translation>Pipeline-Sends</translation></message>
<message><source>Placeholder</source><translation>Platzhalter</translation></message>
<message><source>Placements, the best first</source><translation>Platzierungen, die beste zuerst</translation></message>
<message><source>Plan</source><translation>Plan</translation></message>
<message><source>Plan RL on it</source><translation>RL planen</translation></message>
<message><source>Plan a grant</source><translation>Förderung planen</translation></message>
<message><source>Plan a study from it</source><translation>Daraus eine Studie planen</translation></message>
<message><source>Plan its training</source><translation>Training planen</translation></message>
<message><source>Plan the rest from</source><translation>Rest planen ab</translation></message>
<message><source>Plan with that time</source><translation>Mit dieser Zeit planen</translation></message>
<message><source>Planned
GPU-h</source><translation>Plan
GPU-h</translation></message>
<message><source>Planned
cost</source><translation>Plan
Kosten</translation></message>
<message><source>Planned steps</source><translation>Soll-Schritte</translation></message>
<message><source>Plot against steps</source><translation>Über Schritte auftragen</translation></message>
<message><source>Plots and tables</source><translation>Diagramme und Tabellen</translation></message>
<message><source>Plots over time show the median and that range for the first %1 trials, with each point the extreme or the mean of %2 s.</source><translation>Zeitverläufe zeigen den Median und diese Spanne für die ersten %1 Versuche; jeder Punkt ist der Extrem- oder Mittelwert über %2 s.</translation></message>
<message><source>Points</source><translation>Punkte</translation></message>
<message><source>Positions</source><translation>Positionen</translation></message>
<message><source>Power</source><translation>Leistung</translation></message>
<message><source>Power
W</source><translation>Leistung
W</translation></message>
<message><source>Power
kW</source><translation>Leistung
kW</translation></message>
<message><source>Power (MW)</source><translation>Leistung (MW)</translation></message>
<message><source>Power (kW)</source><translation>Leistung (kW)</translation></message>
<message><source>Power a site</source><translation>Standort versorgen</translation></message>
<message><source>Power as configured</source><translation>Leistung, eingestellt</translation></message>
<message><source>Power at once</source><translation>Gesamtleistung</translation></message>
<message><source>Power at the configured batches, without training</source><translation>Leistung bei den eingestellten Batches, ohne Training</translation></message>
<message><source>Power cap</source><translation>Leistungslimit</translation></message>
<message><source>Power factor</source><translation>Leistungsfaktor</translation></message>
<message><source>Power fed in</source><translation>Eingespeiste Leistung</translation></message>
<message><source>Power flows backwards through the reversible “%1”.</source><translation>Durch den umkehrbaren Regler „%1“ fließt die Leistung rückwärts.</translation></message>
<message><source>Power in W</source><translation>Leistung in W</translation></message>
<message><source>Power in kW</source><translation>Leistung in kW</translation></message>
<message><source>Power is that of the GPUs alone, without hosts, network or cooling. Throughput and cost count output tokens.</source><translation>Die Leistung ist allein die der GPUs, ohne Hosts, Netzwerk und Kühlung. Durchsatz und Kosten zählen Output-Tokens.</translation></message>
<message><source>Power limit</source><translation>Power-Limit</translation></message>
<message><source>Power limit and shifting</source><translation>Power-Limit und Verlagerung</translation></message>
<message><source>Power noise</source><translation>Lastrauschen</translation></message>
<message><source>Power of each data centre</source><translation>Leistung je Rechenzentrum</translation></message>
<message><source>Power per replica</source><translation>Leistung je Replikat</translation></message>
<message><source>Power spread</source><translation>Laststreuung</translation></message>
<message><source>Power trace</source><translation>Lastgang</translation></message>
<message><source>Power traces</source><translation>Lastgänge</translation></message>
<message><source>Power usage effectiveness: the facility's power divided by its servers'.</source><translation>Power Usage Effectiveness: die Leistung der Anlage geteilt durch die ihrer Server.</translation></message>
<message><source>Power usage effectiveness: the facility's power divided by its servers'. The industry average is 1.54, and the best sites reach 1.1.</source><translation>Power Usage Effectiveness: die Leistung der Anlage geteilt durch die ihrer Server. Der Branchenschnitt liegt bei 1,54, die besten Standorte erreichen 1,1.</translation></message>
<message><source>Power, %1</source><translation>Leistung, %1</translation></message>
<message><source>Power, the cap, the ramp limit and the bill are those of all data centres and batteries together.</source><translation>Leistung, Limit, Rampenlimit und Rechnung gelten für alle Rechenzentren und Batterien zusammen.</translation></message>
<message><source>Pre-training</source><translation>Pre-Training</translation></message>
<message><source>Pre-training Qwen3-30B-A3B</source><translation>Pre-Training von Qwen3-30B-A3B</translation></message>
<message><source>Precision</source><translation>Präzision</translation></message>
<message><source>Precisions</source><translation>Präzisionen</translation></message>
<message><source>Predicted</source><translation>Prognose</translation></message>
<message><source>Predicted
GiB</source><translation>Prognose
GiB</translation></message>
<message><source>Predicted
ms</source><translation>Prognose
ms</translation></message>
<message><source>Predicted
s</source><translation>Prognose
s</translation></message>
<message><source>Predicted (%1)</source><translation>Prognose (%1)</translation></message>
<message><source>Predicted GiB</source><translation>Prognose GiB</translation></message>
<message><source>Predicted step</source><translation>Schritt, Prognose</translation></message>
<message><source>Predicted to fail</source><translation>Scheitert wohl</translation></message>
<message><source>Predicted without these measurements, 90% range</source><translation>Prognose ohne sie, 90%-Spanne</translation></message>
<message><source>Predicted, 90% range</source><translation>Prognose, 90%-Spanne</translation></message>
<message><source>Prediction</source><translation>Prognose</translation></message>
<message><source>Prediction error</source><translation>Prognosefehler</translation></message>
<message><source>Predictions</source><translation>Prognosen</translation></message>
<message><source>Predictions against observed outcomes</source><translation>Aussagen nach tatsächlichem Ergebnis</translation></message>
<message><source>Predictions for %1 on the %2 are calibrated by %3.</source><translation>Prognosen für %1 auf %2 werden durch %3 angepasst.</translation></message>
<message><source>Predictor</source><translation>Prädiktor</translation></message>
<message><source>Predictors</source><translation>Prädiktoren</translation></message>
<message><source>Prefill</source><translation>Prefill</translation></message>
<message><source>Prefill replicas</source><translation>Prefill-Replikate</translation></message>
<message><source>Prefix caching</source><translation>Prefix-Caching</translation></message>
<message><source>Prefix-aware</source><translation>Nach Präfix</translation></message>
<message><source>Prefix-cache hit rate</source><translation>Prefix-Cache-Hit-Rate</translation></message>
<message><source>Price</source><translation>Preis</translation></message>
<message><source>Price
per GPU-h</source><translation>Preis
je GPU-h</translation></message>
<message><source>Price
per GPU-hour</source><translation>Preis
je GPU-h</translation></message>
<message><source>Price from</source><translation>Preis von</translation></message>
<message><source>Price source</source><translation>Preisart</translation></message>
<message><source>Prices marked * are placeholders, and are never ranked against others: enter yours in the allocation.</source><translation>Preise mit * sind Platzhalter und werden nie mit anderen verglichen: Tragen Sie Ihren im Kontingent ein.</translation></message>
<message><source>Prices that are not in %1 are listed last, and are not compared.</source><translation>Preise, die nicht in %1 sind, stehen zuletzt und werden nicht verglichen.</translation></message>
<message><source>Priority</source><translation>Priorität</translation></message>
<message><source>Probably OOM: on %1, each needs %2.</source><translation>Wohl OOM: Auf %1 braucht jede %2.</translation></message>
<message><source>Probe every</source><translation>Testen alle</translation></message>
<message><source>Probe size</source><translation>Testlast</translation></message>
<message><source>Problem</source><translation>Problem</translation></message>
<message><source>Problems</source><translation>Probleme</translation></message>
<message><source>Processes</source><translation>Prozesse</translation></message>
<message><source>Profile</source><translation>Profil</translation></message>
<message><source>Profile files skipped as damaged: %1. Missing: %2.</source><translation>Als beschädigt übersprungene Profildateien: %1. Fehlend: %2.</translation></message>
<message><source>Profile files that were skipped on import.</source><translation>Profildateien, die beim Import übersprungen wurden.</translation></message>
<message><source>Profile index</source><translation>Profilindex</translation></message>
<message><source>Profile indexes</source><translation>Profilindizes</translation></message>
<message><source>Prompt</source><translation>Prompt</translation></message>
<message><source>Prompt and response together, if you do not know them apart.</source><translation>Prompt und Antwort zusammen, falls Sie sie nicht einzeln kennen.</translation></message>
<message><source>Prompt length</source><translation>Prompt-Länge</translation></message>
<message><source>Prompt lengths for this task are not known, so those of chat are assumed.</source><translation>Die Prompt-Längen dieser Aufgabe sind unbekannt; angenommen werden die von Chat.</translation></message>
<message><source>Prompt range</source><translation>Prompt-Bereich</translation></message>
<message><source>Prompt spread</source><translation>Prompt-Streuung</translation></message>
<message><source>Prompt tokens</source><translation>Prompt-Tokens</translation></message>
<message><source>Prompts with a common prefix share its KV cache.</source><translation>Prompts mit gleichem Anfang teilen sich ihren KV-Cache.</translation></message>
<message><source>Providers</source><translation>Anbieter</translation></message>
<message><source>Published law</source><translation>Publ. Gesetz</translation></message>
<message><source>Published runs with layered summon synced about ten times as fast.</source><translation>Veröffentlichte Läufe mit Layered Summon synchronisierten etwa zehnmal so schnell.</translation></message>
<message><source>Put a comma and a space between the values, and none inside them.</source><translation>Setzen Sie Komma und Leerzeichen zwischen die Werte und keines in sie hinein.</translation></message>
<message><source>Put it under “%1”</source><translation>Unter „%1“ stellen</translation></message>
<message><source>Put numbers that contain commas in quotes.</source><translation>Setzen Sie Zahlen mit Kommas in Anführungszeichen.</translation></message>
<message><source>Put semicolons between the values.</source><translation>Setzen Sie Semikolons zwischen die Werte.</translation></message>
<message><source>Put the lower limit below the upper one.</source><translation>Setzen Sie die untere Grenze unter die obere.</translation></message>
<message><source>Put the name of a checkpoint in %1 into the command.</source><translation>Setzen Sie den Namen eines Checkpoints in %1 in den Befehl ein.</translation></message>
<message><source>Put the smaller value first.</source><translation>Nennen Sie den kleineren Wert zuerst.</translation></message>
<message><source>PyTorch's memory-efficient attention saves as much, but is slower.</source><translation>Die speichereffiziente Attention von PyTorch spart ebenso viel, ist aber langsamer.</translation></message>
<message><source>Q-V droop</source><translation>Q(U)-Statik</translation></message>
<message><source>QK norm</source><translation>QK-Norm</translation></message>
<message><source>QKV bias</source><translation>QKV-Bias</translation></message>
<message><source>Quantisation</source><translation>Quantisierung</translation></message>
<message><source>Query heads. Tensor parallelism must divide them.</source><translation>Query-Heads. Ihre Zahl muss durch die Tensor-Parallelität teilbar sein.</translation></message>
<message><source>Query rank</source><translation>Query-Rang</translation></message>
<message><source>Queue</source><translation>Queue</translation></message>
<message><source>Queue and failures</source><translation>Queue und Ausfälle</translation></message>
<message><source>Queue and steps in progress</source><translation>Queue und laufende Schritte</translation></message>
<message><source>Queue wait</source><translation>Wartezeit</translation></message>
<message><source>Qwen3</source><translation>Qwen3</translation></message>
<message><source>Qwen3-32B at 40 requests/s</source><translation>Qwen3-32B bei 40 Anfragen pro Sekunde</translation></message>
<message><source>R&amp;L Job</source><translation>&amp;RL-Job</translation></message>
<message><source>RL</source><translation>RL</translation></message>
<message><source>RL job</source><translation>RL-Job</translation></message>
<message><source>RL memory predictors</source><translation>RL-Speicher-Prädiktoren</translation></message>
<message><source>RLVRAMBench's protocol</source><translation>Protokoll von RLVRAMBench</translation></message>
<message><source>RLVRAMBench's study of a 7B model on 40 GB A100s. Which phase runs out of memory, and what did 36 runs cost?</source><translation>RLVRAMBench-Studie eines 7B-Modells auf A100 mit 40 GB. Welche Phase läuft über, was kosteten 36 Läufe?</translation></message>
<message><source>Raise it to %1</source><translation>Auf %1 erhöhen</translation></message>
<message><source>Raise it to %1, or lower the max prompt length.</source><translation>Erhöhen Sie ihn auf %1, oder kürzen Sie den längsten Prompt.</translation></message>
<message><source>Raise it, or leave it empty.</source><translation>Erhöhen Sie den Wert, oder lassen Sie ihn leer.</translation></message>
<message><source>Raise the global batch, or interleave.</source><translation>Erhöhen Sie den globalen Batch, oder nutzen Sie Interleaving.</translation></message>
<message><source>Raise the lower limit.</source><translation>Erhöhen Sie die untere Grenze.</translation></message>
<message><source>Raise the max prompt length or the max response length.</source><translation>Erhöhen Sie die Höchstlänge von Prompt oder Antwort.</translation></message>
<message><source>Raise the power cap, or choose a smaller model.</source><translation>Erhöhen Sie das Leistungslimit, oder wählen Sie ein kleineres Modell.</translation></message>
<message><source>Raise the target, or enter the runs' tokens a step.</source><translation>Erhöhen Sie das Ziel, oder geben Sie die Tokens pro Schritt der Läufe ein.</translation></message>
<message><source>Raise the target, or take a larger model.</source><translation>Erhöhen Sie das Ziel, oder nehmen Sie ein größeres Modell.</translation></message>
<message><source>Ramp</source><translation>Rampe</translation></message>
<message><source>Ramp and bill</source><translation>Rampe und Rechnung</translation></message>
<message><source>Ramp from</source><translation>Rampe ab</translation></message>
<message><source>Ramp limit</source><translation>Rampenlimit</translation></message>
<message><source>Ramp window</source><translation>Rampenfenster</translation></message>
<message><source>Random</source><translation>Zufällig</translation></message>
<message><source>Random (Poisson)</source><translation>Zufällig (Poisson)</translation></message>
<message><source>Randomisation</source><translation>Randomisierung</translation></message>
<message><source>Range
kW</source><translation>Spanne
kW</translation></message>
<message><source>Rank</source><translation>Rang</translation></message>
<message><source>Rank %1</source><translation>Rank %1</translation></message>
<message><source>Rank the buses</source><translation>Busse bewerten</translation></message>
<message><source>Ranks</source><translation>Ranks</translation></message>
<message><source>Ratings</source><translation>Nennwerte</translation></message>
<message><source>Ratings are ignored.</source><translation>Nennwerte werden ignoriert.</translation></message>
<message><source>Reaches peak rate</source><translation>Erreicht die Rate</translation></message>
<message><source>Reactive power flows the same way as its real power.</source><translation>Die Blindleistung fließt in dieselbe Richtung wie die Wirkleistung.</translation></message>
<message><source>Read from an unknown architecture. Clear this once you have checked the sizes.</source><translation>Aus einer unbekannten Architektur gelesen. Entfernen Sie den Haken, wenn Sie die Größen geprüft haben.</translation></message>
<message><source>Read the points of a plot</source><translation>Punkte eines Diagramms ablesen</translation></message>
<message><source>Read what a field means</source><translation>Bedeutung eines Felds lesen</translation></message>
<message><source>Reads the log again whenever it grows.</source><translation>Liest das Log neu, sobald es wächst.</translation></message>
<message><source>Reasoning</source><translation>Reasoning</translation></message>
<message><source>Recipe</source><translation>Rezept</translation></message>
<message><source>Recipe filter</source><translation>Rezeptfilter</translation></message>
<message><source>Recipe names found: %1. All other text was skipped.</source><translation>Gefundene Rezeptnamen: %1. Der übrige Text wurde übersprungen.</translation></message>
<message><source>Recipes</source><translation>Rezepte</translation></message>
<message><source>Recipes that Loadline does not have: %1, such as “%2”.</source><translation>Rezepte, die Loadline nicht kennt: %1, etwa „%2“.</translation></message>
<message><source>Recipes whose layout is invalid on their own GPU count: %1.</source><translation>Ohne gültiges Layout für ihre eigene GPU-Zahl: %1.</translation></message>
<message><source>Recipes with an invalid layout</source><translation>Rezepte ohne gültiges Layout</translation></message>
<message><source>Recommended</source><translation>Empfohlen</translation></message>
<message><source>Record them with --query-gpu=timestamp,index,power.draw.</source><translation>Zeichnen Sie mit --query-gpu=timestamp,index,power.draw auf.</translation></message>
<message><source>Recorded requests, which replace the arrivals and the lengths. Import a file to add one.</source><translation>Aufgezeichnete Anfragen, die Ankünfte und Längen ersetzen. Importieren Sie eine Datei, um einen Trace hinzuzufügen.</translation></message>
<message><source>Recurrent layers</source><translation>Rekurrente Layer</translation></message>
<message><source>Recurrent layers need a state size, a number of heads and a head size.</source><translation>Rekurrente Layer brauchen eine Zustandsgröße, eine Head-Anzahl und eine Head-Größe.</translation></message>
<message><source>Recurrent layers that have attention as well.</source><translation>Rekurrente Layer, die auch Attention haben.</translation></message>
<message><source>Reduce it to its primary network.</source><translation>Reduzieren Sie ihn auf sein Mittelspannungsnetz.</translation></message>
<message><source>Reduction factor</source><translation>Reduktionsfaktor</translation></message>
<message><source>Reference hour with OFO</source><translation>Referenzstunde mit OFO</translation></message>
<message><source>Reference log-prob batch</source><translation>Log-Prob-Batch Referenz</translation></message>
<message><source>Reference log-probs</source><translation>Referenz-Log-Probs</translation></message>
<message><source>Reference policy</source><translation>Referenz-Policy</translation></message>
<message><source>Refit on them</source><translation>Neu fitten</translation></message>
<message><source>Refit the predictors on these</source><translation>Prädiktoren damit neu fitten</translation></message>
<message><source>Regression</source><translation>Regression</translation></message>
<message><source>Regulators</source><translation>Stufenregler</translation></message>
<message><source>Rejected,
but usable</source><translation>Abgelehnt,
nutzbar</translation></message>
<message><source>Relative</source><translation>Relativ</translation></message>
<message><source>Remaining
GPU-h</source><translation>Ausstehend
GPU-h</translation></message>
<message><source>Remaining cost</source><translation>Ausstehende Kosten</translation></message>
<message><source>Remark</source><translation>Hinweis</translation></message>
<message><source>Remote code</source><translation>Remote-Code</translation></message>
<message><source>Remove %1</source><translation>%1 entfernen</translation></message>
<message><source>Remove it.</source><translation>Entfernen Sie den Eintrag.</translation></message>
<message><source>Remove one of these dependencies.</source><translation>Entfernen Sie eine dieser Abhängigkeiten.</translation></message>
<message><source>Remove some runs or traces.</source><translation>Entfernen Sie einige Läufe oder Lastgänge.</translation></message>
<message><source>Remove the brackets.</source><translation>Entfernen Sie die Klammern.</translation></message>
<message><source>Remove the item from the file, and import it again.</source><translation>Entfernen Sie das Element aus der Datei, und importieren Sie es erneut.</translation></message>
<message><source>Remove the one that you do not mean.</source><translation>Entfernen Sie den, der nicht gelten soll.</translation></message>
<message><source>Remove the one that you do not need.</source><translation>Entfernen Sie die, die Sie nicht brauchen.</translation></message>
<message><source>Rename any that holds a setting to that setting's key.</source><translation>Enthält eine davon eine Einstellung, benennen Sie sie nach deren Schlüssel.</translation></message>
<message><source>Rent</source><translation>Mieten</translation></message>
<message><source>Rent %1: it takes %2 and costs %3.</source><translation>Mieten Sie %1: Das dauert %2 und kostet %3.</translation></message>
<message><source>Rent %1: it takes %2.</source><translation>Mieten Sie %1: Das dauert %2.</translation></message>
<message><source>Replica</source><translation>Replikat</translation></message>
<message><source>Replica &amp;Ramp</source><translation>&amp;Replikatrampe</translation></message>
<message><source>Replica ramp</source><translation>Replikatrampe</translation></message>
<message><source>Replica ramps</source><translation>Replikatrampen</translation></message>
<message><source>Replicas</source><translation>Replikate</translation></message>
<message><source>Replicas
in use</source><translation>Replikate
aktiv</translation></message>
<message><source>Replicas
needed</source><translation>Replikate
nötig</translation></message>
<message><source>Replicas by hour of the day</source><translation>Replikate nach Tageszeit</translation></message>
<message><source>Replicas for the load</source><translation>Replikate für die Last</translation></message>
<message><source>Replicas of more GPUs than their allocation holds are listed last, unranked.</source><translation>Replikate mit mehr GPUs, als ihr Kontingent hat, stehen ohne Rang am Ende.</translation></message>
<message><source>Replicas run vLLM at a steady, full batch. TPOT is the time per output token. For queueing, TTFT and tail latency, add a service with an SLO.</source><translation>Die Replikate betreiben vLLM mit stetig vollem Batch. TPOT ist die Zeit je Output-Token. Für Warteschlangen, TTFT und Tail-Latenz fügen Sie einen Dienst mit SLO hinzu.</translation></message>
<message><source>Replicas shift at once, and at no cost.</source><translation>Replikate werden sofort und ohne Kosten verlagert.</translation></message>
<message><source>Request trace</source><translation>Anfrage-Trace</translation></message>
<message><source>Request traces</source><translation>Anfrage-Traces</translation></message>
<message><source>Requested</source><translation>Beantragt</translation></message>
<message><source>Requests</source><translation>Anfragen</translation></message>
<message><source>Requests (%)</source><translation>Anfragen (%)</translation></message>
<message><source>Requests are simulated one by one under the scheduler of %1. Latencies are as a client on the same network sees them.</source><translation>Anfragen werden einzeln unter dem Scheduler von %1 simuliert. Latenzen gelten aus Sicht eines Clients im selben Netz.</translation></message>
<message><source>Requests arrive at %1 per second on average, and at %2 in the busiest minute.</source><translation>Im Mittel kommen %1 Anfragen pro Sekunde an, in der stärksten Minute %2.</translation></message>
<message><source>Requests arrive at %1 per second.</source><translation>Es kommen %1 Anfragen pro Sekunde an.</translation></message>
<message><source>Requests running</source><translation>Laufende Anfragen</translation></message>
<message><source>Requests waiting</source><translation>Wartende Anfragen</translation></message>
<message><source>Requests/s</source><translation>Anfragen/s</translation></message>
<message><source>Requeue</source><translation>Requeue</translation></message>
<message><source>Reserve</source><translation>Reserve</translation></message>
<message><source>Reserved
GiB</source><translation>Reserviert
GiB</translation></message>
<message><source>Reserved during runs</source><translation>In Läufen reserviert</translation></message>
<message><source>Reset the zoom</source><translation>Zoom zurücksetzen</translation></message>
<message><source>Rest of the server</source><translation>Übriger Server</translation></message>
<message><source>Rest of the servers
kW</source><translation>Übrige Server
kW</translation></message>
<message><source>Restarts</source><translation>Neustarts</translation></message>
<message><source>Restarts
expected</source><translation>Neustarts
erwartet</translation></message>
<message><source>Resumes from checkpoints</source><translation>Setzt an Checkpoints fort</translation></message>
<message><source>Retries</source><translation>Retries</translation></message>
<message><source>Rewards, validation and saving are left out. Add one measured step time to calibrate this.</source><translation>Rewards, Validierung und Speichern sind nicht enthalten. Eine eigene Schrittzeit genügt zur Kalibrierung.</translation></message>
<message><source>Right</source><translation>Richtig</translation></message>
<message><source>Ripple</source><translation>Welligkeit</translation></message>
<message><source>Ripple period</source><translation>Periodendauer</translation></message>
<message><source>Risk</source><translation>Risiko</translation></message>
<message><source>RoPE base</source><translation>RoPE-Basis</translation></message>
<message><source>RoPE head size</source><translation>RoPE-Head-Größe</translation></message>
<message><source>Rollout</source><translation>Rollout</translation></message>
<message><source>Rollout TP</source><translation>Rollout-TP</translation></message>
<message><source>Rollout and log-probs</source><translation>Rollout und Log-Probs</translation></message>
<message><source>Rollout max length</source><translation>Rollout-Länge max.</translation></message>
<message><source>Rollout max seqs</source><translation>Rollout max. Seq.</translation></message>
<message><source>Round robin</source><translation>Round Robin</translation></message>
<message><source>Routed experts</source><translation>Routed Experts</translation></message>
<message><source>Routed experts in a layer; 0 for a dense model.</source><translation>Geroutete Experten pro Layer; 0 bei einem Dense-Modell.</translation></message>
<message><source>Router bias</source><translation>Router-Bias</translation></message>
<message><source>Router factor</source><translation>Router-Faktor</translation></message>
<message><source>Routers and norms</source><translation>Router und Normen</translation></message>
<message><source>Routing</source><translation>Routing</translation></message>
<message><source>Rows marked as outliers were left out: %1.</source><translation>Als Ausreißer markierte Zeilen wurden ausgelassen: %1.</translation></message>
<message><source>Rows of a learned position embedding; 0 for rotary positions.</source><translation>Zeilen eines gelernten Positions-Embeddings; 0 bei Rotary-Positionen.</translation></message>
<message><source>Rows of the embedding.</source><translation>Zeilen des Embeddings.</translation></message>
<message><source>Rows that are left out because their round lacks a GPU, of which this is the first: %1.</source><translation>Zeilen, die entfallen, weil ihrer Runde eine GPU fehlt, und von denen dies die erste ist: %1.</translation></message>
<message><source>Rows that have no reading of power, of which this is the first: %1.</source><translation>Zeilen ohne Leistungsmesswert, von denen dies die erste ist: %1.</translation></message>
<message><source>Rows that repeat a time and are averaged, of which this is the first: %1.</source><translation>Zeilen, die eine Zeit wiederholen und gemittelt werden, von denen dies die erste ist: %1.</translation></message>
<message><source>Rule</source><translation>Regel</translation></message>
<message><source>Rule tuning</source><translation>Regel-Tuning</translation></message>
<message><source>Rule-based</source><translation>Regelbasiert</translation></message>
<message><source>Ruled out</source><translation>Ausgeschlossen</translation></message>
<message><source>Run</source><translation>Lauf</translation></message>
<message><source>Run %1 at once</source><translation>%1 zugleich ausführen</translation></message>
<message><source>Run %1.</source><translation>Betreiben Sie %1.</translation></message>
<message><source>Run again</source><translation>Wiederholen</translation></message>
<message><source>Run at most %1 sequences</source><translation>Höchstens %1 Sequenzen ausführen</translation></message>
<message><source>Run it in a checkout of Megatron, with the paths that it asks for set in the environment.</source><translation>Führen Sie ihn in einem Checkout von Megatron aus, mit den verlangten Pfaden in der Umgebung.</translation></message>
<message><source>Run it with: %1.</source><translation>Ausführen mit: %1.</translation></message>
<message><source>Run loadline-cli devices to see why.</source><translation>Den Grund zeigt loadline-cli devices.</translation></message>
<message><source>Run matrix…</source><translation>Laufmatrix…</translation></message>
<message><source>Run sacct --parsable2 -o JobID,State,Submit,ElapsedRaw,AllocTRES,JobName.</source><translation>Führen Sie sacct --parsable2 -o JobID,State,Submit,ElapsedRaw,AllocTRES,JobName aus.</translation></message>
<message><source>Run sacct again, and copy all of its output.</source><translation>Führen Sie sacct erneut aus, und kopieren Sie die ganze Ausgabe.</translation></message>
<message><source>Run sacct with --name %1, and with the columns JobID and JobName.</source><translation>Führen Sie sacct mit --name %1 und den Spalten JobID und JobName aus.</translation></message>
<message><source>Run some 30 steps, and use its trainer_state.json.</source><translation>Lassen Sie etwa 30 Schritte laufen und verwenden Sie deren trainer_state.json.</translation></message>
<message><source>Run the benchmark with streaming on, and keep the whole file.</source><translation>Führen Sie den Benchmark mit Streaming aus, und behalten Sie die ganze Datei.</translation></message>
<message><source>Run the optimizer in the backward pass</source><translation>Update im Backward-Pass ausführen</translation></message>
<message><source>Run the pilot</source><translation>Pilotlauf starten</translation></message>
<message><source>Run the sacct command that is given in submit.sh.</source><translation>Führen Sie den sacct-Befehl aus, der in submit.sh steht.</translation></message>
<message><source>Run this afterwards, then import ledger.csv and sacct.txt</source><translation>Danach; dann ledger.csv und sacct.txt importieren</translation></message>
<message><source>Run time</source><translation>Laufzeit</translation></message>
<message><source>Run time-out</source><translation>Lauf-Time-out</translation></message>
<message><source>Runs</source><translation>Läufe</translation></message>
<message><source>Runs after</source><translation>Nach</translation></message>
<message><source>Runs are ranked by the time and cost to this loss. By default it is the lowest that all of them reach.</source><translation>Läufe werden nach Zeit und Kosten bis zu diesem Loss geordnet. Standard ist der niedrigste, den alle erreichen.</translation></message>
<message><source>Runs for</source><translation>Laufzeit</translation></message>
<message><source>Runs marked suspect or superseded are left out: %1.</source><translation>Als zweifelhaft oder überholt markierte Läufe werden ausgelassen: %1.</translation></message>
<message><source>Runs of a server other than vLLM calibrate the curves with less weight.</source><translation>Läufe eines anderen Servers als vLLM verankern die Kurven mit weniger Gewicht.</translation></message>
<message><source>Runs that cannot be plotted on this x-axis: %1.</source><translation>Läufe, die sich über dieser Achse nicht zeichnen lassen: %1.</translation></message>
<message><source>Runs that do not match the baseline: %1 of %2.</source><translation>Läufe, die von der Baseline abweichen: %1 von %2.</translation></message>
<message><source>Runs with the same value of this setting share a colour.</source><translation>Läufe mit gleichem Wert dieser Einstellung haben dieselbe Farbe.</translation></message>
<message><source>Runtime</source><translation>Runtime</translation></message>
<message><source>S&amp;caling Law</source><translation>S&amp;caling Law</translation></message>
<message><source>S&amp;ite</source><translation>Stand&amp;ort</translation></message>
<message><source>SHA-256 of the inputs</source><translation>SHA-256 der Eingaben</translation></message>
<message><source>SLO</source><translation>SLO</translation></message>
<message><source>SLO applies to</source><translation>SLO gilt für</translation></message>
<message><source>SLO: %1</source><translation>SLO: %1</translation></message>
<message><source>SVG drawing (*.svg)</source><translation>SVG-Zeichnung (*.svg)</translation></message>
<message><source>Safe limit</source><translation>Sichere Grenze</translation></message>
<message><source>Samples of the training trace</source><translation>Werte im Trainings-Lastgang</translation></message>
<message><source>Sampling</source><translation>Sampling</translation></message>
<message><source>Save Launch Files…</source><translation>Startdateien speichern…</translation></message>
<message><source>Save every</source><translation>Speichern alle</translation></message>
<message><source>Save every
steps</source><translation>Speichern alle
Schritte</translation></message>
<message><source>Save interval</source><translation>Speicherintervall</translation></message>
<message><source>Save it as CSV, with a row of headings.</source><translation>Speichern Sie sie als CSV mit Kopfzeile.</translation></message>
<message><source>Save one as a file</source><translation>Als Datei speichern</translation></message>
<message><source>Save time
s</source><translation>Speichern
s</translation></message>
<message><source>Save to keep the project.</source><translation>Speichern Sie, um das Projekt zu behalten.</translation></message>
<message><source>Save under another name.</source><translation>Speichern Sie unter einem anderen Namen.</translation></message>
<message><source>Saved %1</source><translation>%1 gespeichert</translation></message>
<message><source>Saved activations are kept in host memory.</source><translation>Gespeicherte Aktivierungen warten im Host-Speicher.</translation></message>
<message><source>Saving</source><translation>Speichern</translation></message>
<message><source>Saving in one would undo what is saved in the other.</source><translation>Speichern im einen überschreibt, was im anderen gespeichert wurde.</translation></message>
<message><source>Saving memory</source><translation>Speicher sparen</translation></message>
<message><source>Scaled to %1 timed run of yours on this GPU type.</source><translation>Skaliert auf %1 eigenen Lauf mit Zeitmessung auf diesem GPU-Typ.</translation></message>
<message><source>Scaled to %1 timed runs of yours on this GPU type.</source><translation>Skaliert auf %1 eigene Läufe mit Zeitmessung auf diesem GPU-Typ.</translation></message>
<message><source>Scales the generated trace to this mean instead. A peak is one noisy sample, so scaling by it moves the mean by a few percent.</source><translation>Skaliert den erzeugten Lastgang stattdessen auf diesen Mittelwert. Eine Spitze ist ein einzelner verrauschter Wert; danach zu skalieren verschiebt das Mittel um einige Prozent.</translation></message>
<message><source>Scaling</source><translation>Scaling</translation></message>
<message><source>Scaling law</source><translation>Scaling Law</translation></message>
<message><source>Scaling laws</source><translation>Scaling Laws</translation></message>
<message><source>Schedule</source><translation>Zeitplan</translation></message>
<message><source>Scored on %1 of %2 configurations</source><translation>Bewertet an %1 von %2 Konfigurationen</translation></message>
<message><source>Search</source><translation>Suche</translation></message>
<message><source>Search for it</source><translation>Ermitteln</translation></message>
<message><source>Searches each bus for the most GPUs that it can take. That takes seconds on a small feeder, and minutes on a large one.</source><translation>Sucht für jeden Bus die größte GPU-Zahl, die er verträgt. Das dauert bei einem kleinen Abgang Sekunden, bei einem großen Minuten.</translation></message>
<message><source>Searches for the least power and energy that keep the site within its limits.</source><translation>Sucht die kleinste Leistung und Energie, die die Grenzen einhalten.</translation></message>
<message><source>Searching: %1 of %2 buses are done.</source><translation>Suche läuft: %1 von %2 Bussen fertig.</translation></message>
<message><source>Seconds</source><translation>Sekunden</translation></message>
<message><source>Seconds per step</source><translation>Sek. pro Schritt</translation></message>
<message><source>See loadline --help.</source><translation>Siehe loadline --help.</translation></message>
<message><source>See what nvidia-smi says.</source><translation>Prüfen Sie, was nvidia-smi meldet.</translation></message>
<message><source>Seed</source><translation>Seed</translation></message>
<message><source>Seeds</source><translation>Seeds</translation></message>
<message><source>Select a point or a row</source><translation>Punkt oder Zeile auswählen</translation></message>
<message><source>Select one first.</source><translation>Wählen Sie zuerst eine aus.</translation></message>
<message><source>Select the item again.</source><translation>Wählen Sie das Element erneut aus.</translation></message>
<message><source>Selective</source><translation>Selektiv</translation></message>
<message><source>Semicolons separate the names of tasks, so a name cannot contain one.</source><translation>Ein Semikolon trennt die Namen von Aufgaben, daher darf ein Name keines enthalten.</translation></message>
<message><source>Seq. parallel</source><translation>Seq.-parallel</translation></message>
<message><source>Sequence length</source><translation>Sequenzlänge</translation></message>
<message><source>Sequences</source><translation>Sequenzen</translation></message>
<message><source>Sequences are taken to have %1 tokens on average, and the range allows for up to 85% of the max length. Enter the mean lengths to narrow it.</source><translation>Angenommen sind im Mittel %1 Tokens je Sequenz; die Spanne reicht bis 85 % ihres Limits. Geben Sie die mittleren Längen ein, um sie einzuengen.</translation></message>
<message><source>Sequences have no tokens.</source><translation>Die Sequenzen haben keine Tokens.</translation></message>
<message><source>Sequences of %1 tokens are beyond the model's context of %2.</source><translation>Sequenzen von %1 Tokens überschreiten den Kontext des Modells von %2.</translation></message>
<message><source>Series</source><translation>Reihe</translation></message>
<message><source>Serve it</source><translation>Serving planen</translation></message>
<message><source>Serve traffic</source><translation>Anfragen bedienen</translation></message>
<message><source>Served
requests/s</source><translation>Bedient
Anfr./s</translation></message>
<message><source>Served model</source><translation>Serving-Modell</translation></message>
<message><source>Served models</source><translation>Serving-Modelle</translation></message>
<message><source>Served models with this task take these measurements' workload.</source><translation>Serving-Modelle mit dieser Aufgabe übernehmen den Workload dieser Messungen.</translation></message>
<message><source>Server</source><translation>Server</translation></message>
<message><source>Server addresses and load-generator settings are left out: Loadline connects to nothing.</source><translation>Serveradressen und Einstellungen des Lastgenerators entfallen: Loadline baut keine Verbindungen auf.</translation></message>
<message><source>Server layout</source><translation>Serverlayout</translation></message>
<message><source>Servers</source><translation>Server</translation></message>
<message><source>Servers and cooling</source><translation>Server und Kühlung</translation></message>
<message><source>Servers and cooling are not counted for each GPU.</source><translation>Server und Kühlung werden nicht je GPU gezählt.</translation></message>
<message><source>Servers and cooling are not counted, so the PUE and the servers' power have no effect.</source><translation>Server und Kühlung werden nicht gezählt, daher wirken PUE und Serverleistung nicht.</translation></message>
<message><source>Service</source><translation>Dienst</translation></message>
<message><source>Service &amp;with an SLO</source><translation>Servi&amp;ce mit SLO</translation></message>
<message><source>Services</source><translation>Dienste</translation></message>
<message><source>Set bnb_4bit_quant_storage to the model's dtype.</source><translation>Setzen Sie bnb_4bit_quant_storage auf den dtype des Modells.</translation></message>
<message><source>Set by</source><translation>Hängt ab von</translation></message>
<message><source>Set it if that is wrong.</source><translation>Legen Sie den Wert fest, falls das nicht stimmt.</translation></message>
<message><source>Set numsteps first. Loadline models steps of equal size.</source><translation>Setzen Sie zuerst numsteps. Loadline bildet gleich große Stufen ab.</translation></message>
<message><source>Set that first.</source><translation>Legen Sie das zuerst fest.</translation></message>
<message><source>Set the ZeRO stage to 3.</source><translation>Setzen Sie die ZeRO-Stufe auf 3.</translation></message>
<message><source>Set the extra parameters to 0 before you make the model this small.</source><translation>Setzen Sie die weiteren Parameter auf 0, bevor Sie das Modell so klein machen.</translation></message>
<message><source>Set the phases first, then give the lower triangle.</source><translation>Legen Sie erst die Phasen fest, und geben Sie dann das untere Dreieck an.</translation></message>
<message><source>Set the spacing or nconds first.</source><translation>Setzen Sie zuerst spacing oder nconds.</translation></message>
<message><source>Set them in Properties.</source><translation>Setzen Sie sie unter Eigenschaften.</translation></message>
<message><source>Set tp, pp, cp and ep to 1, or launch with torchtitan or Megatron.</source><translation>Setzen Sie tp, pp, cp und ep auf 1, oder starten Sie mit torchtitan oder Megatron.</translation></message>
<message><source>Set windings first.</source><translation>Setzen Sie zuerst windings.</translation></message>
<message><source>Setting</source><translation>Einstellung</translation></message>
<message><source>Settings</source><translation>Einstellungen</translation></message>
<message><source>Settings and source</source><translation>Einstellungen, Quelle</translation></message>
<message><source>Settings that differ</source><translation>Abweichende Einstellungen</translation></message>
<message><source>Shard with ZeRO-%1</source><translation>Mit ZeRO-%1 sharden</translation></message>
<message><source>Share
%</source><translation>Anteil
%</translation></message>
<message><source>Share of each limit</source><translation>Anteil je Limit</translation></message>
<message><source>Share of requests up to each length</source><translation>Anfragen bis zu jeder Länge</translation></message>
<message><source>Share of stalls</source><translation>Anteil Stockungen</translation></message>
<message><source>Shared expert size</source><translation>Shared-Größe</translation></message>
<message><source>Shared experts</source><translation>Shared Experts</translation></message>
<message><source>Shared gate</source><translation>Shared Gate</translation></message>
<message><source>Shares</source><translation>Anteile</translation></message>
<message><source>Sheds power</source><translation>Last sinkt</translation></message>
<message><source>Shift and a drag, or Shift and the arrow keys</source><translation>Umschalt und Ziehen oder Umschalt und Pfeiltasten</translation></message>
<message><source>Shift load</source><translation>Last verlagern</translation></message>
<message><source>Short by</source><translation>Es fehlen</translation></message>
<message><source>Short examples train far faster without this line, or with packing.</source><translation>Kurze Beispiele trainieren ohne diese Zeile oder mit Packing weit schneller.</translation></message>
<message><source>Short run</source><translation>Kurzlauf</translation></message>
<message><source>Shorten it or, if its times are not seconds, give their unit, as in time_ms.</source><translation>Kürzen Sie ihn, oder nennen Sie die Einheit, falls die Zeiten keine Sekunden sind, etwa time_ms.</translation></message>
<message><source>Shorten the run.</source><translation>Verkürzen Sie den Lauf.</translation></message>
<message><source>Shorten “%1” by %2</source><translation>„%1“ um %2 kürzen</translation></message>
<message><source>Shorter than a mean request</source><translation>Kürzer als eine mittlere Anfrage</translation></message>
<message><source>Show %1</source><translation>%1 zeigen</translation></message>
<message><source>Show a series, or widen the axis limits.</source><translation>Zeigen Sie eine Reihe, oder erweitern Sie die Achsengrenzen.</translation></message>
<message><source>Show all runs</source><translation>Alle Läufe zeigen</translation></message>
<message><source>Show any loss</source><translation>Jeden Loss zeigen</translation></message>
<message><source>Show that</source><translation>Diese zeigen</translation></message>
<message><source>Show the cheapest</source><translation>Günstigste zeigen</translation></message>
<message><source>Show the recommendation</source><translation>Empfehlung zeigen</translation></message>
<message><source>Shows only the recipes with this value.</source><translation>Zeigt nur die Rezepte, auf die das zutrifft.</translation></message>
<message><source>Shuffles the order in which the pairs are launched.</source><translation>Lost die Startreihenfolge der Paare aus.</translation></message>
<message><source>Shuffles which GPU count goes first in each pair.</source><translation>Lost aus, welche GPU-Zahl in jedem Paar zuerst läuft.</translation></message>
<message><source>Shuffles which of an allocation's GPUs the smaller run gets.</source><translation>Lost aus, welche GPUs einer Allokation der kleinere Lauf erhält.</translation></message>
<message><source>Side by side</source><translation>Vergleich</translation></message>
<message><source>Simulate a part of it.</source><translation>Simulieren Sie einen Teil davon.</translation></message>
<message><source>Simulated on: %1</source><translation>Simuliert auf: %1</translation></message>
<message><source>Simulating the first trials…</source><translation>Die ersten Versuche werden simuliert…</translation></message>
<message><source>Site</source><translation>Standort</translation></message>
<message><source>Sites</source><translation>Standorte</translation></message>
<message><source>Sites replay the trace on this model's servers. For a training job, leave this empty and choose the trace in the site.</source><translation>Standorte spielen den Lastgang auf den Servern dieses Modells ab. Für einen Trainingsjob lassen Sie dies leer und wählen den Lastgang im Standort.</translation></message>
<message><source>Sites replay this trace on the servers of %1.</source><translation>Standorte spielen diesen Lastgang auf den Servern von %1 ab.</translation></message>
<message><source>Siting</source><translation>Buswahl</translation></message>
<message><source>Siting tries each data centre at the buses of its zone, and ranks the placements by how well they stay within the limits.</source><translation>Die Buswahl probiert jedes Rechenzentrum an den Bussen seiner Zone und ordnet die Platzierungen danach, wie gut sie die Grenzen einhalten.</translation></message>
<message><source>Size</source><translation>Größe</translation></message>
<message><source>Size
GB</source><translation>Größe
GB</translation></message>
<message><source>Size
GiB</source><translation>Größe
GiB</translation></message>
<message><source>Size a fleet for it</source><translation>Flotte dafür auslegen</translation></message>
<message><source>Size the batteries</source><translation>Batterien auslegen</translation></message>
<message><source>Size the replicas for the load</source><translation>Replikate an die Last anpassen</translation></message>
<message><source>Sizes are a guess</source><translation>Größen geraten</translation></message>
<message><source>Skip the k-bit preparation</source><translation>K-Bit-Vorbereitung weglassen</translation></message>
<message><source>Sliding window</source><translation>Sliding Window</translation></message>
<message><source>Slot %1</source><translation>Slot %1</translation></message>
<message><source>Slurm</source><translation>Slurm</translation></message>
<message><source>Slurm jobs</source><translation>Slurm-Jobs</translation></message>
<message><source>Smoothing</source><translation>Glättung</translation></message>
<message><source>Smoothing changes only the plot, and is not applied to curves of under 50 points.</source><translation>Die Glättung ändert nur die Zeichnung und lässt Kurven unter 50 Punkten unverändert.</translation></message>
<message><source>Some allocations are missing, still under way, or without a time or a GPU count. Import sacct's output once all have ended.</source><translation>Einige Allokationen fehlen, laufen noch oder haben keine Zeit oder GPU-Zahl. Importieren Sie die Ausgabe von sacct, wenn alle beendet sind.</translation></message>
<message><source>Some of the project's work is not part of this campaign.</source><translation>Ein Teil der Arbeit des Projekts gehört nicht zu dieser Kampagne.</translation></message>
<message><source>Some of these times are negative, so their mean is left out.</source><translation>Einige dieser Zeiten sind negativ; ihr Mittel wird daher ausgelassen.</translation></message>
<message><source>Some prices are in %1</source><translation>Einige Preise sind in %1</translation></message>
<message><source>Some runs are judged on a training loss and others on a validation loss, which cannot be compared.</source><translation>Manche Läufe werden nach einem Trainings-Loss bewertet, andere nach einem Validierungs-Loss; das ist nicht vergleichbar.</translation></message>
<message><source>Some runs count epochs and others steps, so they cannot be ranked. Enter their step time or their tokens a step.</source><translation>Manche Läufe zählen Epochen, andere Schritte; sie lassen sich daher nicht reihen. Geben Sie ihre Schrittzeit oder ihre Tokens je Schritt ein.</translation></message>
<message><source>Something else has changed the file.</source><translation>Die Datei wurde von außen geändert.</translation></message>
<message><source>Sort the rows by time. If they are of several GPUs or machines, tell them apart in a column called gpu or host.</source><translation>Sortieren Sie die Zeilen nach der Zeit. Stammen sie von mehreren GPUs oder Rechnern, unterscheiden Sie diese in einer Spalte gpu oder host.</translation></message>
<message><source>Source</source><translation>Quelle</translation></message>
<message><source>Source voltage</source><translation>Quellenspannung</translation></message>
<message><source>Spare replica</source><translation>Ersatzreplikat</translation></message>
<message><source>Sparse attention</source><translation>Sparse Attention</translation></message>
<message><source>Spectrum of the first trial's power</source><translation>Spektrum der Leistung im ersten Versuch</translation></message>
<message><source>Speculative decoding</source><translation>Speculative Decoding</translation></message>
<message><source>Speculative decoding is taken to yield %1 tokens per step. No public run validates that.</source><translation>Die Spekulation liefert %1 Tokens je Schritt. Kein öffentlicher Lauf prüft das.</translation></message>
<message><source>Speed</source><translation>Tempo</translation></message>
<message><source>Speed differs</source><translation>Anderes Tempo</translation></message>
<message><source>Speed-up</source><translation>Speed-up</translation></message>
<message><source>Speed-up vs.
fewer GPUs</source><translation>Speed-
up</translation></message>
<message><source>Speed-ups</source><translation>Speed-ups</translation></message>
<message><source>Spending</source><translation>Verbrauch</translation></message>
<message><source>Spent
GPU-h</source><translation>Verbraucht
GPU-h</translation></message>
<message><source>Spent so far</source><translation>Bisher verbraucht</translation></message>
<message><source>Split</source><translation>Aufteilung</translation></message>
<message><source>Split it over several files.</source><translation>Teilen Sie es auf mehrere Dateien auf.</translation></message>
<message><source>Spot</source><translation>Spot</translation></message>
<message><source>Spot lifetime</source><translation>Spot-Lebensdauer</translation></message>
<message><source>Spot price</source><translation>Spot-Preis</translation></message>
<message><source>Stage %1</source><translation>Stage %1</translation></message>
<message><source>Stall median</source><translation>Median stockend</translation></message>
<message><source>Stall sigma</source><translation>Sigma stockend</translation></message>
<message><source>Start</source><translation>Beginn</translation></message>
<message><source>Start
days</source><translation>Beginn
Tage</translation></message>
<message><source>Start a New Fleet</source><translation>Flotte anlegen</translation></message>
<message><source>Start a Training Job</source><translation>Trainingsjob anlegen</translation></message>
<message><source>Start a job from %1</source><translation>Job aus %1 anlegen</translation></message>
<message><source>Start an RL Job</source><translation>RL-Job anlegen</translation></message>
<message><source>Start at one of those, or add %1 to the list.</source><translation>Beginnen Sie mit einer davon, oder nehmen Sie %1 in die Liste auf.</translation></message>
<message><source>Start-up</source><translation>Start</translation></message>
<message><source>Start-up and saving are estimated for a disk of 1 GB/s, which no measured run checks. Downloads and restarts are left out.</source><translation>Start und Speichern sind für eine Platte mit 1 GB/s geschätzt, was kein Messlauf prüft. Downloads und Neustarts fehlen.</translation></message>
<message><source>Start-up log</source><translation>Start-Log</translation></message>
<message><source>Start-up runs out of memory (OOM): vLLM asks for %1, but only %2 is free beside the actor.</source><translation>Beim Start geht der Speicher aus (OOM): vLLM verlangt %1, aber neben dem Actor sind nur %2 frei.</translation></message>
<message><source>State</source><translation>Status</translation></message>
<message><source>State of charge</source><translation>Ladezustand</translation></message>
<message><source>State size</source><translation>Zustandsgröße</translation></message>
<message><source>State values per channel.</source><translation>Zustandswerte pro Kanal.</translation></message>
<message><source>Status</source><translation>Status</translation></message>
<message><source>Steady median</source><translation>Median normal</translation></message>
<message><source>Steady sigma</source><translation>Sigma normal</translation></message>
<message><source>Step</source><translation>Schritt</translation></message>
<message><source>Step
s</source><translation>Schritt
s</translation></message>
<message><source>Step %1 is beyond the regulator's −%2 to %2, but is used as given.</source><translation>Stufe %1 liegt außerhalb des Reglerbereichs von −%2 bis %2, wird aber wie angegeben verwendet.</translation></message>
<message><source>Step a number</source><translation>Zahl schrittweise ändern</translation></message>
<message><source>Step breakdown, s</source><translation>Schritt, s</translation></message>
<message><source>Step in backward</source><translation>Backward-Update</translation></message>
<message><source>Step size</source><translation>Schrittweite</translation></message>
<message><source>Step time</source><translation>Schrittzeit</translation></message>
<message><source>Step time
s</source><translation>Schrittzeit
s</translation></message>
<message><source>Step time against memory</source><translation>Schrittzeit über Speicher</translation></message>
<message><source>Step time breakdown</source><translation>Zeitanteile im Schritt</translation></message>
<message><source>Step time on the %1</source><translation>Schrittzeit auf %1</translation></message>
<message><source>Steps</source><translation>Schritte</translation></message>
<message><source>Steps
compared</source><translation>Schritte
geprüft</translation></message>
<message><source>Steps
to target</source><translation>Schritte
bis Ziel</translation></message>
<message><source>Steps from −16 to 16, as in reg1a=14, reg1b=6. Any fixed tap or tap change turns all regulator controls off.</source><translation>Stufen von −16 bis 16, etwa reg1a=14, reg1b=6. Jede feste Stufe und jeder Stufenwechsel schaltet die Automatik aller Stufenregler ab.</translation></message>
<message><source>Steps in</source><translation>Stufen ein</translation></message>
<message><source>Steps run</source><translation>Schritte</translation></message>
<message><source>Steps that
differ</source><translation>Schritte
abweichend</translation></message>
<message><source>Steps, evaluation and saving</source><translation>Schritte, Evaluation, Speichern</translation></message>
<message><source>Stop runs after %1</source><translation>Time-out auf %1 setzen</translation></message>
<message><source>Stopped at its time-out</source><translation>Beim Time-out gestoppt</translation></message>
<message><source>Storage</source><translation>Speicherplatz</translation></message>
<message><source>Storage speed</source><translation>Speichertempo</translation></message>
<message><source>Strategy</source><translation>Strategie</translation></message>
<message><source>Stud&amp;y of the Job</source><translation>Studie zum &amp;Job</translation></message>
<message><source>Studies</source><translation>Studien</translation></message>
<message><source>Study</source><translation>Studie</translation></message>
<message><source>Successive halving is planned for the worst case, in which its longest runs are the ones that continue.</source><translation>Successive Halving wird geplant, als liefen seine längsten Läufe weiter.</translation></message>
<message><source>Successive halving trains every run briefly, and continues only the best.</source><translation>Successive Halving lässt alle kurz laufen, und nur die besten laufen weiter.</translation></message>
<message><source>Such layers that read an earlier layer's KV cache.</source><translation>Solche Layer, die den KV-Cache eines früheren Layers lesen.</translation></message>
<message><source>Summaries</source><translation>Übersichten</translation></message>
<message><source>Surplus</source><translation>Überhang</translation></message>
<message><source>Sweep</source><translation>Sweep</translation></message>
<message><source>Sweep &amp;Parameter</source><translation>Sweep-&amp;Parameter</translation></message>
<message><source>Sweep parameter</source><translation>Sweep-Parameter</translation></message>
<message><source>Sweep parameters</source><translation>Sweep-Parameter</translation></message>
<message><source>Sweep the learning rate first</source><translation>Zuerst ein Sweep der Lernrate</translation></message>
<message><source>Sweep the tuning</source><translation>Tuning variieren</translation></message>
<message><source>Sweeps</source><translation>Variantenläufe</translation></message>
<message><source>Switch to %1</source><translation>Zu „%1“ wechseln</translation></message>
<message><source>Switched capacitors</source><translation>Geschaltete Kondensatoren</translation></message>
<message><source>Switching</source><translation>Trägheit</translation></message>
<message><source>T&amp;imetable Period</source><translation>&amp;Fahrplan-Zeitraum</translation></message>
<message><source>T&amp;o the Study</source><translation>&amp;Zur Studie</translation></message>
<message><source>T&amp;raining Job</source><translation>&amp;Trainingsjob</translation></message>
<message><source>TFLOP/s</source><translation>TFLOP/s</translation></message>
<message><source>TOP/s</source><translation>TOP/s</translation></message>
<message><source>TP %1, PP %2, DP %3</source><translation>TP %1, PP %2, DP %3</translation></message>
<message><source>TP across nodes</source><translation>TP über Knoten hinweg</translation></message>
<message><source>TP collectives</source><translation>TP-Collectives</translation></message>
<message><source>TPOT</source><translation>TPOT</translation></message>
<message><source>TPOT
ms</source><translation>TPOT
ms</translation></message>
<message><source>TPOT (%1)</source><translation>TPOT (%1)</translation></message>
<message><source>TPOT SLO</source><translation>TPOT-SLO</translation></message>
<message><source>TPOT SLO
ms</source><translation>TPOT-SLO
ms</translation></message>
<message><source>TPOT SLO misses</source><translation>TPOT-SLO verfehlt</translation></message>
<message><source>TPOT against throughput</source><translation>TPOT über dem Durchsatz</translation></message>
<message><source>TPOT as a share of each SLO</source><translation>TPOT als Anteil am jeweiligen SLO</translation></message>
<message><source>TPOT at batch %1</source><translation>TPOT bei Batch %1</translation></message>
<message><source>TTFT breakdown</source><translation>Zusammensetzung der TTFT</translation></message>
<message><source>Take its new content from %1.</source><translation>Entnehmen Sie den neuen Inhalt aus %1.</translation></message>
<message><source>Tap</source><translation>Stufe</translation></message>
<message><source>Tap change</source><translation>Stufenwechsel</translation></message>
<message><source>Tap changes</source><translation>Stufenwechsel</translation></message>
<message><source>Taps</source><translation>Stufen</translation></message>
<message><source>Target</source><translation>Ziel</translation></message>
<message><source>Target load</source><translation>Ziellast</translation></message>
<message><source>Target loss</source><translation>Ziel-Loss</translation></message>
<message><source>Tas&amp;k of the Campaign</source><translation>Aufga&amp;be der Kampagne</translation></message>
<message><source>Task</source><translation>Aufgabe</translation></message>
<message><source>Task-provisioned</source><translation>Läufen zugeteilt</translation></message>
<message><source>Task-provisioned time counts each run's own GPUs. Reserved time counts all the allocation's GPUs during a run. The whole allocation also counts the time between runs. Failed runs count, and waiting in the queue does not.</source><translation>Die zugeteilte Zeit zählt die eigenen GPUs jedes Laufs, die reservierte Zeit alle GPUs der Allokation während eines Laufs, die ganze Allokation auch die Zeit dazwischen. Gescheiterte Läufe zählen mit, das Warten in der Queue nicht.</translation></message>
<message><source>Tell the figure's series apart by colour alone.</source><translation>Die Reihen der Abbildung nur durch Farbe unterscheiden.</translation></message>
<message><source>Tell them apart in a column called gpu or host, or keep one row for each time.</source><translation>Unterscheiden Sie sie in einer Spalte gpu oder host, oder behalten Sie eine Zeile je Zeit.</translation></message>
<message><source>Tensor %1 × pipeline %2 × data %3 is not the replica's %4.</source><translation>Tensor %1 × Pipeline %2 × Daten %3 ergibt nicht die Größe des Replikats (%4).</translation></message>
<message><source>Tensor (TP)</source><translation>Tensor (TP)</translation></message>
<message><source>Tensor parallelism over %1 GPUs spans more than one node of %2, which is slow.</source><translation>Tensor-Parallelität über %1 GPUs reicht über den Knoten mit %2 hinaus, was langsam ist.</translation></message>
<message><source>Tensor-parallel GPUs also share the norms and their activations.</source><translation>Tensor-parallele GPUs teilen sich auch die Normen und deren Aktivierungen.</translation></message>
<message><source>Tensor-parallel collectives overlap with their GEMMs.</source><translation>Tensor-parallele Collectives überlappen sich mit ihren GEMMs.</translation></message>
<message><source>TensorBoard exports a sample of 1,000 points, which can miss spikes.</source><translation>TensorBoard exportiert eine Stichprobe von 1.000 Punkten, in der Spitzen fehlen können.</translation></message>
<message><source>Text around the data was skipped: “%1…”.</source><translation>Text um die Daten herum wurde übersprungen: „%1…“.</translation></message>
<message><source>Text decoder</source><translation>Text-Decoder</translation></message>
<message><source>Text only</source><translation>Nur Text</translation></message>
<message><source>That figure ignores overvoltage.</source><translation>Zu hohe Spannung ist dabei nicht berücksichtigt.</translation></message>
<message><source>That includes %1 which fleets occupy all the time.</source><translation>Darin sind %1 enthalten, die Flotten dauerhaft belegen.</translation></message>
<message><source>That is %1.</source><translation>Das ist %1.</translation></message>
<message><source>That is a forecast.</source><translation>Das ist eine Prognose.</translation></message>
<message><source>That is by the published Chinchilla law, which holds only for pre-training on its own data.</source><translation>Das folgt aus dem veröffentlichten Chinchilla-Gesetz, das nur für Pre-Training auf dessen eigenen Daten gilt.</translation></message>
<message><source>That is by the scaling law “%1”.</source><translation>Das folgt aus dem Scaling Law „%1“.</translation></message>
<message><source>That is extrapolated.</source><translation>Das ist extrapoliert.</translation></message>
<message><source>That is its validation loss.</source><translation>Das ist sein Validierungs-Loss.</translation></message>
<message><source>That is over the limit of %1 requests in a run.</source><translation>Das überschreitet die Grenze von %1 Anfragen je Lauf.</translation></message>
<message><source>That is superlinear, because on %1 it has room only for a micro batch of %2, against %3.</source><translation>Das ist mehr als linear, denn auf %1 ist nur Platz für einen Micro-Batch von %2 statt %3.</translation></message>
<message><source>That is superlinear, because on %1 it needs gradient checkpointing to be sure of fitting.</source><translation>Das ist superlinear, weil er auf %1 Gradient Checkpointing braucht, um sicher zu passen.</translation></message>
<message><source>That is superlinear, because on %1 its best layout is a slower one: %2.</source><translation>Das ist mehr als linear, denn auf %1 ist das beste Layout ein langsameres: %2.</translation></message>
<message><source>That is superlinear, because on %1 its global batch is only %2, against %3.</source><translation>Das ist mehr als linear, weil sein Global Batch auf %1 nur %2 statt %3 beträgt.</translation></message>
<message><source>That is the forecast for “%1”.</source><translation>Das ist die Prognose für „%1“.</translation></message>
<message><source>That is what the runs of “%1” imply at this batch size.</source><translation>Das folgt bei dieser Batch-Größe aus den Läufen von „%1“.</translation></message>
<message><source>That is what “%1” took.</source><translation>So viel brauchte „%1“.</translation></message>
<message><source>That lasts up to %1 in a trial.</source><translation>Das dauert pro Versuch bis zu %1.</translation></message>
<message><source>That makes %1 runs in %2 allocations; the limits are %3 and %4.</source><translation>Das ergibt %1 Läufe in %2 Allokationen; die Grenzen sind %3 und %4.</translation></message>
<message><source>The %1 has no NVLink, so PCIe is assumed.</source><translation>%1 hat kein NVLink; angenommen wird PCIe.</translation></message>
<message><source>The %1 has no tensor cores for %2.</source><translation>%1 hat keine Tensor Cores für %2.</translation></message>
<message><source>The %1 has no training kernels for %2.</source><translation>Die %1 hat keine Trainings-Kernel für %2.</translation></message>
<message><source>The %1 phase runs out of memory (OOM): it needs %2 on a GPU that has %3.</source><translation>In der Phase %1 geht der Speicher aus (OOM): Sie braucht %2 auf einer GPU mit %3.</translation></message>
<message><source>The %1 requests shown that arrived from %2 s to %3 s</source><translation>Die %1 gezeigten Anfragen, die von %2 s bis %3 s ankamen</translation></message>
<message><source>The %1 sequences of a step do not divide evenly over %2.</source><translation>Die %1 Sequenzen eines Schritts lassen sich nicht gleichmäßig auf %2 verteilen.</translation></message>
<message><source>The API is cheaper than the fixed fleet even at the peak load all day.</source><translation>Die API ist selbst bei ganztägiger Spitzenlast günstiger als die feste Flotte.</translation></message>
<message><source>The CPU was used instead.</source><translation>Stattdessen wurde die CPU verwendet.</translation></message>
<message><source>The CPUs for each allocation. 0 uses the cluster's default.</source><translation>Je Allokation. Bei 0 entscheidet der Cluster.</translation></message>
<message><source>The GPU count</source><translation>Die GPU-Zahl</translation></message>
<message><source>The GPU count (%1) must equal tp × pp × cp × dp (%2).</source><translation>Die GPU-Zahl (%1) muss gleich tp × pp × cp × dp (%2) sein.</translation></message>
<message><source>The GPU that it ran on.</source><translation>Die GPU, auf der es lief.</translation></message>
<message><source>The GPU “%1” is not known.</source><translation>Die GPU „%1“ ist unbekannt.</translation></message>
<message><source>The GPU's</source><translation>Wie die GPU</translation></message>
<message><source>The GPU's best</source><translation>Bester der GPU</translation></message>
<message><source>The GPU-hours</source><translation>Die GPU-Stunden</translation></message>
<message><source>The GPU-hours and cost of “%1” are unknown until its number of GPUs is entered.</source><translation>GPU-Stunden und Kosten von „%1“ sind unbekannt, bis die Zahl seiner GPUs eingegeben ist.</translation></message>
<message><source>The GPUs of a node are joined pair by pair, without a switch, so a few of them get only a part of the link's rate.</source><translation>Die GPUs eines Knotens sind paarweise ohne Switch verbunden; wenige von ihnen erreichen daher nur einen Teil der Link-Rate.</translation></message>
<message><source>The GPUs of a training job that runs beside the fleet. Their power rises and falls together.</source><translation>GPUs eines Jobs, der der Flotte überlagert wird. Sie laufen alle im Gleichtakt.</translation></message>
<message><source>The GPUs of one allocation, which are all on one node.</source><translation>Die GPUs einer Allokation, alle auf einem Knoten.</translation></message>
<message><source>The GPUs that it has for serving. Replicas that are shifted here run on those that its own fleet does not need.</source><translation>Die GPUs, die es fürs Serving hat. Verlagerte Replikate kommen auf die, die seine eigene Flotte nicht braucht.</translation></message>
<message><source>The GPUs that it ran on, which give its GPU-hours and cost.</source><translation>Für GPU-Stunden und Kosten.</translation></message>
<message><source>The GPUs that it ran on.</source><translation>Die GPUs, auf denen es lief.</translation></message>
<message><source>The GPUs that it runs on, with their links and price.</source><translation>Die GPUs, auf denen es läuft, mit Links und Preis.</translation></message>
<message><source>The GPUs that one copy of the model runs on.</source><translation>Die GPUs, auf denen eine Kopie des Modells läuft.</translation></message>
<message><source>The GPUs that the block holds. Work on CPUs holds none.</source><translation>Die GPUs, die der Block belegt. Arbeit auf CPUs belegt keine.</translation></message>
<message><source>The JSON ends too early.</source><translation>Das JSON endet zu früh.</translation></message>
<message><source>The JSON is broken at column %1.</source><translation>Das JSON ist in Spalte %1 fehlerhaft.</translation></message>
<message><source>The KV cache cannot hold batch %1; it holds about %2 sequences.</source><translation>Der KV-Cache fasst Batch %1 nicht; er reicht für etwa %2.</translation></message>
<message><source>The KV cache cannot hold one request: of a GPU's %1, weights take %2 and overheads %3.</source><translation>Der KV-Cache fasst keine einzige Anfrage: Von den %1 einer GPU belegen die Gewichte %2 und der Overhead %3.</translation></message>
<message><source>The KV cache holds %1 tokens (%2), and a running sequence uses %3 of them on average.</source><translation>Der Cache fasst %1 Tokens (%2), und eine laufende Sequenz hat im Mittel %3 hinter sich.</translation></message>
<message><source>The KV cache holds %1 tokens.</source><translation>Der KV-Cache fasst %1 Tokens.</translation></message>
<message><source>The KV cache holds about %1</source><translation>Der KV-Cache reicht für etwa %1</translation></message>
<message><source>The KV cache of %1 cannot hold its batch of %2, but it is simulated as if it could.</source><translation>%1 kann Batch %2 nicht halten, wird aber so simuliert, als ginge es.</translation></message>
<message><source>The MLP's intermediate size</source><translation>Die Breite des MLP</translation></message>
<message><source>The MinTap of “%1” is not below its MaxTap.</source><translation>MinTap von „%1“ liegt nicht unter MaxTap.</translation></message>
<message><source>The NVIDIA driver supports CUDA %1, and this build needs %2.</source><translation>Der NVIDIA-Treiber unterstützt CUDA %1, dieser Build braucht %2.</translation></message>
<message><source>The RAM of one node, which must hold all that is offloaded.</source><translation>Der RAM eines Knotens, der alles Ausgelagerte fassen muss.</translation></message>
<message><source>The RAM that the job may take on each node.</source><translation>Der RAM, den der Job auf jedem Knoten belegen darf.</translation></message>
<message><source>The RL or training job that it varies. The study uses that job's price, and its caps on cost, GPUs and power.</source><translation>Der RL- oder Trainingsjob, den sie variiert. Es gelten sein Preis und seine Limits für Kosten, GPUs und Leistung.</translation></message>
<message><source>The SLO is met up to %1.</source><translation>Das SLO hält bis %1.</translation></message>
<message><source>The TOML is broken: %1.</source><translation>Das TOML ist fehlerhaft: %1.</translation></message>
<message><source>The YAML is broken: %1.</source><translation>Das YAML ist fehlerhaft: %1.</translation></message>
<message><source>The adjustment refits the framework's twelve constants on all runs with this GPU type and framework. The error after it is measured by 8-fold cross-validation.</source><translation>Die Anpassung fittet die zwölf Konstanten des Frameworks an alle Läufe mit diesem GPU-Typ und Framework neu. Der Fehler danach ist der von Läufen, die beim Fit ausgelassen wurden, jeweils ein Achtel.</translation></message>
<message><source>The allocation whose price turns GPU-hours into cost.</source><translation>Das Kontingent, mit dessen Preis GPU-Stunden in Kosten umgerechnet werden.</translation></message>
<message><source>The architecture “%1” is not known, so its sizes are a guess from the usual keys.</source><translation>Die Architektur „%1“ ist unbekannt; ihre Größen sind aus den üblichen Schlüsseln geraten.</translation></message>
<message><source>The bandwidth between nodes, per GPU.</source><translation>Zwischen Knoten, je GPU.</translation></message>
<message><source>The bandwidth of NVLink or a similar link, in one direction; 0 if the GPU has only PCIe.</source><translation>NVLink oder Vergleichbares, in einer Richtung; 0, wenn die GPU nur PCIe hat.</translation></message>
<message><source>The bank of “%1” is opened, is in series or has a second control.</source><translation>Die Kondensatorbank von „%1“ ist geöffnet, liegt in Reihe oder hat eine zweite Regelung.</translation></message>
<message><source>The baseline has 1 in float64, and 16 otherwise.</source><translation>Die Baseline hat 1 bei float64, sonst 16.</translation></message>
<message><source>The baseline has 1,024.</source><translation>Die Baseline hat 1.024.</translation></message>
<message><source>The baseline has 100. A few are enough to check a machine.</source><translation>Die Baseline hat 100. Zum Prüfen eines Rechners genügen wenige.</translation></message>
<message><source>The baseline has no run at these sizes, so only the speed can be compared.</source><translation>Die Baseline hat keinen Lauf mit diesen Größen; vergleichbar ist daher nur das Tempo.</translation></message>
<message><source>The baseline's losses and step times are from Microsoft's Tutel. At other sizes its times are scaled by the arithmetic, which flatters a GPU.</source><translation>Loss-Werte und Schrittzeiten der Baseline stammen aus Microsofts Tutel. Bei anderen Größen werden die Zeiten mit dem Rechenaufwand skaliert, was einer GPU schmeichelt.</translation></message>
<message><source>The batch that each replica runs. Fleet totals use it.</source><translation>Der Batch jedes Replikats. Die Summen der Flotte beruhen darauf.</translation></message>
<message><source>The batch that ran. Other sizes scale the trace by the model's power curve.</source><translation>Der Batch, der lief. Für andere Größen wird der Lastgang mit der Leistungskurve des Modells skaliert.</translation></message>
<message><source>The best layout for each TP, PP and EP (%1)</source><translation>Das beste Layout je TP, PP und EP (%1)</translation></message>
<message><source>The best layout is: %1.</source><translation>Das beste Layout ist: %1.</translation></message>
<message><source>The block size must be 16, 32, 64 or 128.</source><translation>Die Blockgröße muss 16, 32, 64 oder 128 sein.</translation></message>
<message><source>The block size must be a multiple of 16.</source><translation>Die Blockgröße muss ein Vielfaches von 16 sein.</translation></message>
<message><source>The budget cannot be checked until “%1” says how many hours it runs.</source><translation>Das Budget lässt sich erst prüfen, wenn „%1“ angibt, wie viele Stunden der Betrieb dauert.</translation></message>
<message><source>The built-in constants were fitted on public runs, including LM-SimBench's Qwen1.5-1.8B. For those runs, the error before is not a held-out error.</source><translation>Die Standard-Konstanten wurden an öffentliche Läufe gefittet, darunter Qwen1.5-1.8B aus LM-SimBench. Für diese ist der Fehler vorher kein Holdout-Fehler.</translation></message>
<message><source>The buses that siting tries for it, separated by commas; by default every monitored bus with three phases.</source><translation>Die Busse, die die Buswahl dafür probiert, durch Kommas getrennt; sonst jeder überwachte Bus mit drei Phasen.</translation></message>
<message><source>The buses to try, separated by commas; by default every monitored bus with three phases.</source><translation>Die zu prüfenden Busse, durch Kommas getrennt; standardmäßig alle überwachten dreiphasigen.</translation></message>
<message><source>The busiest GPU's experts are taken to get 20% more tokens than the mean, which no measured run checks.</source><translation>Für die Experten der meistgenutzten GPU werden 20 % mehr Tokens als im Mittel angenommen; kein Messlauf prüft das.</translation></message>
<message><source>The bytes per token that the indexers of all layers cache.</source><translation>Bytes, die die Indexer aller Layer pro Token im Cache halten.</translation></message>
<message><source>The cache entries per token, over all layers, that are kept beyond the window.</source><translation>Cache-Einträge pro Token über alle Layer, die das Fenster überdauern.</translation></message>
<message><source>The call was cancelled.</source><translation>Der Aufruf wurde abgebrochen.</translation></message>
<message><source>The campaign cannot be planned as it is.</source><translation>So lässt sich die Kampagne nicht planen.</translation></message>
<message><source>The campaign finished on %1, and used %2.</source><translation>Die Kampagne ist beendet (%1) und hat %2 verbraucht.</translation></message>
<message><source>The campaign finishes by %1 in 9 of 10 trials, using %2.</source><translation>Die Kampagne ist in 9 von 10 Versuchen bis %1 fertig und verbraucht %2.</translation></message>
<message><source>The campaign has no task yet. Add training jobs to the project, or a block of GPU time.</source><translation>Die Kampagne hat noch keine Aufgabe. Fügen Sie dem Projekt Trainingsjobs oder einen Block GPU-Zeit hinzu.</translation></message>
<message><source>The caps are in %1 and the price in %2, so the cost caps are not checked.</source><translation>Die Limits sind in %1, der Preis in %2; die Kosten werden daher nicht geprüft.</translation></message>
<message><source>The chance that a draft token is accepted, given that those before it were.</source><translation>Die Wahrscheinlichkeit, dass ein Draft akzeptiert wird, wenn die vorigen es wurden.</translation></message>
<message><source>The cheapest is %1.</source><translation>Am günstigsten ist %1.</translation></message>
<message><source>The cheapest is %1. That difference is within the prediction error, and the fleet above is simpler or better validated.</source><translation>Am günstigsten ist %1. Der Abstand liegt innerhalb des Modellfehlers, und die Flotte oben ist einfacher oder besser geprüft.</translation></message>
<message><source>The cheapest option that finishes in time is recommended.</source><translation>Empfohlen wird die günstigste Option, die rechtzeitig endet.</translation></message>
<message><source>The cheapest per million output tokens that meets the TPOT SLO is %1.</source><translation>Am günstigsten je Million Output-Tokens innerhalb des TPOT-SLO ist %1.</translation></message>
<message><source>The checkpoint asks vLLM for an FP8 KV cache.</source><translation>Der Checkpoint verlangt von vLLM einen KV-Cache in FP8.</translation></message>
<message><source>The class “%1” is outside what Loadline reads.</source><translation>Die Klasse „%1“ liest Loadline nicht.</translation></message>
<message><source>The client held requests back, with about %1 in flight. That is taken as its cap.</source><translation>Der Client hielt Anfragen zurück, bei etwa %1 gleichzeitigen. Das gilt als sein Limit.</translation></message>
<message><source>The column “%1” is missing.</source><translation>Die Spalte „%1“ fehlt.</translation></message>
<message><source>The command does not give the size of the vocabulary, so the model is taken to be %1, which has its other sizes.</source><translation>Der Befehl nennt die Größe des Vokabulars nicht; als Modell gilt daher %1, dessen übrige Größen übereinstimmen.</translation></message>
<message><source>The command does not give the size of the vocabulary.</source><translation>Der Befehl nennt die Größe des Vokabulars nicht.</translation></message>
<message><source>The command does not pass the parameter “%1”, so all its values would run the same job.</source><translation>Der Befehl übergibt den Parameter „%1“ nicht, daher würden alle seine Werte denselben Job ausführen.</translation></message>
<message><source>The command of “%1” does not use %2, so its runs would not do what is planned.</source><translation>Der Befehl von „%1“ verwendet %2 nicht, daher täten seine Läufe nicht, was geplant ist.</translation></message>
<message><source>The command states neither the GPU type nor the lengths of the requests.</source><translation>Der Befehl nennt weder den GPU-Typ noch die Längen der Anfragen.</translation></message>
<message><source>The command “%1” is outside what Loadline reads.</source><translation>Den Befehl „%1“ liest Loadline nicht.</translation></message>
<message><source>The command, to run on each node</source><translation>Der Befehl, auf jedem Knoten auszuführen</translation></message>
<message><source>The compute budget to split between parameters and tokens. An H100 at 40% MFU does 1.4 EFLOP per hour.</source><translation>Der Rechenaufwand, der auf Parameter und Tokens verteilt wird. Eine H100 schafft bei 40 % ihrer Spitzenrate 1,4 EFLOP pro Stunde.</translation></message>
<message><source>The config lacks a list of models, with their model_id, GPUs per replica and replicas.</source><translation>Der Konfiguration fehlt eine Liste der Modelle mit model_id, GPUs je Replikat und Replikaten.</translation></message>
<message><source>The config “%1” was not found.</source><translation>Die Konfiguration „%1“ wurde nicht gefunden.</translation></message>
<message><source>The configured batch of %1 is too large for the KV cache, which holds about %2 sequences, so totals at that batch are too high.</source><translation>Der eingestellte Batch %1 ist KV-begrenzt: Der Cache reicht für etwa %2, die Summen bei diesem Batch sind also zu hoch.</translation></message>
<message><source>The configured batch of %1 misses the TPOT SLO by %2.</source><translation>Der eingestellte Batch von %1 verfehlt das TPOT-SLO um %2.</translation></message>
<message><source>The constants are adjusted by %1 run of yours.</source><translation>Die Konstanten sind an %1 eigenen Lauf angepasst.</translation></message>
<message><source>The constants are adjusted by %1 runs of yours.</source><translation>Die Konstanten sind an %1 eigene Läufe angepasst.</translation></message>
<message><source>The constants are fitted on fine-tuning runs published by IBM, Answer.AI, IST Austria, Alibaba Cloud, ModelScope, Lightning AI, Hugging Face and NVIDIA.</source><translation>Die Konstanten sind an Fine-Tuning-Läufe angepasst, die IBM, Answer.AI, IST Austria, Alibaba Cloud, ModelScope, Lightning AI, Hugging Face und NVIDIA veröffentlicht haben.</translation></message>
<message><source>The constants are fitted on runs published by NVIDIA, Moore Threads, Hugging Face, MosaicML, KAIST, the PyTorch team and the LM-SimBench authors.</source><translation>Die Konstanten sind an Läufe gefittet, die NVIDIA, Moore Threads, Hugging Face, MosaicML, KAIST, das PyTorch-Team und die LM-SimBench-Autoren veröffentlicht haben.</translation></message>
<message><source>The constants were fitted on the ML.ENERGY Benchmark (arXiv:2505.06371), on public runs by SemiAnalysis, NVIDIA, IBM, CloudRift, dstack, SGLang, BLIS, llm-inferno and others, and on start-up logs from the llm-d project and vLLM's users.</source><translation>Die Konstanten wurden am ML.ENERGY Benchmark (arXiv:2505.06371), an öffentlichen Läufen von SemiAnalysis, NVIDIA, IBM, CloudRift, dstack, SGLang, BLIS, llm-inferno und anderen sowie an Start-Logs des Projekts llm-d und der Nutzer von vLLM gefittet.</translation></message>
<message><source>The context-parallel size: the GPUs that share each sequence.</source><translation>GPUs, die sich jede Sequenz teilen.</translation></message>
<message><source>The controller may lower the power limit this far, to stay within the cap and the voltage band. That frees far more power than batch sizes do.</source><translation>So weit darf der Regler dieses Limit senken, um Leistungslimit und Band einzuhalten. Das macht weit mehr Leistung frei als Batch-Größen.</translation></message>
<message><source>The controls act only over time, so they move only when a site is simulated.</source><translation>Die Regler arbeiten nur, wenn Zeit vergeht, wie an einem Standort.</translation></message>
<message><source>The controls are off.</source><translation>Die Regelungen sind aus.</translation></message>
<message><source>The copies of the model that share the load.</source><translation>Die Kopien des Modells, die sich die Last teilen.</translation></message>
<message><source>The corners of its profile, in rising order.</source><translation>Die Stützstellen des Profils, aufsteigend.</translation></message>
<message><source>The cost difference from %1 is within the prediction error.</source><translation>Der Kostenabstand zu %1 liegt innerhalb des Fehlers.</translation></message>
<message><source>The critical batch is about %1 tokens a step. There, a run takes twice the fewest steps (%2) and twice the fewest tokens (%3); beyond it, more GPUs buy little time. This holds only if the runs differ in nothing but a well-tuned batch size.</source><translation>Der kritische Batch liegt bei etwa %1 Tokens pro Schritt. Dort braucht ein Lauf das Doppelte der minimalen Schritte (%2) und der minimalen Tokens (%3); darüber sparen mehr GPUs kaum Zeit. Das gilt nur, wenn sich die Läufe allein in einer gut abgestimmten Batch-Größe unterscheiden.</translation></message>
<message><source>The currency of the prices that you enter.</source><translation>Die Währung der Preise, die Sie eingeben.</translation></message>
<message><source>The currency of the two cost caps.</source><translation>Die Währung der beiden Kostenlimits.</translation></message>
<message><source>The currency of your price, such as USD or EUR. Loadline converts nothing.</source><translation>Die Währung Ihres Preises, etwa USD oder EUR. Loadline rechnet nichts um.</translation></message>
<message><source>The currency of your prices and of the budget, such as USD or EUR. Loadline converts nothing.</source><translation>Die Währung Ihrer Preise und des Budgets, etwa USD oder EUR. Loadline rechnet nichts um.</translation></message>
<message><source>The curve “%1” is shifted, scaled or in a file.</source><translation>Die Kurve „%1“ ist verschoben, skaliert oder steht in einer Datei.</translation></message>
<message><source>The data-parallel size: the copies of the attention layers inside one replica, each with its own KV cache.</source><translation>Kopien der Attention-Layer in einem Replikat, jede mit eigenem KV-Cache.</translation></message>
<message><source>The default failure rate is from Kokolis and others, “Revisiting Reliability” (Meta); the queue wait from the Acme trace; and the spot lifetime from SkyPilot's traces.</source><translation>Die Standard-Ausfallrate stammt von Kokolis u. a., „Revisiting Reliability“ (Meta), die Wartezeit aus dem Acme-Trace und die Spot-Lebensdauer aus den Traces von SkyPilot.</translation></message>
<message><source>The default for allocations that do not set their own.</source><translation>Der übliche Knoten, für Kontingente ohne eigene Angabe.</translation></message>
<message><source>The defaults of the trainer “%1” are not known.</source><translation>Die Standardwerte des Trainers „%1“ sind nicht bekannt.</translation></message>
<message><source>The dense rate, or 0 if the GPU computes this format in 16 bits.</source><translation>Die Rate ohne Sparsity, oder 0, wenn die GPU dieses Format in 16 Bit rechnet.</translation></message>
<message><source>The dense tensor-core rate. Vendors often quote twice this, with sparsity.</source><translation>Die Tensor-Core-Rate ohne Sparsity. Hersteller nennen oft das Doppelte, mit Sparsity.</translation></message>
<message><source>The dependencies form a cycle: %1.</source><translation>Die Abhängigkeiten bilden einen Zyklus: %1.</translation></message>
<message><source>The device has no kernel named “%1”.</source><translation>Das Gerät hat keinen Kernel namens „%1“.</translation></message>
<message><source>The diagram is laid out without it.</source><translation>Der Netzplan wird ohne sie angeordnet.</translation></message>
<message><source>The distribution network that the site is connected to. For your own, import its main .dss file. Without one, only the power cap counts.</source><translation>Das Netz, an dem er hängt. Für ein eigenes importieren Sie dessen .dss-Hauptdatei. Ohne Netz zählt nur das Leistungslimit.</translation></message>
<message><source>The donor-copy predictor matches runs by this name, or else by micro batch size, vLLM fraction and offload.</source><translation>Die Donor-Kopie ordnet Läufe nach diesem Namen zu, sonst nach Micro-Batch, vLLM-Anteil und Offloading.</translation></message>
<message><source>The donor-copy predictor matches runs by this name, or else by their maximum lengths.</source><translation>Die Donor-Kopie ordnet Läufe nach diesem Namen zu, sonst nach ihren Höchstlängen.</translation></message>
<message><source>The embedding and the head are trained in full beside the adapters, as with modules_to_save.</source><translation>Embedding und Head werden neben den Adaptern voll trainiert, wie mit modules_to_save.</translation></message>
<message><source>The ends of the figure's x-axis.</source><translation>Die Grenzen der x-Achse der Abbildung.</translation></message>
<message><source>The ends of the figure's y-axis.</source><translation>Die Grenzen der y-Achse der Abbildung.</translation></message>
<message><source>The engine may not start: the KV cache has %1 on each GPU.</source><translation>Die Engine startet vielleicht nicht: Der KV-Cache hat %1 je GPU.</translation></message>
<message><source>The engine plans a step while the one before it runs. Steps are shorter, but a new request waits for one more.</source><translation>Die Engine plant einen Schritt, während der vorige läuft. Schritte sind kürzer, aber eine neue Anfrage wartet einen mehr.</translation></message>
<message><source>The engine runs without CUDA graphs, which makes small steps slow.</source><translation>Die Engine läuft ohne CUDA-Graphen, was kleine Schritte langsam macht.</translation></message>
<message><source>The engine's release, such as 0.19.</source><translation>Das Release der Engine, etwa 0.19.</translation></message>
<message><source>The events hold no scalars.</source><translation>Die Events enthalten keine Skalare.</translation></message>
<message><source>The expert-parallel size: the GPUs that share the experts.</source><translation>GPUs, die sich die Experten teilen.</translation></message>
<message><source>The expert-parallel size: the GPUs that the experts are distributed over. With 1, every expert is sliced over the GPUs instead.</source><translation>GPUs, auf die die Experten verteilt werden. Bei 1 wird stattdessen jeder Experte über die GPUs zerlegt.</translation></message>
<message><source>The export would replace this file, which is not as an export left it.</source><translation>Der Export würde diese Datei ersetzen, die nicht so ist, wie ein Export sie hinterlassen hat.</translation></message>
<message><source>The export writes scripts and submits nothing. The scripts submit %1 jobs, including spares that take over after a failure. Import sacct's output at any time to replan the remaining work.</source><translation>Der Export schreibt Skripte und reicht nichts ein. Mit den Reservegliedern, die nach einem Ausfall übernehmen, reichen sie %1 Jobs ein. Importieren Sie jederzeit die sacct-Ausgabe, um den Rest neu zu planen.</translation></message>
<message><source>The extra GPUs do not pay off: under control, the whole fleet delivers %1 fewer tokens.</source><translation>Die zusätzlichen GPUs lohnen nicht: Mit Regelung liefern alle zusammen %1 weniger Tokens.</translation></message>
<message><source>The fastest is %1.</source><translation>Die schnellste ist %1.</translation></message>
<message><source>The feeder cannot carry this load: reduce it, or check the units of loads and lengths.</source><translation>Der Abgang kann diese Last nicht tragen: Verringern Sie sie, oder prüfen Sie die Einheiten von Lasten und Längen.</translation></message>
<message><source>The feeder has no bus “%1”.</source><translation>Der Abgang hat keinen Bus „%1“.</translation></message>
<message><source>The feeder has no transformer or regulator “%1”.</source><translation>Der Abgang hat keinen Transformator oder Stufenregler „%1“.</translation></message>
<message><source>The feeder is over the count limit of %1 batch edits.</source><translation>Der Abgang überschreitet die Grenze von %1 Sammeländerungen.</translation></message>
<message><source>The feeder is over the count limit of %1 commands.</source><translation>Der Abgang überschreitet die Grenze von %1 Befehlen.</translation></message>
<message><source>The feeder is over the count limit of %1 files.</source><translation>Der Abgang überschreitet die Grenze von %1 Dateien.</translation></message>
<message><source>The feeder is over the count limit of %1 power flows.</source><translation>Der Abgang überschreitet die Grenze von %1 Lastflüssen.</translation></message>
<message><source>The feeder with its own loads, and no site</source><translation>Der Abgang mit seinen eigenen Lasten, ohne Standort</translation></message>
<message><source>The fewest GPUs, up to 16, on which vLLM starts with room for one sequence of %1 tokens.</source><translation>Die kleinste GPU-Zahl bis 16, mit der vLLM startet und Platz für eine Sequenz von %1 Tokens hat.</translation></message>
<message><source>The figure would be empty.</source><translation>Die Abbildung wäre leer.</translation></message>
<message><source>The figure's size: one-column, two-columns, slide, 5x3in or 8.5x6cm.</source><translation>Die Größe der Abbildung: one-column, two-columns, slide, 5x3in oder 8.5x6cm.</translation></message>
<message><source>The figures are predictions, as the recipes hold only settings. They are benchmarks, with forced load balancing. Differences in their dispatchers, CUDA graphs and paged activations are not modelled.</source><translation>Die Zahlen sind Prognosen; die Rezepte enthalten nur Einstellungen. Es sind Benchmarks mit erzwungen gleichmäßigem Routing. Ihre Dispatcher, CUDA-Graphen und Paged Activations werden nicht unterschieden.</translation></message>
<message><source>The figures of the feeder “%1” are from %2.</source><translation>Quelle der Daten des Abgangs „%1“: %2.</translation></message>
<message><source>The file cannot be read to its end.</source><translation>Die Datei lässt sich nicht bis zum Ende lesen.</translation></message>
<message><source>The file cannot be read: %1.</source><translation>Die Datei lässt sich nicht lesen: %1.</translation></message>
<message><source>The file cannot be written: %1.</source><translation>Die Datei lässt sich nicht schreiben: %1.</translation></message>
<message><source>The file does not say how many GPUs it ran on.</source><translation>Die Datei sagt nicht, auf wie vielen GPUs gemessen wurde.</translation></message>
<message><source>The file does not say which GPU it ran on.</source><translation>Die Datei sagt nicht, auf welcher GPU es lief.</translation></message>
<message><source>The file does not say which model was served.</source><translation>Die Datei sagt nicht, welches Modell lief.</translation></message>
<message><source>The file ends within this request, which is left out.</source><translation>Die Datei endet mitten in dieser Anfrage; sie wird ausgelassen.</translation></message>
<message><source>The file exists and is not a Loadline project, so it was not changed.</source><translation>Die Datei existiert und ist kein Loadline-Projekt; sie wurde daher nicht geändert.</translation></message>
<message><source>The file exists and is not an earlier export of this, so it was not changed.</source><translation>Die Datei existiert und ist kein früherer Export hiervon; sie wurde daher nicht geändert.</translation></message>
<message><source>The file exists, so it was not changed.</source><translation>Die Datei existiert und wurde daher nicht geändert.</translation></message>
<message><source>The file expands past the limit of %1 values or %2 levels.</source><translation>Die Datei wächst beim Auflösen über das Limit von %1 Werten oder %2 Ebenen.</translation></message>
<message><source>The file has been moved or removed.</source><translation>Die Datei wurde verschoben oder gelöscht.</translation></message>
<message><source>The file has content that Loadline did not write, so nothing was written.</source><translation>Die Datei enthält Ihre eigene Arbeit, daher wurde nichts geschrieben.</translation></message>
<message><source>The file holds a project of a newer Loadline, and was not changed.</source><translation>Die Datei enthält ein Projekt eines neueren Loadline und wurde nicht geändert.</translation></message>
<message><source>The file holds only null bytes from here, as after a crash, so some of it may be missing.</source><translation>Ab hier enthält die Datei nur Nullbytes, wie nach einem Absturz; es kann also etwas fehlen.</translation></message>
<message><source>The file is a project or holds data for one, so it was not changed.</source><translation>Die Datei ist ein Projekt oder enthält Daten dafür und wurde daher nicht geändert.</translation></message>
<message><source>The file is a project, so it was not changed.</source><translation>Die Datei ist ein Projekt und wurde daher nicht geändert.</translation></message>
<message><source>The file is empty.</source><translation>Die Datei ist leer.</translation></message>
<message><source>The file is over the limit of 1 MiB for a launch config.</source><translation>Die Datei überschreitet das Limit von 1 MiB für eine Startkonfiguration.</translation></message>
<message><source>The file is over the size limit of %1 MiB.</source><translation>Die Datei überschreitet die Grenze von %1 MiB.</translation></message>
<message><source>The file is skipped.</source><translation>Die Datei wird übersprungen.</translation></message>
<message><source>The file that this names was not found, so its settings are inferred from its name.</source><translation>Die hier genannte Datei wurde nicht gefunden, daher gilt, was ihr Name sagt.</translation></message>
<message><source>The file that this names was not found.</source><translation>Die hier genannte Datei wurde nicht gefunden.</translation></message>
<message><source>The file “%1” was not found.</source><translation>Die Datei „%1“ wurde nicht gefunden.</translation></message>
<message><source>The files ask for both DeepSpeed and FSDP.</source><translation>Die Dateien verlangen sowohl DeepSpeed als auch FSDP.</translation></message>
<message><source>The files do not say which model was trained.</source><translation>Die Dateien sagen nicht, welches Modell trainiert wurde.</translation></message>
<message><source>The files do not state: %1.</source><translation>Die Dateien nennen nicht: %1.</translation></message>
<message><source>The files for %1 can only be data-parallel.</source><translation>Die Dateien für %1 können nur datenparallel sein.</translation></message>
<message><source>The files name no model.</source><translation>Die Dateien nennen kein Modell.</translation></message>
<message><source>The final learning rate, as a share of the peak.</source><translation>Als Anteil der maximalen Rate.</translation></message>
<message><source>The finish date is not known: %1 of %2 jobs cannot be planned, and the figures leave them out.</source><translation>Das Enddatum ist unbekannt: %1 von %2 Jobs lassen sich nicht planen und fehlen in den Zahlen.</translation></message>
<message><source>The first day, such as %1.</source><translation>Der erste Tag, etwa %1.</translation></message>
<message><source>The fixed fleet and the API cost the same at %1 requests per month, a mean of %2. You have %3.</source><translation>Feste Flotte und API kosten bei %1 Anfragen im Monat gleich viel, im Mittel %2. Sie haben %3.</translation></message>
<message><source>The fleet</source><translation>Flotte</translation></message>
<message><source>The fleet can serve up to %1 (%2). At the low end of that range it is overloaded.</source><translation>Die Flotte schafft %1 (%2). Am unteren Ende dieser Spanne ist sie überlastet.</translation></message>
<message><source>The fleet has %1.</source><translation>Die Flotte hat %1.</translation></message>
<message><source>The fleet has over %1 data-parallel ranks.</source><translation>Die Flotte hat über %1 datenparallele Ranks.</translation></message>
<message><source>The fleet is overloaded: the load is %1, but it can serve only %2 (%3).</source><translation>Überlastet: %1 sind zu bedienen, möglich sind nur %2 (%3).</translation></message>
<message><source>The fleet meets the SLO in at least nine of ten simulations, at %1 above the peak load.</source><translation>Die Flotte hält das SLO bei mindestens neun von zehn Seeds ein, bei %1 über der Spitzenlast.</translation></message>
<message><source>The fleet meets the SLO: %1.</source><translation>Die Flotte hält das SLO ein: %1.</translation></message>
<message><source>The fleet misses the SLO, as too few requests are served.</source><translation>Die Flotte verfehlt das SLO, da zu wenige Anfragen bedient werden.</translation></message>
<message><source>The fleet misses the SLO: %1.</source><translation>Die Flotte verfehlt das SLO: %1.</translation></message>
<message><source>The fleet must meet the SLO at this much above the peak load.</source><translation>Die Flotte hält das SLO noch so weit über der Spitzenlast ein.</translation></message>
<message><source>The fleet must meet the SLO while one replica is down.</source><translation>Die Flotte hält das SLO ein, während ein Replikat ausfällt.</translation></message>
<message><source>The fleet serves no “%1”, so “%2” has no effect.</source><translation>In der Flotte läuft kein „%1“; „%2“ hat daher keine Wirkung.</translation></message>
<message><source>The fleet that runs here, from its configured batch sizes.</source><translation>Die Flotte, die hier läuft, ausgehend von ihren eingestellten Batch-Größen.</translation></message>
<message><source>The folder holds %1 .dss files that begin a circuit, not one.</source><translation>Der Ordner enthält %1 .dss-Dateien, die einen Circuit beginnen, statt einer.</translation></message>
<message><source>The folder holds the ledger of another script, so it was not changed.</source><translation>Der Ordner enthält das Journal eines anderen Skripts und wurde daher nicht geändert.</translation></message>
<message><source>The folder “%1” was not found.</source><translation>Der Ordner „%1“ wurde nicht gefunden.</translation></message>
<message><source>The form is that of Hoffmann and others, with 6·N·D FLOP for a run. Its constants are poorly pinned down, so trust its losses more than its split.</source><translation>Die Form ist die von Hoffmann et al., mit 6·N·D FLOP pro Lauf. Die Konstanten sind nur ungenau bestimmt; trauen Sie daher den Loss-Werten mehr als der Aufteilung.</translation></message>
<message><source>The format of the frozen weights, which each pass dequantises.</source><translation>Die Form der eingefrorenen Gewichte, die jeder Durchlauf dequantisiert.</translation></message>
<message><source>The framework offers no such layout.</source><translation>Das Framework bietet kein solches Layout.</translation></message>
<message><source>The framework's</source><translation>Wie Framework</translation></message>
<message><source>The freeze is only in the exported folder.</source><translation>Der fixierte Plan liegt nur im exportierten Ordner.</translation></message>
<message><source>The frozen weights are loaded in FP32, as TRL does unless it is given a dtype.</source><translation>Die eingefrorenen Gewichte werden in FP32 geladen, wie TRL es ohne dtype tut.</translation></message>
<message><source>The full logits are never held in memory, as with Liger, Cut Cross Entropy or Unsloth.</source><translation>Die Logits werden nie alle gehalten, wie bei Liger, Cut Cross Entropy oder Unsloth.</translation></message>
<message><source>The gap to “%1” is within the forecast's error.</source><translation>Der Abstand zu „%1“ liegt innerhalb des Prognosefehlers.</translation></message>
<message><source>The generated trace is scaled to this maximum.</source><translation>Der erzeugte Lastgang wird auf dieses Maximum skaliert.</translation></message>
<message><source>The geometry of “%1” is not complete.</source><translation>Die Geometrie von „%1“ ist unvollständig.</translation></message>
<message><source>The global batch (%1) must be a multiple of the data-parallel size times the micro batch (%2 × %3), so that every GPU gets whole micro batches.</source><translation>Der globale Batch (%1) muss ein Vielfaches von Datenparallelität mal Micro-Batch (%2 × %3) sein, damit jede GPU ganze Micro-Batches erhält.</translation></message>
<message><source>The global batch (%1) must equal micro batch × accumulation steps (%2) × data-parallel size (%3).</source><translation>Der Global Batch (%1) muss gleich Micro-Batch × Akkumulationsschritte (%2) × Datenparallelität (%3) sein.</translation></message>
<message><source>The global batch grows with the GPU count, from %1 to %2, so the options do not train the same way. Set global_batch to keep it fixed.</source><translation>Der Global Batch wächst mit den GPUs von %1 auf %2, daher trainieren die Optionen nicht gleich. Geben Sie global_batch an, um ihn festzuhalten.</translation></message>
<message><source>The global batch, in prompts.</source><translation>Der globale Batch, in Prompts.</translation></message>
<message><source>The global batch, in tokens.</source><translation>Der globale Batch, in Tokens.</translation></message>
<message><source>The grant's GPU-hours and budget, and the limits that hold at any moment.</source><translation>GPU-Stunden und Budget der Förderung sowie die Limits, die jederzeit gelten.</translation></message>
<message><source>The grid has more than %1 runs.</source><translation>Das Raster hat mehr als %1 Läufe.</translation></message>
<message><source>The grid sees the load with this lag, and no faster than the ramp limit.</source><translation>Das Netz sieht die Last mit dieser Verzögerung, und nicht schneller als das Rampenlimit.</translation></message>
<message><source>The heading of its column.</source><translation>Die Überschrift seiner Spalte.</translation></message>
<message><source>The hidden size of the model and of each expert. The baseline has 2,048.</source><translation>Des Modells und jedes Experten. Die Baseline hat 2.048.</translation></message>
<message><source>The highest power at which it charges or discharges.</source><translation>Die höchste Lade- und Entladeleistung.</translation></message>
<message><source>The host is short of memory: each node needs about %1, and has %2.</source><translation>Dem Host fehlt Speicher: Jeder Knoten braucht etwa %1 und hat %2.</translation></message>
<message><source>The host may run out of memory: the job takes about %1 of its %2.</source><translation>Dem Host kann der Speicher ausgehen: Der Job belegt etwa %1 von %2.</translation></message>
<message><source>The host memory for each allocation. A run that runs out of it is killed and wasted. 0 uses the cluster's default.</source><translation>Je Allokation. Ein vom Host abgebrochener Lauf ist verloren. Bei 0 entscheidet der Cluster.</translation></message>
<message><source>The impedances of “%1” are for %2 Hz, on a feeder of %3 Hz.</source><translation>Die Impedanzen von „%1“ gelten für %2 Hz, der Abgang hat %3 Hz.</translation></message>
<message><source>The index of a set of training profiles</source><translation>Der Index einer Sammlung von Trainings-Profilen</translation></message>
<message><source>The intermediate size of a dense MLP.</source><translation>Die innere Breite eines einfachen MLP.</translation></message>
<message><source>The intermediate size of all shared experts together.</source><translation>Die innere Breite aller Shared Experts zusammen.</translation></message>
<message><source>The intermediate size of one routed expert.</source><translation>Die innere Breite eines gerouteten Experten.</translation></message>
<message><source>The job cannot be timed; see its page.</source><translation>Die Dauer des Jobs lässt sich nicht bestimmen; siehe seine Seite.</translation></message>
<message><source>The job has %1, but its request has %2.</source><translation>Der Job hat %1, seine Anfrage aber %2.</translation></message>
<message><source>The job has no setting “%1” that a study can vary.</source><translation>Der Job hat keine Einstellung „%1“, die eine Studie variieren kann.</translation></message>
<message><source>The job has no valid layout with the run's batch.</source><translation>Der Job hat mit dem Batch des Laufs kein gültiges Layout.</translation></message>
<message><source>The job is modelled for %1.</source><translation>Der Job wird für %1 berechnet.</translation></message>
<message><source>The job whose page shows the lines to change in these files.</source><translation>Der Job, dessen Seite die zu ändernden Zeilen dieser Dateien zeigt.</translation></message>
<message><source>The job's length is not given, so %1 is assumed.</source><translation>Die Länge des Jobs fehlt, daher wird %1 angenommen.</translation></message>
<message><source>The job's page no longer lists what the files leave unstated.</source><translation>Die Seite des Jobs nennt nicht mehr, was die Dateien offenlassen.</translation></message>
<message><source>The key “%1” appears twice in one object.</source><translation>Der Schlüssel „%1“ steht zweimal in einem Objekt.</translation></message>
<message><source>The knee of the curve, beyond which the p99 TTFT climbs faster, is at %1.</source><translation>Der Knick, ab dem die p99 TTFT schneller steigt, liegt bei %1.</translation></message>
<message><source>The label gives no unit of time.</source><translation>Die Bezeichnung nennt keine Zeiteinheit.</translation></message>
<message><source>The label “%1” is used twice.</source><translation>Der Name „%1“ kommt zweimal vor.</translation></message>
<message><source>The language changes when Loadline is next started.</source><translation>Die Sprache wechselt beim nächsten Start von Loadline.</translation></message>
<message><source>The language of the window and the report: en, de or zh_CN.</source><translation>Die Sprache von Fenster und Bericht: en, de oder zh_CN.</translation></message>
<message><source>The larger batches took no fewer steps, so the critical size lies below them all.</source><translation>Die größeren Batches brauchten nicht weniger Schritte; die kritische Größe liegt also unter allen.</translation></message>
<message><source>The larger batches took no more tokens, so the critical size lies above them all.</source><translation>Die größeren Batches brauchten nicht mehr Tokens; die kritische Größe liegt also über allen.</translation></message>
<message><source>The largest image or video allowed</source><translation>Das größte erlaubte Bild oder Video</translation></message>
<message><source>The largest micro batch size by method</source><translation>Größter Micro-Batch nach Methode</translation></message>
<message><source>The largest parts of the memory are %1 and %2.</source><translation>Die größten Teile sind %1 und %2.</translation></message>
<message><source>The last line has no end, so this value may be cut short.</source><translation>Der letzten Zeile fehlt das Zeilenende; dieser Wert ist vielleicht abgeschnitten.</translation></message>
<message><source>The last line is cut short, and was left out.</source><translation>Die letzte Zeile ist abgeschnitten und wurde ausgelassen.</translation></message>
<message><source>The last record is cut short; all before it were read.</source><translation>Der letzte Datensatz ist abgeschnitten; alle davor wurden gelesen.</translation></message>
<message><source>The last row is cut short or is a total, and is left out.</source><translation>Die letzte Zeile ist abgeschnitten oder eine Summe und entfällt.</translation></message>
<message><source>The latencies hold only for a run of this length.</source><translation>Die Latenzen gelten nur für einen Lauf dieser Länge.</translation></message>
<message><source>The law holds only for a loss above zero.</source><translation>Das Gesetz gilt nur für einen Loss über null.</translation></message>
<message><source>The layout is over the count limit of %1.</source><translation>Das Layout überschreitet die Höchstzahl von %1.</translation></message>
<message><source>The learning rate is taken to fall by a cosine to %1 of its peak.</source><translation>Es wird angenommen, dass die Lernrate kosinusförmig auf %1 ihres Maximums fällt.</translation></message>
<message><source>The learning rate is taken to fall linearly to %1 of its peak.</source><translation>Es wird angenommen, dass die Lernrate linear auf %1 ihres Maximums fällt.</translation></message>
<message><source>The learning rate is taken to stay constant.</source><translation>Die Lernrate wird als gleichbleibend angenommen.</translation></message>
<message><source>The learning rate is zero over these steps.</source><translation>Die Lernrate ist in diesen Schritten null.</translation></message>
<message><source>The learning rate must be above zero somewhere, and never below.</source><translation>Die Lernrate muss irgendwo über null liegen und darf nie negativ sein.</translation></message>
<message><source>The length of each trial, which runs in ticks of 0.1 s.</source><translation>Die Länge jedes Versuchs, der im Takt von 0,1 s läuft.</translation></message>
<message><source>The length of the trace, which then repeats.</source><translation>Die Länge des Lastgangs, der sich danach wiederholt.</translation></message>
<message><source>The lengths' standard deviations are %1 of the mean for prompts and %2 for outputs, unless a range is given.</source><translation>Die Standardabweichung der Längen beträgt %1 des Mittels bei Prompts und %2 bei Ausgaben, sofern kein Bereich angegeben ist.</translation></message>
<message><source>The limit is met if the jobs run one after another.</source><translation>Laufen die Jobs nacheinander, wird es eingehalten.</translation></message>
<message><source>The limit on the end-to-end (E2E) latency, from a request to its last token.</source><translation>Das Limit für die End-to-End-Latenz (E2E), von einer Anfrage bis zu ihrem letzten Token.</translation></message>
<message><source>The limit on the inter-token latency (ITL): single gaps between tokens, which a long prefill stretches.</source><translation>Das Limit für die Inter-Token-Latenz (ITL): einzelne Abstände zwischen Tokens, die ein langer Prefill dehnt.</translation></message>
<message><source>The limit on the time per output token (TPOT): a request's mean over the tokens after the first.</source><translation>Das Limit für die Zeit je Output-Token (TPOT): das Mittel einer Anfrage über die Tokens nach dem ersten.</translation></message>
<message><source>The limit on the time to first token (TTFT).</source><translation>Das Limit für die Zeit bis zum ersten Token (TTFT).</translation></message>
<message><source>The limits that this fleet must stay within. Add a set from the Add menu.</source><translation>Die Limits, die diese Flotte einhalten muss. Neue legen Sie im Menü „Hinzufügen“ an.</translation></message>
<message><source>The limits that this job must stay within. Add a set from the Add menu.</source><translation>Die Grenzen, die dieser Job einhalten muss. Fügen Sie welche über das Menü „Hinzufügen“ hinzu.</translation></message>
<message><source>The line has %1 phases, but its matrix has %2.</source><translation>Die Leitung hat %1 Phasen, ihre Matrix aber %2.</translation></message>
<message><source>The line is cut short, and was left out.</source><translation>Die Zeile ist abgeschnitten und wurde ausgelassen.</translation></message>
<message><source>The lines to change in your own files</source><translation>Die zu ändernden Zeilen in Ihren eigenen Dateien</translation></message>
<message><source>The link between the GPUs of one node.</source><translation>Der Link zwischen den GPUs eines Knotens.</translation></message>
<message><source>The list has %1 entries, which is over the limit.</source><translation>Die Liste hat %1 Einträge, mehr als erlaubt.</translation></message>
<message><source>The list has more entries than the transformer has windings.</source><translation>Die Liste hat mehr Einträge als der Transformator Wicklungen.</translation></message>
<message><source>The list has more wires than there are conductors.</source><translation>Die Liste hat mehr Seile, als es Leiter gibt.</translation></message>
<message><source>The list is over the count limit of %1 entries.</source><translation>Die Liste überschreitet die Grenze von %1 Einträgen.</translation></message>
<message><source>The load in each hour from midnight, in any unit. The largest number stands for the peak load.</source><translation>Die Last jeder Stunde ab Mitternacht, in beliebiger Einheit. Die größte Zahl steht für die Spitzenlast.</translation></message>
<message><source>The load is taken to be at its peak all day. Enter a daily curve to see what autoscaling saves.</source><translation>Angenommen ist ganztägige Spitzenlast. Geben Sie einen Tagesverlauf an, um zu sehen, was Autoscaling spart.</translation></message>
<message><source>The load is zero all day.</source><translation>Die Last ist den ganzen Tag null.</translation></message>
<message><source>The load per phase that does not grow with the GPUs.</source><translation>Alles, was nicht mit den GPUs wächst, je Phase.</translation></message>
<message><source>The load that OFO adds to a phase to measure that response.</source><translation>Die Last, die es dazu einer Phase aufschaltet.</translation></message>
<message><source>The log does not give vLLM's arguments.</source><translation>Das Log nennt die Argumente von vLLM nicht.</translation></message>
<message><source>The log does not give vLLM's version.</source><translation>Das Log nennt die vLLM-Version nicht.</translation></message>
<message><source>The log gives no steps or epochs, so its losses are numbered from 0.</source><translation>Das Log nennt weder Schritte noch Epochen, daher werden seine Loss-Werte ab 0 gezählt.</translation></message>
<message><source>The log has %1 of weights and cache, but vLLM's share of the %2 is %3.</source><translation>Das Log nennt %1 an Gewichten und Cache, aber der Anteil von vLLM an der %2 beträgt %3.</translation></message>
<message><source>The log has %1 of weights on each GPU, where %2 would have %3.</source><translation>Das Log nennt %1 an Gewichten je GPU, bei %2 wären es %3.</translation></message>
<message><source>The log has no usable figure of memory.</source><translation>Das Log enthält keine brauchbare Speicherangabe.</translation></message>
<message><source>The log has several losses and no total. “%1” is taken.</source><translation>Das Log hat mehrere Loss-Reihen und keine Summe. Verwendet wird „%1“.</translation></message>
<message><source>The log is added as a loss curve, but does not calibrate “%1”.</source><translation>Das Log wird als Loss-Kurve hinzugefügt, kalibriert „%1“ aber nicht.</translation></message>
<message><source>The log pauses for %1, as it would between two jobs. That is not counted as training time.</source><translation>Das Log steht %1 lang still, wie zwischen zwei Jobs. Das zählt nicht als Trainingszeit.</translation></message>
<message><source>The log that it follows. The project holds its own copy of the data.</source><translation>Das verfolgte Log. Das Projekt hält eine eigene Kopie der Daten.</translation></message>
<message><source>The longest response is shorter than the mean.</source><translation>Die längste Antwort ist kürzer als die mittlere.</translation></message>
<message><source>The longest run may take %1, and would be stopped after %2.</source><translation>Der längste Lauf kann %1 dauern und würde gestoppt, denn das Time-out beträgt %2.</translation></message>
<message><source>The longest sequence that the model takes.</source><translation>Die längste Sequenz, die das Modell annimmt.</translation></message>
<message><source>The lower edge of the voltage band, in per unit (pu) of the nominal voltage.</source><translation>Die Untergrenze des Spannungsbands, in per unit (pu) der Nennspannung.</translation></message>
<message><source>The matrices that get adapters: any of q, k, v, o, gate, up and down.</source><translation>Die Matrizen, die Adapter erhalten: beliebige aus q, k, v, o, gate, up und down.</translation></message>
<message><source>The matrix has %1 entries, but %2 phases take %3.</source><translation>Die Matrix hat %1 Einträge, %2 Phasen erfordern aber %3.</translation></message>
<message><source>The max output tokens are below the mean output length.</source><translation>Das Limit liegt unter der mittleren Ausgabelänge.</translation></message>
<message><source>The maximum sequence length (the cut-off), which decides the memory. Without a mean length, every sequence is this long.</source><translation>Die Maximallänge, die den Speicher bestimmt. Ohne mittlere Länge ist jede Sequenz so lang.</translation></message>
<message><source>The mean</source><translation>Mittelwert</translation></message>
<message><source>The mean for this part of a quantised checkpoint, with scales.</source><translation>Der Mittelwert für diesen Teil eines quantisierten Checkpoints, mit Skalenfaktoren.</translation></message>
<message><source>The mean includes the slow steps that carry a prefill; the median mostly does not.</source><translation>Der Mittelwert enthält die langsamen Schritte mit Prefill, der Median meist nicht.</translation></message>
<message><source>The mean length is above the sequence length, so examples are cut to %1 tokens.</source><translation>Die mittlere Länge liegt über der Sequenzlänge, daher werden Beispiele auf %1 Tokens gekürzt.</translation></message>
<message><source>The mean length of a prompt.</source><translation>Die mittlere Länge eines Prompts.</translation></message>
<message><source>The mean length of an answer, reasoning included.</source><translation>Die mittlere Länge einer Antwort, einschließlich Reasoning.</translation></message>
<message><source>The mean length of an example before padding, which decides the time.</source><translation>Die mittlere Länge eines Beispiels vor dem Padding; sie bestimmt die Dauer.</translation></message>
<message><source>The mean over the layers; 0 if they are all alike.</source><translation>Der Mittelwert über die Layer; 0, wenn alle gleich sind.</translation></message>
<message><source>The mean time between failures (MTBF), in GPU-hours. Large clusters report 8,000 to 80,000.</source><translation>Die mittlere Zeit zwischen Ausfällen (MTBF) in GPU-Stunden. Große Cluster melden 8.000 bis 80.000.</translation></message>
<message><source>The mean time until a spot node is pre-empted. The default is one old sample, so enter your provider's.</source><translation>Die mittlere Zeit, bis ein Spot-Knoten entzogen wird. Der Standard ist eine einzelne alte Stichprobe; tragen Sie den Wert Ihres Anbieters ein.</translation></message>
<message><source>The mean wait for GPUs, at each start and each restart.</source><translation>Die mittlere Wartezeit auf GPUs, bei jedem Start und Neustart.</translation></message>
<message><source>The median of providers' prices, used until an allocation gives its own.</source><translation>Der Median der Anbieterpreise; er gilt, bis ein Kontingent einen eigenen nennt.</translation></message>
<message><source>The memory margin keeps %1 of that free.</source><translation>Die Speicherreserve hält davon %1 frei.</translation></message>
<message><source>The memory margin of %1 is exceeded by %2 on each GPU.</source><translation>Die Speicherreserve von %1 wird auf jeder GPU um %2 unterschritten.</translation></message>
<message><source>The micro batch of the actor's log-probabilities.</source><translation>Der Micro-Batch für die Log-Wahrscheinlichkeiten des Actors.</translation></message>
<message><source>The micro batch of the reference policy's log-probabilities.</source><translation>Der Micro-Batch für die Log-Wahrscheinlichkeiten der Referenz-Policy.</translation></message>
<message><source>The model also takes videos.</source><translation>Das Modell nimmt auch Videos an.</translation></message>
<message><source>The model has no experts for ep (%1) to share.</source><translation>Das Modell hat keine Experten, die ep (%1) verteilen könnte.</translation></message>
<message><source>The model is over the size limit of 10¹⁵ parameters.</source><translation>Das Modell überschreitet die Grenze von 10¹⁵ Parametern.</translation></message>
<message><source>The model that answers the requests.</source><translation>Das Modell, das die Anfragen beantwortet.</translation></message>
<message><source>The model that the files name. Choosing one adds the job, if there is none.</source><translation>Das Modell, das die Dateien nennen. Die Wahl eines Modells fügt den Job hinzu, falls es keinen gibt.</translation></message>
<message><source>The model that was served.</source><translation>Das Modell, das im Serving lief.</translation></message>
<message><source>The model that was trained.</source><translation>Das trainierte Modell.</translation></message>
<message><source>The model whose replicas come or go.</source><translation>Das Modell, dessen Replikate hinzukommen oder wegfallen.</translation></message>
<message><source>The model whose serving curves this table replaces at this site.</source><translation>Das Modell, dessen Serving-Kurven diese Tabelle an diesem Standort ersetzt.</translation></message>
<message><source>The model “%1” is not known.</source><translation>Das Modell „%1“ ist unbekannt.</translation></message>
<message><source>The model's %1 do not divide by the tensor-parallel size of %2.</source><translation>Die %1 des Modells sind nicht durch die Tensor-Parallelität %2 teilbar.</translation></message>
<message><source>The model's %1 of %2 does not divide by the tensor-parallel size of %3.</source><translation>Die %1 des Modells (%2) ist nicht durch die Tensor-Parallelität von %3 teilbar.</translation></message>
<message><source>The model's Hugging Face name, as vllm serve takes it.</source><translation>Der Name des Modells bei Hugging Face, wie ihn vllm serve erwartet.</translation></message>
<message><source>The model_type of its config.json.</source><translation>Der model_type aus der config.json.</translation></message>
<message><source>The most GPU-hours in all, such as those of a grant.</source><translation>Die Höchstzahl an GPU-Stunden insgesamt, etwa laut Bewilligung.</translation></message>
<message><source>The most GPUs at each bus</source><translation>Max. GPUs je Bus</translation></message>
<message><source>The most GPUs in use at the same time.</source><translation>Die Höchstzahl gleichzeitig genutzter GPUs.</translation></message>
<message><source>The most allocations that run at the same time.</source><translation>Die Höchstzahl gleichzeitig laufender Allokationen.</translation></message>
<message><source>The most allocations. Each pair takes one.</source><translation>Die Höchstzahl der Slurm-Allokationen. Jedes Paar braucht eine.</translation></message>
<message><source>The most power that may be drawn. A fleet's batch sizes are chosen together to stay under it.</source><translation>Die höchste Leistungsaufnahme. Die Batchgrößen einer Flotte werden gemeinsam so gewählt, dass sie eingehalten wird.</translation></message>
<message><source>The most real and reactive power together.</source><translation>Die höchste Wirk- und Blindleistung zusammen.</translation></message>
<message><source>The most requests that the clients have in flight.</source><translation>Wie viele Anfragen die Clients höchstens zugleich offen haben.</translation></message>
<message><source>The most that a phase's share differs.</source><translation>Die größte Abweichung des Anteils einer Phase.</translation></message>
<message><source>The most that an hour may cost.</source><translation>Was eine Stunde höchstens kosten darf.</translation></message>
<message><source>The most that everything may cost in total. A fleet counts with its planned hours.</source><translation>Was alles zusammen höchstens kosten darf. Eine Flotte zählt mit ihren geplanten Stunden.</translation></message>
<message><source>The most that nvidia-smi showed on any GPU, in runs that finished.</source><translation>Der höchste Wert, den nvidia-smi in abgeschlossenen Läufen auf einer GPU zeigte.</translation></message>
<message><source>The most that one GPU draws.</source><translation>Die höchste Leistungsaufnahme einer GPU.</translation></message>
<message><source>The most that the base load differs.</source><translation>Die größte Abweichung der Grundlast.</translation></message>
<message><source>The most that the job starts early or late.</source><translation>Wie viel früher oder später der Job höchstens beginnt.</translation></message>
<message><source>The most that the site may draw meanwhile. Of several caps, the lowest holds.</source><translation>So viel darf der Standort währenddessen höchstens beziehen. Von mehreren Limits gilt das niedrigste.</translation></message>
<message><source>The most that the site's power may change within the ramp window. A trial that exceeds it once fails.</source><translation>So stark darf sich die Leistung des Standorts im Zeitfenster höchstens ändern. Ein Versuch, der das einmal verletzt, scheitert.</translation></message>
<message><source>The most that the study may use if every allocation runs to its wall time. A plan over it cannot be exported.</source><translation>Was die Studie höchstens verbrauchen darf, wenn jede Allokation ihr Zeitlimit ausschöpft. Ein Plan darüber lässt sich nicht exportieren.</translation></message>
<message><source>The most that the whole site may draw, with base load and training. The power cap of the fleet's caps holds for the GPUs as well.</source><translation>Das Höchste, was der ganze Standort aufnehmen darf, samt Grundlast und Training. Für die GPUs gilt zusätzlich das Leistungslimit der Flotte.</translation></message>
<message><source>The most that their output differs.</source><translation>Die größte Abweichung ihrer Einspeisung.</translation></message>
<message><source>The most tokens that a prompt may have.</source><translation>Die Höchstlänge eines Prompts.</translation></message>
<message><source>The most tokens that a response may have.</source><translation>Die Höchstlänge einer Antwort.</translation></message>
<message><source>The most tokens that the model's processor makes of one image.</source><translation>Das Meiste, was der Prozessor des Modells aus einem Bild macht.</translation></message>
<message><source>The name by which fleets and jobs refer to these caps. All that use them share them.</source><translation>Wie diese Limits in Flotten und Jobs heißen. Alle, die sie nennen, teilen sie sich.</translation></message>
<message><source>The name by which jobs and served models refer to this allocation.</source><translation>Wie dieses Kontingent in Jobs und Serving-Modellen heißt.</translation></message>
<message><source>The name by which other items refer to this trace.</source><translation>Wie dieser Trace in den Elementen heißt, die ihn abspielen.</translation></message>
<message><source>The name by which training jobs refer to this law.</source><translation>Der Name in Trainingsjobs.</translation></message>
<message><source>The name of these measurements in reports.</source><translation>Wie diese Messungen in Berichten heißen.</translation></message>
<message><source>The name of these runs in reports.</source><translation>Wie diese Läufe in Berichten heißen.</translation></message>
<message><source>The name of this campaign in reports.</source><translation>So heißt diese Kampagne in Berichten.</translation></message>
<message><source>The name of this comparison in reports.</source><translation>So heißt dieser Vergleich in Berichten.</translation></message>
<message><source>The name of this feeder in sites and reports.</source><translation>Wie dieser Abgang in Standorten und Berichten heißt.</translation></message>
<message><source>The name of this fleet in reports.</source><translation>Wie diese Flotte in Berichten heißt.</translation></message>
<message><source>The name of this job in reports.</source><translation>So heißt dieser Job in Berichten.</translation></message>
<message><source>The name of this model in plots and reports.</source><translation>Wie dieses Modell in Diagrammen und Berichten heißt.</translation></message>
<message><source>The name of this run in legends and tables.</source><translation>Der Name in Legenden und Tabellen.</translation></message>
<message><source>The name of this service in reports.</source><translation>Wie dieser Dienst in Berichten heißt.</translation></message>
<message><source>The name of this site in reports.</source><translation>Wie dieser Standort in Berichten heißt.</translation></message>
<message><source>The name of this study in reports.</source><translation>Wie diese Studie in Berichten heißt.</translation></message>
<message><source>The name of this task in the timeline and in other tasks.</source><translation>So heißt sie im Zeitplan und bei anderen Aufgaben.</translation></message>
<message><source>The name of this trace in sites and reports.</source><translation>Wie dieser Lastgang in Standorten und Berichten heißt.</translation></message>
<message><source>The name that allocations use for this GPU.</source><translation>Der Name, unter dem Kontingente diese GPU führen.</translation></message>
<message><source>The name “%1” is already taken.</source><translation>Der Name „%1“ ist schon vergeben.</translation></message>
<message><source>The name “%1” is empty or already taken.</source><translation>Der Name „%1“ ist leer oder schon vergeben.</translation></message>
<message><source>The nearest valid layout is: %1.</source><translation>Das nächste gültige Layout ist: %1.</translation></message>
<message><source>The nesting is over the limit of %1 levels.</source><translation>Die Verschachtelung überschreitet die Grenze von %1 Ebenen.</translation></message>
<message><source>The new steps, as in reg1a=16, reg1c=17. Other taps stay.</source><translation>Die neuen Stufen, etwa reg1a=16, reg1c=17. Die übrigen bleiben.</translation></message>
<message><source>The noise of power and latency in each tick.</source><translation>Das Rauschen von Leistung und Latenz in jedem Takt.</translation></message>
<message><source>The normal ratings of the transformers and lines that carry the site's power. A controller can also keep the site within them, as it does for a cap.</source><translation>Die Dauerbelastbarkeit der Transformatoren und Leitungen, die die Leistung des Standorts tragen. Ein Regler kann sie auch einhalten, wie ein Limit.</translation></message>
<message><source>The number of attention heads</source><translation>Die Zahl der Attention-Heads</translation></message>
<message><source>The number of block ids matches no block size, so shared prefixes are left out.</source><translation>Die Anzahl der Block-IDs passt zu keiner Blockgröße; gemeinsame Präfixe werden daher ausgelassen.</translation></message>
<message><source>The number of different shared prefixes, such as system prompts. If it is given, the prefix-cache hit rate depends on the cache's size and the routing.</source><translation>Die Zahl verschiedener gemeinsamer Präfixe, etwa System-Prompts. Ist sie angegeben, hängt die Prefix-Cache-Hit-Rate von der Größe des Caches und vom Routing ab.</translation></message>
<message><source>The number of experts</source><translation>Die Zahl der Experten</translation></message>
<message><source>The number of key-value heads (%1) must be a multiple or a divisor of tp (%2).</source><translation>Die Zahl der Key-Value-Heads (%1) muss ein Vielfaches oder ein Teiler von tp (%2) sein.</translation></message>
<message><source>The number of optimizer steps, in place of epochs or a token budget.</source><translation>Die Zahl der Optimizer-Schritte, statt Epochen oder eines Token-Budgets.</translation></message>
<message><source>The number of recurrent head groups</source><translation>Die Zahl der rekurrenten Head-Gruppen</translation></message>
<message><source>The one-way efficiency, which applies to charging and again to discharging.</source><translation>Beim Laden, und noch einmal beim Entladen.</translation></message>
<message><source>The only batch sizes that may be run or recommended, separated by commas.</source><translation>Die einzigen Batchgrößen, die laufen oder empfohlen werden dürfen, durch Kommas getrennt.</translation></message>
<message><source>The optimizer steps between two checkpoints.</source><translation>Die Optimizer-Schritte zwischen zwei Checkpoints.</translation></message>
<message><source>The optimizer steps between two evaluations.</source><translation>Die Optimizer-Schritte zwischen zwei Evaluationen.</translation></message>
<message><source>The optimizer's state and its step are on the host.</source><translation>Zustand und Schritt des Optimizers liegen auf dem Host.</translation></message>
<message><source>The optimizers of bitsandbytes cannot step FSDP 2's shards.</source><translation>Die Optimizer von bitsandbytes können die Shards von FSDP 2 nicht aktualisieren.</translation></message>
<message><source>The option that the page describes. A button in the table of options sets it.</source><translation>Die Option, die die Seite beschreibt. Eine Schaltfläche in der Tabelle der Optionen setzt sie.</translation></message>
<message><source>The option “%1” is not known, and is ignored.</source><translation>Die Option „%1“ ist unbekannt und wird ignoriert.</translation></message>
<message><source>The other runs here are forecast from the runs with this mark. They must share the model, data and batch size, and some must include an LR decay.</source><translation>Die übrigen Läufe hier werden aus den so markierten prognostiziert. Modell, Daten und Batch-Größe müssen gleich sein, und einige müssen einen Decay durchlaufen haben.</translation></message>
<message><source>The output head shares the embedding's weights.</source><translation>Der Output-Head nutzt die Gewichte des Embeddings.</translation></message>
<message><source>The output of all PV plants.</source><translation>Die Einspeisung aller PV-Anlagen.</translation></message>
<message><source>The output tokens per second that all replicas together must deliver: requests/s times the output length. Enter it to see how many replicas that takes.</source><translation>Die Output-Tokens je Sekunde, die alle Replikate zusammen liefern müssen: Anfragen/s mal Output-Länge. Geben Sie sie ein, um zu sehen, wie viele Replikate das braucht.</translation></message>
<message><source>The page of each item has the assumptions and data credits of its figures.</source><translation>Annahmen und Datenquellen der Zahlen stehen auf der Seite des jeweiligen Elements.</translation></message>
<message><source>The part of a key head that carries the position.</source><translation>Der Teil eines Key-Heads, der die Position trägt.</translation></message>
<message><source>The part of the allowed gap that is a share of the baseline's loss.</source><translation>Der Teil der erlaubten Abweichung, der sich am Loss der Baseline bemisst.</translation></message>
<message><source>The period of that wave.</source><translation>Die Periode dieser Welle.</translation></message>
<message><source>The pilot trains a small mixture-of-experts layer on this machine, and checks it against Tutel's baseline. It takes %1 TFLOP.</source><translation>Der Pilotlauf trainiert auf diesem Rechner einen kleinen Mixture-of-Experts-Layer und prüft ihn gegen die Baseline von Tutel. Er braucht %1 TFLOP.</translation></message>
<message><source>The pipeline-parallel size: the stages that share the layers.</source><translation>Stages, die sich die Layer teilen.</translation></message>
<message><source>The pipeline-parallel size: the stages that the layers are split into.</source><translation>Stages, auf die die Layer verteilt werden.</translation></message>
<message><source>The plan cannot be exported.</source><translation>Der Plan lässt sich nicht exportieren.</translation></message>
<message><source>The plan has %1, and uses at most %2. No cap is set.</source><translation>Der Plan hat %1 und verbraucht höchstens %2. Es ist kein Limit gesetzt.</translation></message>
<message><source>The plan has changed since then (%1), so it is not frozen.</source><translation>Der Plan hat sich seitdem geändert (%1) und ist daher nicht fixiert.</translation></message>
<message><source>The plan is within its caps: it has %1, and uses at most %2.</source><translation>Der Plan hält seine Limits ein: Er hat %1 und verbraucht höchstens %2.</translation></message>
<message><source>The plan was not frozen before its runs, so today's predictions are scored.</source><translation>Der Plan wurde vor seinen Läufen nicht fixiert; bewertet werden daher die heutigen Prognosen.</translation></message>
<message><source>The pointer, or the arrow keys</source><translation>Mauszeiger oder Pfeiltasten</translation></message>
<message><source>The power factor of the whole site, lagging.</source><translation>Des ganzen Standorts, induktiv.</translation></message>
<message><source>The power flow does not converge in some trials, which no figure includes: %1. The feeder cannot carry that load; use fewer GPUs or a bus nearer the source.</source><translation>In einigen Versuchen konvergiert der Lastfluss nicht; sie fehlen in allen Zahlen: %1. Der Abgang kann diese Last nicht tragen; verwenden Sie weniger GPUs oder einen Bus näher an der Quelle.</translation></message>
<message><source>The power flow does not converge.</source><translation>Der Lastfluss konvergiert nicht.</translation></message>
<message><source>The power of %1, in ticks of 0.1 s</source><translation>Die Leistung von %1, in Schritten von 0,1 s</translation></message>
<message><source>The power of one replica at each batch size, from the smallest.</source><translation>Eines Replikats bei jeder Größe, von der kleinsten an.</translation></message>
<message><source>The precision of the layers' GEMMs. Master weights, attention and the loss stay as they are.</source><translation>Die Genauigkeit der GEMMs in den Layern. Master-Gewichte, Attention und Loss bleiben, wie sie sind.</translation></message>
<message><source>The precision of the weights. Embeddings and the output head stay 16-bit.</source><translation>Die Präzision der Gewichte. Embeddings und Output-Head bleiben bei 16 Bit.</translation></message>
<message><source>The prediction is for GRPO, which has no critic.</source><translation>Die Prognose gilt für GRPO, das keinen Critic hat.</translation></message>
<message><source>The prediction is for an actor under FSDP.</source><translation>Die Vorhersage gilt für einen Actor unter FSDP.</translation></message>
<message><source>The prediction is for generation with vLLM.</source><translation>Die Vorhersage gilt für Generierung mit vLLM.</translation></message>
<message><source>The prediction leaves this setting out.</source><translation>Die Vorhersage lässt diese Einstellung außer Acht.</translation></message>
<message><source>The predictors are refitted on them.</source><translation>Die Prädiktoren werden an sie neu gefittet.</translation></message>
<message><source>The prefill and decode replicas add up to %1.</source><translation>Prefill- und Decode-Replikate ergeben zusammen %1.</translation></message>
<message><source>The price of %1 per GPU-hour in “%2” is a list price. Enter yours in that allocation.</source><translation>Der Preis von %1 pro GPU-Stunde in „%2“ ist ein Listenpreis. Geben Sie Ihren in diesem Kontingent ein.</translation></message>
<message><source>The price of %1 per GPU-hour in “%2” is a round placeholder, not a quote. Enter yours in that allocation.</source><translation>Der Preis von %1 pro GPU-Stunde in „%2“ ist ein runder Platzhalter, kein Angebot. Geben Sie Ihren in diesem Kontingent ein.</translation></message>
<message><source>The price of the %1 is a placeholder. Enter yours before you decide.</source><translation>Der Preis für %1 ist ein Platzhalter. Geben Sie Ihren ein, bevor Sie entscheiden.</translation></message>
<message><source>The prices and the budget are not all in one currency, so the budget is not checked.</source><translation>Preise und Budget sind nicht alle in einer Währung, daher wird das Geld nicht geprüft.</translation></message>
<message><source>The program whose keys and defaults the files are read by.</source><translation>Das Programm, nach dessen Schlüsseln und Standardwerten die Dateien gelesen werden.</translation></message>
<message><source>The project has no campaign that Slurm knows as “%1”.</source><translation>Das Projekt hat keine Kampagne, die Slurm als „%1“ kennt.</translation></message>
<message><source>The project has no campaign.</source><translation>Das Projekt hat keine Kampagne.</translation></message>
<message><source>The project has nothing called “%1”.</source><translation>Im Projekt gibt es nichts namens „%1“.</translation></message>
<message><source>The project is empty.</source><translation>Das Projekt ist leer.</translation></message>
<message><source>The project is over the size limit of %1 MiB, and could not be opened again.</source><translation>Das Projekt überschreitet die Grenze von %1 MiB und ließe sich nicht wieder öffnen.</translation></message>
<message><source>The project is over the size limit of %1 samples.</source><translation>Das Projekt überschreitet die Grenze von %1 Messwerten.</translation></message>
<message><source>The project keeps no other line of the files.</source><translation>Das Projekt behält keine andere Zeile der Dateien.</translation></message>
<message><source>The project was saved by a newer Loadline, in format version %1; this one reads up to version %2.</source><translation>Das Projekt wurde von einem neueren Loadline in Formatversion %1 gespeichert; dieses liest bis Version %2.</translation></message>
<message><source>The prompt tokens that miss the prefix cache. At a prefix-cache hit rate of 90%, that is a tenth of the prompt.</source><translation>Die Prompt-Tokens, die nicht im Prefix-Cache liegen. Bei einer Prefix-Cache-Hit-Rate von 90 % ist das ein Zehntel des Prompts.</translation></message>
<message><source>The prompts of one optimizer step.</source><translation>Die Prompts eines Optimizer-Schritts.</translation></message>
<message><source>The published Chinchilla law</source><translation>Das veröffentlichte Chinchilla-Gesetz</translation></message>
<message><source>The published runs and three of the predictors are from RLVRAMBench (Kobza and Šedivý, 2026): verl with FSDP and vLLM, rank-64 LoRA, one step, on 40 GB A100s. The phase model's form was chosen with those runs in view, so its scores are optimistic.</source><translation>Die publizierten Läufe und drei der Prädiktoren stammen aus RLVRAMBench (Kobza und Šedivý, 2026): verl mit FSDP und vLLM, LoRA mit Rang 64, ein Schritt, auf A100 mit 40 GB. Die Form des Phasenmodells wurde mit Blick auf diese Läufe gewählt; seine Werte sind daher optimistisch.</translation></message>
<message><source>The quantisation method, if not every vLLM release loads it.</source><translation>Das Quantisierungsverfahren, falls nicht jede vLLM-Version es lädt.</translation></message>
<message><source>The queue grows without bound, so there are no steady latencies.</source><translation>Die Warteschlange wächst ohne Ende; es gibt daher keine Latenzen.</translation></message>
<message><source>The queue's time limit. Longer work becomes a chain of jobs, each of which resumes from the last checkpoint.</source><translation>Das Zeitlimit der Queue. Längere Arbeit wird zu einer Kette von Jobs, die jeweils am letzten Checkpoint fortsetzen.</translation></message>
<message><source>The range runs backwards, from %1 to %2.</source><translation>Der Bereich läuft rückwärts, von %1 bis %2.</translation></message>
<message><source>The range runs backwards.</source><translation>Der Bereich läuft rückwärts.</translation></message>
<message><source>The ranges contain 90% of the measured runs that were held out of the fit. A job fits if the top of its range does.</source><translation>Die Spannen enthalten 90 % der Messläufe, die nicht in den Fit eingingen. Ein Job passt, wenn das obere Ende seiner Spanne passt.</translation></message>
<message><source>The ranges contained about nine in ten public benchmark runs whose source was held out of the fit.</source><translation>Die Spannen trafen bei etwa neun von zehn öffentlichen Benchmark-Läufen zu, deren Quelle beim Fit ausgelassen wurde.</translation></message>
<message><source>The rank of each LoRA adapter.</source><translation>Die Breite jedes Adapters.</translation></message>
<message><source>The rank of the adapters on all linear layers. 0 means full fine-tuning.</source><translation>Der Adapter auf allen linearen Layern. 0 ist volles Fine-Tuning.</translation></message>
<message><source>The rate of each GPU's slot: 32 for PCIe 4 with 16 lanes, 16 with 8 lanes, and 4 for PCIe 3 with 4.</source><translation>Die Rate des Slots jeder GPU: 32 bei PCIe 4 mit 16 Lanes, 16 mit 8 Lanes und 4 bei PCIe 3 mit 4.</translation></message>
<message><source>The rate of its GEMMs while they ran.</source><translation>Die Rate seiner GEMMs, während sie liefen.</translation></message>
<message><source>The rate of its links while they carried data.</source><translation>Die Rate der Links, während sie Daten übertrugen.</translation></message>
<message><source>The readings of “%1” cover only a part of the trace.</source><translation>Die Messwerte von „%1“ decken nur einen Teil des Lastgangs ab.</translation></message>
<message><source>The readings on either side are joined by a line.</source><translation>Die Messwerte davor und danach werden linear verbunden.</translation></message>
<message><source>The readings on either side are joined by a line. A GPU that has none at all is not counted.</source><translation>Die Messwerte davor und danach werden linear verbunden. Eine GPU ganz ohne Messwerte wird nicht gezählt.</translation></message>
<message><source>The record at byte offset %1 is damaged, and was left out.</source><translation>Der Datensatz bei Byte-Offset %1 ist beschädigt und wurde ausgelassen.</translation></message>
<message><source>The regulators do not settle; these are the taps of their last try. Widen their bands, or fix the taps.</source><translation>Die Stufenregler kommen nicht zur Ruhe; dies sind die Stufen des letzten Durchgangs. Weiten Sie ihre Bänder, oder geben Sie feste Stufen vor.</translation></message>
<message><source>The report has no section “%1”.</source><translation>Der Bericht hat keinen Abschnitt „%1“.</translation></message>
<message><source>The report is over the size limit of one image.</source><translation>Der Bericht ist zu groß für ein einzelnes Bild.</translation></message>
<message><source>The request lacks this value.</source><translation>Der Anfrage fehlt dieser Wert.</translation></message>
<message><source>The requests per second over all replicas. A trace is replayed faster or slower, so that this is its mean rate.</source><translation>Die Anfragen pro Sekunde über alle Replikate. Ein Trace wird schneller oder langsamer abgespielt, sodass dies seine mittlere Rate ist.</translation></message>
<message><source>The requests' max_tokens, at which the longest outputs are cut.</source><translation>max_tokens der Anfragen; dort werden die längsten Ausgaben abgeschnitten.</translation></message>
<message><source>The resolution of a PNG figure. The default is 300.</source><translation>Die Auflösung einer PNG-Abbildung. Standard ist 300.</translation></message>
<message><source>The rollout lasts until the longest response ends, after %1 tokens; the mean is %2.</source><translation>Die Generierung dauert, bis die längste Antwort nach %1 Tokens endet; das Mittel ist %2.</translation></message>
<message><source>The router must send each request to a prefill replica and then to a decode replica, as those of llm-d, Dynamo and SGLang do.</source><translation>Der Router muss jede Anfrage an ein Prefill- und dann an ein Decode-Replikat senden, wie die von llm-d, Dynamo und SGLang.</translation></message>
<message><source>The row has more cells than its header.</source><translation>Die Zeile hat mehr Zellen als die Kopfzeile.</translation></message>
<message><source>The rows come %1 at a time, and could be several GPUs or one.</source><translation>Die Zeilen kommen zu je %1 und können von mehreren GPUs oder von einer stammen.</translation></message>
<message><source>The rows have no times, so they are taken to be a second apart, as dmon's are by default.</source><translation>Die Zeilen haben keine Zeiten und gelten daher als im Sekundenabstand, wie bei dmon voreingestellt.</translation></message>
<message><source>The rows have no times.</source><translation>Die Zeilen haben keine Zeiten.</translation></message>
<message><source>The run ends after this many requests, as a benchmark does.</source><translation>Der Lauf endet nach so vielen Anfragen, wie ein Benchmark.</translation></message>
<message><source>The run ends after this time, as a benchmark does.</source><translation>Der Lauf endet nach dieser Zeit, wie ein Benchmark.</translation></message>
<message><source>The run failed with an out-of-memory (OOM) error on the GPU.</source><translation>Der Lauf brach mangels GPU-Speicher ab.</translation></message>
<message><source>The run has more GPUs than its allocation.</source><translation>Der Lauf hat mehr GPUs als seine Allokation.</translation></message>
<message><source>The run that the others must match, step by step.</source><translation>Der Lauf, mit dem die anderen Schritt für Schritt übereinstimmen müssen.</translation></message>
<message><source>The run was resumed, so its time is not that of all its steps.</source><translation>Der Lauf wurde fortgesetzt, daher gilt seine Zeit nicht für alle seine Schritte.</translation></message>
<message><source>The runs do not cover this</source><translation>Von den Läufen nicht abgedeckt</translation></message>
<message><source>The runs have begun, so it is too late to freeze the study.</source><translation>Die Läufe haben begonnen; die Studie lässt sich nicht mehr fixieren.</translation></message>
<message><source>The runs of successive halving need one GPU count.</source><translation>Die Läufe von Successive Halving brauchen dieselbe GPU-Zahl.</translation></message>
<message><source>The runs of “%1” are from %2.</source><translation>Quelle der Läufe von „%1“: %2.</translation></message>
<message><source>The runs took more GPU time than their allocations had, so a record is wrong or missing. Import sacct's output for all of the study's jobs.</source><translation>Die Läufe brauchten mehr GPU-Zeit, als ihre Allokationen hatten; ein Eintrag ist also falsch oder fehlt. Importieren Sie die Ausgabe von sacct für alle Jobs der Studie.</translation></message>
<message><source>The same 4,800 H100s, while a training job comes and goes. Does the voltage hold, and what does holding it cost?</source><translation>Dieselben 4.800 H100, während ein Trainingsjob kommt und geht. Hält die Spannung, und was kostet das?</translation></message>
<message><source>The same job on other GPUs and in other precisions, each at its best layout.</source><translation>Derselbe Job auf anderen GPUs und in anderen Präzisionen, jeweils mit dem besten Layout.</translation></message>
<message><source>The same seed gives the same trace.</source><translation>Derselbe Seed ergibt denselben Lastgang.</translation></message>
<message><source>The same seed gives the same trials, on any number of threads.</source><translation>Derselbe Seed ergibt dieselben Versuche, bei jeder Thread-Zahl.</translation></message>
<message><source>The same seed gives the same trials.</source><translation>Derselbe Seed ergibt dieselben Versuche.</translation></message>
<message><source>The scheduler also tries each power of two, at its best layout.</source><translation>Der Planer probiert auch jede Zweierpotenz, jeweils mit dem besten Layout.</translation></message>
<message><source>The scheduler also tries the project's other allocations.</source><translation>Der Planer probiert auch die anderen Kontingente des Projekts.</translation></message>
<message><source>The scheduler picks the open GPU counts and allocations for this goal, within the period and the caps.</source><translation>Innerhalb von Zeitraum und Limits wählt der Planer offene GPU-Zahlen und Kontingente nach diesem Ziel.</translation></message>
<message><source>The scheduler's jobs</source><translation>Jobs des Schedulers</translation></message>
<message><source>The scheduler's record of %1 says what was reserved, but not how the runs went. The ledger does.</source><translation>Die Daten des Schedulers (%1) zeigen, was reserviert war, aber nicht, wie die Läufe ausgingen. Das steht im Journal.</translation></message>
<message><source>The script starts several jobs, and only the first is read.</source><translation>Das Skript startet mehrere Jobs, und nur der erste wird gelesen.</translation></message>
<message><source>The selection is highlighted.</source><translation>Die Auswahl ist hervorgehoben.</translation></message>
<message><source>The sequence length</source><translation>Die Sequenzlänge</translation></message>
<message><source>The sequences in one optimizer step: micro batch size × data-parallel size × gradient accumulation steps.</source><translation>Sequenzen in einem Optimizer-Schritt: Micro-Batch × Datenparallelität × Akkumulationsschritte.</translation></message>
<message><source>The sequences per device in one forward and backward pass, as in per_device_train_batch_size.</source><translation>Die Sequenzen je Gerät in einem Forward- und Backward-Pass, wie bei per_device_train_batch_size.</translation></message>
<message><source>The serving GPUs' power limit, as nvidia-smi -pl sets it, as a share of their rated power. A GPU that it throttles slows down.</source><translation>Das Power-Limit der Serving-GPUs, wie nvidia-smi -pl es setzt, als Anteil ihrer Nennleistung. Eine dadurch gebremste GPU wird langsamer.</translation></message>
<message><source>The setting of the job that it varies.</source><translation>Die Einstellung des Jobs, die er variiert.</translation></message>
<message><source>The settings are from NVIDIA-NeMo/Megatron-Bridge (Apache-2.0), as of July 2026.</source><translation>Die Einstellungen stammen aus NVIDIA-NeMo/Megatron-Bridge (Apache-2.0), Stand Juli 2026.</translation></message>
<message><source>The settings of “%1” are not known.</source><translation>Die Einstellungen von „%1“ sind unbekannt.</translation></message>
<message><source>The shape of the gamma distribution of the gaps between requests, as in vllm bench: 1 is Poisson, and less is burstier.</source><translation>Der Gamma-Formparameter der Abstände zwischen Anfragen, wie in vllm bench: 1 ist Poisson, weniger ist stoßweiser.</translation></message>
<message><source>The share of each GPU's memory that must stay unused.</source><translation>Der Anteil am Speicher jeder GPU, der frei bleiben muss.</translation></message>
<message><source>The share of the time that a trial may spend beyond a limit and still pass. A controller acts only once a limit is crossed.</source><translation>Der Zeitanteil, in dem ein Versuch ein Limit verletzen darf und trotzdem besteht. Ein Regler greift erst ein, wenn ein Limit verletzt ist.</translation></message>
<message><source>The share of trials that may be beyond a limit for longer than is tolerated.</source><translation>Der Anteil der Versuche, die ein Limit länger als toleriert verletzen dürfen.</translation></message>
<message><source>The shell command of one run. It may hold {arguments}, {overrides}, {gpus}, {seed}, {run_id}, and any setting's key in braces.</source><translation>Der Shell-Befehl eines Laufs. Er darf {arguments}, {overrides}, {gpus}, {seed}, {run_id} und den Schlüssel jeder Einstellung in geschweiften Klammern enthalten.</translation></message>
<message><source>The shortest and the longest output, for lengths that are spread evenly. It replaces the mean and the spread.</source><translation>Die kürzeste und die längste Ausgabe, für gleichverteilte Längen. Ersetzt Mittelwert und Streuung.</translation></message>
<message><source>The shortest and the longest prompt, for lengths that are spread evenly. It replaces the mean and the spread.</source><translation>Der kürzeste und der längste Prompt, für gleichverteilte Längen. Ersetzt Mittelwert und Streuung.</translation></message>
<message><source>The side of a block of FP8 weights that share a scale.</source><translation>Die Seitenlänge eines Blocks von FP8-Gewichten mit gemeinsamem Skalenfaktor.</translation></message>
<message><source>The site</source><translation>Standort</translation></message>
<message><source>The site can take %1 with no control and %2 with %3; it has %4.</source><translation>Der Standort verträgt ungeregelt %1 und mit Regler (%3) %2; er hat %4.</translation></message>
<message><source>The site can then host %1, against %2 on a firm connection of %3 with no control.</source><translation>Der Standort fasst dann %1, gegenüber %2 ungeregelt an festen %3.</translation></message>
<message><source>The site draws up to %1.</source><translation>Der Standort nimmt bis zu %1 auf.</translation></message>
<message><source>The site has neither a feeder nor a power cap, so there is no limit to check. Give it one.</source><translation>Der Standort hat weder Abgang noch Leistungslimit, kann also nichts überschreiten. Geben Sie ihm eines von beiden.</translation></message>
<message><source>The site keeps its power at any voltage.</source><translation>Der Standort hält seine Leistung bei jeder Spannung.</translation></message>
<message><source>The site model and its controllers follow OpenG2G (arXiv 2602.05116 and 2605.05519). OFO is online feedback optimisation of the batch sizes, and pu is voltage per unit of its nominal value.</source><translation>Das Standortmodell und seine Regler folgen OpenG2G (arXiv 2602.05116 und 2605.05519). OFO ist die Online Feedback Optimization der Batch-Größen, und pu (per unit) ist die Spannung bezogen auf ihren Nennwert.</translation></message>
<message><source>The site stays within its limits without batteries.</source><translation>Der Standort hält seine Grenzen ohne Batterien ein.</translation></message>
<message><source>The site uses the built-in IEEE 13-node feeder.</source><translation>Der Standort nutzt den mitgelieferten IEEE-13-Knoten-Abgang.</translation></message>
<message><source>The site's</source><translation>Wie der Standort</translation></message>
<message><source>The site's base load, steady within a trial.</source><translation>Die Grundlast des Standorts, innerhalb eines Versuchs konstant.</translation></message>
<message><source>The site's operating tables, whatever the KV cache holds, give the power and latency of %1.</source><translation>Leistung und Latenz von %1 stammen aus den Betriebstabellen des Standorts, unabhängig davon, was der KV-Cache fasst.</translation></message>
<message><source>The size of a query or key head; not always the hidden size over the heads.</source><translation>Die Größe eines Query- oder Key-Heads; nicht immer Hidden Size geteilt durch Heads.</translation></message>
<message><source>The size of a value head.</source><translation>Die Größe eines Value-Heads.</translation></message>
<message><source>The size of the cached latent vector; 0 for ordinary attention.</source><translation>Die Größe des latenten Vektors im Cache; 0 bei gewöhnlicher Attention.</translation></message>
<message><source>The size of the evaluation set.</source><translation>Die Größe des Evaluationssets.</translation></message>
<message><source>The size of the figure's text, in points.</source><translation>Die Schriftgröße der Abbildung in Punkt.</translation></message>
<message><source>The size of the training set, in place of a token budget. Start-up, evaluation and saving are then counted too.</source><translation>Die Größe des Trainingssets, statt eines Token-Budgets. Dann zählen auch Start, Evaluation und Speichern.</translation></message>
<message><source>The sizes of %1 are a guess from an unknown architecture.</source><translation>Die Größen von %1 sind aus einer unbekannten Architektur geraten.</translation></message>
<message><source>The sizes that the controller may choose, whatever the KV cache holds. The configured batch must be among them.</source><translation>Die Größen, die der Regler wählen darf, unabhängig vom KV-Cache. Der eingestellte Batch muss dabei sein.</translation></message>
<message><source>The smallest storage that keeps the site within its limits in %1 of %2 trials has %3 and %4 kWh in all.</source><translation>Der kleinste Speicher, der die Grenzen in %1 von %2 Versuchen einhält, hat insgesamt %3 und %4 kWh.</translation></message>
<message><source>The smoothing weight, as in TensorBoard. It changes only the plot.</source><translation>Das Gewicht wie in TensorBoard. Es ändert nur die Darstellung.</translation></message>
<message><source>The source is not on nodes 1, 2 and 3.</source><translation>Die Quelle liegt nicht an den Knoten 1, 2 und 3.</translation></message>
<message><source>The source is switched off, so nothing is fed.</source><translation>Die Quelle ist abgeschaltet, daher wird nichts gespeist.</translation></message>
<message><source>The source keeps the frequency that it was made with.</source><translation>Die Quelle behält die Frequenz, mit der sie angelegt wurde.</translation></message>
<message><source>The speed-up is between %1 and %2. It would have to be %3 for both to cost the same.</source><translation>Der Speed-up liegt zwischen %1 und %2. Er müsste %3 betragen, damit beide gleich viel kosten.</translation></message>
<message><source>The spot price as a share of the on-demand price.</source><translation>Der Spot-Preis als Anteil des On-Demand-Preises.</translation></message>
<message><source>The standard deviation of a server's power from tick to tick.</source><translation>Die Standardabweichung der Leistung eines Servers von Takt zu Takt.</translation></message>
<message><source>The standard deviation of the lengths is taken to be about half their mean.</source><translation>Angenommen wird, dass die Längen um etwa die Hälfte ihres Mittels streuen.</translation></message>
<message><source>The standard deviation of the logarithm of one replica's latency, unless its table has a measured mixture.</source><translation>Die Standardabweichung des Logarithmus der Latenz eines Replikats, sofern seine Tabelle keine gemessene Mischverteilung hat.</translation></message>
<message><source>The standard deviation of the output length divided by its mean: 0 for a fixed length, about 1 for chat. Fixed lengths are timed like a benchmark's random tokens.</source><translation>Die Standardabweichung der Ausgabelänge geteilt durch ihren Mittelwert: 0 bei fester Länge, etwa 1 bei Chat. Feste Längen werden wie die Zufalls-Tokens eines Benchmarks gerechnet.</translation></message>
<message><source>The standard deviation of the prompt length divided by its mean.</source><translation>Die Standardabweichung der Promptlänge geteilt durch ihren Mittelwert.</translation></message>
<message><source>The standard deviation on the high plateau.</source><translation>Die Standardabweichung auf dem oberen Plateau.</translation></message>
<message><source>The standard deviation on the low plateau.</source><translation>Die Standardabweichung auf dem unteren Plateau.</translation></message>
<message><source>The start of every run's id, and the job's name in Slurm. A freeze, an export or results fill it in, so that the ids outlast a change of name.</source><translation>Der Anfang jeder Lauf-ID und der Jobname in Slurm. Fixieren, Export oder Ergebnisse tragen ihn ein, damit die IDs eine Umbenennung überstehen.</translation></message>
<message><source>The start-up log “%1” corrects only the weights: it is of another vLLM version, or gives no cache size.</source><translation>Das Start-Log „%1“ korrigiert nur die Gewichte: Es stammt von einer anderen vLLM-Version oder nennt keine Cachegröße.</translation></message>
<message><source>The state is kept in FP32 instead of 16 bits.</source><translation>Der Zustand wird in FP32 statt in 16 Bit gehalten.</translation></message>
<message><source>The statistic that must meet the limit. At p99, one request in a hundred may be slower.</source><translation>Die Kennzahl, die das Limit einhalten muss. Bei p99 darf eine von hundert Anfragen langsamer sein.</translation></message>
<message><source>The step at which the learning rate starts to decay.</source><translation>Der Schritt, ab dem die Rate fällt.</translation></message>
<message><source>The step at which the learning rate stops decaying.</source><translation>Der Schritt, ab dem die Rate nicht mehr fällt.</translation></message>
<message><source>The step at which the run will end, and its loss is forecast.</source><translation>Der Schritt, bei dem der Lauf endet und für den sein Loss prognostiziert wird.</translation></message>
<message><source>The steps come from the summary's speed, and are too many if the run was stopped early.</source><translation>Die Schritte stammen aus dem Tempo der Zusammenfassung und sind zu viele, falls der Lauf vorzeitig beendet wurde.</translation></message>
<message><source>The steps go back or repeat, as after a resume. Losses that later rows replace: %1.</source><translation>Die Schritte gehen zurück oder wiederholen sich, wie nach einer Wiederaufnahme. Von späteren Zeilen ersetzte Loss-Werte: %1.</translation></message>
<message><source>The steps start again while the loss carries on, so they are counted on as epochs of %1 steps.</source><translation>Die Schritte beginnen von vorn, während der Loss weiterläuft; sie werden daher als Epochen von %1 Schritten weitergezählt.</translation></message>
<message><source>The steps start again with each epoch, which is taken to have %1.</source><translation>Die Schritte beginnen mit jeder Epoche von vorn; je Epoche werden %1 angenommen.</translation></message>
<message><source>The steps that the controls settle on.</source><translation>Die Stufen, auf die sich die Regelungen einstellen.</translation></message>
<message><source>The steps until the learning rate reaches its peak.</source><translation>Bis die Rate ihr Maximum erreicht.</translation></message>
<message><source>The study cannot be planned; see its page.</source><translation>Die Studie lässt sich nicht planen; siehe ihre Seite.</translation></message>
<message><source>The study has no job to run. Choose one.</source><translation>Die Studie hat keinen Job. Wählen Sie einen.</translation></message>
<message><source>The study has no resolved RL configuration.</source><translation>Die Studie hat keine geklärte RL-Konfiguration.</translation></message>
<message><source>The study has results, so it is too late to freeze it.</source><translation>Die Studie hat Ergebnisse und lässt sich daher nicht mehr fixieren.</translation></message>
<message><source>The study varies %1, which the command does not pass.</source><translation>Die Studie variiert %1, was der Befehl nicht übergibt.</translation></message>
<message><source>The surplus memory is uncertain. One 7B model used 43% to 71% more than its shards, perhaps because of its size or its untied embeddings.</source><translation>Der Überhang ist unsicher. Ein 7B-Modell belegte 43 % bis 71 % mehr als seine Shards; Grund kann seine Größe oder sein ungebundener Head sein.</translation></message>
<message><source>The table has a header, but no rows.</source><translation>Die Tabelle hat eine Kopfzeile, aber keine Daten.</translation></message>
<message><source>The table has no column “%1”.</source><translation>Die Tabelle hat keine Spalte „%1“.</translation></message>
<message><source>The table has no headings, so column %1 is read as the power drawn.</source><translation>Die Tabelle hat keine Überschriften, daher wird Spalte %1 als aufgenommene Leistung gelesen.</translation></message>
<message><source>The table has no headings, so it is read as seconds and watts.</source><translation>Die Tabelle hat keine Überschriften und wird als Sekunden und Watt gelesen.</translation></message>
<message><source>The table was read as %1.</source><translation>Die Tabelle wurde gelesen als: %1.</translation></message>
<message><source>The tables give no batch size, and the folder's name no sequence length, so these runs calibrate nothing.</source><translation>Die Tabellen nennen keine Batch-Größe und der Ordnername keine Sequenzlänge, daher kalibrieren diese Läufe nichts.</translation></message>
<message><source>The tables give no batch size, so these runs calibrate nothing.</source><translation>Die Tabellen nennen keine Batch-Größe, daher kalibrieren diese Läufe nichts.</translation></message>
<message><source>The tap of “%1” is not known, as its control ran while it was out of service.</source><translation>Die Stufe von „%1“ ist unbekannt, da sein Regler lief, während er außer Betrieb war.</translation></message>
<message><source>The target (SLO) for the time per output token (TPOT), which is also called inter-token latency (ITL).</source><translation>Das Ziel (SLO) für die Zeit je Output-Token (TPOT), auch Inter-Token-Latenz (ITL) genannt.</translation></message>
<message><source>The target and the lowest loss are judged on a moving average whose width suits the noise, so that no lucky batch counts.</source><translation>Ziel und niedrigster Loss werden nach einem lokalen Mittel des Loss bewertet, so breit, wie sein Rauschen es verlangt, damit kein glücklicher Batch zählt.</translation></message>
<message><source>The target and the lowest loss are judged on the validation loss.</source><translation>Ziel und niedrigster Loss werden nach dem Validierungs-Loss bewertet.</translation></message>
<message><source>The task “%1” is not known, so the lengths of chat are assumed.</source><translation>Die Aufgabe „%1“ ist unbekannt; angenommen werden die Längen von Chat.</translation></message>
<message><source>The tasks that must end first, separated by semicolons.</source><translation>Die Aufgaben, die vorher enden müssen, durch Semikolons getrennt.</translation></message>
<message><source>The tensor-parallel size: the GPUs that share each layer. By default, all that the other sizes leave.</source><translation>GPUs, die sich jeden Layer teilen. Standardmäßig alle, die die anderen Größen übrig lassen.</translation></message>
<message><source>The tensor-parallel size: the GPUs that share each matrix.</source><translation>GPUs, die sich jede Matrix teilen.</translation></message>
<message><source>The text is over the length limit.</source><translation>Der Text ist zu lang.</translation></message>
<message><source>The text leaves no room for the plot.</source><translation>Der Text lässt dem Diagramm keinen Platz.</translation></message>
<message><source>The time between samples.</source><translation>Die Zeit zwischen zwei Werten.</translation></message>
<message><source>The time difference from %1 is within the prediction error.</source><translation>Der Zeitabstand zu %1 liegt innerhalb des Fehlers.</translation></message>
<message><source>The time does not rise from the row before.</source><translation>Die Zeit steigt gegenüber der vorigen Zeile nicht an.</translation></message>
<message><source>The time from the launch to the first step.</source><translation>Die Zeit vom Start bis zum ersten Schritt.</translation></message>
<message><source>The time jumps by %1 here.</source><translation>Die Zeit springt hier um %1.</translation></message>
<message><source>The time of one optimizer step, after warm-up.</source><translation>Eines Optimizer-Schritts, nach dem Warm-up.</translation></message>
<message><source>The time per output token at each batch size. Throughput is the batch size divided by this.</source><translation>Bei jeder Größe. Der Durchsatz ist der Batch geteilt durch diesen Wert.</translation></message>
<message><source>The time that the job takes to reach full power.</source><translation>Die Zeit, bis der Job die volle Leistung erreicht.</translation></message>
<message><source>The time to load the model before the first step. A run that is predicted to fail is expected to last this long.</source><translation>Das Laden des Modells vor dem ersten Schritt. So lange dauert voraussichtlich ein Lauf, der laut Prognose scheitert.</translation></message>
<message><source>The time-outs add up to %1, so Slurm may end a pair before its last run.</source><translation>Die Time-outs ergeben zusammen %1, daher kann Slurm ein Paar vor seinem letzten Lauf beenden.</translation></message>
<message><source>The timeline has each job's expected time, with its checkpoints, interruptions and waits. In a trial, a job starts once its dependencies and the jobs whose GPUs it takes over have ended.</source><translation>Der Zeitplan zeigt die erwartete Dauer jedes Jobs mit Checkpoints, Unterbrechungen und Wartezeiten. In einem Versuch startet ein Job, sobald seine Abhängigkeiten und die Jobs, deren GPUs er übernimmt, beendet sind.</translation></message>
<message><source>The times have no unit. As milliseconds, they span %1.</source><translation>Die Zeiten haben keine Einheit. Als Millisekunden umfassen sie %1.</translation></message>
<message><source>The times have no unit. As seconds, they span %1.</source><translation>Die Zeiten haben keine Einheit. Als Sekunden umfassen sie %1.</translation></message>
<message><source>The times in “%1”, such as “%2”, cannot be read.</source><translation>Die Zeiten in „%1“, etwa „%2“, sind nicht lesbar.</translation></message>
<message><source>The tokens that are drafted for each sequence in a step. 0 turns speculation off.</source><translation>Die Tokens, die je Sequenz und Schritt entworfen werden. 0 schaltet die Spekulation ab.</translation></message>
<message><source>The total that CUDA reports, which is a little less than nvidia-smi shows.</source><translation>Der Gesamtwert laut CUDA; etwas weniger, als nvidia-smi zeigt.</translation></message>
<message><source>The trace has no request with a prompt and an output.</source><translation>Der Trace hat keine Anfrage mit Prompt und Ausgabe.</translation></message>
<message><source>The trace is over the limit of %1 requests.</source><translation>Der Trace überschreitet die Grenze von %1 Anfragen.</translation></message>
<message><source>The trace is over the limit of %1 seconds.</source><translation>Der Lastgang überschreitet die Grenze von %1 Sekunden.</translation></message>
<message><source>The trace is over the limit of %1.</source><translation>Der Lastgang überschreitet die Grenze von %1.</translation></message>
<message><source>The trace is over the size limit of %1 GiB.</source><translation>Der Trace überschreitet die Größengrenze von %1 GiB.</translation></message>
<message><source>The trace spans more than %1 days.</source><translation>Der Trace umfasst mehr als %1 Tage.</translation></message>
<message><source>The training job ends before it starts. Move one of its ends.</source><translation>Der Trainingsjob endet, bevor er beginnt. Verschieben Sie Beginn oder Ende.</translation></message>
<message><source>The training job of “%1” replays this trace on %2.</source><translation>Der Trainingsjob von „%1“ spielt diesen Lastgang auf %2 ab.</translation></message>
<message><source>The training job starts after the run has ended.</source><translation>Der Trainingsjob beginnt erst nach dem Ende des Laufs.</translation></message>
<message><source>The training job whose model, data and settings are shown here.</source><translation>Der Trainingsjob, dessen Modell, Daten und Einstellungen hier stehen.</translation></message>
<message><source>The trials for each bus. A small risk needs many.</source><translation>Je Bus. Ein kleines Risiko erfordert viele.</translation></message>
<message><source>The trials for each placement or tuning, and for the cost of curtailment.</source><translation>Je Platzierung oder Tuning, und für die Kosten der Abregelung.</translation></message>
<message><source>The two GPU counts that the summary compares. By default 2 and 4 or, if the job fits on neither, its own count and twice that.</source><translation>Die zwei GPU-Zahlen des Befunds. Standardmäßig 2 und 4 oder, wenn der Job auf keine passt, seine eigene und das Doppelte.</translation></message>
<message><source>The type in which gradients are accumulated and reduced.</source><translation>Der Typ, in dem Gradienten akkumuliert und reduziert werden.</translation></message>
<message><source>The type of layer that replaces attention.</source><translation>Was die Attention ersetzt.</translation></message>
<message><source>The unit in which the KV cache is handed out.</source><translation>Die Einheit, in der der KV-Cache vergeben wird.</translation></message>
<message><source>The unit “%1” is not known.</source><translation>Die Einheit „%1“ ist unbekannt.</translation></message>
<message><source>The upper edge of the voltage band, in per unit (pu) of the nominal voltage.</source><translation>Die Obergrenze des Spannungsbands, in per unit (pu) der Nennspannung.</translation></message>
<message><source>The value “%1” is known only when the script runs.</source><translation>Nur das laufende Skript kennt den Wert „%1“.</translation></message>
<message><source>The values to sweep, separated by spaces or semicolons.</source><translation>Seine Werte, durch Leerzeichen oder Semikolons getrennt.</translation></message>
<message><source>The voltage behind the feeder's source.</source><translation>Die Spannung hinter der Quelle des Abgangs.</translation></message>
<message><source>The voltages of “%1” may not be OpenDSS's, because of command %2 of its script. %3</source><translation>Die Spannungen von „%1“ weichen wegen Befehl %2 des Skripts womöglich von OpenDSS ab. %3</translation></message>
<message><source>The weight of the voltage band and the power cap (kv).</source><translation>Das Gewicht von Spannungsband und Leistungslimit (kv).</translation></message>
<message><source>The weights alone take %1 on each GPU, which is more than the %2 has.</source><translation>Schon die Gewichte belegen %1 je GPU, mehr als die %2 hat.</translation></message>
<message><source>The weights and one sequence of %1 tokens do not fit safely.</source><translation>Die Gewichte und eine Sequenz von %1 Tokens passen nicht sicher.</translation></message>
<message><source>The whole allocations' time is unknown until sacct's output is imported.</source><translation>Die Zeit der ganzen Allokationen ist unbekannt, bis die Ausgabe von sacct importiert ist.</translation></message>
<message><source>The whole project with each</source><translation>Jeweils das ganze Projekt</translation></message>
<message><source>The width of a routed expert's input; 0 for the hidden size.</source><translation>Die Eingangsbreite eines Routed Experts; 0 für die Hidden Size.</translation></message>
<message><source>The width of the moving average.</source><translation>Die Breite des gleitenden Mittels.</translation></message>
<message><source>The width of the residual stream.</source><translation>Die Breite des Residual-Streams.</translation></message>
<message><source>The width of the short convolution.</source><translation>Die Breite der kurzen Faltung.</translation></message>
<message><source>The window of the ramp limit.</source><translation>Das Zeitfenster des Rampenlimits.</translation></message>
<message><source>The work</source><translation>Die Arbeit</translation></message>
<message><source>The work between two checkpoints.</source><translation>Die Arbeit zwischen zwei Checkpoints.</translation></message>
<message><source>The work, as predicted</source><translation>Die Arbeit laut Vorhersage</translation></message>
<message><source>The worker could not be started: %1.</source><translation>Der Worker ließ sich nicht starten: %1.</translation></message>
<message><source>The worker got a damaged request.</source><translation>Der Worker hat eine beschädigte Anfrage erhalten.</translation></message>
<message><source>The worker is from another release.</source><translation>Der Worker stammt aus einer anderen Version.</translation></message>
<message><source>The worker process ended on signal %1.</source><translation>Der Worker-Prozess endete durch Signal %1.</translation></message>
<message><source>The worker process ended with status %1.</source><translation>Der Worker-Prozess endete mit Status %1.</translation></message>
<message><source>The worst case assumes that every allocation runs to its time limit. A cluster's grace period before it kills a job comes on top.</source><translation>Im Worst Case schöpft jede Allokation ihr Zeitlimit aus. Die Karenzzeit des Clusters vor dem Abbruch eines Jobs kommt hinzu.</translation></message>
<message><source>Their layouts</source><translation>Ihre Layouts</translation></message>
<message><source>Then on the head node</source><translation>Dann auf dem Hauptknoten</translation></message>
<message><source>Then post-train with GRPO</source><translation>Danach Post-Training mit GRPO</translation></message>
<message><source>There are %1 arrivals, %2 prompts and %3 outputs.</source><translation>Es gibt %1 Ankünfte, %2 Prompts und %3 Ausgaben.</translation></message>
<message><source>There are %1 steps and %2 losses.</source><translation>Es gibt %1 Schritte und %2 Loss-Werte.</translation></message>
<message><source>There are more stages than the model's %1 layers.</source><translation>Es gibt mehr Stages als die %1 Layer des Modells.</translation></message>
<message><source>There are more uncached tokens than prompt tokens, so the whole prompt is prefilled.</source><translation>Es sind mehr Tokens ungecacht, als ein Prompt hat; daher zählt der ganze Prompt.</translation></message>
<message><source>There are no measurements here.</source><translation>Hier gibt es keine Messungen.</translation></message>
<message><source>There are no points.</source><translation>Es gibt keine Punkte.</translation></message>
<message><source>There are no runs in the file.</source><translation>Die Datei enthält keine Läufe.</translation></message>
<message><source>There is both a request and a project to run.</source><translation>Es gibt sowohl eine Anfrage als auch ein Projekt zum Ausführen.</translation></message>
<message><source>There is no GPU type to choose from. Add one under “%1”.</source><translation>Es steht kein GPU-Typ zur Wahl. Fügen Sie unter „%1“ einen hinzu.</translation></message>
<message><source>There is no GPU type to compare. Add one under “%1”.</source><translation>Es gibt keinen GPU-Typ zum Vergleichen. Fügen Sie unter „%1“ einen hinzu.</translation></message>
<message><source>There is no command “%1”.</source><translation>Es gibt keinen Befehl „%1“.</translation></message>
<message><source>There is no command, as Megatron has LoRA only in a Python recipe of Megatron-Bridge.</source><translation>Es gibt keinen Befehl, da Megatron LoRA nur in einem Python-Rezept von Megatron-Bridge kennt.</translation></message>
<message><source>There is no command, as it would train a model that differs from %1. The flags leave out these keys of its config: %2.</source><translation>Es gibt keinen Befehl, da er eine andere Funktion als %1 trainieren würde. Den Flags fehlen diese Schlüssel seiner Konfiguration: %2.</translation></message>
<message><source>There is no command, as the flags of %1 cannot describe the layers of %2.</source><translation>Es gibt keinen Befehl, denn die Flags von %1 können die Layer von %2 nicht beschreiben.</translation></message>
<message><source>There is no command, as the pretrain_gpt.py of %1 has no flag for: %2.</source><translation>Es gibt keinen Befehl, denn pretrain_gpt.py von %1 hat kein Flag für: %2.</translation></message>
<message><source>There is no display to open a window on.</source><translation>Es gibt kein Display für ein Fenster.</translation></message>
<message><source>There is no finish date to predict.</source><translation>Es gibt kein Enddatum vorherzusagen.</translation></message>
<message><source>There is no fleet in this file.</source><translation>Diese Datei enthält keine Flotte.</translation></message>
<message><source>There is no format “%1”.</source><translation>Es gibt kein Format „%1“.</translation></message>
<message><source>There is no plot to save.</source><translation>Es gibt kein Diagramm zum Speichern.</translation></message>
<message><source>There is no series called “%1”.</source><translation>Es gibt keine Reihe namens „%1“.</translation></message>
<message><source>There is no site in this file, so its fleet is put at bus %1 of %2.</source><translation>Diese Datei enthält keinen Standort; ihre Flotte wird daher an Bus %1 von %2 angeschlossen.</translation></message>
<message><source>There is no site in this file.</source><translation>Diese Datei enthält keinen Standort.</translation></message>
<message><source>There is no study in this file.</source><translation>Diese Datei enthält keine Studie.</translation></message>
<message><source>There is no such field any more.</source><translation>Dieses Feld gibt es nicht mehr.</translation></message>
<message><source>There is no such file.</source><translation>Diese Datei gibt es nicht.</translation></message>
<message><source>There is no “%1”.</source><translation>„%1“ gibt es nicht.</translation></message>
<message><source>These are results of “%1”, not of “%2”.</source><translation>Dies sind Ergebnisse von „%1“, nicht von „%2“.</translation></message>
<message><source>These columns are not known, and were ignored: %1.</source><translation>Diese Spalten sind unbekannt und wurden ignoriert: %1.</translation></message>
<message><source>These commands do not affect the power flow, and are skipped: %1.</source><translation>Folgendes ändert keine Momentaufnahme und wird übergangen: %1.</translation></message>
<message><source>These constants are Epoch AI's, and its losses hold only for their data. For your own law, import a table with the columns parameters, tokens and loss.</source><translation>Diese Konstanten stammen von Epoch AI, und die Loss-Werte gelten nur für deren Daten. Für ein eigenes Gesetz importieren Sie eine Tabelle mit den Spalten parameters, tokens und loss.</translation></message>
<message><source>These dates do not show whether the day or the month comes first.</source><translation>Diese Daten lassen nicht erkennen, ob der Tag oder der Monat zuerst steht.</translation></message>
<message><source>These figures are for this fleet alone. The overview adds up the whole project.</source><translation>Nur diese Flotte. Die Übersicht summiert das ganze Projekt.</translation></message>
<message><source>These have no price in %1, and are left out: %2.</source><translation>Mangels Preis in %1 ausgelassen: %2.</translation></message>
<message><source>These lines were read as the job “%1”.</source><translation>Diese Zeilen wurden als der Job „%1“ gelesen.</translation></message>
<message><source>These outcomes come without their settings.</source><translation>Zu diesen Ergebnissen fehlen die Einstellungen.</translation></message>
<message><source>These points apply to %1.</source><translation>Diese Punkte gelten für %1.</translation></message>
<message><source>These points apply to %1. They count for less where the workload differs, and measurements of a closer workload take priority.</source><translation>Diese Punkte gelten für %1. Bei anderem Workload zählen sie weniger, und Messungen eines ähnlicheren haben Vorrang.</translation></message>
<message><source>These replicas only prefill prompts, and then hand over the KV cache.</source><translation>Replikate, die nur Prompts berechnen und dann den KV-Cache übergeben.</translation></message>
<message><source>These replicas take the KV cache from prefill replicas, and decode.</source><translation>Replikate, die den KV-Cache von Prefill-Replikaten übernehmen und dekodieren.</translation></message>
<message><source>These rows are neither a whole matrix nor its lower triangle.</source><translation>Diese Zeilen sind weder eine ganze Matrix noch ihr unteres Dreieck.</translation></message>
<message><source>These runs are compared with the predictions, but do not adjust them.</source><translation>Diese Läufe werden mit den Prognosen verglichen, passen sie aber nicht an.</translation></message>
<message><source>These runs calibrate every simulation of this set-up: decode steps take %1 times as long as modelled, prefill steps %2 times, and the API server %3 times.</source><translation>Diese Läufe kalibrieren jede Simulation dieses Setups: Decode-Schritte dauern %1-mal so lange wie modelliert, Prefill-Schritte %2-mal und der API-Server %3-mal.</translation></message>
<message><source>These runs have no time per output token (TPOT), so they calibrate no batch curve.</source><translation>Diese Läufe haben keine Zeit je Ausgabe-Token und verankern daher keine Batch-Kurve.</translation></message>
<message><source>These tie for the cheapest per million output tokens, within the prediction error: %1.</source><translation>Diese sind im Rahmen des Prognosefehlers gleichauf am günstigsten je Million Output-Tokens: %1.</translation></message>
<message><source>These tie for the cheapest, within the prediction error: %1.</source><translation>Die günstigsten liegen gleichauf, denn ihr Abstand liegt innerhalb des Fehlers: %1.</translation></message>
<message><source>These times could be hours and minutes, or minutes and seconds.</source><translation>Diese Zeiten können Stunden und Minuten oder Minuten und Sekunden sein.</translation></message>
<message><source>These times could be seconds, or a spreadsheet's dates.</source><translation>Diese Zeiten können Sekunden oder Datumswerte einer Tabellenkalkulation sein.</translation></message>
<message><source>These times count stream events and not tokens, so TPOT is taken from E2E and TTFT.</source><translation>Diese Zeiten zählen Stream-Events statt Tokens; TPOT wird daher aus E2E und TTFT bestimmt.</translation></message>
<message><source>These tolerances</source><translation>Diese Toleranzen</translation></message>
<message><source>These use list prices, which vary widely: %1. Enter your own prices.</source><translation>Zu Listenpreisen, die stark streuen: %1. Geben Sie Ihre ein.</translation></message>
<message><source>They are not used.</source><translation>Sie werden nicht verwendet.</translation></message>
<message><source>This architecture is not known, so its sizes are a guess from the usual keys. Compare the count with the publisher's.</source><translation>Diese Architektur ist unbekannt; ihre Größen sind aus den üblichen Schlüsseln geraten. Vergleichen Sie die Anzahl mit der des Herausgebers.</translation></message>
<message><source>This axis of the plot has no numbers.</source><translation>Diese Achse des Diagramms hat keine Zahlen.</translation></message>
<message><source>This block holds a number that is not a valid power.</source><translation>Dieser Block enthält eine Zahl, die keine Leistung ist.</translation></message>
<message><source>This block is missing or damaged.</source><translation>Dieser Block fehlt oder ist beschädigt.</translation></message>
<message><source>This budget</source><translation>Dieses Budget</translation></message>
<message><source>This build has no CUDA.</source><translation>Dieser Build enthält kein CUDA.</translation></message>
<message><source>This cannot be empty.</source><translation>Dies darf nicht leer sein.</translation></message>
<message><source>This cannot be read as %1.</source><translation>Dies lässt sich nicht lesen als: %1.</translation></message>
<message><source>This config exports, serves or evaluates a model.</source><translation>Diese Konfiguration exportiert, serviert oder evaluiert ein Modell.</translation></message>
<message><source>This configuration</source><translation>Diese Konfiguration</translation></message>
<message><source>This could be %1 or %2.</source><translation>Dies passt zu zwei Formaten: %1 und %2.</translation></message>
<message><source>This describes a second job.</source><translation>Dies beschreibt einen zweiten Job.</translation></message>
<message><source>This describes the image encoder, which vLLM profiles at start-up.</source><translation>Für den Bild-Encoder, den vLLM beim Start probeweise ausführt.</translation></message>
<message><source>This file holds no results of a study.</source><translation>Diese Datei enthält keine Ergebnisse einer Studie.</translation></message>
<message><source>This file is already in use as an input or an output, so it was not changed.</source><translation>Diese Datei dient bereits als Ein- oder Ausgabe und wurde daher nicht geändert.</translation></message>
<message><source>This fixes it: %1.</source><translation>Das behebt es: %1.</translation></message>
<message><source>This fleet serves nothing yet. Add a served model from the Add menu.</source><translation>Auf dieser Flotte läuft noch nichts. Legen Sie im Menü „Hinzufügen“ ein Serving-Modell an.</translation></message>
<message><source>This is a folder.</source><translation>Dies ist ein Ordner.</translation></message>
<message><source>This is a what-if of “%1”. It does not count against any shared limit.</source><translation>Eine Variante von „%1“. Sie zählt bei keinem gemeinsamen Limit mit.</translation></message>
<message><source>This is for %1, but the protocol names %2, which is used.</source><translation>Dies gilt für %1, das Protokoll nennt aber %2; Letzteres wird verwendet.</translation></message>
<message><source>This is ignored, as each option has its own.</source><translation>Dies wird ignoriert, da jede Option ihren eigenen Wert hat.</translation></message>
<message><source>This is missing.</source><translation>Diese Angabe fehlt.</translation></message>
<message><source>This is modelled as selective gradient checkpointing.</source><translation>Dies wird als selektives Gradient Checkpointing modelliert.</translation></message>
<message><source>This is not a Hugging Face model config: it has neither model_type nor hidden_size.</source><translation>Dies ist keine Modellkonfiguration von Hugging Face: Sie hat weder model_type noch hidden_size.</translation></message>
<message><source>This is not a latency.</source><translation>Das ist keine Latenz.</translation></message>
<message><source>This is not a later [step, rate] pair.</source><translation>Dies ist kein späteres Paar [Schritt, Rate].</translation></message>
<message><source>This is not a range.</source><translation>Das ist kein Bereich.</translation></message>
<message><source>This is not a table of numbers.</source><translation>Dies ist keine Zahlentabelle.</translation></message>
<message><source>This is not a text file.</source><translation>Dies ist keine Textdatei.</translation></message>
<message><source>This is not a trace of requests.</source><translation>Das ist kein Trace von Anfragen.</translation></message>
<message><source>This is not a what-if.</source><translation>Dies ist keine Variante.</translation></message>
<message><source>This is not one trace.</source><translation>Das ist nicht genau ein Trace.</translation></message>
<message><source>This is one trial of the whole fleet. Drag across a plot to get the percentiles of that time span.</source><translation>Ein Versuch der ganzen Flotte. Ziehen Sie über ein Diagramm, um die Perzentile dieses Zeitraums zu erhalten.</translation></message>
<message><source>This is sacct's fixed-width output, which cuts values short.</source><translation>Dies ist eine sacct-Ausgabe mit fester Spaltenbreite, die Werte abschneidet.</translation></message>
<message><source>This is sacct's output without its header, so its columns are not known.</source><translation>Dies ist eine sacct-Ausgabe ohne Kopfzeile; ihre Spalten sind daher unbekannt.</translation></message>
<message><source>This is the first of: %1.</source><translation>Dies ist der erste Eintrag von: %1.</translation></message>
<message><source>This is the predicted time of a decode step without prefill, before any measurement corrects it.</source><translation>Wie das Modell die Zeit eines Schritts ohne Prefill aufteilt, bevor Messungen es korrigieren.</translation></message>
<message><source>This is the worst voltage of each bus on any phase, in per unit (pu) of its nominal voltage. One trial in twenty is worse.</source><translation>Dies ist die schlechteste Spannung jedes Knotens auf irgendeiner Phase, in per unit (pu) seiner Nennspannung. Einer von zwanzig Versuchen ist schlechter.</translation></message>
<message><source>This is too much for one page.</source><translation>Das ist zu viel für eine Seite.</translation></message>
<message><source>This is your choice. Loadline recommends %1.</source><translation>Das ist Ihre Wahl. Loadline empfiehlt %1.</translation></message>
<message><source>This job</source><translation>Dieser Job</translation></message>
<message><source>This job generates while it trains, which Loadline models only for verl.</source><translation>Dieser Job generiert beim Trainieren, was Loadline nur für verl berechnet.</translation></message>
<message><source>This job is predicted not to fit.</source><translation>Laut Vorhersage passt dieser Job nicht.</translation></message>
<message><source>This key is not known, and is ignored.</source><translation>Dieser Schlüssel ist unbekannt und wird ignoriert.</translation></message>
<message><source>This layout is unlike any measured one, so try a few steps before you rely on its time.</source><translation>Dieses Layout gleicht keinem gemessenen; probieren Sie einige Schritte, bevor Sie sich auf seine Zeit verlassen.</translation></message>
<message><source>This line continues nothing.</source><translation>Diese Zeile setzt nichts fort.</translation></message>
<message><source>This line does not follow an element.</source><translation>Diese Zeile folgt auf kein Element.</translation></message>
<message><source>This line is not a bus, x and y, and is left out.</source><translation>Diese Zeile besteht nicht aus Bus, x und y und wird ausgelassen.</translation></message>
<message><source>This log corrects the memory of %1.</source><translation>Dieses Log korrigiert den Speicher von %1.</translation></message>
<message><source>This log will correct the memory of any served model with this model, GPU, layout and precision.</source><translation>Dieses Log korrigiert den Speicher jedes Serving-Modells mit gleichem Modell, gleicher GPU, gleichem Layout und gleicher Präzision.</translation></message>
<message><source>This machine</source><translation>Dieser Rechner</translation></message>
<message><source>This machine computes correctly: it is within %1 of the baseline over %2, where %3 is allowed.</source><translation>Dieser Rechner rechnet korrekt: Er weicht über %2 höchstens um %1 von der Baseline ab; erlaubt sind %3.</translation></message>
<message><source>This method is modelled as DPO.</source><translation>Diese Methode wird wie DPO berechnet.</translation></message>
<message><source>This method is modelled as LoRA.</source><translation>Diese Methode wird wie LoRA berechnet.</translation></message>
<message><source>This metric is missing or not above zero.</source><translation>Diese Metrik fehlt oder ist nicht größer als null.</translation></message>
<message><source>This model on this GPU cannot have had such a peak.</source><translation>Eine solche Spitze kann dieses Modell auf dieser GPU nicht gehabt haben.</translation></message>
<message><source>This needs two runs with different batch sizes that reach the target.</source><translation>Nötig sind zwei Läufe mit verschiedenen Batch-Größen, die das Ziel erreichen.</translation></message>
<message><source>This optimizer is modelled as AdamW.</source><translation>Dieser Optimizer wird wie AdamW berechnet.</translation></message>
<message><source>This option is outside what Loadline reads.</source><translation>Diese Option liest Loadline nicht.</translation></message>
<message><source>This project is open in another window too.</source><translation>Dieses Projekt ist auch in einem anderen Fenster geöffnet.</translation></message>
<message><source>This property of the class “%1” is outside what Loadline reads.</source><translation>Diese Eigenschaft der Klasse „%1“ liest Loadline nicht.</translation></message>
<message><source>This quantisation is not known, so the weights count as 16-bit.</source><translation>Diese Quantisierung ist unbekannt; die Gewichte zählen daher als 16 Bit.</translation></message>
<message><source>This redirect leads back to “%1”, in a loop.</source><translation>Dieser Redirect führt in einer Schleife zurück zu „%1“.</translation></message>
<message><source>This request is not valid JSON.</source><translation>Diese Anfrage ist kein gültiges JSON.</translation></message>
<message><source>This run has no successful request, and is left out.</source><translation>Dieser Lauf hat keine erfolgreiche Anfrage und wird ausgelassen.</translation></message>
<message><source>This run logs a reward, so its loss is a policy's objective, which does not show progress.</source><translation>Dieser Lauf protokolliert einen Reward; sein Loss ist daher die Zielfunktion einer Policy und zeigt keinen Fortschritt.</translation></message>
<message><source>This summary pools all stages, so it has no one load.</source><translation>Diese Zusammenfassung vereint alle Stufen und hat daher keine einheitliche Last.</translation></message>
<message><source>This version cannot serve with data parallelism.</source><translation>Diese Version kann nicht datenparallel bedienen.</translation></message>
<message><source>This version does not know this key. It has no effect, and is saved as it is.</source><translation>Diese Version kennt diesen Schlüssel nicht. Er hat keine Wirkung und wird unverändert gespeichert.</translation></message>
<message><source>This version has no code of its own for %1 models.</source><translation>Diese Version hat keinen eigenen Code für %1-Modelle.</translation></message>
<message><source>Three matrices, as in SwiGLU, instead of two.</source><translation>Drei Matrizen statt zwei, wie bei SwiGLU.</translation></message>
<message><source>Throughput</source><translation>Durchsatz</translation></message>
<message><source>Throughput
tokens/s</source><translation>Durchsatz
Tokens/s</translation></message>
<message><source>Throughput left
%</source><translation>Restdurchsatz
%</translation></message>
<message><source>Throughput per replica</source><translation>Durchsatz je Replikat</translation></message>
<message><source>Tied embeddings</source><translation>Tied Embeddings</translation></message>
<message><source>Tight</source><translation>Knapp</translation></message>
<message><source>Time</source><translation>Zeit</translation></message>
<message><source>Time
to target</source><translation>Zeit
bis Ziel</translation></message>
<message><source>Time (h)</source><translation>Zeit (h)</translation></message>
<message><source>Time (min)</source><translation>Zeit (min)</translation></message>
<message><source>Time (ms)</source><translation>Zeit (ms)</translation></message>
<message><source>Time (s)</source><translation>Zeit (s)</translation></message>
<message><source>Time beyond
a limit</source><translation>Zeit über
einem Limit</translation></message>
<message><source>Time beyond any limit</source><translation>Zeit jenseits einer Grenze</translation></message>
<message><source>Time beyond either limit</source><translation>Zeit jenseits eines Limits</translation></message>
<message><source>Time constant</source><translation>Zeitkonstante</translation></message>
<message><source>Time for start-up, evaluation, checkpoints and restarts is left out.</source><translation>Zeit für Start, Evaluation, Checkpoints und Neustarts ist nicht enthalten.</translation></message>
<message><source>Time in each of LM-SimBench's 14 operator categories, as means over the ranks.</source><translation>Die Zeit in jeder der 14 Operatorkategorien von LM-SimBench, gemittelt über die Ranks.</translation></message>
<message><source>Time in min</source><translation>Zeit in min</translation></message>
<message><source>Time in ms</source><translation>Zeit in ms</translation></message>
<message><source>Time in s, or of day</source><translation>Zeit in s/Uhrzeit</translation></message>
<message><source>Time is based on the mean padded length, and memory on a micro batch that reaches the cut-off.</source><translation>Die Dauer folgt der mittleren aufgefüllten Länge, der Speicher einem Micro-Batch, der die Maximallänge erreicht.</translation></message>
<message><source>Time limit</source><translation>Zeitlimit</translation></message>
<message><source>Time lost
%</source><translation>Zeitverlust
%</translation></message>
<message><source>Time outside the band</source><translation>Zeit außerhalb Band</translation></message>
<message><source>Time over a rating</source><translation>Zeit in Überlast</translation></message>
<message><source>Time over the power cap</source><translation>Zeit über Leistungslimit</translation></message>
<message><source>Time step</source><translation>Zeitschritt</translation></message>
<message><source>Time to restart</source><translation>Neustartdauer</translation></message>
<message><source>Time to save</source><translation>Speicherdauer</translation></message>
<message><source>Time under a lowered power limit</source><translation>Zeit mit gesenktem Power-Limit</translation></message>
<message><source>Timeline</source><translation>Zeitplan</translation></message>
<message><source>Times</source><translation>Zeiten</translation></message>
<message><source>Times
missing</source><translation>Zeiten
fehlen</translation></message>
<message><source>Timetable period</source><translation>Fahrplan-Zeitraum</translation></message>
<message><source>Timetable periods</source><translation>Fahrplan-Zeiträume</translation></message>
<message><source>To</source><translation>Bis</translation></message>
<message><source>To
GPUs</source><translation>Auf
GPUs</translation></message>
<message><source>To
kW</source><translation>Bis
kW</translation></message>
<message><source>To be sure, import its trainer_state.json.</source><translation>Importieren Sie zur Sicherheit seine trainer_state.json.</translation></message>
<message><source>To be sure, print it with its total, as in 20/50.</source><translation>Geben Sie ihn zur Sicherheit mit seiner Gesamtzahl aus, etwa 20/50.</translation></message>
<message><source>To be sure, record them with --query-gpu=timestamp,index,power.draw.</source><translation>Zeichnen Sie zur Sicherheit mit --query-gpu=timestamp,index,power.draw auf.</translation></message>
<message><source>To compare NVLink and PCIe at your own prices, copy the allocation, change its link, and enter a price in each.</source><translation>Um NVLink und PCIe zu Ihren eigenen Preisen zu vergleichen, kopieren Sie das Kontingent, ändern Sie seinen Link und geben Sie in beiden einen Preis ein.</translation></message>
<message><source>To compare another GPU type, add an allocation of it.</source><translation>Um einen anderen GPU-Typ zu vergleichen, fügen Sie ein Kontingent davon hinzu.</translation></message>
<message><source>To compare with an API, enter its prices under “Cost”.</source><translation>Für den Vergleich mit einer API geben Sie deren Preise unter „Kosten“ ein.</translation></message>
<message><source>To do this</source><translation>Ziel</translation></message>
<message><source>To forecast where a run will end, choose it and enter its planned steps.</source><translation>Für eine Prognose, wo ein Lauf endet, wählen Sie ihn und geben seine geplanten Schritte ein.</translation></message>
<message><source>To rank GPU types by cost, give the project an allocation of each, with its price.</source><translation>Um GPU-Typen nach Kosten zu ordnen, geben Sie dem Projekt je ein Kontingent mit Preis.</translation></message>
<message><source>To the longest</source><translation>Auf das längste</translation></message>
<message><source>Token budget</source><translation>Token-Budget</translation></message>
<message><source>Token revenue</source><translation>Token-Erlös</translation></message>
<message><source>Tokens</source><translation>Tokens</translation></message>
<message><source>Tokens
to target</source><translation>Tokens
bis Ziel</translation></message>
<message><source>Tokens are forced to spread evenly, as in benchmarks. Real routing loads the busiest GPU more.</source><translation>Tokens werden wie in Benchmarks zwangsweise gleich verteilt. Echtes Routing belastet die meistgenutzte GPU stärker.</translation></message>
<message><source>Tokens each</source><translation>Tokens/Seq.</translation></message>
<message><source>Tokens of the main run</source><translation>Tokens des Hauptlaufs</translation></message>
<message><source>Tokens per
parameter</source><translation>Tokens je
Parameter</translation></message>
<message><source>Tokens per step</source><translation>Tokens/Schritt</translation></message>
<message><source>Tokens so far</source><translation>Tokens bisher</translation></message>
<message><source>Tokens to a loss of %1</source><translation>Tokens bis Loss %1</translation></message>
<message><source>Tokens/s</source><translation>Tokens/Sekunde</translation></message>
<message><source>Tokens/s
per GPU</source><translation>Tokens/s
je GPU</translation></message>
<message><source>Tokens/s as configured</source><translation>Tokens/s, eingestellt</translation></message>
<message><source>Tokens/s, %1</source><translation>Tokens/s, %1</translation></message>
<message><source>Tokens/s/GPU</source><translation>Tokens/s/GPU</translation></message>
<message><source>Tolerance</source><translation>Toleranz</translation></message>
<message><source>Tolerated</source><translation>Toleriert</translation></message>
<message><source>Too few rows have a reading in every column of power.</source><translation>Zu wenige Zeilen haben in jeder Leistungsspalte einen Messwert.</translation></message>
<message><source>Too high</source><translation>Zu hoch</translation></message>
<message><source>Too slow</source><translation>Zu langsam</translation></message>
<message><source>Too slow, KV-limited</source><translation>Langsam, KV voll</translation></message>
<message><source>Too small for the load</source><translation>Zu klein für die Last</translation></message>
<message><source>Top-k</source><translation>Top-k</translation></message>
<message><source>Top-k entries</source><translation>Top-k-Einträge</translation></message>
<message><source>Total</source><translation>Gesamt</translation></message>
<message><source>Total
kW</source><translation>Summe
kW</translation></message>
<message><source>Trace</source><translation>Lastgang</translation></message>
<message><source>Train batch size</source><translation>Train-Batch</translation></message>
<message><source>Train embeddings</source><translation>Embeddings trainieren</translation></message>
<message><source>Train to a loss</source><translation>Bis zum Loss</translation></message>
<message><source>Train with %1</source><translation>Mit %1 trainieren</translation></message>
<message><source>Train with it at “%1”</source><translation>Für Training in „%1“ verwenden</translation></message>
<message><source>Trainer</source><translation>Trainer</translation></message>
<message><source>Training</source><translation>Training</translation></message>
<message><source>Training &amp;Log…</source><translation>Trainings&amp;log…</translation></message>
<message><source>Training Job from a R&amp;ecipe</source><translation>Trainingsjob aus R&amp;ezept</translation></message>
<message><source>Training job</source><translation>Trainingsjob</translation></message>
<message><source>Training log</source><translation>Trainingslog</translation></message>
<message><source>Training loss</source><translation>Trainings-Loss</translation></message>
<message><source>Training model</source><translation>Trainingsmodell</translation></message>
<message><source>Training start</source><translation>Trainingsbeginn</translation></message>
<message><source>Training starts afresh within the log. Earlier attempts, which are runs of their own: %1.</source><translation>Das Training beginnt im Log von vorn. Frühere Versuche, die eigene Läufe sind: %1.</translation></message>
<message><source>Training trace</source><translation>Trainingslast</translation></message>
<message><source>Transformer</source><translation>Trafo</translation></message>
<message><source>Transformers 4 loops over the experts in Python. Version 5 groups them, and bitsandbytes then leaves them in 16 bits.</source><translation>Transformers 4 durchläuft die Experten in Python. Version 5 gruppiert sie, und bitsandbytes belässt sie dann in 16 Bit.</translation></message>
<message><source>Transformers are held to their normal rating, by default 110% of their kVA, and lines only to a rating that the feeder states.</source><translation>Für Transformatoren gilt ihre Dauerbelastbarkeit, sonst 110 % ihrer kVA, und für Leitungen nur ein Nennwert, den der Abgang angibt.</translation></message>
<message><source>Trials</source><translation>Versuche</translation></message>
<message><source>Trials vary %1, from seed %2. The ranges cover that and nothing else.</source><translation>Die Versuche variieren mit Seed %2: %1. Die Spannen decken nur das ab.</translation></message>
<message><source>Tries each data centre at the buses of its zone, and ranks the placements. That can take minutes.</source><translation>Probiert jedes Rechenzentrum an den Bussen seiner Zone und ordnet die Platzierungen. Das kann Minuten dauern.</translation></message>
<message><source>Tries other values for each of the controller's settings in turn.</source><translation>Probiert nacheinander andere Werte für jede Einstellung des Reglers.</translation></message>
<message><source>Try FP8 weights</source><translation>Auch FP8-Gewichte</translation></message>
<message><source>Try again when that has finished.</source><translation>Versuchen Sie es erneut, wenn es fertig ist.</translation></message>
<message><source>Try an FP8 KV cache</source><translation>FP8-KV-Cache testen</translation></message>
<message><source>Try disaggregation</source><translation>Auch disaggregiert</translation></message>
<message><source>Tunings of %1, the best first</source><translation>Einstellungen für %1, die beste zuerst</translation></message>
<message><source>Turn it off, or choose another framework.</source><translation>Verzichten Sie darauf, oder wählen Sie ein anderes Framework.</translation></message>
<message><source>Turn off “%1”</source><translation>„%1“ ausschalten</translation></message>
<message><source>Turn on sequence parallelism</source><translation>Sequenz-Parallelität einschalten</translation></message>
<message><source>Turn one of them off.</source><translation>Schalten Sie eines davon aus.</translation></message>
<message><source>Turn requeueing off</source><translation>Requeue abschalten</translation></message>
<message><source>Tutel and Megatron's exact rule round both losses and demand equality, which can fail however small the gap.</source><translation>Tutel und die exakte Regel von Megatron runden beide Loss-Werte und verlangen Gleichheit; das kann bei beliebig kleiner Abweichung scheitern.</translation></message>
<message><source>Tutel's</source><translation>Tutel</translation></message>
<message><source>Tutel's baseline</source><translation>Tutel-Baseline</translation></message>
<message><source>Two columns of a paper</source><translation>Zwei Spalten eines Artikels</translation></message>
<message><source>Two data centres on one feeder</source><translation>Zwei Rechenzentren an einem Abgang</translation></message>
<message><source>Two models, a load to serve and 30 kW to do it with. How many replicas, at what cost?</source><translation>Zwei Modelle, eine Last und 30 kW dafür. Wie viele Replikate, zu welchen Kosten?</translation></message>
<message><source>USD/h</source><translation>USD/h</translation></message>
<message><source>Uncached tokens</source><translation>Ungecachte Tokens</translation></message>
<message><source>Uncalibrated</source><translation>Unkalibriert</translation></message>
<message><source>Under another vLLM version it corrects only the weights.</source><translation>Bei einer anderen vLLM-Version korrigiert es nur die Gewichte.</translation></message>
<message><source>Under each load</source><translation>Je Last</translation></message>
<message><source>Under the cap</source><translation>Unter Limit</translation></message>
<message><source>Under the power cap of %1, the best batch sizes meet every TPOT SLO and deliver %2, which is %3 less than without the cap.</source><translation>Unter dem Leistungslimit von %1 halten die besten Batch-Größen jedes TPOT-SLO ein und liefern %2, also %3 weniger als ohne Limit.</translation></message>
<message><source>Unfused</source><translation>Unfused</translation></message>
<message><source>Unfused attention saves every score, which grows with the square of the sequence.</source><translation>Unfused Attention speichert jeden Score; das wächst quadratisch mit der Sequenz.</translation></message>
<message><source>Unknown</source><translation>Unbekannt</translation></message>
<message><source>Unknown keys</source><translation>Unbekannte Keys</translation></message>
<message><source>Unless it is misspelt, Loadline cannot solve this feeder: without it, the voltages may be those of another circuit.</source><translation>Sofern es nicht falsch geschrieben ist, kann Loadline diesen Abgang nicht berechnen: Ohne es sind die Spannungen womöglich die eines anderen Netzes.</translation></message>
<message><source>Unmonitored</source><translation>Unüberwacht</translation></message>
<message><source>Unresolved</source><translation>Ungeklärt</translation></message>
<message><source>Unresolved; a seed exceeded the margin</source><translation>Ungeklärt; ein Seed verletzte die Reserve</translation></message>
<message><source>Unresolved; a seed failed</source><translation>Ungeklärt; ein Seed scheiterte</translation></message>
<message><source>Untick a method whose quality you would not accept.</source><translation>Wählen Sie eine Methode ab, deren Qualität Ihnen nicht genügt.</translation></message>
<message><source>Untick this to see the plan without it.</source><translation>Entfernen Sie den Haken, um den Plan ohne diese Aufgabe zu sehen.</translation></message>
<message><source>Unused</source><translation>Frei</translation></message>
<message><source>Update</source><translation>Update</translation></message>
<message><source>Update Loadline to open it. The file was not changed.</source><translation>Aktualisieren Sie Loadline, um es zu öffnen. Die Datei wurde nicht geändert.</translation></message>
<message><source>Update the driver, or build with an older toolkit.</source><translation>Aktualisieren Sie den Treiber, oder bauen Sie mit einem älteren Toolkit.</translation></message>
<message><source>Upper limit</source><translation>Obergrenze</translation></message>
<message><source>Usable</source><translation>Nutzbar</translation></message>
<message><source>Use</source><translation>Nutzen</translation></message>
<message><source>Use %1</source><translation>%1 verwenden</translation></message>
<message><source>Use %1 %2</source><translation>%1 %2 verwenden</translation></message>
<message><source>Use %1 GPUs per replica</source><translation>%1 GPUs je Replikat verwenden</translation></message>
<message><source>Use %1 at once</source><translation>%1 gleichzeitig nutzen</translation></message>
<message><source>Use %1 or %2.</source><translation>Verwenden Sie %1 oder %2.</translation></message>
<message><source>Use %1 or less.</source><translation>Verwenden Sie höchstens %1.</translation></message>
<message><source>Use %1 or more.</source><translation>Verwenden Sie mindestens %1.</translation></message>
<message><source>Use %1 per replica</source><translation>%1 je Replikat verwenden</translation></message>
<message><source>Use %1 pipeline stages</source><translation>%1 Pipeline-Stufen verwenden</translation></message>
<message><source>Use %1 weights</source><translation>Gewichte in %1 verwenden</translation></message>
<message><source>Use %1 × %2</source><translation>%1 × %2 verwenden</translation></message>
<message><source>Use %1.</source><translation>Verwenden Sie %1.</translation></message>
<message><source>Use 16-bit weights</source><translation>16-Bit-Gewichte verwenden</translation></message>
<message><source>Use 8-bit Adam</source><translation>8-Bit-Adam verwenden</translation></message>
<message><source>Use Adam.</source><translation>Verwenden Sie Adam.</translation></message>
<message><source>Use Disable.</source><translation>Verwenden Sie Disable.</translation></message>
<message><source>Use Edit to change an element, and a new name only to add one.</source><translation>Ändern Sie ein Element mit Edit; einen neuen Namen braucht nur ein weiteres.</translation></message>
<message><source>Use FP16.</source><translation>Verwenden Sie FP16.</translation></message>
<message><source>Use Liger's kernels</source><translation>Liger-Kernel nutzen</translation></message>
<message><source>Use ZeRO stage 0, or DeepSpeed.</source><translation>Verwenden Sie ZeRO-Stufe 0 oder DeepSpeed.</translation></message>
<message><source>Use a 16-bit KV cache</source><translation>16-Bit-KV-Cache verwenden</translation></message>
<message><source>Use a built-in model, or give the path of its config.json.</source><translation>Verwenden Sie ein mitgeliefertes Modell, oder geben Sie den Pfad seiner config.json an.</translation></message>
<message><source>Use a divisor of %1.</source><translation>Verwenden Sie einen Teiler von %1.</translation></message>
<message><source>Use a file with results.</source><translation>Verwenden Sie eine Datei mit Ergebnissen.</translation></message>
<message><source>Use a fused loss</source><translation>Fused Loss verwenden</translation></message>
<message><source>Use a global batch of %1</source><translation>Globalen Batch %1 verwenden</translation></message>
<message><source>Use a line code with as many phases.</source><translation>Verwenden Sie einen Linecode mit ebenso vielen Phasen.</translation></message>
<message><source>Use a micro batch of %1</source><translation>Micro-Batch %1 verwenden</translation></message>
<message><source>Use a value above 0.</source><translation>Verwenden Sie einen Wert über 0.</translation></message>
<message><source>Use a value from −1 to 1, other than 0.</source><translation>Verwenden Sie einen Wert von −1 bis 1, außer 0.</translation></message>
<message><source>Use an FP8 KV cache</source><translation>KV-Cache in FP8 verwenden</translation></message>
<message><source>Use as the loss</source><translation>Als Loss verwenden</translation></message>
<message><source>Use batch %1</source><translation>Batch %1 verwenden</translation></message>
<message><source>Use blocks of 16 tokens</source><translation>Blöcke zu 16 Tokens verwenden</translation></message>
<message><source>Use bus %1</source><translation>Bus %1 verwenden</translation></message>
<message><source>Use expert parallelism</source><translation>Experten-Parallelität verwenden</translation></message>
<message><source>Use fewer GPUs, or set its GPUs per node.</source><translation>Verwenden Sie weniger GPUs, oder legen Sie dort die GPUs je Knoten fest.</translation></message>
<message><source>Use fewer replicas or fewer prefixes, or turn prefix caching off.</source><translation>Verwenden Sie weniger Replikate oder Präfixe, oder schalten Sie Prefix-Caching ab.</translation></message>
<message><source>Use flash attention</source><translation>Flash Attention verwenden</translation></message>
<message><source>Use for the job</source><translation>Für den Job nutzen</translation></message>
<message><source>Use gpus and gpu_counts.</source><translation>Verwenden Sie gpus und gpu_counts.</translation></message>
<message><source>Use gradient checkpointing</source><translation>Gradient Checkpointing verwenden</translation></message>
<message><source>Use gradient checkpointing on attention</source><translation>Gradient Checkpointing für Attention verwenden</translation></message>
<message><source>Use loadline FILE --export OUT.pdf, or loadline-cli.</source><translation>Verwenden Sie loadline FILE --export OUT.pdf oder loadline-cli.</translation></message>
<message><source>Use measurements</source><translation>Verwenden</translation></message>
<message><source>Use more GPUs per replica, smaller weights or a higher GPU memory utilisation.</source><translation>Nutzen Sie mehr GPUs je Replikat, kleinere Gewichte oder einen größeren Speicheranteil.</translation></message>
<message><source>Use one of %1, or add pipeline or data parallelism.</source><translation>Wählen Sie aus %1, oder ergänzen Sie Pipeline- oder Datenparallelität.</translation></message>
<message><source>Use one of %1, or describe your own GPU.</source><translation>Wählen Sie aus %1, oder beschreiben Sie eine eigene GPU.</translation></message>
<message><source>Use one of: %1.</source><translation>Wählen Sie aus: %1.</translation></message>
<message><source>Use s, ms, min, W or kW.</source><translation>Verwenden Sie s, ms, min, W oder kW.</translation></message>
<message><source>Use selective gradient checkpointing</source><translation>Selektives Gradient Checkpointing verwenden</translation></message>
<message><source>Use spot instances</source><translation>Spot-Instanzen nutzen</translation></message>
<message><source>Use successive halving for “%1”</source><translation>Successive Halving für „%1“ nutzen</translation></message>
<message><source>Use that layout</source><translation>Dieses Layout verwenden</translation></message>
<message><source>Use the best batch sizes</source><translation>Beste Batch-Größen verwenden</translation></message>
<message><source>Use the config.json beside the model's weights.</source><translation>Verwenden Sie die config.json neben den Gewichten des Modells.</translation></message>
<message><source>Use the console's output, or the trainer_state.json that is saved when training ends, not a checkpoint's.</source><translation>Verwenden Sie die Konsolenausgabe oder die trainer_state.json vom Ende des Trainings, nicht die eines Checkpoints.</translation></message>
<message><source>Use the console's output.</source><translation>Verwenden Sie die Konsolenausgabe.</translation></message>
<message><source>Use the default GPU memory utilisation</source><translation>Speicheranteil vLLM überlassen</translation></message>
<message><source>Use the default max batched tokens</source><translation>Standard für max. Batch-Tokens verwenden</translation></message>
<message><source>Use the fastest layout that fits</source><translation>Schnellstes passendes Layout verwenden</translation></message>
<message><source>Use the fused optimizer</source><translation>Fused Optimizer nutzen</translation></message>
<message><source>Use the model's 16-bit checkpoint.</source><translation>Verwenden Sie den 16-Bit-Checkpoint des Modells.</translation></message>
<message><source>Use these sizes</source><translation>Diese Größen übernehmen</translation></message>
<message><source>Use this layout</source><translation>Dieses Layout verwenden</translation></message>
<message><source>Use unfused attention</source><translation>Unfused Attention verwenden</translation></message>
<message><source>Use vLLM %1</source><translation>vLLM %1 verwenden</translation></message>
<message><source>Use “%1”</source><translation>„%1“ verwenden</translation></message>
<message><source>Used</source><translation>Belegt</translation></message>
<message><source>Used when no other price is known. A recommendation is never based on it.</source><translation>Steht für einen Preis, wo es keinen anderen gibt. Er entscheidet keine Empfehlung.</translation></message>
<message><source>Uses reproducible kernels, whose attention is slower.</source><translation>Reproduzierbare Kernel, deren Attention langsamer ist.</translation></message>
<message><source>Utilisation
%</source><translation>Auslastung
%</translation></message>
<message><source>Valid layouts: %1, of which %2 should fit in memory.</source><translation>Gültige Layouts: %1, davon sollten %2 in den Speicher passen.</translation></message>
<message><source>Validation</source><translation>Validierung</translation></message>
<message><source>Validation loss</source><translation>Val.-Loss</translation></message>
<message><source>Value</source><translation>Wert</translation></message>
<message><source>Value head</source><translation>Value-Head</translation></message>
<message><source>Values</source><translation>Werte</translation></message>
<message><source>Variant “%1”: %2</source><translation>Variante „%1“: %2</translation></message>
<message><source>Variants with the same word here are the values of one sweep parameter.</source><translation>Varianten mit demselben Wort hier sind die Werte eines Sweep-Parameters.</translation></message>
<message><source>Varies each model's predicted power over its range. Tables and traces are not varied.</source><translation>Die prognostizierte Leistung jedes Modells, innerhalb ihrer Spanne. Tabellen und Lastgänge bleiben unverändert.</translation></message>
<message><source>Vary each setting in only one parameter.</source><translation>Variieren Sie jede Einstellung nur in einem Parameter.</translation></message>
<message><source>Verdict</source><translation>Befund</translation></message>
<message><source>Version</source><translation>Version</translation></message>
<message><source>Video</source><translation>Video</translation></message>
<message><source>Virtual stages (VP)</source><translation>Virtuelle Stufen (VP)</translation></message>
<message><source>Vision profiling</source><translation>Vision-Probelauf</translation></message>
<message><source>Vision tower</source><translation>Vision Tower</translation></message>
<message><source>Vocabulary</source><translation>Vokabular</translation></message>
<message><source>Voltage</source><translation>Spannung</translation></message>
<message><source>Voltage collapse</source><translation>Spannungskollaps</translation></message>
<message><source>Voltage is too high in some places and too low in others, which batch sizes alone cannot fix.</source><translation>Die Spannung ist teils zu hoch, teils zu niedrig; Batch-Größen allein können das nicht beheben.</translation></message>
<message><source>Voltage is too high: lower the taps or the source voltage.</source><translation>Die Spannung ist zu hoch: Senken Sie die Stufen oder die Quellenspannung.</translation></message>
<message><source>Voltage step</source><translation>Spannungsschritt</translation></message>
<message><source>Voltages</source><translation>Spannungen</translation></message>
<message><source>Voltages are line to ground, from an unbalanced three-phase power flow with OpenDSS's load models.</source><translation>Die Spannungen sind Leiter-Erde-Spannungen aus einem unsymmetrischen dreiphasigen Lastfluss mit den Lastmodellen von OpenDSS.</translation></message>
<message><source>Voltages differ from the CPU's by up to %1 pu, and totals by %2%.</source><translation>Die Spannungen weichen um bis zu %1 pu von denen der CPU ab, die Summen um %2 %.</translation></message>
<message><source>W</source><translation>W</translation></message>
<message><source>W/GPU</source><translation>W/GPU</translation></message>
<message><source>Waiting for the host</source><translation>Warten auf den Host</translation></message>
<message><source>Waiting for the slowest rank</source><translation>Warten auf den längsten Rank</translation></message>
<message><source>Wall time</source><translation>Laufzeit</translation></message>
<message><source>Wall time (h)</source><translation>Laufzeit (h)</translation></message>
<message><source>Wall time (s)</source><translation>Laufzeit (s)</translation></message>
<message><source>Wall time of each pair</source><translation>Laufzeit je Paar</translation></message>
<message><source>Wall time, if it fit</source><translation>Laufzeit, falls passend</translation></message>
<message><source>Warning</source><translation>Warnung</translation></message>
<message><source>We ask for %1 GPU-hours on %2, worth %3, to study the %4 of %5. Slurm's limits keep the %6 runs within that, and we expect to use %7.</source><translation>Wir beantragen %1 GPU-Stunden auf %2 im Wert von %3, um das %4 von %5 zu untersuchen. Die Limits von Slurm halten die %6 Läufe in diesem Rahmen; wir erwarten einen Verbrauch von %7.</translation></message>
<message><source>We ask for %1 GPU-hours, on up to %2 at once, from %3 until %4. The hours and the date each hold in 95 of 100 simulated campaigns, with failures and the error of our estimates.</source><translation>Wir beantragen %1 GPU-Stunden auf bis zu %2 gleichzeitig, von %3 bis %4. Stunden und Datum halten jeweils in 95 von 100 simulierten Kampagnen, mit Ausfällen und dem Fehler unserer Schätzungen.</translation></message>
<message><source>Weight sync</source><translation>Gewichte-Sync</translation></message>
<message><source>Weights</source><translation>Gewichte</translation></message>
<message><source>Weights &amp; Biases' Step counts logging calls, not optimizer steps.</source><translation>Step zählt bei Weights &amp; Biases Logging-Aufrufe, keine Optimizer-Schritte.</translation></message>
<message><source>Weights (GiB)</source><translation>Gewichte (GiB)</translation></message>
<message><source>Weights are offloaded only with ZeRO-3 or FSDP.</source><translation>Gewichte werden nur mit ZeRO-3 oder FSDP ausgelagert.</translation></message>
<message><source>Weights only</source><translation>Nur Gewichte</translation></message>
<message><source>What a kWh costs meanwhile. Where periods overlap, the later in the list holds.</source><translation>Was eine kWh währenddessen kostet. Bei Überschneidung gilt der spätere Zeitraum der Liste.</translation></message>
<message><source>What a kWh costs, unless a timetable period has its own price.</source><translation>Was eine kWh kostet, sofern ein Fahrplan-Zeitraum keinen eigenen Preis hat.</translation></message>
<message><source>What a million output tokens are worth. It puts a price on curtailment.</source><translation>Was eine Million Tokens wert ist, um die Abregelung zu beziffern.</translation></message>
<message><source>What adjusts the batch sizes, once a second: nothing, a rule on the worst voltage, or online feedback optimisation (OFO).</source><translation>Was die Batch-Größen einmal pro Sekunde verstellt: nichts, eine Regel anhand der ungünstigsten Spannung oder Online Feedback Optimization (OFO).</translation></message>
<message><source>What an API that you could use instead charges for a million prompt tokens.</source><translation>Was eine API, die Sie stattdessen nutzen könnten, für eine Million Prompt-Tokens verlangt.</translation></message>
<message><source>What each kW of the month's highest demand costs.</source><translation>Was jedes kW der Monatshöchstlast kostet.</translation></message>
<message><source>What fits</source><translation>Was passt</translation></message>
<message><source>What is planned</source><translation>Was geplant ist</translation></message>
<message><source>What it changes, such as: actor_micro_batch=8; lora_rank=32</source><translation>Was es ändert, etwa: actor_micro_batch=8; lora_rank=32</translation></message>
<message><source>What it holds when it is full.</source><translation>Was sie voll geladen enthält.</translation></message>
<message><source>What limits it: %1.</source><translation>Begrenzt durch: %1.</translation></message>
<message><source>What that API charges for a million output tokens.</source><translation>Was diese API für eine Million Output-Tokens verlangt.</translation></message>
<message><source>What the cheapest provider asks.</source><translation>Was der günstigste Anbieter verlangt.</translation></message>
<message><source>What the most expensive provider asks.</source><translation>Was der teuerste Anbieter verlangt.</translation></message>
<message><source>What the x-axis shows. If a run's log lacks it, enter the run's tokens per step or its step time.</source><translation>Die waagerechte Achse. Fehlt sie im Log eines Laufs, braucht er seine Tokens pro Schritt oder seine Schrittzeit.</translation></message>
<message><source>What this architecture has beyond the sizes above, over all layers; negative if it has less.</source><translation>Was diese Architektur über die obigen Größen hinaus hat, über alle Layer; negativ, wenn sie weniger hat.</translation></message>
<message><source>What to filter and colour by, as in: lr=3e-4; optimizer=muon. Runs that differ only in seed are repeats.</source><translation>Wonach gefiltert und gefärbt wird, etwa: lr=3e-4; optimizer=muon. Läufe, die sich nur im Seed unterscheiden, sind Wiederholungen.</translation></message>
<message><source>What trials vary</source><translation>Was variiert wird</translation></message>
<message><source>What vLLM printed after “Available KV cache memory”.</source><translation>Was vLLM nach „Available KV cache memory“ ausgab.</translation></message>
<message><source>What vLLM printed after “GPU KV cache size”.</source><translation>Was vLLM nach „GPU KV cache size“ ausgab.</translation></message>
<message><source>What vLLM printed after “Model loading took”.</source><translation>Was vLLM nach „Model loading took“ ausgab.</translation></message>
<message><source>What vLLM's share of %1 leaves</source><translation>Rest des vLLM-Anteils von %1</translation></message>
<message><source>What you pay for one GPU for one hour.</source><translation>Was Sie für eine GPU pro Stunde zahlen.</translation></message>
<message><source>What you pay per GPU-hour. Until you enter it, costs use providers' list prices in US dollars, or a placeholder if too few providers rent out this GPU.</source><translation>Was Sie für eine GPU pro Stunde zahlen. Bis Sie es eingeben, beruhen die Kosten auf Listenpreisen der Anbieter in US-Dollar oder, wenn zu wenige die GPU vermieten, auf einem Platzhalter.</translation></message>
<message><source>What your cluster calls the GPU type in --gres, such as a100.</source><translation>Wie Ihr Cluster den GPU-Typ in --gres nennt, etwa a100.</translation></message>
<message><source>What-ifs are left out, and a job that a study runs counts only as that study.</source><translation>Varianten zählen nicht mit, und ein Job, den eine Studie ausführt, zählt nur als diese Studie.</translation></message>
<message><source>When a controlled data centre's bus is outside the band and its batch sizes can do no more, it trades replicas with another.</source><translation>Ein geregeltes Rechenzentrum, dessen Bus außerhalb des Bands liegt und dessen Batches ausgereizt sind, tauscht Replikate mit einem anderen.</translation></message>
<message><source>When frozen</source><translation>Fixiert</translation></message>
<message><source>When it arrives. It then stays there.</source><translation>Wann sie ihr Ziel erreicht. Dort bleibt sie dann.</translation></message>
<message><source>When the count starts to move.</source><translation>Wann sich die Anzahl zu ändern beginnt.</translation></message>
<message><source>When the job ends.</source><translation>Wann der Job endet.</translation></message>
<message><source>When the job runs. It keeps its length.</source><translation>Wann der Job läuft. Seine Dauer bleibt gleich.</translation></message>
<message><source>When the job starts.</source><translation>Wann der Job beginnt.</translation></message>
<message><source>When the period ends.</source><translation>Wann der Zeitraum endet.</translation></message>
<message><source>When the period starts.</source><translation>Wann der Zeitraum beginnt.</translation></message>
<message><source>When the providers asked these prices.</source><translation>Wann die Anbieter diese Preise verlangten.</translation></message>
<message><source>When the taps move.</source><translation>Wann die Stufen wechseln.</translation></message>
<message><source>Where an allocation has no price, the median list price is used.</source><translation>Hat ein Kontingent keinen Preis, gilt der Median der Listenpreise.</translation></message>
<message><source>Where it ends, as a share of the fleet's configured replicas.</source><translation>Der Endwert, als Anteil der eingestellten Replikate der Flotte.</translation></message>
<message><source>Where it fits</source><translation>Wo es passt</translation></message>
<message><source>Where it joins the feeder, on all three phases.</source><translation>Wo es dreiphasig an den Abgang angeschlossen ist.</translation></message>
<message><source>Where its figures come from, for the report's credits.</source><translation>Woher die Zahlen stammen, für die Quellenangaben im Bericht.</translation></message>
<message><source>Where runs do not say, these are assumed: %1.</source><translation>Wo Läufe nichts angeben, wird angenommen: %1.</translation></message>
<message><source>Where the block runs.</source><translation>Wo der Block läuft.</translation></message>
<message><source>Where the config had its feeder, which was read in on import.</source><translation>Wo der Abgang der Konfiguration lag; er wurde beim Import eingelesen.</translation></message>
<message><source>Where the last trials ran. A GPU, if there is one, takes a long run if it is measured to be faster.</source><translation>Wo die letzten Versuche liefen. Eine GPU übernimmt, falls vorhanden, einen langen Lauf, wenn sie laut Messung schneller ist.</translation></message>
<message><source>Where the site joins the feeder, on all three phases.</source><translation>Wo der Standort dreiphasig an den Abgang angeschlossen ist.</translation></message>
<message><source>Where the table gives no value, runs are taken to have had %1.</source><translation>Wo die Tabelle nichts angibt, wird für die Läufe angenommen: %1.</translation></message>
<message><source>Where the time went</source><translation>Zeitanteile</translation></message>
<message><source>Whether the predictors are refitted on these runs together with the 90 published ones, on your runs alone, or not at all.</source><translation>Ob die Prädiktoren an diese Läufe zusammen mit den 90 publizierten neu gefittet werden, nur an Ihre Läufe oder gar nicht.</translation></message>
<message><source>Whether this line applies is known only when the script runs, so it is left out.</source><translation>Nur das laufende Skript weiß, ob diese Zeile gilt, daher entfällt sie.</translation></message>
<message><source>Which GPUs for a fine-tune?</source><translation>Welche GPUs fürs Fine-Tuning?</translation></message>
<message><source>Which LR schedule gets there first?</source><translation>Welcher Schedule ist zuerst da?</translation></message>
<message><source>Which activations the backward pass recomputes instead of saving them; also called activation checkpointing. Flash attention saves no attention scores anyway.</source><translation>Welche Aktivierungen der Backward-Pass neu berechnet, statt sie zu speichern; auch Activation Checkpointing genannt. Flash Attention speichert ohnehin keine Attention-Scores.</translation></message>
<message><source>Which loss is plotted and ranked. Automatic plots the training loss, and ranks by the validation loss if every run has one.</source><translation>Welcher Loss gezeichnet und bewertet wird. Automatisch zeichnet den Trainings-Loss und bewertet nach dem Validierungs-Loss, wenn jeder Lauf einen hat.</translation></message>
<message><source>Which of the log's series is its loss.</source><translation>Welche Reihe des Logs der Loss ist.</translation></message>
<message><source>Which run is ahead, and where will its loss end?</source><translation>Welcher Lauf liegt vorn, und wo endet sein Loss?</translation></message>
<message><source>Who measured this; reports give the credit.</source><translation>Wer gemessen hat; Berichte nennen die Quelle.</translation></message>
<message><source>Whole allocation</source><translation>Ganze Allokation</translation></message>
<message><source>Whole run</source><translation>Ganzer Lauf</translation></message>
<message><source>Whole servers</source><translation>Ganze Server</translation></message>
<message><source>Why</source><translation>Grund</translation></message>
<message><source>Why, or how well it agrees</source><translation>Grund oder Übereinstimmung</translation></message>
<message><source>Width</source><translation>Breite</translation></message>
<message><source>Will a GPU job fit, how fast will it run, and what will it cost?</source><translation>Passt ein GPU-Job, wie schnell läuft er, und was kostet er?</translation></message>
<message><source>Will it fit, and how many of which GPU should I rent?</source><translation>Passt es, und wie viele welcher GPUs soll ich mieten?</translation></message>
<message><source>Window layers</source><translation>Fenster-Layer</translation></message>
<message><source>Window layers need a window size.</source><translation>Fenster-Layer brauchen eine Fenstergröße.</translation></message>
<message><source>Wiring</source><translation>Schaltung</translation></message>
<message><source>With</source><translation>Mit</translation></message>
<message><source>With %1 for %2 stages, the pipeline bubble is large.</source><translation>Mit %1 für %2 Stufen ist die Pipeline-Bubble groß.</translation></message>
<message><source>With %1 per replica, a million output tokens would cost %2. See GPU options.</source><translation>Mit %1 je Replikat würde eine Million Output-Tokens %2 kosten. Siehe GPU-Optionen.</translation></message>
<message><source>With %1, equipment is overloaded in %2 of trials: %3 carries up to %4 of its rating.</source><translation>%1: In %2 der Versuche sind Betriebsmittel überlastet; %3 trägt bis zu %4 des Nennwerts.</translation></message>
<message><source>With %1, power exceeds the ramp limit in %2 of trials: it changes by up to %3 within %4.</source><translation>%1: Die Leistung verletzt das Rampenlimit in %2 der Versuche; sie ändert sich binnen %4 um bis zu %3.</translation></message>
<message><source>With %1, power goes over the cap in %2 of trials.</source><translation>%1: Die Leistung überschreitet das Limit in %2 der Versuche.</translation></message>
<message><source>With %1, power stays under the cap in %2.</source><translation>%1: Die Leistung bleibt in %2 unter dem Limit.</translation></message>
<message><source>With %1, power stays within the ramp limit: it changes by at most %2 within %3.</source><translation>%1: Die Leistung hält das Rampenlimit ein; sie ändert sich binnen %3 um höchstens %2.</translation></message>
<message><source>With %1, the timetable's caps cost %2 tokens a run (%3), and save %4 kWh.</source><translation>%1: Die Limits des Fahrplans kosten %2 Tokens je Lauf (%3) und sparen %4 kWh.</translation></message>
<message><source>With %1, the timetable's caps cost no tokens.</source><translation>%1: Die Limits des Fahrplans kosten keine Tokens.</translation></message>
<message><source>With %1, voltage leaves the band in %2 of trials.</source><translation>%1: Die Spannung verlässt das Band in %2 der Versuche.</translation></message>
<message><source>With %1, voltage stays within the band in %2.</source><translation>%1: Die Spannung bleibt in %2 im Band.</translation></message>
<message><source>With --export: a summary and its first section, on one page.</source><translation>Mit --export: eine Zusammenfassung und ihr erster Abschnitt auf einer Seite.</translation></message>
<message><source>With --export: a4, the default, or letter.</source><translation>Mit --export: a4 (Standard) oder letter.</translation></message>
<message><source>With --export: also the sections of items that only serve another.</source><translation>Mit --export: auch die Abschnitte von Elementen, die nur einem anderen dienen.</translation></message>
<message><source>With --export: only sections with this key or title. May be repeated.</source><translation>Mit --export: nur Abschnitte mit diesem Schlüssel oder Titel. Mehrfach möglich.</translation></message>
<message><source>With --export: only the page of the item with this name.</source><translation>Mit --export: nur die Seite des Elements mit diesem Namen.</translation></message>
<message><source>With --export: save the plot with this key or title as a figure.</source><translation>Mit --export: das Diagramm mit diesem Schlüssel oder Titel als Abbildung speichern.</translation></message>
<message><source>With -d, record them with -o DT as well.</source><translation>Zeichnen Sie bei -d zusätzlich mit -o DT auf.</translation></message>
<message><source>With LoRA, FSDP 1 wraps each adapter by itself, which is slower and needs more memory.</source><translation>Mit LoRA umhüllt FSDP 1 jeden Adapter einzeln, was langsamer ist und mehr Speicher braucht.</translation></message>
<message><source>With ZeRO-3 or FSDP, the weights are kept in host memory.</source><translation>Mit ZeRO-3 oder FSDP warten die Gewichte im Hostspeicher.</translation></message>
<message><source>With a bus and a PTphase above 1, “%1” reads no voltage.</source><translation>Mit einem Bus und einer PTphase über 1 misst „%1“ keine Spannung.</translation></message>
<message><source>With all-to-all context parallelism, the number of heads</source><translation>Die Zahl der Heads bei All-to-all-Kontextparallelität</translation></message>
<message><source>With all-to-all context parallelism, the number of key-value heads</source><translation>Bei All-to-all-Kontextparallelität: Die Zahl der Key-Value-Heads</translation></message>
<message><source>With attention</source><translation>Mit Attention</translation></message>
<message><source>With attention sinks, context parallelism must be all-to-all.</source><translation>Mit Attention-Sinks muss die Kontextparallelität All-to-all sein.</translation></message>
<message><source>With control, fewer GPUs fit, but they deliver more tokens.</source><translation>Mit Regelung passen weniger GPUs, sie liefern aber mehr Tokens.</translation></message>
<message><source>With gradient
checkpointing</source><translation>Mit Gradient
Checkpointing</translation></message>
<message><source>With interleaving, the number of micro batches in a step</source><translation>Die Zahl der Micro-Batches pro Schritt bei Interleaving</translation></message>
<message><source>With no delay, ControlMode=Time moves “%1” at each Solve.</source><translation>Ohne Verzögerung verstellt ControlMode=Time „%1“ bei jedem Solve.</translation></message>
<message><source>With no spread of the outputs, the requests are timed as a benchmark's: random tokens, decoded greedily.</source><translation>Ohne Streuung der Ausgaben werden die Anfragen wie in einem Benchmark gerechnet: Zufalls-Tokens, greedy dekodiert.</translation></message>
<message><source>With published</source><translation>Mit publizierten</translation></message>
<message><source>With sequence parallelism, the sequence length</source><translation>Die Sequenzlänge bei Sequenz-Parallelität</translation></message>
<message><source>With six runs of several sizes, a scaling law is fitted.</source><translation>Ab sechs Läufen mehrerer Größen wird ein Scaling Law gefittet.</translation></message>
<message><source>With the GPUs' power limit lowered, the TPOT SLO is missed %1 of the time.</source><translation>Bei gesenktem Leistungslimit der GPUs wird das TPOT-SLO in %1 der Zeit verfehlt.</translation></message>
<message><source>With the site's current setting (%1), %2 of trials are beyond a limit for more than the tolerated %3.</source><translation>Wie eingestellt (%1) verletzen %2 der Versuche ein Limit länger als toleriert (%3).</translation></message>
<message><source>With the site's current setting (%1), no trial is beyond a limit for more than the tolerated %2.</source><translation>Wie eingestellt (%1) verletzt kein Versuch ein Limit länger als toleriert (%2).</translation></message>
<message><source>With this layout, no micro batch and no sequence is small enough to be safe.</source><translation>Mit diesem Layout ist kein Micro-Batch und keine Sequenz klein genug, um sicher zu passen.</translation></message>
<message><source>With this layout, not even a micro batch of 1 is safe.</source><translation>Mit diesem Layout passt nicht einmal Micro-Batch 1 sicher.</translation></message>
<message><source>With this layout, the largest micro batch that safely fits is %1.</source><translation>Mit diesem Layout passt höchstens Micro-Batch %1 sicher.</translation></message>
<message><source>Within 0.01 pu of a limit</source><translation>Bis 0,01 pu vom Rand</translation></message>
<message><source>Within margin</source><translation>Reserve frei</translation></message>
<message><source>Within the band</source><translation>Im Band</translation></message>
<message><source>Within the prediction error, that is %1.</source><translation>Im Rahmen des Fehlers ist das %1.</translation></message>
<message><source>Within the prediction's 90% range, it needs %1 to %2 replicas.</source><translation>Innerhalb der 90%-Spanne des Modells sind %1 bis %2 Replikate nötig.</translation></message>
<message><source>Without -S it lists only today's jobs; give it a date.</source><translation>Ohne -S nennt es nur die heutigen Jobs; geben Sie ein Datum an.</translation></message>
<message><source>Without a deadline, the fastest option within the budget is recommended.</source><translation>Ohne Deadline wird die schnellste Option im Budget empfohlen.</translation></message>
<message><source>Without a feeder there is no voltage, so “%1” stays idle.</source><translation>Ohne Abgang gibt es keine Spannung, daher ruht „%1“.</translation></message>
<message><source>Without a mean length, each example fills a packed sequence.</source><translation>Ohne mittlere Länge füllt jedes Beispiel eine gepackte Sequenz.</translation></message>
<message><source>Without further quantisation, the cheapest is %1.</source><translation>Mit unverändertem Checkpoint ist %1 am günstigsten.</translation></message>
<message><source>Without gradient
checkpointing</source><translation>Ohne Gradient
Checkpointing</translation></message>
<message><source>Without it, 16-bit models run as FP16.</source><translation>Sonst laufen 16-Bit-Modelle in FP16.</translation></message>
<message><source>Without it, what GPUs send each other over PCIe goes through host memory.</source><translation>Ohne dies läuft alles, was GPUs einander über PCIe senden, durch den Hostspeicher.</translation></message>
<message><source>Without peer-to-peer, all PCIe traffic between GPUs goes through host memory.</source><translation>Ohne dies läuft aller PCIe-Verkehr zwischen GPUs über den Hostspeicher.</translation></message>
<message><source>Without these points, the predicted mean TPOT has a median error of %1.</source><translation>Ohne diese Punkte weicht die prognostizierte mittlere TPOT im Median um %1 ab.</translation></message>
<message><source>Without these runs, the phase model gets %1 of %2 right.</source><translation>Ohne diese Läufe liegt das Phasenmodell bei %1 von %2 richtig.</translation></message>
<message><source>Words from a run's name, or settings such as dtype=float32. If a key has several values, any of them may match.</source><translation>Wörter aus dem Namen eines Laufs oder Einstellungen wie dtype=float32. Von mehreren Werten eines Schlüssels genügt einer.</translation></message>
<message><source>Work</source><translation>Arbeit</translation></message>
<message><source>Workload</source><translation>Workload</translation></message>
<message><source>Worst 100 s</source><translation>Schlimmste 100 s</translation></message>
<message><source>Worst case</source><translation>Worst Case</translation></message>
<message><source>Worst under-
estimate</source><translation>Max.
zu tief</translation></message>
<message><source>Worst voltage at each bus (pu)</source><translation>Ungünstigste Spannung je Bus (pu)</translation></message>
<message><source>Write HEADING=KEY, as in draw=power_w.</source><translation>Schreiben Sie ÜBERSCHRIFT=SCHLÜSSEL, etwa draw=power_w.</translation></message>
<message><source>Write a list</source><translation>Liste eingeben</translation></message>
<message><source>Write a number</source><translation>Zahl eingeben</translation></message>
<message><source>Write a number from %1 to %2.</source><translation>Schreiben Sie eine Zahl von %1 bis %2.</translation></message>
<message><source>Write a number such as 2.5 or 20k.</source><translation>Schreiben Sie eine Zahl wie 2,5 oder 20k.</translation></message>
<message><source>Write a report or a figure to a .pdf, .png or .svg file and exit. Needs no display.</source><translation>Einen Bericht oder eine Abbildung in eine .pdf-, .png- oder .svg-Datei schreiben und beenden. Braucht keine Anzeige.</translation></message>
<message><source>Write a value, or null.</source><translation>Schreiben Sie einen Wert oder null.</translation></message>
<message><source>Write a whole number from %1 up.</source><translation>Schreiben Sie eine ganze Zahl ab %1.</translation></message>
<message><source>Write a whole number up to %1.</source><translation>Schreiben Sie eine ganze Zahl bis %1.</translation></message>
<message><source>Write digits only, without a unit.</source><translation>Schreiben Sie nur Ziffern, ohne Einheit.</translation></message>
<message><source>Write digits with a decimal point, and no unit.</source><translation>Schreiben Sie Ziffern mit Dezimalpunkt, ohne Einheit.</translation></message>
<message><source>Write each tap as NAME=STEP, such as reg1a=10.</source><translation>Schreiben Sie jede Stufe als NAME=STUFE, etwa reg1a=10.</translation></message>
<message><source>Write it as %1.</source><translation>Schreiben Sie es als %1.</translation></message>
<message><source>Write it as [ … ].</source><translation>Schreiben Sie sie als [ … ].</translation></message>
<message><source>Write it as [least, most].</source><translation>Schreiben Sie ihn als [Minimum, Maximum].</translation></message>
<message><source>Write it as in Load..* for all loads.</source><translation>Schreiben Sie etwa Load..* für alle Lasten.</translation></message>
<message><source>Write it as in [1 | 2 3 | 4 5 6].</source><translation>Schreiben Sie sie wie [1 | 2 3 | 4 5 6].</translation></message>
<message><source>Write it as name=value, with a decimal point and not a comma.</source><translation>Schreiben Sie name=wert, mit Dezimalpunkt statt Komma.</translation></message>
<message><source>Write it as one element for each pair of phases that it joins.</source><translation>Schreiben Sie je ein Element für jedes Phasenpaar, das es verbindet.</translation></message>
<message><source>Write it as { … }.</source><translation>Schreiben Sie es als { … }.</translation></message>
<message><source>Write it as “gen 4 x16”, or give pcie_gb_per_s.</source><translation>Schreiben Sie es als „gen 4 x16“, oder geben Sie pcie_gb_per_s an.</translation></message>
<message><source>Write it in %1.</source><translation>Geben Sie den Wert in %1 an.</translation></message>
<message><source>Write it like 0.11 or 0.19.0.</source><translation>Schreiben Sie etwa 0.11 oder 0.19.0.</translation></message>
<message><source>Write its points in the script.</source><translation>Schreiben Sie ihre Punkte ins Skript.</translation></message>
<message><source>Write key=value; key=value.</source><translation>Schreiben Sie Schlüssel=Wert; Schlüssel=Wert.</translation></message>
<message><source>Write mW or MW.</source><translation>Schreiben Sie mW oder MW.</translation></message>
<message><source>Write one number.</source><translation>Schreiben Sie eine einzelne Zahl.</translation></message>
<message><source>Write one such as 0.5, 8k or 2*4096.</source><translation>Schreiben Sie etwa 0.5, 8k oder 2*4096.</translation></message>
<message><source>Write seconds, or a date and a time as in 2026-03-01 12:00:00.25.</source><translation>Schreiben Sie Sekunden oder Datum und Uhrzeit wie in 2026-03-01 12:00:00.25.</translation></message>
<message><source>Write seconds, or a time as in 2026-03-01 12:00:00.25.</source><translation>Schreiben Sie Sekunden oder eine Zeit wie 2026-03-01 12:00:00.25.</translation></message>
<message><source>Write seconds, or hours, minutes and seconds as in 12:00:00.25.</source><translation>Schreiben Sie Sekunden oder Stunden, Minuten und Sekunden, etwa 12:00:00.25.</translation></message>
<message><source>Write them as in 2026-03-01.</source><translation>Schreiben Sie sie wie 2026-03-01.</translation></message>
<message><source>Write them in seconds, or as in 2026-03-01 10:00:00.</source><translation>Schreiben Sie sie in Sekunden oder wie 2026-03-01 10:00:00.</translation></message>
<message><source>Write true or false.</source><translation>Schreiben Sie true oder false.</translation></message>
<message><source>Write yes or no.</source><translation>Schreiben Sie yes oder no.</translation></message>
<message><source>Write “%1” for several, or “%2;” for one.</source><translation>Schreiben Sie „%1“ für mehrere oder „%2;“ für eines.</translation></message>
<message><source>Write: loadline FILE --export OUT.pdf</source><translation>Schreiben Sie: loadline FILE --export OUT.pdf</translation></message>
<message><source>Written for</source><translation>Geschrieben für</translation></message>
<message><source>Written for %1 %2.</source><translation>Geschrieben für %1 %2.</translation></message>
<message><source>Wye</source><translation>Stern</translation></message>
<message><source>X-axis</source><translation>x-Achse</translation></message>
<message><source>Your GPU types</source><translation>Ihre GPU-Typen</translation></message>
<message><source>Your benchmarks of this set-up (runs: %1) correct the model: decode steps take %2 times as long, prefill steps %3 times, and the API server %4 times.</source><translation>Ihre Benchmarks dieses Setups (Läufe: %1) korrigieren das Modell: Decode-Schritte dauern %2-mal so lange, Prefill-Schritte %3-mal und der API-Server %4-mal.</translation></message>
<message><source>Your fleet against the API</source><translation>Ihre Flotte gegenüber der API</translation></message>
<message><source>Your own loop</source><translation>Eigene Schleife</translation></message>
<message><source>Your pilot took %1 on %2.</source><translation>Ihr Pilotlauf brauchte %1 auf %2.</translation></message>
<message><source>Your pilot took %1; its log does not say on how many GPUs.</source><translation>Ihr Pilotlauf dauerte %1; sein Log nennt die GPU-Zahl nicht.</translation></message>
<message><source>Your run “%1” peaked at %2, so this job may also exceed the safe limit of %3.</source><translation>Ihr Lauf „%1“ erreichte %2, daher kann auch dieser Job die sichere Grenze von %3 überschreiten.</translation></message>
<message><source>Your run “%1” should have needed no more memory than this job, but exceeded the safe limit.</source><translation>Ihr Lauf „%1“ hätte nicht mehr Speicher als dieser Job brauchen sollen, überschritt aber die sichere Grenze.</translation></message>
<message><source>Your run “%1” should have needed no more memory than this job, but ran out of it.</source><translation>Ihr Lauf „%1“ hätte nicht mehr brauchen sollen, und ihm ging der Speicher aus.</translation></message>
<message><source>Your volume</source><translation>Ihr Volumen</translation></message>
<message><source>ZeRO stage</source><translation>ZeRO-Stage</translation></message>
<message><source>ZeRO-2 or ZeRO-3</source><translation>ZeRO-2 oder ZeRO-3</translation></message>
<message><source>Zero points</source><translation>Nullpunkte</translation></message>
<message><source>Zone</source><translation>Zone</translation></message>
<message><source>Zoom</source><translation>Zoomen</translation></message>
<message><source>Zoomed</source><translation>Gezoomt</translation></message>
<message><source>Zoomed to a part of the data: %1.</source><translation>Auf einen Teil der Daten gezoomt: %1.</translation></message>
<message><source>a GuideLLM report</source><translation>GuideLLM-Bericht</translation></message>
<message><source>a Hugging Face config</source><translation>Hugging-Face-Konfiguration</translation></message>
<message><source>a choice of recipes</source><translation>Auswahl von Rezepten</translation></message>
<message><source>a dynamic batch of %1 tokens</source><translation>dynamischer Batch von %1 Tokens</translation></message>
<message><source>a launch command, or a config of DeepSpeed or Accelerate</source><translation>Startbefehl oder Konfiguration von DeepSpeed oder Accelerate</translation></message>
<message><source>a model this large or with an untied head</source><translation>ein Modell dieser Größe oder ohne Tied Head</translation></message>
<message><source>a power trace</source><translation>Lastgang</translation></message>
<message><source>a project</source><translation>Projekt</translation></message>
<message><source>a report of inference-perf</source><translation>ein Bericht von inference-perf</translation></message>
<message><source>a rollout TP above 1</source><translation>ein Rollout-TP über 1</translation></message>
<message><source>a rollout max length of prompt plus response</source><translation>eine Rollout-Maximallänge von Prompt plus Antwort</translation></message>
<message><source>a study's allocations</source><translation>Allokationen einer Studie</translation></message>
<message><source>a study's ledger</source><translation>Journal einer Studie</translation></message>
<message><source>a trace at %1</source><translation>Trace mit %1</translation></message>
<message><source>a trace of requests</source><translation>Trace von Anfragen</translation></message>
<message><source>a trainer's config</source><translation>Konfiguration eines Trainers</translation></message>
<message><source>a training log</source><translation>Trainingslog</translation></message>
<message><source>actor log-prob batches of %1</source><translation>Actor-Log-Prob-Batches von %1</translation></message>
<message><source>adapters of this rank</source><translation>Adapter dieses Rangs</translation></message>
<message><source>all</source><translation>alle</translation></message>
<message><source>all linear layers</source><translation>allen linearen Layern</translation></message>
<message><source>all runs</source><translation>alle Läufe</translation></message>
<message><source>all weights trained</source><translation>alle Gewichte trainiert</translation></message>
<message><source>always at the peak</source><translation>stets Spitzenlast</translation></message>
<message><source>an AIPerf summary</source><translation>AIPerf-Zusammenfassung</translation></message>
<message><source>an FP32 base model</source><translation>ein FP32-Basismodell</translation></message>
<message><source>an FP8 KV cache</source><translation>einen FP8-KV-Cache</translation></message>
<message><source>an OpenDSS feeder</source><translation>OpenDSS-Abgang</translation></message>
<message><source>an OpenG2G config</source><translation>OpenG2G-Konfiguration</translation></message>
<message><source>an offloaded optimizer</source><translation>Optimizer-Offload</translation></message>
<message><source>and %1 MiB per sequence</source><translation>und %1 MiB pro Sequenz</translation></message>
<message><source>and %1 kvar</source><translation>und %1 kvar</translation></message>
<message><source>and %1 more</source><translation>und %1 weitere</translation></message>
<message><source>and lowers throughput by %1</source><translation>und senkt den Durchsatz um %1</translation></message>
<message><source>and raises throughput by %1</source><translation>und erhöht den Durchsatz um %1</translation></message>
<message><source>any</source><translation>egal</translation></message>
<message><source>as CUDA reports it</source><translation>laut CUDA</translation></message>
<message><source>as a DGX</source><translation>wie ein DGX</translation></message>
<message><source>as configured</source><translation>wie eingestellt</translation></message>
<message><source>as its power</source><translation>wie die Leistung</translation></message>
<message><source>as logged</source><translation>laut Log</translation></message>
<message><source>as recorded</source><translation>wie erfasst</translation></message>
<message><source>as set</source><translation>vorgegeben</translation></message>
<message><source>at epoch %1</source><translation>in Epoche %1</translation></message>
<message><source>at step %1</source><translation>in Schritt %1</translation></message>
<message><source>attention checkpointing</source><translation>Attention-Checkpointing</translation></message>
<message><source>auto</source><translation>auto</translation></message>
<message><source>auto (%1)</source><translation>auto (%1)</translation></message>
<message><source>automatic</source><translation>automatisch</translation></message>
<message><source>base load (± %1)</source><translation>Grundlast (± %1)</translation></message>
<message><source>baseline's</source><translation>wie Baseline</translation></message>
<message><source>bus %1, phase %2</source><translation>Bus %1, Phase %2</translation></message>
<message><source>by its lengths</source><translation>nach Längen</translation></message>
<message><source>by its peak</source><translation>nach Spitze</translation></message>
<message><source>by its settings</source><translation>nach Einstellung</translation></message>
<message><source>by peak</source><translation>nach Spitze</translation></message>
<message><source>by tokens</source><translation>nach Tokens</translation></message>
<message><source>cap %1</source><translation>Limit %1</translation></message>
<message><source>capped at %1</source><translation>begrenzt auf %1</translation></message>
<message><source>cluster's default</source><translation>Cluster-Standard</translation></message>
<message><source>concurrency %1</source><translation>Concurrency %1</translation></message>
<message><source>convolution layers</source><translation>Convolution-Layer</translation></message>
<message><source>count of recurrent heads</source><translation>Zahl rekurrenter Heads</translation></message>
<message><source>count of state groups</source><translation>Zahl der Zustandsgruppen</translation></message>
<message><source>cuBLAS (%1) cannot be loaded.</source><translation>cuBLAS (%1) lässt sich nicht laden.</translation></message>
<message><source>day %1</source><translation>Tag %1</translation></message>
<message><source>days</source><translation>Tage</translation></message>
<message><source>default</source><translation>Standard</translation></message>
<message><source>diverged</source><translation>divergiert</translation></message>
<message><source>enforce_eager: vLLM uses no CUDA graphs, and generates far slower.</source><translation>enforce_eager: vLLM nutzt keine CUDA-Graphen und generiert viel langsamer.</translation></message>
<message><source>enough</source><translation>genug</translation></message>
<message><source>epoch</source><translation>Epoche</translation></message>
<message><source>estimated</source><translation>geschätzt</translation></message>
<message><source>every trial</source><translation>jedem Versuch</translation></message>
<message><source>fitted</source><translation>gefittet</translation></message>
<message><source>for checkpoints</source><translation>für Checkpoints</translation></message>
<message><source>from the name</source><translation>aus dem Namen</translation></message>
<message><source>full fine-tuning</source><translation>volles Fine-Tuning</translation></message>
<message><source>global batch %1</source><translation>Global Batch %1</translation></message>
<message><source>gpu_memory_utilization: the share of each GPU's memory that vLLM takes during the rollout.</source><translation>gpu_memory_utilization: der Anteil am Speicher jeder GPU, den vLLM während des Rollouts belegt.</translation></message>
<message><source>grad ckpt</source><translation>Grad-Ckpt</translation></message>
<message><source>gradient checkpointing</source><translation>Gradient Checkpointing</translation></message>
<message><source>grouped experts</source><translation>gruppierte Experten</translation></message>
<message><source>grouped-query attention</source><translation>Grouped-Query Attention</translation></message>
<message><source>h</source><translation>h</translation></message>
<message><source>head size of %1</source><translation>Head-Größe %1</translation></message>
<message><source>hours</source><translation>Stunden</translation></message>
<message><source>in 16 bits</source><translation>in 16 Bit</translation></message>
<message><source>incomplete</source><translation>unvollständig</translation></message>
<message><source>it is not an ordinary file</source><translation>keine reguläre Datei</translation></message>
<message><source>its fleet's</source><translation>wie die Flotte</translation></message>
<message><source>its start (± %1)</source><translation>Trainingsbeginn (± %1)</translation></message>
<message><source>kVA</source><translation>kVA</translation></message>
<message><source>kW</source><translation>kW</translation></message>
<message><source>kW or kvar</source><translation>kW oder kvar</translation></message>
<message><source>kW/phase</source><translation>kW/Phase</translation></message>
<message><source>kWh</source><translation>kWh</translation></message>
<message><source>largest count</source><translation>größte Anzahl</translation></message>
<message><source>latent attention</source><translation>Latent Attention</translation></message>
<message><source>layered summon</source><translation>Layered Summon</translation></message>
<message><source>layered_summon: the sync gathers LoRA adapters a layer at a time, and not the whole model at once.</source><translation>layered_summon: Der Sync sammelt LoRA-Adapter Layer für Layer ein, nicht das ganze Modell auf einmal.</translation></message>
<message><source>line %1</source><translation>Zeile %1</translation></message>
<message><source>linear attention</source><translation>lineare Attention</translation></message>
<message><source>list price</source><translation>Listenpreis</translation></message>
<message><source>list prices</source><translation>Listenpreise</translation></message>
<message><source>loadline-cli search finds layouts that do.</source><translation>loadline-cli search findet passende Layouts.</translation></message>
<message><source>log-prob batches of %1</source><translation>Log-Prob-Batches von %1</translation></message>
<message><source>lowest shared</source><translation>von allen</translation></message>
<message><source>max lengths of %1 and %2 tokens</source><translation>Obergrenzen von %1 und %2 Tokens</translation></message>
<message><source>max_model_len: the longest sequence that vLLM accepts.</source><translation>max_model_len: die längste Sequenz, die vLLM annimmt.</translation></message>
<message><source>max_num_seqs: the most sequences that one vLLM engine generates at once.</source><translation>max_num_seqs: die meisten Sequenzen, die eine vLLM-Engine zugleich generiert.</translation></message>
<message><source>may be requeued</source><translation>Requeue möglich</translation></message>
<message><source>mean %1</source><translation>%1 (Ø)</translation></message>
<message><source>mean length %1, cut-off %2</source><translation>mittlere Länge %1, Maximallänge %2</translation></message>
<message><source>measured RL runs</source><translation>gemessene RL-Läufe</translation></message>
<message><source>measured training runs</source><translation>gemessene Trainingsläufe</translation></message>
<message><source>median error, built in</source><translation>Medianfehler, Standard</translation></message>
<message><source>median error, held out</source><translation>Medianfehler, Holdout</translation></message>
<message><source>micro batch %1</source><translation>Micro-Batch %1</translation></message>
<message><source>min</source><translation>min</translation></message>
<message><source>model's</source><translation>wie Modell</translation></message>
<message><source>ms</source><translation>ms</translation></message>
<message><source>ms per token</source><translation>ms pro Token</translation></message>
<message><source>never</source><translation>nie</translation></message>
<message><source>never requeued</source><translation>kein Requeue</translation></message>
<message><source>newest</source><translation>neueste</translation></message>
<message><source>no</source><translation>nein</translation></message>
<message><source>no SP</source><translation>ohne SP</translation></message>
<message><source>no cap</source><translation>kein Limit</translation></message>
<message><source>no control</source><translation>Ungeregelt</translation></message>
<message><source>no failures</source><translation>keine</translation></message>
<message><source>no forecast</source><translation>keine Prognose</translation></message>
<message><source>no gradient checkpointing</source><translation>kein Gradient Checkpointing</translation></message>
<message><source>no limit</source><translation>kein Limit</translation></message>
<message><source>no other change</source><translation>sonst unverändert</translation></message>
<message><source>noise</source><translation>Rauschen</translation></message>
<message><source>none</source><translation>keine</translation></message>
<message><source>not checked</source><translation>ungeprüft</translation></message>
<message><source>not given</source><translation>k. A.</translation></message>
<message><source>not known</source><translation>unbekannt</translation></message>
<message><source>not measured</source><translation>ungemessen</translation></message>
<message><source>not packed</source><translation>nicht gepackt</translation></message>
<message><source>not set</source><translation>offen</translation></message>
<message><source>not yet</source><translation>noch nicht</translation></message>
<message><source>nothing</source><translation>nichts</translation></message>
<message><source>nvidia-smi will show about %1, as PyTorch keeps a cache while there is room.</source><translation>nvidia-smi wird etwa %1 zeigen, da PyTorch einen Cache hält, solange Platz ist.</translation></message>
<message><source>of %1</source><translation>von %1</translation></message>
<message><source>of %1 trials</source><translation>von %1 Versuchen</translation></message>
<message><source>of task-provisioned</source><translation>der zugeteilten Zeit</translation></message>
<message><source>off</source><translation>aus</translation></message>
<message><source>offloaded activations</source><translation>ausgelagerte Aktivierungen</translation></message>
<message><source>offloaded weights</source><translation>Gewichte-Offload</translation></message>
<message><source>on each GPU</source><translation>auf jeder GPU</translation></message>
<message><source>once</source><translation>einmal</translation></message>
<message><source>one each</source><translation>je eins</translation></message>
<message><source>one mini batch</source><translation>ein Mini-Batch</translation></message>
<message><source>one replica</source><translation>ein Replikat</translation></message>
<message><source>optimal</source><translation>optimal</translation></message>
<message><source>over %1</source><translation>über %1</translation></message>
<message><source>over 99%</source><translation>über 99 %</translation></message>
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
<message><source>p99 TPOT SLO</source><translation>SLO für p99-TPOT</translation></message>
<message><source>p99 TTFT
ms</source><translation>p99 TTFT
ms</translation></message>
<message><source>p99 TTFT SLO</source><translation>SLO für p99-TTFT</translation></message>
<message><source>p99 TTFT within 1.5 s, on a daily curve. How many of which GPU, and is an API cheaper?</source><translation>p99-TTFT unter 1,5 s, mit Tagesgang. Wie viele welcher GPU, und ist eine API günstiger?</translation></message>
<message><source>packed</source><translation>gepackt</translation></message>
<message><source>padded vocabulary</source><translation>aufgefüllte Vokabulargröße</translation></message>
<message><source>peak %1</source><translation>Spitze %1</translation></message>
<message><source>phase balance (± %1)</source><translation>Phasenaufteilung (± %1)</translation></message>
<message><source>placeholder price</source><translation>Platzhalterpreis</translation></message>
<message><source>placeholder prices</source><translation>Platzhalter-Preise</translation></message>
<message><source>ppo_micro_batch_size_per_gpu: the sequences per GPU in one forward and backward pass of the update.</source><translation>ppo_micro_batch_size_per_gpu: die Sequenzen je GPU in einem Forward- und Backward-Pass des Updates.</translation></message>
<message><source>predicted</source><translation>Prognose</translation></message>
<message><source>prepare_model_for_kbit_training leaves the hidden states in FP32, which costs time and memory.</source><translation>prepare_model_for_kbit_training belässt die Hidden States in FP32, was Zeit und Speicher kostet.</translation></message>
<message><source>prompt + response</source><translation>Prompt + Antwort</translation></message>
<message><source>pu</source><translation>pu</translation></message>
<message><source>range %1</source><translation>Spanne %1</translation></message>
<message><source>recommended</source><translation>empfohlen</translation></message>
<message><source>recurrent layers</source><translation>rekurrente Layer</translation></message>
<message><source>reference log-prob batches of %1</source><translation>Referenz-Log-Prob-Batches von %1</translation></message>
<message><source>requests/s</source><translation>Anfr./s</translation></message>
<message><source>rollout TP %1</source><translation>Rollout-TP %1</translation></message>
<message><source>rollout.n: the responses sampled for each prompt.</source><translation>rollout.n: die Antworten, die je Prompt gesampelt werden.</translation></message>
<message><source>s</source><translation>s</translation></message>
<message><source>sacct lists no job that has begun.</source><translation>sacct nennt keinen Job, der begonnen hat.</translation></message>
<message><source>sacct's output</source><translation>sacct-Ausgabe</translation></message>
<message><source>sacct's output for a campaign</source><translation>sacct-Ausgabe einer Kampagne</translation></message>
<message><source>sacct's output has no elapsed time.</source><translation>Die Ausgabe von sacct enthält keine Laufzeit.</translation></message>
<message><source>safe limit %1</source><translation>sichere Grenze %1</translation></message>
<message><source>sbatch options</source><translation>sbatch-Optionen</translation></message>
<message><source>sbatch's --account: the grant to charge.</source><translation>--account von sbatch: das Konto, das belastet wird.</translation></message>
<message><source>sbatch's --partition.</source><translation>--partition von sbatch.</translation></message>
<message><source>see below</source><translation>siehe unten</translation></message>
<message><source>selective checkpointing</source><translation>selektives Checkpointing</translation></message>
<message><source>seq</source><translation>Seq.</translation></message>
<message><source>sequence length %1</source><translation>Sequenzlänge %1</translation></message>
<message><source>sequences</source><translation>Sequenzen</translation></message>
<message><source>server layout</source><translation>Serverlayout</translation></message>
<message><source>several nodes</source><translation>mehrere Knoten</translation></message>
<message><source>sliding window</source><translation>Sliding Window</translation></message>
<message><source>sparse attention</source><translation>Sparse Attention</translation></message>
<message><source>steps</source><translation>Schritte</translation></message>
<message><source>the GPU's</source><translation>wie die GPU</translation></message>
<message><source>the JSON of vllm bench serve or SGLang</source><translation>JSON von vllm bench serve oder SGLang</translation></message>
<message><source>the cap</source><translation>das Limit</translation></message>
<message><source>the cheapest way to finish within %1</source><translation>der günstigste Weg, in %1 fertig zu werden</translation></message>
<message><source>the cheapest way to finish within %1 and %2</source><translation>der günstigste Weg, in %1 und für %2 fertig zu werden</translation></message>
<message><source>the cheapest way to run it</source><translation>der günstigste Weg, ihn auszuführen</translation></message>
<message><source>the console output of vLLM or SGLang</source><translation>Konsolenausgabe von vLLM oder SGLang</translation></message>
<message><source>the cut-off</source><translation>maximal</translation></message>
<message><source>the end</source><translation>Ende</translation></message>
<message><source>the error of predicted power</source><translation>Prognosefehler der Leistung</translation></message>
<message><source>the fastest way to finish for %1</source><translation>der schnellste Weg, für %1 fertig zu werden</translation></message>
<message><source>the feeder's</source><translation>wie Abgang</translation></message>
<message><source>the job's</source><translation>wie Job</translation></message>
<message><source>the job's default</source><translation>wie beim Job</translation></message>
<message><source>the longest time beyond the limit</source><translation>die längste Verletzungsdauer</translation></message>
<message><source>the lowest that all reach</source><translation>niedrigster gemeinsamer</translation></message>
<message><source>the median time beyond the limit</source><translation>die mediane Verletzungsdauer</translation></message>
<message><source>the model of that name</source><translation>das Modell dieses Namens</translation></message>
<message><source>the peak</source><translation>Maximum</translation></message>
<message><source>the runs of a scaling law</source><translation>Läufe eines Scaling Laws</translation></message>
<message><source>the same</source><translation>gleich viel</translation></message>
<message><source>the site's</source><translation>wie der Standort</translation></message>
<message><source>the smallest feasible size</source><translation>die kleinste zulässige Größe</translation></message>
<message><source>the training trace</source><translation>Trainings-Lastgang</translation></message>
<message><source>the trials that converge</source><translation>allen konvergierenden Versuchen</translation></message>
<message><source>their sum</source><translation>ihre Summe</translation></message>
<message><source>these options of the update or the sync</source><translation>diese Optionen für Update oder Sync</translation></message>
<message><source>this GPU count</source><translation>diese GPU-Zahl</translation></message>
<message><source>this GPU type</source><translation>dieser GPU-Typ</translation></message>
<message><source>this architecture</source><translation>diese Architektur</translation></message>
<message><source>this many sequences per step</source><translation>so viele Sequenzen je Schritt</translation></message>
<message><source>tok/s</source><translation>tok/s</translation></message>
<message><source>tokens</source><translation>Tokens</translation></message>
<message><source>tokens/s</source><translation>Tokens/s</translation></message>
<message><source>tokens/s per replica</source><translation>Tokens/s je Replikat</translation></message>
<message><source>too little for vLLM to start</source><translation>zu wenig für den vLLM-Start</translation></message>
<message><source>torch.compile</source><translation>torch.compile</translation></message>
<message><source>torch.cuda.max_memory_allocated() on the fullest GPU.</source><translation>torch.cuda.max_memory_allocated() auf der vollsten GPU.</translation></message>
<message><source>torch.cuda.max_memory_reserved() on the fullest GPU.</source><translation>torch.cuda.max_memory_reserved() auf der vollsten GPU.</translation></message>
<message><source>torchtitan has no code for %1.</source><translation>torchtitan hat keinen Code für %1.</translation></message>
<message><source>training</source><translation>Training</translation></message>
<message><source>under 0.1%</source><translation>unter 0,1 %</translation></message>
<message><source>unknown</source><translation>unbekannt</translation></message>
<message><source>use_dynamic_bsz: every micro batch is filled up to this many tokens.</source><translation>use_dynamic_bsz: Jeder Micro-Batch wird bis zu so vielen Tokens gefüllt.</translation></message>
<message><source>vLLM</source><translation>vLLM</translation></message>
<message><source>vLLM %1</source><translation>vLLM %1</translation></message>
<message><source>vLLM %1 is treated like %2, the newest version that Loadline knows.</source><translation>Für vLLM %1 gelten die Regeln von %2, der neuesten Version, die Loadline kennt.</translation></message>
<message><source>vLLM cannot load it without --trust-remote-code.</source><translation>vLLM kann es nicht ohne --trust-remote-code laden.</translation></message>
<message><source>vLLM cannot quantise to %1 by itself: put the name of such a checkpoint into the command.</source><translation>vLLM kann Gewichte in %1 nicht selbst erzeugen: Setzen Sie den Namen eines solchen Checkpoints ein.</translation></message>
<message><source>vLLM cannot split the model as asked, so the job's time is not known.</source><translation>vLLM kann das Modell nicht wie verlangt aufteilen, daher ist die Dauer des Jobs unbekannt.</translation></message>
<message><source>vLLM cannot split the model's heads and matrices over %1.</source><translation>vLLM kann die Heads und Matrizen des Modells nicht auf %1 aufteilen.</translation></message>
<message><source>vLLM cannot start: it needs %1, but its memory fraction gives it only %2.</source><translation>vLLM kann nicht starten: Es braucht %1, sein Anteil ergibt %2.</translation></message>
<message><source>vLLM failed</source><translation>vLLM fehlgeschlagen</translation></message>
<message><source>vLLM fraction</source><translation>vLLM-Anteil</translation></message>
<message><source>vLLM fraction %1</source><translation>vLLM-Anteil %1</translation></message>
<message><source>vLLM has no LoRA for this architecture.</source><translation>vLLM hat für diese Architektur kein LoRA.</translation></message>
<message><source>vLLM may not start</source><translation>vLLM startet evtl. nicht</translation></message>
<message><source>vLLM may not start.</source><translation>vLLM startet womöglich nicht.</translation></message>
<message><source>vLLM refuses this</source><translation>vLLM lehnt das ab</translation></message>
<message><source>vLLM sleep mode</source><translation>vLLM-Sleep-Modus</translation></message>
<message><source>vLLM takes no LoRA rank above %1.</source><translation>vLLM nimmt keinen LoRA-Rang über %1 an.</translation></message>
<message><source>vLLM version</source><translation>vLLM-Version</translation></message>
<message><source>vLLM without sleep mode</source><translation>eine Engine, die wach bleibt</translation></message>
<message><source>vLLM would not start with a limit of %1 sequences.</source><translation>Mit einer Grenze von %1 Sequenzen würde vLLM nicht starten.</translation></message>
<message><source>vLLM would not start.</source><translation>vLLM würde nicht starten.</translation></message>
<message><source>vLLM's gpu_memory_utilization: the share of each GPU for weights, activations and KV cache.</source><translation>gpu_memory_utilization von vLLM: der Anteil jeder GPU für Gewichte, Aktivierungen und KV-Cache.</translation></message>
<message><source>vLLM's max_model_len. It does not start unless one sequence of this length fits.</source><translation>max_model_len von vLLM. Es startet nur, wenn eine Sequenz dieser Länge passt.</translation></message>
<message><source>vLLM's max_num_batched_tokens. Longer prompts are split over several steps.</source><translation>max_num_batched_tokens von vLLM. Längere Prompts werden auf mehrere Schritte verteilt.</translation></message>
<message><source>vLLM's max_num_seqs. At start-up, vLLM reserves sampling memory for this many sequences.</source><translation>max_num_seqs von vLLM. Beim Start reserviert es Sampling-Speicher für so viele.</translation></message>
<message><source>vLLM's memory fraction leaves hardly any room for the KV cache.</source><translation>Der Anteil von vLLM lässt kaum Platz für seinen Cache.</translation></message>
<message><source>vLLM's share</source><translation>vLLM-Anteil</translation></message>
<message><source>verl loads the actor with FlashAttention 2, which this architecture lacks.</source><translation>verl lädt den Actor mit FlashAttention 2, das dieser Architektur fehlt.</translation></message>
<message><source>verl needs room for both a prompt and a response.</source><translation>verl braucht Platz für Prompt und Antwort.</translation></message>
<message><source>verl picks its reward by each row's data_source. For a reward of your own, add reward.custom_reward_function.path.</source><translation>verl wählt den Reward nach der data_source jeder Zeile. Für einen eigenen Reward ergänzen Sie reward.custom_reward_function.path.</translation></message>
<message><source>verl trains in BF16 with FlashAttention 2, which the %1 lacks.</source><translation>verl trainiert in BF16 mit FlashAttention 2; das kann die %1 nicht.</translation></message>
<message><source>verl with FSDP and vLLM</source><translation>verl mit FSDP und vLLM</translation></message>
<message><source>verl would refuse it.</source><translation>verl würde den Job ablehnen.</translation></message>
<message><source>verl's FSDP actor cannot train a checkpoint in %1.</source><translation>Der FSDP-Actor von verl kann keinen Checkpoint in %1 trainieren.</translation></message>
<message><source>verl's free_cache_engine: vLLM gives its memory back between phases.</source><translation>free_cache_engine von verl: vLLM gibt seinen Speicher zwischen den Phasen frei.</translation></message>
<message><source>verl's prompt_length/mean. By default, 20% of the max prompt length.</source><translation>prompt_length/mean von verl. Standardmäßig 20 % des Limits.</translation></message>
<message><source>verl's response_length/max. The rollout lasts until this response ends.</source><translation>response_length/max von verl. Die Generierung dauert, bis diese Antwort endet.</translation></message>
<message><source>verl's response_length/mean. By default, 40% of the max response length. Time and memory follow the real lengths, not the maximums.</source><translation>response_length/mean von verl. Standardmäßig 40 % des Limits. Zeit und Speicher folgen den echten Längen, nicht den Limits.</translation></message>
<message><source>verl's timing_s/step. It calibrates step times on this GPU type.</source><translation>timing_s/step von verl. Verankert die Schrittzeiten auf diesem GPU-Typ.</translation></message>
<message><source>verl's vLLM no longer runs this architecture.</source><translation>Das vLLM von verl unterstützt diese Architektur nicht mehr.</translation></message>
<message><source>whole batch</source><translation>ganzer Batch</translation></message>
<message><source>with an unlimited cache</source><translation>bei unbegrenztem Cache</translation></message>
<message><source>yes</source><translation>ja</translation></message>
<message><source>your price</source><translation>Ihr Preis</translation></message>
<message><source>your prices</source><translation>Ihre Preise</translation></message>
<message><source>{%1} in the command is not a known placeholder, and stays as it is.</source><translation>{%1} im Befehl steht für nichts und bleibt unverändert.</translation></message>
<message><source>{arguments} is empty, as this job has no default command.</source><translation>{arguments} steht für nichts, da dieser Job keinen üblichen Befehl hat.</translation></message>
<message><source>{overrides} stands for Megatron's flags, which this job's framework does not take.</source><translation>{overrides} steht für Megatron-Flags, die das Framework dieses Jobs nicht annimmt.</translation></message>
<message><source>± s</source><translation>± s</translation></message>
<message><source>“%1”</source><translation>„%1“</translation></message>
<message><source>“%1” already has a RegControl.</source><translation>„%1“ hat bereits ein RegControl.</translation></message>
<message><source>“%1” already varies %2.</source><translation>„%1“ variiert %2 bereits.</translation></message>
<message><source>“%1” belongs to no property.</source><translation>„%1“ gehört zu keiner Eigenschaft.</translation></message>
<message><source>“%1” cannot be a what-if of “%2”, so that is ignored.</source><translation>„%1“ kann keine Variante von „%2“ sein; die Angabe wird ignoriert.</translation></message>
<message><source>“%1” cannot go ahead as it is, so its share may change.</source><translation>„%1“ kann so nicht laufen; der Anteil kann sich daher noch ändern.</translation></message>
<message><source>“%1” cannot restart and reach a checkpoint within the queue's limit of %2.</source><translation>„%1“ kann im Zeitlimit der Queue von %2 nicht neu starten und einen Checkpoint erreichen.</translation></message>
<message><source>“%1” costs %2 per GPU-hour.</source><translation>„%1“ kostet %2 pro GPU-Stunde.</translation></message>
<message><source>“%1” could be milliwatts or megawatts.</source><translation>„%1“ kann Milliwatt oder Megawatt bedeuten.</translation></message>
<message><source>“%1” could be one value or several.</source><translation>„%1“ könnte ein Wert sein oder mehrere.</translation></message>
<message><source>“%1” could be the time of one step or of all since the last row, so it is not used.</source><translation>„%1“ kann die Zeit eines Schritts oder aller seit der letzten Zeile sein und wird daher nicht verwendet.</translation></message>
<message><source>“%1” differs from its pair in more than the GPU count.</source><translation>„%1“ unterscheidet sich von seinem Gegenstück nicht nur in der GPU-Zahl.</translation></message>
<message><source>“%1” does not fit into the memory of %2.</source><translation>„%1“ passt nicht in den Speicher von %2.</translation></message>
<message><source>“%1” ends before it starts. Move one of its ends.</source><translation>„%1“ endet vor dem Beginn. Verschieben Sie Beginn oder Ende.</translation></message>
<message><source>“%1” follows “%2”, but there is no such task.</source><translation>„%1“ folgt auf „%2“, aber diese Aufgabe gibt es nicht.</translation></message>
<message><source>“%1” gets there at the lowest cost: %2.</source><translation>„%1“ schafft es am günstigsten: %2.</translation></message>
<message><source>“%1” has an earlier table, so “%2” has no effect.</source><translation>„%1“ hat schon eine frühere Tabelle; „%2“ hat daher keine Wirkung.</translation></message>
<message><source>“%1” has diverged %2: from there its loss is NaN or a spurious zero, which never counts as its lowest.</source><translation>„%1“ ist %2 divergiert: Von da an ist sein Loss NaN oder eine falsche Null, was nie als Bestwert zählt.</translation></message>
<message><source>“%1” has no command.</source><translation>„%1“ hat keinen Befehl.</translation></message>
<message><source>“%1” has no key.</source><translation>„%1“ hat keinen Schlüssel.</translation></message>
<message><source>“%1” has no peak to shave, so it only charges. Give it a peak target, or give the site a cap.</source><translation>„%1“ hat keine Spitze zu kappen und lädt daher nur. Geben Sie ihr eine Schwelle oder dem Standort ein Limit.</translation></message>
<message><source>“%1” has no third winding.</source><translation>„%1“ hat keine dritte Wicklung.</translation></message>
<message><source>“%1” has no usable impedance.</source><translation>„%1“ hat keine brauchbare Impedanz.</translation></message>
<message><source>“%1” has no value.</source><translation>„%1“ hat keinen Wert.</translation></message>
<message><source>“%1” has not been defined.</source><translation>„%1“ ist nicht definiert.</translation></message>
<message><source>“%1” has nothing that is named like a loss. It has: %2.</source><translation>„%1“ enthält nichts, was wie ein Loss heißt. Vorhanden sind: %2.</translation></message>
<message><source>“%1” in the column “%2” is not a measurement.</source><translation>„%1“ in der Spalte „%2“ ist kein Messwert.</translation></message>
<message><source>“%1” is a delta of two phases.</source><translation>„%1“ ist eine Dreieckschaltung mit zwei Phasen.</translation></message>
<message><source>“%1” is interrupted so often that it would hardly ever end.</source><translation>„%1“ wird so oft unterbrochen, dass es kaum je fertig würde.</translation></message>
<message><source>“%1” is known only when the script runs, so any settings in it are left out.</source><translation>Nur das laufende Skript kennt „%1“, daher entfallen etwaige Einstellungen darin.</translation></message>
<message><source>“%1” is left out. %2</source><translation>„%1“ wird ausgelassen. %2</translation></message>
<message><source>“%1” is neither true nor false.</source><translation>„%1“ ist weder true noch false.</translation></message>
<message><source>“%1” is not a class and a regular expression.</source><translation>„%1“ ist keine Klasse mit einem regulären Ausdruck.</translation></message>
<message><source>“%1” is not a count of tokens.</source><translation>„%1“ ist keine Anzahl von Tokens.</translation></message>
<message><source>“%1” is not a date.</source><translation>„%1“ ist kein Datum.</translation></message>
<message><source>“%1” is not a duration.</source><translation>„%1“ ist keine Dauer.</translation></message>
<message><source>“%1” is not a layout such as dp2-tp2-pp2-cp1-RC.</source><translation>„%1“ ist kein Layout wie dp2-tp2-pp2-cp1-RC.</translation></message>
<message><source>“%1” is not a list of settings.</source><translation>„%1“ ist keine Liste von Einstellungen.</translation></message>
<message><source>“%1” is not a number that an axis can end at.</source><translation>„%1“ ist keine Zahl, bei der eine Achse enden kann.</translation></message>
<message><source>“%1” is not a number.</source><translation>„%1“ ist keine Zahl.</translation></message>
<message><source>“%1” is not a pair of “%2”, but is charged to it.</source><translation>„%1“ ist kein Paar von „%2“, wird der Studie aber angerechnet.</translation></message>
<message><source>“%1” is not a parameter with its values.</source><translation>„%1“ ist kein Parameter mit seinen Werten.</translation></message>
<message><source>“%1” is not a size with sides of %2 to %3 inches.</source><translation>„%1“ ist keine Größe mit Seiten von %2 bis %3 Zoll.</translation></message>
<message><source>“%1” is not a time like those above it.</source><translation>„%1“ ist keine Zeit wie die darüber.</translation></message>
<message><source>“%1” is not a time.</source><translation>„%1“ ist keine Zeitangabe.</translation></message>
<message><source>“%1” is not a vLLM version.</source><translation>„%1“ ist keine vLLM-Version.</translation></message>
<message><source>“%1” is not a valid name in Slurm. Use letters, digits and _ . , - @ only.</source><translation>Einen Namen wie „%1“ gibt es in Slurm nicht. Verwenden Sie nur Buchstaben, Ziffern und _ . , - @.</translation></message>
<message><source>“%1” is not given a whole step from −16 to 16.</source><translation>Für „%1“ fehlt eine ganzzahlige Stufe von −16 bis 16.</translation></message>
<message><source>“%1” is not one of the choices.</source><translation>„%1“ steht nicht zur Auswahl.</translation></message>
<message><source>“%1” is not used yet.</source><translation>„%1“ wird noch nicht verwendet.</translation></message>
<message><source>“%1” is not used. %2</source><translation>„%1“ wird nicht verwendet. %2</translation></message>
<message><source>“%1” is open on one side, but still draws current on the other.</source><translation>„%1“ ist auf einer Seite offen, nimmt aber auf der anderen noch Strom auf.</translation></message>
<message><source>“%1” is out of range.</source><translation>„%1“ liegt außerhalb des Bereichs.</translation></message>
<message><source>“%1” is the first to reach a loss of %2, after %3.</source><translation>„%1“ erreicht einen Loss von %2 zuerst und braucht dafür %3.</translation></message>
<message><source>“%1” is used by “%2”.</source><translation>„%1“ wird von „%2“ verwendet.</translation></message>
<message><source>“%1” lacks a bus, as like= copies none.</source><translation>„%1“ fehlt ein Bus, da like= keinen kopiert.</translation></message>
<message><source>“%1” lacks a bus.</source><translation>„%1“ fehlt ein Bus.</translation></message>
<message><source>“%1” lacks the configured batch of %2. Add it, or change the batch.</source><translation>In „%1“ fehlt der eingestellte Batch %2. Ergänzen Sie ihn, oder ändern Sie den Batch.</translation></message>
<message><source>“%1” looks like the end of a longer number.</source><translation>„%1“ sieht aus wie das Ende einer längeren Zahl.</translation></message>
<message><source>“%1” may take %2 and cannot resume, but the queue ends a job after %3.</source><translation>„%1“ kann %2 dauern und lässt sich nicht fortsetzen, aber die Queue beendet einen Job nach %3.</translation></message>
<message><source>“%1” names a node that is not a number from 0 to 999.</source><translation>„%1“ nennt einen Knoten, der keine Zahl von 0 bis 999 ist.</translation></message>
<message><source>“%1” names no PCIe generation and lanes.</source><translation>„%1“ nennt keine PCIe-Generation mit Lanes.</translation></message>
<message><source>“%1” needs more than %2 chained Slurm jobs. Run submit.sh again before they run out.</source><translation>„%1“ braucht mehr als %2 verkettete Slurm-Jobs. Führen Sie submit.sh erneut aus, bevor sie aufgebraucht sind.</translation></message>
<message><source>“%1” needs three phases, but bus “%2” has only %3.</source><translation>„%1“ braucht drei Phasen, aber Bus „%2“ hat nur %3.</translation></message>
<message><source>“%1” needs times in rising order, and a share for each.</source><translation>„%1“ braucht aufsteigende Zeiten und zu jeder einen Anteil.</translation></message>
<message><source>“%1” reaches a loss of %2 after %3.</source><translation>„%1“ erreicht einen Loss von %2 und braucht dafür %3.</translation></message>
<message><source>“%1” reaches full output within its deadband. Raise the full-output distance, or narrow the deadband.</source><translation>„%1“ erreicht die volle Leistung schon im Totband. Erhöhen Sie das erste, oder verringern Sie das zweite.</translation></message>
<message><source>“%1” should end lowest, at %2 (%3 to %4).</source><translation>„%1“ dürfte am niedrigsten enden, bei %2 (%3 bis %4).</translation></message>
<message><source>“%1” starts after the run has ended.</source><translation>„%1“ beginnt erst nach dem Ende des Laufs.</translation></message>
<message><source>“%1” ties with it, within the noise of their losses.</source><translation>„%1“ liegt im Rahmen des Rauschens gleichauf.</translation></message>
<message><source>“%1” uses the built-in “%2”, which this would replace.</source><translation>„%1“ verwendet das eingebaute „%2“, das hierdurch ersetzt würde.</translation></message>
<message><source>“%1” waits for “%2”</source><translation>„%1“ wartet auf „%2“</translation></message>
<message><source>“%1” watches a bus that nothing reaches.</source><translation>„%1“ überwacht einen Bus, den nichts erreicht.</translation></message>
<message><source>“%1” watches no terminal of a line, a reactor or a transformer.</source><translation>„%1“ überwacht keinen Anschluss einer Leitung, einer Drossel oder eines Transformators.</translation></message>
<message><source>“Too high” means that, at that size, voltage is also above the band for too long. Lower the taps.</source><translation>Zu hoch: Bei dieser Größe liegt die Spannung auch zu lange über dem Band. Senken Sie die Stufen.</translation></message>
<message><source>… by</source><translation>… um</translation></message>
<message><source>… of that, above it</source><translation>… davon darüber</translation></message>
<message><source>… with</source><translation>… mit</translation></message>
<message><source>↑ Higher values are cut off</source><translation>↑ Höhere Werte abgeschnitten</translation></message>
<message><source>≈ %1</source><translation>≈ %1</translation></message>
<message><source>≥ %1</source><translation>≥ %1</translation></message>
</context>
<context><name>CampaignAction</name>
<message><source>Export</source><translation>Exportieren</translation></message>
<message><source>Exported %1</source><translation>%1 exportiert</translation></message>
<message><source>Exported. Run %1 on the cluster</source><translation>Exportiert. Führen Sie %1 auf dem Cluster aus</translation></message>
<message><source>Fix the Names in Slurm</source><translation>Namen in Slurm festlegen</translation></message>
<message><source>Folder for the Scripts, Logs and Checkpoints</source><translation>Ordner für Skripte, Logs und Checkpoints</translation></message>
<message><source>Nothing was exported.</source><translation>Es wurde nichts exportiert.</translation></message>
</context>
<context><name>Report</name>
<message><source>Assumptions and data credits</source><translation>Annahmen und Datenquellen</translation></message>
<message><source>Decisions</source><translation>Entscheidungen</translation></message>
<message><source>Loadline %1 report · %2</source><translation>Bericht aus Loadline %1 · %2</translation></message>
<message><source>Page %1 of %2</source><translation>Seite %1 von %2</translation></message>
</context>
<context><name>StudyAction</name>
<message><source>Export</source><translation>Exportieren</translation></message>
<message><source>Exported %1</source><translation>%1 exportiert</translation></message>
<message><source>Exported. Submit %1 with sbatch</source><translation>Exportiert. Reichen Sie %1 mit sbatch ein</translation></message>
<message><source>Folder for the Script and Its Ledger</source><translation>Ordner für das Skript und sein Journal</translation></message>
<message><source>Freeze</source><translation>Fixieren</translation></message>
<message><source>Frozen</source><translation>Fixiert</translation></message>
<message><source>Pin the Run Ids</source><translation>Lauf-IDs festschreiben</translation></message>
<message><source>The plan is already frozen</source><translation>Der Plan ist bereits fixiert</translation></message>
<message><source>The plan was not frozen.</source><translation>Der Plan wurde nicht fixiert.</translation></message>
<message><source>The study was not exported.</source><translation>Die Studie wurde nicht exportiert.</translation></message>
</context>
<context><name>loadline</name>
<message><source>%1 already exists. Replace it?</source><translation>%1 existiert bereits. Ersetzen?</translation></message>
<message><source>Save As</source><translation>Speichern unter</translation></message>
</context>
<context><name>loadline::AxisLimitsDialog</name>
<message><source>An empty limit is automatic. Figures and reports keep the limits while this item is in view.</source><translation>Eine leere Grenze ist automatisch. Abbildungen und Berichte übernehmen die Grenzen, solange dieses Element offen ist.</translation></message>
<message><source>Axis Limits</source><translation>Achsengrenzen</translation></message>
</context>
<context><name>loadline::AxisLimitsRows</name>
<message><source>Lower limit of x</source><translation>Untere Grenze von x</translation></message>
<message><source>Lower limit of y</source><translation>Untere Grenze von y</translation></message>
<message><source>Plot</source><translation>Diagramm</translation></message>
<message><source>Show Outliers</source><translation>Ausreißer zeigen</translation></message>
<message><source>Upper limit of x</source><translation>Obere Grenze von x</translation></message>
<message><source>Upper limit of y</source><translation>Obere Grenze von y</translation></message>
<message><source>x-axis</source><translation>x-Achse</translation></message>
<message><source>y-axis</source><translation>y-Achse</translation></message>
</context>
<context><name>loadline::ChartView</name>
<message><source>Axis Limits…</source><translation>Achsengrenzen…</translation></message>
<message><source>Copy as CSV</source><translation>Als CSV kopieren</translation></message>
<message><source>Copy as Image</source><translation>Als Bild kopieren</translation></message>
<message><source>Reset Zoom</source><translation>Zoom zurücksetzen</translation></message>
<message><source>Save Figure…</source><translation>Abbildung speichern…</translation></message>
<message><source>Save as CSV…</source><translation>Als CSV speichern…</translation></message>
<message><source>Show Outliers</source><translation>Ausreißer zeigen</translation></message>
</context>
<context><name>loadline::CommandSearch</name>
<message><source>No command matches.</source><translation>Kein Befehl passt.</translation></message>
<message><source>Search commands</source><translation>Befehl suchen</translation></message>
<message><source>Search commands (Ctrl+K)</source><translation>Befehl suchen (Strg+K)</translation></message>
</context>
<context><name>loadline::Document</name>
<message><source>Untitled</source><translation>Unbenannt</translation></message>
</context>
<context><name>loadline::ExportCommands</name>
<message><source>Cancel</source><translation>Abbrechen</translation></message>
<message><source>Export All Runs</source><translation>Alle Läufe exportieren</translation></message>
<message><source>Export Report</source><translation>Bericht exportieren</translation></message>
<message><source>Exported %1</source><translation>%1 exportiert</translation></message>
<message><source>Exporting</source><translation>Export läuft</translation></message>
<message><source>Folder for the Launch Files</source><translation>Ordner für die Startdateien</translation></message>
<message><source>Nothing was exported.</source><translation>Es wurde nichts exportiert.</translation></message>
<message><source>Nothing was saved.</source><translation>Es wurde nichts gespeichert.</translation></message>
<message><source>Saved %1</source><translation>%1 gespeichert</translation></message>
</context>
<context><name>loadline::FieldEditor</name>
<message><source>Not changed. %1</source><translation>Nicht geändert. %1</translation></message>
</context>
<context><name>loadline::FigureDialog</name>
<message><source>Copy as Image</source><translation>Als Bild kopieren</translation></message>
<message><source>Dark background</source><translation>Dunkler Hintergrund</translation></message>
<message><source>Font size (pt)</source><translation>Schriftgröße (pt)</translation></message>
<message><source>Height</source><translation>Höhe</translation></message>
<message><source>Legend</source><translation>Legende</translation></message>
<message><source>Made for</source><translation>Gedacht für</translation></message>
<message><source>Markers, for print in greyscale</source><translation>Symbole für den Graustufendruck</translation></message>
<message><source>PDF and SVG stay sharp at any size. A PNG has %1 × %2 pixels.</source><translation>PDF und SVG bleiben in jeder Größe scharf. Ein PNG hat %1 × %2 Pixel.</translation></message>
<message><source>PNG resolution (dpi)</source><translation>PNG-Auflösung (dpi)</translation></message>
<message><source>Preview</source><translation>Vorschau</translation></message>
<message><source>Save Figure</source><translation>Abbildung speichern</translation></message>
<message><source>Save as PDF, SVG or PNG…</source><translation>Als PDF, SVG oder PNG speichern…</translation></message>
<message><source>Series</source><translation>Reihe</translation></message>
<message><source>Title</source><translation>Titel</translation></message>
<message><source>Unit</source><translation>Einheit</translation></message>
<message><source>Width</source><translation>Breite</translation></message>
<message><source>Width × height</source><translation>Breite × Höhe</translation></message>
<message><source>Your own size</source><translation>Eigene Größe</translation></message>
<message><source>inches</source><translation>Zoll</translation></message>
</context>
<context><name>loadline::FileCommands</name>
<message><source>Changed on Disk</source><translation>Datei geändert</translation></message>
<message><source>Files that Loadline reads (*.loadline *.json *.jsonl *.csv *.tsv *.psv *.yaml *.yml *.toml *.sh *.txt *.log *.out *tfevents* *.dss *.DSS);;All files (*)</source><translation>Dateien, die Loadline liest (*.loadline *.json *.jsonl *.csv *.tsv *.psv *.yaml *.yml *.toml *.sh *.txt *.log *.out *tfevents* *.dss *.DSS);;Alle Dateien (*)</translation></message>
<message><source>Import</source><translation>Importieren</translation></message>
<message><source>Import a Folder of Logs or Profiles, a Model or a Feeder</source><translation>Ordner mit Logs, Profilen, einem Modell oder einem Abgang importieren</translation></message>
<message><source>Import a Table</source><translation>Tabelle importieren</translation></message>
<message><source>Import into This Project</source><translation>In dieses Projekt importieren</translation></message>
<message><source>Imported</source><translation>Importiert</translation></message>
<message><source>Nothing was imported; the project is as it was.</source><translation>Nichts wurde importiert; das Projekt ist unverändert.</translation></message>
<message><source>Nothing was opened.</source><translation>Nichts wurde geöffnet.</translation></message>
<message><source>Open</source><translation>Öffnen</translation></message>
<message><source>Overwrite</source><translation>Überschreiben</translation></message>
<message><source>Pasted text</source><translation>Eingefügter Text</translation></message>
<message><source>Preview and Map Columns…</source><translation>Vorschau und Spalten zuordnen…</translation></message>
<message><source>Reload</source><translation>Neu laden</translation></message>
<message><source>Save As…</source><translation>Speichern unter…</translation></message>
<message><source>Save Project</source><translation>Projekt speichern</translation></message>
<message><source>Save the changes to “%1”?</source><translation>Änderungen an „%1“ speichern?</translation></message>
<message><source>Saved %1</source><translation>%1 gespeichert</translation></message>
<message><source>Something else has changed “%1” since it was opened here.</source><translation>„%1“ wurde seit dem Öffnen von außen geändert.</translation></message>
<message><source>The project already holds all of this</source><translation>Das Projekt enthält all das bereits</translation></message>
<message><source>The project was not saved.</source><translation>Das Projekt wurde nicht gespeichert.</translation></message>
<message><source>Unsaved Changes</source><translation>Ungespeicherte Änderungen</translation></message>
</context>
<context><name>loadline::LogFollower</name>
<message><source>A log cannot be followed. Its run keeps the data that it has.</source><translation>Ein Log lässt sich nicht verfolgen. Sein Lauf behält die bisherigen Daten.</translation></message>
</context>
<context><name>loadline::MainWindow</name>
<message><source>%1[*] – Loadline</source><translation>%1[*] – Loadline</translation></message>
<message><source>Add %1</source><translation>%1 hinzufügen</translation></message>
<message><source>Adopt the What-If</source><translation>Variante übernehmen</translation></message>
<message><source>Change %1</source><translation>%1 ändern</translation></message>
<message><source>Exporting</source><translation>Export läuft</translation></message>
<message><source>Nothing was changed.</source><translation>Nichts wurde geändert.</translation></message>
<message><source>Problems</source><translation>Probleme</translation></message>
<message><source>Project</source><translation>Projekt</translation></message>
<message><source>Properties</source><translation>Eigenschaften</translation></message>
<message><source>Reading</source><translation>Einlesen läuft</translation></message>
<message><source>Remove</source><translation>Entfernen</translation></message>
<message><source>Running the pilot</source><translation>Pilotlauf aktiv</translation></message>
<message><source>The GPU cannot be used, so trials run on the CPU.</source><translation>Die GPU ist nicht nutzbar; die Versuche laufen daher auf der CPU.</translation></message>
<message><source>The engine failed. Your project is unharmed; please report this.</source><translation>Die Berechnung ist fehlgeschlagen. Ihr Projekt ist unversehrt; bitte melden Sie das.</translation></message>
</context>
<context><name>loadline::Menus</name>
<message><source>%1 (model-translated)</source><translation>%1 (modellübersetzt)</translation></message>
<message><source>&amp;About Loadline</source><translation>Über &amp;Loadline</translation></message>
<message><source>&amp;Add</source><translation>Hin&amp;zufügen</translation></message>
<message><source>&amp;Campaign</source><translation>&amp;Kampagne</translation></message>
<message><source>&amp;Dark Theme</source><translation>&amp;Dunkles Design</translation></message>
<message><source>&amp;Duplicate</source><translation>&amp;Duplizieren</translation></message>
<message><source>&amp;Edit</source><translation>&amp;Bearbeiten</translation></message>
<message><source>&amp;Export Project as PDF or PNG…</source><translation>Projekt als PDF oder PNG &amp;exportieren…</translation></message>
<message><source>&amp;File</source><translation>&amp;Datei</translation></message>
<message><source>&amp;Freeze the Plan</source><translation>Plan &amp;fixieren</translation></message>
<message><source>&amp;Go</source><translation>&amp;Gehe zu</translation></message>
<message><source>&amp;Help</source><translation>&amp;Hilfe</translation></message>
<message><source>&amp;Import…</source><translation>&amp;Importieren…</translation></message>
<message><source>&amp;Keyboard and Mouse</source><translation>&amp;Tastatur und Maus</translation></message>
<message><source>&amp;Light Theme</source><translation>&amp;Helles Design</translation></message>
<message><source>&amp;New Project</source><translation>&amp;Neues Projekt</translation></message>
<message><source>&amp;Next Item</source><translation>&amp;Nächstes Element</translation></message>
<message><source>&amp;Open…</source><translation>Ö&amp;ffnen…</translation></message>
<message><source>&amp;Overview</source><translation>Ü&amp;bersicht</translation></message>
<message><source>&amp;Paste a Config, Command or Log</source><translation>Konfiguration, Befehl oder Log e&amp;infügen</translation></message>
<message><source>&amp;Properties</source><translation>&amp;Eigenschaften</translation></message>
<message><source>&amp;Quit</source><translation>&amp;Beenden</translation></message>
<message><source>&amp;Recalculate</source><translation>&amp;Neu berechnen</translation></message>
<message><source>&amp;Redo</source><translation>&amp;Wiederholen</translation></message>
<message><source>&amp;Save</source><translation>&amp;Speichern</translation></message>
<message><source>&amp;Search Commands</source><translation>Befehl &amp;suchen</translation></message>
<message><source>&amp;Undo</source><translation>&amp;Rückgängig</translation></message>
<message><source>&amp;View</source><translation>&amp;Ansicht</translation></message>
<message><source>About Loadline</source><translation>Über Loadline</translation></message>
<message><source>Add a What-If</source><translation>Variante hinzufügen</translation></message>
<message><source>Axis Limits…</source><translation>Achsengrenzen…</translation></message>
<message><source>Duplicate</source><translation>Duplizieren</translation></message>
<message><source>Duplicate as &amp;What-If</source><translation>Als &amp;Variante duplizieren</translation></message>
<message><source>Export &amp;Grant Request…</source><translation>&amp;Förderantrag exportieren…</translation></message>
<message><source>Export &amp;Loss Curves as CSV…</source><translation>&amp;Loss-Kurven als CSV exportieren…</translation></message>
<message><source>Export GPU-Hour &amp;Request…</source><translation>GPU-Stunden-&amp;Antrag exportieren…</translation></message>
<message><source>Export Run &amp;Matrix…</source><translation>Lauf&amp;matrix exportieren…</translation></message>
<message><source>Export This &amp;Page as PDF or PNG…</source><translation>Diese Seite &amp;als PDF oder PNG exportieren…</translation></message>
<message><source>Export for &amp;Slurm…</source><translation>Für &amp;Slurm exportieren…</translation></message>
<message><source>Export the Campaign for &amp;Slurm…</source><translation>Kampagne für &amp;Slurm exportieren…</translation></message>
<message><source>Import &amp;Folder…</source><translation>&amp;Ordner importieren…</translation></message>
<message><source>L&amp;anguage</source><translation>Sp&amp;rache</translation></message>
<message><source>Loadline %1

The source is under the MIT licence. This program links QCustomPlot, and is therefore under the GNU GPL, version 3 or later, with no warranty.

Measurements are from the ML.ENERGY Benchmark and the example fleet from OpenG2G; the file NOTICE has all credits.</source><translation>Loadline %1

Der Quellcode steht unter der MIT-Lizenz. Dieses Programm bindet QCustomPlot ein und steht daher unter der GNU GPL, Version 3 oder später, ohne Gewährleistung.

Die Messungen stammen aus dem ML.ENERGY Benchmark, die Beispielflotte aus OpenG2G; alle Quellen nennt die Datei NOTICE.</translation></message>
<message><source>Model, Measurements, Feeder or Power Trace from a File…</source><translation>Modell, Messungen, Abgang oder Lastgang aus Datei…</translation></message>
<message><source>Next &amp;Tab</source><translation>Nächster &amp;Tab</translation></message>
<message><source>Open &amp;Recent</source><translation>&amp;Zuletzt geöffnet</translation></message>
<message><source>Open E&amp;xample</source><translation>Beis&amp;piel öffnen</translation></message>
<message><source>P&amp;age</source><translation>&amp;Seite</translation></message>
<message><source>P&amp;revious Item</source><translation>&amp;Vorheriges Element</translation></message>
<message><source>Preview and Import a Ta&amp;ble…</source><translation>&amp;Tabelle ansehen und importieren…</translation></message>
<message><source>Previous Ta&amp;b</source><translation>V&amp;orheriger Tab</translation></message>
<message><source>Prob&amp;lems</source><translation>Prob&amp;leme</translation></message>
<message><source>Project Tr&amp;ee</source><translation>&amp;Projektbaum</translation></message>
<message><source>Re&amp;move</source><translation>&amp;Entfernen</translation></message>
<message><source>Remove</source><translation>Entfernen</translation></message>
<message><source>S&amp;tudy</source><translation>Stu&amp;die</translation></message>
<message><source>Save &amp;As…</source><translation>Speichern &amp;unter…</translation></message>
<message><source>Save Figure…</source><translation>Abbildung speichern…</translation></message>
<message><source>Save Launc&amp;h Files…</source><translation>Startdateien spei&amp;chern…</translation></message>
<message><source>System Default</source><translation>Systemstandard</translation></message>
<message><source>The German and Chinese texts are model-translated.</source><translation>Die deutschen und chinesischen Texte sind von einem Sprachmodell übersetzt.</translation></message>
<message><source>The Model in View</source><translation>Angezeigtes Modell</translation></message>
</context>
<context><name>loadline::MessageBar</name>
<message><source>%1 more; point here to read them.</source><translation>%1 weitere; zum Lesen hierher zeigen.</translation></message>
<message><source>Dismiss</source><translation>Schließen</translation></message>
</context>
<context><name>loadline::NoticeBar</name>
<message><source>Discard</source><translation>Verwerfen</translation></message>
<message><source>Nothing was opened.</source><translation>Nichts wurde geöffnet.</translation></message>
<message><source>Recover</source><translation>Wiederherstellen</translation></message>
<message><source>Reload</source><translation>Neu laden</translation></message>
</context>
<context><name>loadline::PageUpdater</name>
<message><source>Computing</source><translation>Berechnung läuft</translation></message>
<message><source>Simulating</source><translation>Simulation läuft</translation></message>
</context>
<context><name>loadline::PilotRunner</name>
<message><source>Run the Pilot</source><translation>Pilotlauf starten</translation></message>
<message><source>The pilot failed.</source><translation>Der Pilotlauf ist fehlgeschlagen.</translation></message>
</context>
<context><name>loadline::ProblemList</name>
<message><source>No problems</source><translation>Keine Probleme</translation></message>
<message><source>Problems</source><translation>Probleme</translation></message>
</context>
<context><name>loadline::ProgressView</name>
<message><source>%1, %2 left</source><translation>%1, noch %2</translation></message>
<message><source>Cancel</source><translation>Abbrechen</translation></message>
<message><source>Cancelled</source><translation>Abgebrochen</translation></message>
<message><source>Run again</source><translation>Wiederholen</translation></message>
</context>
<context><name>loadline::ProjectTree</name>
<message><source>Project</source><translation>Projekt</translation></message>
</context>
<context><name>loadline::PropertyPanel</name>
<message><source>The project has no caps. Add ▸ Caps sets limits on GPU-hours, cost, GPUs and power for the jobs that name them.</source><translation>Das Projekt hat keine Limits. Hinzufügen ▸ Limits begrenzt GPU-Stunden, Kosten, GPUs und Leistung der Jobs, die sie nennen.</translation></message>
</context>
<context><name>loadline::QuestionForm</name>
<message><source>Show the Answer</source><translation>Antwort zeigen</translation></message>
<message><source>You can change all of this afterwards.</source><translation>All das lässt sich später ändern.</translation></message>
</context>
<context><name>loadline::Recovery</name>
<message><source>Autosave does not work. Save your project yourself.</source><translation>Das automatische Speichern funktioniert nicht. Speichern Sie Ihr Projekt selbst.</translation></message>
</context>
<context><name>loadline::ReportDialog</name>
<message><source>&amp;One page: the summary and the tab in view</source><translation>&amp;Eine Seite: Zusammenfassung und offener Tab</translation></message>
<message><source>A4 paper</source><translation>Papier: A4</translation></message>
<message><source>Details</source><translation>Details</translation></message>
<message><source>Export &amp;PDF…</source><translation>&amp;PDF exportieren…</translation></message>
<message><source>Export P&amp;NG…</source><translation>P&amp;NG exportieren…</translation></message>
<message><source>Export Report</source><translation>Bericht exportieren</translation></message>
<message><source>Letter paper</source><translation>Papier: Letter</translation></message>
<message><source>One page, shrunk to %1</source><translation>Eine Seite, verkleinert auf %1</translation></message>
<message><source>Page</source><translation>Seite</translation></message>
<message><source>Page %1 of %2</source><translation>Seite %1 von %2</translation></message>
<message><source>Paper</source><translation>Papier</translation></message>
<message><source>Preview</source><translation>Vorschau</translation></message>
<message><source>Sections</source><translation>Abschnitte</translation></message>
</context>
<context><name>loadline::SectionView</name>
<message><source>Axis Limits…</source><translation>Achsengrenzen…</translation></message>
<message><source>Save Figure</source><translation>Abbildung speichern</translation></message>
<message><source>Save Figure…</source><translation>Abbildung speichern…</translation></message>
<message><source>This tab has no plot. Open a tab that has one.</source><translation>Dieser Tab hat kein Diagramm. Öffnen Sie einen Tab mit Diagramm.</translation></message>
</context>
<context><name>loadline::SetupDialog</name>
<message><source>Import</source><translation>Importieren</translation></message>
<message><source>What Was Measured?</source><translation>Was wurde gemessen?</translation></message>
<message><source>“%1” does not record the set-up that it ran on. You can change this later in its properties.</source><translation>„%1“ hält nicht fest, mit welchem Setup gemessen wurde. Sie können das später in den Eigenschaften ändern.</translation></message>
</context>
<context><name>loadline::SheetPage</name>
<message><source>%1 more: see the problem list in the status bar.</source><translation>%1 weitere: siehe Problemliste in der Statusleiste.</translation></message>
<message><source>Assumptions</source><translation>Annahmen</translation></message>
<message><source>Out of date</source><translation>Veraltet</translation></message>
<message><source>Sections</source><translation>Abschnitte</translation></message>
<message><source>This is the answer before your last change.</source><translation>Dies ist die Antwort vor Ihrer letzten Änderung.</translation></message>
<message><source>This was cancelled. The status bar can run it again.</source><translation>Dies wurde abgebrochen. In der Statusleiste lässt es sich erneut starten.</translation></message>
<message><source>Unfinished</source><translation>Unvollständig</translation></message>
</context>
<context><name>loadline::ShortcutList</name>
<message><source>Keyboard and Mouse</source><translation>Tastatur und Maus</translation></message>
</context>
<context><name>loadline::SnippetList</name>
<message><source>Copied</source><translation>Kopiert</translation></message>
<message><source>Copy</source><translation>Kopieren</translation></message>
</context>
<context><name>loadline::StartPage</name>
<message><source>Before you book GPUs: will it fit, how fast will it run, and what will it cost?</source><translation>Bevor Sie GPUs buchen: Passt es, wie schnell läuft es, und was kostet es?</translation></message>
<message><source>Choose Log Files…</source><translation>Logdateien wählen …</translation></message>
<message><source>Choose a Folder of Runs…</source><translation>Ordner mit Läufen wählen …</translation></message>
<message><source>Choose or drop the logs of your runs: TensorBoard events, Weights &amp; Biases or MLflow exports, trainer_state.json, CSV, JSON Lines, or a saved console.</source><translation>Wählen Sie die Logs Ihrer Läufe, oder legen Sie sie hier ab: TensorBoard-Events, Exporte aus Weights &amp; Biases oder MLflow, trainer_state.json, CSV, JSON Lines oder eine gespeicherte Konsolenausgabe.</translation></message>
<message><source>Examples</source><translation>Beispiele</translation></message>
<message><source>Open a File…</source><translation>Datei öffnen…</translation></message>
<message><source>Or drop a file here: a project, a trainer's config, a model's config.json, a training log, a serving benchmark, a request trace or an OpenDSS feeder.</source><translation>Oder legen Sie hier eine Datei ab: ein Projekt, eine Trainer-Konfiguration, die config.json eines Modells, ein Trainingslog, einen Serving-Benchmark, einen Anfrage-Trace oder ein OpenDSS-Netz.</translation></message>
<message><source>Recent</source><translation>Zuletzt</translation></message>
</context>
<context><name>loadline::TableDialog</name>
<message><source>Detect from the headings</source><translation>Anhand der Kopfzeile erkennen</translation></message>
<message><source>First rows</source><translation>Erste Zeilen</translation></message>
<message><source>Import</source><translation>Importieren</translation></message>
<message><source>Import a Table</source><translation>Tabelle importieren</translation></message>
<message><source>Leave out</source><translation>Auslassen</translation></message>
<message><source>Read as</source><translation>Lesen als</translation></message>
<message><source>Say above each column what it holds.</source><translation>Geben Sie über jeder Spalte an, was sie enthält.</translation></message>
<message><source>The headings do not say what this is. Choose what to read it as.</source><translation>Die Überschriften verraten nicht, was das ist. Wählen Sie, als was es gelesen wird.</translation></message>
<message><source>This will be imported as: %1.</source><translation>Wird importiert als: %1.</translation></message>
</context>
<context><name>loadline::TableModel</name>
<message><source>Remove</source><translation>Entfernen</translation></message>
<message><source>Use</source><translation>Nutzen</translation></message>
</context>
<context><name>loadline::TableView</name>
<message><source>Click a heading to sort</source><translation>Zum Sortieren auf eine Überschrift klicken</translation></message>
<message><source>Copy Table</source><translation>Tabelle kopieren</translation></message>
<message><source>Save as CSV…</source><translation>Als CSV speichern…</translation></message>
</context>
</TS>
