// The generator has done the fetch, at the place that "sampledAt" names.
Any readImage(Fragment fragment, Any image) {
    return image;
}
