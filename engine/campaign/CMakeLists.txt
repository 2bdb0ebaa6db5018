add_engine_folder(USES study launch ensemble)
