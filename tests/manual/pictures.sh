# Every picture of the manual. `remake` defines the commands.

picture gallery grid 4 --size 340x340 --lighting booth <<'END'
Relief       | cobblestones    | --mesh ball --camera three-quarter --aa temporal --aa-steps 4
Flow         | river           | --mesh plane --eye 0,-0.9,1.5 --target 0,-0.2,0 --light -1,2,2 --light-intensity 1.5
Glitter      | glitter-gown    | --mesh cloth --camera near
Car paint    | car-paint       | --mesh ball --camera near
Layers       | printed-twill   | --mesh cloth --camera three-quarter
Emission     | lava            | --mesh ball --camera three-quarter --bloom
A node graph | rusty-paint     | --mesh ball --camera three-quarter
Sequins      | costume/sequins | --mesh cloth --camera three-quarter
END

picture sky grid 5 --size 270x300 --mesh ball --camera horizon --ground --shadows <<'END'
clear-noon  | marble | --sky clear-noon
golden-hour | marble | --sky golden-hour
overcast    | marble | --sky overcast
storm       | marble | --sky storm
night       | marble | --sky night
END

picture weather grid 3 --size 440x320 --mesh cube --eye 0,1.05,0.62 --target 0,0.72,0.05 --fov 40 <<'END'
Dry                        | wet-cobblestones | --sky overcast --exposure 1 --light -0.5,0.7,-1 --wetness 0
A wetness of 0.7           | wet-cobblestones | --sky overcast --exposure 1 --light -0.5,0.7,-1 --wetness 0.7
In a storm, with lightning | wet-cobblestones | --sky storm --lightning --time 1
END

picture lobes grid 4 --size 300x280 --mesh ball --camera three-quarter --lighting booth <<'END'
Specular and IOR     | "surface": {"baseColor": "#14202c", "roughness": 0.25}, "specular": {"color": "#ffb060", "ior": 2.4} |
Anisotropy           | "surface": {"baseColor": "#d0d0d4", "metallic": 1, "roughness": 0.25}, "anisotropy": {"strength": 0.8} |
Iridescence          | "surface": {"baseColor": "#a0a0a0", "metallic": 1, "roughness": 0.2}, "iridescence": {"ior": 1.8} |
Sheen                | "surface": {"baseColor": "#500818", "roughness": 1}, "sheen": {"color": "#ff90a8"} |
Clear coat           | "surface": {"baseColor": "#a00818", "roughness": 0.7}, "clearcoat": {} |
Diffuse transmission | "surface": {"baseColor": "#e8c880"}, "diffuseTransmission": {"color": "#ffa040"} | --light 1,1,-2
Transmission: window | "surface": {"baseColor": "#ffffff", "roughness": 0}, "transmission": {}, "shadow": {"casts": false} | --env-exposure 0.5
Transmission: solid  | "surface": {"baseColor": "#ffffff", "roughness": 0.1}, "transmission": {"body": "solid", "attenuationColor": "#60d0a0", "attenuationDistance": 1, "thickness": 1} |
END

blue='"surface": {"baseColor": "#22306a", "doubleSided": true}'
pale='"surface": {"baseColor": "#d8d0c8", "roughness": 0.8, "doubleSided": true}'
picture character grid 3 --size 400x380 --mesh cloth --camera three-quarter --env-blur 0.6 <<END
A rim with no shadowing | $blue, "rim": {"intensity": 2.5, "mirror": 1, "shadowing": 0} | --env-exposure -1
The rim, shadowed by the bake | $blue, "rim": {"intensity": 2.5, "mirror": 1} | --env-exposure -1
Two lamps in a column of probes | $pale, "probes": {} | --env-exposure -2
END

picture render-state grid 4 --size 320x320 --camera roomy --lighting three-point --env-exposure -0.5 <<'END'
Blended      | "surface": {"baseColor": "#e05070", "doubleSided": true}, "alpha": {"mode": "blend", "opacity": 0.4} | --mesh cloth
Cut out      | perforated-steel | --mesh sphere
X-ray        | "surface": {"baseColor": "#30343c"}, "xray": {"throughItself": true} | --mesh ball
Displaced    | "surface": {"baseColor": {"texture": "../Starter/textures/cobblestones-color.png"}}, "displacement": {"height": {"texture": "../Starter/textures/cobblestones-height.png"}, "distance": 0.15} | --mesh sphere
END

picture effects grid 4 --size 320x320 --mesh ball --camera three-quarter --env-blur 0.6 <<'END'
No effect         | marble       |
Ambient occlusion | marble       | --ssao --ssao-strength 2
Bloom             | lava         | --bloom --bloom-strength 0.4 --env-exposure -2
Depth of field    | glitter-gown | --dof --aperture 0.4 --light 1,1,2
END

picture sheet nacre sheet Starter/costume --size 200x200 -o out.png

picture hockey game

picture editor window 1600x1000 Starter/aged-copper.nmat <<'END'
tab    | Material and Scene | Scene
choose | Set-up | evening
choose | Bookmark | Horizon
tab    | Material and Scene | Material
save
END

picture import window 1366x768 Game <<'END'
drop | Downloads
size | 960 | 340
save
END

picture wall window 1366x720 Game <<'END'
dock   | graph | 0
drop   | Downloads
press  | Import as New Material
choose | Mesh | Plane
press  | Parallax
press  | Wetness
type   | features.parallax.depth | 0.05
tab    | Material and Scene | Scene
choose | Bookmark | wall
tab    | Material and Scene | Material
type   | panelFilter | wetness
point  | Viewport | 0.5,0.5
point  | library | 0.5,0.9
save
END

picture gown window 1366x800 Game <<'END'
dock  | graph | 0
drop  | Game/dress-form.obj
press | Close
click | Viewport | 0.5,0.6
press | Glitter
type  | features.glitter.density | 0.25
type  | panelFilter | glitter
point | library | 0.5,0.9
save
END

picture river window 1366x860 Starter/river.nmat <<'END'
choose | Mesh | Plane
tab    | Material and Scene | Scene
choose | Bookmark | flat
tab    | Material and Scene | Material
menu   | Material | Paint Flow
drag   | Time | 0.5,0.5 | 0.25,0.5
save
END

picture variants window 1600x1000 Starter <<'END'
tab  | Panels | Variants
dock | variants | 420
save | variants
END

over_budget() {
    sed -i 's/"nacre": 1,/& "budgets": {"programs": 200},/' Starter/nacre.json
    "$@"
}
picture savings over_budget window 1600x1000 Starter <<'END'
tab  | Panels | Variants
dock | variants | 310
tab  | Views of the variants | Savings
save | variants
END

picture graph window 1600x940 Starter/rusty-paint.nmat <<'END'
dock | material | 0
menu | Window | Enlarge the Graph
save
END

picture new-node window 1500x720 wood/log.nmat <<'END'
choose | Mesh | Plane
dock   | graph | 300
save   | viewportBar | graph
END

picture scene window 1366x720 Starter/red-lacquer.nmat <<'END'
dock   | graph | 0
tab    | Material and Scene | Scene
choose | Set-up | Three-point
save   | viewportBar | material
END

picture inspecting window 1500x620 Starter/cobblestones.nmat <<'END'
dock   | graph | 0
choose | View | Texel density
menu   | Inspect | Pixel Probe
point  | Viewport | 0.47,0.5
save   | viewportBar | Viewport
END

picture wipe window 1500x620 Starter/cobblestones.nmat <<'END'
dock   | graph | 0
choose | Mesh | Test chart
menu   | Inspect | Compare with Material | car-paint
save   | viewportBar | Viewport
END

picture pbr-check window 1500x620 Starter/aged-copper.nmat <<'END'
dock   | graph | 0
choose | View | PBR check
save   | viewportBar | Viewport
END

picture convert window 1366x768 Starter/aged-copper.nmat <<'END'
menu | Material | Convert to
save
END
