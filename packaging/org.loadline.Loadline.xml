<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-loadline-project">
    <comment>Loadline project</comment>
    <comment xml:lang="de">Loadline-Projekt</comment>
    <comment xml:lang="zh_CN">Loadline 项目</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.loadline.Loadline"/>
    <glob pattern="*.loadline"/>
    <magic priority="60">
      <match type="string" offset="0:64" value="&quot;loadline-project&quot;"/>
    </magic>
  </mime-type>
</mime-info>
