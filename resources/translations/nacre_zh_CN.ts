<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en_GB">
<context>
    <name>BlockItem</name>
    <message>
        <source>Unknown: %1</source>
        <translation>未知：%1</translation>
    </message>
    <message>
        <source>Flipping the switch: %1 programs, %2 instructions.</source>
        <translation>切换此开关：程序 %1，指令 %2。</translation>
    </message>
    <message>
        <source>Switching is free</source>
        <translation>切换没有开销</translation>
    </message>
    <message>
        <source>program</source>
        <translation>个程序</translation>
    </message>
    <message>
        <source>instruction</source>
        <translation>条指令</translation>
    </message>
    <message>
        <source>programs</source>
        <translation>个程序</translation>
    </message>
    <message>
        <source>instructions</source>
        <translation>条指令</translation>
    </message>
    <message>
        <source>Costs %1 %2</source>
        <translation>开销 %1 %2</translation>
    </message>
    <message>
        <source>Off: %1 %2</source>
        <translation>关闭：%1 %2</translation>
    </message>
    <message>
        <source>On: %1 %2</source>
        <translation>开启：%1 %2</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>已屏蔽</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
</context>
<context>
    <name>BlockSection</name>
    <message>
        <source>Switch On %1</source>
        <translation>开启%1</translation>
    </message>
    <message>
        <source>Switch Off %1</source>
        <translation>关闭%1</translation>
    </message>
</context>
<context>
    <name>CodeInput</name>
    <message>
        <source>Ctrl+Enter applies the code. Escape leaves the editor.</source>
        <translation>Ctrl+Enter 应用代码，Esc 离开编辑器。</translation>
    </message>
</context>
<context>
    <name>CutWording</name>
    <message>
        <source>No picture changes, but the game cannot use it there.</source>
        <translation>画面不变，但游戏无法在那里使用它。</translation>
    </message>
    <message>
        <source>One material changes its look.</source>
        <translation>一个材质的外观会改变。</translation>
    </message>
    <message>
        <source>%1 materials change their look.</source>
        <translation>%1 个材质的外观会改变。</translation>
    </message>
    <message>
        <source>Leave out the %1 keyword</source>
        <translation>去掉 %1 关键字</translation>
    </message>
    <message>
        <source>The game can no longer ask for it.</source>
        <translation>游戏将无法再请求它。</translation>
    </message>
    <message>
        <source>Leave out the %1 pass</source>
        <translation>去掉 %1 渲染通道</translation>
    </message>
    <message>
        <source>The game can no longer draw that pass.</source>
        <translation>游戏将无法再绘制该渲染通道。</translation>
    </message>
    <message>
        <source>Leave out the quality tier “%1”</source>
        <translation>去掉画质等级“%1”</translation>
    </message>
    <message>
        <source>Make %1 static in %2</source>
        <translation>在 %2 中将%1设为静态</translation>
    </message>
    <message>
        <source>Make %1 static in %2 materials</source>
        <translation>在 %2 个材质中将%1设为静态</translation>
    </message>
    <message>
        <source>It stays as it is now, and the game cannot flip it.</source>
        <translation>它将保持现状，游戏无法切换它。</translation>
    </message>
    <message>
        <source>Switch off %1 in %2</source>
        <translation>在 %2 中关闭%1</translation>
    </message>
    <message>
        <source>Switch off %1 in all %2 materials</source>
        <translation>在全部 %2 个材质中关闭%1</translation>
    </message>
    <message>
        <source>Switch off %1 in %2 materials</source>
        <translation>在 %2 个材质中关闭%1</translation>
    </message>
    <message>
        <source>What is left is built like %1.</source>
        <translation>剩下的部分与 %1 的构成相同。</translation>
    </message>
    <message>
        <source>No single keyword, pass, tier, switch or feature saves a program by going.</source>
        <translation>单独去掉任何一个关键字、渲染通道、画质等级、开关或功能，都省不下程序。</translation>
    </message>
    <message>
        <source>Passes that share their programs can be left out together, in Project Settings.</source>
        <translation>共用程序的渲染通道可以在“项目设置”中一起去掉。</translation>
    </message>
    <message>
        <source>All materials share the same programs already.</source>
        <translation>所有材质已经共用相同的程序。</translation>
    </message>
    <message>
        <source>The materials differ in their choices, in their nodes, or in which inputs have a texture. Build them alike, or bake their nodes to images.</source>
        <translation>这些材质的选项、节点或带纹理的输入各不相同。请统一它们的构成，或把节点烘焙成图像。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>These have the most programs to themselves: %1.</source>
        <translation>独占程序最多的是：%1。</translation>
    </message>
</context>
<context>
    <name>DraftEditor</name>
    <message>
        <source>Classic weave</source>
        <translation>经典织法</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>反转</translation>
    </message>
    <message>
        <source>Swaps over and under at every crossing</source>
        <translation>对调每个交织点的上下关系</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>多个值</translation>
    </message>
    <message>
        <source>Warps</source>
        <translation>经线数</translation>
    </message>
    <message>
        <source>Wefts</source>
        <translation>纬线数</translation>
    </message>
</context>
<context>
    <name>DraftPresets</name>
    <message>
        <source>Plain</source>
        <translation>平纹</translation>
    </message>
    <message>
        <source>Basket</source>
        <translation>方平</translation>
    </message>
    <message>
        <source>Rib</source>
        <translation>重平</translation>
    </message>
    <message>
        <source>Twill</source>
        <translation>斜纹</translation>
    </message>
    <message>
        <source>Denim twill</source>
        <translation>牛仔斜纹</translation>
    </message>
    <message>
        <source>Satin, 5 ends</source>
        <translation>五枚缎纹</translation>
    </message>
    <message>
        <source>Satin, 8 ends</source>
        <translation>八枚缎纹</translation>
    </message>
    <message>
        <source>Herringbone</source>
        <translation>人字纹</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>菱形纹</translation>
    </message>
    <message>
        <source>Own, %1 × %2</source>
        <translation>自定义，%1 × %2</translation>
    </message>
</context>
<context>
    <name>EffectSections</name>
    <message>
        <source>Anti-aliasing</source>
        <translation>抗锯齿</translation>
    </message>
    <message>
        <source>How edges are smoothed.</source>
        <translation>平滑边缘的方式。</translation>
    </message>
    <message>
        <source>Temporal</source>
        <translation>时域</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Anti-aliasing: Method</source>
        <translation>抗锯齿：方法</translation>
    </message>
    <message>
        <source>&lt;p&gt;MSAA smooths outlines. FXAA is cheaper, and softens every edge. Temporal refines a still view until textures and highlights are smooth too.&lt;/p&gt;</source>
        <translation>&lt;p&gt;MSAA 平滑轮廓。FXAA 开销更低，会柔化所有边缘。时域抗锯齿在画面静止时持续细化，直到纹理和高光也变得平滑。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧数</translation>
    </message>
    <message>
        <source>How many a still view averages.</source>
        <translation>静止画面取多少帧的平均。</translation>
    </message>
    <message>
        <source>Bloom</source>
        <translation>泛光</translation>
    </message>
    <message>
        <source>Bright light glows, as in a lens or an eye.</source>
        <translation>让亮光产生辉光，如同在镜头或人眼中。</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>The share of the light that is spread. None is added.</source>
        <translation>被扩散的光所占的比例，不会增加光量。</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>扩散</translation>
    </message>
    <message>
        <source>From a tight halo to a veil over the picture.</source>
        <translation>从紧凑的光晕到笼罩画面的薄纱。</translation>
    </message>
    <message>
        <source>Ambient occlusion</source>
        <translation>环境光遮蔽</translation>
    </message>
    <message>
        <source>Dims the environment&apos;s light in creases. Lamps and glow are left alone.</source>
        <translation>减弱缝隙中的环境光，不影响灯光和自发光。</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>How far away things still shade, in radii of the model.</source>
        <translation>多远的物体仍会产生遮蔽，以模型半径为单位。</translation>
    </message>
    <message>
        <source>1 is true to life. More exaggerates.</source>
        <translation>1 为真实效果，更大则夸张。</translation>
    </message>
    <message>
        <source>Depth of field</source>
        <translation>景深</translation>
    </message>
    <message>
        <source>Blurs what is out of focus.</source>
        <translation>模糊焦点之外的部分。</translation>
    </message>
    <message>
        <source>Aperture</source>
        <translation>光圈</translation>
    </message>
    <message>
        <source>The lens&apos;s diameter, in radii of the model. Wider blurs more.</source>
        <translation>镜头直径，以模型半径为单位。越大越模糊。</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手动</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>对焦</translation>
    </message>
    <message>
        <source>Auto keeps sharp what is in the middle of the picture.</source>
        <translation>自动对焦使画面中央保持清晰。</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>From the camera to what is sharp.</source>
        <translation>从摄像机到清晰处的距离。</translation>
    </message>
</context>
<context>
    <name>FeatureRules</name>
    <message>
        <source>Switch on %1</source>
        <translation>开启%1</translation>
    </message>
    <message>
        <source>Switch off %1</source>
        <translation>关闭%1</translation>
    </message>
    <message>
        <source>Switch %1 on, and %2 off</source>
        <translation>开启%1，并关闭%2</translation>
    </message>
    <message>
        <source>Needs “%1”, which this project does not have.</source>
        <translation>需要“%1”，但此项目中没有。</translation>
    </message>
    <message>
        <source>Needs %1.</source>
        <translation>需要%1。</translation>
    </message>
    <message>
        <source>Cannot be on together with %1.</source>
        <translation>不能与%1同时开启。</translation>
    </message>
    <message>
        <source>Needed by %1.</source>
        <translation>%1需要此特性。</translation>
    </message>
</context>
<context>
    <name>FrameCommands</name>
    <message>
        <source>Add Frame</source>
        <translation>添加注释框</translation>
    </message>
    <message>
        <source>Title and comment</source>
        <translation>标题和注释</translation>
    </message>
    <message>
        <source>A title. Shift+Enter starts a comment.</source>
        <translation>输入标题。按 Shift+Enter 开始写注释。</translation>
    </message>
    <message>
        <source>Edit Frame</source>
        <translation>编辑注释框</translation>
    </message>
    <message>
        <source>Edit Title and Comment</source>
        <translation>编辑标题和注释</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>灰色</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>琥珀色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>Colour Frame</source>
        <translation>设置注释框颜色</translation>
    </message>
</context>
<context>
    <name>GraphDrag</name>
    <message>
        <source>Drop to insert</source>
        <translation>松开以插入</translation>
    </message>
    <message>
        <source>Insert on Wire</source>
        <translation>插入到连线</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Resize Frame</source>
        <translation>调整注释框大小</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
    <message>
        <source>%1 has no input for this.</source>
        <translation>%1没有可连接的输入。</translation>
    </message>
    <message>
        <source>%1 has no output for this.</source>
        <translation>%1没有可连接的输出。</translation>
    </message>
    <message>
        <source>Both ends are outputs. A wire ends at an input, on a box&apos;s left.</source>
        <translation>两端都是输出。连线应终止于节点左侧的输入。</translation>
    </message>
    <message>
        <source>Both ends are inputs. A wire starts at an output, on a box&apos;s right.</source>
        <translation>两端都是输入。连线应起始于节点右侧的输出。</translation>
    </message>
    <message>
        <source>Let go to choose an input.</source>
        <translation>松开以选择输入。</translation>
    </message>
</context>
<context>
    <name>HistoryPanel</name>
    <message>
        <source>As opened</source>
        <translation>打开时的状态</translation>
    </message>
    <message>
        <source>This material</source>
        <translation>此材质</translation>
    </message>
    <message>
        <source>Undo history of the material</source>
        <translation>材质的撤销历史</translation>
    </message>
    <message>
        <source>The scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Undo history of the scene</source>
        <translation>场景的撤销历史</translation>
    </message>
</context>
<context>
    <name>InputMenu</name>
    <message>
        <source>UV Set</source>
        <translation>UV 集</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>边缘</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Clamp</source>
        <translation>钳制</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Clamp, in an Atlas</source>
        <translation>钳制（图集内）</translation>
    </message>
    <message>
        <source>Compression</source>
        <translation>压缩</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>小体积</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>过滤</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Colour Space</source>
        <translation>色彩空间</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>反相</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Vector XY</source>
        <translation>向量 XY</translation>
    </message>
    <message>
        <source>Vector XYZ</source>
        <translation>向量 XYZ</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Texture…</source>
        <translation>纹理…</translation>
    </message>
    <message>
        <source>New Node</source>
        <translation>新建节点</translation>
    </message>
    <message>
        <source>Revert to Parent</source>
        <translation>还原为父材质的值</translation>
    </message>
    <message>
        <source>Reset to Default</source>
        <translation>重置为默认值</translation>
    </message>
    <message>
        <source>Own Tiling and Rotation</source>
        <translation>单独的平铺与旋转</translation>
    </message>
</context>
<context>
    <name>InputSite</name>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加%1</translation>
    </message>
    <message>
        <source>Clear %1</source>
        <translation>清除%1</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>重置%1</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>Language</source>
        <translation>语言 / Language</translation>
    </message>
    <message>
        <source>The language changes when Nacre next starts.</source>
        <translation>语言将在 Nacre 下次启动时更改。
The language changes when Nacre next starts.</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <extracomment>Keep the English word beside yours, for those who cannot read the language that is shown.</extracomment>
        <translation>语言 / Language(&amp;L)</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
</context>
<context>
    <name>LiteralEditors</name>
    <message>
        <source>The materials that have a texture or a wire here keep it</source>
        <translation>在此处使用纹理或连线的材质保持不变</translation>
    </message>
    <message>
        <source>Choose the texture for %1</source>
        <translation>为%1选择纹理</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>多个值</translation>
    </message>
    <message>
        <source>Choose a map</source>
        <translation>选择贴图</translation>
    </message>
    <message>
        <source>The mesh&apos;s own</source>
        <translation>网格体自带</translation>
    </message>
</context>
<context>
    <name>ModelSection</name>
    <message>
        <source>Drop a model on the window to put a material on each of its parts.</source>
        <translation>将模型拖入窗口，即可为它的各个部件指定材质。</translation>
    </message>
    <message>
        <source>Assign current</source>
        <translation>指定当前材质</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Model: Parts</source>
        <translation>模型：部件</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部件</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>Model: Assign</source>
        <translation>模型：指定</translation>
    </message>
    <message>
        <source>Put the current material on the selected part</source>
        <translation>将当前材质指定给所选部件</translation>
    </message>
    <message>
        <source>Model: Clear</source>
        <translation>模型：清除</translation>
    </message>
    <message>
        <source>Leave the selected part with no material</source>
        <translation>移除所选部件的材质</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>The models that the project has materials for</source>
        <translation>项目中已指定材质的模型</translation>
    </message>
    <message>
        <source>Try on all</source>
        <translation>整体试用</translation>
    </message>
    <message>
        <source>Shows the current material on every part, and assigns nothing</source>
        <translation>在所有部件上显示当前材质，但不做指定</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>The model no longer has %1</source>
        <translation>模型中已没有 %1</translation>
    </message>
    <message>
        <source>The project has no %1</source>
        <translation>项目中没有 %1</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>The material on each of its parts</source>
        <translation>各个部件所用的材质</translation>
    </message>
</context>
<context>
    <name>NodeAdder</name>
    <message>
        <source>Add a node or a feature</source>
        <translation>添加节点或特性</translation>
    </message>
    <message>
        <source>Lead the wire into…</source>
        <translation>将连线接入…</translation>
    </message>
    <message>
        <source>Feed the input from…</source>
        <translation>此输入来自…</translation>
    </message>
    <message>
        <source>Insert into the wire</source>
        <translation>插入到连线中</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加%1</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>Full</source>
        <translation>完整</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已保存</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>已编辑</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源文件</translation>
    </message>
</context>
<context>
    <name>RampEditor</name>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Add a stop</source>
        <translation>添加控制点</translation>
    </message>
    <message>
        <source>Remove the stop</source>
        <translation>移除控制点</translation>
    </message>
    <message>
        <source>Position of the stop</source>
        <translation>控制点的位置</translation>
    </message>
    <message>
        <source>Colour of the stop</source>
        <translation>控制点的颜色</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Value of the stop</source>
        <translation>控制点的值</translation>
    </message>
</context>
<context>
    <name>ScreenshotAction</name>
    <message>
        <source>Save a Screenshot</source>
        <translation>保存截图</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>图片 (*.png)</translation>
    </message>
    <message>
        <source>Replace %1, and any later frame that is there?</source>
        <translation>要替换 %1 以及已存在的后续帧吗？</translation>
    </message>
    <message>
        <source>The screenshot was cancelled</source>
        <translation>已取消截图</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Saved %1 frames, from %2</source>
        <translation>已保存 %1 帧，从 %2 开始</translation>
    </message>
    <message>
        <source>There is no picture to save yet</source>
        <translation>还没有可保存的画面</translation>
    </message>
    <message>
        <source>Drawing the screenshot…</source>
        <translation>正在渲染截图…</translation>
    </message>
    <message>
        <source>Screenshot</source>
        <translation>截图</translation>
    </message>
    <message>
        <source>Cannot Save the Screenshot</source>
        <translation>无法保存截图</translation>
    </message>
    <message>
        <source>Save Scree&amp;nshot…</source>
        <translation>保存截图(&amp;N)…</translation>
    </message>
</context>
<context>
    <name>SelectionCommands</name>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>What comes from the parent material stays. Mute it, or pull its wires off.</source>
        <translation>来自父材质的内容不能删除。可以屏蔽它，或断开它的连线。</translation>
    </message>
    <message>
        <source>Every material has that feature.</source>
        <translation>每个材质都有此特性。</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>The clipboard holds no nodes: %1</source>
        <translation>剪贴板中没有节点：%1</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>屏蔽</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>取消屏蔽</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>对齐</translation>
    </message>
    <message>
        <source>Lay Out</source>
        <translation>自动排列</translation>
    </message>
    <message>
        <source>Nodes of the parent material are saved from there.</source>
        <translation>父材质的节点须在父材质中保存。</translation>
    </message>
    <message>
        <source>Save as Node</source>
        <translation>另存为节点</translation>
    </message>
    <message>
        <source>Name the new node. Any material in the project can use it.</source>
        <translation>为新节点命名。项目中的任何材质都可以使用它。</translation>
    </message>
    <message>
        <source>The instance %1 changes these nodes. Let it change a parameter instead.</source>
        <translation>实例 %1 修改了这些节点。请改为让它修改参数。</translation>
    </message>
    <message>
        <source>Replace %1? Every material that uses it changes too.</source>
        <translation>要替换 %1 吗？所有用到它的材质都会随之改变。</translation>
    </message>
    <message>
        <source>It loses %1, and a material that uses that will have an error.</source>
        <translation>它将失去 %1，用到该端口的材质会出错。</translation>
    </message>
    <message>
        <source>Cannot Save the Node</source>
        <translation>无法保存节点</translation>
    </message>
    <message>
        <source>Nodes of the parent material are expanded there.</source>
        <translation>父材质的节点须在父材质中展开。</translation>
    </message>
    <message>
        <source>Expand %1</source>
        <translation>展开%1</translation>
    </message>
    <message>
        <source>The instance %1 changes these nodes or is wired to them, and would lose that. Remove them?</source>
        <translation>实例 %1 修改或连接了这些节点，这些改动将会丢失。仍要移除节点吗？</translation>
    </message>
    <message>
        <source>%1 instances, such as %2, change these nodes or are wired to them, and would lose that. Remove them?</source>
        <translation>%2 等 %1 个实例修改或连接了这些节点，这些改动将会丢失。仍要移除节点吗？</translation>
    </message>
    <message>
        <source>The instance %1 changes this node, and would lose that.</source>
        <translation>实例 %1 修改了此节点，展开会丢失这些改动。</translation>
    </message>
</context>
<context>
    <name>SheetAction</name>
    <message>
        <source>Save a Contact Sheet</source>
        <translation>保存样张</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>图片 (*.png)</translation>
    </message>
    <message>
        <source>The sheet has %1 pages. Replace %2, and any later page that is there?</source>
        <translation>样张共 %1 页。要替换 %2 以及已存在的后续页吗？</translation>
    </message>
    <message>
        <source>Contact Sheet</source>
        <translation>样张</translation>
    </message>
    <message>
        <source>Drawing the contact sheet…</source>
        <translation>正在渲染样张…</translation>
    </message>
    <message>
        <source>The contact sheet was cancelled</source>
        <translation>已取消样张</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Saved %1 pages, from %2</source>
        <translation>已保存 %1 页，从 %2 开始</translation>
    </message>
    <message>
        <source>Cannot Save the Contact Sheet</source>
        <translation>无法保存样张</translation>
    </message>
    <message>
        <source>Save Contact S&amp;heet…</source>
        <translation>保存样张(&amp;H)…</translation>
    </message>
    <message>
        <source>Save Contact Sheet across S&amp;kies…</source>
        <translation>保存各种天空下的样张(&amp;K)…</translation>
    </message>
</context>
<context>
    <name>SkyActions</name>
    <message>
        <source>OpenEXR (*.exr)</source>
        <translation>OpenEXR (*.exr)</translation>
    </message>
    <message>
        <source>Radiance (*.hdr)</source>
        <translation>Radiance (*.hdr)</translation>
    </message>
    <message>
        <source>Save the Sky</source>
        <translation>保存天空</translation>
    </message>
    <message>
        <source>Saving the sky…</source>
        <translation>正在保存天空…</translation>
    </message>
    <message>
        <source>Cannot Save the Sky</source>
        <translation>无法保存天空</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Clear noon</source>
        <translation>晴朗正午</translation>
    </message>
    <message>
        <source>Golden hour</source>
        <translation>黄金时刻</translation>
    </message>
    <message>
        <source>Overcast</source>
        <translation>阴天</translation>
    </message>
    <message>
        <source>Storm</source>
        <translation>暴风雨</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>夜晚</translation>
    </message>
    <message>
        <source>Save Sk&amp;y as Panorama…</source>
        <translation>将天空另存为全景图(&amp;Y)…</translation>
    </message>
</context>
<context>
    <name>SurfaceActions</name>
    <message>
        <source>Converted to %1</source>
        <translation>已转换为%1</translation>
    </message>
    <message>
        <source>Apply %1</source>
        <translation>应用%1</translation>
    </message>
    <message>
        <source>Measured M&amp;etal</source>
        <translation>实测金属(&amp;E)</translation>
    </message>
    <message>
        <source>Me&amp;asured Non-metal</source>
        <translation>实测非金属(&amp;A)</translation>
    </message>
    <message>
        <source>Con&amp;vert to %1…</source>
        <translation>转换为%1(&amp;V)…</translation>
    </message>
</context>
<context>
    <name>TextureChoice</name>
    <message>
        <source>Images (*.png *.jpg *.jpeg *.tga *.tif *.tiff *.webp *.bmp *.exr *.hdr)</source>
        <translation>图像 (*.png *.jpg *.jpeg *.tga *.tif *.tiff *.webp *.bmp *.exr *.hdr)</translation>
    </message>
    <message>
        <source>Texture for %1</source>
        <translation>%1的纹理</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>定位 %1</translation>
    </message>
</context>
<context>
    <name>TextureEditor</name>
    <message>
        <source>Choose the texture for %1</source>
        <translation>为%1选择纹理</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>定位…</translation>
    </message>
    <message>
        <source>Remove the texture</source>
        <translation>移除纹理</translation>
    </message>
    <message>
        <source>Locate the texture for %1</source>
        <translation>定位%1的纹理</translation>
    </message>
    <message>
        <source>Flip green</source>
        <translation>翻转绿通道</translation>
    </message>
    <message>
        <source>For a DirectX normal map, whose green points down.</source>
        <translation>用于绿通道朝下的 DirectX 法线贴图。</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Factor of %1</source>
        <translation>%1的系数</translation>
    </message>
    <message>
        <source>Multiplies the texture</source>
        <translation>与纹理相乘</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>多个值</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>It is missing, or cannot be read.</source>
        <translation>文件缺失或无法读取。</translation>
    </message>
    <message>
        <source>%1, inverted</source>
        <translation>%1（反相）</translation>
    </message>
</context>
<context>
    <name>TransformEditor</name>
    <message>
        <source>Tiling</source>
        <translation>平铺</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转</translation>
    </message>
</context>
<context>
    <name>WireEditor</name>
    <message>
        <source>Show this node</source>
        <translation>显示此节点</translation>
    </message>
    <message>
        <source>Show the node that feeds %1</source>
        <translation>显示连接到%1的节点</translation>
    </message>
    <message>
        <source>Remove the wire</source>
        <translation>移除连线</translation>
    </message>
    <message>
        <source>%1 (mixed)</source>
        <translation>%1（多个值）</translation>
    </message>
    <message>
        <source>Broken wire</source>
        <translation>失效的连线</translation>
    </message>
</context>
<context>
    <name>WireMenu</name>
    <message>
        <source>%1 takes no wires.</source>
        <translation>%1 不接受连线。</translation>
    </message>
    <message>
        <source>Lead %1 To</source>
        <translation>将%1连到</translation>
    </message>
    <message>
        <source>Feed %1 From</source>
        <translation>%1的来源</translation>
    </message>
    <message>
        <source>New Node…</source>
        <translation>新建节点…</translation>
    </message>
    <message>
        <source>Remove Wire</source>
        <translation>移除连线</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>data/categories</name>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>表面</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>坐标</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>灯光</translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation>布料</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖率</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>图案</translation>
    </message>
    <message>
        <source>Maths</source>
        <translation>数学</translation>
    </message>
    <message>
        <source>Vector</source>
        <translation>向量</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>UV</source>
        <translation>UV</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>法线</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>节点图</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
</context>
<context>
    <name>data/map-roles</name>
    <message>
        <source>Base colour</source>
        <translation>基础色</translation>
    </message>
    <message>
        <source>Diffuse</source>
        <translation>漫反射</translation>
    </message>
    <message>
        <source>Metallic</source>
        <translation>金属度</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>粗糙度</translation>
    </message>
    <message>
        <source>Glossiness</source>
        <translation>光泽度</translation>
    </message>
    <message>
        <source>Specular</source>
        <translation>高光</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>法线</translation>
    </message>
    <message>
        <source>Occlusion</source>
        <translation>遮蔽</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Emissive</source>
        <translation>自发光</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Cavity</source>
        <translation>凹陷</translation>
    </message>
    <message>
        <source>Sheen colour</source>
        <translation>绒光颜色</translation>
    </message>
    <message>
        <source>Sheen roughness</source>
        <translation>绒光粗糙度</translation>
    </message>
</context>
<context>
    <name>data/meshes</name>
    <message>
        <source>sphere</source>
        <translation>球体</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>材质球</translation>
    </message>
    <message>
        <source>cloth</source>
        <translation>垂布</translation>
    </message>
    <message>
        <source>cube</source>
        <translation>立方体</translation>
    </message>
    <message>
        <source>cylinder</source>
        <translation>圆柱体</translation>
    </message>
    <message>
        <source>plane</source>
        <translation>平面</translation>
    </message>
</context>
<context>
    <name>data/pbr-check</name>
    <message>
        <source>too dark for a non-metal</source>
        <translation>对非金属而言过暗</translation>
    </message>
    <message>
        <source>below sRGB %1</source>
        <translation>低于 sRGB %1</translation>
    </message>
    <message>
        <source>too bright for a non-metal</source>
        <translation>对非金属而言过亮</translation>
    </message>
    <message>
        <source>above sRGB %1</source>
        <translation>高于 sRGB %1</translation>
    </message>
    <message>
        <source>too dark for a metal</source>
        <translation>对金属而言过暗</translation>
    </message>
    <message>
        <source>neither metal nor non-metal</source>
        <translation>介于金属与非金属之间</translation>
    </message>
    <message>
        <source>metallic %1 to %2</source>
        <translation>金属度 %1 到 %2</translation>
    </message>
    <message>
        <source>too dull for a non-metal</source>
        <translation>对非金属而言反射过弱</translation>
    </message>
    <message>
        <source>specular below sRGB %1</source>
        <translation>高光低于 sRGB %1</translation>
    </message>
    <message>
        <source>brighter than its light</source>
        <translation>反射光多于入射光</translation>
    </message>
    <message>
        <source>diffuse plus specular above %1</source>
        <translation>漫反射与高光之和大于 %1</translation>
    </message>
    <message>
        <source>specular sRGB %1 to %2</source>
        <translation>高光 sRGB %1 到 %2</translation>
    </message>
</context>
<context>
    <name>data/setups</name>
    <message>
        <source>daylight</source>
        <translation>日光</translation>
    </message>
    <message>
        <source>environment</source>
        <translation>仅环境光</translation>
    </message>
    <message>
        <source>key</source>
        <translation>主光</translation>
    </message>
    <message>
        <source>raking</source>
        <translation>掠射光</translation>
    </message>
    <message>
        <source>silhouette</source>
        <translation>剪影</translation>
    </message>
    <message>
        <source>spotlight</source>
        <translation>聚光</translation>
    </message>
    <message>
        <source>sunset</source>
        <translation>日落</translation>
    </message>
    <message>
        <source>three-point</source>
        <translation>三点布光</translation>
    </message>
    <message>
        <source>back</source>
        <translation>背面</translation>
    </message>
    <message>
        <source>close-up</source>
        <translation>特写</translation>
    </message>
    <message>
        <source>front</source>
        <translation>正面</translation>
    </message>
    <message>
        <source>horizon</source>
        <translation>地平线</translation>
    </message>
    <message>
        <source>side</source>
        <translation>侧面</translation>
    </message>
    <message>
        <source>three-quarter</source>
        <translation>四分之三侧面</translation>
    </message>
    <message>
        <source>top</source>
        <translation>顶部</translation>
    </message>
</context>
<context>
    <name>data/surface-presets</name>
    <message>
        <source>From physicallybased.info, by Anton
Palmqvist and contributors (CC0)</source>
        <translation>来自 physicallybased.info，作者为
Anton Palmqvist 及贡献者 (CC0)</translation>
    </message>
    <message>
        <source>Aluminium</source>
        <translation>铝</translation>
    </message>
    <message>
        <source>Brass</source>
        <translation>黄铜</translation>
    </message>
    <message>
        <source>Chromium</source>
        <translation>铬</translation>
    </message>
    <message>
        <source>Cobalt</source>
        <translation>钴</translation>
    </message>
    <message>
        <source>Copper</source>
        <translation>铜</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>金</translation>
    </message>
    <message>
        <source>Iron</source>
        <translation>铁</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>铅</translation>
    </message>
    <message>
        <source>Mercury</source>
        <translation>汞</translation>
    </message>
    <message>
        <source>Nickel</source>
        <translation>镍</translation>
    </message>
    <message>
        <source>Platinum</source>
        <translation>铂</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>银</translation>
    </message>
    <message>
        <source>Stainless steel</source>
        <translation>不锈钢</translation>
    </message>
    <message>
        <source>Tungsten</source>
        <translation>钨</translation>
    </message>
    <message>
        <source>Zinc</source>
        <translation>锌</translation>
    </message>
    <message>
        <source>Asphalt, fresh</source>
        <translation>新铺沥青</translation>
    </message>
    <message>
        <source>Bone</source>
        <translation>骨</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>砖</translation>
    </message>
    <message>
        <source>Cardboard</source>
        <translation>纸板</translation>
    </message>
    <message>
        <source>Charcoal</source>
        <translation>木炭</translation>
    </message>
    <message>
        <source>Chocolate</source>
        <translation>巧克力</translation>
    </message>
    <message>
        <source>Concrete</source>
        <translation>混凝土</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>草</translation>
    </message>
    <message>
        <source>Grey card</source>
        <translation>灰卡</translation>
    </message>
    <message>
        <source>Marble</source>
        <translation>大理石</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸</translation>
    </message>
    <message>
        <source>Porcelain</source>
        <translation>瓷</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>沙</translation>
    </message>
    <message>
        <source>Skin, type I</source>
        <translation>皮肤，I 型</translation>
    </message>
    <message>
        <source>Skin, type II</source>
        <translation>皮肤，II 型</translation>
    </message>
    <message>
        <source>Skin, type III</source>
        <translation>皮肤，III 型</translation>
    </message>
    <message>
        <source>Skin, type IV</source>
        <translation>皮肤，IV 型</translation>
    </message>
    <message>
        <source>Skin, type V</source>
        <translation>皮肤，V 型</translation>
    </message>
    <message>
        <source>Skin, type VI</source>
        <translation>皮肤，VI 型</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>雪</translation>
    </message>
    <message>
        <source>Terracotta</source>
        <translation>赤陶</translation>
    </message>
    <message>
        <source>Tyre rubber</source>
        <translation>轮胎橡胶</translation>
    </message>
</context>
<context>
    <name>data/templates</name>
    <message>
        <source>Plain</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>Grey, with every feature off.</source>
        <translation>灰色，所有特性均关闭。</translation>
    </message>
    <message>
        <source>Plastic</source>
        <translation>塑料</translation>
    </message>
    <message>
        <source>A coloured non-metal with a soft shine.</source>
        <translation>带柔和光泽的彩色非金属。</translation>
    </message>
    <message>
        <source>Metal</source>
        <translation>金属</translation>
    </message>
    <message>
        <source>Bare metal, whose colour is that of its reflection.</source>
        <translation>裸露的金属，其颜色即反射的颜色。</translation>
    </message>
    <message>
        <source>Spec-gloss</source>
        <translation>高光/光泽</translation>
    </message>
    <message>
        <source>For diffuse, specular and glossiness maps.</source>
        <translation>用于漫反射、高光和光泽度贴图。</translation>
    </message>
    <message>
        <source>Cut-out</source>
        <translation>镂空</translation>
    </message>
    <message>
        <source>Double-sided, with holes where the opacity is low: leaves, fences, lace.</source>
        <translation>双面，不透明度低的地方镂空：树叶、栅栏、蕾丝。</translation>
    </message>
    <message>
        <source>See-through</source>
        <translation>半透明</translation>
    </message>
    <message>
        <source>Blended with what is behind it.</source>
        <translation>与背后的内容混合。</translation>
    </message>
    <message>
        <source>Glowing</source>
        <translation>发光</translation>
    </message>
    <message>
        <source>Gives off light of its own.</source>
        <translation>自身会发光。</translation>
    </message>
    <message>
        <source>Glitter</source>
        <translation>闪粉</translation>
    </message>
    <message>
        <source>Flakes that sparkle under a varnish.</source>
        <translation>在罩光漆下闪烁的闪片。</translation>
    </message>
    <message>
        <source>Fabric</source>
        <translation>织物</translation>
    </message>
    <message>
        <source>Woven from a draft that you choose or draw, with loose fibres.</source>
        <translation>按选择或绘制的组织图织成，带有浮毛。</translation>
    </message>
    <message>
        <source>Satin</source>
        <translation>缎子</translation>
    </message>
    <message>
        <source>A fine weave whose highlights stretch across the threads.</source>
        <translation>细密的织物，高光沿垂直于纱线的方向拉伸。</translation>
    </message>
    <message>
        <source>Sequins</source>
        <translation>亮片</translation>
    </message>
    <message>
        <source>Overlapping rows of small mirrors.</source>
        <translation>成排重叠的小镜片。</translation>
    </message>
    <message>
        <source>Holographic foil</source>
        <translation>镭射箔</translation>
    </message>
    <message>
        <source>Shards of iridescent metal, each grooved its own way.</source>
        <translation>虹彩金属碎片，每片的纹路方向各不相同。</translation>
    </message>
    <message>
        <source>Procedural</source>
        <translation>程序化</translation>
    </message>
    <message>
        <source>A small graph in which one noise gives the colour and the bumps.</source>
        <translation>一个小节点图，用一个噪声生成颜色和凹凸。</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>瓷砖</translation>
    </message>
    <message>
        <source>A graph of bevelled tiles and grout.</source>
        <translation>带倒角的瓷砖和砖缝的节点图。</translation>
    </message>
    <message>
        <source>Wet relief wall</source>
        <translation>湿润的浮雕墙</translation>
    </message>
    <message>
        <source>Bricks carved by parallax, which the weather soaks and streaks.</source>
        <translation>用视差刻出的砖墙，会被天气打湿并留下水痕。</translation>
    </message>
    <message>
        <source>One of this project&apos;s own.</source>
        <translation>此项目自己的模板。</translation>
    </message>
</context>
<context>
    <name>data/views</name>
    <message>
        <source>Diffuse light</source>
        <translation>漫反射光</translation>
    </message>
    <message>
        <source>What the matte base reflects, dimmed by the coats over it.</source>
        <translation>哑光底层反射的光，经其上的涂层减弱。</translation>
    </message>
    <message>
        <source>Specular light</source>
        <translation>镜面反射光</translation>
    </message>
    <message>
        <source>What the gloss reflects, with all that coats, ornaments and the rim add.</source>
        <translation>光泽层反射的光，包括涂层、装饰和轮廓光的贡献。</translation>
    </message>
    <message>
        <source>Transmitted light</source>
        <translation>透射光</translation>
    </message>
    <message>
        <source>What comes through from behind.</source>
        <translation>从背后透过来的光。</translation>
    </message>
    <message>
        <source>Radiance</source>
        <translation>辐射亮度</translation>
    </message>
    <message>
        <source>The linear light that leaves the surface, in false colour.</source>
        <translation>离开表面的线性光，以伪彩色显示。</translation>
    </message>
    <message>
        <source>Base colour</source>
        <translation>基础色</translation>
    </message>
    <message>
        <source>The unlit colour.</source>
        <translation>未经光照的颜色。</translation>
    </message>
    <message>
        <source>Metallic</source>
        <translation>金属度</translation>
    </message>
    <message>
        <source>White is metal.</source>
        <translation>白色为金属。</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>粗糙度</translation>
    </message>
    <message>
        <source>Black is a mirror.</source>
        <translation>黑色为镜面。</translation>
    </message>
    <message>
        <source>Specular colour</source>
        <translation>高光颜色</translation>
    </message>
    <message>
        <source>What the non-metal part reflects, seen head on.</source>
        <translation>非金属部分正视时的反射。</translation>
    </message>
    <message>
        <source>Emissive</source>
        <translation>自发光</translation>
    </message>
    <message>
        <source>The light that the surface gives off.</source>
        <translation>表面发出的光。</translation>
    </message>
    <message>
        <source>Occlusion</source>
        <translation>遮蔽</translation>
    </message>
    <message>
        <source>Black gets none of the environment&apos;s light.</source>
        <translation>黑色处得不到环境光。</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>After any cut-out. White is solid.</source>
        <translation>镂空之后的结果。白色为不透明。</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>法线</translation>
    </message>
    <message>
        <source>With all bumps, in world space.</source>
        <translation>含所有凹凸，在世界空间中。</translation>
    </message>
    <message>
        <source>UV set 1</source>
        <translation>UV 集 1</translation>
    </message>
    <message>
        <source>As the mesh holds it, under 8×8 squares.</source>
        <translation>网格体中的原始值，叠加 8×8 的方格。</translation>
    </message>
    <message>
        <source>UV set 2</source>
        <translation>UV 集 2</translation>
    </message>
    <message>
        <source>A mesh without it shows its first set.</source>
        <translation>网格体没有此 UV 集时显示第一套。</translation>
    </message>
    <message>
        <source>UV set 3</source>
        <translation>UV 集 3</translation>
    </message>
    <message>
        <source>UV set 4</source>
        <translation>UV 集 4</translation>
    </message>
    <message>
        <source>Mesh normal</source>
        <translation>网格体法线</translation>
    </message>
    <message>
        <source>Without bumps, in world space.</source>
        <translation>不含凹凸，在世界空间中。</translation>
    </message>
    <message>
        <source>Tangent</source>
        <translation>切线</translation>
    </message>
    <message>
        <source>Toward an image&apos;s right, in world space.</source>
        <translation>指向图像的右侧，在世界空间中。</translation>
    </message>
    <message>
        <source>Bitangent</source>
        <translation>副切线</translation>
    </message>
    <message>
        <source>Toward an image&apos;s top, in world space.</source>
        <translation>指向图像的上方，在世界空间中。</translation>
    </message>
    <message>
        <source>Vertex colour</source>
        <translation>顶点色</translation>
    </message>
    <message>
        <source>White where the mesh has none.</source>
        <translation>网格体没有顶点色时为白色。</translation>
    </message>
    <message>
        <source>Mip level</source>
        <translation>Mip 级别</translation>
    </message>
    <message>
        <source>Of the first texture. Below 0 it is magnified.</source>
        <translation>针对第一张纹理。小于 0 表示被放大。</translation>
    </message>
    <message>
        <source>Hatched if there is no texture.</source>
        <translation>没有纹理时显示斜线。</translation>
    </message>
    <message>
        <source>Texel density</source>
        <translation>纹素密度</translation>
    </message>
    <message>
        <source>Of the first texture, per metre.</source>
        <translation>针对第一张纹理，以每米计。</translation>
    </message>
    <message>
        <source>Overdraw</source>
        <translation>过度绘制</translation>
    </message>
    <message>
        <source>Layers under each pixel, hidden or cut out too.</source>
        <translation>每个像素下的层数，含被遮挡和镂空的层。</translation>
    </message>
    <message>
        <source>Parallax steps</source>
        <translation>视差步数</translation>
    </message>
    <message>
        <source>Reads of the height, for the ray and its shadow.</source>
        <translation>光线及其阴影采样高度的次数。</translation>
    </message>
    <message>
        <source>The input by itself.</source>
        <translation>单独显示此输入。</translation>
    </message>
    <message>
        <source>Hatched if it is not in use.</source>
        <translation>未使用时显示斜线。</translation>
    </message>
    <message>
        <source>The input by itself. X is red, and Y green.</source>
        <translation>单独显示此输入。X 为红色，Y 为绿色。</translation>
    </message>
    <message>
        <source>The input by itself, in tangent space.</source>
        <translation>单独显示此输入，在切线空间中。</translation>
    </message>
    <message>
        <source>Test chart</source>
        <translation>测试卡</translation>
    </message>
    <message>
        <source>Roughness 0.8 above, 0.1 below.</source>
        <translation>上排粗糙度为 0.8，下排为 0.1。</translation>
    </message>
</context>
<context>
    <name>features/alpha</name>
    <message>
        <source>Transparency</source>
        <translation>透明</translation>
    </message>
    <message>
        <source>Cuts holes in the surface, or lets what is behind show through.</source>
        <translation>在表面上镂空，或让背后的物体透出来。</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>A cut-out pixel is there or not, and a blended one is mixed with what is behind. Dither leaves out a fine pattern of pixels, and needs no sorting. Premultiplied lets things through without dimming its own light. Additive only brightens, and Multiply tints with the base colour.</source>
        <translation>镂空的像素非有即无，混合的像素则与背后的内容混合。抖动按细密的图案丢弃像素，无需排序。预乘能透出背景而不减弱自身的光。加法只会提亮，正片叠底则用基础色染色。</translation>
    </message>
    <message>
        <source>Cut out</source>
        <translation>镂空</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>Dither</source>
        <translation>抖动</translation>
    </message>
    <message>
        <source>Premultiplied</source>
        <translation>预乘</translation>
    </message>
    <message>
        <source>Additive</source>
        <translation>加法</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>正片叠底</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>1 is solid, and 0 is clear.</source>
        <translation>1 为不透明，0 为全透明。</translation>
    </message>
    <message>
        <source>Cut-off</source>
        <translation>裁剪阈值</translation>
    </message>
    <message>
        <source>Pixels whose opacity is below this are left out.</source>
        <translation>不透明度低于此值的像素会被丢弃。</translation>
    </message>
    <message>
        <source>Pre-pass</source>
        <translation>深度预通道</translation>
    </message>
    <message>
        <source>The solid parts are drawn into depth first, so that the mesh&apos;s far layers cannot show over them.</source>
        <translation>先将不透明部分写入深度，使网格体的远层不会盖住它们。</translation>
    </message>
    <message>
        <source>Solid from</source>
        <translation>不透明阈值</translation>
    </message>
    <message>
        <source>The opacity from which the pre-pass takes a pixel for solid. Near 1 suits hair. At 0 only the nearest layer shows, as for a ghost.</source>
        <translation>预通道将像素视为不透明的起始值。接近 1 适合头发。为 0 时只显示最近的一层，适合幽灵效果。</translation>
    </message>
</context>
<context>
    <name>features/anisotropy</name>
    <message>
        <source>Anisotropy</source>
        <translation>各向异性</translation>
    </message>
    <message>
        <source>Stretches highlights one way, as on brushed metal, satin and hair.</source>
        <translation>沿一个方向拉伸高光，如拉丝金属、缎子和头发。</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>At 1 the surface is fully rough along the direction, and keeps its own roughness across it.</source>
        <translation>为 1 时，表面沿该方向完全粗糙，垂直方向保持原有的粗糙度。</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>The way that highlights stretch, which is across grooves and threads: red to the right, and green up.</source>
        <translation>高光拉伸的方向，与沟槽和纱线垂直：红色向右，绿色向上。</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Turns the direction anticlockwise.</source>
        <translation>逆时针旋转方向。</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>采样数</translation>
    </message>
    <message>
        <source>The most times that the environment is read along the stretch. More keep its streaks sharper on a smooth surface.</source>
        <translation>沿拉伸方向读取环境的最多次数。次数越多，光滑表面上的条纹越清晰。</translation>
    </message>
</context>
<context>
    <name>features/brushStrokes</name>
    <message>
        <source>Brush strokes</source>
        <translation>笔触</translation>
    </message>
    <message>
        <source>Breaks the occlusion up into dabs of a brush, for a painted look.</source>
        <translation>将遮蔽打散为一笔笔的笔触，营造手绘风格。</translation>
    </message>
    <message>
        <source>In shadow</source>
        <translation>作用于阴影</translation>
    </message>
    <message>
        <source>How much the dabs lighten and darken the occlusion. Fully open and fully shut parts stay as they are.</source>
        <translation>笔触提亮和压暗遮蔽的程度。完全敞开和完全遮蔽的部分不变。</translation>
    </message>
    <message>
        <source>In colour</source>
        <translation>作用于颜色</translation>
    </message>
    <message>
        <source>How much they lighten and darken the colour too, which shows where there is no occlusion.</source>
        <translation>笔触同时提亮和压暗颜色的程度，在没有遮蔽的地方也可见。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>How many dabs fit across and down one UV square.</source>
        <translation>一个 UV 单元内横向和纵向的笔触数。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>At 1 a dab is half as wide as it is long.</source>
        <translation>为 1 时，笔触的宽度是长度的一半。</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>The way that the brush moves, anticlockwise from across. A wire lets the dabs follow a form.</source>
        <translation>运笔方向，从水平起逆时针计。接入连线可让笔触顺着形体走。</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>散乱</translation>
    </message>
    <message>
        <source>At 0 all dabs are parallel, and at 1 they run every way.</source>
        <translation>为 0 时笔触全部平行，为 1 时方向随机。</translation>
    </message>
    <message>
        <source>Bristles</source>
        <translation>刷毛</translation>
    </message>
    <message>
        <source>How streaky a dab is, and how ragged its end.</source>
        <translation>笔触的条纹感及末端的毛糙程度。</translation>
    </message>
</context>
<context>
    <name>features/clearcoat</name>
    <message>
        <source>Clear coat</source>
        <translation>清漆</translation>
    </message>
    <message>
        <source>A varnish over all the rest, with a gloss and bumps of its own, as on car paint and patent leather.</source>
        <translation>覆盖在最上层的清漆，有独立的光泽和凹凸，如车漆和漆皮。</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>How much of the surface is varnished.</source>
        <translation>表面被清漆覆盖的程度。</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>粗糙度</translation>
    </message>
    <message>
        <source>Of the varnish alone. 0 is a mirror, and 1 is matte.</source>
        <translation>仅指清漆。0 为镜面，1 为哑光。</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>法线</translation>
    </message>
    <message>
        <source>The varnish&apos;s own bumps. Without a map it lies smooth over the surface&apos;s.</source>
        <translation>清漆自身的凹凸。没有贴图时，它平滑地覆盖在表面的凹凸之上。</translation>
    </message>
    <message>
        <source>Bump</source>
        <translation>凹凸</translation>
    </message>
    <message>
        <source>Scales the normal map&apos;s slopes.</source>
        <translation>缩放法线贴图的坡度。</translation>
    </message>
</context>
<context>
    <name>features/diffuseTransmission</name>
    <message>
        <source>Diffuse transmission</source>
        <translation>漫透射</translation>
    </message>
    <message>
        <source>Light from behind glows through, scattered, as in leaves, paper, wax and thin cloth.</source>
        <translation>背后的光经散射透出，如树叶、纸、蜡和薄布。</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>The share of the matte light that goes through instead of coming back.</source>
        <translation>漫反射光中穿透而非反射回来的比例。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Tints the light that goes through. The base colour does not.</source>
        <translation>为透过的光染色。基础色对其没有影响。</translation>
    </message>
</context>
<context>
    <name>features/displacement</name>
    <message>
        <source>Displacement</source>
        <translation>置换</translation>
    </message>
    <message>
        <source>Moves the mesh&apos;s vertices, so that its outline and its shadow change too. The mesh must be fine enough.</source>
        <translation>移动网格体的顶点，使轮廓和阴影也随之改变。网格须足够细密。</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Above the mid level a vertex moves out along its normal, and below it in.</source>
        <translation>高于中间值时顶点沿法线向外移动，低于时向内。</translation>
    </message>
    <message>
        <source>Mid level</source>
        <translation>中间值</translation>
    </message>
    <message>
        <source>The height at which a vertex stays where it is.</source>
        <translation>顶点保持不动时的高度。</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>A further move along the world&apos;s axes, as by wind. 1 is the whole distance.</source>
        <translation>沿世界坐标轴的额外位移，如风吹。1 为完整的距离。</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>From black to white, in world units. No vertex moves further than this.</source>
        <translation>从黑到白的距离，以世界单位计。顶点的位移不会超过此值。</translation>
    </message>
    <message>
        <source>Normals</source>
        <translation>法线</translation>
    </message>
    <message>
        <source>Follow lights the new slopes, pixel by pixel. Keep suits a normal map that shows them already.</source>
        <translation>“跟随”逐像素地按新的坡度计算光照。法线贴图已表现这些坡度时，适合用“保持”。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保持</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>跟随</translation>
    </message>
</context>
<context>
    <name>features/drawing</name>
    <message>
        <source>Depth and order</source>
        <translation>深度与顺序</translation>
    </message>
    <message>
        <source>When the surface is drawn, which of its faces, and what may hide it. None of it costs a program.</source>
        <translation>表面何时绘制、绘制哪些面，以及什么能遮挡它。这些都不会增加程序。</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>渲染队列</translation>
    </message>
    <message>
        <source>A whole number: lower ones are drawn first. Whatever it is, blended surfaces come after the others.</source>
        <translation>整数，较小的先绘制。无论取何值，混合的表面总在其他表面之后绘制。</translation>
    </message>
    <message>
        <source>Hide faces</source>
        <translation>面剔除</translation>
    </message>
    <message>
        <source>Automatic hides back faces, unless the surface is double-sided. Hide the front to see a shell&apos;s inside.</source>
        <translation>“自动”会剔除背面，除非表面是双面的。剔除正面可看到壳体的内部。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>背面</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>正面</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Draw where</source>
        <translation>深度测试</translation>
    </message>
    <message>
        <source>The depth test: how a pixel must lie, against what was drawn there before.</source>
        <translation>深度测试：像素相对于该处已绘制的内容须满足的位置关系。</translation>
    </message>
    <message>
        <source>Nearer or level</source>
        <translation>更近或相等</translation>
    </message>
    <message>
        <source>Nearer</source>
        <translation>更近</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>相等</translation>
    </message>
    <message>
        <source>Further or level</source>
        <translation>更远或相等</translation>
    </message>
    <message>
        <source>Further</source>
        <translation>更远</translation>
    </message>
    <message>
        <source>Not level</source>
        <translation>不相等</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>总是</translation>
    </message>
    <message>
        <source>Nowhere</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>Write depth</source>
        <translation>写入深度</translation>
    </message>
    <message>
        <source>Whether it hides what is drawn behind it later. Left alone, it does unless it is blended.</source>
        <translation>是否遮挡之后绘制在它背后的物体。默认会遮挡，混合时除外。</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>Write colour</source>
        <translation>写入颜色</translation>
    </message>
    <message>
        <source>Without colour it is unseen, but still writes depth and stencil, as a mask does.</source>
        <translation>不写颜色则不可见，但仍写入深度和模板，可用作遮罩。</translation>
    </message>
    <message>
        <source>Depth bias</source>
        <translation>深度偏移</translation>
    </message>
    <message>
        <source>Shifts its depth by this share of the depth range. Below 0 it wins over a surface that it lies on.</source>
        <translation>按深度范围的这一比例偏移深度。小于 0 时会盖过与它贴合的表面。</translation>
    </message>
    <message>
        <source>Slope bias</source>
        <translation>斜率偏移</translation>
    </message>
    <message>
        <source>The same, but more the flatter the surface is seen. -1 suits a decal.</source>
        <translation>同上，但视线越倾斜偏移越大。-1 适合贴花。</translation>
    </message>
    <message>
        <source>px</source>
        <translation>像素</translation>
    </message>
</context>
<context>
    <name>features/emissive</name>
    <message>
        <source>Emissive</source>
        <translation>自发光</translation>
    </message>
    <message>
        <source>Light that the surface gives off by itself.</source>
        <translation>表面自身发出的光。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>The colour of the glow. Black does not glow.</source>
        <translation>发光的颜色。黑色不发光。</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>Multiplies the colour.</source>
        <translation>与颜色相乘。</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
</context>
<context>
    <name>features/fibres</name>
    <message>
        <source>Loose fibres</source>
        <translation>浮毛</translation>
    </message>
    <message>
        <source>Stray fibres that lie on the cloth, and a fuzz that shows toward its outline.</source>
        <translation>散落在布料上的纤维，以及靠近轮廓处显现的绒毛。</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>The share of the fibres that are there.</source>
        <translation>实际出现的纤维的比例。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Of the fibres and the fuzz.</source>
        <translation>纤维和绒毛的颜色。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>How many fit across and down one UV square.</source>
        <translation>一个 UV 单元内横向和纵向的数量。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>At 1 a fibre spans one and a half times their spacing.</source>
        <translation>为 1 时，纤维长度是间距的 1.5 倍。</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>粗细</translation>
    </message>
    <message>
        <source>At 1 a fibre is a tenth of their spacing wide.</source>
        <translation>为 1 时，纤维宽度是间距的十分之一。</translation>
    </message>
    <message>
        <source>Curl</source>
        <translation>卷曲</translation>
    </message>
    <message>
        <source>At 0 the fibres are straight.</source>
        <translation>为 0 时纤维是直的。</translation>
    </message>
    <message>
        <source>Fuzz</source>
        <translation>绒毛</translation>
    </message>
    <message>
        <source>How much the fibres hide the surface where it turns away, as on wool and flannel.</source>
        <translation>纤维在表面转折处遮盖表面的程度，如羊毛和法兰绒。</translation>
    </message>
</context>
<context>
    <name>features/flow</name>
    <message>
        <source>Flow</source>
        <translation>流动</translation>
    </message>
    <message>
        <source>Carries every texture and pattern of the first UV set along a map of currents.</source>
        <translation>使材质第一套 UV 上的所有纹理和图案沿流向图流动。</translation>
    </message>
    <message>
        <source>Flow map</source>
        <translation>流向图</translation>
    </message>
    <message>
        <source>The velocity: red toward the right and green toward the bottom, with 128 at rest. It is not tiled.</source>
        <translation>速度：红色向右，绿色向下，128 为静止。不参与平铺。</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>How far the fastest current carries the surface in a second, as a share of the UV square.</source>
        <translation>最快的水流每秒带动表面的距离，以 UV 单元的比例计。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Plays the same motion faster or slower.</source>
        <translation>加快或放慢同样的运动。</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>The time after which the motion repeats. A longer one stretches more.</source>
        <translation>运动重复一次的时间。越长，拉伸越明显。</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>遮罩</translation>
    </message>
    <message>
        <source>Where this is 0, the surface stands still.</source>
        <translation>值为 0 的地方，表面静止不动。</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>相位错开</translation>
    </message>
    <message>
        <source>Puts neighbouring places out of step, so that the whole does not renew itself at once.</source>
        <translation>使相邻位置的相位错开，避免整体同时刷新。</translation>
    </message>
    <message>
        <source>Flip red</source>
        <translation>翻转红通道</translation>
    </message>
    <message>
        <source>For maps whose red points to the left.</source>
        <translation>用于红通道朝左的贴图。</translation>
    </message>
    <message>
        <source>Flip green</source>
        <translation>翻转绿通道</translation>
    </message>
    <message>
        <source>For maps whose green points up.</source>
        <translation>用于绿通道朝上的贴图。</translation>
    </message>
</context>
<context>
    <name>features/gems</name>
    <message>
        <source>Gems</source>
        <translation>宝石</translation>
    </message>
    <message>
        <source>Faceted stones, such as rhinestones, set in staggered rows.</source>
        <translation>交错排列的刻面宝石，如水钻。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>A map is read at each stone&apos;s middle, so that each has one colour.</source>
        <translation>在每颗宝石的中心采样贴图，使每颗只有一种颜色。</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>The share of the gems that are there. A map removes whole ones where it is dark.</source>
        <translation>实际出现的宝石的比例。贴图的暗处会整颗移除。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>A stone&apos;s width, as a share of their spacing. At 1 they touch.</source>
        <translation>宝石宽度占间距的比例。为 1 时彼此相接。</translation>
    </message>
    <message>
        <source>Facets</source>
        <translation>刻面</translation>
    </message>
    <message>
        <source>How many sides the stone&apos;s flat top has.</source>
        <translation>宝石台面的边数。</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>台面</translation>
    </message>
    <message>
        <source>The flat top&apos;s share of the stone&apos;s width.</source>
        <translation>台面占宝石宽度的比例。</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>火彩</translation>
    </message>
    <message>
        <source>How far the flashes split into colours.</source>
        <translation>闪光色散的程度。</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>粗糙度</translation>
    </message>
    <message>
        <source>Of the polish.</source>
        <translation>抛光面的粗糙度。</translation>
    </message>
    <message>
        <source>How many fit across and down one tile. Unequal numbers undo a stretch in the UVs.</source>
        <translation>一个平铺单元内横向和纵向各排多少个。两数不等可抵消 UV 的拉伸。</translation>
    </message>
</context>
<context>
    <name>features/glitter</name>
    <message>
        <source>Glitter</source>
        <translation>闪粉</translation>
    </message>
    <message>
        <source>Tiny metal flakes that flash as the view or the light moves, and merge into a sheen from afar.</source>
        <translation>细小的金属闪片，随视角或光线移动而闪烁，远看则融为一层光泽。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>The outline of a flake.</source>
        <translation>闪片的轮廓。</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>方形</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>菱形纹</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>The share of the flakes that are there. A map removes whole flakes where it is dark.</source>
        <translation>实际出现的闪片的比例。贴图的暗处会整片移除。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>A flake&apos;s width, as a share of the distance between flakes.</source>
        <translation>闪片宽度占间距的比例。</translation>
    </message>
    <message>
        <source>Size variation</source>
        <translation>尺寸变化</translation>
    </message>
    <message>
        <source>How much smaller than that a flake can be.</source>
        <translation>闪片最多可以比该尺寸小多少。</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>色调</translation>
    </message>
    <message>
        <source>The colour of the flakes&apos; metal.</source>
        <translation>闪片金属的颜色。</translation>
    </message>
    <message>
        <source>Tint variation</source>
        <translation>色调变化</translation>
    </message>
    <message>
        <source>Gives each flake a hue of its own. At 1, white flakes take every colour.</source>
        <translation>使每个闪片有各自的色相。为 1 时，白色闪片会呈现所有颜色。</translation>
    </message>
    <message>
        <source>Smoothness</source>
        <translation>光滑度</translation>
    </message>
    <message>
        <source>Smoother flakes flash more rarely, more briefly and more brightly.</source>
        <translation>闪片越光滑，闪光越稀少、越短暂、越明亮。</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>散布</translation>
    </message>
    <message>
        <source>How far the flakes tilt, which is how far from a highlight they flash. From afar it is their roughness.</source>
        <translation>闪片倾斜的程度，决定离高光多远仍会闪烁。远看即为其粗糙度。</translation>
    </message>
    <message>
        <source>Varnish</source>
        <translation>罩光漆</translation>
    </message>
    <message>
        <source>At 1 the flakes lie under the surface&apos;s own gloss, as in car paint. At 0 they lie on top.</source>
        <translation>为 1 时闪片位于表面光泽层之下，如车漆。为 0 时位于其上。</translation>
    </message>
    <message>
        <source>How many flakes fit across and down one tile. If you see no sparkle, use fewer.</source>
        <translation>一个平铺单元内横向和纵向各排多少闪片。如果看不到闪光，请减少数量。</translation>
    </message>
    <message>
        <source>Repeat after</source>
        <translation>重复周期</translation>
    </message>
    <message>
        <source>After how many tiles the same flakes come again. Raise it if they form a grid.</source>
        <translation>隔多少个平铺单元后重复同样的闪片。如果闪片排成网格，请调高。</translation>
    </message>
</context>
<context>
    <name>features/iridescence</name>
    <message>
        <source>Iridescence</source>
        <translation>虹彩</translation>
    </message>
    <message>
        <source>A film so thin that its reflection changes hue with the angle, as on pearls, soap bubbles and beetles.</source>
        <translation>极薄的膜，其反射的色相随角度变化，如珍珠、肥皂泡和甲虫。</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>How much of the surface the film covers.</source>
        <translation>薄膜覆盖表面的程度。</translation>
    </message>
    <message>
        <source>Film IOR</source>
        <translation>薄膜折射率</translation>
    </message>
    <message>
        <source>The further it is from the IOR of what lies under it, the stronger the colours.</source>
        <translation>与下层的折射率相差越大，颜色越浓。</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>厚度</translation>
    </message>
    <message>
        <source>From the thinnest at 0 to the thickest at 1. A map or a noise here makes the colours swirl.</source>
        <translation>0 为最薄，1 为最厚。在此使用贴图或噪声可使颜色流转。</translation>
    </message>
    <message>
        <source>Thinnest</source>
        <translation>最薄</translation>
    </message>
    <message>
        <source>The film where Thickness is 0.</source>
        <translation>“厚度”为 0 处的膜厚。</translation>
    </message>
    <message>
        <source> nm</source>
        <translation> nm</translation>
    </message>
    <message>
        <source>Thickest</source>
        <translation>最厚</translation>
    </message>
    <message>
        <source>The film where Thickness is 1. Colours are strongest from 200 to 600.</source>
        <translation>“厚度”为 1 处的膜厚。200 到 600 之间颜色最浓。</translation>
    </message>
</context>
<context>
    <name>features/layers</name>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Up to four layers of colour, normal and roughness over the surface, each on a UV set of its own.</source>
        <translation>在表面上叠加最多四层颜色、法线和粗糙度，每层可使用各自的 UV 集。</translation>
    </message>
    <message>
        <source>Layer 1</source>
        <translation>图层 1</translation>
    </message>
    <message>
        <source>Cover replaces what is below. The others mix the colour in, add the bumps and shift the roughness.</source>
        <translation>“覆盖”会替换下层。其他模式则混合颜色、叠加凹凸并偏移粗糙度。</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>正片叠底</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>叠加</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>相加</translation>
    </message>
    <message>
        <source>UV set</source>
        <translation>UV 集</translation>
    </message>
    <message>
        <source>Where the layer&apos;s textures lie.</source>
        <translation>图层的纹理所用的坐标。</translation>
    </message>
    <message>
        <source>1</source>
        <translation>1</translation>
    </message>
    <message>
        <source>2</source>
        <translation>2</translation>
    </message>
    <message>
        <source>3</source>
        <translation>3</translation>
    </message>
    <message>
        <source>4</source>
        <translation>4</translation>
    </message>
    <message>
        <source>Tiling</source>
        <translation>平铺</translation>
    </message>
    <message>
        <source>How often they repeat.</source>
        <translation>纹理重复的次数。</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Shifts them, in tiles.</source>
        <translation>偏移纹理，以平铺单元计。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>White leaves Multiply without effect, sRGB 128 Overlay, and black Add.</source>
        <translation>不产生效果的颜色：正片叠底为白色，叠加为 sRGB 128，相加为黑色。</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>遮罩</translation>
    </message>
    <message>
        <source>How much of the layer shows. It tiles with the layer, as a print&apos;s alpha does.</source>
        <translation>图层显示的程度。它随图层一起平铺，如同印花的 Alpha。</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>A second mask, which is not tiled.</source>
        <translation>第二个遮罩，不参与平铺。</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>法线</translation>
    </message>
    <message>
        <source>The layer&apos;s normal map.</source>
        <translation>图层的法线贴图。</translation>
    </message>
    <message>
        <source>Bump</source>
        <translation>凹凸</translation>
    </message>
    <message>
        <source>Scales the normal map&apos;s slopes.</source>
        <translation>缩放法线贴图的坡度。</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>粗糙度</translation>
    </message>
    <message>
        <source>Under Cover, the roughness. Otherwise 0.5 changes nothing, and more makes what is below rougher.</source>
        <translation>在“覆盖”模式下即为粗糙度。其他模式下 0.5 不产生变化，更大则使下层更粗糙。</translation>
    </message>
    <message>
        <source>Layer 2</source>
        <translation>图层 2</translation>
    </message>
    <message>
        <source>Layer 3</source>
        <translation>图层 3</translation>
    </message>
    <message>
        <source>Layer 4</source>
        <translation>图层 4</translation>
    </message>
</context>
<context>
    <name>features/normal</name>
    <message>
        <source>Normal map</source>
        <translation>法线贴图</translation>
    </message>
    <message>
        <source>Bumps and dents that catch the light without changing the mesh.</source>
        <translation>不改变网格体而影响光照的凹凸。</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>贴图</translation>
    </message>
    <message>
        <source>A tangent-space normal map. Green is up, unless the texture says to flip it.</source>
        <translation>切线空间法线贴图。绿通道朝上，除非纹理设置为翻转。</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>Scales the slopes: 0 is flat, and 1 is the map as it is.</source>
        <translation>缩放坡度：0 为平坦，1 为贴图原样。</translation>
    </message>
</context>
<context>
    <name>features/occlusion</name>
    <message>
        <source>Occlusion</source>
        <translation>遮蔽</translation>
    </message>
    <message>
        <source>Darkens the creases that the surroundings&apos; light does not reach.</source>
        <translation>压暗环境光照不到的缝隙。</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>贴图</translation>
    </message>
    <message>
        <source>1 is open to the surroundings, and 0 is shut off from them.</source>
        <translation>1 为完全敞开，0 为完全遮蔽。</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>How much of the map applies.</source>
        <translation>贴图起作用的程度。</translation>
    </message>
</context>
<context>
    <name>features/parallax</name>
    <message>
        <source>Parallax</source>
        <translation>视差</translation>
    </message>
    <message>
        <source>Carves a height map into the surface, so that near parts hide far ones as the view moves.</source>
        <translation>将高度图刻入表面，视角移动时近处会遮挡远处。</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Offset suits shallow bumps. Steep shows its steps, Occlusion smooths them, and Relief finds the exact place. Fast relief bakes a map from the height texture to get there sooner, and misses no thin wall.</source>
        <translation>“偏移”适合浅的凹凸。“陡峭”会显出分层，“遮蔽”将其平滑，“浮雕”则求出精确位置。“快速浮雕”从高度纹理烘焙一张贴图来加速，且不会漏掉薄壁。</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Steep</source>
        <translation>陡峭</translation>
    </message>
    <message>
        <source>Occlusion</source>
        <translation>遮蔽</translation>
    </message>
    <message>
        <source>Relief</source>
        <translation>浮雕</translation>
    </message>
    <message>
        <source>Fast relief</source>
        <translation>快速浮雕</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>White is the mesh&apos;s surface, and black is the deepest point.</source>
        <translation>白色为网格体表面，黑色为最深处。</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>How deep black lies, as a share of the mesh&apos;s UV square, whatever the tiling.</source>
        <translation>黑色的深度，以网格体 UV 单元的比例计，与平铺无关。</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>The most steps that a ray or a shadow takes. Fewer are taken head on and far away. Raise it if edges look sliced.</source>
        <translation>光线或阴影的最大步数。正对或远处时步数更少。边缘出现分层时请调高。</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>柔和度</translation>
    </message>
    <message>
        <source>0 gives hard edges. Above that, a shadow blurs more the longer it is.</source>
        <translation>0 为硬边。大于 0 时，阴影越长越模糊。</translation>
    </message>
    <message>
        <source>Silhouette</source>
        <translation>剪影</translation>
    </message>
    <message>
        <source>Gives the mesh a bumpy outline: where it curves away, and on flat faces at the edge of the UV square.</source>
        <translation>使网格体具有凹凸的轮廓：在曲面转折处，以及平面的 UV 单元边缘。</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>Relief shadows</source>
        <translation>浮雕阴影</translation>
    </message>
    <message>
        <source>High parts of the height map shade low ones from the key light. For the folds of the mesh itself, use Mesh occlusion.</source>
        <translation>高度图的高处为低处遮挡主光。网格体自身的褶皱请用“网格体遮蔽”。</translation>
    </message>
</context>
<context>
    <name>features/pearls</name>
    <message>
        <source>Pearls</source>
        <translation>珍珠</translation>
    </message>
    <message>
        <source>Pearls or round beads, sewn on in staggered rows.</source>
        <translation>交错缝缀的珍珠或圆珠。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>A map is read at each pearl&apos;s middle, so that each has one colour.</source>
        <translation>在每颗珍珠的中心采样贴图，使每颗只有一种颜色。</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>The share of the pearls that are there. A map removes whole ones where it is dark.</source>
        <translation>实际出现的珍珠的比例。贴图的暗处会整颗移除。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>A pearl&apos;s width, as a share of their spacing. At 1 they touch.</source>
        <translation>珍珠宽度占间距的比例。为 1 时彼此相接。</translation>
    </message>
    <message>
        <source>Lustre</source>
        <translation>珠光</translation>
    </message>
    <message>
        <source>The soft, metallic glow under the gloss. At 0 they are plain beads.</source>
        <translation>光泽之下柔和的金属光。为 0 时是普通的珠子。</translation>
    </message>
    <message>
        <source>Overtone</source>
        <translation>伴色</translation>
    </message>
    <message>
        <source>How strongly rose and green play over the colour.</source>
        <translation>玫瑰色和绿色在底色上流转的强度。</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>粗糙度</translation>
    </message>
    <message>
        <source>Of the gloss.</source>
        <translation>光泽层的粗糙度。</translation>
    </message>
    <message>
        <source>How many fit across and down one tile. Unequal numbers undo a stretch in the UVs.</source>
        <translation>一个平铺单元内横向和纵向各排多少个。两数不等可抵消 UV 的拉伸。</translation>
    </message>
</context>
<context>
    <name>features/probes</name>
    <message>
        <source>Light probes</source>
        <translation>光照探针</translation>
    </message>
    <message>
        <source>Takes matte light from the project&apos;s column of probes, which changes from head to foot. Material &gt; Light Probes sets its lamps.</source>
        <translation>从项目的探针列获取漫反射光，光照从头到脚逐渐变化。其灯光在“材质 &gt; 光照探针”中设置。</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>Multiplies the probes&apos; light.</source>
        <translation>与探针的光照相乘。</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
</context>
<context>
    <name>features/rim</name>
    <message>
        <source>Rim light</source>
        <translation>轮廓光</translation>
    </message>
    <message>
        <source>A lamp behind the model that outlines it. Folds and hollows that hide the lamp stay dark.</source>
        <translation>模型背后勾勒轮廓的灯。挡住灯光的褶皱和凹处仍是暗的。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>The colour of the lamp.</source>
        <translation>灯光的颜色。</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>Multiplies the colour. A map keeps the rim off parts of the model.</source>
        <translation>与颜色相乘。用贴图可使模型的某些部分没有轮廓光。</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>Surface tint</source>
        <translation>表面染色</translation>
    </message>
    <message>
        <source>How much of the surface&apos;s own colour the rim takes.</source>
        <translation>轮廓光带上表面自身颜色的程度。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>How far in from the outline it reaches.</source>
        <translation>从轮廓向内延伸的距离。</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>柔和度</translation>
    </message>
    <message>
        <source>At 0 it ends in a hard line, as in a cartoon.</source>
        <translation>为 0 时边界分明，如卡通效果。</translation>
    </message>
    <message>
        <source>Shadowing</source>
        <translation>遮挡</translation>
    </message>
    <message>
        <source>How dark it is where the model hides the lamp. This is baked into the mesh for you.</source>
        <translation>模型挡住灯光处的暗度。会自动烘焙到网格体中。</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Where the lamp stands: 0 is in front, 90 on the right and 180 behind.</source>
        <translation>灯的位置：0 在前方，90 在右侧，180 在后方。</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>仰角</translation>
    </message>
    <message>
        <source>How far above the horizon it is.</source>
        <translation>高出地平线的角度。</translation>
    </message>
    <message>
        <source>Other side</source>
        <translation>另一侧</translation>
    </message>
    <message>
        <source>The strength of a second lamp, mirrored from left to right.</source>
        <translation>左右镜像的第二盏灯的强度。</translation>
    </message>
    <message>
        <source>Follows camera</source>
        <translation>跟随摄像机</translation>
    </message>
    <message>
        <source>The lamp circles with the camera, so the outline is always there. Otherwise the front is +Z.</source>
        <translation>灯随摄像机环绕，轮廓光始终可见。否则以 +Z 为前方。</translation>
    </message>
</context>
<context>
    <name>features/selfShadow</name>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>1 is as dark as in life. A map keeps the shade off parts of the model.</source>
        <translation>1 为真实的暗度。用贴图可使模型的某些部分不受遮蔽。</translation>
    </message>
    <message>
        <source>Mesh occlusion</source>
        <translation>网格体遮蔽</translation>
    </message>
    <message>
        <source>The model shades itself from the surroundings, in folds and corners. This is baked into the mesh for you. A height map casts its own shadows under Parallax.</source>
        <translation>模型在褶皱和角落处遮挡来自周围的光。这会自动烘焙到网格体中。高度图自身的阴影在“视差”中设置。</translation>
    </message>
</context>
<context>
    <name>features/sequins</name>
    <message>
        <source>Sequins</source>
        <translation>亮片</translation>
    </message>
    <message>
        <source>Small tilted mirrors, sewn on in rows that overlap like scales.</source>
        <translation>倾斜的小镜片，像鱼鳞一样成排叠缝。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>A map is read at each sequin&apos;s middle, so that each has one colour.</source>
        <translation>在每个亮片的中心采样贴图，使每片只有一种颜色。</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>The share of the sequins that are there. A map removes whole ones where it is dark.</source>
        <translation>实际出现的亮片的比例。贴图的暗处会整片移除。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>A sequin&apos;s width, as a share of their spacing. Above 1 they overlap, and from 1.16 they hide the cloth.</source>
        <translation>亮片宽度占间距的比例。大于 1 时相互重叠，从 1.16 起完全遮住布料。</translation>
    </message>
    <message>
        <source>Metallic</source>
        <translation>金属度</translation>
    </message>
    <message>
        <source>1 for foil, and 0 for plastic.</source>
        <translation>1 为金属箔，0 为塑料。</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>粗糙度</translation>
    </message>
    <message>
        <source>Of one sequin.</source>
        <translation>单个亮片的粗糙度。</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>倾斜</translation>
    </message>
    <message>
        <source>How unevenly they lie, which is how widely they flash.</source>
        <translation>亮片的不平整程度，决定闪光的范围。</translation>
    </message>
    <message>
        <source>Cup</source>
        <translation>凹度</translation>
    </message>
    <message>
        <source>At 0 a sequin is flat.</source>
        <translation>为 0 时亮片是平的。</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>孔</translation>
    </message>
    <message>
        <source>The size of the hole in the middle.</source>
        <translation>中心孔的大小。</translation>
    </message>
    <message>
        <source>Hues</source>
        <translation>色相变化</translation>
    </message>
    <message>
        <source>Gives each sequin a hue of its own. At 1, white ones take every colour.</source>
        <translation>使每个亮片有各自的色相。为 1 时，白色亮片会呈现所有颜色。</translation>
    </message>
    <message>
        <source>How many fit across and down one tile. Unequal numbers undo a stretch in the UVs.</source>
        <translation>一个平铺单元内横向和纵向各排多少个。两数不等可抵消 UV 的拉伸。</translation>
    </message>
</context>
<context>
    <name>features/shadow</name>
    <message>
        <source>Shadow casting</source>
        <translation>阴影投射</translation>
    </message>
    <message>
        <source>Whether the surface casts a shadow, and how far behind it that starts.</source>
        <translation>表面是否投射阴影，以及阴影从其后多远开始。</translation>
    </message>
    <message>
        <source>Casts</source>
        <translation>投射</translation>
    </message>
    <message>
        <source>Without this, the key light passes through.</source>
        <translation>关闭后，主光会直接穿过。</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>The gap before the shadow starts, in world units. Raise it to keep close layers, such as hair, from shading each other.</source>
        <translation>阴影开始前的间隙，以世界单位计。调高可避免头发等紧贴的层相互投影。</translation>
    </message>
    <message>
        <source>Slope bias</source>
        <translation>斜率偏移</translation>
    </message>
    <message>
        <source>A further gap where the light grazes the surface.</source>
        <translation>光线掠过表面时的额外间隙。</translation>
    </message>
    <message>
        <source>px</source>
        <translation>像素</translation>
    </message>
</context>
<context>
    <name>features/sheen</name>
    <message>
        <source>Sheen</source>
        <translation>绒光</translation>
    </message>
    <message>
        <source>The soft glow of fibres that stand up from cloth, brightest toward the edges, as on velvet.</source>
        <translation>布料上竖起的纤维产生的柔光，在边缘处最亮，如天鹅绒。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>The colour of the fibres. Black gives no sheen.</source>
        <translation>纤维的颜色。黑色没有绒光。</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>粗糙度</translation>
    </message>
    <message>
        <source>At 0 the sheen is a thin line on the edges, and at 1 a haze over all. Velvet is about 0.5.</source>
        <translation>为 0 时绒光是边缘的一条细线，为 1 时笼罩整体。天鹅绒约为 0.5。</translation>
    </message>
</context>
<context>
    <name>features/specular</name>
    <message>
        <source>Specular and IOR</source>
        <translation>高光与折射率</translation>
    </message>
    <message>
        <source>How strongly the non-metal part reflects, in what colour, and how far it bends light.</source>
        <translation>非金属部分反射的强度和颜色，以及折射光线的程度。</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>Scales the reflection at every angle. At 0 the surface is purely matte.</source>
        <translation>缩放所有角度的反射。为 0 时表面完全哑光。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Tints the reflection seen head on. It stays white at a grazing angle.</source>
        <translation>为正视时的反射染色。掠射角处仍为白色。</translation>
    </message>
    <message>
        <source>IOR</source>
        <translation>折射率</translation>
    </message>
    <message>
        <source>The index of refraction: water 1.33, glass and most plastics 1.5, jade 1.66, diamond 2.42.</source>
        <translation>折射率：水 1.33，玻璃和多数塑料 1.5，玉 1.66，钻石 2.42。</translation>
    </message>
</context>
<context>
    <name>features/stencil</name>
    <message>
        <source>Stencil</source>
        <translation>模板测试</translation>
    </message>
    <message>
        <source>Marks pixels with a number, or draws only where another material has marked them. It costs no program.</source>
        <translation>用数字标记像素，或只在其他材质标记过的地方绘制。不会增加程序。</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参考值</translation>
    </message>
    <message>
        <source>The whole number that is compared and written. Every pixel starts at 0.</source>
        <translation>用于比较和写入的整数。每个像素的初始值为 0。</translation>
    </message>
    <message>
        <source>Draw if it is</source>
        <translation>比较函数</translation>
    </message>
    <message>
        <source>How the reference must compare with the pixel&apos;s number. Give the marking material a lower queue.</source>
        <translation>参考值与像素的模板值须满足的关系。请为负责标记的材质设置较小的渲染队列。</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>总是</translation>
    </message>
    <message>
        <source>Equal</source>
        <translation>等于</translation>
    </message>
    <message>
        <source>Not equal</source>
        <translation>不等于</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>小于</translation>
    </message>
    <message>
        <source>Less or equal</source>
        <translation>小于或等于</translation>
    </message>
    <message>
        <source>Greater</source>
        <translation>大于</translation>
    </message>
    <message>
        <source>Greater or equal</source>
        <translation>大于或等于</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>If drawn</source>
        <translation>通过时</translation>
    </message>
    <message>
        <source>What becomes of the pixel&apos;s number where the surface is drawn.</source>
        <translation>表面被绘制时，如何处理像素的模板值。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保持</translation>
    </message>
    <message>
        <source>Write the reference</source>
        <translation>写入参考值</translation>
    </message>
    <message>
        <source>Write 0</source>
        <translation>写入 0</translation>
    </message>
    <message>
        <source>Add 1</source>
        <translation>加 1</translation>
    </message>
    <message>
        <source>Take 1 away</source>
        <translation>减 1</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>按位取反</translation>
    </message>
    <message>
        <source>If refused</source>
        <translation>模板失败时</translation>
    </message>
    <message>
        <source>The same where the stencil keeps it from being drawn.</source>
        <translation>同上，用于未通过模板测试的地方。</translation>
    </message>
    <message>
        <source>If hidden</source>
        <translation>深度失败时</translation>
    </message>
    <message>
        <source>The same where only the depth test does.</source>
        <translation>同上，用于仅未通过深度测试的地方。</translation>
    </message>
    <message>
        <source>Bits read</source>
        <translation>读取掩码</translation>
    </message>
    <message>
        <source>Only these bits are compared.</source>
        <translation>只比较这些位。</translation>
    </message>
    <message>
        <source>Bits written</source>
        <translation>写入掩码</translation>
    </message>
    <message>
        <source>Only these bits change.</source>
        <translation>只改变这些位。</translation>
    </message>
</context>
<context>
    <name>features/surface</name>
    <message>
        <source>Surface</source>
        <translation>表面</translation>
    </message>
    <message>
        <source>The colour of the material and how it reflects light.</source>
        <translation>材质的颜色及其反射光线的方式。</translation>
    </message>
    <message>
        <source>Workflow</source>
        <translation>工作流</translation>
    </message>
    <message>
        <source>Which maps describe the surface. Each workflow is shaded as it is, and keeps its own values.</source>
        <translation>用哪些贴图描述表面。每种工作流按原样着色，并保留各自的值。</translation>
    </message>
    <message>
        <source>Metal-rough</source>
        <translation>金属/粗糙</translation>
    </message>
    <message>
        <source>Spec-gloss</source>
        <translation>高光/光泽</translation>
    </message>
    <message>
        <source>Base colour</source>
        <translation>基础色</translation>
    </message>
    <message>
        <source>The colour of a non-metal, or of a metal&apos;s reflection.</source>
        <translation>非金属的颜色，或金属反射的颜色。</translation>
    </message>
    <message>
        <source>Metallic</source>
        <translation>金属度</translation>
    </message>
    <message>
        <source>1 for bare metal, and 0 for everything else.</source>
        <translation>裸露的金属为 1，其他都为 0。</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>粗糙度</translation>
    </message>
    <message>
        <source>0 is a mirror, and 1 is matte.</source>
        <translation>0 为镜面，1 为哑光。</translation>
    </message>
    <message>
        <source>Diffuse</source>
        <translation>漫反射</translation>
    </message>
    <message>
        <source>The colour of scattered light. Black for bare metal.</source>
        <translation>散射光的颜色。裸露的金属为黑色。</translation>
    </message>
    <message>
        <source>Specular</source>
        <translation>高光</translation>
    </message>
    <message>
        <source>The colour of the reflection, seen head on.</source>
        <translation>正视时反射的颜色。</translation>
    </message>
    <message>
        <source>Glossiness</source>
        <translation>光泽度</translation>
    </message>
    <message>
        <source>1 is a mirror, and 0 is matte.</source>
        <translation>1 为镜面，0 为哑光。</translation>
    </message>
    <message>
        <source>Double-sided</source>
        <translation>双面</translation>
    </message>
    <message>
        <source>Draws the back of each triangle too, as for leaves and cloth.</source>
        <translation>同时绘制每个三角形的背面，适合树叶和布料。</translation>
    </message>
</context>
<context>
    <name>features/transmission</name>
    <message>
        <source>Transmission</source>
        <translation>透射</translation>
    </message>
    <message>
        <source>Shows what is behind, as glass and gems do. The base colour tints it, and roughness frosts it.</source>
        <translation>像玻璃和宝石一样透出背后的景物。基础色为其染色，粗糙度产生磨砂效果。</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>The share of the matte light that passes through instead. Metal lets none through.</source>
        <translation>漫反射光中改为穿透的比例。金属不透光。</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>形体</translation>
    </message>
    <message>
        <source>A window is thin and blended, so other objects show through it. A sheet is thin and shows the environment alone. A solid bends the environment and absorbs light.</source>
        <translation>窗玻璃很薄且使用混合，能透出其他物体。薄片很薄，只透出环境。实体会折射环境并吸收光线。</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗玻璃</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>薄片</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>实体</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>厚度</translation>
    </message>
    <message>
        <source>How far light travels inside, in the model&apos;s units.</source>
        <translation>光在内部穿行的距离，以模型的单位计。</translation>
    </message>
    <message>
        <source>Inner colour</source>
        <translation>衰减颜色</translation>
    </message>
    <message>
        <source>What white light has become at the inner distance.</source>
        <translation>白光经过衰减距离后变成的颜色。</translation>
    </message>
    <message>
        <source>Inner distance</source>
        <translation>衰减距离</translation>
    </message>
    <message>
        <source>In the model&apos;s units. The shorter it is, the deeper the colour.</source>
        <translation>以模型的单位计。越短，颜色越深。</translation>
    </message>
</context>
<context>
    <name>features/unlit</name>
    <message>
        <source>Unlit</source>
        <translation>无光照</translation>
    </message>
    <message>
        <source>Shows the base colour as it is. Lights, glow and coats have no effect, and cost nothing.</source>
        <translation>按原样显示基础色。灯光、自发光和涂层不起作用，也没有开销。</translation>
    </message>
</context>
<context>
    <name>features/uv</name>
    <message>
        <source>UV transform</source>
        <translation>UV 变换</translation>
    </message>
    <message>
        <source>Tiles, turns and shifts every texture and pattern on the first UV set.</source>
        <translation>平铺、旋转和偏移第一套 UV 上的所有纹理和图案。</translation>
    </message>
    <message>
        <source>Tiling</source>
        <translation>平铺</translation>
    </message>
    <message>
        <source>How often the maps repeat across and down. A negative number mirrors them.</source>
        <translation>贴图横向和纵向重复的次数。负数表示镜像。</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Turns the maps about the UV origin. Normal maps turn with them.</source>
        <translation>绕 UV 原点旋转贴图。法线贴图随之旋转。</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Shifts the maps, in tiles. A texture or a wire here distorts them.</source>
        <translation>偏移贴图，以平铺单元计。在此使用纹理或连线可产生扭曲。</translation>
    </message>
</context>
<context>
    <name>features/wear</name>
    <message>
        <source>Wear</source>
        <translation>磨损</translation>
    </message>
    <message>
        <source>Rubs the surface pale and dull in patches. Creases are spared, whether from a weave or an occlusion map.</source>
        <translation>将表面成片地磨得发白、失去光泽。织纹或遮蔽贴图中的缝隙不受影响。</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>程度</translation>
    </message>
    <message>
        <source>How worn it is. A map puts the wear on knees, cuffs and seams.</source>
        <translation>磨损的程度。用贴图可将磨损放在膝盖、袖口和接缝处。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>The colour under the dye.</source>
        <translation>染料之下的颜色。</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>粗糙度</translation>
    </message>
    <message>
        <source>Of the worn parts. Wool wears shiny, and most other cloth dull.</source>
        <translation>磨损处的粗糙度。羊毛会磨得发亮，其他多数布料则变得暗哑。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>How many patches span one UV square. Unequal numbers give streaks.</source>
        <translation>一个 UV 单元内的斑块数。两个值不等时形成条痕。</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>斑块</translation>
    </message>
    <message>
        <source>At 0 the wear is even.</source>
        <translation>为 0 时磨损是均匀的。</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>平整</translation>
    </message>
    <message>
        <source>How far the bumps are rubbed away.</source>
        <translation>凹凸被磨平的程度。</translation>
    </message>
</context>
<context>
    <name>features/weave</name>
    <message>
        <source>Weave</source>
        <translation>编织</translation>
    </message>
    <message>
        <source>Weaves the surface from threads, by a draft that you choose or draw. Anisotropy follows the threads.</source>
        <translation>按选择或绘制的组织图，用纱线织出表面。各向异性跟随纱线方向。</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>组织图</translation>
    </message>
    <message>
        <source>At which crossings the warp lies over the weft.</source>
        <translation>经线在哪些交织点上压住纬线。</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>纱线数</translation>
    </message>
    <message>
        <source>How many span one UV square, across and down. Multiples of the draft&apos;s size tile.</source>
        <translation>一个 UV 单元内横向和纵向的根数。取组织图尺寸的倍数可无缝平铺。</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>经线</translation>
    </message>
    <message>
        <source>Tints the threads that run down. It multiplies the surface&apos;s colour, so a print stays.</source>
        <translation>为纵向的纱线染色。它与表面颜色相乘，因此印花得以保留。</translation>
    </message>
    <message>
        <source>Weft</source>
        <translation>纬线</translation>
    </message>
    <message>
        <source>Tints the threads that run across.</source>
        <translation>为横向的纱线染色。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>The width of a thread, as a share of their spacing.</source>
        <translation>纱线宽度占间距的比例。</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>How round the threads are. From afar, deeper cloth is duller.</source>
        <translation>纱线的圆润程度。远看时，越深的布料越暗哑。</translation>
    </message>
    <message>
        <source>Creases</source>
        <translation>缝隙</translation>
    </message>
    <message>
        <source>How dark it is between the threads.</source>
        <translation>纱线之间的暗度。</translation>
    </message>
    <message>
        <source>Twist</source>
        <translation>捻度</translation>
    </message>
    <message>
        <source>How much a thread&apos;s strands show from close up: 0 for silk, and 1 for wool.</source>
        <translation>近看时纱线股纹的明显程度：丝绸为 0，羊毛为 1。</translation>
    </message>
    <message>
        <source>Slubs</source>
        <translation>竹节</translation>
    </message>
    <message>
        <source>Light and dark streaks along the threads, as in linen and denim.</source>
        <translation>沿纱线的明暗条纹，如亚麻和牛仔布。</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Where the surface is woven.</source>
        <translation>表面上有织纹的区域。</translation>
    </message>
</context>
<context>
    <name>features/wetness</name>
    <message>
        <source>Wetness</source>
        <translation>湿润</translation>
    </message>
    <message>
        <source>Lets the weather wet this material: it darkens and shines, puddles fill and water runs down walls. The scene&apos;s one wetness drives it, from the Scene tab or from the game.</source>
        <translation>让天气打湿此材质：表面变暗发亮，水洼积水，水沿墙面流下。由场景统一的湿度驱动，可在“场景”选项卡或游戏中设置。</translation>
    </message>
    <message>
        <source>Porosity</source>
        <translation>孔隙度</translation>
    </message>
    <message>
        <source>How much it darkens as it soaks: 1 for brick and cloth, 0 for plastic and glaze. Metal never does.</source>
        <translation>吸水后变暗的程度：砖和布料为 1，塑料和釉面为 0。金属不会变暗。</translation>
    </message>
    <message>
        <source>Of the film of water over it. A smoother surface keeps its own, and puddles are mirrors.</source>
        <translation>表面水膜的粗糙度。更光滑的表面保持原值，水洼则为镜面。</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>平整</translation>
    </message>
    <message>
        <source>How far the film evens out the bumps.</source>
        <translation>水膜抹平凹凸的程度。</translation>
    </message>
    <message>
        <source>Puddles</source>
        <translation>水洼</translation>
    </message>
    <message>
        <source>The height that water rises to on level ground, at full wetness. 0 gives no puddles.</source>
        <translation>湿度最大时，水在平地上涨到的高度。0 表示没有水洼。</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Black fills first. While Parallax is on, its height is used instead.</source>
        <translation>黑色处先积水。开启视差时，改用视差的高度。</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>斑块</translation>
    </message>
    <message>
        <source>Gathers the water in broad hollows that do not repeat. At 0 it stands equally high everywhere.</source>
        <translation>使水聚集在不重复的大片洼地中。为 0 时各处水位相同。</translation>
    </message>
    <message>
        <source>Patch size</source>
        <translation>斑块大小</translation>
    </message>
    <message>
        <source>In world units.</source>
        <translation>以世界单位计。</translation>
    </message>
    <message>
        <source>Murk</source>
        <translation>浑浊度</translation>
    </message>
    <message>
        <source>Darkens the bottom of deep puddles, so that their reflections stand out. 0 is clear water.</source>
        <translation>压暗深水洼的底部，使倒影更突出。0 为清水。</translation>
    </message>
    <message>
        <source>Ripples</source>
        <translation>涟漪</translation>
    </message>
    <message>
        <source>The rings of raindrops in puddles. Rain falls at a wetness above 0.7.</source>
        <translation>雨滴在水洼中激起的波纹。湿度超过 0.7 时下雨。</translation>
    </message>
    <message>
        <source>Ripple size</source>
        <translation>涟漪大小</translation>
    </message>
    <message>
        <source>How wide a ring grows, in world units.</source>
        <translation>波纹扩散的宽度，以世界单位计。</translation>
    </message>
    <message>
        <source>Streaks</source>
        <translation>水痕</translation>
    </message>
    <message>
        <source>Water keeps to tracks on walls, and runs down them while rain falls. At 0 a wall is evenly wet.</source>
        <translation>水在墙面上汇成水痕，下雨时沿其流下。为 0 时墙面均匀湿润。</translation>
    </message>
    <message>
        <source>Streak width</source>
        <translation>水痕宽度</translation>
    </message>
    <message>
        <source>Shelter</source>
        <translation>遮雨</translation>
    </message>
    <message>
        <source>Where it is 1, the surface stays dry. So does whatever faces down.</source>
        <translation>值为 1 的地方保持干燥，朝下的面也是如此。</translation>
    </message>
    <message>
        <source>Overhangs</source>
        <translation>屋檐遮挡</translation>
    </message>
    <message>
        <source>The model&apos;s own roofs and ledges keep what is under them dry. This is baked into the mesh for you.</source>
        <translation>模型自身的屋顶和檐口使其下方保持干燥。会自动烘焙到网格体中。</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>粗糙度</translation>
    </message>
</context>
<context>
    <name>features/xray</name>
    <message>
        <source>X-ray</source>
        <translation>透视</translation>
    </message>
    <message>
        <source>Shows the object&apos;s shape where something stands in front of it. It adds a pass.</source>
        <translation>在物体被遮挡处显示其形状。会增加一个渲染通道。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>It is neither lit nor exposed.</source>
        <translation>不受光照和曝光影响。</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>How much of the thing in front it covers.</source>
        <translation>盖住前方物体的程度。</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>描边</translation>
    </message>
    <message>
        <source>0 fills the shape evenly, and 1 leaves only its edges.</source>
        <translation>0 为均匀填充，1 只留下边缘。</translation>
    </message>
    <message>
        <source>Through itself</source>
        <translation>透过自身</translation>
    </message>
    <message>
        <source>Its own near parts count as standing in front, too. This shows the effect on a mesh with one material.</source>
        <translation>自身较近的部分也算作遮挡物。这样在只有一个材质的网格体上也能看到效果。</translation>
    </message>
</context>
<context>
    <name>keywords/fog</name>
    <message>
        <source>Fog</source>
        <translation>雾</translation>
    </message>
    <message>
        <source>Fades toward the frame&apos;s fog colour with distance, and faster near the ground.</source>
        <translation>随距离渐变为当前帧的雾色，靠近地面时更快。</translation>
    </message>
</context>
<context>
    <name>keywords/instancing</name>
    <message>
        <source>Instancing</source>
        <translation>实例化</translation>
    </message>
    <message>
        <source>Each instance brings a transform, which is applied before the object&apos;s.</source>
        <translation>每个实例带有一个变换，先于物体的变换应用。</translation>
    </message>
</context>
<context>
    <name>keywords/shadows</name>
    <message>
        <source>Shadows</source>
        <translation>阴影</translation>
    </message>
    <message>
        <source>The key light is shadowed by the game&apos;s depth texture, shadowMap.</source>
        <translation>主光的阴影来自游戏的深度纹理 shadowMap。</translation>
    </message>
</context>
<context>
    <name>keywords/skinning</name>
    <message>
        <source>Skinning</source>
        <translation>蒙皮</translation>
    </message>
    <message>
        <source>Four joints of the Skin block move each vertex.</source>
        <translation>每个顶点由 Skin 块中的四个关节驱动。</translation>
    </message>
</context>
<context>
    <name>nacre::AdvicePage</name>
    <message>
        <source>Savings</source>
        <translation>优化建议</translation>
    </message>
    <message>
        <source>%1 programs</source>
        <translation>%1 个程序</translation>
    </message>
    <message>
        <source>%1 instructions</source>
        <translation>%1 条指令</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Cannot Apply</source>
        <translation>无法应用</translation>
    </message>
    <message>
        <source>−1 program</source>
        <translation>−1 个程序</translation>
    </message>
    <message>
        <source>Savings by their price</source>
        <translation>按代价分类的优化建议</translation>
    </message>
    <message>
        <source>Looking for savings…</source>
        <translation>正在查找优化建议…</translation>
    </message>
    <message>
        <source>Same look (%1)</source>
        <translation>外观不变（%1）</translation>
    </message>
    <message>
        <source>Less for the game (%1)</source>
        <translation>游戏可用的变少（%1）</translation>
    </message>
    <message>
        <source>Changed look (%1)</source>
        <translation>外观改变（%1）</translation>
    </message>
    <message>
        <source>Too dear (%1)</source>
        <translation>开销过大（%1）</translation>
    </message>
    <message>
        <source>still %1 too many</source>
        <translation>仍超出 %1 个</translation>
    </message>
    <message>
        <source>meets the budget</source>
        <translation>符合预算</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Raise the budget to %1</source>
        <translation>将预算提高到 %1</translation>
    </message>
    <message>
        <source>Nothing is given up, and the pack stays as large as it is.</source>
        <translation>不放弃任何内容，资源包的大小不变。</translation>
    </message>
    <message>
        <source>Nothing more can be saved for free. The lists beside this one say what the project could give up.</source>
        <translation>已没有无代价的节省。旁边的列表列出了项目可以放弃的内容。</translation>
    </message>
    <message>
        <source>The project is within its budgets. No feature idles, no material could share another&apos;s programs, and no runtime switch is better dynamic.</source>
        <translation>项目在预算之内。没有闲置的功能，没有材质能共用其他材质的程序，也没有运行时开关更适合改为动态。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Ship no texture larger than %1 on a side</source>
        <translation>发布的纹理边长不超过 %1</translation>
    </message>
    <message>
        <source>Larger ones are halved until they fit. Your image files stay as they are.</source>
        <translation>更大的纹理会逐次减半，直到符合要求。你的图像文件保持不变。</translation>
    </message>
    <message>
        <source>%1 more follow once these are dealt with.</source>
        <translation>处理完这些后还有 %1 项。</translation>
    </message>
</context>
<context>
    <name>nacre::Assignments</name>
    <message>
        <source>Clear %1</source>
        <translation>清除%1</translation>
    </message>
    <message>
        <source>Assign to %1</source>
        <translation>指定给 %1</translation>
    </message>
</context>
<context>
    <name>nacre::BakeDialog</name>
    <message>
        <source>Use Bake</source>
        <translation>使用烘焙结果</translation>
    </message>
    <message>
        <source>Use the image in place of the nodes</source>
        <translation>用图像代替这些节点</translation>
    </message>
    <message>
        <source>Bake %1</source>
        <translation>烘焙%1</translation>
    </message>
    <message>
        <source>%1 × %1</source>
        <translation>%1 × %1</translation>
    </message>
    <message>
        <source>Bake</source>
        <translation>烘焙</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>An image cannot stand in for this output: %1.</source>
        <translation>图像无法代替此输出：%1。</translation>
    </message>
    <message>
        <source>With the image in their place, %1 would no longer change it.</source>
        <translation>换成图像后，%1 将不再影响它。</translation>
    </message>
    <message>
        <source>The image holds one UV square, and goes into the textures folder beside the material. The old nodes stay in the graph, and no longer ship.</source>
        <translation>图像包含一个 UV 单元，保存在材质旁的 textures 文件夹中。原节点留在节点图里，但不再导出。</translation>
    </message>
    <message>
        <source>the parameter %1</source>
        <translation>参数 %1</translation>
    </message>
    <message>
        <source>the instance %1</source>
        <translation>实例 %1</translation>
    </message>
    <message>
        <source>Baked %1</source>
        <translation>已烘焙 %1</translation>
    </message>
    <message>
        <source>Baked %1. The nodes have changed since, so they stay in use.</source>
        <translation>已烘焙 %1。节点在此期间已被修改，因此仍继续使用节点。</translation>
    </message>
</context>
<context>
    <name>nacre::BlockSection</name>
    <message>
        <source>The material sets %1, and there is no such input.</source>
        <translation>材质设置了 %1，但没有这个输入。</translation>
    </message>
    <message>
        <source>Remove from the material</source>
        <translation>从材质中移除</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
</context>
<context>
    <name>nacre::ChoiceEditor</name>
    <message>
        <source>Mixed</source>
        <translation>多个值</translation>
    </message>
</context>
<context>
    <name>nacre::ClashDialog</name>
    <message>
        <source>Keep mine</source>
        <translation>保留现有</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>两者都保留</translation>
    </message>
    <message>
        <source>Has unsaved edits. Differs in %1</source>
        <translation>有未保存的修改。不同之处：%1</translation>
    </message>
    <message>
        <source>Differs in %1</source>
        <translation>不同之处：%1</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Already in the Project</source>
        <translation>项目中已存在</translation>
    </message>
    <message>
        <source>Sets each of those below</source>
        <translation>统一设置以下各项</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>The project has another version of this material</source>
        <translation>项目中已有此材质的另一个版本</translation>
    </message>
    <message>
        <source>The project has other versions of %1 materials</source>
        <translation>项目中已有 %1 个材质的其他版本</translation>
    </message>
    <message>
        <source>Replacing overwrites the files that differ. If you keep both, the new one gets a number.</source>
        <translation>替换会覆盖不同的文件。若两者都保留，新材质的名称会加上编号。</translation>
    </message>
</context>
<context>
    <name>nacre::CodePanel</name>
    <message>
        <source>Vertex</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>Fragment</source>
        <translation>片元</translation>
    </message>
    <message>
        <source>Generated GLSL</source>
        <translation>生成的 GLSL</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Find Next</source>
        <translation>查找下一个</translation>
    </message>
    <message>
        <source>Find Previous</source>
        <translation>查找上一个</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>渲染通道</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Find in the code</source>
        <translation>在代码中查找</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>复制代码</translation>
    </message>
    <message>
        <source>No material</source>
        <translation>没有材质</translation>
    </message>
    <message>
        <source>%1 lines</source>
        <translation>%1 行</translation>
    </message>
</context>
<context>
    <name>nacre::ColorArea</name>
    <message>
        <source>Hue strip</source>
        <translation>色相条</translation>
    </message>
    <message>
        <source>Saturation and value</source>
        <translation>饱和度和明度</translation>
    </message>
</context>
<context>
    <name>nacre::ColorPicker</name>
    <message>
        <source>Colour picker</source>
        <translation>拾色器</translation>
    </message>
    <message>
        <source>Old</source>
        <translation>原色</translation>
    </message>
    <message>
        <source>Back to the old colour</source>
        <translation>恢复原来的颜色</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新色</translation>
    </message>
    <message>
        <source>Keep the new colour</source>
        <translation>保留新的颜色</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>十六进制</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>色相</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>饱和度</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>明度</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>强度</translation>
    </message>
    <message>
        <source> stops</source>
        <translation> 档</translation>
    </message>
    <message>
        <source>Each stop doubles the light</source>
        <translation>每增加一档，光量加倍</translation>
    </message>
    <message>
        <source>Recent colour %1</source>
        <translation>最近使用的颜色 %1</translation>
    </message>
</context>
<context>
    <name>nacre::ColorSwatch</name>
    <message>
        <source>Mixed</source>
        <translation>多个值</translation>
    </message>
</context>
<context>
    <name>nacre::ComparisonView</name>
    <message>
        <source>Difference</source>
        <translation>差值</translation>
    </message>
    <message>
        <source>Before, after, and their difference</source>
        <translation>转换前、转换后及两者的差异</translation>
    </message>
    <message>
        <source>%1 levels</source>
        <translation>%1 级</translation>
    </message>
</context>
<context>
    <name>nacre::ConflictBar</name>
    <message>
        <source>Keep Mine</source>
        <translation>保留我的修改</translation>
    </message>
    <message>
        <source>The file stays as it is until you save</source>
        <translation>保存之前，文件保持不变</translation>
    </message>
    <message>
        <source>%1 was changed outside Nacre, and has unsaved edits here.</source>
        <translation>%1 已在 Nacre 之外被修改，而这里有未保存的修改。</translation>
    </message>
    <message>
        <source>%1 was changed outside Nacre, and cannot be read now.</source>
        <translation>%1 已在 Nacre 之外被修改，现在无法读取。</translation>
    </message>
    <message>
        <source>%1 was removed outside Nacre, and has unsaved edits here.</source>
        <translation>%1 已在 Nacre 之外被删除，而这里有未保存的修改。</translation>
    </message>
    <message>
        <source>Load Theirs</source>
        <translation>加载外部版本</translation>
    </message>
    <message>
        <source>Discard Mine</source>
        <translation>放弃我的修改</translation>
    </message>
    <message>
        <source>Undo brings your edits back</source>
        <translation>撤销可以找回你的修改</translation>
    </message>
</context>
<context>
    <name>nacre::ConstantEditor</name>
    <message>
        <source>Mixed</source>
        <translation>多个值</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>最大</translation>
    </message>
</context>
<context>
    <name>nacre::ConvertDialog</name>
    <message>
        <source>Metal-rough</source>
        <translation>金属/粗糙</translation>
    </message>
    <message>
        <source>Spec-gloss</source>
        <translation>高光/光泽</translation>
    </message>
    <message>
        <source>%1, as it is</source>
        <translation>%1（当前）</translation>
    </message>
    <message>
        <source>%1, converted</source>
        <translation>%1（转换后）</translation>
    </message>
    <message>
        <source>Write new images</source>
        <translation>写入新图像</translation>
    </message>
    <message>
        <source>Use a node</source>
        <translation>使用节点</translation>
    </message>
    <message>
        <source>Convert %1 to %2</source>
        <translation>将 %1 转换为%2</translation>
    </message>
    <message>
        <source>Textures that must change</source>
        <translation>需要更改的纹理</translation>
    </message>
    <message>
        <source>New images cost the shader nothing. A node keeps the images that you have, and converts them in every pixel.</source>
        <translation>新图像不增加着色器开销。节点则保留现有图像，并逐像素转换。</translation>
    </message>
    <message>
        <source>Convert</source>
        <translation>转换</translation>
    </message>
    <message>
        <source>Converting…</source>
        <translation>正在转换…</translation>
    </message>
    <message>
        <source>Reflectance differs by</source>
        <translation>反射率差异</translation>
    </message>
    <message>
        <source>Pictures differ by</source>
        <translation>画面差异</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>没有画面</translation>
    </message>
    <message>
        <source>The two look the same, but for the bright spots in the difference.</source>
        <translation>除差异图中的亮点外，两者看起来相同。</translation>
    </message>
    <message>
        <source>The two look the same.</source>
        <translation>两者看起来相同。</translation>
    </message>
    <message>
        <source>Instances that override the surface stay %1, and look as they do now: %2 in all.</source>
        <translation>覆盖了表面的实例仍为%1，外观不变：共 %2 个。</translation>
    </message>
    <message>
        <source>Convert to %1</source>
        <translation>转换为%1</translation>
    </message>
    <message>
        <source>Cannot Convert</source>
        <translation>无法转换</translation>
    </message>
</context>
<context>
    <name>nacre::CountsLabel</name>
    <message>
        <source>possible</source>
        <translation>种可能</translation>
    </message>
    <message>
        <source>Every valid mix of features, maps, passes and keywords</source>
        <translation>特性、贴图、渲染通道和关键字的所有有效组合</translation>
    </message>
    <message>
        <source>needed</source>
        <translation>种需要</translation>
    </message>
    <message>
        <source>Those that this project&apos;s materials can ask for</source>
        <translation>此项目的材质可能用到的变体</translation>
    </message>
    <message>
        <source>programs</source>
        <translation>个程序</translation>
    </message>
    <message>
        <source>What ships, once variants with the same code are merged</source>
        <translation>合并代码相同的变体后，实际导出的数量</translation>
    </message>
    <message>
        <source>over budget</source>
        <translation>超出预算</translation>
    </message>
</context>
<context>
    <name>nacre::DockLayout</name>
    <message>
        <source>&amp;Enlarge the Graph</source>
        <translation>放大节点图(&amp;E)</translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation>视口</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
</context>
<context>
    <name>nacre::Document</name>
    <message>
        <source>Reload from Disk</source>
        <translation>从磁盘重新加载</translation>
    </message>
    <message>
        <source>Recover Unsaved Edits</source>
        <translation>恢复未保存的修改</translation>
    </message>
    <message>
        <source>Paint Flow</source>
        <translation>绘制流向</translation>
    </message>
    <message>
        <source>Set Up Flow Map</source>
        <translation>设置流向图</translation>
    </message>
    <message>
        <source>Recover Unsaved Strokes</source>
        <translation>恢复未保存的笔画</translation>
    </message>
    <message>
        <source>Relink Textures</source>
        <translation>重新链接纹理</translation>
    </message>
</context>
<context>
    <name>nacre::DraftCanvas</name>
    <message>
        <source>The pale warp runs down, and the blue weft across. Click or drag to change which is on top, or use the arrow keys and Space.</source>
        <translation>浅色的经线为纵向，蓝色的纬线为横向。单击或拖动可改变谁在上面，也可以使用方向键和空格键。</translation>
    </message>
</context>
<context>
    <name>nacre::ExportDialog</name>
    <message>
        <source>Exporting %1</source>
        <translation>正在导出 %1</translation>
    </message>
    <message>
        <source>Checking the materials…</source>
        <translation>正在检查材质…</translation>
    </message>
    <message>
        <source>Sizes by kind</source>
        <translation>各类内容的大小</translation>
    </message>
    <message>
        <source>The largest items</source>
        <translation>最大的内容</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>The largest</source>
        <translation>最大的内容</translation>
    </message>
    <message>
        <source>Writing the pack…</source>
        <translation>正在写入资源包…</translation>
    </message>
    <message>
        <source>Programs: %1 of %2   ·   Textures: %3 of %4</source>
        <translation>程序：%1 / %2   ·   纹理：%3 / %4</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>已取消导出。</translation>
    </message>
    <message>
        <source>Nothing was exported. Problems says why.</source>
        <translation>未导出任何内容。原因见“问题”面板。</translation>
    </message>
    <message>
        <source>Exported %1: %2 programs, %3</source>
        <translation>已导出 %1：%2 个程序，%3</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Materials: %1   ·   Textures: %2   ·   Shader stages: %3, with %4 from the cache</source>
        <translation>材质：%1   ·   纹理：%2   ·   着色器阶段：%3，其中 %4 个来自缓存</translation>
    </message>
    <message>
        <source>Warnings: %1. Problems lists them.</source>
        <translation>警告：%1。详见“问题”面板。</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>Programs for %1</source>
        <translation>%1 程序</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>网格体</translation>
    </message>
    <message>
        <source>Lighting</source>
        <translation>光照</translation>
    </message>
    <message>
        <source>Values and index</source>
        <translation>数值和索引</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Its names for C and C++ are in %1.</source>
        <translation>供 C 和 C++ 使用的名称在 %1 中。</translation>
    </message>
</context>
<context>
    <name>nacre::FeaturePanel</name>
    <message>
        <source>No input or feature has that name.</source>
        <translation>没有此名称的输入或特性。</translation>
    </message>
    <message>
        <source>Filter the inputs and features</source>
        <translation>筛选输入和特性</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>清除筛选</translation>
    </message>
    <message>
        <source>Filter the Inputs</source>
        <translation>筛选输入</translation>
    </message>
    <message>
        <source>No material</source>
        <translation>没有材质</translation>
    </message>
    <message>
        <source>Editing %1 materials</source>
        <translation>正在编辑 %1 个材质</translation>
    </message>
    <message>
        <source>Drop a texture folder, or choose New Material.</source>
        <translation>拖入纹理文件夹，或选择“新建材质”。</translation>
    </message>
    <message>
        <source>It cannot be opened. Problems says why.</source>
        <translation>无法打开。原因见“问题”面板。</translation>
    </message>
    <message>
        <source>Instance of %1 · overrides are marked</source>
        <translation>%1 的实例 · 覆盖项已标出</translation>
    </message>
</context>
<context>
    <name>nacre::FeatureSection</name>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>The kind of switch, or reset</source>
        <translation>开关类型或重置</translation>
    </message>
    <message>
        <source>Menu of %1</source>
        <translation>%1的菜单</translation>
    </message>
    <message>
        <source>Every material has this</source>
        <translation>每个材质都有此特性</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>运行时</translation>
    </message>
    <message>
        <source>Dynamic</source>
        <translation>动态</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>多个值</translation>
    </message>
    <message>
        <source>1 program</source>
        <translation>1 个程序</translation>
    </message>
    <message>
        <source>%1 programs</source>
        <translation>%1 个程序</translation>
    </message>
    <message>
        <source>adds %1 to the project</source>
        <translation>会使项目增加 %1</translation>
    </message>
    <message>
        <source>saves the project %1</source>
        <translation>会为项目节省 %1</translation>
    </message>
    <message>
        <source>leaves the number of programs as it is</source>
        <translation>不会改变程序数量</translation>
    </message>
    <message>
        <source>Switching it off %1.</source>
        <translation>关闭它%1。</translation>
    </message>
    <message>
        <source>Switching it on %1.</source>
        <translation>开启它%1。</translation>
    </message>
    <message>
        <source>This shader: %1 instructions, %2 texture fetches.</source>
        <translation>此着色器：指令 %1，纹理采样 %2。</translation>
    </message>
    <message>
        <source>%1 prog.</source>
        <translation>%1 程序</translation>
    </message>
    <message>
        <source>%1 instr.</source>
        <translation>%1 指令</translation>
    </message>
    <message>
        <source>Revert %1</source>
        <translation>还原%1</translation>
    </message>
    <message>
        <source>Static: fixed for this material</source>
        <translation>静态：对此材质固定不变</translation>
    </message>
    <message>
        <source>Runtime: the game flips it; both sides ship</source>
        <translation>运行时：由游戏切换，两种状态都导出</translation>
    </message>
    <message>
        <source>Dynamic: the game flips it; one dearer program</source>
        <translation>动态：由游戏切换，只有一个开销较高的程序</translation>
    </message>
    <message>
        <source>Change the Switch of %1</source>
        <translation>更改%1的开关类型</translation>
    </message>
    <message>
        <source>Revert All Inputs</source>
        <translation>还原所有输入</translation>
    </message>
    <message>
        <source>Reset All Inputs</source>
        <translation>重置所有输入</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>重置%1</translation>
    </message>
    <message>
        <source>Fit %1 to the Tiling</source>
        <translation>使%1适应平铺</translation>
    </message>
    <message>
        <source>With this tiling and these UVs, about %1 of these span the model.</source>
        <translation>按当前的平铺和 UV，模型上大约横跨 %1 个。</translation>
    </message>
    <message>
        <source>Fit the count to the model</source>
        <translation>使数量适应模型</translation>
    </message>
</context>
<context>
    <name>nacre::FileDrop</name>
    <message>
        <source>Imported %1</source>
        <translation>已导入 %1</translation>
    </message>
    <message>
        <source>%1 materials</source>
        <translation>%1 个材质</translation>
    </message>
    <message>
        <source>Import Texture &amp;Folder…</source>
        <translation>导入纹理文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Import a texture folder</source>
        <translation>导入纹理文件夹</translation>
    </message>
    <message>
        <source>Import Te&amp;xtures, Model or HDR…</source>
        <translation>导入纹理、模型或 HDR(&amp;X)…</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Cannot Use That</source>
        <translation>无法使用</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>正在导入…</translation>
    </message>
    <message>
        <source>Cannot Import</source>
        <translation>无法导入</translation>
    </message>
    <message>
        <source>Add Textures</source>
        <translation>添加纹理</translation>
    </message>
    <message>
        <source>Added to %1</source>
        <translation>已添加到 %1</translation>
    </message>
</context>
<context>
    <name>nacre::FlowPainter</name>
    <message>
        <source>&amp;Paint Flow</source>
        <translation>绘制流向(&amp;P)</translation>
    </message>
    <message>
        <source>New &amp;Flow Map…</source>
        <translation>新建流向图(&amp;F)…</translation>
    </message>
    <message>
        <source>Paint flow</source>
        <translation>绘制流向</translation>
    </message>
    <message>
        <source>Paint the currents that carry this material&apos;s textures (Ctrl+P)</source>
        <translation>绘制带动此材质纹理的水流 (Ctrl+P)</translation>
    </message>
    <message>
        <source>Opening the flow map…</source>
        <translation>正在打开流向图…</translation>
    </message>
    <message>
        <source>Cannot Paint Flow</source>
        <translation>无法绘制流向</translation>
    </message>
    <message>
        <source>%1 × %1</source>
        <translation>%1 × %1</translation>
    </message>
    <message>
        <source>New Flow Map</source>
        <translation>新建流向图</translation>
    </message>
    <message>
        <source>The map starts at rest, as a PNG beside the material.

Size:</source>
        <translation>流向图初始为静止，以 PNG 保存在材质旁。

尺寸：</translation>
    </message>
</context>
<context>
    <name>nacre::FlowPanel</name>
    <message>
        <source>Comb</source>
        <translation>梳理</translation>
    </message>
    <message>
        <source>Vortex</source>
        <translation>漩涡</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Drag the way that it should flow.</source>
        <translation>沿希望的流向拖动。</translation>
    </message>
    <message>
        <source>Click or drag to make eddies.</source>
        <translation>单击或拖动以生成漩涡。</translation>
    </message>
    <message>
        <source>Evens out the currents under the brush.</source>
        <translation>使笔刷下的水流变得均匀。</translation>
    </message>
    <message>
        <source>Brings the surface to rest.</source>
        <translation>使表面恢复静止。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation>顺时针</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>环绕</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>箭头</translation>
    </message>
    <message>
        <source>Keys 1 to 4</source>
        <translation>按键 1 到 4</translation>
    </message>
    <message>
        <source>The brush&apos;s width, as a share of the map&apos;s. Keys [ and ]</source>
        <translation>笔刷宽度占贴图宽度的比例。按键 [ 和 ]</translation>
    </message>
    <message>
        <source>A pen&apos;s pressure scales it</source>
        <translation>受压感笔的压力影响</translation>
    </message>
    <message>
        <source>On the flat map, a stroke over one edge comes back at the other</source>
        <translation>在平面贴图上，越过一侧边缘的笔画会从另一侧回来</translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation>缩小笔刷</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>放大笔刷</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>Shift+arrows: paint    Enter: dab
Wheel: zoom    Middle-drag: pan    F: fit</source>
        <translation>Shift+方向键：绘制    Enter：点一下
滚轮：缩放    中键拖动：平移    F：适应</translation>
    </message>
</context>
<context>
    <name>nacre::Fold</name>
    <message>
        <source>Fold or unfold %1</source>
        <translation>折叠或展开%1</translation>
    </message>
</context>
<context>
    <name>nacre::Funnel</name>
    <message>
        <source>Variant counts</source>
        <translation>变体数量</translation>
    </message>
    <message>
        <source>%1 %2: %3</source>
        <translation>%1 %2：%3</translation>
    </message>
    <message>
        <source>The bars are on a logarithmic scale.</source>
        <translation>条形图使用对数刻度。</translation>
    </message>
    <message>
        <source>programs (limit %1)</source>
        <translation>个程序（上限 %1）</translation>
    </message>
</context>
<context>
    <name>nacre::GltfDialog</name>
    <message>
        <source>Export as glTF</source>
        <translation>导出为 glTF</translation>
    </message>
    <message>
        <source>Binary glTF (*.glb)</source>
        <translation>二进制 glTF (*.glb)</translation>
    </message>
    <message>
        <source>Cannot Export as glTF</source>
        <translation>无法导出为 glTF</translation>
    </message>
    <message>
        <source>Exporting %1…</source>
        <translation>正在导出 %1…</translation>
    </message>
    <message>
        <source>Exported %1, %2. Problems lists files from outside the project.</source>
        <translation>已导出 %1，%2。来自项目之外的文件见“问题”面板。</translation>
    </message>
    <message>
        <source>Exported %1, %2</source>
        <translation>已导出 %1，%2</translation>
    </message>
    <message>
        <source>Exported %1, %2. Problems lists what differs.</source>
        <translation>已导出 %1，%2。差异见“问题”面板。</translation>
    </message>
    <message>
        <source>Export as &amp;glTF…</source>
        <translation>导出为 glTF(&amp;G)…</translation>
    </message>
    <message>
        <source>Shader ball</source>
        <translation>材质球</translation>
    </message>
    <message>
        <source>Export %1 as glTF</source>
        <translation>将 %1 导出为 glTF</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>%1 × %1</source>
        <translation>%1 × %1</translation>
    </message>
    <message>
        <source>For Unity, Unreal, Godot and Blender. Images keep their size. Nodes and patterns are baked: as tiles where they repeat, and otherwise for this mesh.</source>
        <translation>适用于 Unity、Unreal、Godot 和 Blender。图像保持原尺寸。节点和图案会被烘焙：可重复的烘焙为平铺贴图，其余针对此网格体烘焙。</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>网格体</translation>
    </message>
    <message>
        <source>Baked textures</source>
        <translation>烘焙纹理</translation>
    </message>
</context>
<context>
    <name>nacre::GraphActions</name>
    <message>
        <source>Add Node…</source>
        <translation>添加节点…</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>注释框</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Mute or Unmute</source>
        <translation>屏蔽或取消屏蔽</translation>
    </message>
    <message>
        <source>Save as Node…</source>
        <translation>另存为节点…</translation>
    </message>
    <message>
        <source>Expand Node</source>
        <translation>展开节点</translation>
    </message>
    <message>
        <source>Bake to Image…</source>
        <translation>烘焙为图像…</translation>
    </message>
    <message>
        <source>Align Left</source>
        <translation>左对齐</translation>
    </message>
    <message>
        <source>Align Right</source>
        <translation>右对齐</translation>
    </message>
    <message>
        <source>Align Top</source>
        <translation>顶部对齐</translation>
    </message>
    <message>
        <source>Align Bottom</source>
        <translation>底部对齐</translation>
    </message>
    <message>
        <source>Spread Across</source>
        <translation>水平分布</translation>
    </message>
    <message>
        <source>Spread Down</source>
        <translation>垂直分布</translation>
    </message>
    <message>
        <source>Lay Out</source>
        <translation>自动排列</translation>
    </message>
    <message>
        <source>Zoom to Fit</source>
        <translation>缩放至合适大小</translation>
    </message>
    <message>
        <source>Thumbnails</source>
        <translation>缩略图</translation>
    </message>
    <message>
        <source>Insert Node…</source>
        <translation>插入节点…</translation>
    </message>
    <message>
        <source>Add Reroute</source>
        <translation>添加转接点</translation>
    </message>
    <message>
        <source>Remove Wire</source>
        <translation>移除连线</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>对齐</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Baking…</source>
        <translation>正在烘焙…</translation>
    </message>
    <message>
        <source>Cannot Bake</source>
        <translation>无法烘焙</translation>
    </message>
    <message>
        <source>Wires…</source>
        <translation>连线…</translation>
    </message>
    <message>
        <source>Fold or Unfold Features</source>
        <translation>折叠或展开功能</translation>
    </message>
    <message>
        <source>Select the Box to the Left</source>
        <translation>选择左侧的节点</translation>
    </message>
    <message>
        <source>Select the Box to the Right</source>
        <translation>选择右侧的节点</translation>
    </message>
    <message>
        <source>Select the Box Above</source>
        <translation>选择上方的节点</translation>
    </message>
    <message>
        <source>Select the Box Below</source>
        <translation>选择下方的节点</translation>
    </message>
</context>
<context>
    <name>nacre::GraphScene</name>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>断开连接</translation>
    </message>
</context>
<context>
    <name>nacre::GraphView</name>
    <message>
        <source>Graph</source>
        <translation>节点图</translation>
    </message>
    <message>
        <source>Press Tab to add a node, or drag from an input</source>
        <translation>按 Tab 添加节点，或从输入端口拖出连线</translation>
    </message>
</context>
<context>
    <name>nacre::HeaderChoice</name>
    <message>
        <source>Ex&amp;port a C++ Header Too…</source>
        <translation>同时导出 C++ 头文件(&amp;P)…</translation>
    </message>
    <message>
        <source>Choose where each export writes the header of names</source>
        <translation>选择每次导出时写入名称头文件的位置</translation>
    </message>
    <message>
        <source>Headers (*.h *.hpp)</source>
        <translation>头文件 (*.h *.hpp)</translation>
    </message>
    <message>
        <source>Cannot Use That</source>
        <translation>无法使用</translation>
    </message>
    <message>
        <source>Each export writes the pack&apos;s names to %1</source>
        <translation>每次导出都会把资源包的名称写入 %1</translation>
    </message>
    <message>
        <source>Gives the game&apos;s code the names of materials and parameters as constants</source>
        <translation>以常量形式向游戏代码提供材质和参数的名称</translation>
    </message>
</context>
<context>
    <name>nacre::HistogramChart</name>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>From 0 to 1. A bar&apos;s height is the square root of its count, so that rare values show.</source>
        <translation>范围为 0 到 1。柱高是数量的平方根，以便看清少见的值。</translation>
    </message>
</context>
<context>
    <name>nacre::ImageCanvas</name>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Fit the Image</source>
        <translation>使图像适应窗口</translation>
    </message>
</context>
<context>
    <name>nacre::ImportDialog</name>
    <message>
        <source>Choose another name: %1</source>
        <translation>请换一个名称：%1</translation>
    </message>
    <message>
        <source>Not every system takes the name %1</source>
        <translation>名称 %1 并非在所有系统上都可用</translation>
    </message>
    <message>
        <source>Two materials are named %1</source>
        <translation>有两个材质都名为 %1</translation>
    </message>
    <message>
        <source>Looking for texture sets…</source>
        <translation>正在查找纹理集…</translation>
    </message>
    <message>
        <source>Import Texture Sets</source>
        <translation>导入纹理集</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Put these maps on the current material. The images stay where they are.</source>
        <translation>将这些贴图用于当前材质。图像保留在原位置。</translation>
    </message>
    <message>
        <source>No images were found.</source>
        <translation>未找到图像。</translation>
    </message>
    <message>
        <source>1 set</source>
        <translation>1 个纹理集</translation>
    </message>
    <message>
        <source>%1 sets</source>
        <translation>%1 个纹理集</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>添加到 %1</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>正在导入…</translation>
    </message>
    <message>
        <source>1 set has a guess to check</source>
        <translation>1 个纹理集有待确认的推测</translation>
    </message>
    <message>
        <source>%1 sets have guesses to check</source>
        <translation>%1 个纹理集有待确认的推测</translation>
    </message>
    <message>
        <source>Import %1 Materials</source>
        <translation>导入 %1 个材质</translation>
    </message>
    <message>
        <source>Import as New Material</source>
        <translation>导入为新材质</translation>
    </message>
</context>
<context>
    <name>nacre::ImportRun</name>
    <message>
        <source>Importing…</source>
        <translation>正在导入…</translation>
    </message>
    <message>
        <source>Cannot Import</source>
        <translation>无法导入</translation>
    </message>
</context>
<context>
    <name>nacre::InputRow</name>
    <message>
        <source>Texture, node or reset</source>
        <translation>纹理、节点或重置</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Menu of %1</source>
        <translation>%1的菜单</translation>
    </message>
    <message>
        <source>Not used while %1 is on, which has its own.</source>
        <translation>%1开启时不使用此项，它有自己的设置。</translation>
    </message>
</context>
<context>
    <name>nacre::Inspector</name>
    <message>
        <source>&amp;Inspect</source>
        <translation>检查(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Pixel Probe</source>
        <translation>像素探针(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Textures…</source>
        <translation>纹理(&amp;T)…</translation>
    </message>
    <message>
        <source>Compare with &amp;Saved</source>
        <translation>与已保存的版本比较(&amp;S)</translation>
    </message>
    <message>
        <source>Compare with &amp;Material</source>
        <translation>与其他材质比较(&amp;M)</translation>
    </message>
    <message>
        <source>Compare with &amp;Quality</source>
        <translation>与其他画质比较(&amp;Q)</translation>
    </message>
    <message>
        <source>Compare Source and &amp;Compressed</source>
        <translation>比较压缩前后(&amp;C)</translation>
    </message>
    <message>
        <source>Stop C&amp;omparing</source>
        <translation>停止比较(&amp;O)</translation>
    </message>
</context>
<context>
    <name>nacre::LampHandle</name>
    <message>
        <source>%1 handle</source>
        <translation>%1的控制柄</translation>
    </message>
    <message>
        <source>%1
Drag it outward to move it behind the model</source>
        <translation>%1
向外拖动可将它移到模型背后</translation>
    </message>
    <message>
        <source>Key light</source>
        <translation>主光</translation>
    </message>
    <message>
        <source>Fill light</source>
        <translation>辅光</translation>
    </message>
    <message>
        <source>Rim light</source>
        <translation>轮廓光</translation>
    </message>
</context>
<context>
    <name>nacre::LegendCard</name>
    <message>
        <source>What the view&apos;s colours mean</source>
        <translation>视图中颜色的含义</translation>
    </message>
</context>
<context>
    <name>nacre::LibraryPanel</name>
    <message>
        <source>cannot be read</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>继承自 %1</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search the library</source>
        <translation>搜索材质库</translation>
    </message>
    <message>
        <source>By name, folder, parent, feature or texture (Ctrl+L)</source>
        <translation>按名称、文件夹、父材质、特性或纹理搜索 (Ctrl+L)</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>No materials yet.

Press + for a new one, or drop a folder of textures here.</source>
        <translation>还没有材质。

按 + 新建，或将纹理文件夹拖到这里。</translation>
    </message>
    <message>
        <source>No name, feature or texture matches.</source>
        <translation>没有匹配的名称、特性或纹理。</translation>
    </message>
</context>
<context>
    <name>nacre::LightGizmo</name>
    <message>
        <source>Light</source>
        <translation>灯光</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>阴影</translation>
    </message>
    <message>
        <source>Key light direction</source>
        <translation>主光方向</translation>
    </message>
    <message>
        <source>Drag to move the key light</source>
        <translation>拖动以移动主光</translation>
    </message>
    <message>
        <source>Key light intensity</source>
        <translation>主光强度</translation>
    </message>
    <message>
        <source>The key light casts shadows</source>
        <translation>主光投射阴影</translation>
    </message>
</context>
<context>
    <name>nacre::LiveLinkButton</name>
    <message>
        <source>Export on &amp;Change</source>
        <translation>修改时自动导出(&amp;C)</translation>
    </message>
    <message>
        <source>Export on change</source>
        <translation>修改时自动导出</translation>
    </message>
    <message>
        <source>Choose the pack that the game reads</source>
        <translation>选择游戏读取的资源包</translation>
    </message>
    <message>
        <source>Export the pack after every change, so that a running game follows your edits (Ctrl+Alt+E)</source>
        <translation>每次修改后导出资源包，使运行中的游戏同步更新 (Ctrl+Alt+E)</translation>
    </message>
    <message>
        <source>The game keeps the last good pack, since the export to %1 failed: %2</source>
        <translation>导出到 %1 失败，游戏继续使用上一个可用的资源包：%2</translation>
    </message>
    <message>
        <source>Exporting to %1…</source>
        <translation>正在导出到 %1…</translation>
    </message>
    <message>
        <source>%1 is up to date. Strokes on a flow map follow when you save them.</source>
        <translation>%1 已是最新。流向图上的笔画在保存后同步。</translation>
    </message>
    <message>
        <source>Live link failed</source>
        <translation>实时链接失败</translation>
    </message>
    <message>
        <source>Live link</source>
        <translation>实时链接</translation>
    </message>
    <message>
        <source>Sen&amp;d Scene to Game</source>
        <translation>将场景发送到游戏(&amp;D)</translation>
    </message>
    <message>
        <source>Send scene</source>
        <translation>发送场景</translation>
    </message>
    <message>
        <source>The game has another mesh or environment than the viewport. Give it these (Ctrl+Shift+E)</source>
        <translation>游戏的网格体或环境与视口不同。把视口中的发送给它（Ctrl+Shift+E）</translation>
    </message>
</context>
<context>
    <name>nacre::MainWindow</name>
    <message>
        <source>Library</source>
        <translation>材质库</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>Material and Scene</source>
        <translation>材质和场景</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>节点图</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Flow Map</source>
        <translation>流向图</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Re&amp;link Missing Textures…</source>
        <translation>重新链接缺失的纹理(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Material</source>
        <translation>材质(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Search the Library</source>
        <translation>搜索材质库(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>窗口(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>快捷键(&amp;S)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Compile every variant into a pack for the game (Ctrl+E)</source>
        <translation>将所有变体编译为供游戏使用的资源包 (Ctrl+E)</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>问题 (%1)</translation>
    </message>
    <message>
        <source>Autosave has a problem. Problems says what.</source>
        <translation>自动保存出错。详见“问题”面板。</translation>
    </message>
</context>
<context>
    <name>nacre::MapCanvas</name>
    <message>
        <source>Flow map</source>
        <translation>流向图</translation>
    </message>
    <message>
        <source>Pan Left</source>
        <translation>向左平移</translation>
    </message>
    <message>
        <source>Pan Right</source>
        <translation>向右平移</translation>
    </message>
    <message>
        <source>Pan Up</source>
        <translation>向上平移</translation>
    </message>
    <message>
        <source>Pan Down</source>
        <translation>向下平移</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom to Fit</source>
        <translation>缩放至合适大小</translation>
    </message>
</context>
<context>
    <name>nacre::MapRow</name>
    <message>
        <source>float</source>
        <translation>浮点</translation>
    </message>
    <message>
        <source>%1-bit</source>
        <translation>%1 位</translation>
    </message>
    <message>
        <source>%1 · alpha</source>
        <translation>%1 · Alpha</translation>
    </message>
    <message>
        <source>Green down</source>
        <translation>绿通道朝下</translation>
    </message>
    <message>
        <source>Green up</source>
        <translation>绿通道朝上</translation>
    </message>
    <message>
        <source>Reading its pixels…</source>
        <translation>正在读取像素…</translation>
    </message>
    <message>
        <source>%1, as its name says</source>
        <translation>%1（根据文件名）</translation>
    </message>
    <message>
        <source>%1, judging by its pixels</source>
        <translation>%1（根据像素判断）</translation>
    </message>
    <message>
        <source>Undecided by its pixels. %1 is usual</source>
        <translation>无法根据像素判断，通常为%1</translation>
    </message>
    <message>
        <source>%1, by your choice</source>
        <translation>%1（由你选择）</translation>
    </message>
    <message>
        <source>OpenGL</source>
        <translation>OpenGL</translation>
    </message>
    <message>
        <source>DirectX</source>
        <translation>DirectX</translation>
    </message>
    <message>
        <source>Use another channel of this image</source>
        <translation>使用此图像的另一个通道</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>不导入</translation>
    </message>
    <message>
        <source>The channel that holds the map</source>
        <translation>贴图所在的通道</translation>
    </message>
    <message>
        <source>Green points up in an OpenGL normal map, and down in a DirectX one</source>
        <translation>OpenGL 法线贴图的绿通道朝上，DirectX 的朝下</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>未导入：%1</translation>
    </message>
    <message>
        <source>For parallax, which is off in a new material</source>
        <translation>用于视差，新材质中默认关闭</translation>
    </message>
    <message>
        <source>Dims the reflection in cracks, as the specular strength</source>
        <translation>作为高光强度，减弱缝隙中的反射</translation>
    </message>
</context>
<context>
    <name>nacre::MaterialActions</name>
    <message>
        <source>&amp;New Material…</source>
        <translation>新建材质(&amp;N)…</translation>
    </message>
    <message>
        <source>New &amp;Instance</source>
        <translation>新建实例(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>创建副本(&amp;D)</translation>
    </message>
    <message>
        <source>Save as Te&amp;mplate</source>
        <translation>另存为模板(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>重命名(&amp;R)…</translation>
    </message>
    <message>
        <source>Move to &amp;Trash…</source>
        <translation>移到回收站(&amp;T)…</translation>
    </message>
    <message>
        <source>A template could not be read. Problems says why.</source>
        <translation>有模板无法读取。原因见“问题”面板。</translation>
    </message>
    <message>
        <source>Save as Template</source>
        <translation>另存为模板</translation>
    </message>
    <message>
        <source>Replace the template %1?</source>
        <translation>要替换模板 %1 吗？</translation>
    </message>
    <message>
        <source>New Material now offers %1</source>
        <translation>“新建材质”中现在可以选择 %1</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>The game asks for a material by this name:</source>
        <translation>游戏通过此名称获取材质：</translation>
    </message>
    <message>
        <source>Move %1 to the trash? Its textures stay.</source>
        <translation>要将 %1 移到回收站吗？它的纹理会保留。</translation>
    </message>
    <message>
        <source>Move to Trash</source>
        <translation>移到回收站</translation>
    </message>
    <message>
        <source>Move the %1 selected materials to the trash? Their textures stay.</source>
        <translation>要将选中的 %1 个材质移到回收站吗？它们的纹理会保留。</translation>
    </message>
    <message>
        <source>Parts of %1 will then need another material.</source>
        <translation>之后 %1 的某些部件需要另选材质。</translation>
    </message>
</context>
<context>
    <name>nacre::MaterialTabs</name>
    <message>
        <source>Open materials</source>
        <translation>已打开的材质</translation>
    </message>
    <message>
        <source>&amp;Next Material</source>
        <translation>下一个材质(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Material</source>
        <translation>上一个材质(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Close Material</source>
        <translation>关闭材质(&amp;C)</translation>
    </message>
    <message>
        <source>Close (Ctrl+W)</source>
        <translation>关闭 (Ctrl+W)</translation>
    </message>
</context>
<context>
    <name>nacre::Minimap</name>
    <message>
        <source>Map of the graph</source>
        <translation>节点图导航</translation>
    </message>
</context>
<context>
    <name>nacre::ModelCanvas</name>
    <message>
        <source>Flow on the model</source>
        <translation>模型上的流向</translation>
    </message>
</context>
<context>
    <name>nacre::ModelReportDialog</name>
    <message>
        <source>%1 in %2, %3</source>
        <translation>%1，%2，%3</translation>
    </message>
    <message>
        <source>1 triangle</source>
        <translation>1 个三角形</translation>
    </message>
    <message>
        <source>%1 triangles</source>
        <translation>%1 个三角形</translation>
    </message>
    <message>
        <source>Model Report</source>
        <translation>模型报告</translation>
    </message>
    <message>
        <source>UVs</source>
        <translation>UV</translation>
    </message>
    <message>
        <source>Normals</source>
        <translation>法线</translation>
    </message>
    <message>
        <source>They agree with the faces</source>
        <translation>与面的朝向一致</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Its size is usual, and even</source>
        <translation>尺寸正常，缩放均匀</translation>
    </message>
    <message>
        <source>1 object</source>
        <translation>1 个对象</translation>
    </message>
    <message>
        <source>%1 objects</source>
        <translation>%1 个对象</translation>
    </message>
    <message>
        <source>Every object has the UVs that it needs</source>
        <translation>每个对象都有所需的 UV</translation>
    </message>
</context>
<context>
    <name>nacre::NodeSearch</name>
    <message>
        <source>Feature</source>
        <translation>特性</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>No node matches</source>
        <translation>没有匹配的节点</translation>
    </message>
</context>
<context>
    <name>nacre::NodeSection</name>
    <message>
        <source>Off mutes the node</source>
        <translation>关闭即屏蔽此节点</translation>
    </message>
    <message>
        <source>Deselect the node</source>
        <translation>取消选择节点</translation>
    </message>
    <message>
        <source>Unmute %1</source>
        <translation>取消屏蔽%1</translation>
    </message>
    <message>
        <source>Mute %1</source>
        <translation>屏蔽%1</translation>
    </message>
    <message>
        <source>Revert %1</source>
        <translation>还原%1</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>已屏蔽</translation>
    </message>
    <message>
        <source>Selected node</source>
        <translation>所选节点</translation>
    </message>
</context>
<context>
    <name>nacre::PaintCanvas</name>
    <message>
        <source>The arrow keys move the brush, and paint while Shift is held. Enter dabs once.</source>
        <translation>方向键移动笔刷，按住 Shift 时绘制。Enter 点一下。</translation>
    </message>
    <message>
        <source>Move the Brush</source>
        <translation>移动笔刷</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Dab Once</source>
        <translation>点一下</translation>
    </message>
</context>
<context>
    <name>nacre::ParameterSection</name>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>The named values of the graph. Instances and the game can change them.</source>
        <translation>节点图中已命名的值。实例和游戏可以修改它们。</translation>
    </message>
    <message>
        <source>Revert the Parameters</source>
        <translation>还原参数</translation>
    </message>
</context>
<context>
    <name>nacre::PbrLegend</name>
    <message>
        <source>What the PBR check&apos;s colours mean</source>
        <translation>PBR 检查中颜色的含义</translation>
    </message>
    <message>
        <source>Plausible</source>
        <translation>合理</translation>
    </message>
    <message>
        <source>Unlit, so any colour is right</source>
        <translation>无光照，任何颜色都可以</translation>
    </message>
</context>
<context>
    <name>nacre::PictureArea</name>
    <message>
        <source>Viewport</source>
        <translation>视口</translation>
    </message>
    <message>
        <source>Reset the Camera</source>
        <translation>重置摄像机</translation>
    </message>
    <message>
        <source>Orbit Left</source>
        <translation>向左环绕</translation>
    </message>
    <message>
        <source>Pan Left</source>
        <translation>向左平移</translation>
    </message>
    <message>
        <source>Turn the Environment Left</source>
        <translation>向左转动环境</translation>
    </message>
    <message>
        <source>Orbit Right</source>
        <translation>向右环绕</translation>
    </message>
    <message>
        <source>Pan Right</source>
        <translation>向右平移</translation>
    </message>
    <message>
        <source>Turn the Environment Right</source>
        <translation>向右转动环境</translation>
    </message>
    <message>
        <source>Orbit Up</source>
        <translation>向上环绕</translation>
    </message>
    <message>
        <source>Pan Up</source>
        <translation>向上平移</translation>
    </message>
    <message>
        <source>Orbit Down</source>
        <translation>向下环绕</translation>
    </message>
    <message>
        <source>Pan Down</source>
        <translation>向下平移</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Drag, or Shift+arrows: paint
Arrows: move the brush
Alt-drag, or Alt+arrows: orbit
Middle-drag, or Ctrl+arrows: pan
Wheel, or + and −: zoom</source>
        <translation>拖动，或 Shift+方向键：绘制
方向键：移动笔刷
Alt+拖动，或 Alt+方向键：环绕
中键拖动，或 Ctrl+方向键：平移
滚轮，或 + 和 −：缩放</translation>
    </message>
    <message>
        <source>Drag, or arrows: orbit
Middle-drag, or Ctrl+arrows: pan
Right-drag, or Shift+arrows: turn the environment
Wheel, or + and −: zoom</source>
        <translation>拖动，或方向键：环绕
中键拖动，或 Ctrl+方向键：平移
右键拖动，或 Shift+方向键：转动环境
滚轮，或 + 和 −：缩放</translation>
    </message>
</context>
<context>
    <name>nacre::ProbeCard</name>
    <message>
        <source>Pixel probe</source>
        <translation>像素探针</translation>
    </message>
    <message>
        <source>Point at the model to read it</source>
        <translation>指向模型以读取数值</translation>
    </message>
    <message>
        <source>Colours are linear</source>
        <translation>颜色为线性值</translation>
    </message>
</context>
<context>
    <name>nacre::ProbesDialog</name>
    <message>
        <source>Add Lamp</source>
        <translation>添加灯光</translation>
    </message>
    <message>
        <source>Light Probes</source>
        <translation>光照探针</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>探针列</translation>
    </message>
    <message>
        <source>Lamps</source>
        <translation>灯光</translation>
    </message>
    <message>
        <source>Switch On Light Probes</source>
        <translation>开启光照探针</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>顶部</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>底部</translation>
    </message>
    <message>
        <source>Fit to Mesh</source>
        <translation>适配网格体</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>In world space. Eight probes are spread between the two.</source>
        <translation>世界空间中的高度。八个探针分布在两者之间。</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>环境</translation>
    </message>
    <message>
        <source>Multiplies the environment&apos;s light at that height.</source>
        <translation>与该高度处的环境光相乘。</translation>
    </message>
    <message>
        <source>Top tint</source>
        <translation>顶部色调</translation>
    </message>
    <message>
        <source>Bottom tint</source>
        <translation>底部色调</translation>
    </message>
    <message>
        <source>There are none, so the probes hold only the environment.</source>
        <translation>没有灯光，探针中只有环境光。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Lamps light matte surfaces, and make no highlight.</source>
        <translation>这些灯光照亮哑光表面，不产生高光。</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>At the nearest point of the column.</source>
        <translation>在探针列最近点处的强度。</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Around the column: 0 is toward +Z, and 90 toward +X.</source>
        <translation>绕探针列的角度：0 朝向 +Z，90 朝向 +X。</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>A near lamp lights a short stretch of the column.</source>
        <translation>较近的灯只照亮探针列的一小段。</translation>
    </message>
    <message>
        <source>In world space.</source>
        <translation>在世界空间中。</translation>
    </message>
    <message>
        <source>Remove the lamp</source>
        <translation>移除灯光</translation>
    </message>
    <message>
        <source>This material does not use the probes.</source>
        <translation>此材质未使用探针。</translation>
    </message>
    <message>
        <source>Switch On</source>
        <translation>开启</translation>
    </message>
    <message>
        <source>Cannot Save the Probes</source>
        <translation>无法保存探针</translation>
    </message>
    <message>
        <source>Light Pr&amp;obes…</source>
        <translation>光照探针(&amp;O)…</translation>
    </message>
</context>
<context>
    <name>nacre::ProblemsPanel</name>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Relink…</source>
        <translation>重新链接…</translation>
    </message>
    <message>
        <source>Look for all the missing textures in a folder</source>
        <translation>在一个文件夹中查找所有缺失的纹理</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>没有问题</translation>
    </message>
</context>
<context>
    <name>nacre::ProgramsPage</name>
    <message>
        <source>Programs</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Fragment</source>
        <translation>片元</translation>
    </message>
    <message>
        <source>Vertex</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>The program&apos;s code</source>
        <translation>程序的代码</translation>
    </message>
    <message>
        <source>Close the code</source>
        <translation>关闭代码</translation>
    </message>
    <message>
        <source>It does not compile.</source>
        <translation>无法编译。</translation>
    </message>
    <message>
        <source> +%1</source>
        <translation> +%1</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>使用者</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>管线</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>Fetches</source>
        <translation>采样次数</translation>
    </message>
    <message>
        <source>Samplers</source>
        <translation>采样器</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>%1 instructions · %2 fetches · %3 samplers · %4 bytes</source>
        <translation>%1 条指令 · %2 次采样 · %3 个采样器 · %4 字节</translation>
    </message>
</context>
<context>
    <name>nacre::ProjectActions</name>
    <message>
        <source>&amp;Export Pack…</source>
        <translation>导出资源包(&amp;E)…</translation>
    </message>
    <message>
        <source>Cannot Save</source>
        <translation>无法保存</translation>
    </message>
    <message>
        <source>&amp;Open Project Folder…</source>
        <translation>打开项目文件夹(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a folder of materials, or an empty one</source>
        <translation>打开材质文件夹或空文件夹</translation>
    </message>
    <message>
        <source>Open &amp;Material…</source>
        <translation>打开材质(&amp;M)…</translation>
    </message>
    <message>
        <source>Open a material</source>
        <translation>打开材质</translation>
    </message>
    <message>
        <source>Materials (*.nmat)</source>
        <translation>材质 (*.nmat)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Clear This List</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
    <message>
        <source>Nothing else yet</source>
        <translation>暂无其他记录</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;All</source>
        <translation>全部保存(&amp;A)</translation>
    </message>
    <message>
        <source>Cannot Open That</source>
        <translation>无法打开</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>要保存对 %1 的修改吗？</translation>
    </message>
    <message>
        <source>Save the changes to %1 materials?</source>
        <translation>要保存对 %1 个材质的修改吗？</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>未保存的修改</translation>
    </message>
    <message>
        <source>%1 has been changed outside Nacre. Replace those changes with yours?</source>
        <translation>%1 已在 Nacre 之外被修改。要用你的修改覆盖吗？</translation>
    </message>
    <message>
        <source>Changed on Disk</source>
        <translation>磁盘上的文件已更改</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Saved %1 materials</source>
        <translation>已保存 %1 个材质</translation>
    </message>
    <message>
        <source>A pack is made from the saved flow maps. Save the materials that you have painted?</source>
        <translation>资源包使用已保存的流向图。要保存绘制过的材质吗？</translation>
    </message>
    <message>
        <source>Unsaved Strokes</source>
        <translation>未保存的笔画</translation>
    </message>
    <message>
        <source>Packs (*.npack)</source>
        <translation>资源包 (*.npack)</translation>
    </message>
    <message>
        <source>Export a pack</source>
        <translation>导出资源包</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Cannot Export</source>
        <translation>无法导出</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>Saving: %1 to go…</source>
        <translation>正在保存：还剩 %1 个…</translation>
    </message>
    <message>
        <source>Checking the budgets…</source>
        <translation>正在检查预算…</translation>
    </message>
    <message>
        <source>The project is over its budget, so it cannot be exported. The Variants tab shows the causes, and what could be saved.</source>
        <translation>项目超出预算，无法导出。“变体”选项卡显示了原因和可以节省的地方。</translation>
    </message>
    <message>
        <source>Over Budget</source>
        <translation>超出预算</translation>
    </message>
    <message>
        <source>Show &amp;Variants</source>
        <translation>显示变体(&amp;V)</translation>
    </message>
</context>
<context>
    <name>nacre::RampCanvas</name>
    <message>
        <source>Click to add a stop. Drag one to move it, or away to remove it.</source>
        <translation>单击添加控制点。拖动可移动，拖离可移除。</translation>
    </message>
</context>
<context>
    <name>nacre::RecoveryBar</name>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>They come back as unsaved edits, which you can undo</source>
        <translation>它们会作为未保存的修改恢复，可以撤销</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>%1 materials</source>
        <translation>%1 个材质</translation>
    </message>
    <message>
        <source>Nacre stopped with unsaved edits to %1.</source>
        <translation>Nacre 上次退出时，%1 有未保存的修改。</translation>
    </message>
    <message>
        <source>You have edited %1 since. Put the recovered edits in the place of those?</source>
        <translation>此后你又编辑过 %1。要用恢复的编辑替换它们吗？</translation>
    </message>
</context>
<context>
    <name>nacre::RelinkDialog</name>
    <message>
        <source>No texture is missing</source>
        <translation>没有缺失的纹理</translation>
    </message>
    <message>
        <source>Relinked %1 of %2. Save All keeps that.</source>
        <translation>已重新链接 %1 个，共 %2 个。请用“全部保存”保留结果。</translation>
    </message>
    <message>
        <source>Relink Missing Textures</source>
        <translation>重新链接缺失的纹理</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>使用者</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>已找到</translation>
    </message>
    <message>
        <source>Missing textures</source>
        <translation>缺失的纹理</translation>
    </message>
    <message>
        <source>Searched %1</source>
        <translation>已搜索 %1</translation>
    </message>
    <message>
        <source>Not in this folder</source>
        <translation>不在此文件夹中</translation>
    </message>
    <message>
        <source>Choose one of %1 files…</source>
        <translation>从 %1 个文件中选择…</translation>
    </message>
    <message>
        <source>Relink %1 of %2</source>
        <translation>重新链接 %1 / %2</translation>
    </message>
    <message>
        <source>Look for the missing textures in</source>
        <translation>选择查找缺失纹理的位置</translation>
    </message>
    <message>
        <source>Looking for textures…</source>
        <translation>正在查找纹理…</translation>
    </message>
    <message>
        <source>Cannot Relink</source>
        <translation>无法重新链接</translation>
    </message>
</context>
<context>
    <name>nacre::RevertButton</name>
    <message>
        <source>Revert %1 to the parent&apos;s</source>
        <translation>将%1还原为父材质的值</translation>
    </message>
    <message>
        <source>Reset %1 to its default</source>
        <translation>将%1重置为默认值</translation>
    </message>
</context>
<context>
    <name>nacre::SavedChooser</name>
    <message>
        <source>Delete %1</source>
        <translation>删除%1</translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>保存%1</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>Name it. It is saved with the project.</source>
        <translation>请命名。它将随项目保存。</translation>
    </message>
    <message>
        <source>Replace “%1”?</source>
        <translation>要替换“%1”吗？</translation>
    </message>
    <message>
        <source>Delete “%1” from the project?</source>
        <translation>要从项目中删除“%1”吗？</translation>
    </message>
    <message>
        <source>Use “%1”</source>
        <translation>使用“%1”</translation>
    </message>
    <message>
        <source>Save “%1”</source>
        <translation>保存“%1”</translation>
    </message>
    <message>
        <source>Delete “%1”</source>
        <translation>删除“%1”</translation>
    </message>
</context>
<context>
    <name>nacre::SceneHistory</name>
    <message>
        <source>Change the Sky</source>
        <translation>更改天空</translation>
    </message>
    <message>
        <source>Choose an Environment</source>
        <translation>选择环境</translation>
    </message>
    <message>
        <source>Change the Key Light</source>
        <translation>更改主光</translation>
    </message>
    <message>
        <source>Change the Fill Light</source>
        <translation>更改辅光</translation>
    </message>
    <message>
        <source>Change the Rim Light</source>
        <translation>更改轮廓光</translation>
    </message>
    <message>
        <source>Change the Ground</source>
        <translation>更改地面</translation>
    </message>
    <message>
        <source>Change the Weather</source>
        <translation>更改天气</translation>
    </message>
    <message>
        <source>Change the Effects</source>
        <translation>更改效果</translation>
    </message>
    <message>
        <source>Choose a Tone Map</source>
        <translation>选择色调映射</translation>
    </message>
    <message>
        <source>Change the Exposure</source>
        <translation>更改曝光</translation>
    </message>
    <message>
        <source>Adjust the Environment</source>
        <translation>调整环境</translation>
    </message>
</context>
<context>
    <name>nacre::ScenePanel</name>
    <message>
        <source>Bookmark</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>Turntable</source>
        <translation>转台</translation>
    </message>
    <message>
        <source>Turns the model, while the light stays still.</source>
        <translation>旋转模型，灯光保持不动。</translation>
    </message>
    <message>
        <source>One turn</source>
        <translation>每圈时长</translation>
    </message>
    <message>
        <source>How long it takes.</source>
        <translation>转一圈所需的时间。</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Anticlockwise, seen from above.</source>
        <translation>俯视时为逆时针。</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>摄像机</translation>
    </message>
    <message>
        <source>From where the model is seen.</source>
        <translation>观察模型的位置。</translation>
    </message>
    <message>
        <source>nacre render takes its name as --camera.</source>
        <translation>在 nacre render 中用 --camera 指定它的名称。</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>视野</translation>
    </message>
    <message>
        <source>Vertical. The camera moves so that the model keeps its size.</source>
        <translation>垂直视野。摄像机会随之移动，使模型大小不变。</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>布光方案</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>色温</translation>
    </message>
    <message>
        <source>A candle is 1900 K, a bulb 2800 K, the sun 5500 K and shade 8000 K.</source>
        <translation>烛光为 1900 K，灯泡 2800 K，阳光 5500 K，阴影处 8000 K。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>A filter in front of the lamp.</source>
        <translation>灯前的滤色片。</translation>
    </message>
    <message>
        <source>Azimuth</source>
        <translation>方位角</translation>
    </message>
    <message>
        <source>0 is in front of the model, and 90 to its right as seen from there.</source>
        <translation>0 在模型正前方，90 在正面看去的右侧。</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>仰角</translation>
    </message>
    <message>
        <source>Above the horizon.</source>
        <translation>高出地平线的角度。</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>In radii of the model. The nearer, the faster its light falls off.</source>
        <translation>以模型半径为单位。越近，光衰减得越快。</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>锥角</translation>
    </message>
    <message>
        <source>The whole width of the beam.</source>
        <translation>光束的完整张角。</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>柔和度</translation>
    </message>
    <message>
        <source>The share of the beam over which it fades.</source>
        <translation>光束中渐隐部分的比例。</translation>
    </message>
    <message>
        <source>Directional</source>
        <translation>平行光</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点光源</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>聚光灯</translation>
    </message>
    <message>
        <source>%1: Type</source>
        <translation>%1：类型</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>At the model&apos;s centre. At 3.14, matte white that faces the lamp shows as white.</source>
        <translation>在模型中心处的强度。为 3.14 时，正对灯光的哑光白色显示为纯白。</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>阴影</translation>
    </message>
    <message>
        <source>Only the key light casts them.</source>
        <translation>只有主光投射阴影。</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>环境</translation>
    </message>
    <message>
        <source>The panorama that the viewport&apos;s bar chooses.</source>
        <translation>在视口工具栏中选择的全景图。</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>A drag with the right button in the viewport turns it too.</source>
        <translation>也可以在视口中按住右键拖动来旋转。</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>曝光</translation>
    </message>
    <message>
        <source>In stops. The lamps stay as they are.</source>
        <translation>以档为单位，不影响灯光。</translation>
    </message>
    <message>
        <source>Blur</source>
        <translation>模糊</translation>
    </message>
    <message>
        <source>Of the backdrop. Reflections stay sharp.</source>
        <translation>只模糊背景，反射保持清晰。</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Its brightness. The light on the model stays as it is.</source>
        <translation>背景的亮度，不影响模型所受的光照。</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>雾</translation>
    </message>
    <message>
        <source>Its density, per radius of the model. Under the sky it has the horizon&apos;s colour.</source>
        <translation>每模型半径的雾浓度。在天空下，雾呈地平线的颜色。</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>A floor under the model, of which only the shadows show.</source>
        <translation>模型下方的地板，只显示其上的阴影。</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Of a shadow that no light reaches.</source>
        <translation>完全无光处阴影的不透明度。</translation>
    </message>
    <message>
        <source>Lighting</source>
        <translation>光照</translation>
    </message>
    <message>
        <source>The main lamp, which gives the form and the shadows.</source>
        <translation>主要的灯，塑造形体并产生阴影。</translation>
    </message>
    <message>
        <source>A weaker lamp, which lifts what the key light leaves dark.</source>
        <translation>较弱的灯，提亮主光照不到的暗部。</translation>
    </message>
    <message>
        <source>A lamp behind the model, which draws its outline.</source>
        <translation>模型背后的灯，勾勒出轮廓。</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>A sky with its wetness and rain. nacre render takes it as --sky.</source>
        <translation>一种天空及其湿度和降雨。在 nacre render 中用 --sky 指定。</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>云</translation>
    </message>
    <message>
        <source>Those of the sky.</source>
        <translation>天空中的云。</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖率</translation>
    </message>
    <message>
        <source>The share of the ground that they cover.</source>
        <translation>云遮住地面的比例。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>0 is a low sheet, 0.5 fair-weather heaps, and 1 towering storm cloud.</source>
        <translation>0 为低层云，0.5 为晴天积云，1 为高耸的积雨云。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Each gives other clouds of the same kind.</source>
        <translation>每个种子生成同一类型的不同云。</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>风</translation>
    </message>
    <message>
        <source>How fast they drift.</source>
        <translation>云飘动的速度。</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>风向</translation>
    </message>
    <message>
        <source>Where they drift: 0 is to the front, and 90 to the right.</source>
        <translation>云飘向何处：0 为向前，90 为向右。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>For how long the wind has blown.</source>
        <translation>风已吹了多久。</translation>
    </message>
    <message>
        <source>Shadow scale</source>
        <translation>云影比例</translation>
    </message>
    <message>
        <source>The model&apos;s radius, as their shadows see it. At 0 a shadow covers all of it or none.</source>
        <translation>模型相对于云影的半径。为 0 时，云影要么盖住整个模型，要么完全不盖。</translation>
    </message>
    <message>
        <source>Blowing</source>
        <translation>起风</translation>
    </message>
    <message>
        <source>Lets the time run, so that the clouds and their shadows drift.</source>
        <translation>让时间流动，使云和云影飘动。</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>天空</translation>
    </message>
    <message>
        <source>Daylight or night at any hour, in place of a panorama.</source>
        <translation>任意时刻的白天或夜晚，用来代替全景图。</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>时刻</translation>
    </message>
    <message>
        <source>The sun rises at 6 and sets at 18.</source>
        <translation>太阳 6 点升起，18 点落下。</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>纬度</translation>
    </message>
    <message>
        <source>The nearer a pole, the lower the sun stays.</source>
        <translation>越靠近两极，太阳越低。</translation>
    </message>
    <message>
        <source>Haze</source>
        <translation>雾霾</translation>
    </message>
    <message>
        <source>0 is mountain air, and 1 a hazy summer&apos;s day.</source>
        <translation>0 为高山空气，1 为朦胧的夏日。</translation>
    </message>
    <message>
        <source>North</source>
        <translation>北向</translation>
    </message>
    <message>
        <source>Turns the sun&apos;s path. A pack and a saved panorama keep it.</source>
        <translation>旋转太阳的轨迹。资源包和保存的全景图会保留此设置。</translation>
    </message>
    <message>
        <source>The sun casts them while the key light is off.</source>
        <translation>主光关闭时，由太阳投射阴影。</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>天气</translation>
    </message>
    <message>
        <source>Wetness, rain and lightning.</source>
        <translation>湿度、雨和闪电。</translation>
    </message>
    <message>
        <source>Wetness</source>
        <translation>湿度</translation>
    </message>
    <message>
        <source>The one value that a game sets. It wets the materials that have the Wetness feature. Above 0.7, their puddles ripple and water runs down their walls.</source>
        <translation>游戏只需设置这一个值。它会打湿具有“湿润”特性的材质。超过 0.7 时，水洼泛起涟漪，水沿墙面流下。</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>雨</translation>
    </message>
    <message>
        <source>How many drops fall through the picture.</source>
        <translation>画面中落下的雨滴数量。</translation>
    </message>
    <message>
        <source>Slant</source>
        <translation>倾斜</translation>
    </message>
    <message>
        <source>How far the wind tilts the rain.</source>
        <translation>风使雨倾斜的程度。</translation>
    </message>
    <message>
        <source>Where the wind blows the rain: 0 is to the front, and 90 to the right.</source>
        <translation>风把雨吹向何处：0 为向前，90 为向右。</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>闪电</translation>
    </message>
    <message>
        <source>The picture then flashes several times in a second.</source>
        <translation>开启后，画面会在一秒内闪烁数次。</translation>
    </message>
    <message>
        <source>The scene is dry, so this shows nothing. Its wetness is under Weather in the Scene tab.</source>
        <translation>场景是干燥的，因此看不到效果。湿度在“场景”选项卡的“天气”中设置。</translation>
    </message>
    <message>
        <source>Wet the scene</source>
        <translation>打湿场景</translation>
    </message>
    <message>
        <source>The environment, the lamps, the ground and the effects together.</source>
        <translation>环境、灯光、地面和效果的组合。</translation>
    </message>
    <message>
        <source>nacre render takes its name as --lighting, and as --effects.</source>
        <translation>nacre render 的 --lighting 和 --effects 都接受它的名称。</translation>
    </message>
</context>
<context>
    <name>nacre::SceneSection</name>
    <message>
        <source>%1 on</source>
        <translation>开启%1</translation>
    </message>
</context>
<context>
    <name>nacre::ScreenshotDialog</name>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>px</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>&amp;Transparent background</source>
        <translation>透明背景(&amp;T)</translation>
    </message>
    <message>
        <source>T&amp;urntable</source>
        <translation>转台(&amp;U)</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧数</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Screenshot</source>
        <translation>截图</translation>
    </message>
    <message>
        <source>One full turn of the model, as numbered pictures</source>
        <translation>模型旋转一整圈，保存为带编号的图片</translation>
    </message>
    <message>
        <source>Times the viewport&apos;s size</source>
        <translation>视口尺寸的倍数</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation>视口</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>With the viewport&apos;s camera and effects. A wider picture shows more to the sides.</source>
        <translation>使用视口的摄像机和效果。图片越宽，两侧显示得越多。</translation>
    </message>
    <message>
        <source>That is too large. A picture has at most %1 million pixels.</source>
        <translation>尺寸过大。图片最多为 %1 百万像素。</translation>
    </message>
</context>
<context>
    <name>nacre::ScrubField</name>
    <message>
        <source>Mixed</source>
        <translation>多个值</translation>
    </message>
    <message>
        <source>“%1” is not a number. Try 0.5, 1/3, 2*pi, *2 or +=0.1.</source>
        <translation>“%1”不是数字。可以输入 0.5、1/3、2*pi、*2 或 +=0.1。</translation>
    </message>
</context>
<context>
    <name>nacre::Section</name>
    <message>
        <source>all of %1</source>
        <translation>整个%1</translation>
    </message>
</context>
<context>
    <name>nacre::SetList</name>
    <message>
        <source>No map to use</source>
        <translation>没有可用的贴图</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>1 map</source>
        <translation>1 张贴图</translation>
    </message>
    <message>
        <source>%1 maps</source>
        <translation>%1 张贴图</translation>
    </message>
    <message>
        <source>%1 · %2 left out</source>
        <translation>%1 · %2 张未导入</translation>
    </message>
    <message>
        <source>Texture sets</source>
        <translation>纹理集</translation>
    </message>
</context>
<context>
    <name>nacre::SetPage</name>
    <message>
        <source>Material name</source>
        <translation>材质名称</translation>
    </message>
    <message>
        <source>A specular map makes it spec-gloss</source>
        <translation>有高光贴图时使用高光/光泽度工作流</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>来自 %1</translation>
    </message>
    <message>
        <source>Spec-gloss</source>
        <translation>高光/光泽</translation>
    </message>
    <message>
        <source>Metal-rough</source>
        <translation>金属/粗糙</translation>
    </message>
</context>
<context>
    <name>nacre::SettingsDialog</name>
    <message>
        <source>Project Settings</source>
        <translation>项目设置</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>渲染通道</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>关键字</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>目标平台</translation>
    </message>
    <message>
        <source>Budgets</source>
        <translation>预算</translation>
    </message>
    <message>
        <source>Quality tiers</source>
        <translation>画质等级</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>Programs in the pack</source>
        <translation>资源包中的程序数</translation>
    </message>
    <message>
        <source>Samplers in a program</source>
        <translation>每个程序的采样器数</translation>
    </message>
    <message>
        <source>Instructions in a program</source>
        <translation>每个程序的指令数</translation>
    </message>
    <message>
        <source>Texture MB in a material</source>
        <translation>每个材质的纹理 MB</translation>
    </message>
    <message>
        <source>Side of a texture</source>
        <translation>纹理边长</translation>
    </message>
    <message>
        <source>Choose at least one target and one pass.</source>
        <translation>请至少选择一个目标平台和一个渲染通道。</translation>
    </message>
    <message>
        <source>Each tier needs a name of its own, other than “full”.</source>
        <translation>每个等级都需要独有的名称，且不能是“full”。</translation>
    </message>
    <message>
        <source>%1 programs, which is over the budget</source>
        <translation>%1 个程序，超出预算</translation>
    </message>
    <message>
        <source>%1 programs would ship</source>
        <translation>将导出 %1 个程序</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>正在统计…</translation>
    </message>
    <message>
        <source>Cannot Save the Settings</source>
        <translation>无法保存设置</translation>
    </message>
    <message>
        <source>Close this, and mend nacre.json. Problems says what is wrong.</source>
        <translation>请关闭此窗口并修正 nacre.json。错误见“问题”面板。</translation>
    </message>
</context>
<context>
    <name>nacre::ShortcutsDialog</name>
    <message>
        <source>Elsewhere</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search the shortcuts</source>
        <translation>搜索快捷键</translation>
    </message>
</context>
<context>
    <name>nacre::ShownModel</name>
    <message>
        <source>%1 is on no part. Drag it onto one.</source>
        <translation>%1 未指定给任何部件。请将它拖到部件上。</translation>
    </message>
</context>
<context>
    <name>nacre::TemplateDialog</name>
    <message>
        <source>New Material</source>
        <translation>新建材质</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Choose another name: %1</source>
        <translation>请换一个名称：%1</translation>
    </message>
</context>
<context>
    <name>nacre::TextureCard</name>
    <message>
        <source>Raw</source>
        <translation>未压缩</translation>
    </message>
    <message>
        <source>Desktop</source>
        <translation>桌面端</translation>
    </message>
    <message>
        <source>Textures as they ship</source>
        <translation>导出后的纹理</translation>
    </message>
    <message>
        <source>Texture family</source>
        <translation>纹理格式系列</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>无损</translation>
    </message>
    <message>
        <source>%1 dB</source>
        <translation>%1 dB</translation>
    </message>
    <message>
        <source>Fast relief map</source>
        <translation>快速浮雕贴图</translation>
    </message>
    <message>
        <source>All %1 textures</source>
        <translation>全部 %1 张纹理</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>No textures</source>
        <translation>没有纹理</translation>
    </message>
    <message>
        <source>GPU memory, with the mips</source>
        <translation>显存占用，含 Mipmap</translation>
    </message>
    <message>
        <source>PSNR. Above 40 dB the loss is hard to see.</source>
        <translation>峰值信噪比。高于 40 dB 时很难看出损失。</translation>
    </message>
</context>
<context>
    <name>nacre::TextureSettings</name>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Ship textures as</source>
        <translation>纹理导出格式</translation>
    </message>
    <message>
        <source>Desktop is BC1 to BC7. ASTC is for phones, and ETC2 for older ones.</source>
        <translation>桌面端为 BC1 到 BC7。ASTC 用于手机，ETC2 用于较旧的手机。</translation>
    </message>
    <message>
        <source>Largest side, %1</source>
        <translation>最大边长，%1</translation>
    </message>
    <message>
        <source>Larger textures are halved until they fit.</source>
        <translation>更大的纹理会逐次减半，直到符合限制。</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>Lenient</source>
        <translation>宽松</translation>
    </message>
    <message>
        <source>Strict</source>
        <translation>严格</translation>
    </message>
    <message>
        <source>PBR check</source>
        <translation>PBR 检查</translation>
    </message>
    <message>
        <source>Warns of colours and metalness that no real material has.</source>
        <translation>对真实材质不可能具有的颜色和金属度发出警告。</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>Image names</source>
        <translation>图像命名</translation>
    </message>
    <message>
        <source>A pattern that image files must follow, such as T_{Owner}_{Part}_{Map}.</source>
        <translation>图像文件须遵循的命名格式，例如 T_{Owner}_{Part}_{Map}。</translation>
    </message>
</context>
<context>
    <name>nacre::TextureViewer</name>
    <message>
        <source>Textures</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均值</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Texel</source>
        <translation>纹素</translation>
    </message>
    <message>
        <source>Drag: move    Wheel: zoom    F: fit</source>
        <translation>拖动：移动    滚轮：缩放    F：适应窗口</translation>
    </message>
    <message>
        <source>This material has no textures.</source>
        <translation>此材质没有纹理。</translation>
    </message>
    <message>
        <source>floating point</source>
        <translation>浮点</translation>
    </message>
    <message>
        <source>%1 bits</source>
        <translation>%1 位</translation>
    </message>
    <message>
        <source>Texel %1, %2</source>
        <translation>纹素 %1, %2</translation>
    </message>
</context>
<context>
    <name>nacre::TierEditor</name>
    <message>
        <source>Add a tier</source>
        <translation>添加等级</translation>
    </message>
    <message>
        <source>Remove this tier</source>
        <translation>移除此等级</translation>
    </message>
    <message>
        <source>Quality tier</source>
        <translation>画质等级</translation>
    </message>
    <message>
        <source>Full quality alone</source>
        <translation>仅完整画质</translation>
    </message>
    <message>
        <source>A tier is a cheaper form of every material, which the game can ask for by name. It drops features, or limits their settings.</source>
        <translation>画质等级是所有材质的低开销版本，游戏可按名称选用。它会去掉部分特性，或限制其设置。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>The tier keeps the ticked features.</source>
        <translation>此等级保留勾选的特性。</translation>
    </message>
    <message>
        <source>Limit: %1</source>
        <translation>限制：%1</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
</context>
<context>
    <name>nacre::TimeBar</name>
    <message>
        <source>Play or pause (Space)</source>
        <translation>播放或暂停（空格）</translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation>视口</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>%1 / %2 s</source>
        <translation>%1 / %2 秒</translation>
    </message>
</context>
<context>
    <name>nacre::ToggleSwitch</name>
    <message>
        <source>Mixed</source>
        <translation>多个值</translation>
    </message>
</context>
<context>
    <name>nacre::UndoOrder</name>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translation>撤销%1</translation>
    </message>
    <message>
        <source>Redo %1</source>
        <translation>重做%1</translation>
    </message>
</context>
<context>
    <name>nacre::UnknownFeaturesNote</name>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>The material uses %1, and there is no such feature.</source>
        <translation>材质使用了 %1，但没有这个特性。</translation>
    </message>
    <message>
        <source>Remove from the material</source>
        <translation>从材质中移除</translation>
    </message>
</context>
<context>
    <name>nacre::VariantsPanel</name>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
    <message>
        <source>A runtime switch: both sides ship</source>
        <translation>运行时开关：两种状态都导出</translation>
    </message>
    <message>
        <source>A dynamic switch: one program</source>
        <translation>动态开关：只有一个程序</translation>
    </message>
    <message>
        <source>%1 keyword</source>
        <translation>%1关键字</translation>
    </message>
    <message>
        <source>%1 pass</source>
        <translation>%1通道</translation>
    </message>
    <message>
        <source>Quality %1</source>
        <translation>画质 %1</translation>
    </message>
    <message>
        <source>%1 at runtime</source>
        <translation>%1（运行时）</translation>
    </message>
    <message>
        <source>Node graphs</source>
        <translation>节点图</translation>
    </message>
    <message>
        <source>Project Se&amp;ttings…</source>
        <translation>项目设置(&amp;T)…</translation>
    </message>
    <message>
        <source>Causes</source>
        <translation>成因</translation>
    </message>
    <message>
        <source>Features by material</source>
        <translation>各材质的特性</translation>
    </message>
    <message>
        <source>Project settings…</source>
        <translation>项目设置…</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Savings</source>
        <translation>优化建议</translation>
    </message>
    <message>
        <source>Views of the variants</source>
        <translation>变体的视图</translation>
    </message>
    <message>
        <source>How many programs exist only because of each. One program can have several causes.</source>
        <translation>仅因各项而存在的程序数量。一个程序可以有多个成因。</translation>
    </message>
    <message>
        <source>Savings (%1)</source>
        <translation>优化建议 (%1)</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>%1 too many</source>
        <translation>超出 %1 个</translation>
    </message>
</context>
<context>
    <name>nacre::ViewChooser</name>
    <message>
        <source>Shaded</source>
        <translation>着色</translation>
    </message>
    <message>
        <source>PBR check</source>
        <translation>PBR 检查</translation>
    </message>
</context>
<context>
    <name>nacre::Viewport</name>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Cannot Save the Model&apos;s Materials</source>
        <translation>无法保存模型的材质</translation>
    </message>
    <message>
        <source>A placeholder is shown. Problems says why.</source>
        <translation>当前显示的是占位材质。原因见“问题”面板。</translation>
    </message>
    <message>
        <source>Cannot Show That</source>
        <translation>无法显示</translation>
    </message>
    <message>
        <source>Cannot Change the Set-ups</source>
        <translation>无法更改布光方案</translation>
    </message>
    <message>
        <source>No picture: %1. You can still edit and save.</source>
        <translation>无法显示画面：%1。你仍可编辑和保存。</translation>
    </message>
</context>
<context>
    <name>nacre::ViewportBar</name>
    <message>
        <source>Exposure</source>
        <translation>曝光</translation>
    </message>
    <message>
        <source>Show the environment unblurred</source>
        <translation>显示未模糊的环境</translation>
    </message>
    <message>
        <source>Key light</source>
        <translation>主光</translation>
    </message>
    <message>
        <source>Show the textures as they ship</source>
        <translation>显示导出后的纹理</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>网格体</translation>
    </message>
    <message>
        <source>Shader ball</source>
        <translation>材质球</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>球体</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>立方体</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>圆柱体</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Test chart</source>
        <translation>测试卡</translation>
    </message>
    <message>
        <source>Open a model…</source>
        <translation>打开模型…</translation>
    </message>
    <message>
        <source>Models (*.gltf *.glb *.fbx *.obj *.dae *.ply *.stl);;All files (*)</source>
        <translation>模型 (*.gltf *.glb *.fbx *.obj *.dae *.ply *.stl);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>环境</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>摄影棚</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>天空</translation>
    </message>
    <message>
        <source>Open an HDR…</source>
        <translation>打开 HDR…</translation>
    </message>
    <message>
        <source>Panoramas (*.hdr *.exr)</source>
        <translation>全景图 (*.hdr *.exr)</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>画质</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Probe, textures and comparisons</source>
        <translation>探针、纹理和比较</translation>
    </message>
    <message>
        <source>Tone map</source>
        <translation>色调映射</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>中性</translation>
    </message>
    <message>
        <source>No tone map</source>
        <translation>无色调映射</translation>
    </message>
    <message>
        <source>In stops</source>
        <translation>以档为单位</translation>
    </message>
    <message>
        <source>Reset the camera (F)</source>
        <translation>重置摄像机 (F)</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>完整</translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation>垂布</translation>
    </message>
</context>
<context>
    <name>nacre::WipeHandle</name>
    <message>
        <source>Wipe</source>
        <translation>对比分割线</translation>
    </message>
</context>
<context>
    <name>nodes/absolute</name>
    <message>
        <source>Absolute</source>
        <translation>绝对值</translation>
    </message>
    <message>
        <source>Drops the minus sign (abs), and gives the sign apart as -1, 0 or 1.</source>
        <translation>去掉负号 (abs)，并单独输出符号 -1、0 或 1。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>A value of either sign.</source>
        <translation>可正可负的值。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>符号</translation>
    </message>
</context>
<context>
    <name>nodes/add</name>
    <message>
        <source>Add</source>
        <translation>相加</translation>
    </message>
    <message>
        <source>Adds two values (plus, sum, offset), component by component.</source>
        <translation>将两个值逐分量相加（加法、求和、偏移）。</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>The first term.</source>
        <translation>第一个加数。</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>The second term.</source>
        <translation>第二个加数。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>nodes/backFace</name>
    <message>
        <source>Back face</source>
        <translation>背面</translation>
    </message>
    <message>
        <source>1 on the back of a double-sided (two-sided) surface, and 0 on its front.</source>
        <translation>在双面表面的背面为 1，正面为 0。</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>遮罩</translation>
    </message>
</context>
<context>
    <name>nodes/bands</name>
    <message>
        <source>Stripes</source>
        <translation>条纹</translation>
    </message>
    <message>
        <source>Parallel bands or lines, upright, level or diagonal.</source>
        <translation>平行的条带或线条，可竖直、水平或倾斜。</translation>
    </message>
    <message>
        <source>UV</source>
        <translation>UV</translation>
    </message>
    <message>
        <source>Where the pattern is read.</source>
        <translation>采样图案的坐标。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>How many stripes are crossed going across and going down; both together give diagonals.</source>
        <translation>横向和纵向经过的条纹数；两者同时使用得到斜纹。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>The width of a stripe, as a share of their spacing.</source>
        <translation>条纹宽度占间距的比例。</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>位移</translation>
    </message>
    <message>
        <source>Moves the stripes by this share of their spacing; wire a noise to bend them.</source>
        <translation>按间距的这一比例移动条纹；接入噪声可使其弯曲。</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>遮罩</translation>
    </message>
</context>
<context>
    <name>nodes/blackbody</name>
    <message>
        <source>Blackbody</source>
        <translation>黑体</translation>
    </message>
    <message>
        <source>The colour of something that glows with heat (colour temperature, Kelvin), for fire and lamps.</source>
        <translation>炽热物体发光的颜色（色温、开尔文），用于火焰和灯光。</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>色温</translation>
    </message>
    <message>
        <source>1500 is embers, 3000 a bulb, and 6500 daylight.</source>
        <translation>1500 为余烬，3000 为灯泡，6500 为日光。</translation>
    </message>
    <message>
        <source> K</source>
        <translation> K</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
</context>
<context>
    <name>nodes/blend</name>
    <message>
        <source>Blend</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>Lays one colour over another by a blend mode (overlay, screen, soft light), on linear values.</source>
        <translation>按混合模式（叠加、滤色、柔光）将一种颜色叠在另一种之上，以线性值计算。</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>How the two are combined; the neutral grey of the contrast modes is a linear 0.5.</source>
        <translation>两者的混合方式；对比类模式的中性灰是线性的 0.5。</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>法线</translation>
    </message>
    <message>
        <source>Darken</source>
        <translation>变暗</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>正片叠底</translation>
    </message>
    <message>
        <source>Colour burn</source>
        <translation>颜色加深</translation>
    </message>
    <message>
        <source>Linear burn</source>
        <translation>线性加深</translation>
    </message>
    <message>
        <source>Darker colour</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Lighten</source>
        <translation>变亮</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>滤色</translation>
    </message>
    <message>
        <source>Colour dodge</source>
        <translation>颜色减淡</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>线性减淡（添加）</translation>
    </message>
    <message>
        <source>Lighter colour</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>叠加</translation>
    </message>
    <message>
        <source>Soft light</source>
        <translation>柔光</translation>
    </message>
    <message>
        <source>Hard light</source>
        <translation>强光</translation>
    </message>
    <message>
        <source>Vivid light</source>
        <translation>亮光</translation>
    </message>
    <message>
        <source>Linear light</source>
        <translation>线性光</translation>
    </message>
    <message>
        <source>Pin light</source>
        <translation>点光</translation>
    </message>
    <message>
        <source>Hard mix</source>
        <translation>实色混合</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差值</translation>
    </message>
    <message>
        <source>Exclusion</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>减去</translation>
    </message>
    <message>
        <source>Divide</source>
        <translation>划分</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>色相</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>饱和度</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Luminosity</source>
        <translation>明度</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>底层</translation>
    </message>
    <message>
        <source>The lower layer.</source>
        <translation>下面的图层。</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上层</translation>
    </message>
    <message>
        <source>The upper layer.</source>
        <translation>上面的图层。</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>How much of the blend shows; wire a mask here.</source>
        <translation>混合结果显示的程度；可在此接入遮罩。</translation>
    </message>
</context>
<context>
    <name>nodes/camera</name>
    <message>
        <source>Camera</source>
        <translation>摄像机</translation>
    </message>
    <message>
        <source>The view direction from the pixel to the eye in world space, and the distance (depth) between them.</source>
        <translation>世界空间中从像素到眼睛的视线方向，以及两者间的距离（深度）。</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
</context>
<context>
    <name>nodes/checker</name>
    <message>
        <source>Checker</source>
        <translation>棋盘格</translation>
    </message>
    <message>
        <source>A chequerboard (checkerboard) of black and white squares.</source>
        <translation>黑白方格组成的棋盘。</translation>
    </message>
    <message>
        <source>UV</source>
        <translation>UV</translation>
    </message>
    <message>
        <source>Where the pattern is read.</source>
        <translation>采样图案的坐标。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>How many squares span one UV square, across and down; even numbers tile.</source>
        <translation>一个 UV 单元内横向和纵向的方格数；偶数可无缝平铺。</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>遮罩</translation>
    </message>
</context>
<context>
    <name>nodes/circle</name>
    <message>
        <source>Circle</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>A disc or a ring, with its signed distance (SDF), which is positive inside.</source>
        <translation>圆盘或圆环，及其有向距离 (SDF)，内部为正。</translation>
    </message>
    <message>
        <source>UV</source>
        <translation>UV</translation>
    </message>
    <message>
        <source>Where the shape is read; a Repeat UV node lays out copies.</source>
        <translation>采样形状的坐标；用“重复 UV”节点可排布多个副本。</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>From the centre to the edge, in UV.</source>
        <translation>从中心到边缘的距离，以 UV 计。</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>描边</translation>
    </message>
    <message>
        <source>Above 0, only a rim of this width is drawn.</source>
        <translation>大于 0 时，只绘制此宽度的边框。</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>柔和度</translation>
    </message>
    <message>
        <source>The width of the blur at the edge.</source>
        <translation>边缘模糊的宽度。</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>The middle of the shape.</source>
        <translation>形状的中心。</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>遮罩</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
</context>
<context>
    <name>nodes/clamp</name>
    <message>
        <source>Clamp</source>
        <translation>钳制</translation>
    </message>
    <message>
        <source>Keeps a value between two limits (saturate).</source>
        <translation>将值限制在两个界限之间（饱和、限制）。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>What is limited.</source>
        <translation>要限制的值。</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>The lowest result.</source>
        <translation>最小的结果。</translation>
    </message>
    <message>
        <source>High</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>The highest result; it wins if the limits cross.</source>
        <translation>最大的结果；上下限交叉时以它为准。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>nodes/color</name>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>One constant colour (RGB color), to share among several inputs.</source>
        <translation>一个常量颜色 (RGB)，可供多个输入共用。</translation>
    </message>
    <message>
        <source>The colour.</source>
        <translation>颜色。</translation>
    </message>
</context>
<context>
    <name>nodes/colorMask</name>
    <message>
        <source>Colour mask</source>
        <translation>颜色遮罩</translation>
    </message>
    <message>
        <source>1 where a colour is near a chosen one (chroma key, ID map selection, color range).</source>
        <translation>颜色接近所选颜色处为 1（色键、ID 贴图选区、色彩范围）。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>What is searched, such as an ID map.</source>
        <translation>要查找的内容，如 ID 贴图。</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>目标色</translation>
    </message>
    <message>
        <source>The colour that is picked.</source>
        <translation>要选取的颜色。</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>Colours this close count fully.</source>
        <translation>差异在此范围内的颜色被完全选中。</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>柔和度</translation>
    </message>
    <message>
        <source>How much further the mask fades out.</source>
        <translation>遮罩继续向外渐隐的范围。</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>遮罩</translation>
    </message>
</context>
<context>
    <name>nodes/colorSpace</name>
    <message>
        <source>Colour space</source>
        <translation>色彩空间</translation>
    </message>
    <message>
        <source>Converts between linear light and sRGB (gamma), to blend as a paint program does.</source>
        <translation>在线性光与 sRGB（伽马）之间转换，以便像绘图软件那样混合。</translation>
    </message>
    <message>
        <source>Convert</source>
        <translation>转换</translation>
    </message>
    <message>
        <source>Which way the colour goes.</source>
        <translation>转换的方向。</translation>
    </message>
    <message>
        <source>Linear to sRGB</source>
        <translation>线性转 sRGB</translation>
    </message>
    <message>
        <source>sRGB to linear</source>
        <translation>sRGB 转线性</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>What is converted.</source>
        <translation>要转换的内容。</translation>
    </message>
</context>
<context>
    <name>nodes/combine</name>
    <message>
        <source>Combine</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Joins numbers into a vector or a colour (merge, append, make, pack channels, RGB, XYZ).</source>
        <translation>将数值合并为向量或颜色（组合、追加、通道打包、RGB、XYZ）。</translation>
    </message>
    <message>
        <source>X or red</source>
        <translation>X 或红</translation>
    </message>
    <message>
        <source>The first component.</source>
        <translation>第一个分量。</translation>
    </message>
    <message>
        <source>Y or green</source>
        <translation>Y 或绿</translation>
    </message>
    <message>
        <source>The second component.</source>
        <translation>第二个分量。</translation>
    </message>
    <message>
        <source>Z or blue</source>
        <translation>Z 或蓝</translation>
    </message>
    <message>
        <source>The third component.</source>
        <translation>第三个分量。</translation>
    </message>
    <message>
        <source>XYZ</source>
        <translation>XYZ</translation>
    </message>
    <message>
        <source>XY</source>
        <translation>XY</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
</context>
<context>
    <name>nodes/combineHsv</name>
    <message>
        <source>Combine HSV</source>
        <translation>合并 HSV</translation>
    </message>
    <message>
        <source>Makes a colour from hue, saturation and value (HSV to RGB, rainbow).</source>
        <translation>由色相、饱和度和明度生成颜色（HSV 转 RGB、彩虹）。</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>色相</translation>
    </message>
    <message>
        <source>Once around the colour wheel from 0 to 1, starting at red.</source>
        <translation>从红色开始，0 到 1 绕色环一周。</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>饱和度</translation>
    </message>
    <message>
        <source>0 is grey, and 1 is pure.</source>
        <translation>0 为灰色，1 为纯色。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>明度</translation>
    </message>
    <message>
        <source>The brightest channel.</source>
        <translation>最亮的通道。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
</context>
<context>
    <name>nodes/compare</name>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>1 where a test holds and 0 elsewhere (step, greater than, less than, equal).</source>
        <translation>条件成立处为 1，其余为 0（阶跃、大于、小于、等于）。</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>What is asked of A and B.</source>
        <translation>对 A 和 B 进行的比较。</translation>
    </message>
    <message>
        <source>A &gt; B</source>
        <translation>A &gt; B</translation>
    </message>
    <message>
        <source>A &lt; B</source>
        <translation>A &lt; B</translation>
    </message>
    <message>
        <source>A = B</source>
        <translation>A = B</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>The value that is tested.</source>
        <translation>被比较的值。</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>What it is held against.</source>
        <translation>用来比较的值。</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>Values this close count as equal.</source>
        <translation>差异在此范围内的值视为相等。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>nodes/contrast</name>
    <message>
        <source>Contrast</source>
        <translation>对比度</translation>
    </message>
    <message>
        <source>Changes brightness and contrast, and never goes below black.</source>
        <translation>调整亮度和对比度，结果不会低于黑色。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>What is adjusted.</source>
        <translation>要调整的内容。</translation>
    </message>
    <message>
        <source>0 is flat, and 1 changes nothing.</source>
        <translation>0 为没有对比，1 为不变。</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>亮度</translation>
    </message>
    <message>
        <source>Is added afterwards.</source>
        <translation>在之后加上。</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>轴心</translation>
    </message>
    <message>
        <source>The value that contrast leaves alone; middle grey in a colour is about 0.2.</source>
        <translation>不受对比度影响的值；颜色的中灰约为 0.2。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>nodes/cracks</name>
    <message>
        <source>Cracks</source>
        <translation>裂纹</translation>
    </message>
    <message>
        <source>Lines of even width between Voronoi cells, for dried mud, crazy paving and crackle glaze.</source>
        <translation>Voronoi 单元之间等宽的线条，用于干裂的泥土、碎石铺地和冰裂釉。</translation>
    </message>
    <message>
        <source>UV</source>
        <translation>UV</translation>
    </message>
    <message>
        <source>Where the noise is read.</source>
        <translation>采样噪声的坐标。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>How many cells span one UV square, across and down; whole numbers tile.</source>
        <translation>一个 UV 单元内横向和纵向的单元数；整数可无缝平铺。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>The width of a crack, as a share of a cell.</source>
        <translation>裂纹宽度占单元的比例。</translation>
    </message>
    <message>
        <source>Randomness</source>
        <translation>随机度</translation>
    </message>
    <message>
        <source>0 gives a regular grid, and 1 scatters the cells fully.</source>
        <translation>0 为规则的网格，1 为完全散乱。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Each whole number gives another pattern.</source>
        <translation>每个整数生成不同的图案。</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>遮罩</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
</context>
<context>
    <name>nodes/cross</name>
    <message>
        <source>Cross product</source>
        <translation>叉积</translation>
    </message>
    <message>
        <source>A vector at right angles (perpendicular) to two others, by the right-hand rule.</source>
        <translation>按右手定则，与两个向量都垂直的向量（叉乘）。</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>The first vector.</source>
        <translation>第一个向量。</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>The second vector.</source>
        <translation>第二个向量。</translation>
    </message>
    <message>
        <source>Vector</source>
        <translation>向量</translation>
    </message>
</context>
<context>
    <name>nodes/curve</name>
    <message>
        <source>Curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Reshapes each component along a smooth curve that never overshoots its points: a tone curve.</source>
        <translation>沿一条不会过冲的平滑曲线重塑各分量，即色调曲线。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>The place along the curve.</source>
        <translation>在曲线上的位置。</translation>
    </message>
    <message>
        <source>Up to 16 points. Beyond the ends it is level.</source>
        <translation>最多 16 个点。两端之外保持水平。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>nodes/custom</name>
    <message>
        <source>Custom GLSL</source>
        <translation>自定义 GLSL</translation>
    </message>
    <message>
        <source>Your own code: the body of a GLSL function that reads the inputs by name, and returns the result.</source>
        <translation>你自己的代码：一个 GLSL 函数体，按名称读取输入并返回结果。</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>It sees vec3 a, b and c, float x, y and z, and vec2 uv. Any is the type that it returns.</source>
        <translation>可使用 vec3 a、b、c，float x、y、z，以及 vec2 uv。Any 是它返回的类型。</translation>
    </message>
    <message>
        <source>Returns</source>
        <translation>返回类型</translation>
    </message>
    <message>
        <source>The type that the code returns.</source>
        <translation>代码返回的类型。</translation>
    </message>
    <message>
        <source>float</source>
        <translation>float</translation>
    </message>
    <message>
        <source>vec2</source>
        <translation>vec2</translation>
    </message>
    <message>
        <source>vec3</source>
        <translation>vec3</translation>
    </message>
    <message>
        <source>a</source>
        <translation>a</translation>
    </message>
    <message>
        <source>A vec3.</source>
        <translation>一个 vec3。</translation>
    </message>
    <message>
        <source>b</source>
        <translation>b</translation>
    </message>
    <message>
        <source>c</source>
        <translation>c</translation>
    </message>
    <message>
        <source>x</source>
        <translation>x</translation>
    </message>
    <message>
        <source>A float.</source>
        <translation>一个 float。</translation>
    </message>
    <message>
        <source>y</source>
        <translation>y</translation>
    </message>
    <message>
        <source>z</source>
        <translation>z</translation>
    </message>
    <message>
        <source>uv</source>
        <translation>uv</translation>
    </message>
    <message>
        <source>A vec2.</source>
        <translation>一个 vec2。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>nodes/distance</name>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>How far apart two points, UVs or colours are.</source>
        <translation>两个点、UV 或颜色之间的距离。</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>The first point.</source>
        <translation>第一个点。</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>The second point.</source>
        <translation>第二个点。</translation>
    </message>
</context>
<context>
    <name>nodes/divide</name>
    <message>
        <source>Divide</source>
        <translation>相除</translation>
    </message>
    <message>
        <source>Divides one value by another (ratio, reciprocal); dividing by zero gives 0.</source>
        <translation>一个值除以另一个值（除法、比值、倒数）；除以零得 0。</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>What is divided.</source>
        <translation>被除数。</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>What it is divided by.</source>
        <translation>除数。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>nodes/dot</name>
    <message>
        <source>Dot product</source>
        <translation>点积</translation>
    </message>
    <message>
        <source>How far two directions agree: 1 if alike, 0 at right angles and -1 if opposed.</source>
        <translation>两个方向的一致程度（点乘）：同向为 1，垂直为 0，反向为 -1。</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>The first vector.</source>
        <translation>第一个向量。</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>The second vector.</source>
        <translation>第二个向量。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>nodes/exponential</name>
    <message>
        <source>Exponential</source>
        <translation>指数函数</translation>
    </message>
    <message>
        <source>The number e raised to a value (exp), for growth and falloff.</source>
        <translation>e 的幂 (exp)，用于增长和衰减。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>The exponent.</source>
        <translation>指数。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>nodes/fabric</name>
    <message>
        <source>Fabric</source>
        <translation>织物</translation>
    </message>
    <message>
        <source>Weaves a draft of your own into maps. The Weave feature does the same with no wires.</source>
        <translation>将你自己的组织图织成贴图。“编织”特性无需连线即可实现同样的效果。</translation>
    </message>
    <message>
        <source>UV</source>
        <translation>UV</translation>
    </message>
    <message>
        <source>Where the pattern is read.</source>
        <translation>采样图案的坐标。</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>组织图</translation>
    </message>
    <message>
        <source>At which crossings the warp lies over the weft.</source>
        <translation>经线在哪些交织点上压住纬线。</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>纱线数</translation>
    </message>
    <message>
        <source>How many span one UV square, across and down; multiples of the draft&apos;s size tile.</source>
        <translation>一个 UV 单元内横向和纵向的根数；取组织图尺寸的倍数可无缝平铺。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>The width of a thread, as a share of their spacing.</source>
        <translation>纱线宽度占间距的比例。</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>How steep the normal is: the fabric&apos;s depth, as a share of the threads&apos; spacing.</source>
        <translation>法线的陡峭程度：织物深度占纱线间距的比例。</translation>
    </message>
    <message>
        <source>Creases</source>
        <translation>缝隙</translation>
    </message>
    <message>
        <source>How dark the occlusion is between the threads.</source>
        <translation>纱线之间遮蔽的暗度。</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>经线</translation>
    </message>
    <message>
        <source>The colour of the threads that run down.</source>
        <translation>纵向纱线的颜色。</translation>
    </message>
    <message>
        <source>Weft</source>
        <translation>纬线</translation>
    </message>
    <message>
        <source>The colour of the threads that run across.</source>
        <translation>横向纱线的颜色。</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>法线</translation>
    </message>
    <message>
        <source>Occlusion</source>
        <translation>遮蔽</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>遮罩</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
</context>
<context>
    <name>nodes/facing</name>
    <message>
        <source>Facing</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>A slope mask of what faces one way in the world, for snow, moss or dust on top.</source>
        <translation>世界中朝向某一方向的坡度遮罩，用于顶部的积雪、苔藓或灰尘。</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>法线</translation>
    </message>
    <message>
        <source>A normal map, for the mask to follow its bumps.</source>
        <translation>法线贴图，使遮罩跟随其凹凸。</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>The way that the mask faces; Y is up.</source>
        <translation>遮罩朝向的方向；Y 为上。</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>How far the surface may lean from that direction.</source>
        <translation>表面可以偏离该方向的程度。</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>柔和度</translation>
    </message>
    <message>
        <source>The width of the mask&apos;s edge.</source>
        <translation>遮罩边缘的宽度。</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>遮罩</translation>
    </message>
</context>
<context>
    <name>nodes/flipbook</name>
    <message>
        <source>Flipbook</source>
        <translation>序列帧</translation>
    </message>
    <message>
        <source>Picks one frame of a sprite sheet or atlas, counting along the rows from the top left.</source>
        <translation>从精灵表或图集中选取一帧，自左上角起逐行计数。</translation>
    </message>
    <message>
        <source>UV</source>
        <translation>UV</translation>
    </message>
    <message>
        <source>The coordinates that are changed.</source>
        <translation>要变换的坐标。</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>薄片</translation>
    </message>
    <message>
        <source>The columns and the rows of the sheet.</source>
        <translation>图集的列数和行数。</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Counts from 0 and wraps around; wire a Time node to play.</source>
        <translation>从 0 开始计数并循环；接入“时间”节点即可播放。</translation>
    </message>
</context>
<context>
    <name>nodes/fractalNoise</name>
    <message>
        <source>Fractal noise</source>
        <translation>分形噪声</translation>
    </message>
    <message>
        <source>Layered noise (fBm, turbulence) that can be stretched, for clouds, rock, grunge and wood grain.</source>
        <translation>可拉伸的多层噪声（fBm、湍流），用于云、岩石、污迹和木纹。</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>样式</translation>
    </message>
    <message>
        <source>The look of each layer.</source>
        <translation>每一层的外观。</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>云</translation>
    </message>
    <message>
        <source>Billows</source>
        <translation>云团</translation>
    </message>
    <message>
        <source>Ridges</source>
        <translation>山脊</translation>
    </message>
    <message>
        <source>Blocky</source>
        <translation>块状</translation>
    </message>
    <message>
        <source>UV</source>
        <translation>UV</translation>
    </message>
    <message>
        <source>Where the noise is read.</source>
        <translation>采样噪声的坐标。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>How many blobs span one UV square, across and down; whole numbers tile.</source>
        <translation>一个 UV 单元内横向和纵向的斑块数；整数可无缝平铺。</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>细节</translation>
    </message>
    <message>
        <source>How many layers (octaves) are added, each half the size of the last.</source>
        <translation>叠加的层数（倍频），每层的尺寸是上一层的一半。</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>粗糙度</translation>
    </message>
    <message>
        <source>The strength of each layer against the last.</source>
        <translation>每层相对于上一层的强度。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Each whole number gives another pattern.</source>
        <translation>每个整数生成不同的图案。</translation>
    </message>
    <message>
        <source>Bump</source>
        <translation>凹凸</translation>
    </message>
    <message>
        <source>How steep the normal output is.</source>
        <translation>法线输出的陡峭程度。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>法线</translation>
    </message>
</context>
<context>
    <name>nodes/fraction</name>
    <message>
        <source>Fraction</source>
        <translation>小数部分</translation>
    </message>
    <message>
        <source>What is left above the whole number below (fract, frac), from 0 up to 1.</source>
        <translation>减去向下取整后剩余的部分 (fract, frac)，从 0 到 1。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>The value.</source>
        <translation>输入值。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>nodes/fresnel</name>
    <message>
        <source>Fresnel</source>
        <translation>菲涅尔</translation>
    </message>
    <message>
        <source>A rim mask: 0 where the surface faces the camera, and 1 at grazing angles on its edge.</source>
        <translation>边缘遮罩：表面正对摄像机处为 0，边缘的掠射角处为 1。</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>法线</translation>
    </message>
    <message>
        <source>A normal map, for the mask to follow its bumps.</source>
        <translation>法线贴图，使遮罩跟随其凹凸。</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>指数</translation>
    </message>
    <message>
        <source>Higher values give a thinner rim.</source>
        <translation>值越大，边缘越细。</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>遮罩</translation>
    </message>
</context>
<context>
    <name>nodes/gradient</name>
    <message>
        <source>Gradient</source>
        <translation>渐变</translation>
    </message>
    <message>
        <source>Turns a number into a colour along a ramp of stops: a colour ramp, gradient map or colorize.</source>
        <translation>沿色标将数值转换为颜色，即色带、渐变映射或着色。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>The place along the gradient.</source>
        <translation>在渐变上的位置。</translation>
    </message>
    <message>
        <source>Up to 16 colours, blended in linear light.</source>
        <translation>最多 16 种颜色，在线性光下混合。</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>How one stop gives way to the next.</source>
        <translation>相邻色标之间的过渡方式。</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>均匀</translation>
    </message>
    <message>
        <source>Eased</source>
        <translation>缓动</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>阶梯</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
</context>
<context>
    <name>nodes/gradientNoise</name>
    <message>
        <source>Gradient noise</source>
        <translation>梯度噪声</translation>
    </message>
    <message>
        <source>One smooth layer of Perlin noise.</source>
        <translation>单层平滑的柏林 (Perlin) 噪声。</translation>
    </message>
    <message>
        <source>UV</source>
        <translation>UV</translation>
    </message>
    <message>
        <source>Where the noise is read.</source>
        <translation>采样噪声的坐标。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>How many blobs span one UV square, across and down; whole numbers tile.</source>
        <translation>一个 UV 单元内横向和纵向的斑块数；整数可无缝平铺。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Each whole number gives another pattern.</source>
        <translation>每个整数生成不同的图案。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
</context>
<context>
    <name>nodes/greyscale</name>
    <message>
        <source>Greyscale</source>
        <translation>灰度</translation>
    </message>
    <message>
        <source>Turns a colour into one number (grayscale, luminance, black and white, desaturate).</source>
        <translation>将颜色转换为单个数值（亮度、黑白、去色）。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>How the channels are weighed.</source>
        <translation>各通道的加权方式。</translation>
    </message>
    <message>
        <source>Luminance</source>
        <translation>亮度</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Brightest</source>
        <translation>最亮</translation>
    </message>
    <message>
        <source>Darkest</source>
        <translation>最暗</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>What is turned grey.</source>
        <translation>要转为灰度的内容。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
</context>
<context>
    <name>nodes/grid</name>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Lines across and down, for wire mesh, grout and graph paper.</source>
        <translation>横竖线条，用于铁丝网、砖缝和坐标纸。</translation>
    </message>
    <message>
        <source>UV</source>
        <translation>UV</translation>
    </message>
    <message>
        <source>Where the pattern is read.</source>
        <translation>采样图案的坐标。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>How many lines span one UV square, across and down.</source>
        <translation>一个 UV 单元内横向和纵向的线条数。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>The width of a line, as a share of their spacing.</source>
        <translation>线宽占间距的比例。</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>遮罩</translation>
    </message>
</context>
<context>
    <name>nodes/heightBlend</name>
    <message>
        <source>Height blend</source>
        <translation>高度混合</translation>
    </message>
    <message>
        <source>Mixes two layers so that the higher one shows first (height lerp), as sand fills cracks.</source>
        <translation>混合两层，使较高的一层先显示（高度插值），如沙子填入裂缝。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起始</translation>
    </message>
    <message>
        <source>The layer that shows where the amount is 0.</source>
        <translation>程度为 0 时显示的层。</translation>
    </message>
    <message>
        <source>To</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>The layer that shows where the amount is 1.</source>
        <translation>程度为 1 时显示的层。</translation>
    </message>
    <message>
        <source>From height</source>
        <translation>起始高度</translation>
    </message>
    <message>
        <source>The height of the first layer, from 0 to 1.</source>
        <translation>第一层的高度，从 0 到 1。</translation>
    </message>
    <message>
        <source>To height</source>
        <translation>目标高度</translation>
    </message>
    <message>
        <source>The height of the second layer, from 0 to 1.</source>
        <translation>第二层的高度，从 0 到 1。</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>程度</translation>
    </message>
    <message>
        <source>How far the second layer has risen.</source>
        <translation>第二层升起的程度。</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>柔和度</translation>
    </message>
    <message>
        <source>Heights that are closer than this are mixed.</source>
        <translation>差异小于此值的高度会被混合。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>遮罩</translation>
    </message>
</context>
<context>
    <name>nodes/heightToNormal</name>
    <message>
        <source>Height to normal</source>
        <translation>高度转法线</translation>
    </message>
    <message>
        <source>Turns any height or bump pattern into a normal map, from its change between pixels.</source>
        <translation>根据像素间的变化，将任意高度或凹凸图案转换为法线贴图。</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>The pattern; white is high.</source>
        <translation>图案；白色为高。</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>How high white stands above black, as a share of the UV square.</source>
        <translation>白色高出黑色多少，以 UV 单元的比例计。</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>法线</translation>
    </message>
</context>
<context>
    <name>nodes/hexagons</name>
    <message>
        <source>Hexagons</source>
        <translation>六边形</translation>
    </message>
    <message>
        <source>A honeycomb of hex tiles.</source>
        <translation>六边形砖块组成的蜂窝。</translation>
    </message>
    <message>
        <source>UV</source>
        <translation>UV</translation>
    </message>
    <message>
        <source>Where the pattern is read.</source>
        <translation>采样图案的坐标。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Hexagons across and rows down; an even number of rows tiles, and 7 by 8 is regular.</source>
        <translation>横向的六边形数和纵向的行数；偶数行可无缝平铺，7 × 8 为正六边形。</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>间隙</translation>
    </message>
    <message>
        <source>The space between hexagons, as a share of their width.</source>
        <translation>六边形的间隙占其宽度的比例。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Each whole number gives another pattern.</source>
        <translation>每个整数生成不同的图案。</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>遮罩</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
</context>
<context>
    <name>nodes/hueSaturation</name>
    <message>
        <source>Hue, saturation</source>
        <translation>色相/饱和度</translation>
    </message>
    <message>
        <source>Shifts the hue of a colour, and scales its saturation and value (HSV, HSL, desaturate).</source>
        <translation>偏移颜色的色相，并缩放其饱和度和明度（HSV、HSL、去色）。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>What is adjusted.</source>
        <translation>要调整的内容。</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>色相</translation>
    </message>
    <message>
        <source>Turns the colour wheel, from red toward green.</source>
        <translation>旋转色环，从红色转向绿色。</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>饱和度</translation>
    </message>
    <message>
        <source>0 is grey, and 1 changes nothing.</source>
        <translation>0 为灰色，1 为不变。</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>明度</translation>
    </message>
    <message>
        <source>0 is black, and 1 changes nothing.</source>
        <translation>0 为黑色，1 为不变。</translation>
    </message>
</context>
<context>
    <name>nodes/image</name>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>A texture (bitmap), sampled at coordinates that come from a wire.</source>
        <translation>一张纹理（位图、贴图），按连线提供的坐标采样。</translation>
    </message>
    <message>
        <source>UV</source>
        <translation>UV</translation>
    </message>
    <message>
        <source>Where the texture is read.</source>
        <translation>采样纹理的坐标。</translation>
    </message>
    <message>
        <source>The texture: a colour, or a number if one channel is picked.</source>
        <translation>纹理：输出颜色，选定单个通道时输出数值。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
</context>
<context>
    <name>nodes/invert</name>
    <message>
        <source>Invert</source>
        <translation>反相</translation>
    </message>
    <message>
        <source>One minus the value: swaps black and white in a mask, or gives the negative of a colour.</source>
        <translation>1 减去输入值：对调遮罩的黑白，或得到颜色的负片。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>What is taken from 1.</source>
        <translation>要从 1 中减去的值。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>nodes/kaleidoscope</name>
    <message>
        <source>Kaleidoscope</source>
        <translation>万花筒</translation>
    </message>
    <message>
        <source>Mirrors the wedge above a point all around it (radial symmetry), for rosettes and mandalas.</source>
        <translation>将某点上方的扇形绕该点镜像一周（径向对称），用于团花和曼陀罗。</translation>
    </message>
    <message>
        <source>UV</source>
        <translation>UV</translation>
    </message>
    <message>
        <source>The coordinates that are changed.</source>
        <translation>要变换的坐标。</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>分段</translation>
    </message>
    <message>
        <source>How many times the wedge comes around.</source>
        <translation>扇形重复的次数。</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Where the wedges meet.</source>
        <translation>扇形交汇的位置。</translation>
    </message>
</context>
<context>
    <name>nodes/length</name>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>How long a vector is (magnitude).</source>
        <translation>向量的长度（模）。</translation>
    </message>
    <message>
        <source>Vector</source>
        <translation>向量</translation>
    </message>
    <message>
        <source>What is measured.</source>
        <translation>要测量的向量。</translation>
    </message>
</context>
<context>
    <name>nodes/levels</name>
    <message>
        <source>Levels</source>
        <translation>色阶</translation>
    </message>
    <message>
        <source>Sets the black point, white point and gamma of a mask or a colour.</source>
        <translation>设置遮罩或颜色的黑场、白场和伽马。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>What is adjusted.</source>
        <translation>要调整的内容。</translation>
    </message>
    <message>
        <source>In black</source>
        <translation>输入黑场</translation>
    </message>
    <message>
        <source>This and all below it become &quot;Out black&quot;.</source>
        <translation>此值及以下都变为“输出黑场”。</translation>
    </message>
    <message>
        <source>In white</source>
        <translation>输入白场</translation>
    </message>
    <message>
        <source>This and all above it become &quot;Out white&quot;.</source>
        <translation>此值及以上都变为“输出白场”。</translation>
    </message>
    <message>
        <source>Gamma</source>
        <translation>伽马</translation>
    </message>
    <message>
        <source>Above 1 lightens the midtones, and below 1 darkens them.</source>
        <translation>大于 1 提亮中间调，小于 1 压暗中间调。</translation>
    </message>
    <message>
        <source>Out black</source>
        <translation>输出黑场</translation>
    </message>
    <message>
        <source>The result for black.</source>
        <translation>黑色对应的结果。</translation>
    </message>
    <message>
        <source>Out white</source>
        <translation>输出白场</translation>
    </message>
    <message>
        <source>The result for white.</source>
        <translation>白色对应的结果。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>nodes/linearGradient</name>
    <message>
        <source>Linear gradient</source>
        <translation>线性渐变</translation>
    </message>
    <message>
        <source>A straight fade from 0 at one point to 1 at another.</source>
        <translation>从一点的 0 到另一点的 1 的直线渐变。</translation>
    </message>
    <message>
        <source>UV</source>
        <translation>UV</translation>
    </message>
    <message>
        <source>Where the gradient is read.</source>
        <translation>采样渐变的坐标。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Where the value is 0.</source>
        <translation>值为 0 的位置。</translation>
    </message>
    <message>
        <source>End</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Where the value is 1.</source>
        <translation>值为 1 的位置。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
</context>
<context>
    <name>nodes/logarithm</name>
    <message>
        <source>Logarithm</source>
        <translation>对数</translation>
    </message>
    <message>
        <source>The exponent that turns a base into the value (log); a value or base of 0 or less gives 0.</source>
        <translation>使底数变为该值的指数 (log)；值或底数不大于 0 时得 0。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>The power of the base.</source>
        <translation>真数。</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>底数</translation>
    </message>
    <message>
        <source>2 counts stops, 10 counts digits, and 2.718 is natural.</source>
        <translation>2 得到档数，10 得到位数，2.718 为自然对数。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>nodes/maximum</name>
    <message>
        <source>Maximum</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>The higher of two values (max): the union of two masks.</source>
        <translation>两个值中较大的一个 (max)，即两个遮罩的并集。</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>The first value.</source>
        <translation>第一个值。</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>The second value.</source>
        <translation>第二个值。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>nodes/meshNormal</name>
    <message>
        <source>Mesh normal</source>
        <translation>网格体法线</translation>
    </message>
    <message>
        <source>The geometry&apos;s normal, tangent and bitangent in world space, before any normal map.</source>
        <translation>几何体在世界空间中的法线、切线和副切线，不含法线贴图。</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>法线</translation>
    </message>
    <message>
        <source>Tangent</source>
        <translation>切线</translation>
    </message>
    <message>
        <source>Bitangent</source>
        <translation>副切线</translation>
    </message>
</context>
<context>
    <name>nodes/minimum</name>
    <message>
        <source>Minimum</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>The lower of two values (min): the intersection of two masks.</source>
        <translation>两个值中较小的一个 (min)，即两个遮罩的交集。</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>The first value.</source>
        <translation>第一个值。</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>The second value.</source>
        <translation>第二个值。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>nodes/mirrorUv</name>
    <message>
        <source>Mirror UV</source>
        <translation>镜像 UV</translation>
    </message>
    <message>
        <source>Reflects the left or the top of a picture onto the other side (symmetry).</source>
        <translation>将图像的左侧或上侧镜像到另一侧（对称）。</translation>
    </message>
    <message>
        <source>UV</source>
        <translation>UV</translation>
    </message>
    <message>
        <source>The coordinates that are changed.</source>
        <translation>要变换的坐标。</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>横向</translation>
    </message>
    <message>
        <source>The right mirrors the left.</source>
        <translation>右侧是左侧的镜像。</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>纵向</translation>
    </message>
    <message>
        <source>The bottom mirrors the top.</source>
        <translation>下侧是上侧的镜像。</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Where the mirrors stand.</source>
        <translation>镜像轴的位置。</translation>
    </message>
</context>
<context>
    <name>nodes/mix</name>
    <message>
        <source>Mix</source>
        <translation>线性插值</translation>
    </message>
    <message>
        <source>Fades from one value to another (lerp, linear interpolation).</source>
        <translation>从一个值过渡到另一个值（lerp、混合）。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起始</translation>
    </message>
    <message>
        <source>The result where the amount is 0.</source>
        <translation>插值系数为 0 时的结果。</translation>
    </message>
    <message>
        <source>To</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>The result where the amount is 1.</source>
        <translation>插值系数为 1 时的结果。</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>插值系数</translation>
    </message>
    <message>
        <source>How far toward the second value.</source>
        <translation>向第二个值过渡的程度。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>nodes/modulo</name>
    <message>
        <source>Modulo</source>
        <translation>取模</translation>
    </message>
    <message>
        <source>Keeps a value between 0 and a period (mod, remainder, wrap, ping-pong).</source>
        <translation>使值保持在 0 到一个周期之间（mod、余数、循环、往复）。</translation>
    </message>
    <message>
        <source>Way</source>
        <translation>方式</translation>
    </message>
    <message>
        <source>What happens at the end of a period.</source>
        <translation>到达周期末尾时的行为。</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Ping-pong</source>
        <translation>往复</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>What is wrapped.</source>
        <translation>要取模的值。</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>The end of the range.</source>
        <translation>范围的终点。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>nodes/multiply</name>
    <message>
        <source>Multiply</source>
        <translation>相乘</translation>
    </message>
    <message>
        <source>Multiplies two values (times, product, scale, tint), component by component.</source>
        <translation>将两个值逐分量相乘（乘法、缩放、染色）。</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>The first factor.</source>
        <translation>第一个因数。</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>The second factor.</source>
        <translation>第二个因数。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>nodes/noise</name>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>Soft, cloud-like Perlin noise in layers, which tiles when the scale is a whole number.</source>
        <translation>柔和如云的多层柏林 (Perlin) 噪声，缩放为整数时可无缝平铺。</translation>
    </message>
    <message>
        <source>UV</source>
        <translation>UV</translation>
    </message>
    <message>
        <source>Where the noise is read.</source>
        <translation>采样噪声的坐标。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>How many blobs span one UV square.</source>
        <translation>一个 UV 单元内的斑块数。</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>细节</translation>
    </message>
    <message>
        <source>How many layers are added, each half the size of the last.</source>
        <translation>叠加的层数，每层的尺寸是上一层的一半。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Each whole number gives another pattern.</source>
        <translation>每个整数生成不同的图案。</translation>
    </message>
    <message>
        <source>Bump</source>
        <translation>凹凸</translation>
    </message>
    <message>
        <source>How steep the normal output is.</source>
        <translation>法线输出的陡峭程度。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>法线</translation>
    </message>
</context>
<context>
    <name>nodes/noiseWarp</name>
    <message>
        <source>Noise warp</source>
        <translation>噪声扭曲</translation>
    </message>
    <message>
        <source>Wobbles coordinates with a noise of its own (domain warp, distort), to make a pattern organic.</source>
        <translation>用自带的噪声扰动坐标（域扭曲、变形），使图案更自然。</translation>
    </message>
    <message>
        <source>UV</source>
        <translation>UV</translation>
    </message>
    <message>
        <source>The coordinates that are changed.</source>
        <translation>要变换的坐标。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>How many wobbles span one UV square, across and down; whole numbers tile.</source>
        <translation>一个 UV 单元内横向和纵向的扰动数；整数可无缝平铺。</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>The span of the push, in UV.</source>
        <translation>推移的幅度，以 UV 计。</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>细节</translation>
    </message>
    <message>
        <source>How many layers (octaves) are added, each half the size of the last.</source>
        <translation>叠加的层数（倍频），每层的尺寸是上一层的一半。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Each whole number gives another pattern.</source>
        <translation>每个整数生成不同的图案。</translation>
    </message>
</context>
<context>
    <name>nodes/normalBlend</name>
    <message>
        <source>Normal blend</source>
        <translation>法线混合</translation>
    </message>
    <message>
        <source>Lays a detail normal map over a base one (combine normals, RNM, whiteout).</source>
        <translation>将细节法线贴图叠加到基础法线贴图上（合并法线、RNM、Whiteout）。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Reoriented bends the detail around the base; the others are cheaper.</source>
        <translation>“重定向”使细节贴合基础法线；其他方式开销更低。</translation>
    </message>
    <message>
        <source>Reoriented</source>
        <translation>重定向</translation>
    </message>
    <message>
        <source>Whiteout</source>
        <translation>Whiteout</translation>
    </message>
    <message>
        <source>Add slopes</source>
        <translation>坡度相加</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>基础</translation>
    </message>
    <message>
        <source>The large shapes.</source>
        <translation>大的形体。</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>细节</translation>
    </message>
    <message>
        <source>The fine bumps.</source>
        <translation>细小的凹凸。</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>程度</translation>
    </message>
    <message>
        <source>Scales the slopes of the detail; wire a mask here.</source>
        <translation>缩放细节的坡度；可在此接入遮罩。</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>法线</translation>
    </message>
</context>
<context>
    <name>nodes/normalFlip</name>
    <message>
        <source>Flip normal</source>
        <translation>翻转法线</translation>
    </message>
    <message>
        <source>Inverts the red or green channel of a normal map, as between DirectX and OpenGL.</source>
        <translation>反转法线贴图的红或绿通道，如在 DirectX 与 OpenGL 之间转换。</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>法线</translation>
    </message>
    <message>
        <source>A tangent-space normal.</source>
        <translation>切线空间法线。</translation>
    </message>
    <message>
        <source>Red (X)</source>
        <translation>红 (X)</translation>
    </message>
    <message>
        <source>Swaps left and right slopes.</source>
        <translation>对调左右坡度。</translation>
    </message>
    <message>
        <source>Green (Y)</source>
        <translation>绿 (Y)</translation>
    </message>
    <message>
        <source>Swaps upward and downward slopes.</source>
        <translation>对调上下坡度。</translation>
    </message>
</context>
<context>
    <name>nodes/normalImage</name>
    <message>
        <source>Normal image</source>
        <translation>法线图像</translation>
    </message>
    <message>
        <source>A normal map, read at coordinates that come from a wire, or for mixing with another.</source>
        <translation>一张法线贴图，按连线提供的坐标采样，或用于与其他法线混合。</translation>
    </message>
    <message>
        <source>UV</source>
        <translation>UV</translation>
    </message>
    <message>
        <source>Where the map is read.</source>
        <translation>采样贴图的坐标。</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>贴图</translation>
    </message>
    <message>
        <source>A tangent-space normal map.</source>
        <translation>切线空间法线贴图。</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>法线</translation>
    </message>
</context>
<context>
    <name>nodes/normalStrength</name>
    <message>
        <source>Normal strength</source>
        <translation>法线强度</translation>
    </message>
    <message>
        <source>Makes the bumps of a normal map steeper or flatter (intensity, flatten).</source>
        <translation>使法线贴图的凹凸更陡或更平（强度、展平）。</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>法线</translation>
    </message>
    <message>
        <source>A tangent-space normal.</source>
        <translation>切线空间法线。</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>0 is flat, 1 changes nothing, and a negative value turns bumps into dents.</source>
        <translation>0 为平坦，1 为不变，负值使凸起变为凹陷。</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
</context>
<context>
    <name>nodes/normalToWorld</name>
    <message>
        <source>Normal to world</source>
        <translation>法线转世界</translation>
    </message>
    <message>
        <source>Transforms a tangent-space normal into a direction in world space.</source>
        <translation>将切线空间法线变换为世界空间中的方向。</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>法线</translation>
    </message>
    <message>
        <source>A tangent-space normal.</source>
        <translation>切线空间法线。</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
</context>
<context>
    <name>nodes/normalize</name>
    <message>
        <source>Normalise</source>
        <translation>归一化</translation>
    </message>
    <message>
        <source>Scales a vector to a length of 1 (normalize, unit vector); zero stays zero.</source>
        <translation>将向量缩放到长度为 1（单位向量）；零向量保持为零。</translation>
    </message>
    <message>
        <source>Vector</source>
        <translation>向量</translation>
    </message>
    <message>
        <source>What is scaled.</source>
        <translation>要缩放的向量。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>nodes/number</name>
    <message>
        <source>Number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>One constant value (a float or scalar), to share among several inputs.</source>
        <translation>一个常量（浮点数、标量），可供多个输入共用。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>The number.</source>
        <translation>数值。</translation>
    </message>
</context>
<context>
    <name>nodes/parameter</name>
    <message>
        <source>Parameter</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>A value with a name. It appears at the top of the panel, and the game can set it as parameters.NAME.</source>
        <translation>带名称的值。它显示在面板顶部，游戏可通过 parameters.NAME 设置。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>No two in a material are alike.</source>
        <translation>同一材质中不能重名。</translation>
    </message>
    <message>
        <source>The lowest and the highest value of its slider.</source>
        <translation>滑块的最小值和最大值。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>A number, a vector or a colour.</source>
        <translation>数值、向量或颜色。</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
</context>
<context>
    <name>nodes/planks</name>
    <message>
        <source>Planks</source>
        <translation>木板</translation>
    </message>
    <message>
        <source>Rows of boards, each shifted at random, for floorboards, decking and rough masonry.</source>
        <translation>成排且随机错位的板条，用于地板、露台和粗砌石墙。</translation>
    </message>
    <message>
        <source>UV</source>
        <translation>UV</translation>
    </message>
    <message>
        <source>Where the pattern is read.</source>
        <translation>采样图案的坐标。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>How many planks span one UV square, across and down.</source>
        <translation>一个 UV 单元内横向和纵向的木板数。</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>间隙</translation>
    </message>
    <message>
        <source>The space between planks, as a share of their shorter side.</source>
        <translation>木板的间隙占其短边的比例。</translation>
    </message>
    <message>
        <source>Stagger</source>
        <translation>错位</translation>
    </message>
    <message>
        <source>How far a row may shift, as a share of a plank.</source>
        <translation>每行最多错开多少，以木板的比例计。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Each whole number gives another pattern.</source>
        <translation>每个整数生成不同的图案。</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>遮罩</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
</context>
<context>
    <name>nodes/polarUv</name>
    <message>
        <source>Polar UV</source>
        <translation>极坐标 UV</translation>
    </message>
    <message>
        <source>Wraps a picture around a point (radial, circular): U runs clockwise from the top, and V outward.</source>
        <translation>将图像绕一点卷起（径向、环形）：U 从顶部起顺时针，V 向外。</translation>
    </message>
    <message>
        <source>UV</source>
        <translation>UV</translation>
    </message>
    <message>
        <source>The coordinates that are changed.</source>
        <translation>要变换的坐标。</translation>
    </message>
    <message>
        <source>Tiling</source>
        <translation>平铺</translation>
    </message>
    <message>
        <source>Repeats in one turn, and from the centre to the side of the UV square.</source>
        <translation>一圈内的重复次数，以及从中心到 UV 单元边缘的重复次数。</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>The point that the picture wraps around.</source>
        <translation>图像环绕的点。</translation>
    </message>
</context>
<context>
    <name>nodes/polygon</name>
    <message>
        <source>Polygon or star</source>
        <translation>多边形或星形</translation>
    </message>
    <message>
        <source>A triangle, pentagon, hexagon or star, with its signed distance (SDF), which is positive inside.</source>
        <translation>三角形、五边形、六边形或星形，及其有向距离 (SDF)，内部为正。</translation>
    </message>
    <message>
        <source>UV</source>
        <translation>UV</translation>
    </message>
    <message>
        <source>Where the shape is read; a Repeat UV node lays out copies.</source>
        <translation>采样形状的坐标；用“重复 UV”节点可排布多个副本。</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>角数</translation>
    </message>
    <message>
        <source>How many corners or points; one points up.</source>
        <translation>角或尖的数量；其中一个朝上。</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>From the centre to a corner, in UV.</source>
        <translation>从中心到角的距离，以 UV 计。</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星形</translation>
    </message>
    <message>
        <source>Pulls the middle of each side toward the centre.</source>
        <translation>将每条边的中点拉向中心。</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>描边</translation>
    </message>
    <message>
        <source>Above 0, only a rim of this width is drawn.</source>
        <translation>大于 0 时，只绘制此宽度的边框。</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>柔和度</translation>
    </message>
    <message>
        <source>The width of the blur at the edge.</source>
        <translation>边缘模糊的宽度。</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>The middle of the shape.</source>
        <translation>形状的中心。</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>遮罩</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
</context>
<context>
    <name>nodes/posterize</name>
    <message>
        <source>Posterise</source>
        <translation>色调分离</translation>
    </message>
    <message>
        <source>Cuts a gradient into flat, even steps (posterize, quantise, terrace, toon bands).</source>
        <translation>将渐变切分为均匀的平坦色阶（量化、阶梯、卡通色带）。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>The gradient, from 0 to 1.</source>
        <translation>渐变，从 0 到 1。</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>色阶数</translation>
    </message>
    <message>
        <source>How many levels, with black and white among them.</source>
        <translation>色阶的数量，含黑色和白色。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>nodes/power</name>
    <message>
        <source>Power</source>
        <translation>幂</translation>
    </message>
    <message>
        <source>Raises a value to an exponent (pow, gamma); a negative value needs a whole exponent, or gives 0.</source>
        <translation>求值的幂（pow、伽马）；负值须使用整数指数，否则得 0。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>The base.</source>
        <translation>底数。</translation>
    </message>
    <message>
        <source>Exponent</source>
        <translation>指数</translation>
    </message>
    <message>
        <source>Above 1 darkens a mask, and below 1 lightens it.</source>
        <translation>大于 1 压暗遮罩，小于 1 提亮遮罩。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>nodes/radialGradient</name>
    <message>
        <source>Radial gradient</source>
        <translation>径向渐变</translation>
    </message>
    <message>
        <source>A circular fade from 1 at the centre, and an angular (conical) sweep clockwise from the top.</source>
        <translation>从中心的 1 向外的圆形渐变，以及从顶部起顺时针的角度（锥形）渐变。</translation>
    </message>
    <message>
        <source>UV</source>
        <translation>UV</translation>
    </message>
    <message>
        <source>Where the gradient is read.</source>
        <translation>采样渐变的坐标。</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Where the value reaches 0, in UV.</source>
        <translation>值降到 0 的位置，以 UV 计。</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Where the value is 1.</source>
        <translation>值为 1 的位置。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>角度渐变</translation>
    </message>
</context>
<context>
    <name>nodes/random</name>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Turns a number, such as a tile&apos;s random value, into an unrelated number and colour (hash).</source>
        <translation>将一个数（如砖块的随机值）变为与之无关的数值和颜色（哈希）。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Each step of 1/1024 gives another result.</source>
        <translation>每变化 1/1024 就得到不同的结果。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Each whole number gives other results.</source>
        <translation>每个整数得到不同的结果。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
</context>
<context>
    <name>nodes/rectangle</name>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>A box or square with rounded corners, and its signed distance (SDF), which is positive inside.</source>
        <translation>带圆角的矩形或正方形，及其有向距离 (SDF)，内部为正。</translation>
    </message>
    <message>
        <source>UV</source>
        <translation>UV</translation>
    </message>
    <message>
        <source>Where the shape is read; a Repeat UV node lays out copies.</source>
        <translation>采样形状的坐标；用“重复 UV”节点可排布多个副本。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>The width and the height, in UV.</source>
        <translation>宽度和高度，以 UV 计。</translation>
    </message>
    <message>
        <source>Rounding</source>
        <translation>圆角</translation>
    </message>
    <message>
        <source>0 gives square corners, and 1 gives round ends.</source>
        <translation>0 为直角，1 为圆头。</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>描边</translation>
    </message>
    <message>
        <source>Above 0, only a rim of this width is drawn.</source>
        <translation>大于 0 时，只绘制此宽度的边框。</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>柔和度</translation>
    </message>
    <message>
        <source>The width of the blur at the edge.</source>
        <translation>边缘模糊的宽度。</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>The middle of the shape.</source>
        <translation>形状的中心。</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>遮罩</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
</context>
<context>
    <name>nodes/reflect</name>
    <message>
        <source>Reflect</source>
        <translation>反射</translation>
    </message>
    <message>
        <source>Bounces a direction off a surface, as a mirror does.</source>
        <translation>像镜子一样使方向在表面上反射。</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>The direction that arrives.</source>
        <translation>入射的方向。</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>法线</translation>
    </message>
    <message>
        <source>The way that the mirror faces.</source>
        <translation>镜面的朝向。</translation>
    </message>
    <message>
        <source>Vector</source>
        <translation>向量</translation>
    </message>
</context>
<context>
    <name>nodes/remap</name>
    <message>
        <source>Remap</source>
        <translation>重映射</translation>
    </message>
    <message>
        <source>Maps one range onto another (map range, fit, inverse lerp).</source>
        <translation>将一个范围映射到另一个范围（范围映射、反向插值）。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>What is mapped.</source>
        <translation>要映射的值。</translation>
    </message>
    <message>
        <source>From low</source>
        <translation>输入下限</translation>
    </message>
    <message>
        <source>The value that gives &quot;To low&quot;.</source>
        <translation>映射到“输出下限”的值。</translation>
    </message>
    <message>
        <source>From high</source>
        <translation>输入上限</translation>
    </message>
    <message>
        <source>The value that gives &quot;To high&quot;.</source>
        <translation>映射到“输出上限”的值。</translation>
    </message>
    <message>
        <source>To low</source>
        <translation>输出下限</translation>
    </message>
    <message>
        <source>The start of the new range.</source>
        <translation>新范围的起点。</translation>
    </message>
    <message>
        <source>To high</source>
        <translation>输出上限</translation>
    </message>
    <message>
        <source>The end of the new range.</source>
        <translation>新范围的终点。</translation>
    </message>
    <message>
        <source>Clamp</source>
        <translation>钳制</translation>
    </message>
    <message>
        <source>Keeps the result within the new range.</source>
        <translation>将结果限制在新范围内。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>nodes/repeatUv</name>
    <message>
        <source>Repeat UV</source>
        <translation>重复 UV</translation>
    </message>
    <message>
        <source>Gives each cell of a grid its own UV square, to tile or scatter a shape (tile sampler).</source>
        <translation>使网格的每一格都有自己的 UV 单元，用于平铺或散布形状（平铺采样器）。</translation>
    </message>
    <message>
        <source>UV</source>
        <translation>UV</translation>
    </message>
    <message>
        <source>The coordinates that are changed.</source>
        <translation>要变换的坐标。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>How many cells span one UV square, across and down.</source>
        <translation>一个 UV 单元内横向和纵向的格数。</translation>
    </message>
    <message>
        <source>Stagger</source>
        <translation>错位</translation>
    </message>
    <message>
        <source>Shifts every other row by this share of a cell.</source>
        <translation>按格子的这一比例隔行错位。</translation>
    </message>
    <message>
        <source>Random turn</source>
        <translation>随机旋转</translation>
    </message>
    <message>
        <source>How far a copy may be turned, either way.</source>
        <translation>副本向任一方向最多旋转多少。</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>Random size</source>
        <translation>随机大小</translation>
    </message>
    <message>
        <source>How much smaller a copy may be.</source>
        <translation>副本最多可以缩小多少。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Each whole number gives another pattern.</source>
        <translation>每个整数生成不同的图案。</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
</context>
<context>
    <name>nodes/reroute</name>
    <message>
        <source>Reroute</source>
        <translation>转接点</translation>
    </message>
    <message>
        <source>A dot that leads a wire round. It adds nothing to the shader.</source>
        <translation>用来引导连线走向的点，不会给着色器增加任何内容。</translation>
    </message>
    <message>
        <source>In</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Whatever is to be handed on.</source>
        <translation>要传递的任何值。</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>输出</translation>
    </message>
</context>
<context>
    <name>nodes/rotateVector</name>
    <message>
        <source>Rotate vector</source>
        <translation>旋转向量</translation>
    </message>
    <message>
        <source>Turns a point or a direction about an axis through the origin.</source>
        <translation>绕过原点的轴旋转点或方向。</translation>
    </message>
    <message>
        <source>Vector</source>
        <translation>向量</translation>
    </message>
    <message>
        <source>What is turned.</source>
        <translation>要旋转的向量。</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>轴</translation>
    </message>
    <message>
        <source>What it turns about; with no length, nothing turns.</source>
        <translation>旋转所绕的轴；长度为零时不旋转。</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Anticlockwise, when the axis points at the viewer.</source>
        <translation>轴指向观察者时为逆时针。</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
</context>
<context>
    <name>nodes/round</name>
    <message>
        <source>Round</source>
        <translation>取整</translation>
    </message>
    <message>
        <source>Makes a value a whole number (floor, ceiling, truncate, integer).</source>
        <translation>将值变为整数（向下取整、向上取整、截断、四舍五入）。</translation>
    </message>
    <message>
        <source>Way</source>
        <translation>方式</translation>
    </message>
    <message>
        <source>Which whole number is taken.</source>
        <translation>取哪一个整数。</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>四舍五入</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>向下</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>向上</translation>
    </message>
    <message>
        <source>Toward zero</source>
        <translation>向零</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>What is rounded.</source>
        <translation>要取整的值。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>nodes/scratches</name>
    <message>
        <source>Scratches</source>
        <translation>划痕</translation>
    </message>
    <message>
        <source>Thin, tapered strokes at random places, for wear, scuffs, fibres and brushed metal.</source>
        <translation>随机分布的两端渐细的细线，用于磨损、擦痕、纤维和拉丝金属。</translation>
    </message>
    <message>
        <source>UV</source>
        <translation>UV</translation>
    </message>
    <message>
        <source>Where the noise is read.</source>
        <translation>采样噪声的坐标。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>How many scratches span one UV square, across and down; whole numbers tile.</source>
        <translation>一个 UV 单元内横向和纵向的划痕数；整数可无缝平铺。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>1 is nearly twice their spacing.</source>
        <translation>1 约为间距的两倍。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>The width at the middle, as a share of their spacing.</source>
        <translation>中部宽度占间距的比例。</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Their direction, anticlockwise from level.</source>
        <translation>划痕的方向，从水平起逆时针计。</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>散布</translation>
    </message>
    <message>
        <source>0 lays them parallel, and 1 in every direction.</source>
        <translation>0 为相互平行，1 为方向随机。</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>层数</translation>
    </message>
    <message>
        <source>How many sets lie over each other.</source>
        <translation>相互叠加的层数。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Each whole number gives another pattern.</source>
        <translation>每个整数生成不同的图案。</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>遮罩</translation>
    </message>
</context>
<context>
    <name>nodes/scrollUv</name>
    <message>
        <source>Scroll UV</source>
        <translation>滚动 UV</translation>
    </message>
    <message>
        <source>Slides a picture along as time passes (panner), for belts, clouds and waterfalls.</source>
        <translation>使图像随时间滑动（平移器），用于传送带、云和瀑布。</translation>
    </message>
    <message>
        <source>UV</source>
        <translation>UV</translation>
    </message>
    <message>
        <source>The coordinates that are changed.</source>
        <translation>要变换的坐标。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>UV squares per second, to the right and down.</source>
        <translation>每秒向右和向下移动的 UV 单元数。</translation>
    </message>
</context>
<context>
    <name>nodes/select</name>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Picks one of two values by a condition (if, branch, switch); both are computed.</source>
        <translation>按条件从两个值中选一个（if、分支、开关）；两者都会被计算。</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>假</translation>
    </message>
    <message>
        <source>The result where the condition is below a half.</source>
        <translation>条件小于 0.5 时的结果。</translation>
    </message>
    <message>
        <source>On</source>
        <translation>真</translation>
    </message>
    <message>
        <source>The result elsewhere.</source>
        <translation>其他情况下的结果。</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>A mask, such as the result of a Compare node.</source>
        <translation>遮罩，如“比较”节点的结果。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>nodes/smoothJoin</name>
    <message>
        <source>Smooth join</source>
        <translation>平滑合并</translation>
    </message>
    <message>
        <source>A smooth maximum or minimum (smax, smin), which melts heights or distances together.</source>
        <translation>平滑的最大值或最小值 (smax, smin)，使高度或距离相互融合。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Which of the two values wins.</source>
        <translation>取两个值中的哪一个。</translation>
    </message>
    <message>
        <source>Higher</source>
        <translation>较大值</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>较小值</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>The first value.</source>
        <translation>第一个值。</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>The second value.</source>
        <translation>第二个值。</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>柔和度</translation>
    </message>
    <message>
        <source>Values that are closer than this melt together.</source>
        <translation>差异小于此值的两个值会相互融合。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>nodes/smoothStep</name>
    <message>
        <source>Smooth step</source>
        <translation>平滑步进</translation>
    </message>
    <message>
        <source>Eases from 0 to 1 as a value goes from one edge to another (smoothstep).</source>
        <translation>值从一个边界到另一个边界时，从 0 平滑过渡到 1 (smoothstep)。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>The gradient.</source>
        <translation>渐变。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>下边界</translation>
    </message>
    <message>
        <source>The value that gives 0.</source>
        <translation>得到 0 的值。</translation>
    </message>
    <message>
        <source>To</source>
        <translation>上边界</translation>
    </message>
    <message>
        <source>The value that gives 1.</source>
        <translation>得到 1 的值。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>nodes/solidNoise</name>
    <message>
        <source>Solid noise</source>
        <translation>三维噪声</translation>
    </message>
    <message>
        <source>3D Perlin noise in world space, which needs no UVs and has no seams, for objects that stay put.</source>
        <translation>世界空间中的三维柏林 (Perlin) 噪声，无需 UV，没有接缝，适合静止的物体。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>How many blobs span one unit, along X, Y and Z.</source>
        <translation>沿 X、Y、Z 每单位的斑块数。</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Moves through the noise, in blobs.</source>
        <translation>在噪声中移动，以斑块为单位。</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>细节</translation>
    </message>
    <message>
        <source>How many layers (octaves) are added, each half the size of the last.</source>
        <translation>叠加的层数（倍频），每层的尺寸是上一层的一半。</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>粗糙度</translation>
    </message>
    <message>
        <source>The strength of each layer against the last.</source>
        <translation>每层相对于上一层的强度。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Each whole number gives another pattern.</source>
        <translation>每个整数生成不同的图案。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
</context>
<context>
    <name>nodes/sphereMask</name>
    <message>
        <source>Sphere mask</source>
        <translation>球形遮罩</translation>
    </message>
    <message>
        <source>1 near a point and 0 far from it (proximity falloff), in UV or in the world.</source>
        <translation>靠近某点为 1，远离为 0（距离衰减），可用于 UV 或世界空间。</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Where the pixel is, such as its position or its UV.</source>
        <translation>像素所在之处，如它的位置或 UV。</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>The middle of the sphere.</source>
        <translation>球心。</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Where the mask reaches 0.</source>
        <translation>遮罩降到 0 的位置。</translation>
    </message>
    <message>
        <source>Hardness</source>
        <translation>硬度</translation>
    </message>
    <message>
        <source>The share of the radius within which the mask is 1.</source>
        <translation>遮罩为 1 的部分占半径的比例。</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>遮罩</translation>
    </message>
</context>
<context>
    <name>nodes/split</name>
    <message>
        <source>Split</source>
        <translation>拆分</translation>
    </message>
    <message>
        <source>Separates a vector, colour or UV into its components (channels, break, RGB, XYZ).</source>
        <translation>将向量、颜色或 UV 拆分为各分量（通道、分离、RGB、XYZ）。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>What is taken apart.</source>
        <translation>要拆分的内容。</translation>
    </message>
    <message>
        <source>X or red</source>
        <translation>X 或红</translation>
    </message>
    <message>
        <source>Y or green</source>
        <translation>Y 或绿</translation>
    </message>
    <message>
        <source>Z or blue</source>
        <translation>Z 或蓝</translation>
    </message>
</context>
<context>
    <name>nodes/splitHsv</name>
    <message>
        <source>Split HSV</source>
        <translation>拆分 HSV</translation>
    </message>
    <message>
        <source>Separates a colour into hue, saturation and value, each from 0 to 1 (RGB to HSV).</source>
        <translation>将颜色拆分为色相、饱和度和明度，范围均为 0 到 1（RGB 转 HSV）。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>What is taken apart.</source>
        <translation>要拆分的内容。</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>色相</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>饱和度</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>明度</translation>
    </message>
</context>
<context>
    <name>nodes/spots</name>
    <message>
        <source>Spots</source>
        <translation>斑点</translation>
    </message>
    <message>
        <source>Scattered dots of random size, for splatter, pores, rain drops and flecks.</source>
        <translation>散布的大小随机的圆点，用于飞溅、毛孔、雨滴和斑迹。</translation>
    </message>
    <message>
        <source>UV</source>
        <translation>UV</translation>
    </message>
    <message>
        <source>Where the noise is read.</source>
        <translation>采样噪声的坐标。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>How many spots span one UV square, across and down; whole numbers tile.</source>
        <translation>一个 UV 单元内横向和纵向的斑点数；整数可无缝平铺。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>The width of the largest spot, as a share of their spacing.</source>
        <translation>最大斑点的宽度占间距的比例。</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>How much smaller a spot may be.</source>
        <translation>斑点最多可以缩小多少。</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>The share of the spots that show.</source>
        <translation>显示的斑点的比例。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Each whole number gives another pattern.</source>
        <translation>每个整数生成不同的图案。</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>遮罩</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
</context>
<context>
    <name>nodes/squareRoot</name>
    <message>
        <source>Square root</source>
        <translation>平方根</translation>
    </message>
    <message>
        <source>The square root (sqrt) of a value; a negative one gives 0.</source>
        <translation>值的平方根 (sqrt)；负值得 0。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>The square.</source>
        <translation>被开方数。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>nodes/subtract</name>
    <message>
        <source>Subtract</source>
        <translation>相减</translation>
    </message>
    <message>
        <source>Takes one value from another (minus, difference), component by component.</source>
        <translation>从一个值中逐分量减去另一个值（减法、差）。</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>What is taken from.</source>
        <translation>被减数。</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>What is taken away.</source>
        <translation>减数。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>nodes/threshold</name>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Turns a gradient into a mask with a soft edge (step, cutoff, histogram scan).</source>
        <translation>将渐变转换为边缘柔和的遮罩（阶跃、截断、直方图扫描）。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>The gradient.</source>
        <translation>渐变。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Values above this give 1.</source>
        <translation>高于此值得 1。</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>柔和度</translation>
    </message>
    <message>
        <source>The width of the edge.</source>
        <translation>边缘的宽度。</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>遮罩</translation>
    </message>
</context>
<context>
    <name>nodes/tiles</name>
    <message>
        <source>Tiles</source>
        <translation>砖块</translation>
    </message>
    <message>
        <source>A grid of bevelled tiles, bricks or discs (polka dots).</source>
        <translation>带倒角的瓷砖、砖块或圆点（波点）组成的网格。</translation>
    </message>
    <message>
        <source>UV</source>
        <translation>UV</translation>
    </message>
    <message>
        <source>Where the pattern is read.</source>
        <translation>采样图案的坐标。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>How many tiles span one UV square, across and down.</source>
        <translation>一个 UV 单元内横向和纵向的砖块数。</translation>
    </message>
    <message>
        <source>Stagger</source>
        <translation>错位</translation>
    </message>
    <message>
        <source>Shifts every other row by this share of a tile.</source>
        <translation>按砖块的这一比例隔行错位。</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>间隙</translation>
    </message>
    <message>
        <source>The space between tiles, as a share of their shorter side.</source>
        <translation>砖块的间隙占其短边的比例。</translation>
    </message>
    <message>
        <source>Rounding</source>
        <translation>圆角</translation>
    </message>
    <message>
        <source>0 gives square corners, and 1 gives discs.</source>
        <translation>0 为直角，1 为圆形。</translation>
    </message>
    <message>
        <source>Bevel</source>
        <translation>倒角</translation>
    </message>
    <message>
        <source>The width of the rounded edge in the normal output.</source>
        <translation>法线输出中圆边的宽度。</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>遮罩</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>法线</translation>
    </message>
</context>
<context>
    <name>nodes/time</name>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>The clock, for animation: it counts up, loops from 0 to 1, and pulses as a sine wave.</source>
        <translation>用于动画的时钟：可递增计时、从 0 到 1 循环，以及按正弦波脉动。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Counts, loops and pulses per second.</source>
        <translation>每秒的计数、循环和脉动次数。</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Pulse</source>
        <translation>脉动</translation>
    </message>
</context>
<context>
    <name>nodes/toMetalRough</name>
    <message>
        <source>To metal-rough</source>
        <translation>转为金属度/粗糙度</translation>
    </message>
    <message>
        <source>Converts the values of a spec-gloss surface to the nearest metal-rough ones.</source>
        <translation>将高光/光泽度表面的值转换为最接近的金属度/粗糙度值。</translation>
    </message>
    <message>
        <source>Diffuse</source>
        <translation>漫反射</translation>
    </message>
    <message>
        <source>The colour of scattered light.</source>
        <translation>散射光的颜色。</translation>
    </message>
    <message>
        <source>Specular</source>
        <translation>高光</translation>
    </message>
    <message>
        <source>The colour of the reflection, seen head on.</source>
        <translation>正视时反射的颜色。</translation>
    </message>
    <message>
        <source>Glossiness</source>
        <translation>光泽度</translation>
    </message>
    <message>
        <source>1 is a mirror.</source>
        <translation>1 为镜面。</translation>
    </message>
    <message>
        <source>Base colour</source>
        <translation>基础色</translation>
    </message>
    <message>
        <source>Metallic</source>
        <translation>金属度</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>粗糙度</translation>
    </message>
</context>
<context>
    <name>nodes/toSpecGloss</name>
    <message>
        <source>To spec-gloss</source>
        <translation>转为高光/光泽度</translation>
    </message>
    <message>
        <source>Converts the values of a metal-rough surface to those of a spec-gloss one that reflects the same light.</source>
        <translation>将金属度/粗糙度表面的值转换为反射效果相同的高光/光泽度值。</translation>
    </message>
    <message>
        <source>Base colour</source>
        <translation>基础色</translation>
    </message>
    <message>
        <source>The colour of a non-metal, or of a metal&apos;s reflection.</source>
        <translation>非金属的颜色，或金属反射的颜色。</translation>
    </message>
    <message>
        <source>Metallic</source>
        <translation>金属度</translation>
    </message>
    <message>
        <source>1 for bare metal.</source>
        <translation>裸露的金属为 1。</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>粗糙度</translation>
    </message>
    <message>
        <source>0 is a mirror.</source>
        <translation>0 为镜面。</translation>
    </message>
    <message>
        <source>Diffuse</source>
        <translation>漫反射</translation>
    </message>
    <message>
        <source>Specular</source>
        <translation>高光</translation>
    </message>
    <message>
        <source>Glossiness</source>
        <translation>光泽度</translation>
    </message>
</context>
<context>
    <name>nodes/transformUv</name>
    <message>
        <source>Transform UV</source>
        <translation>变换 UV</translation>
    </message>
    <message>
        <source>Tiles (scales), rotates and offsets (moves) coordinates about a pivot.</source>
        <translation>绕轴心平铺（缩放）、旋转和偏移（移动）坐标。</translation>
    </message>
    <message>
        <source>UV</source>
        <translation>UV</translation>
    </message>
    <message>
        <source>The coordinates that are changed.</source>
        <translation>要变换的坐标。</translation>
    </message>
    <message>
        <source>Tiling</source>
        <translation>平铺</translation>
    </message>
    <message>
        <source>Multiplies the coordinates.</source>
        <translation>与坐标相乘。</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Turns the picture clockwise.</source>
        <translation>顺时针旋转图像。</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Is added last.</source>
        <translation>最后加上。</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>轴心</translation>
    </message>
    <message>
        <source>The point that tiling and rotation leave in place.</source>
        <translation>平铺和旋转时保持不动的点。</translation>
    </message>
</context>
<context>
    <name>nodes/trigonometry</name>
    <message>
        <source>Trigonometry</source>
        <translation>三角函数</translation>
    </message>
    <message>
        <source>Sine, cosine, tangent and their inverses (sin, cos, tan, asin, acos, atan), in radians.</source>
        <translation>正弦、余弦、正切及其反函数 (sin, cos, tan, asin, acos, atan)，以弧度计。</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>Which one is computed.</source>
        <translation>要计算的函数。</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>正弦</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>余弦</translation>
    </message>
    <message>
        <source>Tangent</source>
        <translation>正切</translation>
    </message>
    <message>
        <source>Arcsine</source>
        <translation>反正弦</translation>
    </message>
    <message>
        <source>Arccosine</source>
        <translation>反余弦</translation>
    </message>
    <message>
        <source>Arctangent</source>
        <translation>反正切</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>An angle in radians, or for an inverse a ratio.</source>
        <translation>以弧度计的角度；反函数则为比值。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>nodes/triplanar</name>
    <message>
        <source>Triplanar image</source>
        <translation>三平面图像</translation>
    </message>
    <message>
        <source>A texture projected along the three axes of the world, for a mesh with poor UVs: box mapping.</source>
        <translation>沿世界的三个轴投射的纹理，适合 UV 不佳的网格体，即盒体映射。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>How many times the texture repeats in one unit of the world.</source>
        <translation>纹理在每个世界单位内重复的次数。</translation>
    </message>
    <message>
        <source>Sharpness</source>
        <translation>锐度</translation>
    </message>
    <message>
        <source>How narrow the seams between the three are.</source>
        <translation>三个投射之间的接缝有多窄。</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>The texture.</source>
        <translation>纹理。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
</context>
<context>
    <name>nodes/triplanarBlend</name>
    <message>
        <source>Triplanar blend</source>
        <translation>三平面混合</translation>
    </message>
    <message>
        <source>Joins three patterns that were read at the coordinates of a Triplanar UV node (box mapping).</source>
        <translation>合并按“三平面 UV”节点的坐标采样的三个图案（盒体映射）。</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>What was read at the X coordinates.</source>
        <translation>按 X 坐标采样的结果。</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>What was read at the Y coordinates.</source>
        <translation>按 Y 坐标采样的结果。</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>What was read at the Z coordinates.</source>
        <translation>按 Z 坐标采样的结果。</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>How much each counts, as the Triplanar UV node gives it.</source>
        <translation>各自所占的比重，由“三平面 UV”节点给出。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>nodes/triplanarNormal</name>
    <message>
        <source>Triplanar normal</source>
        <translation>三平面法线</translation>
    </message>
    <message>
        <source>A normal map projected along the three axes of the world.</source>
        <translation>沿世界的三个轴投射的法线贴图。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>How many times the texture repeats in one unit of the world.</source>
        <translation>纹理在每个世界单位内重复的次数。</translation>
    </message>
    <message>
        <source>Sharpness</source>
        <translation>锐度</translation>
    </message>
    <message>
        <source>How narrow the seams between the three are.</source>
        <translation>三个投射之间的接缝有多窄。</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>贴图</translation>
    </message>
    <message>
        <source>A tangent-space normal map.</source>
        <translation>切线空间法线贴图。</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>法线</translation>
    </message>
</context>
<context>
    <name>nodes/triplanarUv</name>
    <message>
        <source>Triplanar UV</source>
        <translation>三平面 UV</translation>
    </message>
    <message>
        <source>World-space coordinates projected along each axis (planar or box mapping), and each one&apos;s weight.</source>
        <translation>沿各轴投射的世界空间坐标（平面或盒体映射），及各自的权重。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>How many UV squares span one unit of the world.</source>
        <translation>每个世界单位内的 UV 单元数。</translation>
    </message>
    <message>
        <source>Sharpness</source>
        <translation>锐度</translation>
    </message>
    <message>
        <source>Higher values narrow the blend between the sides.</source>
        <translation>值越大，各面之间的过渡越窄。</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
</context>
<context>
    <name>nodes/twirlUv</name>
    <message>
        <source>Twirl UV</source>
        <translation>旋涡 UV</translation>
    </message>
    <message>
        <source>Twists a picture around a point (swirl, spiral, vortex).</source>
        <translation>绕一点扭转图像（漩涡、螺旋）。</translation>
    </message>
    <message>
        <source>UV</source>
        <translation>UV</translation>
    </message>
    <message>
        <source>The coordinates that are changed.</source>
        <translation>要变换的坐标。</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>How far the picture turns clockwise at the centre.</source>
        <translation>图像在中心处顺时针旋转的角度。</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Where the twist has faded out.</source>
        <translation>扭转完全消失的位置。</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>The middle of the twist.</source>
        <translation>扭转的中心。</translation>
    </message>
</context>
<context>
    <name>nodes/uv</name>
    <message>
        <source>UV</source>
        <translation>UV</translation>
    </message>
    <message>
        <source>One of the mesh&apos;s UV sets, tiled and shifted. The first set follows the UV transform feature.</source>
        <translation>网格体的某个 UV 集，可平铺和偏移。第一套跟随“UV 变换”特性。</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>UV 集</translation>
    </message>
    <message>
        <source>Which of the mesh&apos;s UV sets to read.</source>
        <translation>读取网格体的哪个 UV 集。</translation>
    </message>
    <message>
        <source>1</source>
        <translation>1</translation>
    </message>
    <message>
        <source>2</source>
        <translation>2</translation>
    </message>
    <message>
        <source>3</source>
        <translation>3</translation>
    </message>
    <message>
        <source>4</source>
        <translation>4</translation>
    </message>
    <message>
        <source>Tiling</source>
        <translation>平铺</translation>
    </message>
    <message>
        <source>Multiplies the coordinates.</source>
        <translation>与坐标相乘。</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Is added after the tiling.</source>
        <translation>在平铺之后加上。</translation>
    </message>
</context>
<context>
    <name>nodes/valueNoise</name>
    <message>
        <source>Value noise</source>
        <translation>值噪声</translation>
    </message>
    <message>
        <source>Random greys on a grid, blended smoothly: a simple noise, blockier than gradient noise.</source>
        <translation>网格上平滑混合的随机灰度：一种简单的噪声，比梯度噪声更有块状感。</translation>
    </message>
    <message>
        <source>UV</source>
        <translation>UV</translation>
    </message>
    <message>
        <source>Where the noise is read.</source>
        <translation>采样噪声的坐标。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>How many blobs span one UV square, across and down; whole numbers tile.</source>
        <translation>一个 UV 单元内横向和纵向的斑块数；整数可无缝平铺。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Each whole number gives another pattern.</source>
        <translation>每个整数生成不同的图案。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
</context>
<context>
    <name>nodes/vector2</name>
    <message>
        <source>Vector 2</source>
        <translation>二维向量</translation>
    </message>
    <message>
        <source>Two constant numbers (a vec2), such as a tiling or an offset.</source>
        <translation>两个常量 (vec2)，如平铺或偏移。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>The two numbers.</source>
        <translation>两个数值。</translation>
    </message>
    <message>
        <source>Vector</source>
        <translation>向量</translation>
    </message>
</context>
<context>
    <name>nodes/vector3</name>
    <message>
        <source>Vector 3</source>
        <translation>三维向量</translation>
    </message>
    <message>
        <source>Three constant numbers (a vec3), such as a direction or a point.</source>
        <translation>三个常量 (vec3)，如方向或点。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>The three numbers.</source>
        <translation>三个数值。</translation>
    </message>
    <message>
        <source>Vector</source>
        <translation>向量</translation>
    </message>
</context>
<context>
    <name>nodes/vectorAngle</name>
    <message>
        <source>Vector angle</source>
        <translation>向量角度</translation>
    </message>
    <message>
        <source>The angle of a 2D vector from X toward Y (atan2), from -180 to 180 degrees.</source>
        <translation>二维向量从 X 转向 Y 的角度 (atan2)，范围为 -180 到 180 度。</translation>
    </message>
    <message>
        <source>Vector</source>
        <translation>向量</translation>
    </message>
    <message>
        <source>The direction.</source>
        <translation>方向。</translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Radians</source>
        <translation>弧度</translation>
    </message>
</context>
<context>
    <name>nodes/vertexColor</name>
    <message>
        <source>Vertex colour</source>
        <translation>顶点色</translation>
    </message>
    <message>
        <source>The colour painted on the mesh&apos;s vertices; white where there is none.</source>
        <translation>绘制在网格体顶点上的颜色；没有时为白色。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
</context>
<context>
    <name>nodes/warpUv</name>
    <message>
        <source>Warp UV</source>
        <translation>扭曲 UV</translation>
    </message>
    <message>
        <source>Pushes coordinates by a noise, an image or a random number (distort, displace, refract).</source>
        <translation>用噪声、图像或随机数推移坐标（变形、置换、折射）。</translation>
    </message>
    <message>
        <source>UV</source>
        <translation>UV</translation>
    </message>
    <message>
        <source>The coordinates that are changed.</source>
        <translation>要变换的坐标。</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>推移</translation>
    </message>
    <message>
        <source>The field that pushes; 0.5 leaves a place alone.</source>
        <translation>用于推移的场；0.5 表示不动。</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>How far a push of 1 more goes, across and down.</source>
        <translation>推移值每增加 1，横向和纵向移动的距离。</translation>
    </message>
</context>
<context>
    <name>nodes/waves</name>
    <message>
        <source>Waves</source>
        <translation>波纹</translation>
    </message>
    <message>
        <source>Parallel ripples, for corrugation, and with a noise as the shift for wood grain and marble veins.</source>
        <translation>平行的波纹，用于瓦楞；以噪声作为位移可得到木纹和大理石纹。</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>波形</translation>
    </message>
    <message>
        <source>The shape of one wave.</source>
        <translation>单个波的形状。</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>正弦</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角波</translation>
    </message>
    <message>
        <source>Sawtooth</source>
        <translation>锯齿波</translation>
    </message>
    <message>
        <source>UV</source>
        <translation>UV</translation>
    </message>
    <message>
        <source>Where the pattern is read.</source>
        <translation>采样图案的坐标。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>How many waves are crossed going across and going down; both together give diagonals.</source>
        <translation>横向和纵向经过的波数；两者同时使用得到斜纹。</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>位移</translation>
    </message>
    <message>
        <source>Moves the waves by this share of their spacing; wire a noise to bend them.</source>
        <translation>按间距的这一比例移动波纹；接入噪声可使其弯曲。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
</context>
<context>
    <name>nodes/weave</name>
    <message>
        <source>Weave</source>
        <translation>编织</translation>
    </message>
    <message>
        <source>Threads that pass over and under each other, for fabric, cloth, wicker and carbon fibre.</source>
        <translation>上下交织的线，用于织物、布料、藤编和碳纤维。</translation>
    </message>
    <message>
        <source>UV</source>
        <translation>UV</translation>
    </message>
    <message>
        <source>Where the pattern is read.</source>
        <translation>采样图案的坐标。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>How many threads span one UV square, across and down; even numbers tile.</source>
        <translation>一个 UV 单元内横向和纵向的纱线数；偶数可无缝平铺。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>The width of a thread, as a share of their spacing.</source>
        <translation>纱线宽度占间距的比例。</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>遮罩</translation>
    </message>
</context>
<context>
    <name>nodes/whiteNoise</name>
    <message>
        <source>White noise</source>
        <translation>白噪声</translation>
    </message>
    <message>
        <source>A random grey and a random colour for each square of a grid, as grain, speckle or static.</source>
        <translation>网格的每一格各有一个随机灰度和随机颜色，用作颗粒、斑点或雪花噪点。</translation>
    </message>
    <message>
        <source>UV</source>
        <translation>UV</translation>
    </message>
    <message>
        <source>Where the noise is read.</source>
        <translation>采样噪声的坐标。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>How many squares span one UV square, across and down; whole numbers tile.</source>
        <translation>一个 UV 单元内横向和纵向的方格数；整数可无缝平铺。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Each whole number gives another pattern.</source>
        <translation>每个整数生成不同的图案。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
</context>
<context>
    <name>nodes/worldPosition</name>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Where the pixel is in world space, and its height or altitude (Y).</source>
        <translation>像素在世界空间中的位置，及其高度 (Y)。</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
</context>
<context>
    <name>nodes/worldToNormal</name>
    <message>
        <source>World to normal</source>
        <translation>世界转法线</translation>
    </message>
    <message>
        <source>Transforms a direction in world space into tangent space, as the normal map feature takes it.</source>
        <translation>将世界空间中的方向变换到切线空间，供“法线贴图”特性使用。</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>A direction in the world; Y is up.</source>
        <translation>世界中的方向；Y 为上。</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>法线</translation>
    </message>
</context>
<context>
    <name>nodes/worley</name>
    <message>
        <source>Worley cells</source>
        <translation>Worley 细胞</translation>
    </message>
    <message>
        <source>Cellular (Voronoi) noise: the distance to the nearest scattered point, for pebbles, scales and leather.</source>
        <translation>细胞 (Voronoi) 噪声：到最近散布点的距离，用于卵石、鳞片和皮革。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>How distance is measured: Euclidean, Manhattan or Chebyshev.</source>
        <translation>距离的度量方式：欧几里得、曼哈顿或切比雪夫。</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>菱形</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>方形</translation>
    </message>
    <message>
        <source>UV</source>
        <translation>UV</translation>
    </message>
    <message>
        <source>Where the noise is read.</source>
        <translation>采样噪声的坐标。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>How many cells span one UV square, across and down; whole numbers tile.</source>
        <translation>一个 UV 单元内横向和纵向的单元数；整数可无缝平铺。</translation>
    </message>
    <message>
        <source>Randomness</source>
        <translation>随机度</translation>
    </message>
    <message>
        <source>0 gives a regular grid, and 1 scatters the cells fully.</source>
        <translation>0 为规则的网格，1 为完全散乱。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Each whole number gives another pattern.</source>
        <translation>每个整数生成不同的图案。</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>边界</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
</context>
<context>
    <name>passes/depth</name>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Writes depth alone, for a pre-pass.</source>
        <translation>只写入深度，用于预通道。</translation>
    </message>
</context>
<context>
    <name>passes/forward</name>
    <message>
        <source>Forward</source>
        <translation>前向</translation>
    </message>
    <message>
        <source>Lights the surface, and writes linear colour premultiplied by opacity.</source>
        <translation>计算表面光照，写入预乘了不透明度的线性颜色。</translation>
    </message>
</context>
<context>
    <name>passes/shadow</name>
    <message>
        <source>Shadow</source>
        <translation>阴影</translation>
    </message>
    <message>
        <source>Writes depth alone, as the key light sees it. Both sides of a surface cast.</source>
        <translation>只写入从主光看到的深度。表面的两面都投射阴影。</translation>
    </message>
</context>
<context>
    <name>passes/xray</name>
    <message>
        <source>X-ray</source>
        <translation>透视</translation>
    </message>
    <message>
        <source>Draws where the object is hidden. It ships with each material that has the feature.</source>
        <translation>在物体被遮挡处绘制。随每个具有该特性的材质导出。</translation>
    </message>
</context>
</TS>
