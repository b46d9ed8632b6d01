grid gallery 4 --size 340x340 --lighting booth <<'END'
Relief       | cobblestones    | --mesh ball --camera three-quarter --aa temporal --aa-steps 4
Flow         | river           | --mesh plane --eye 0,-0.9,1.5 --target 0,-0.2,0 --light -1,2,2 --light-intensity 1.5
Glitter      | glitter-gown    | --mesh cloth --camera near
Car paint    | car-paint       | --mesh ball --camera near
Layers       | printed-twill   | --mesh cloth --camera three-quarter
Emission     | lava            | --mesh ball --camera three-quarter --bloom
A node graph | rusty-paint     | --mesh ball --camera three-quarter
Sequins      | costume/sequins | --mesh cloth --camera three-quarter
END

grid sky 5 --size 270x300 --mesh ball --camera horizon --ground --shadows <<'END'
clear-noon  | marble | --sky clear-noon
golden-hour | marble | --sky golden-hour
overcast    | marble | --sky overcast
storm       | marble | --sky storm
night       | marble | --sky night
END

grid weather 3 --size 440x320 --mesh cube --eye 0,1.1,0.7 --target 0,0.78,-0.1 --fov 35 --exposure 0.7 <<'END'
Dry                        | wet-cobblestones | --sky golden-hour --hour 16.5 --north 80 --wetness 0
A wetness of 0.7           | wet-cobblestones | --sky golden-hour --hour 16.5 --north 80 --wetness 0.7
In a storm, with lightning | wet-cobblestones | --sky storm --lightning --time 1 --exposure 0
END

grid lobes 4 --size 300x280 --mesh ball --camera three-quarter --lighting booth <<'END'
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
grid character 3 --size 400x380 --mesh cloth --camera three-quarter --env-blur 0.6 <<END
A rim with no shadowing | $blue, "rim": {"intensity": 2.5, "mirror": 1, "shadowing": 0} | --env-exposure -1
The rim, shadowed by the bake | $blue, "rim": {"intensity": 2.5, "mirror": 1} | --env-exposure -1
Two lamps in a column of probes | $pale, "probes": {} | --env-exposure -2
END

grid render-state 4 --size 320x320 --camera roomy --lighting booth <<'END'
Blended      | "surface": {"baseColor": "#e05070", "doubleSided": true}, "alpha": {"mode": "blend", "opacity": 0.4} | --mesh cloth
Cut out      | perforated-steel | --mesh sphere
X-ray        | "surface": {"baseColor": "#30343c"}, "xray": {"throughItself": true} | --mesh ball
Displaced    | "surface": {"baseColor": {"texture": "../Starter/textures/cobblestones-color.png"}}, "displacement": {"height": {"texture": "../Starter/textures/cobblestones-height.png"}, "distance": 0.15} | --mesh sphere
END

grid effects 4 --size 320x320 --mesh ball --camera three-quarter --env-blur 0.6 <<'END'
No effect         | marble       |
Ambient occlusion | marble       | --ssao --ssao-strength 2
Bloom             | lava         | --bloom --bloom-strength 0.4 --env-exposure -2
Depth of field    | glitter-gown | --dof --aperture 0.4 --light 1,1,2
END
