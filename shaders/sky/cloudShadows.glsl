void receiveCloudShadow(Fragment fragment, inout Surface surface) {
    float visibility = cloudVisibility(worldPosition);
    surface.lightVisibility *= visibility;
    surface.backVisibility *= visibility;
}
