void receiveCloudShadow(inout Fragment fragment, Surface surface) {
    fragment.lamps.light = matrixCompMult(fragment.lamps.light, outerProduct(vec3(1.0), cloudShares(worldPosition)));
}
