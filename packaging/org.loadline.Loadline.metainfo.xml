<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.loadline.Loadline</id>
  <name>Loadline</name>
  <summary>Plan the memory, time and cost of GPU jobs</summary>
  <summary xml:lang="de">Speicher, Zeit und Kosten von GPU-Jobs planen</summary>
  <summary xml:lang="zh_CN">规划 GPU 作业的显存、时间和成本</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND GPL-3.0-or-later</project_license>
  <developer_name>The Loadline authors</developer_name>
  <description>
    <p>
      Before you book GPUs, Loadline tells you whether a training job or a fleet of language models
      fits, how fast it runs, what it costs, and whether the power feeder of the site can carry it.
      It works offline and needs no GPU.
    </p>
  </description>
  <launchable type="desktop-id">org.loadline.Loadline.desktop</launchable>
  <provides>
    <binary>loadline</binary>
    <mediatype>application/x-loadline-project</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
