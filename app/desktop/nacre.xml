<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-nacre-material">
    <comment>Nacre material</comment>
    <comment xml:lang="zh_CN">Nacre 材质</comment>
    <sub-class-of type="application/json"/>
    <icon name="nacre"/>
    <glob pattern="*.nmat"/>
  </mime-type>
  <mime-type type="application/x-nacre-model">
    <comment>Nacre material assignment</comment>
    <comment xml:lang="zh_CN">Nacre 材质分配</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.nmodel"/>
  </mime-type>
  <mime-type type="application/x-nacre-pack">
    <comment>Nacre pack</comment>
    <comment xml:lang="zh_CN">Nacre 资源包</comment>
    <generic-icon name="package-x-generic"/>
    <glob pattern="*.npack"/>
    <magic>
      <match type="string" offset="0" value="NACREPAK"/>
    </magic>
  </mime-type>
</mime-info>
